"""SinBrief's continual pre-training of a language model on Acts, as QLoRA."""

import math
import tempfile
import time
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from peft import LoraConfig, get_peft_model, prepare_model_for_kbit_training

from saransha.encoders.folders import base_of, is_hub_name, model_folder
from saransha.encoders.hub import offline
from saransha.encoders.loading import model_errors
from saransha.encoders.pretrained import is_decoder, load_configuration, load_model, load_tokenizer
from saransha.errors import DocumentError, ModelError
from saransha.methods.common.arrays import Arrays
from saransha.reading.model import Progress
from saransha.structure.model import Document
from saransha.training.checkpoints import Checkpoints
from saransha.training.corpus import Extract, Source, Trained, documents_in, extracts_of, too_little
from saransha.training.progress import stage
from saransha.workers.pool import Workers

_LORA = {"r": 16, "lora_alpha": 32, "lora_dropout": 0.05, "target_modules": "all-linear", "task_type": "CAUSAL_LM"}
_RATE = 2e-4
_WARM_UP = 0.03  # of the steps
_MOST_MEASURED = 32  # windows
_NOT_MEASURED = "Too little fell in the fifth that is held out to measure the perplexity."
_WORK_TO_SAVING = 30  # how much longer it trains between checkpoints than it takes to write one


