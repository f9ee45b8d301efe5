"""One of the ladder's language models, which is tried on a document's script before it is trusted."""

from collections.abc import Sequence
from functools import cache, partial

from saransha.encoders import Vectors
from saransha.encoders.loading import NeuralEncoder, model_errors, network_of, neural_encoder
from saransha.encoders.scripts import can_read
from saransha.errors import ModelError
from saransha.model_worker import in_model_worker
from saransha.reading.model import Progress


class NoGpuError(ModelError):
    pass


class Rung:
    """An encoder whose model is not looked for until a method asks for vectors, as some never do."""

    def __init__(self, name: str, automatic: bool) -> None:
        self.name = name
        self.encoder: NeuralEncoder | None = None
        self.failure: ModelError | None = None
        self.doubts: list[str] = []
        self._automatic = automatic

    def encode(self, sentences: Sequence[str], language: str) -> Vectors:
        try:
            self.encoder = self.encoder or self._tried_on(list(sentences), language)
            return self.encoder.encode(sentences, language)
        except ModelError as error:
            self.failure = error
            raise

    def _tried_on(self, sentences: list[str], language: str) -> NeuralEncoder:
        encoder = neural_encoder(self.name)
        if not in_model_worker(partial(_reads, encoder, sentences, language, self._automatic)):
            if self._automatic:
                raise ModelError("unsupported", f"{self.name} cannot read this document's script well.")
            self.doubts.append(f"{self.name} cannot read this document's script well. The built-in encoder can.")
        return encoder


def _reads(encoder: NeuralEncoder, sentences: list[str], language: str, automatic: bool, *, progress: Progress) -> bool:
    if automatic and _needs_a_gpu(encoder):
        advice = "Choose a GGUF file of it in the settings."
        raise NoGpuError("unsupported", f"{encoder.name} was not used, since it needs a GPU. {advice}")
    network = network_of(encoder)
    with model_errors(encoder.name):
        return can_read(network, sentences, language)


@cache
def _needs_a_gpu(encoder: NeuralEncoder) -> bool:
    if encoder.back_end != "hf":
        return False
    with model_errors(encoder.name, loading=True):
        from saransha.encoders.pretrained import needs_a_gpu

        return needs_a_gpu(encoder.path)
