"""The `saransha` command: the engine's command line, with the window to open. Qt is loaded only for the window."""

import multiprocessing
import sys
from pathlib import Path

import saransha


def main() -> int:
    multiprocessing.freeze_support()
    try:
        return saransha.run_command(sys.argv[1:], _open_window)
    except KeyboardInterrupt:
        return 130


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
