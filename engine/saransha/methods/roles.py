"""What a sentence of a judgment does, where its own words and its place say so. Otherwise it has no role."""

import re

from saransha.cues import cue
from saransha.methods.ngrams import Ngrams
from saransha.methods.role_model import LEARNED_ROLES as LEARNED_ROLES
from saransha.methods.role_model import Matrix, builtin_role_model
from saransha.structure.model import Document, covers
from saransha.words import Span

_QUOTATION = re.compile('“[^”]*”?|"[^"]*"?')
_FIRST_PERSON = re.compile(r"(?<=, )(I|we)\b")
_CLOSING = 12  # sentences among which the order stands
_QUESTIONS_REACH = 2500  # characters from "questions of law" to the last of them


def role_probabilities(ngrams: Ngrams) -> Matrix:
    return builtin_role_model().probabilities(ngrams)


def roles_of(document: Document, sentences: list[Span], texts: list[str]) -> list[str | None]:
    if document.kind != "judgment":
        return [None] * len(sentences)
    closing = len(sentences) - min(_CLOSING, max(3, len(sentences) // 4))
    roles = [_role(text, at >= closing) for at, text in enumerate(texts)]
    # Where leave was granted, other lists of questions are those of the courts below.
    has_leave = any("?" in text for text in texts) and cue("leave").search(document.text)
    for at, (start, end) in enumerate(sentences):
        question, mark, answer = texts[at].rpartition("?")
        if question and cue("answer").match(answer.strip('”"’ ')):
            roles[at] = "holding" if at >= len(sentences) / 2 else None
        elif mark and not answer.strip('”"’') and roles[at] in (None, "history"):
            framing = cue("leave" if has_leave else "questions")
            roles[at] = "issue" if framing.search(document.text, max(0, start - _QUESTIONS_REACH), end) else None
        elif covers(document.outline.quotations, start):
            roles[at] = None
    return roles


def _role(text: str, closing: bool) -> str | None:
    argument, history = cue("argument").search(text), cue("history").search(text)
    # What follows "submitted" or "held" is somebody else's, until the judge says "I" again outside quotation marks.
    unquoted = _QUOTATION.sub(lambda quotation: " " * len(quotation[0]), text)
    reported = min((found.end() for found in (argument, history) if found), default=len(text))
    resumed = _FIRST_PERSON.search(unquoted, reported)
    own = f"{unquoted[:reported]}. {unquoted[resumed.start() :] if resumed else ''}"
    if closing and cue("order").search(own):
        return "order"
    for role in ("issue", "holding"):
        if cue(role).search(own):
            return role
    if argument:
        return "argument"
    if history:
        return "history"
    return "reasoning" if cue("reasoning").search(own) else None
