"""The phrases by which legal documents are recognised. Each file in `cues/` adds a language or a jurisdiction."""

import re
import tomllib
from functools import cache
from typing import Literal

import saransha_resources
from saransha.words import JOINER, has_sinhala

Script = Literal["sinhala", "latin"] | None

_BRACKET = re.compile(r"\((?!\?)|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]")  # of a group, or else what may hold a literal one
_LATIN_WORDS = re.compile(r" [A-Za-z]{2,} (?![IVXL]+\b)[A-Za-z]{2}")  # and not the numbers of columns


@cache
def _files() -> dict[str, dict[str, list[str]]]:
    files = sorted((saransha_resources.FOLDER / "cues").glob("*.toml"))
    return {file.name: tomllib.loads(file.read_text(encoding="utf-8")) for file in files}


@cache
def cue(name: str, script: Script = None, *, captures: bool = False) -> re.Pattern[str]:
    """Any file's phrases of that name. Case and a missing joiner are ignored, and unnamed groups unless it `captures`.

    A text in one script is searched several times as fast for that script's phrases alone, and faster again if
    each of them opens with a letter and not with a group.
    """
    pattern = pattern_of(name, script)
    return re.compile(pattern if captures else without_captures(pattern), re.IGNORECASE)


def without_captures(pattern: str) -> str:
    """It compiles and runs a seventh faster so."""
    return _BRACKET.sub(lambda found: "(?:" if found[0] == "(" else found[0], pattern)


def pattern_of(name: str, script: Script = None) -> str:
    """For making part of a larger pattern, without the time that compiling it alone would take."""
    return "|".join(phrases_of(name, script)) or "(?!)"


def phrases_of(name: str, script: Script = None) -> list[str]:
    files = {file: cues[name] for file, cues in _files().items() if name in cues}
    if not files:
        raise KeyError(name)
    wanted = (file for file in files if not script or file.startswith("sinhala") == (script == "sinhala"))
    return [phrase.replace(JOINER, f"{JOINER}?") for file in wanted for phrase in files[file]]


def script_of(text: str) -> Script:
    """None if it has words in both."""
    return "latin" if not has_sinhala(text) else None if _LATIN_WORDS.search(text) else "sinhala"
