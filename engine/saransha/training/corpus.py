"""Training texts, from JSON Lines files."""

import gzip
import json
from collections.abc import Iterable, Iterator
from pathlib import Path


def texts_in(files: Iterable[Path]) -> Iterator[str]:
    """The `text` of each line of plain or gzipped files. Raises ValueError for a line that has none."""
    for file in files:
        with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    try:
                        yield str(json.loads(line)["text"])
                    except (ValueError, KeyError, TypeError):
                        raise ValueError(f'{file}, line {number}: expected a JSON object with "text"') from None
