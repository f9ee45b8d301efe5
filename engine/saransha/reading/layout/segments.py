"""Runs gathered into segments, which are unbroken stretches of a printed line, and segments into rows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf
from operator import attrgetter

from saransha.reading.pieces import Piece
from saransha.reading.runs import Run

# Distances are in ems, that is, multiples of the type size.
_SAME_BASELINE = 0.5
_WIDE_GAP = 1.2
_GAP_AT_CHANGE_OF_SIZE = 0.45
_OPENING_MARKS = ("“", '"', "‘", "—", "\x97")  # the last two in FM Abhaya


@dataclass(slots=True)
class Segment:
    runs: list[Run]
    left: float
    right: float
    baseline: float
    size: float
    spelt: tuple[str, tuple[Piece, ...]] | None = None

    @property
    def codes(self) -> str:
        return (self.runs[0].codes if len(self.runs) == 1 else "".join([run.codes for run in self.runs])).strip()

    def is_raised(self, run: Run) -> bool:
        return run.size < 0.85 * self.size and run.baseline < self.baseline - 0.15 * self.size

    def add(self, run: Run) -> None:
        if run.left < self.right - 0.2 * run.size and self._overprints(run):
            return
        self.runs.append(run)
        if run.right > self.right:
            self.right = run.right
        # Raised marks are small, so the largest type sets the baseline.
        if len(run.codes) > 1 and (run.size > self.size or (len(self.runs) == 2 and self._opens_with_mark(run))):
            self.size, self.baseline = run.size, run.baseline

    def _opens_with_mark(self, second: Run) -> bool:
        """The mark that opens an inserted section is in the body's type, though its marginal note follows."""
        return self.runs[0].codes.rstrip() in _OPENING_MARKS and not self.is_raised(second)

    def _overprints(self, run: Run) -> bool:
        """Fake bold draws text again, whole or in parts. Whichever copy is the longer stays."""
        slack, codes = 0.12 * run.size, run.codes.strip()
        # A footnote's mark may be drawn late, in a space that was left for it.
        alike = (other for other in self.runs if abs(other.size - run.size) < 2 * slack)
        under = [other for other in alike if other.left < run.right + slack and other.right > run.left - slack]
        if run.right <= self.right + slack and codes in "".join(other.codes for other in under):
            covered = [other for other in under if other.left < run.left + slack]
            if covered and (len(codes) > 1 or run.right - run.left > slack or run.left < self.right - run.size):
                return True
        for other in under:
            if other.left > run.left - slack and other.right < run.right + slack and other.codes.strip() in codes:
                self.runs.remove(other)
        return False


Row = list[Segment]


def codes_of(row: Row) -> str:
    return " ".join(segment.codes for segment in row)


def segments_of(runs: Iterable[Run]) -> list[Segment]:
    segments: list[Segment] = []
    current = None
    for run in runs:
        if current and _continues(current, run):
            current.add(run)
        else:
            current = Segment([run], run.left, run.right, run.baseline, run.size)
            segments.append(current)
    return segments


def _continues(segment: Segment, run: Run) -> bool:
    size = run.size if run.size > segment.size else segment.size
    if abs(run.baseline - segment.baseline) > _SAME_BASELINE * size or run.left < segment.left - 0.3 * size:
        return False
    same_size = abs(run.size - segment.runs[-1].size) < 0.08 * size
    gap = (run.left - segment.right) / size
    # Other type that is printed back over the line is a stamp or a watermark.
    return gap < _WIDE_GAP if same_size else -3 < gap < _GAP_AT_CHANGE_OF_SIZE


def rows_of(segments: Iterable[Segment]) -> list[Row]:
    """Segments that share a baseline, from the top of the page down and from left to right."""
    rows: list[Row] = []
    baseline, largest = -inf, 0.0
    for segment in sorted(segments, key=attrgetter("baseline")):
        size = segment.size
        step = (segment.baseline - baseline) / _SAME_BASELINE
        if (step < size or step < largest) and step < 1.7 * min(size, largest):
            rows[-1].append(segment)
            if size <= largest:
                continue
        else:
            rows.append([segment])
        baseline, largest = segment.baseline, size
    for row in rows:
        if len(row) > 1:
            row.sort(key=attrgetter("left"))
    return rows


def widths_by_size(segments: Iterable[Segment]) -> dict[float, int]:
    """How much is set in each size of type."""
    exact: dict[float, int] = defaultdict(int)
    for segment in segments:
        exact[segment.size] += int(segment.right - segment.left)
    return total_widths([exact])


def total_widths(pages: Iterable[Mapping[float, int]]) -> dict[float, int]:
    widths: dict[float, int] = defaultdict(int)
    for page in pages:
        for size, width in page.items():
            widths[round(size, 1)] += width
    return widths


def body_size(widths: Mapping[float, int]) -> float:
    """The largest type that sets a good share of the text: tables and small capitals can outweigh the body."""
    most = max(widths.values(), default=0)
    return max((size for size, width in widths.items() if width >= 0.3 * most), default=0.0)
