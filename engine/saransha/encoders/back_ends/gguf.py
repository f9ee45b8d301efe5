"""`gguf:`, a model run by llama.cpp on the CPU: the last token's vector, unless the file names its own pooling."""

import io
import os
import weakref
from collections.abc import Sequence
from contextlib import closing, redirect_stderr
from pathlib import Path

import numpy as np

from saransha.cores import core_count
from saransha.encoders import Vectors
from saransha.encoders.folders import hub_file, local_path, on_this_computer, parts_of
from saransha.encoders.memory import check_that_it_fits
from saransha.encoders.neural import LONGEST_CONTEXT
from saransha.errors import ModelError

NEEDS = ("llama_cpp", "psutil")

# Where llama.cpp was built for a GPU, it borrows it for large batches even with no layer there. This back end is what
# runs when a model did not fit the GPU.
_CPU_ONLY = {"n_gpu_layers": 0, "op_offload": False, "offload_kqv": False}


def find(name: str) -> Path:
    """The file or, of a model in several, the first, beside which llama.cpp finds the others."""
    paths = [_found(part, name) for part in parts_of(name)]
    return paths[0]


def _found(part: str, model: str) -> Path:
    path = on_this_computer(model, on_hub[0], on_hub[1:]) if (on_hub := hub_file(part)) else local_path(part)
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise ModelError("missing", f"{part} could not be opened: {error.strerror}.") from None
    if magic != b"GGUF":
        raise ModelError("unsupported", f"{part} is not a GGUF file.")
    return path


class Network:
    def __init__(self, file: Path) -> None:
        import llama_cpp

        check_that_it_fits(sum(file.with_name(part).stat().st_size for part in parts_of(file.name)), on_gpu=False)
        # As torch does. llama.cpp's threads spin while they wait, so too many of them are far slower than one.
        asked = os.environ.get("OMP_NUM_THREADS", "")
        threads = int(asked) if asked.isdecimal() and int(asked) else core_count()
        last, means = llama_cpp.LLAMA_POOLING_TYPE_LAST, llama_cpp.LLAMA_POOLING_TYPE_MEAN
        with redirect_stderr(io.StringIO()):  # it warns of the very pooling that it is asked for
            with closing(llama_cpp.Llama(str(file), vocab_only=True, verbose=False, **_CPU_ONLY)) as header:
                facts = header.metadata
            architecture = facts["general.architecture"]
            # A model made for embedding was trained for one pooling, and the last token of a BERT tells little.
            own = int(facts.get(f"{architecture}.pooling_type", last))
            self.context = min(int(facts[f"{architecture}.context_length"]), LONGEST_CONTEXT)
            # The three sizes are equal: a text longer than a batch is cut, and one that spans two of the smaller
            # batches crashes some versions.
            self._model = llama_cpp.Llama(
                str(file),
                embedding=True,
                pooling_type=own if own in (means, llama_cpp.LLAMA_POOLING_TYPE_CLS) else last,
                n_ctx=self.context,
                n_batch=self.context,
                n_ubatch=self.context,
                n_threads=threads,
                n_threads_batch=threads,
                verbose=False,
                **_CPU_ONLY,
            )
        # Left to the interpreter's last moments, freeing it prints a traceback.
        weakref.finalize(self, self._model.close)
        self.width: int = self._model.n_embd()
        unknown = facts.get("tokenizer.ggml.unknown_token_id")
        self.unknown = int(unknown) if unknown else None

    def tokens(self, texts: Sequence[str]) -> list[list[int]]:
        return [self._model.tokenize(text.encode()) for text in texts]

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array(self._model.embed(list(texts), truncate=False), np.float32)
