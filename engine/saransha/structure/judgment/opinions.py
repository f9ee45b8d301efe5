"""Each judge's opinion: where it begins and ends, who wrote it and whether it dissents."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from saransha.cues import cue
from saransha.reading.model import Reading
from saransha.structure.judgment.authors import judge_in, names_author, surname
from saransha.structure.judgment.caption import Front, names_court
from saransha.structure.judgment.signatures import signatures
from saransha.structure.judgment.wording import LINE, disposes, introduces, is_prose, is_sentence, says
from saransha.structure.model import Opinion, Passage
from saransha.structure.paragraphs import ParagraphParser

_OPENING = 1200  # characters in which a judge says whether they agree
_CLOSING = 400
_VOTES = ("votes_to_allow", "votes_to_dismiss")
_LONGEST_CAPTION = 40  # paragraphs, when it is repeated


class Bench(NamedTuple):
    opinions: list[Opinion]
    stretches: list[range]  # the paragraphs of each
    passages: list[Passage]  # signatures, and the captions of the later opinions


class OpinionParser(ParagraphParser):
    def __init__(self, reading: Reading, authors: list[int], front: Front) -> None:
        super().__init__(reading)
        self._front = front
        self._dissenters = _dissenters(reading.text[: self._paragraphs[front.after].span[0]])
        # After a divided court's opinions comes its order, which must not be taken for the end of a dissent.
        self._orders = {
            at
            for at, (text, following) in enumerate(pairwise(self._texts))
            if len(text) < 30 and says("courts_order", f"{text} {following[:LINE]}")
        }
        self._authors = sorted(at for at in {*authors, *self._orders} if at > front.after)

    def bench(self) -> Bench:
        count = len(self._texts)
        later = [at for at, after in pairwise([*self._authors, count]) if self._opens_opinion(at, after)]
        firsts = [self._front.after, *(at + 1 for at in later)]
        captions = [range(self._caption_above(at, first), at + 1) for at, first in zip(later, firsts, strict=False)]
        bench = Bench([], [], [Passage("caption", self._span(lines.start, lines.stop)) for lines in captions])
        ends, declared = [*(caption.start for caption in captions), count], set()
        for author, first, after in zip([self._front.author, *later], firsts, ends, strict=True):
            signed = list(signatures(self._texts, range(first, after)))
            bench.passages.extend(Passage("signature", self._span(lines.start, lines.stop)) for lines in signed)
            words = range(first, next(self._ends(signed, after), after))
            announcement = "" if author is None else self._texts[author]
            dissenting = self._dissents(announcement, words, by_court=not later or author in self._orders)
            # Whatever is appended to a dissent is no more the court's than the dissent is.
            if dissenting and signed and signed[-1].stop < after:
                words = range(first, after)
            bench.stretches.append(words)
            bench.opinions.append(Opinion(self._span(first, words.stop), dissenting, judge_in(announcement)))
            if cue("separately").search(announcement) or self._is_named_dissenter(announcement):
                declared.add(len(bench.opinions) - 1)
        # Whoever disagrees with the first opinion may be the majority.
        for at, outvoted in self._outvoted(bench, ends).items():
            if outvoted or (at not in declared and bench.opinions[0].dissenting):
                bench.opinions[at] = bench.opinions[at]._replace(dissenting=outvoted)
        return bench

    def _outvoted(self, bench: Bench, ends: list[int]) -> dict[int, bool]:
        """Where most of the judges would make one order: whether each opinion that has a vote is against it."""
        if len(ends) < 2:
            return {}
        votes = [self._vote(words) for words in bench.stretches]
        voices = votes.copy()
        for at in range(bench.stretches[0].start, ends[-1]):
            if says("concurrence", self._texts[at]):
                joined = _named_in(self._texts[at], bench.opinions)
                # After a later opinion, a bare "I agree" may be with either.
                voices.append(votes[joined] if joined is not None else votes[0] if at < ends[0] else None)
        result = next((vote for vote in votes if vote and 2 * voices.count(vote) > len(voices)), None)
        return {at: vote != result for at, vote in enumerate(votes) if result and vote}

    def _vote(self, words: range) -> str | None:
        closing = "\n".join(self._texts[max(words.start, words.stop - 2) : words.stop])[-_CLOSING:]
        found = [(name, vote) for name in _VOTES for vote in cue(name).finditer(closing)]
        if len({name for name, _ in found}) != 1:
            return None
        name, vote = found[0]
        return None if cue("qualifies_vote").search(closing, closing.rfind(". ", 0, vote.start()) + 1) else name

    def _ends(self, signed: list[range], after: int) -> Iterator[int]:
        """Signatures with nothing after them but notes or an annex."""
        return (lines.start for lines in signed if lines.stop == after or says("annex", self._texts[lines.stop]))

    def _opens_opinion(self, at: int, after: int) -> bool:
        """A name may also sign an opinion, or introduce a quotation from another case."""
        texts = self._texts
        first = next((index for index in range(at + 1, after) if self._is_reasons(index)), None)
        if first is None or any(says("office", text) or says("trailer", text) for text in texts[at + 1 : first + 1]):
            return False
        name, above = texts[at], texts[at - 1]
        if introduces(above) and is_sentence(above):
            return False
        if at in self._orders or cue("own_opinion").search(texts[first][:_CLOSING]):
            return True
        set_in = self._paragraphs[first].indent > self._paragraphs[at].indent + 2.5
        if texts[first][0] in '“"‘' or texts[first][0].islower() or set_in:
            return False
        closed = disposes(above) or any(says(ending, above) for ending in ("office", "concurrence", "opening"))
        formal = (judge_in(name) or "").isupper() and not says("delivery", name)
        return bool(closed or formal or cue("separately").search(name) or self._caption_above(at, 0) < at - 1)

    def _is_reasons(self, index: int) -> bool:
        text = self._texts[index]
        return is_sentence(text) and not any(says(name, text) for name in ("concurrence", "office", "notice"))

    def _caption_above(self, author: int, floor: int) -> int:
        """Where the caption begins that is repeated above an author's name."""
        first = author
        for at in range(author - 1, max(floor, author - _LONGEST_CAPTION), -1):
            text = self._texts[at]
            running_head = cue("separately").search(text) and names_author(text)
            if names_court(text) or (
                at == first - 1 and (running_head or says("notice", text) or says("opening", text))
            ):
                first = at
            elif is_prose(text) or says("office", text) or says("concurrence", text) or disposes(text):
                break
        return first

    def _is_named_dissenter(self, announcement: str) -> bool:
        return (judge := judge_in(announcement)) is not None and surname(judge) in self._dissenters

    def _dissents(self, announcement: str, words: range, *, by_court: bool) -> bool:
        if cue("separately").search(announcement):
            return cue("dissenting").search(announcement) is not None
        if by_court:
            return False
        if self._is_named_dissenter(announcement):
            return True
        opening = " ".join(self._texts[words.start : min(words.stop, words.start + 8)])[:_OPENING]
        closing = " ".join(self._texts[max(words.start, words.stop - 2) : words.stop])[-_CLOSING:]
        if cue("i_dissent").search(f"{opening} {closing}"):
            return True
        # The first opinion is the court's, unless it speaks of another.
        if words.start == self._front.after and not cue("own_opinion").search(opening):
            return False
        return cue("dissent").search(opening) is not None and not cue("same_result").search(opening)


def _named_in(concurrence: str, opinions: list[Opinion]) -> int | None:
    """The opinion that it joins, if it names one."""
    said = re.findall(r"\w+", concurrence.lower().partition(" with ")[2])
    named = [at for at, opinion in enumerate(opinions) if opinion.judge and surname(opinion.judge) in said]
    return named[0] if len(named) == 1 else None


def _dissenters(front: str) -> set[str]:
    """The surnames of those whom the caption or the headnote calls dissenting."""
    names = (judge_in(found[found.lastindex or 0]) for found in cue("dissenter", captures=True).finditer(front))
    return {surname(name) for name in names if name}
