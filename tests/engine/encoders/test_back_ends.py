import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from conversions import write_gguf, write_laser
from models import MBERT, MINILM, SMOLLM, copy_of, fetched, need, need_cuda, smollm_gguf
from pdfs import JUDGMENT, SINHALA, prose
from saransha.encoders import unit
from saransha.encoders.back_ends import hf
from saransha.encoders.loading import load_encoder, model_errors, network_of
from saransha.encoders.neural import vectors_of
from saransha.errors import ModelError

SENTENCES = ["The appeal is dismissed with costs.", "No.", "The fine is Rs. 5,000 under s. 12(1)(a).", SINHALA[:20]]


def cosines(ours, theirs):
    return (unit(np.asarray(ours, np.float32)) * unit(np.asarray(theirs, np.float32))).sum(axis=1)


def encoded(spec, sentences=SENTENCES):
    return load_encoder(spec).encode(sentences, "en")


def states(folder, position, model=None):
    """As transformers gives them, for one sentence at a time and so without padding."""
    import torch
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = model or transformers.AutoModel.from_pretrained(folder, dtype=torch.float32)
    with torch.no_grad():
        outputs = [model(**tokenizer(text, return_tensors="pt"), output_hidden_states=True) for text in SENTENCES]
    return [output.hidden_states[-1][0, position].numpy() for output in outputs]


@pytest.fixture(scope="module")
def last_tokens():
    return states(fetched(SMOLLM), -1)


@pytest.fixture
def without_a_gpu(monkeypatch):
    """On one a decoder is quantised, and so is only near what transformers gives."""
    need("hf")
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)


@pytest.fixture(scope="module")
def laser(tmp_path_factory):
    need("laser")
    folder = tmp_path_factory.mktemp("laser")
    return folder, *write_laser(folder, [prose(1, seed) for seed in range(50)] + SENTENCES + [SINHALA])


@pytest.fixture(params=["st", "hf", "gguf", "laser"])
def spec(request):
    if request.param == "laser":
        return f"laser:{request.getfixturevalue('laser')[0]}"
    return f"{request.param}:{smollm_gguf() if request.param == 'gguf' else fetched(MINILM, request.param)}"


def test_st_gives_the_models_own_vectors():
    folder = fetched(MINILM, "st")
    from sentence_transformers import SentenceTransformer

    np.testing.assert_allclose(encoded(f"st:{MINILM}"), SentenceTransformer(str(folder)).encode(SENTENCES), atol=1e-4)


def test_hf_gives_the_first_token_of_a_bert():
    assert cosines(states(fetched(MBERT), 0), encoded(f"hf:{MBERT}")).min() > 0.9999


@pytest.mark.parametrize("side", ["left", "right"])
def test_hf_gives_the_last_token_of_a_decoder_whichever_side_it_pads(side, last_tokens, tmp_path, without_a_gpu):
    folder = copy_of(SMOLLM, tmp_path, "tokenizer_config.json", padding_side=side, pad_token=None)
    assert cosines(network_of(load_encoder(f"hf:{folder}")).embed(SENTENCES), last_tokens).min() > 0.9999


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_nf4_is_quantised_twice_takes_what_was_foreseen_and_stays_near(device, last_tokens, request):
    import torch
    import transformers

    from saransha.encoders.pretrained import bytes_of

    if device == "cuda":
        need_cuda()
    else:
        request.getfixturevalue("without_a_gpu")
    network = hf.Network(fetched(SMOLLM), four_bit=True if device == "cpu" else None)
    layer = network.model.layers[0].mlp.up_proj
    state = layer.weight.quant_state
    assert (state.quant_type, state.nested, layer.weight.device.type) == ("nf4", True, device)
    assert layer.compute_dtype in ([torch.float32] if device == "cpu" else [torch.bfloat16, torch.float16])
    in_half = sum(weights.numel() * min(2, weights.element_size()) for weights in network.model.parameters())
    assert bytes_of(transformers.AutoModel, network.model.config, four_bit=True) == pytest.approx(in_half, rel=0.05)
    vectors = vectors_of(network, SENTENCES[:3], lambda *_: None)
    assert (unit(vectors) @ unit(np.array(last_tokens)).T).argmax(axis=1).tolist() == [0, 1, 2]
    assert cosines(vectors, last_tokens[:3]).min() > 0.7


