"""Tesseract's language data: where it is on this computer, and how to get it."""

import os
import sys
from pathlib import Path

NAMES = {"eng": "English", "sin": "Sinhala", "tam": "Tamil"}

# Where Tesseract's packages for Linux, macOS and Windows put it.
_FOLDERS = (
    "/usr/share/tesseract-ocr/5/tessdata",
    "/usr/share/tesseract-ocr/4.00/tessdata",
    "/usr/share/tesseract/tessdata",
    "/usr/share/tessdata",
    "/usr/local/share/tessdata",
    "/opt/homebrew/share/tessdata",
    f"{sys.prefix}/share/tessdata",
    "$PROGRAMFILES/Tesseract-OCR/tessdata",
    "$LOCALAPPDATA/Programs/Tesseract-OCR/tessdata",
)
_COMMANDS = {
    "darwin": "brew install tesseract tesseract-lang",
    "win32": "winget install --interactive UB-Mannheim.TesseractOCR (and tick the languages)",
}


def installed() -> dict[str, Path]:
    """The folder of each language that there is. None is of use without English, which checks the figures."""
    chosen = os.environ.get("TESSDATA_PREFIX")
    folders = [Path(chosen)] if chosen else [Path(os.path.expandvars(folder)) for folder in _FOLDERS]
    found = {
        language: folder
        for folder in reversed(folders)
        for language in NAMES
        if folder.is_absolute() or chosen
        if os.access(folder / f"{language}.traineddata", os.R_OK)
    }
    return found if "eng" in found else {}


def advice() -> str:
    """How to install the languages that are missing, if any are."""
    present = installed()
    missing = [language for language in NAMES if language not in present]
    if not missing:
        return ""
    names = " and ".join(", ".join(NAMES[language] for language in missing).rsplit(", ", 1))
    packages = " ".join(f"tesseract-ocr-{language}" for language in missing)
    command = _COMMANDS.get(sys.platform, f"sudo apt-get install {packages}")
    elsewhere = (
        " TESSDATA_PREFIX is set, so it must name the data's folder." if os.environ.get("TESSDATA_PREFIX") else ""
    )
    return f"Recognising {names} needs language data that is not installed.{elsewhere} Install it with: {command}"
