"""What kind of document a text is."""

from saransha.cues import cue
from saransha.structure.model import Kind

_MASTHEAD = 500
_CAPTION = 1500
_FRONT = 40_000  # contents and a preamble can come before the enacting words


def kind_of(text: str) -> Kind:
    # A judgment may quote enacting words, but no Act opens with a court's name.
    if cue("court").search(text, 0, 300):
        return "judgment"
    if cue("certified").search(text, 0, _CAPTION):
        return "act"
    enacting = cue("enacting").search(text, 0, _FRONT)
    parties = len(cue("litigation").findall(text, 0, enacting.start() if enacting else _FRONT))
    if enacting and parties < 8:
        return "bill" if cue("bill").search(text, 0, enacting.end() + 1000) else "act"
    if cue("masthead").search(text, 0, _MASTHEAD) and not cue("bill").search(text, 0, _CAPTION):
        return "other"
    if cue("damaged_act").search(text, 0, 2 * _CAPTION) and not parties:
        return "bill" if cue("bill").search(text, 0, 3 * _CAPTION) else "act"
    # An American Bill calls itself an Act, and is often passed round without its cover.
    if cue("american_section").search(text, 0, _MASTHEAD) and cue("american_law").search(text, 0, _FRONT):
        return "act" if cue("public_law").search(text, 0, _MASTHEAD) else "bill"
    self_references = len(cue("this_act").findall(text, 0, _FRONT))
    least = max(3, min(len(text), _FRONT) // 4000)
    if self_references >= max(least, parties):
        return "bill" if cue("bill").search(text, 0, 3 * _CAPTION) else "act"
    return "judgment" if parties >= 2 * least or cue("court").search(text, 0, _CAPTION) else "other"