@pytest.mark.parametrize("architecture", ["falcon", "llama"])
def test_the_papers_decoders_have_every_layer_quantised(architecture, tmp_path):
    shutil.copytree(fetched(SMOLLM), tmp_path, ignore=shutil.ignore_patterns("model.*"), dirs_exist_ok=True)
    import torch
    import transformers

    sizes = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 128}
    configuration = transformers.AutoConfig.for_model(architecture, vocab_size=49152, **sizes)
    transformers.AutoModelForCausalLM.from_config(configuration).save_pretrained(tmp_path)
    network = hf.Network(tmp_path, four_bit=True)
    assert {layer.weight.dtype for layer in network.model.modules() if isinstance(layer, torch.nn.Linear)} == {
        torch.uint8
    }
    assert cosines(network.embed(SENTENCES), states(tmp_path, -1)).min() > 0.9


@pytest.mark.parametrize(("kind", "gigabytes"), [("AutoModel", 4.7), ("AutoModelForCausalLM", 5.7)])
def test_the_size_of_llama_8b_in_four_bits_is_foreseen_with_the_head_that_lora_weights_need(kind, gigabytes):
    need("hf")
    import transformers

    from saransha.encoders.pretrained import bytes_of

    llama = transformers.LlamaConfig(vocab_size=128256, intermediate_size=14336, num_key_value_heads=8)
    assert bytes_of(getattr(transformers, kind), llama, four_bit=True) / 1e9 == pytest.approx(gigabytes, abs=0.05)


def test_hf_loads_a_folder_of_lora_weights_over_its_base(last_tokens, tmp_path, without_a_gpu):
    import peft
    import torch
    import transformers

    torch.manual_seed(0)
    base = transformers.AutoModelForCausalLM.from_pretrained(fetched(SMOLLM), dtype=torch.float32)
    lora = peft.LoraConfig(task_type="CAUSAL_LM", target_modules=["v_proj"], init_lora_weights=False)
    adapted = peft.get_peft_model(base, lora).eval()
    adapted.save_pretrained(tmp_path, save_embedding_layers=False)
    vectors = encoded(f"hf:{tmp_path}")
    assert cosines(vectors, states(fetched(SMOLLM), -1, adapted)).min() > 0.9999 > cosines(vectors, last_tokens).max()


def test_a_gguf_agrees_with_transformers(last_tokens):
    assert cosines(encoded(f"gguf:{smollm_gguf()}"), last_tokens).min() > 0.999


def test_a_gguf_that_names_its_pooling_gets_it(tmp_path):
    smollm_gguf()
    write_gguf(fetched(SMOLLM), file := tmp_path / "mean.gguf", pooling="MEAN")
    means = [tokens.mean(axis=0) for tokens in states(fetched(SMOLLM), slice(None))]
    assert cosines(encoded(f"gguf:{file}"), means).min() > 0.999


def test_a_gguf_in_parts_is_weighed_whole_and_needs_every_part(tmp_path, monkeypatch):
    whole = smollm_gguf()
    write_gguf(fetched(SMOLLM), tmp_path / "model.gguf", tensors_a_part=150)
    first, second = sorted(tmp_path.glob("*.gguf"))
    free = 0.6e9 + 0.9 * whole.stat().st_size
    with monkeypatch.context() as short, pytest.raises(ModelError, match="GB is free"):
        short.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=free))
        encoded(f"gguf:{first}")
    assert cosines(encoded(f"gguf:{whole}"), encoded(f"gguf:{second}")).min() > 0.9999
    second.unlink()
    with pytest.raises(ModelError, match=f"{second.name} could not be opened"):
        encoded(f"gguf:{first}")


def test_laser_is_the_maximum_over_its_lstm_of_lower_case_pieces(laser):
    import torch

    folder, layers, dictionary, speller = laser
    for sentence, vector in zip(SENTENCES, network_of(load_encoder(f"laser:{folder}")).embed(SENTENCES), strict=True):
        numbers = [dictionary.get(piece, 3) for piece in speller.encode(sentence.lower(), out_type=str)]
        outputs, _ = layers["lstm"](layers["embed_tokens"](torch.tensor([*numbers, dictionary["</s>"]])))
        np.testing.assert_allclose(vector, outputs.max(dim=0).values.detach().numpy(), atol=1e-5)


