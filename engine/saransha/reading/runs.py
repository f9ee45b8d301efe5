"""A page's text as runs: stretches on one baseline in one font and size.

Positions are in points, x along the lines and y down the page, however the page is turned.
"""

from dataclasses import dataclass

from saransha.reading.pieces import Word

RECOGNISED = "Recognised"  # the font of a run that was read from a picture
NO_GAP = 0.03  # ems within which two letters touch, whatever space the file puts between them


@dataclass(slots=True)
class Run:
    first: int
    codes: str  # with the spaces that follow it
    font: str
    size: float
    left: float
    right: float
    baseline: float
    words: tuple[Word, ...] = ()  # if it was recognised
    under_a_scan: bool = False  # as another program recognised it
    covered: bool = False  # so the layout must take it out, once it has served to tell running heads
