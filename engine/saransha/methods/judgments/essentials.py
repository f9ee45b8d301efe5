"""What a lawyer looks for in a brief, whatever a headnote would say."""

from itertools import islice
from typing import NamedTuple

from saransha.cues import cue
from saransha.methods.judgments.issues import Framing, issues_of
from saransha.methods.judgments.role_cues import has_cue
from saransha.structure.model import Document
from saransha.words import Span

_MOST_FOR_ISSUES = 0.4  # of the length
_LONGEST_ISSUES, _SHORTEST_ISSUE = 130, 8  # words
_STATING, _OPENING, _TO_ARRIVAL = 4, 8, 5  # passages


class Passage(NamedTuple):
    span: Span
    text: str
    role: str | None
    words: int


class Essentials(NamedTuple):
    document: Document
    passages: dict[int, Passage]  # the court's own, by their numbers, in order

    def questions(self, limit: int) -> tuple[list[int], list[int]]:
        """Those that must be given, the first however long it is, and the other questions of law."""
        numbers, taken, others = self._of_role("issue"), list[int](), []
        room = min(_LONGEST_ISSUES, _MOST_FOR_ISSUES * limit)
        for place, framing in issues_of(self.document, [self.passages[at].span for at in numbers]).items():
            words = self.passages[numbers[place]].words
            # After a full one, a question of a few words is only the judge's way of going on.
            if taken and (
                framing == Framing.STATED or 2 * words < 2 * _SHORTEST_ISSUE <= self.passages[taken[0]].words
            ):
                continue
            if not taken or words <= room:
                taken.append(numbers[place])
                room -= words
            elif framing <= Framing.OF_LAW:
                others.append(numbers[place])
        return taken, others

    def holdings(self) -> list[int]:
        """Those that say what was held or, where the order only points to the prayer, what was granted."""
        holdings = self._of_role("holding")
        if self._saying("by_prayer", self._of_role("order")) and (naming := self._saying("relief", holdings)):
            return naming
        bare = set(self._saying("answers_by_number", holdings))
        return [at for at in holdings if at not in bare] or holdings

    def openings(self, limit: int) -> list[int]:
        """A judgment opens by saying what the case is, or else with how it came about."""
        first = dict(islice(self.passages.items(), _OPENING))
        stating = [at for at in islice(first, _STATING) if first[at].words <= 0.4 * limit]
        return self._saying("states_the_case", stating) or [
            at
            for at, (_, text, role, words) in first.items()
            if role in ("facts", "history") and words <= limit / 4 and not cue("pronoun").match(text)
        ]

    def decision_below(self, limit: int) -> list[int]:
        """The one appealed from. With only an earlier court's, "the appeal is dismissed" may say the opposite."""
        for at in self._saying("decided_below", self._of_role("history")):
            near = [other for other in range(at, at + _TO_ARRIVAL + 1) if other in self.passages]
            for arrival in self._saying("comes_here", near)[:1]:
                before = [other for other in near if other <= arrival and self.passages[other].role == "history"]
                for last in reversed(self._saying("decided_below", before)):
                    if has_cue("below_speaks", self.passages[last].text):
                        return [last] if self.passages[last].words <= limit / 4 else []
        return []

    def _of_role(self, role: str) -> list[int]:
        return [at for at, passage in self.passages.items() if passage.role == role]

    def _saying(self, name: str, among: list[int]) -> list[int]:
        return [at for at in among if cue(name).search(self.passages[at].text)]