def test_one_two_and_300_sentences_each_get_their_own_vector_in_order(spec):
    sentences = [f"{'Then ' * (number % 3)}{number}" for number in range(300)]
    many = encoded(spec, sentences)
    assert many.dtype == np.float32 and len(np.unique(many, axis=0)) > 30
    for rows in ([299], [7, 0], [256], [1, 1]):
        assert cosines(encoded(spec, [sentences[row] for row in rows]), many[rows]).min() > 0.999
    assert encoded(spec, []).shape == (0, many.shape[1])
    assert np.isfinite(encoded(spec, ["", " ", "\x00\x04\uffff 😀"])).all()


def test_the_ending_of_a_2000_token_section_is_not_lost(spec):
    network, section = network_of(load_encoder(spec)), SINHALA
    while len(network.tokens([section])[0]) < 2000:
        section += f" {SINHALA}"
    dismissed, allowed = encoded(spec, [f"{section} It is dismissed", f"{section} It is described"])
    assert np.abs(dismissed - allowed).max() > 1e-4


class Trap:
    def __init__(self, file):
        self.file = file

    def __reduce__(self):
        return open, (str(self.file), "w")


@pytest.mark.parametrize("back_end", ["st", "hf", "laser"])
def test_a_pickle_that_would_run_code_is_refused(back_end, laser, tmp_path):
    import torch

    folder = copy_of(MINILM, tmp_path, "config.json")
    (folder / "model.safetensors").unlink()
    shutil.copy(laser[0] / "laser2.spm", folder)
    for name in ("pytorch_model.bin", "laser2.pt"):
        torch.save({"weights": Trap(tmp_path / "ran")}, folder / name)
    with pytest.raises(ModelError, match="could not be loaded"):
        encoded(f"{back_end}:{folder}")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("back_end", ["st", "hf"])
def test_a_models_own_code_is_never_run(back_end, tmp_path):
    own = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    folder = copy_of(MINILM, tmp_path, "config.json", model_type="own", auto_map=own)
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (folder / "modules.json").unlink()
    (folder / "modules.json").write_text(json.dumps([{"idx": 0, "name": "0", "path": "", "type": "own.Model"}]))
    with pytest.raises(ModelError, match="code"):
        encoded(f"{back_end}:{folder}")
    assert not (tmp_path / "ran").exists()


def test_missing_weights_are_not_made_up(tmp_path):
    with pytest.raises(ModelError, match="lack"):
        encoded(f"hf:{copy_of(MINILM, tmp_path, 'config.json', num_hidden_layers=7)}")


def test_a_failed_allocation_is_told_as_one_and_no_other_failure_is_quoted():
    need("hf")
    import torch

    with pytest.raises(ModelError, match="not enough memory"), model_errors("hf:a"):
        torch.empty(10**17)
    with pytest.raises(ModelError, match=r"^hf:a failed on this file \(ValueError\)\.$"), model_errors("hf:a"):
        int("the client's secret")


def test_summarising_with_a_model_named_as_on_the_hub_uses_no_network():
    fetched(MINILM, "st"), fetched(SMOLLM)
    script = """
import sys, saransha
events = []
def refuse(event, _):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        events.append(event)
        raise OSError
sys.addaudithook(refuse)
for spec in sys.argv[3:]:
    assert saransha.summarize(sys.argv[1], saransha.Options(method="lexrank", encoder=spec)).encoder == spec
from saransha.encoders import folders
from saransha.encoders.back_ends import hf
hf.Network(folders.model_folder(sys.argv[2]), four_bit=True).embed(["No."])
print(events)
"""
    online = {name: value for name, value in os.environ.items() if "OFFLINE" not in name}
    command = [sys.executable, "-c", script, JUDGMENT, SMOLLM, f"st:{MINILM}", f"hf:{MINILM}"]
    assert subprocess.run(command, capture_output=True, env=online, check=True).stdout.strip() == b"[]"
