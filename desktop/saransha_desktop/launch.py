"""The `saransha` command: the engine's command line, with the window to open. Qt is loaded only for the window."""

import gc
import multiprocessing
import os
import signal
import sys
from pathlib import Path

import saransha


def main() -> int:
    _mend_streams()  # first, since a worker of the built application gets no further than the next line
    multiprocessing.freeze_support()
    arguments = sys.argv[1:]
    if sys.platform == "win32":
        # There Ctrl-C cannot interrupt the wait for a worker. The workers end when this process does.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        arguments = with_wildcards_expanded(arguments)
    try:
        return saransha.run_command(arguments, _open_window)
    except KeyboardInterrupt:
        return 130
    finally:
        gc.freeze()  # or Python would search all that was imported for garbage as it leaves


def _mend_streams() -> None:
    """A Windows program without a console has none, and libraries write to them unasked."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8", errors="replace"))  # noqa: SIM115


def with_wildcards_expanded(arguments: list[str]) -> list[str]:
    """As other systems' shells do, and Windows's do not. Brackets are part of a name, as in "[2015] UKSC 11*"."""
    import glob

    def matches(argument: str) -> list[str]:
        wild = not argument.startswith("-") and ("*" in argument or "?" in argument)
        return sorted(glob.glob(argument.replace("[", "[[]"))) if wild else []  # noqa: PTH207 - it may be absolute

    return [name for argument in arguments for name in matches(argument) or [argument]]


def _open_window(paths: list[Path]) -> int:
    from saransha_desktop import system

    if not system.has_display():
        print("There is no display to open the window on.", file=sys.stderr)
        return saransha.run_command(["summarize", "--", *map(str, paths)], _open_window) if paths else 1
    if advice := system.missing_libraries(on_screen=True):
        print(advice, file=sys.stderr)
        return 1
    from saransha_desktop.application import run

    return run(paths)