def adapt(
    sources: Sequence[Source],
    model: str,
    output: Path,
    *,
    context: int,
    batch: int,
    steps: int | None = None,
    seed: int = 0,
    workers: Workers | None = None,
    progress: Progress | None = None,
) -> Trained:
    """Writes a folder of LoRA weights, which `hf:` loads. Raises `DocumentError`.

    A step learns from `batch` windows of `context` tokens. Without `steps`, it goes once through the documents.
    """
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise DocumentError("unsupported", f"{output} is already there. Name a new or empty folder.")
    output.parent.mkdir(parents=True, exist_ok=True)
    folder, documents = model_folder(model), documents_in(sources)
    with model_errors(model, loading=True):
        configuration, tokenizer = load_configuration(folder), load_tokenizer(folder)
        if base_of(folder) != folder or configuration.is_encoder_decoder or not is_decoder(configuration):
            raise ModelError("unsupported", "Only a decoder, such as Llama, that is not yet adapted can be adapted.")
        context = max(2, min(context, getattr(configuration, "max_position_embeddings", context)))
    with Checkpoints("adapt", folder, context, batch, steps, seed, *documents.values()) as kept, offline():
        extracts, faults = extracts_of(documents, _text_of, kept, stage(progress, 0, 0.04), workers)
        trained, held_out = (
            _windows([extract for extract in extracts if extract.held_out == side], tokenizer, context)
            for side in (False, True)
        )
        if not len(trained):
            kept.discard()
            raise too_little(f"at least {context} tokens besides the documents that are held out", faults)
        held_out = held_out[:: max(1, -(-len(held_out) // _MOST_MEASURED))]
        steps = steps or -(-len(trained) // batch)
        with model_errors(model, loading=True):
            network = _with_lora(folder, seed)
        with model_errors(model):
            first = kept.keep(
                "before", lambda: {"loss": np.array(_loss(network, held_out, stage(progress, 0.04, 0.07)))}
            )
            order = np.resize(np.random.default_rng(abs(seed)).permutation(len(trained)), (steps, batch))
            _train(network, trained, order, seed, kept, stage(progress, 0.07, 0.97))
            before, after = math.exp(first["loss"]), math.exp(_loss(network, held_out, stage(progress, 0.97, 1)))
        network.peft_config["default"].base_model_name_or_path = model if is_hub_name(model) else str(folder.resolve())
        _save(network, tokenizer, output)
    measured = f"Perplexity on {held_out.numel():,} tokens of documents not trained on:"
    report = [
        f"Trained for {steps:,} steps, on {steps * batch * context:,} tokens.",
        f"{measured} {before:.2f} before, {after:.2f} after." if len(held_out) else _NOT_MEASURED,
        f"Use it as --encoder hf:{output}",
    ]
    return Trained(report, faults)


def _text_of(document: Document) -> str:
    """Without the cover and the printer's notices, which would be most of a short Act."""
    return document.text[document.sentences[0][0] : document.sentences[-1][1]] if document.sentences else ""


def _windows(extracts: list[Extract], tokenizer: Any, context: int) -> Any:
    """The documents end to end, cut into rows."""
    end = [] if tokenizer.eos_token_id is None else [tokenizer.eos_token_id]
    # A document that spells a special token means the letters.
    rows = (tokenizer(extract.text, split_special_tokens=True)["input_ids"] + end for extract in extracts)
    tokens = torch.from_numpy(np.fromiter(chain.from_iterable(rows), np.int32))
    return tokens[: len(tokens) - len(tokens) % context].view(-1, context)


def _with_lora(folder: Path, seed: int) -> Any:
    model = load_model(transformers.AutoModelForCausalLM, folder, four_bit=True)
    model.config.use_cache = False
    # Computing activations twice saves memory, which a GPU lacks. A CPU lacks time.
    model = prepare_model_for_kbit_training(model, torch.cuda.is_available(), {"use_reentrant": False})
    torch.manual_seed(abs(seed) % 2**32)
    return get_peft_model(model, LoraConfig(**_LORA))


def _loss_of(network: Any, window: Any) -> Any:
    tokens = window[None].long().to(network.device)
    return network(input_ids=tokens, labels=tokens).loss


def _loss(network: Any, windows: Any, progress: Progress) -> float:
    """The mean for a token, without dropout."""
    # Importing it can ask the hub for kernels, so it waits until the hub is switched off.
    from bitsandbytes.nn import Linear4bit

    # In `eval` mode bitsandbytes repacks a CPU's weights, in a form that cannot be trained.
    network.eval()
    for module in network.modules():
        module.training = isinstance(module, Linear4bit)
    total = 0.0
    with torch.no_grad():
        for done, window in enumerate(windows):
            progress(done, len(windows))
            total += float(_loss_of(network, window))
    return total / max(1, len(windows))


def _train(network: Any, windows: Any, order: Any, seed: int, kept: Checkpoints, progress: Progress) -> None:
    """`order` has a row of windows for each step."""
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, weight_decay=0)
    saved, due = kept.load("weights"), 0.0
    network.train()
    for step in range(_restore(saved, weights, optimiser) if saved else 0, len(order)):
        progress(step, len(order))
        torch.manual_seed((abs(seed) + step) % 2**32)  # so that a resumed run drops the same units
        optimiser.param_groups[0]["lr"] = _RATE * min((step + 1) / (_WARM_UP * len(order)), 1 - step / len(order))
        for row in order[step]:
            (_loss_of(network, windows[row]) / len(order[step])).backward()
        if torch.nn.utils.clip_grad_norm_(weights, 1.0).isfinite():
            optimiser.step()
        optimiser.zero_grad()
        if (started := time.monotonic()) >= due or step + 1 == len(order):
            kept.save("weights", _snapshot(weights, optimiser) | {"done": np.array(step + 1)})
            due = time.monotonic() + _WORK_TO_SAVING * (time.monotonic() - started)


def _snapshot(weights: list[Any], optimiser: Any) -> Arrays:
    """Plain arrays, where torch would write a pickle."""
    return {
        f"{at} {name}": values.detach().cpu().numpy()
        for at, weight in enumerate(weights)
        for name, values in {"weight": weight, **optimiser.state[weight]}.items()
    }


def _restore(saved: Arrays, weights: list[Any], optimiser: Any) -> int:
    """Gives the number of steps that were done."""
    done = int(saved.pop("done"))
    states: dict[int, dict[str, Any]] = {at: {} for at in range(len(weights))}
    for key, values in saved.items():
        at, name = key.split()
        states[int(at)][name] = torch.from_numpy(values)
    for weight, state in zip(weights, states.values(), strict=True):
        weight.data.copy_(state.pop("weight"))
    optimiser.load_state_dict(optimiser.state_dict() | {"state": {at: state for at, state in states.items() if state}})
    return done


def _save(network: Any, tokenizer: Any, output: Path) -> None:
    """Whole or not at all."""
    with tempfile.TemporaryDirectory(prefix=".saransha-", dir=output.parent) as beside:
        draft = Path(beside, "model")
        network.save_pretrained(draft, safe_serialization=True, save_embedding_layers=False)
        tokenizer.save_pretrained(draft)
        (draft / "README.md").unlink(missing_ok=True)  # an empty form
        if output.exists():
            output.rmdir()
        draft.rename(output)
