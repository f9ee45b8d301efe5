import os
import shutil

import pytest

from commands import rows, saransha
from hub import NAME, hub_for
from models import MINILM, fetched
from pdfs import JUDGMENT, SAMPLES
from saransha.encoders.downloads import needed_files
from saransha.encoders.extras import is_installed
from saransha.options import BACK_ENDS
from saransha.settings import Settings, save_settings, settings_file


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with hub_for(monkeypatch, tmp_path / "cache") as server:
        yield server


def test_the_output_is_the_same_however_many_jobs_there_are():
    fetched(MINILM, "st")
    call = ("summarize", SAMPLES, "--method", "hiporank", "--encoder", f"st:{MINILM}", "--format", "json")
    one, three = saransha(*call, "--jobs", 1), saransha(*call, "--jobs", 3)
    assert (one.returncode, one.stderr, one.stdout) == (0, "", three.stdout)
    assert [row["encoder"] for row in rows(one)] == [f"st:{MINILM}"] * 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--encoder", "bert"], "st:MODEL"),
        (["--encoder", "hf:/no/such/folder"], "not a folder"),
        (["--encoder", f"gguf:{JUDGMENT}"], "not a GGUF file"),
        (["--encoder", f"laser:{SAMPLES}"], "laser2.pt"),
        (["--method", "seq2seq"], "needs --model"),
    ],
)
def test_a_model_that_is_not_there_is_a_wrong_call(options, cause):
    run = saransha("summarize", JUDGMENT, *options)
    assert (run.returncode, run.stdout) == (2, "") and (cause in run.stderr or "is not installed" in run.stderr)


def test_nothing_is_downloaded_until_the_size_is_shown_and_the_user_agrees(hub):
    assert f"saransha download {NAME}" in saransha("summarize", JUDGMENT, "--encoder", f"st:{NAME}").stderr
    for typed in ("", "n\n"):
        refused = saransha("download", NAME, typed=typed)
        assert (refused.returncode, hub.sent) == (1, []) and "4 MB" in refused.stderr
    assert saransha("download", f"st:{NAME}", typed="y\n").returncode == 0
    again = saransha("download", NAME)
    assert again.returncode == 0 and hub.sent == ["model.safetensors", "tokenizer.json", "config.json"]
    assert saransha("summarize", JUDGMENT, "--method", "lead", "--encoder", f"st:{NAME}").returncode == 0


def test_the_model_that_lora_weights_adapt_is_asked_for_by_name(hub, save):
    folder = save(f'{{"base_model_name_or_path": "{NAME}"}}'.encode(), "adapted/adapter_config.json").parent
    assert f"saransha download {NAME}" in saransha("summarize", JUDGMENT, "--encoder", f"st:{folder}").stderr
    assert f"{NAME} is a download of 4 MB" in saransha("download", folder).stderr


def test_one_part_of_a_gguf_brings_them_all(hub):
    run = saransha("download", f"{NAME}/large-00002-of-00002.gguf", "--yes")
    assert run.returncode == 0 and sorted(hub.sent) == ["large-00001-of-00002.gguf", "large-00002-of-00002.gguf"]


def test_half_a_download_is_no_model_and_the_rest_is_fetched_later(hub):
    hub.refused.add("tokenizer.json")
    failed = saransha("download", NAME, "--yes")
    assert failed.returncode == 1 and "could not be downloaded" in failed.stderr
    assert saransha("summarize", JUDGMENT, "--encoder", f"st:{NAME}").returncode == 2
    hub.refused.clear()
    assert "1 MB" in saransha("download", NAME, "--yes").stderr and hub.sent.count("model.safetensors") == 1


def test_what_other_programs_and_a_killed_download_left_in_the_cache_is_no_model_and_no_hindrance(hub, tmp_path):
    saransha("download", NAME, "--yes")
    kept = tmp_path / "cache" / "hub" / "models--firm--model"
    next(kept.glob("snapshots/*/model.safetensors")).unlink()
    assert f"saransha download {NAME}" in saransha("summarize", JUDGMENT, "--encoder", f"st:{NAME}").stderr
    # As after a new revision on the hub: the bytes are here, and nothing names them.
    shutil.rmtree(kept / "snapshots")
    (part := kept / "blobs" / "abc.123.incomplete").touch()
    os.utime(part, (0, 0))
    assert saransha("download", NAME, "--yes").returncode == 0 and len(hub.sent) == 3 and not part.exists()
    assert saransha("summarize", JUDGMENT, "--method", "lead", "--encoder", f"st:{NAME}").returncode == 0


@pytest.mark.parametrize(
    ("name", "cause"), [("firm/gated", "licence"), ("firm/typo", "has no firm/typo"), ("a b", "not a name")]
)
def test_a_download_that_cannot_be_had_says_why(hub, name, cause):
    run = saransha("download", name, "--yes")
    assert run.returncode == 1 and cause in run.stderr and "Traceback" not in run.stderr


def test_one_copy_of_each_layers_weights_is_enough():
    wanted = ["model-00001-of-00002.safetensors", "2_Dense/pytorch_model.bin", "2_Dense/config.json", "modules.json"]
    others = ["consolidated.safetensors", "original/params.json", "pytorch_model.bin", "training_args.bin", "a.py"]
    assert needed_files(sorted(wanted + others)) == wanted


def test_doctor_says_what_is_here_what_auto_comes_to_and_how_to_add_the_rest(tmp_path):
    save_settings(Settings(gguf=tmp_path / "gone.gguf", template=tmp_path / "gone.dotx"))
    settings_file().write_text(settings_file().read_text().replace("ocr_folder", "ocr_fodler"))
    run = saransha("doctor", TESSDATA_PREFIX=str(tmp_path))
    said = " ".join(run.stdout.split())
    assert (run.returncode, run.stderr) == (0, "")
    assert all(f"{extra} {'ready' if is_installed(extra) else 'not installed'}" in said for extra in BACK_ENDS)
    for words in ("gone.dotx (missing)", "ocr_fodler", "Sinhala no", "Install it with", "Fonts", "English builtin ("):
        assert words in said
    assert "ocr_fodler" in saransha("summarize", JUDGMENT).stderr
