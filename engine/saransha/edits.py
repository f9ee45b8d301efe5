"""What a user has changed in a brief. It is tied to spans of the text, so it outlives any one method or length."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from saransha.brief.model import Brief, Facts, Item, UserNote
from saransha.structure.model import Document
from saransha.words import Span, as_span
from saransha.words import overlaps as overlaps

VERSION = 1
# A paragraph's number is a sentence by itself.
_NUMBERING = re.compile(r"[“\"(\[]*(?:\d[\w.]{0,6}|[^\s)]{1,4}\))[.)\]]*")

Fact = str | int | list[str] | None


@dataclass(frozen=True)
class Edits:
    """Each method gives new edits, and leaves these as they are."""

    added: tuple[Span, ...] = ()
    dropped: tuple[Span, ...] = ()  # no quotation that touches one of these is shown
    dropped_composed: tuple[tuple[Span, ...], ...] = ()  # machine-composed items, by their sources
    roles: tuple[tuple[Span, str | None], ...] = ()
    facts: dict[str, Fact] = field(default_factory=dict)
    notes: tuple[UserNote, ...] = ()  # in reading order, after those on the whole document

    def add(self, document: Document, selection: Span) -> Self:
        passages = whole_sentences(document, selection)
        return replace(self, added=_merged([*self.added, *passages]), dropped=_apart_from(self.dropped, passages))

    def drop(self, item: Item) -> Self:
        if not item.verbatim:
            return replace(self, dropped_composed=(*self.dropped_composed, tuple(item.spans)))
        return replace(self, added=_apart_from(self.added, item.spans), dropped=_merged([*self.dropped, *item.spans]))

    def restore_dropped(self) -> Self:
        return replace(self, dropped=(), dropped_composed=())

    def change_role(self, item: Item, role: str | None) -> Self:
        others = [change for change in self.roles if not overlaps(item.spans, change[0])]
        return replace(self, roles=(*others, (extent(item.spans), role)))

    def correct(self, name: str, value: Fact) -> Self:
        """`value` has the form that the fact has in a brief. None says that the document does not state it."""
        return replace(self, facts=self.facts | {name: value})

    def write_note(self, text: str, span: Span | None = None) -> Self:
        notes = sorted((*self.notes, UserNote(text, span)), key=lambda note: note.span or (-1, -1))
        return replace(self, notes=tuple(notes))

    def rewrite_note(self, number: int, text: str) -> Self:
        """`number` counts from 0 in `Brief.notes`. A note without words is deleted."""
        kept = [replace(self.notes[number], text=text)] if text.strip() else []
        return replace(self, notes=(*self.notes[:number], *kept, *self.notes[number + 1 :]))

    def to_json(self) -> str:
        return json.dumps(
            {
                "version": VERSION,
                "added": self.added,
                "dropped": self.dropped,
                "dropped_composed": self.dropped_composed,
                "roles": [{"span": span, "role": role} for span, role in self.roles],
                "facts": self.facts,
                "notes": [{"span": note.span, "text": note.text} for note in self.notes],
            }
        )

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Raises `ValueError` for what a later release wrote, since saving it again would lose part of it."""
        stored = json.loads(text)
        if stored["version"] > VERSION:
            raise ValueError("These edits were made with a later release of Saransha. Upgrade to open them.")
        return cls(
            added=tuple(map(as_span, stored["added"])),
            dropped=tuple(map(as_span, stored["dropped"])),
            dropped_composed=tuple(tuple(map(as_span, spans)) for spans in stored["dropped_composed"]),
            roles=tuple((as_span(change["span"]), change["role"]) for change in stored["roles"]),
            facts=stored["facts"],
            notes=tuple(UserNote(note["text"], note["span"] and as_span(note["span"])) for note in stored["notes"]),
        )


class Quoter:
    """Makes an item of any passage. Keep one while a document is edited, since it searches an Act only once.

    Its imports wait until they are needed, because a stored brief opens without them.
    """

    def __init__(self, document: Document) -> None:
        self._document = document

    def item(self, passage: Span) -> Item:
        """With its pinpoint, what qualifies it, and its role if it is from a dissent."""
        from saransha.brief.assembly import item_of
        from saransha.methods.common.model import Candidate
        from saransha.methods.common.passages import in_dissent
        from saransha.methods.common.qualifications import qualifications_of

        role = "dissent" if in_dissent(self._document, passage[0]) else None
        left_out = qualifications_of(self._document).left_out_of([passage]) if self._document.is_legislation else []
        return item_of(self._document, Candidate([passage], 0, 0, role=role, qualifications=left_out))


