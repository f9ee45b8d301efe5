"""What a web page holds besides its document: navigation, banners and hidden matter, and the footnotes' marks."""

import re
from itertools import islice

from saransha.reading.unpaged.web_styles import Element, Style

_NEVER_TEXT = {"head", "title", "script", "style", "noscript", "template", "svg", "iframe", "object", "canvas", "video"}
_NEVER_TEXT |= {"audio", "select", "textarea", "button", "nav", "dialog", "rt"}
_FURNITURE_TAGS = {"header", "footer", "aside", "form"}
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search", "complementary", "dialog", "alertdialog", "menu"}
_FURNITURE_WORD = re.compile(
    r"\b(cookies?|gdpr|breadcrumbs?|nav|navbar|navigation|menu|sidebar|toolbar|masthead|skip|ads?"
    r"|adverts?|social (share|links|icons)|modal"
    r"|popup|tooltip|pagination|noprint|sr only|visually hidden|visuallyhidden|onetrust|consent (banner|manager))\b"
)
_FURNITURE_NAME = re.compile(r"((site|page|main|global|top|wb) ?)?(header|footer|banner)|hidden")
_WORD_EDGE = re.compile(r"[-_]+|(?<=[a-z])(?=[A-Z])")
_MARK = re.compile(r"[\[(]?(F?\d{1,3}|[ivxl]{1,6}|[a-z]|[*†‡]{1,3})[\]).]?|[↩↑^]\W*")
_NOTE_NAME = re.compile(r"note|fn|ftn|edn|commentary", re.IGNORECASE)
_LONGEST_MARK = 8
_HOLDERS = ("p", "li", "div", "dd", "aside", "tr")


def text_lengths(root: Element) -> dict[Element, int]:
    """How much text each element holds."""
    lengths: dict[Element, int] = {}
    for element in reversed(list(root.iter())):
        inner = sum(lengths[child] + len((child.tail or "").strip()) for child in element)
        lengths[element] = 0 if element.tag in _NEVER_TEXT else len((element.text or "").strip()) + inner
    return lengths


def main_part(root: Element, lengths: dict[Element, int]) -> Element:
    """The part that the page marks as its content, if that is most of it."""
    marked = (element for element in root.iter() if element.tag == "main" or element.get("role") == "main")
    return next((element for element in marked if 2 * lengths[element] > lengths[root]), root)


def is_clutter(element: Element, style: Style, *, share: float, in_article: bool) -> bool:
    """`share` is its part of the page's text. Whatever holds most of that is the document, whatever it is called."""
    if element.tag in _NEVER_TEXT:
        return True
    if share > 0.5 and element.tag in ("html", "body"):
        return False
    if element.tag in ("s", "strike", "del") or any("line-through" in value for value in style.values()):
        return True
    if element.get("hidden") is not None or style.get("display") == "none" or style.get("visibility") == "hidden":
        return True
    if share > 0.5:
        return False
    # An article's own header is the judgment's caption.
    if element.get("role") in _FURNITURE_ROLES or (element.tag in _FURNITURE_TAGS and not in_article):
        return True
    # A heading or a section may be named after its subject, which may be navigation.
    own = element.get("id", "") if element.tag in ("div", "span", "ul", "table") else ""
    names = [_WORD_EDGE.sub(" ", name).lower() for name in (*element.get("class", "").split(), own) if name]
    return any(_FURNITURE_WORD.search(name) or (_FURNITURE_NAME.fullmatch(name) and not in_article) for name in names)


def footnotes_of(root: Element, lengths: dict[Element, int]) -> tuple[dict[Element, Element], set[Element]]:
    """Each link that is a footnote's mark, with its note; and the marks in the notes that link back."""
    places = {element: at for at, element in enumerate(root.iter())}
    targets = {name: element for element in places for name in (element.get("id"), element.get("name")) if name}
    notes, holders, backlinks = {}, set(), set()
    for link in root.iter("a"):
        name = link.get("href", "").partition("#")[2]
        if (
            name not in targets
            or lengths[link] > _LONGEST_MARK
            or not _MARK.fullmatch("".join(link.itertext()).strip())
        ):
            continue
        target = targets[name]
        if places[target] < places[link]:
            if target in notes or any(near in notes for near in (target.getnext(), target.getparent(), *target[:1])):
                backlinks.add(link)
            continue
        note = target if target.tag in _HOLDERS else next(target.iterancestors(*_HOLDERS), None)
        # A link to a later paragraph is a cross-reference, and part of its sentence.
        named = _NOTE_NAME.search(f"{name} {link.get('class', '')} {link.get('role', '')}")
        own = link.get("id") or link.get("name")
        mutual = own and target.get("href", "").endswith(f"#{own}")
        if note is None or not (named or mutual) or places[note] < places[link]:
            continue
        # Notes may share one element, but not with the text that comes before them.
        if note in holders or _opens(target, note, lengths):
            notes[link] = note
            holders.add(note)
    return notes, backlinks


def _opens(target: Element, holder: Element, lengths: dict[Element, int]) -> bool:
    """Whether no more than a word, such as "Note", comes before an element in one that holds it."""
    before = 0
    while target is not holder:
        for sibling in islice(target.itersiblings(preceding=True), 20):
            before += lengths[sibling] + len((sibling.tail or "").strip())
        target = target.getparent()
        before += len((target.text or "").strip())
    return before <= _LONGEST_MARK
