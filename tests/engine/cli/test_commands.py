import json
import sys
from pathlib import Path

import docx
import pytest

from commands import rows, saransha
from documents import paragraph, word
from pdfs import ENGLISH_ACT, JUDGMENT, SAMPLES, SINHALA_ACT, locked, prose


def test_a_folder_gives_a_line_for_each_file_in_order_and_a_bad_one_stops_nothing(save, tmp_path):
    save(b"", "b/empty.pdf")
    save(SINHALA_ACT.read_bytes(), "b/deep/නඩු (1).PDF")
    save(JUDGMENT.read_bytes(), "a.pdf")
    save(b"not a document", "b/._a.pdf")
    save(b"PK", "letter.odt")
    run = saransha("summarise", tmp_path, tmp_path / "a.pdf", tmp_path / "gone.pdf", "--format", "json")
    assert [(Path(row["file"]).name, row.get("kind") or row["error"]["code"]) for row in rows(run)] == [
        ("a.pdf", "judgment"),
        ("නඩු (1).PDF", "act"),
        ("empty.pdf", "empty"),
        ("gone.pdf", "missing"),
    ]
    assert run.returncode == 1
    assert "Passed over 1" in run.stderr
    assert "Traceback" not in run.stderr


def test_a_briefs_spans_are_offsets_into_the_text_that_read_gives():
    (brief,), (document,) = (rows(saransha(c, SINHALA_ACT, "--format", "json")) for c in ("summarize", "read"))
    item = brief["items"][0]
    assert document["text"][slice(*item["spans"][0])] == item["text"]
    assert (brief["method"], brief["encoder"], brief["pages"]) == ("auto", "builtin", len(document["pages"]))
    assert set(document["sections"][0]) == {"label", "heading", "level", "span"}
    assert saransha("read", SINHALA_ACT, PYTHONIOENCODING="ascii").stdout == document["text"] + "\n"


@pytest.mark.parametrize("method", ["auto", "hiporank", "sinbrief"])
def test_the_output_does_not_depend_on_the_number_of_jobs(method):
    one, two = (
        saransha("summarize", JUDGMENT, ENGLISH_ACT, "--method", method, "--format", "json", "--jobs", jobs)
        for jobs in (1, 2)
    )
    assert (one.returncode, len(rows(one))) == (0, 2)
    assert one.stdout == two.stdout


def test_a_docx_path_gets_one_document_for_all(tmp_path):
    assert saransha("summarize", SAMPLES, "--output", tmp_path / "all.docx").returncode == 0
    assert sum(p.style.name == "Heading 1" for p in docx.Document(tmp_path / "all.docx").paragraphs) == 3


def test_a_folder_gets_a_file_each_even_for_inputs_of_one_name(save, tmp_path):
    files = [save(JUDGMENT.read_bytes(), "a/doc.pdf"), save(ENGLISH_ACT.read_bytes(), "b/doc.pdf")]
    saransha("summarize", *files, "--format", "markdown", "--output", tmp_path / "out")
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["doc (2).md", "doc.md"]
    assert "Village Seed Banks" in (tmp_path / "out" / "doc (2).md").read_text(encoding="utf-8")


def test_no_call_overwrites_an_input_or_replaces_a_report_with_nothing(save, tmp_path):
    source, report = save(JUDGMENT.read_bytes(), "case"), save(b"earlier", "report.md")
    assert saransha("summarize", source, "--output", source).returncode == 2
    assert saransha("summarize", tmp_path / "gone.pdf", "--output", report, "--overwrite").returncode == 1
    assert (source.read_bytes(), report.read_bytes()) == (JUDGMENT.read_bytes(), b"earlier")


def test_a_users_own_word_document_is_not_replaced(save):
    own = save(contents := word(paragraph(prose(3))), "advice.docx")
    assert saransha("summarize", JUDGMENT, "--output", own).returncode == 2
    assert own.read_bytes() == contents


@pytest.mark.parametrize(
    "options",
    [
        ["--format", "docx"],
        ["--words", "0"],
        ["--method", "magic"],
        [""],
        ["--output", "a.doc"],
        ["--scorer", JUDGMENT],
    ],
)
def test_a_wrong_call_exits_with_2(options):
    assert saransha("summarize", JUDGMENT, *options).returncode == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reads passwords from the console alone")
def test_a_password_is_asked_for_until_it_is_right(save):
    run = saransha("summarize", save(locked(JUDGMENT.read_bytes(), "secret")), "--ask-password", typed="no\nsecret\n")
    assert (run.returncode, "The appeal is allowed" in run.stdout) == (0, True)
    assert "does not open" in run.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_samples_briefs_are_printed():
    run = saransha("open", "--samples")
    assert (run.returncode, run.stdout.count("Extracts chosen")) == (0, 3)


def test_training_writes_a_vocabulary_and_names_a_bad_line(save, tmp_path):
    lines = "\n".join(json.dumps({"text": f"{prose(1)} {word}"}) for word in ("once", "alone"))
    saransha("train", "vocabulary", save(lines.encode(), "good.jsonl"), "--output", tmp_path / "words.txt")
    assert set((tmp_path / "words.txt").read_text().split()) == set(prose(1).lower()[:-1].split())
    run = saransha("train", "scorer", save(f"{lines}\n[]".encode(), "bad.jsonl"), "--output", tmp_path / "s.npz")
    assert (run.returncode, "line 3" in run.stderr) == (2, True)


def test_a_folder_gives_every_format_but_not_the_parts_of_a_saved_page(save, tmp_path):
    save(word(paragraph(prose(5))), "a.DOCX")
    for name in ("b.html", "b_files/frames/advert.html", "c_files/d.txt"):
        save(f"<html><p>{prose(5)}".encode(), name)
    run = saransha("summarize", tmp_path, "--format", "json", "--jobs", 1)
    assert (run.returncode, [Path(row["file"]).name for row in rows(run)]) == (0, ["a.DOCX", "b.html", "d.txt"])


@pytest.mark.parametrize(("command", "form"), [("summarize", "text"), ("summarize", "docx"), ("read", "text")])
def test_writing_beside_the_inputs_loses_no_document_and_can_be_repeated(save, tmp_path, command, form):
    own = {"a.pdf": JUDGMENT.read_bytes(), "a.txt": prose(5).encode(), "a.docx": word(paragraph(prose(6)))}
    for name, contents in own.items():
        save(contents, name)
    for inputs in (tmp_path, tmp_path, tmp_path / "a.pdf"):
        run = saransha(command, inputs, "--format", form, "--output", tmp_path, "--jobs", 1)
        assert (run.returncode, "was kept" in run.stderr, len(list(tmp_path.iterdir()))) == (0, True, 6)
        assert {name: (tmp_path / name).read_bytes() for name in own} == own


@pytest.mark.parametrize("name", ["briefs.docx", "briefs.txt"])
def test_an_earlier_report_in_the_folder_is_replaced_and_a_document_is_not(save, tmp_path, name):
    save(JUDGMENT.read_bytes(), "a.pdf")
    notes = save(prose(5).encode(), "notes.txt")
    assert [saransha("summarize", tmp_path, "--output", tmp_path / name).returncode for _ in range(2)] == [0, 0]
    assert len(rows(saransha("summarize", tmp_path, "--format", "json"))) == 2
    assert (saransha("summarize", tmp_path, "--output", notes).returncode, notes.read_text()) == (2, prose(5))
