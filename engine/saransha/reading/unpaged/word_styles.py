"""The properties of Word's paragraphs and runs, with what they inherit from their styles."""

from saransha.reading.unpaged.word_package import Element, attributes, local

# By element and attribute, such as "ind.left". An element's `val` goes by the element's name alone.
Properties = dict[str, str]

_SYNONYMS = {"ind.start": "ind.left", "rFonts.asciiTheme": "rFonts.ascii"}
_OFF = ("0", "false", "off")


def properties_in(parent: Element | None, name: str) -> Properties:
    """Those of the child `pPr` or `rPr`, or of some other list of settings."""
    for child in parent if parent is not None else ():
        if local(child.tag) == name:
            return settings_of(child)
    return {}


def settings_of(element: Element) -> Properties:
    found: Properties = {}
    for child in element.iterchildren("{*}*"):
        name = local(child.tag)
        if name == "numPr":
            found |= settings_of(child)
            continue
        values = attributes(child)
        found[name] = values.pop("val", "")
        for key, value in sorted(values.items()):
            found[_SYNONYMS.get(f"{name}.{key}", f"{name}.{key}")] = value
    # The two are one setting, so either overrides both.
    if "ind.hanging" in found:
        found["ind.firstLine"] = str(-whole_number(found.pop("ind.hanging")))
    return found


def is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in _OFF


def whole_number(value: str | None, default: int = 0) -> int:
    try:
        return int((value or "")[:12])
    except ValueError:
        return default


class Styles:
    def __init__(self, elements: list[Element]) -> None:
        self._styles = {
            attributes(style).get("styleId", ""): style for style in elements if local(style.tag) == "style"
        }
        defaults = (
            name
            for name, style in self._styles.items()
            if attributes(style).get("type") == "paragraph" and is_on(attributes(style), "default")
        )
        self.default = next(defaults, "")
        runs = (run for element in elements if local(element.tag) == "docDefaults" for run in element.iter("{*}rPr"))
        self.default_run = next(map(settings_of, runs), {})
        self._resolved: dict[tuple[str, str], Properties] = {}

    def name(self, style: str) -> str:
        return self.properties(style, "").get("name", style).lower()

    def properties(self, style: str, kind: str) -> Properties:
        """A style's `pPr` or `rPr`, over those of the styles that it is based on."""
        if (style, kind) not in self._resolved:
            found: Properties = {}
            for element in map(self._styles.__getitem__, self.ancestry(style)):
                found = (properties_in(element, kind) if kind else settings_of(element)) | found
            self._resolved[style, kind] = found
        return self._resolved[style, kind]

    def ancestry(self, style: str) -> list[str]:
        """A style, the one that it is based on, and so on."""
        names: list[str] = []
        while style in self._styles and style not in names and len(names) < 20:
            names.append(style)
            base = self._styles[style].find("{*}basedOn")
            style = attributes(base).get("val", "") if base is not None else ""
        return names
