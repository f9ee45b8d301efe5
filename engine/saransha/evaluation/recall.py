"""The share of a judgment's issue, reason and conclusion sentences that a summary quotes (Zhong and Litman, 2022)."""

import re
from collections.abc import Sequence
from statistics import mean

from rapidfuzz.distance import Levenshtein

from saransha.evaluation.data import Labelled
from saransha.structure.model import covers
from saransha.words import Span

# The labels of the public sets, and Saransha's own roles.
_LABELS = {
    "issue": ("issue",),
    "reason": ("reason", "reasoning", "ratio", "ratio of the decision"),
    "conclusion": ("conclusion", "holding", "order", "rpc", "ruling by present court"),
}
_ROLES = {label: role for role, labels in _LABELS.items() for label in labels}
_WORD = re.compile(r"\S+")


class RoleRecall:
    def __init__(self, sentences: Sequence[Labelled], text: str) -> None:
        """The labellers split sentences in their own way and reading tidies the text, so words are lined up."""
        ours = list(_WORD.finditer(text))
        theirs = [word for sentence in sentences for word in sentence.text.split()]
        places = [-1] * len(theirs)
        for edit in Levenshtein.opcodes(theirs, [word[0] for word in ours], score_hint=64):
            if edit.tag in ("equal", "replace"):
                places[edit.src_start : edit.src_end] = [word.start() for word in ours[edit.dest_start : edit.dest_end]]
        self._sentences: list[tuple[str, list[int]]] = []
        end = 0
        for sentence in sentences:
            start, end = end, end + len(sentence.text.split())
            if end > start and (role := _ROLES.get(sentence.label.strip().lower())):
                self._sentences.append((role, places[start:end]))

    def of(self, spans: list[Span]) -> dict[str, float]:
        """For each role that the judgment has, and for all three. A sentence counts if most of its words are quoted."""
        spans = sorted(spans)
        quoted: dict[str, list[bool]] = {}
        for role, places in self._sentences:
            found = 2 * sum(covers(spans, place) for place in places) > len(places)
            for measure in (role, "all_roles"):
                quoted.setdefault(measure, []).append(found)
        return {measure: float(mean(found)) for measure, found in quoted.items()}
