"""What stands before the court's own words: the caption, with its parties and counsel, and a reporter's headnote."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from saransha.cues import cue
from saransha.reading.model import Reading
from saransha.structure.judgment.authors import judge_in, names_author, surname
from saransha.structure.judgment.headings import looks_like_heading
from saransha.structure.judgment.wording import LINE, disposes, is_prose, is_sentence, runs_on, says
from saransha.structure.model import Passage
from saransha.structure.paragraphs import ParagraphParser

_LONGEST_ASIDE = 1500  # characters of prose, such as the nature of the application, within a caption
_LONGEST_FRONT = 0.75  # of the text
_NEAR = 12  # paragraphs from counsel or the court's name to the author's
_HEADINGS = 3  # that may stand above the first sentence

_Mark = Literal["author", "bench", "counsel", "caption", "notice", "versus"]


class Front(NamedTuple):
    after: int  # the first paragraph of the court's own words
    author: int | None  # the paragraph that names who wrote them
    passages: list[Passage]


def names_court(text: str) -> bool:
    return not is_prose(text) and says("court", text) and not (says("office", text) or says("case_number", text))


def _lists_counsel(text: str) -> bool:
    ends = text if len(text) < 2 * LINE else f"{text[:LINE]} {text[-LINE:]}"
    if says("counsel", text):
        return True
    return bool(cue("appearance").search(ends)) and not (
        runs_on(text) or is_prose(text, 6, 0.6) or says("proceeding", text)
    )


def _mark(text: str) -> _Mark | None:
    """Which line of a caption this is, if it is known by its words."""
    if says("bench", text):
        return "bench"
    if says("caption", text):
        return "caption"
    if names_author(text):
        return "author"
    if says("notice", text) or says("opening", text):
        return "notice"
    if _lists_counsel(text):
        return "counsel"
    return "versus" if len(text) < 12 and cue("versus").search(text) else None


class CaptionParser(ParagraphParser):
    def __init__(self, reading: Reading, authors: list[int]) -> None:
        super().__init__(reading)
        self._text, self._authors = reading.text, authors
        self._mark = cache(_mark)
        limit = _LONGEST_FRONT * len(reading.text)
        self._front = sum(paragraph.span[0] <= limit for paragraph in self._paragraphs)

    def front(self) -> Front:
        reported = self._after_report()
        marked, author = self._last_mark(reported or 0)
        after = self._first_words(marked)
        if author is None and 0 <= marked < after - 1:
            bare = next((at for at in range(marked + 1, after) if self._repeats_name(at)), None)
            author, after = bare, after if bare is None else self._first_words(bare)
        if not after:
            return Front(0, None, [])
        headnote = self._headnote(reported) if reported else range(0)
        passages = [Passage("headnote", self._span(headnote.start, headnote.stop))] if headnote else []
        for part in (range(headnote.start), range(headnote.stop, after)):
            if part:
                passages += [Passage("caption", self._span(part.start, part.stop)), *self._parties_and_counsel(part)]
        return Front(after, author, passages)

    def _after_report(self) -> int | None:
        """Where a report names the first author. The reporter's matter before that may be of any length."""
        texts = self._texts
        begun = next((at for at in self._authors if at + 1 < len(texts) and self._is_reasons(at + 1)), self._front)
        has_headnote = any(says("headnote", text) for text in texts[: min(begun, self._front)])
        for at in self._authors:
            if at >= self._front or (at > begun and not has_headnote):
                break
            if (has_headnote or says("delivery", texts[at])) and not cue("separately").search(texts[at]):
                above = texts[max(0, at - _NEAR) : at]
                formal = any(self._mark(text) in ("counsel", "caption") for text in above[-4:])
                past_headnote = not has_headnote or any(says("headnote", text) for text in texts[:at])
                if past_headnote and (formal or any(map(names_court, above))) and not says("tally", texts[at]):
                    return at
        return None

    def _is_reasons(self, index: int) -> bool:
        return is_sentence(self._texts[index]) and not self._mark(self._texts[index])

    def _last_mark(self, first: int) -> tuple[int, int | None]:
        """The last line that is surely the caption's, and the one that names the author."""
        marked, author, prose, on_bench = -1, None, 0, False
        for index in range(first, self._front):
            text = self._texts[index]
            mark = self._mark(text)
            if mark == "author" and (prose == 0 or marked >= 0):
                author = None if on_bench and not self._repeats_name(index) else index
            elif mark in ("bench", "counsel", "caption", "versus"):
                author, on_bench = None, mark == "bench"
            elif mark == "notice" and (prose == 0 or marked >= 0):
                on_bench = False
            else:
                if author is not None and is_sentence(text):
                    break
                if is_prose(text):
                    prose += len(text)
                    # However short, an opinion that has made an order is not a caption.
                    if prose > _LONGEST_ASIDE or (disposes(text) and not self._counsel_follow(index)):
                        break
                continue
            marked, prose = index, 0
        return marked, author

    def _counsel_follow(self, index: int) -> bool:
        return any(self._mark(text) == "counsel" for text in self._texts[index + 1 : index + 3])

    def _repeats_name(self, index: int) -> bool:
        """Whether a short line names one of the bench."""
        text = self._texts[index]
        judge = judge_in(text) if len(text) < 60 and (names_author(text) or says("name", text)) else None
        start = self._paragraphs[index].span[0]
        return judge is not None and surname(judge) in self._text[max(0, start - 2 * _LONGEST_ASIDE) : start].lower()

    def _first_words(self, marked: int) -> int:
        """The first sentence after a line of the caption, with the headings and the few words above it."""
        opens = is_sentence if marked >= 0 else is_prose
        first = next((at for at in range(marked + 1, len(self._texts)) if opens(self._texts[at])), None)
        if first is None:
            return marked + 1 if marked + 1 < len(self._texts) else 0
        if marked < 0 and not any(names_court(text) or says("role", text) for text in self._texts[:first]):
            return 0
        for _ in range(_HEADINGS):
            if first - 1 <= marked or not self._leads_in(first - 1):
                break
            first -= 1
        return first

    def _leads_in(self, index: int) -> bool:
        text = self._texts[index]
        if says("date", text) or says("role", text) or names_court(text) or self._repeats_name(index):
            return False
        if text.endswith(".") and is_prose(text, 2, 0.3) and not cue("role_last").search(text[-40:]):
            return True
        # A case number, or an entry in a table of contents.
        if text[-1].isdigit() or sum(map(str.isdigit, text)) > 2:
            return False
        return any(map(str.isalpha, text)) and looks_like_heading(text, self._paragraphs[index])

    def _headnote(self, author: int) -> range:
        """From the first prose to the last before the caption is taken up again."""
        texts = self._texts[:author]
        own = [at for at, text in enumerate(texts) if is_prose(text) and self._mark(text) is None]
        title = next((at for at, text in enumerate(texts) if says("headnote", text)), None)
        if title is None:
            # Without its title, a few lines of prose are only the history of the case.
            return range(own[0], own[-1] + 1) if sum(len(texts[at]) for at in own) > _LONGEST_ASIDE else range(0)
        if not own:
            return range(0)
        first = own[0] - (own[0] - 1 == title)
        after = own[-1] + 1
        while after < author and self._mark(texts[after]) in (None, "author") and not names_court(texts[after]):
            after += 1
        return range(first, after if after < author else own[-1] + 1)

    def _parties_and_counsel(self, part: range) -> Iterator[Passage]:
        for ends_list, group in groupby(part, key=self._ends_list):
            if ends_list:
                continue
            lines = list(group)
            counsel = [at for at in lines if self._mark(self._texts[at]) == "counsel"]
            labelled = bool(counsel) and says("counsel_label", self._texts[counsel[0]])
            label = self._mark(self._texts[lines[0] - 1]) if lines[0] > part.start else None
            parties = self._parties([at for at in lines if not counsel or at < counsel[0]], label)
            if parties:
                yield Passage("parties", self._span(parties.start, parties.stop))
            if counsel:
                # Without a label the names may come first, and whom they appear for after them.
                named_first = says("counsel", self._texts[counsel[0]]) and not labelled
                first = (parties.stop if parties else lines[0]) if named_first else counsel[0]
                yield Passage("counsel", self._span(first, (lines if labelled else counsel)[-1] + 1))

    def _ends_list(self, index: int) -> bool:
        text = self._texts[index]
        if self._mark(text) in ("counsel", "versus"):
            return False
        return bool(self._mark(text)) or names_court(text) or says("proceeding", text) or says("date", text)

    def _parties(self, lines: list[int], label: _Mark | None) -> range:
        opposed = [at for at in lines if cue("versus").search(self._texts[at][: 2 * LINE])]
        roles = [at for at in lines if cue("role_last").search(self._texts[at][-60:])]
        if not opposed and (not roles or label in ("caption", "bench")):
            return range(0)
        last = max(opposed + roles)
        # The name of the last party may follow "v." or "RESPONDENT:".
        last += last < lines[-1] and (last not in roles or self._texts[last].endswith(":"))
        first = next(at for at in lines if at == last or not says("case_number", self._texts[at]))
        return range(first, last + 1)
