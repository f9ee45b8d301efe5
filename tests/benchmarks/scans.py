"""How well and how fast scans are read: PDFs with real text are copied badly, and the two readings compared.

python tests/benchmarks/scans.py PDF...
"""

import re
import sys
import tempfile
import time
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

import pypdfium2

import saransha
from saransha.words import ILLEGIBLE, words

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("tests", "tools")]

from pdfs import scanned  # noqa: E402

PAGES = 4
FIGURE = re.compile(rf"[0-9]+(?:[.,][0-9]+)*|{ILLEGIBLE}+")


def compare(path, folder):
    extract, copy = pypdfium2.PdfDocument.new(), folder / "copy.pdf"
    source = pypdfium2.PdfDocument(path)
    extract.import_pages(source, list(range(1, min(len(source), PAGES + 1))))
    extract.save(copy)
    original = saransha.read(copy)
    copy.write_bytes(scanned(copy.read_bytes(), dpi=200, skew=1.3, grain=25))
    started = time.perf_counter()
    scan = saransha.read(copy)
    counts = Counter(seconds=time.perf_counter() - started, pages=len(scan.reading.pages))
    true, read = words(original.text), words(scan.text)
    counts["words"] = len(true)
    counts["words right"] = sum(run.size for run in SequenceMatcher(None, true, read, False).get_matching_blocks())
    true, read = (Counter(FIGURE.findall(document.text)) for document in (original, scan))
    counts["figures"], counts["figures right"] = true.total(), (true & read).total()
    # Any that the original has only in its notes or heads are out of place, but not misread.
    printed = set(FIGURE.findall(" ".join(note.text for note in original.reading.notes)))
    counts["figures wrong"] = sum(n for f, n in (read - true).items() if ILLEGIBLE not in f and f not in printed)
    return original.language, counts


def main(paths):
    totals = {}
    with tempfile.TemporaryDirectory() as folder:
        for path in paths:
            language, counts = compare(path, Path(folder))
            totals.setdefault(language, Counter()).update(counts)
    print("| Language | Pages | Words right | Figures | Right | Wrong or stray | Seconds a page |")
    print("|---|---|---|---|---|---|---|")
    for language, n in sorted(totals.items()):
        print(
            f"| {language} | {n['pages']} | {n['words right'] / n['words']:.1%} | {n['figures']} | {n['figures right']}"
            f" | {n['figures wrong']} | {n['seconds'] / n['pages']:.1f} |"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
