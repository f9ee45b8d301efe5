"""A small network of our own that reads figures. `tools/train_figures.py` makes its weights.

Tesseract's models share their mistakes in worn type, such as 8 for 3 and 0 for 9, so their agreement proves little.
"""

from functools import cache
from itertools import groupby

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageOps

import saransha_resources

LETTER = "@"  # any letter that is not a Roman numeral
ALPHABET = f"_0123456789().,/-ivxIVX{LETTER}"  # the first stands for nothing
HEIGHT = 32
# Of each convolution: the channels that it gives, its height and width, and its steps down and along.
LAYERS = (
    (16, (5, 5), (2, 2)),
    (32, (3, 3), (2, 1)),
    (48, (3, 3), (2, 1)),
    (128, (4, 7), (4, 2)),
    (128, (1, 3), (1, 1)),
    (len(ALPHABET), (1, 1), (1, 1)),
)
_STRETCH = 1.15  # so that there are steps enough between two narrow figures


def padding(height: int, width: int) -> tuple[int, int]:
    return height // 2 * (height % 2), width // 2


def as_input(word: Image.Image) -> NDArray[np.float32]:
    """The word cut close and brought to one height, with ink as 1."""
    ink = ImageOps.invert(word)
    ink = ink.crop(ink.point(lambda level: 255 * (level > 100)).getbbox())
    width = max(4, round(_STRETCH * ink.width * (HEIGHT - 4) / ink.height))
    scaled = np.asarray(ink.resize((width, HEIGHT - 4), Image.Resampling.BILINEAR), dtype=np.float32)
    return np.pad(scaled / max(1, scaled.max()), ((2, 2), (6, 6)))


def read_figure(word: Image.Image) -> tuple[str, float]:
    """What it says, and the probability of the least certain of its digits."""
    values = as_input(word)[None]
    for at, (_, size, (down, along)) in enumerate(LAYERS):
        rows, columns = padding(*size)
        padded = np.pad(np.maximum(values, 0), ((0, 0), (rows, rows), (columns, columns)))
        windows = sliding_window_view(padded, size, axis=(1, 2))[:, ::down, ::along]
        weights, bias = _weights()[f"weights{at}"], _weights()[f"bias{at}"]
        values = np.tensordot(weights, windows, axes=((1, 2, 3), (0, 3, 4))) + bias[:, None, None]
    odds = np.exp(values[:, 0] - values[:, 0].max(axis=0))
    steps = zip(odds.argmax(axis=0).tolist(), (1 / odds.sum(axis=0)).tolist(), strict=True)
    read = [(ALPHABET[code], max(p for _, p in run)) for code, run in groupby(steps, lambda step: step[0]) if code]
    return "".join(sign for sign, _ in read), min((p for sign, p in read if sign.isalnum()), default=0.0)


@cache
def _weights() -> dict[str, NDArray[np.float32]]:
    with np.load(saransha_resources.FOLDER / "weights" / "figures.npz") as arrays:
        return {name: array.astype(np.float32) for name, array in arrays.items()}