def edited(document: Document, brief: Brief, edits: Edits, quoter: Quoter | None = None) -> Brief:
    """A method's brief as the user has changed it."""
    quoter = quoter or Quoter(document)
    items = [item for item in brief.items if not _is_dropped(item, edits)]
    for passage in edits.added:
        items = _with_passage(quoter, items, passage)
    return replace(
        brief,
        items=[_with_role(item, edits) for item in sorted(items, key=lambda item: item.spans[0])],
        facts=corrected_facts(brief.facts, edits),
        corrected=list(edits.facts),
        notes=[_placed(document, note) for note in edits.notes],
    )


def corrected_facts(facts: Facts, edits: Edits) -> Facts:
    dissent = {"has_dissent": bool(edits.facts["dissenting"])} if "dissenting" in edits.facts else {}
    return {**facts, **edits.facts, **dissent}


def whole_sentences(document: Document, selection: Span) -> list[Span]:
    """The sentences that a selection touches, as one passage for each paragraph of a judgment or section of an Act."""
    sentences = document.sentences
    first = bisect_right(sentences, selection[0], key=lambda sentence: sentence[1])
    after = bisect_left(sentences, selection[1], key=lambda sentence: sentence[0])
    passages: list[Span] = []
    for start, end in sentences[first:after]:
        if _NUMBERING.fullmatch(document.text, start, end):
            continue
        if passages and _runs_on(document, passages[-1], start):
            start = passages.pop()[0]
        passages.append((start, end))
    return passages


def whole_words(text: str, selection: Span) -> Span:
    """So that half of "cannot" or of "50,000" is never quoted."""
    start, end = selection
    while start > 0 and not text[start - 1].isspace():
        start -= 1
    while end < len(text) and not text[end].isspace():
        end += 1
    return start, end


def preload() -> None:
    """Import what `Quoter` needs, for a window that has a moment to spare."""
    import saransha.brief.assembly
    import saransha.methods.common.passages  # noqa: F401


def extent(spans: list[Span]) -> Span:
    return min(start for start, _ in spans), max(end for _, end in spans)


def _runs_on(document: Document, passage: Span, start: int) -> bool:
    ends = [part.span[1] for part in document.sections_at(passage[0]) if part.level == 1]
    if ends and start >= ends[0]:
        return False
    return (document.is_legislation and bool(ends)) or "\n" not in document.text[passage[1] : start]


def _is_dropped(item: Item, edits: Edits) -> bool:
    if item.verbatim:
        return any(overlaps(item.spans, span) for span in edits.dropped)
    # Another length may cut the same item shorter.
    return any(list(spans[: len(item.spans)]) == item.spans[: len(spans)] for spans in edits.dropped_composed)


def _with_passage(quoter: Quoter, items: list[Item], passage: Span) -> list[Item]:
    """Nothing is quoted twice: a passage takes in the quotations that it overlaps."""
    touched = [item for item in items if item.verbatim and overlaps([extent(item.spans)], passage)]
    if any(start <= passage[0] and passage[1] <= end for item in touched for start, end in item.spans):
        return items
    new = quoter.item(extent([passage, *(span for item in touched for span in item.spans)]))
    roles = {item.role for item in touched}
    role = new.role or (roles.pop() if len(roles) == 1 else None)
    return [*(item for item in items if item not in touched), replace(new, role=role, added=True)]


def _with_role(item: Item, edits: Edits) -> Item:
    roles = [role for span, role in edits.roles if item.verbatim and overlaps(item.spans, span)]
    return replace(item, role=roles[-1], role_changed=True) if roles and roles[-1] != item.role else item


def _placed(document: Document, note: UserNote) -> UserNote:
    from saransha.brief.pinpoints import pinpoint

    return replace(note, pinpoint=pinpoint(document, note.span)) if note.span else note


def _apart_from(spans: Iterable[Span], others: list[Span]) -> tuple[Span, ...]:
    return tuple(span for span in spans if not overlaps(others, span))


def _merged(spans: list[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for span in sorted(spans):
        merged.append(extent([merged.pop(), span]) if merged and span[0] < merged[-1][1] else span)
    return tuple(merged)
