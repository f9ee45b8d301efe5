"""The style of a web page's elements, from their attributes and the simple rules in the page's own style sheets."""

import re
from collections import defaultdict
from typing import Any

Element = Any
Style = dict[str, str]

_USED = re.compile(
    r"display|visibility|text-decoration.*|font.*|(margin|padding)(-left)?|vertical-align|white-space|list-style.*"
)
_SIMPLE_SELECTOR = re.compile(r"[a-z0-9]*\.[\w-]+|#[\w-]+|[a-z][a-z0-9]*")
_TOKEN = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_LENGTH = re.compile(r"(\d{0,5}\.?\d{1,5})(r?em|px|pt|cm|mm|in)")
_EMS = {"em": 1, "rem": 1, "px": 1 / 16, "pt": 1 / 12, "cm": 2.36, "mm": 0.236, "in": 6}


class StyleSheet:
    def __init__(self, root: Element) -> None:
        self._rules: dict[str, Style] = defaultdict(dict)
        for sheet in root.iter("style"):
            if sheet.get("media", "all") in ("all", "screen"):
                self._read(_TOKEN.sub("", sheet.text or ""))

    def of(self, element: Element) -> Style:
        style: Style = {}
        if self._rules:
            classes = [f".{name}" for name in element.get("class", "").split()]
            for selector in (element.tag, *classes, *(element.tag + name for name in classes), f"#{element.get('id')}"):
                style |= self._rules.get(selector, {})
        return style | _declarations(element.get("style", ""))

    def _read(self, sheet: str) -> None:
        """Rules within @media and the like hold only sometimes, and are passed over."""
        depth, selectors, shown = 0, "", set()
        pieces = re.split("([{}])", sheet)
        for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
            if brace == "{":
                depth, selectors = depth + 1, text.rpartition(";")[2]
                continue
            depth, style = max(0, depth - 1), _declarations(text)
            for selector in map(str.strip, selectors.split(",")):
                if not depth and _SIMPLE_SELECTOR.fullmatch(selector):
                    self._rules[selector] |= style
                elif style.get("display", "none") != "none":
                    shown.update(re.findall(r"[.#][\w-]+", selector.rpartition(" ")[2]))
            selectors = ""
        # A rule that is not understood may be the one that shows the judgment.
        for selector in shown & self._rules.keys():
            self._rules[selector].pop("display", None)


def indent_of(style: Style) -> float:
    """In ems."""
    total = 0.0
    for name in ("margin", "padding"):
        sides = style.get(name, "0").split() or ["0"]
        left = style.get(f"{name}-left") or sides[3 if len(sides) > 3 else min(1, len(sides) - 1)]
        if length := _LENGTH.fullmatch(left):
            total += float(length[1]) * _EMS[length[2]]
    return total


def _declarations(text: str) -> Style:
    style = {}
    for declaration in text.split(";") if text else ():
        name, _, value = declaration.partition(":")
        if _USED.fullmatch(name := name.strip().lower()):
            value = value.partition("!")[0].strip()
            style[name] = value if name == "font-family" else value.lower()
    return style
