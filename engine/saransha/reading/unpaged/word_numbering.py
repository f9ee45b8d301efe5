"""Word's automatic paragraph numbers, which a file does not hold: they must be counted."""

import re
from collections import defaultdict
from typing import NamedTuple

from saransha.reading.unpaged.counters import printed
from saransha.reading.unpaged.word_package import Element, attributes, local
from saransha.reading.unpaged.word_styles import Properties, Styles, is_on, properties_in, settings_of, whole_number

_PLACEHOLDER = re.compile("%([1-9])")
_LEVELS = 9


class _Level(NamedTuple):
    settings: Properties
    paragraph: Properties
    run: Properties


class _List(NamedTuple):
    definition: str  # lists of one definition share their counters
    levels: dict[int, _Level]
    restarts: dict[int, int]  # by level, until the list's first paragraph at that level


class Number(NamedTuple):
    text: str
    paragraph: Properties
    run: Properties


class Numbering:
    def __init__(self, elements: list[Element], styles: Styles) -> None:
        self._styles = styles
        self._definitions = _by("abstractNumId", "abstractNum", elements)
        self._instances = _by("numId", "num", elements)
        self._lists: dict[str, _List] = {}
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)

    def count(self, style: str, own: Properties) -> Number | None:
        """The number of the next paragraph, given its style and its own properties."""
        properties = self._styles.properties(style, "pPr") | own
        if (name := properties.get("numId", "")) not in self._instances:
            return None
        if name not in self._lists:
            self._lists[name] = self._list(name)
        definition, levels, restarts = self._lists[name]
        depth = whole_number(properties.get("ilvl"))
        if "ilvl" not in own:
            linked = {level.settings.get("pStyle"): at for at, level in levels.items()}
            depth = next((linked[base] for base in self._styles.ancestry(style) if base in linked), depth)
        if depth not in levels:
            return None
        counts = self._counts[definition]
        for at, level in levels.items():
            start = whole_number(level.settings.get("start"))
            if at < depth:
                counts.setdefault(at, start)
            elif at == depth:
                counts[at] = restarts.pop(at, counts.get(at, start - 1) + 1)
            elif depth < whole_number(level.settings.get("lvlRestart"), _LEVELS):
                counts.pop(at, None)
        return Number(_label(levels, depth, counts), levels[depth].paragraph, levels[depth].run)

    def _list(self, name: str) -> _List:
        definition = self._definition_of(name)
        element = self._definitions.get(definition)
        # A list style keeps its levels in a definition of its own.
        if element is not None and (style := settings_of(element).get("numStyleLink")):
            definition = self._definition_of(self._styles.properties(style, "pPr").get("numId", ""))
            element = self._definitions.get(definition)
        levels, restarts = _levels(element) if element is not None else {}, {}
        for override in self._instances[name].iterchildren("{*}lvlOverride"):
            levels |= _levels(override)
            depth, start = whole_number(attributes(override).get("ilvl")), settings_of(override).get("startOverride")
            if start and depth in levels:
                restarts[depth] = whole_number(start)
                levels[depth].settings["start"] = start
        return _List(definition, levels, restarts)

    def _definition_of(self, name: str) -> str:
        return settings_of(self._instances[name]).get("abstractNumId", "") if name in self._instances else ""


def _by(key: str, kind: str, elements: list[Element]) -> dict[str, Element]:
    return {attributes(element).get(key, ""): element for element in elements if local(element.tag) == kind}


def _levels(parent: Element) -> dict[int, _Level]:
    return {
        depth: _Level(settings_of(level), properties_in(level, "pPr"), properties_in(level, "rPr"))
        for level in parent.iterchildren("{*}lvl")
        if 0 <= (depth := whole_number(attributes(level).get("ilvl"))) < _LEVELS
    }


def _label(levels: dict[int, _Level], depth: int, counts: dict[int, int]) -> str:
    settings = levels[depth].settings
    pattern = settings.get("lvlText", "")[:255]
    if settings.get("numFmt") == "bullet":
        return "•" if pattern.strip() else ""

    def figure(placeholder: re.Match[str]) -> str:
        at = int(placeholder[1]) - 1
        if at not in counts or at not in levels:
            return ""
        form = levels[at].settings.get("numFmt", "decimal")
        return printed(counts[at], "decimal" if is_on(settings, "isLgl") and form != "decimalZero" else form)

    return _PLACEHOLDER.sub(figure, pattern)
