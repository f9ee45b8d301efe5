"""Which encoder runs. `auto` tries the model in the settings, then their GGUF file, and then the built-in encoder."""

from collections.abc import Callable
from typing import TypeVar

from saransha.encoders import Encoder
from saransha.encoders.lexical import LexicalEncoder
from saransha.errors import ModelError
from saransha.settings import Settings, load_settings

T = TypeVar("T")


def with_encoder(spec: str, method: Callable[[Encoder], T]) -> tuple[T, str, list[str]]:
    """The method's result, the encoder that really made it, and warnings. Only `auto` ever steps down."""
    automatic = spec == "auto"
    settings = load_settings() if automatic else Settings(model=None if spec == LexicalEncoder.name else spec)
    reasons = []
    for name in settings.encoders:
        from saransha.encoders.rungs import NoGpuError, Rung  # the built-in encoder need not wait for these

        rung = Rung(name, automatic)
        try:
            result = method(rung)
        except ModelError as error:
            if not automatic or error is not rung.failure:
                raise
            # A GGUF is there for want of a GPU, so that is not worth a word on every brief.
            if not (settings.gguf and isinstance(error, NoGpuError)):
                reasons.append(error.message)
        else:
            return result, rung.name if rung.encoder else LexicalEncoder.name, reasons + rung.doubts
    return method(LexicalEncoder()), LexicalEncoder.name, reasons


def encoder_for(language: str) -> tuple[str, list[str]]:
    """What `auto` comes to for a document in this language, by trying it, and why it stepped down."""
    from saransha.encoders.scripts import translations

    return with_encoder("auto", lambda encoder: encoder.encode(translations()[language], language))[1:]
