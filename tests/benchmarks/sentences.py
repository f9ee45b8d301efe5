"""Scores the sentence splitter against decisions whose sentences are marked.

    python tests/benchmarks/sentences.py sentence_boundaries.jsonl.gz [--half tuning]

Each line of the file has a `text`, which is split as it stands, and its sentences' `spans`. A boundary is the offset
at which a sentence ends, white space aside, and only the exact offset counts. The end of a text, which any splitter
finds, does not count. Counts are pooled over a half: the rules are tuned on the first, third, fifth... decisions,
and the others are held out.
"""

import argparse
import gzip
import json
from pathlib import Path

from saransha.structure.sentences import split_sentences

HALVES = {"tuning": slice(0, None, 2), "held-out": slice(1, None, 2)}


def boundaries(text, spans):
    return {start + len(text[start:end].rstrip()) for start, end in spans} - {len(text.rstrip())}


def row(half, decisions):
    marked = found = agreed = 0
    for decision in decisions:
        text = decision["text"]
        theirs, ours = boundaries(text, decision["spans"]), boundaries(text, split_sentences(text))
        marked, found, agreed = marked + len(theirs), found + len(ours), agreed + len(theirs & ours)
    scores = f"{agreed / found:.4f} | {agreed / marked:.4f} | {2 * agreed / (found + marked):.4f}"
    return f"| {half} | {len(decisions)} | {marked:,} | {scores} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path", type=Path)
    parser.add_argument("--half", choices=HALVES, help="score only this half")
    call = parser.parse_args()
    with gzip.open(call.path, "rt", encoding="utf-8") as lines:
        decisions = [json.loads(line) for line in lines]
    print("| Half | Decisions | Boundaries | Precision | Recall | F1 |")
    print("|---" * 6 + "|")
    for half in [call.half] if call.half else HALVES:
        print(row(half, decisions[HALVES[half]]))


if __name__ == "__main__":
    main()
