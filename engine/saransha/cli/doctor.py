"""The `doctor` command."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.metadata import version

import saransha_resources
from saransha.cli.jobs import show_progress
from saransha.encoders.back_ends import back_end
from saransha.encoders.extras import how_to_install, is_installed
from saransha.encoders.ladder import encoder_for
from saransha.encoders.loading import model_errors
from saransha.errors import DocumentError
from saransha.export.plain import printable
from saransha.model_worker import in_model_worker
from saransha.options import BACK_ENDS
from saransha.reading.model import Progress
from saransha.reading.ocr import languages
from saransha.settings import OCR_LANGUAGES, Settings, data_folder, load_settings, settings_file
from saransha.workers.pool import Workers

_LANGUAGES = {"en": "English", "si": "Sinhala", "ta": "Tamil"}

_Rows = list[tuple[str, str]]


def doctor() -> int:
    settings = load_settings()
    print(f"Saransha {version('saransha')}, Python {platform.python_version()}, {platform.platform(terse=True)}")
    _print("Settings", _settings(settings))
    _print("Recognition of scans", _ocr(settings))
    _print("Fonts", [(_LANGUAGES[code], _font(code)) for code in ("si", "ta")])
    # In workers, because a library that was built for another processor takes its process down.
    with Workers(1) as workers:

        def asked(work: Callable[..., str]) -> str:
            show_progress("Checking…")
            try:
                return workers.submit(work).result()
            except DocumentError as error:
                return error.message
            finally:
                show_progress("")

        states = [(extra, asked(partial(_with_models, partial(_back_end, extra)))) for extra in BACK_ENDS]
        _print("Back ends", [("builtin", "ready"), *states, ("GPU", asked(partial(_with_models, _gpu)))])
        _print("--encoder auto", [(name, asked(partial(_chosen, code))) for code, name in _LANGUAGES.items()])
    return 0


def _print(heading: str, rows: _Rows) -> None:
    print(f"\n{heading}", *(f"  {name:<10}{printable(text)}" for name, text in rows), sep="\n", flush=True)


def _settings(settings: Settings) -> _Rows:
    template = settings.template
    return [
        ("File", f"{settings_file()}{'' if settings_file().exists() else ' (none yet, so the defaults hold)'}"),
        ("Data", str(data_folder())),
        ("Models", ", then ".join(settings.encoders) or "none chosen"),
        ("Template", f"{template}{'' if template.is_file() else ' (missing)'}" if template else "Saransha's own"),
        *(("Fault", problem) for problem in settings.problems),
    ]


def _ocr(settings: Settings) -> _Rows:
    found, advice = languages.installed(settings), languages.advice(settings)
    rows = [(name, f"ready, in {found[code]}" if code in found else "no") for code, name in OCR_LANGUAGES.items()]
    return [*rows, ("", advice)] if advice else rows


def _font(language: str) -> str:
    if any(saransha_resources.FONTS.glob(f"*{_LANGUAGES[language]}*")):
        return "comes with Saransha"
    if sys.platform in ("win32", "darwin"):
        return "comes with the system"
    if not (program := shutil.which("fc-list")):
        return "unknown, since fc-list is missing. Install your system's fontconfig package."
    asked = [program, "--format", "%{family[0]}\n", f":lang={language}"]
    families = subprocess.run(asked, capture_output=True, encoding="utf-8", errors="replace", check=False).stdout
    found = ", ".join(sorted(set(families.splitlines()))[:3])
    return found or "none. Install the Noto fonts, as with: sudo apt-get install fonts-noto-core"


def _with_models(work: Callable[..., str], *, progress: Progress) -> str:
    return in_model_worker(work)


def _back_end(extra: str, *, progress: Progress) -> str:
    if not is_installed(extra):
        return f"not installed. {how_to_install(extra)}"
    # bitsandbytes can ask the hub for kernels as it is imported. This process ends with the command.
    os.environ["HF_HUB_OFFLINE"] = "1"
    with model_errors("It", loading=True):
        chief, *_ = map(import_module, back_end(extra).NEEDS)
    return f"ready ({chief.__name__} {getattr(chief, '__version__', 'of unknown version')})"


def _gpu(*, progress: Progress) -> str:
    if not is_installed("hf"):
        return "not looked for without hf"
    with model_errors("torch", loading=True):
        import torch

        if not torch.cuda.is_available():
            without = f"none: torch {torch.__version__} has no CUDA. For an NVIDIA card, install pytorch.org's build."
            return "none that CUDA can use" if torch.version.cuda else without
        free, total = torch.cuda.mem_get_info(0)
        return f"{torch.cuda.get_device_name(0)}, with {free / 1e9:.1f} of {total / 1e9:.1f} GB free"


def _chosen(language: str, *, progress: Progress) -> str:
    name, reasons = encoder_for(language)
    return f"{name} ({' '.join(reasons)})" if reasons else name
