"""What is printed among the text but is no part of it: line numbers, watermarks, old page numbers, masked words."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

from saransha.reading.layout.segments import Segment, rows_of
from saransha.words import LOST

_LEAST_OLD_PAGES = 4
_NEXT_LINE = 2.5  # ems, in double spacing
_WATERMARK = 2.2  # times the size of the text


def without_line_numbers(pages: list[list[Segment]]) -> list[list[Segment]]:
    """Drop the columns of figures beside the text that count its lines, one by one or in fives."""
    columns = [_line_numbers(segments) for segments in pages]
    # A 5 by itself is a section's number, unless other pages count on from it.
    numbered = any(len(column) > 1 for column in columns)
    return _without(pages, [figure for column in columns for figure in column]) if numbered else pages


def _line_numbers(segments: list[Segment]) -> list[Segment]:
    figures = _figures(segments)
    if len(figures) < 4 and all(int(figure.codes) % 5 for figure in figures):
        return []
    if not (text := [segment for segment in segments if len(segment.codes) > 20]):
        return []
    left, right = min(segment.left for segment in text), max(segment.right for segment in text)
    for side, edge in (([f for f in figures if f.left < left], min), ([f for f in figures if f.left > right], max)):
        # Further in there may be the figures of a table.
        outermost = edge((figure.right for figure in side), default=0)
        column = sorted((f for f in side if abs(f.right - outermost) < 1.2 * f.size), key=lambda f: f.baseline)
        values = [int(figure.codes) for figure in column]
        in_fives = values and values[0] in (5, 10) and all(value % 5 == 0 for value in values)
        if (in_fives and values == sorted(set(values))) or _counts_every_line(column, values, segments):
            return column
    return []


def _counts_every_line(column: list[Segment], values: list[int], segments: list[Segment]) -> bool:
    """The items of a table are numbered too, but have lines between them or other cells beside them."""
    if sum(after - before == 1 for before, after in pairwise(values)) < max(3, 0.8 * (len(values) - 1)):
        return False
    top, bottom = column[0].baseline - column[0].size, column[-1].baseline + column[-1].size
    rows = rows_of(segment for segment in segments if top < segment.baseline < bottom)
    # Pleading paper has its numbers at even steps, however the text is spaced.
    steps = [below.baseline - above.baseline for above, below in pairwise(column)]
    ruled = values[0] == 1 and len(values) > 20 and max(steps) < 1.1 * min(steps)
    return ruled or (len(values) >= 0.85 * len(rows) and sum(len(row) > 2 for row in rows) < 0.5 * len(rows))


def _figures(segments: list[Segment]) -> list[Segment]:
    return [s for s in segments if len(s.runs[0].codes) < 6 and len(s.runs) <= 2 and s.codes.isdecimal()]


def without_old_page_numbers(pages: list[list[Segment]]) -> list[list[Segment]]:
    """A reprint of a law report keeps the report's page numbers, each on a line of its own wherever it falls."""
    chains: dict[int, list[Segment]] = {}
    for segments in pages:
        figures = [figure for figure in _figures(segments) if int(figure.codes) > 20]
        for figure in figures if len(figures) <= 4 else ():
            if sum(abs(other.baseline - figure.baseline) < figure.size / 2 for other in segments) == 1:
                number = int(figure.codes)
                chains[number] = chains.pop(number - 1, []) or chains.pop(number - 2, [])
                chains[number].append(figure)
    return _without(pages, [figure for chain in chains.values() if len(chain) >= _LEAST_OLD_PAGES for figure in chain])


def without_watermarks(pages: list[list[Segment]]) -> list[list[Segment]]:
    """Drop large words that lie across the lines of the text, and any that lie so in one place on most pages."""
    marks = []
    places: dict[tuple[str, int, int], list[tuple[Segment, list[Segment]]]] = defaultdict(list)
    sizes: Counter[int] = Counter()
    for size, count in Counter([segment.size for segments in pages for segment in segments]).items():
        sizes[round(size)] += count
    usual = max(sizes, key=sizes.__getitem__, default=0)
    for segments in pages:
        for segment in [segment for segment in segments if abs(segment.size - usual) > 0.15 * usual]:
            if segment.size > _WATERMARK * usual and len(segment.codes) > 2 and _crosses(segment, segments) > 1:
                marks.append(segment)
            place = segment.runs[0].codes.strip(), round(segment.left / 3), round(segment.baseline / 3)
            places[place].append((segment, segments))
    for found in (found for found in places.values() if len(found) > max(1, len(pages) / 2)):
        if found[0][0].size > _WATERMARK * usual or any(_crosses(*place) for place in found[:20]):
            marks += [segment for segment, _ in found]
    return _without(pages, marks)


def without_covered(segments: list[Segment]) -> list[Segment]:
    """Printers mask unwanted heads with white. What is covered among the text is marked, since it may be "not"."""
    hidden = list({id(segment): segment for segment in segments for run in segment.runs if run.covered}.values())
    if not hidden:
        return segments
    shown = [segment for segment in segments if not all(run.covered for run in segment.runs)]
    among = {id(segment) for segment in hidden if _is_among(segment, shown)}
    for segment in hidden:
        segment.runs, segment.spelt = [replace(run, codes=LOST) if run.covered else run for run in segment.runs], None
    return _without([segments], [segment for segment in hidden if id(segment) not in among])[0]


def _is_among(segment: Segment, shown: list[Segment]) -> bool:
    reach = _NEXT_LINE * segment.size
    level = (other for other in shown if abs(segment.baseline - other.baseline) < reach)
    near = [other for other in level if max(segment.left, other.left) - min(segment.right, other.right) < reach]
    at_the_top = all(other.baseline > segment.baseline - segment.size for other in shown)
    return bool(near) and not (at_the_top and segment.codes.isdecimal())  # which is a page's number


def _crosses(mark: Segment, segments: list[Segment]) -> int:
    """How many lines of other type it is printed over."""
    return sum(
        min(other.right, mark.right) - max(other.left, mark.left) > 3 * other.size
        and mark.baseline - 0.7 * mark.size < other.baseline < mark.baseline + 0.4 * other.size
        and abs(other.size - mark.size) > 0.1 * other.size
        for other in segments
    )


def _without(pages: list[list[Segment]], strays: list[Segment]) -> list[list[Segment]]:
    dropped = set(map(id, strays))
    return [[segment for segment in segments if id(segment) not in dropped] for segments in pages] if dropped else pages
