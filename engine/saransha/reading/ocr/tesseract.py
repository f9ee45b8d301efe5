"""Tesseract, asked to read one line of print at a time."""

import os
import threading
from pathlib import Path
from typing import NamedTuple

import tesserocr
from PIL import Image

from saransha.errors import DocumentError
from saransha.reading.ocr.languages import NAMES

_LONGEST_SIDE = 30_000  # pixels that Tesseract takes
# Models may be used side by side, but loading one sets `debug_file`, which the whole process shares.
_LOADING = threading.Lock()


class Guess(NamedTuple):
    text: str
    confidence: float  # 0 to 100


class Tesseract:
    """For one thread. Each language's model is loaded when it is first needed."""

    def __init__(self, folders: dict[str, Path]) -> None:
        self.languages = [language for language in NAMES if language in folders]
        self._folders = folders
        self._models: dict[str, tesserocr.PyTessBaseAPI] = {}

    def read(self, image: Image.Image, language: str) -> list[Guess]:
        if not 0 < min(image.size) <= max(image.size) <= _LONGEST_SIDE:
            return []
        model, shades = self._model(language), image.tobytes()  # tesserocr asks that these outlive the recognition
        model.SetImageBytes(shades, image.width, image.height, 1, image.width)
        rows = (row.split("\t") for row in model.GetTSVText(0).split("\n") if row.startswith("5"))
        return [Guess(text.strip(), float(confidence)) for *_, confidence, text in rows if text.strip()]

    def _model(self, language: str) -> tesserocr.PyTessBaseAPI:
        if language not in self._models:
            # Tesseract's messages can quote what it reads.
            settings = {"debug_file": os.devnull, "tessedit_do_invert": "0", "user_defined_dpi": "300"}
            try:
                with _LOADING:
                    self._models[language] = tesserocr.PyTessBaseAPI(
                        f"{self._folders[language]}/",
                        language,
                        tesserocr.PSM.RAW_LINE,
                        oem=tesserocr.OEM.LSTM_ONLY,
                        variables=settings,
                    )
            except RuntimeError:
                message = (
                    f"The {NAMES[language]} language data in {self._folders[language]} is damaged. Install it again."
                )
                raise DocumentError("needs_ocr", message) from None
        return self._models[language]
