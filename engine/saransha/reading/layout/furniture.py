"""Page furniture: running heads and feet, page numbers and the printer's job number."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from operator import attrgetter

from saransha.reading.layout.lines import lines_of
from saransha.reading.layout.segments import Row, Segment, rows_of
from saransha.reading.sinhala import Encoding
from saransha.words import words

_USUAL_ROWS, _EDGE_ROWS = 3, 6  # the later ones are compared only if some page loses all the earlier
_DRIFT = 1.0  # ems that a running head may move from page to page
_NUMBER = re.compile(r"[0-9](?<!\d\d)\d{0,3}(?!\d)")
_PAGE_NUMBER = re.compile(r"[-–—\[( ]*(page *\|? *)?(\d{1,4}|[ivx]{1,5})( *(of|/) *\d{1,4})?[-–—\]) ]*", re.IGNORECASE)
_JOB_NUMBER = re.compile(
    r"(\d{1,2} ?[-–—]+ ?)?(([A-Z]\.? ?){1,3}|පී\.? ?එල්)[ .–—-]*\d{4,6}([-–— ]+[\d,. ]*)?(\(?[\d/ ]{5,9}\)?)?"
)

# What a row says without its page number, and by how much that number is ahead of the page's place in the file.
_Key = tuple[str, int | None]


@dataclass(slots=True)
class _EdgeRow:
    row: Row
    text: str
    page: int
    baseline: float
    size: float

    def keys(self) -> list[_Key]:
        text, page = self.text.lower(), self.page
        keys: list[_Key] = [(text.replace(" ", ""), None)]
        # A page number that stands apart marks a head, however the rest is worded.
        for segment in (self.row[0], self.row[-1]) if len(self.row) > 1 else ():
            if _NUMBER.fullmatch(segment.codes):
                keys.append(("", int(segment.codes) - page))
        for number in _NUMBER.finditer(text):
            keys.append(((text[: number.start()] + text[number.end() :]).replace(" ", ""), int(number[0]) - page))
        return keys


def without_running_heads(pages: list[list[Segment]], encodings: Mapping[str, Encoding]) -> list[list[Segment]]:
    """Peel from the top and the foot of each page the rows that other pages repeat in the same place."""
    all_rows = [rows_of(segments) for segments in pages]
    dropped: set[int] = set()
    for foot in (False, True):
        outermost = [(rows[::-1] if foot else rows)[:_EDGE_ROWS] for rows in all_rows]
        for compared in (_USUAL_ROWS, _EDGE_ROWS):
            peeled = _peeled(_edge_rows(outermost, compared, encodings), compared, foot=foot)
            if all(len(rows) < compared for rows in peeled):
                break
        dropped.update(id(segment) for rows in peeled for edge in rows for segment in edge.row)
    return [[segment for segment in segments if id(segment) not in dropped] for segments in pages]


def _peeled(edges: list[list[_EdgeRow]], compared: int, *, foot: bool) -> list[list[_EdgeRow]]:
    """Each page's furniture at one edge, if only so many rows are compared with other pages'."""
    repeated = _repeated(edges, compared) | (set() if foot else _lone_heads(edges))
    heads = _by_baseline([edge for page in edges for edge in page if id(edge) in repeated])

    def is_text(page: list[_EdgeRow], depth: int) -> bool:
        edge = page[depth]
        if id(edge) in repeated or (depth == 0 and _PAGE_NUMBER.fullmatch(edge.text)):
            return False
        belongs = _JOB_NUMBER.fullmatch(edge.text) if foot else _ends_a_head(page, depth)
        return not (belongs or _resembles(edge, heads))

    return [page[: next((depth for depth in range(len(page)) if is_text(page, depth)), None)] for page in edges]


def _ends_a_head(edges: list[_EdgeRow], depth: int) -> bool:
    """Lines set close under a head, in its type, and well above the text: one short one, or several small ones."""
    for last in range(depth, len(edges) - 1) if depth else ():
        above, edge, below = edges[last - 1 : last + 2]
        step = edge.baseline - above.baseline
        if step > 1.4 * edge.size or abs(edge.size - above.size) > 0.5:
            return False
        if below.baseline - edge.baseline > 1.6 * step:
            return edge.size < 0.85 * below.size or (last == depth and len(edge.text) < len(above.text))
    return False


def _edge_rows(pages: list[list[Row]], compared: int, encodings: Mapping[str, Encoding]) -> list[list[_EdgeRow]]:
    """Those that are not to be compared are not spelt, and serve only to show where the text stands."""
    lines = iter(lines_of([row for rows in pages for row in rows[:compared]], encodings))
    edges = []
    for page, rows in enumerate(pages):
        spelt = zip(rows[:compared], lines, strict=False)
        largest = ((row, max(row, key=attrgetter("size"))) for row in rows[compared:])
        edges.append([_EdgeRow(row, line.text, page, line.baseline, line.size) for row, line in spelt])
        edges[-1] += [_EdgeRow(row, "", page, segment.baseline, segment.size) for row, segment in largest]
    return edges


def _repeated(edges: list[list[_EdgeRow]], compared: int) -> set[int]:
    page_count = sum(map(bool, edges))
    alike: dict[_Key, list[_EdgeRow]] = defaultdict(list)
    for page_edges in edges:
        for edge in page_edges[:compared]:
            for key in edge.keys():  # noqa: SIM118
                alike[key].append(edge)
    repeated: set[int] = set()
    counting: set[int] = set()
    for (_, ahead), found in alike.items():
        if len(found) < 2:
            continue
        for group in _at_one_height(found):
            numbers = {edge.page for edge in group}
            enough = len(numbers) >= (2 if ahead is not None or page_count <= 6 else 3)
            # Heads may alternate between left and right pages. A stock phrase recurs more seldom than that.
            if enough and len(numbers) >= 0.4 * (max(numbers) - min(numbers) + 1):
                (counting if ahead is not None and len(numbers) >= 4 else repeated).update(map(id, group))
    return counting | _in_the_margin([edge for page in edges for edge in page], repeated | counting)


def _in_the_margin(edges: list[_EdgeRow], repeated: set[int]) -> set[int]:
    """Acts repeat whole clauses too, but those stand at a height where other pages have ordinary text."""
    edges = sorted(edges, key=lambda edge: edge.baseline)
    baselines = [edge.baseline for edge in edges]
    totals = list(accumulate((id(edge) in repeated for edge in edges), initial=0))
    kept = set()
    for edge in (edge for edge in edges if id(edge) in repeated):
        first, after = (bisect_left(baselines, edge.baseline + side * 0.6 * edge.size) for side in (-1, 1))
        if totals[after] - totals[first] >= 0.6 * (after - first):
            kept.add(id(edge))
    return kept


def _lone_heads(edges: list[list[_EdgeRow]]) -> set[int]:
    """In a document too short to repeat its head: a last page's top row, set apart and above every other page's."""
    pages = [page for page in edges if page]
    if not 2 <= len(pages) <= 3 or len(pages[-1]) < 2:
        return set()
    head, below = pages[-1][:2]
    text_top = min(below.baseline, *(page[0].baseline for page in pages[:-1]))
    return {id(head)} if text_top - head.baseline > 2 * below.size and head.size <= below.size else set()


def _at_one_height(edges: list[_EdgeRow]) -> list[list[_EdgeRow]]:
    groups: list[list[_EdgeRow]] = []
    for edge in sorted(edges, key=lambda edge: edge.baseline):
        if groups and edge.baseline - groups[-1][0].baseline < _DRIFT * edge.size:
            groups[-1].append(edge)
        else:
            groups.append([edge])
    return groups


def _by_baseline(heads: list[_EdgeRow]) -> list[tuple[_EdgeRow, set[frozenset[str]]]]:
    return [(group[0], {frozenset(words(head.text)) for head in group}) for group in _at_one_height(heads)]


def _resembles(edge: _EdgeRow, heads: list[tuple[_EdgeRow, set[frozenset[str]]]]) -> bool:
    """A running head that is set or spelt a little differently on one page."""
    for head, wordings in heads:
        # A title in large type may say the same as the head above it.
        distance = abs(edge.baseline - head.baseline) / min(edge.size, head.size)
        if distance >= 2 * _DRIFT or not (own := set(words(edge.text))):
            continue
        if distance < 0.6 and any(len(own & wording) >= 0.6 * len(own) for wording in wordings):
            return True
        if any(len(own & wording) >= 0.7 * len(own | wording) for wording in wordings):
            return True
    return False
