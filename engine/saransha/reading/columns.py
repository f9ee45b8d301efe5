"""Reading order on a page that is set in two columns."""

from saransha.reading.segments import Segment

_LEAST_LINES = 8


def columns_of(segments: list[Segment]) -> list[list[Segment]]:
    """The page's blocks in reading order: one, unless prose runs down both sides of a gutter."""
    if len(segments) < 2 * _LEAST_LINES:
        return [segments]
    left, right = min(s.left for s in segments), max(s.right for s in segments)
    middle, least_width = (left + right) / 2, 0.36 * (right - left)
    prose = [s for s in segments if s.right - s.left > least_width]
    slack = 0.03 * (right - left)
    first = [s for s in prose if s.right < middle + slack]
    second = [s for s in prose if s.left > middle - slack]
    if min(len(first), len(second)) < _LEAST_LINES:
        return [segments]
    gutter = (max(s.right for s in first) + min(s.left for s in second)) / 2
    # Text across the gutter, such as a title, ends the columns above it.
    blocks: list[list[Segment]] = [[], [], []]
    for segment in sorted(segments, key=lambda segment: segment.baseline):
        if segment.left < gutter < segment.right:
            if blocks[-1] or blocks[-2]:
                blocks += [[], [], []]
            blocks[-3].append(segment)
        else:
            blocks[-1 if segment.left >= gutter else -2].append(segment)
    return [block for block in blocks if block]
