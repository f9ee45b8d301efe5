"""A straightened page cut into strips, each an unbroken stretch of one printed line.

Tesseract's own page analysis runs marginal notes into the lines beside them, and reads dirt as letters.
Distances are in heights of a small letter.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage, sparse

from saransha.reading.ocr.scan import Box, Boxes, Grey, Mask, is_letter, marks_of

_MARGIN = 5  # pixels at each end of a framed strip. Tesseract reads more as an underscore.

_CELL = 4  # pixels to a cell of the grid on which lines are found
_SPACE, _WIDEST_SPACE = 1.3, 4.5
_GUTTER_WIDTH, _GUTTER_FLANK = 1.3, 7
_NOTE_WIDTH = 16
_SMALL, _LARGE = 0.89, 1.6


@dataclass
class Strip:
    box: Box  # on the straightened page
    image: Image.Image  # with all else blanked out
    marks: Boxes  # each patch of ink, within the image
    letters: Boxes  # those large enough to be letters
    middle: float  # the height at which half of its ink is reached
    depth: float = 0.0  # of the band that holds most of its ink
    scale: float = 1.0  # of its type, against the page's ordinary type

    @cached_property
    def baseline(self) -> float:
        return float(np.quantile(self.letters[:, 3], 0.45))

    def framed(self, frame: float) -> Image.Image:
        """Centred in a picture `frame` depths high, which sets how large its letters seem."""
        picture = Image.new("L", (self.image.width + 2 * _MARGIN, round(frame * self.depth)), 255)
        picture.paste(self.image, (_MARGIN, round(picture.height / 2 - self.middle)))
        return picture

    def is_struck_out(self, left: int, right: int) -> bool:
        """Whether a thin line runs unbroken through the middle of part of it."""
        ink, reach = np.asarray(self.image)[:, left:right] < 128, round(self.depth / 3)
        filled = (ink[:-1] | ink[1:]).mean(axis=1)[max(0, round(self.middle) - reach) : round(self.middle) + reach + 1]
        return bool(right - left > 1.8 * self.depth and len(filled) and filled.max() > 0.98 and filled.min() < 0.75)

    def part(self, left: int, right: int) -> "Strip":
        """To be framed and read by itself."""
        return replace(self, image=self.image.crop((left, 0, min(right, self.image.width), self.image.height)))


def strips_of(grey: Grey, ink: Mask, height: int) -> list[Strip]:
    labels, marks = marks_of(ink)
    letter = is_letter(marks, height)
    if not letter.any():
        return []
    cores = _cores(marks[letter], grey.shape, height)
    # Stops and vowel signs go with the nearest line, and specks with none.
    distance, nearest = ndimage.distance_transform_edt(cores == 0, sampling=(1, 0.6), return_indices=True)
    territory = np.where(distance * _CELL < 0.9 * height, cores[tuple(nearest)], 0)
    sides = marks[:, 2:] - marks[:, :2]
    owners = territory[(marks[:, 1] + marks[:, 3]) // (2 * _CELL), (marks[:, 0] + marks[:, 2]) // (2 * _CELL)]
    owners[(sides.max(axis=1) < 0.12 * height) | (~letter & (sides[:, 1] > height))] = 0
    owner_of_label = np.concatenate([[0], owners])
    strips = []
    for line in np.unique(owners[letter & (owners > 0)]).tolist():
        own = owners == line
        box = Box(*marks[own, :2].min(axis=0).tolist(), *marks[own, 2:].max(axis=0).tolist())
        window = np.s_[box.top : box.bottom, box.left : box.right]
        kept = ndimage.maximum_filter(owner_of_label[labels[window]] == line, size=3)
        image = Image.fromarray(np.where(kept, grey[window], np.uint8(255)))
        corner = box[:2] * 2
        strips.append(
            Strip(box, image, marks[own] - corner, marks[own & letter] - corner, _levels(np.asarray(image), 0.5)[0])
        )
    if strips:
        _measure(strips, height)
    return strips


def _cores(letters: Boxes, shape: tuple[int, ...], height: int) -> NDArray[np.int32]:
    """A thin band through the middle of each strip, numbered from 1."""
    grid, covered = np.zeros((2, shape[0] // _CELL + 1, shape[1] // _CELL + 1), dtype=bool)
    # By the shorter side, so that letters of two lines that touch each other do not join the lines.
    sizes = np.clip((letters[:, 2:] - letters[:, :2]).min(axis=1), height, 3 * height)
    middles = (letters[:, 1] + letters[:, 3]) / 2
    reach, half = sizes * _SPACE / 2, 0.22 * sizes
    bands = np.column_stack([letters[:, 0] - reach, middles - half, letters[:, 2] + reach, middles + half])
    for canvas, boxes in ((grid, bands), (covered, letters)):
        for left, top, right, bottom in np.maximum(np.round(boxes / _CELL), 0).astype(int).tolist():
            canvas[top:bottom, left:right] = True
    pieces, count = ndimage.label(grid)
    left, right = np.array([(x.start, x.stop) for _, x in ndimage.find_objects(pieces)]).T
    rows, columns = np.nonzero(pieces)
    owners = pieces[rows, columns] - 1
    middle = np.bincount(owners, rows) / np.bincount(owners)
    unit = height / _CELL
    joined = sparse.lil_array((count, count), dtype=bool)
    for at in range(count):
        gaps, apart = (left - right[at]) / unit + _SPACE, abs(middle - middle[at]) / unit
        # A vowel sign or an accent may stand clear of its letter.
        if right[at] - left[at] < 3 * unit:
            joined[at, np.flatnonzero((left < right[at]) & (right > left[at]) & (apart < 1.1))] = True
        following = np.flatnonzero((left > left[at]) & (gaps < _WIDEST_SPACE) & (apart < 0.7))
        for other in following[np.argsort(left[following])[:2]]:
            if gaps[other] < _SPACE or not _is_gutter(covered, round(middle[at]), right[at], left[other], unit):
                joined[at, other] = True
    lines = sparse.csgraph.connected_components(joined, directed=False)[1]
    return np.asarray(np.concatenate([[0], lines + 1])[pieces], dtype=np.int32)


def _is_gutter(covered: Mask, row: int, left: int, right: int, unit: float) -> bool:
    """Whether a gap in a line runs on up or down beside other lines, as a space between words does not."""
    top, half, flank = max(0, row - round(12 * unit)), round(_GUTTER_WIDTH * unit / 2), round(4 * unit)
    near = covered[top : row + round(12 * unit)]
    for column in range(max(left, half), right + 1):
        stretches = np.cumsum(near[:, column - half : column + half].any(axis=1))
        clear = near[stretches == stretches[row - top], max(0, column - flank) : column + flank]
        if clear.any(axis=1).sum() > _GUTTER_FLANK * unit / (2 if len(clear) > 14 * unit else 1):
            return True
    return False


def _measure(strips: list[Strip], height: int) -> None:
    """Tell small and large type from the ordinary. A word or two is too little to go by, so a stack is pooled."""
    depths = {id(strip): _depths(strip, height) for strip in strips}

    def depth_of(group: list[Strip]) -> float:
        return max(0.4 * height, float(np.median([depth for strip in group for depth in depths[id(strip)]])))

    narrow = [strip for strip in strips if strip.image.width < _NOTE_WIDTH * height]
    wide = [strip for strip in strips if strip.image.width >= _NOTE_WIDTH * height]
    ordinary = depth_of(wide or strips)
    left, right = min((s.box.left for s in wide), default=0), max((s.box.right for s in wide), default=0)
    is_prose = sum(strip.image.width > 0.6 * (right - left) for strip in wide) >= max(3, len(wide) / 3)
    for strip in wide:
        strip.depth = depth_of([strip])
        strip.scale = strip.depth / ordinary
    for strip in narrow:
        box = strip.box
        stack = [s for s in narrow if abs(s.box.left - box.left) < height and abs(s.box.top - box.top) < 4 * height]
        strip.depth = max(depth_of(stack), strip.image.height / 2.8)
        strip.scale = depth_of(stack) / ordinary
        if max(other.image.width for other in stack) < 3.5 * height:
            strip.scale = 1.0
        elif is_prose and (box.right < left or box.left > right) and strip.scale < 1.3:
            strip.scale = min(strip.scale, _SMALL)
    for strip in strips:
        strip.scale = 0.8 if strip.scale <= _SMALL else (1.0 if strip.scale < _LARGE else strip.scale)


def _depths(strip: Strip, height: int) -> list[float]:
    """Taken every word or two, since a line may slope. Unlike the letters' boxes, it holds where they are broken."""
    parts = np.array_split(np.asarray(strip.image), max(1, strip.image.width // (6 * height)), axis=1)
    return [float(np.ptp(_levels(part, 0.12, 0.88))) for part in parts if part.min() < 255]


def _levels(grey: Grey, *shares: float) -> list[float]:
    """How far down the given shares of the ink are reached."""
    totals = np.cumsum(np.concatenate([[0], (255.0 - grey).sum(axis=1)]))
    return list(np.interp(shares, totals / totals[-1], np.arange(len(totals))))
