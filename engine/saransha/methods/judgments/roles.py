"""What each sentence of a judgment does. The model proposes, but only the wording makes an issue or a holding."""

from bisect import bisect_right

import numpy as np

from saransha.cues import cue
from saransha.methods.judgments.issues import asks, framed_questions, is_answered, repeats
from saransha.methods.judgments.ngrams import Ngrams
from saransha.methods.judgments.role_cues import Cues
from saransha.methods.judgments.role_model import LEARNED_ROLES, Matrix, builtin_role_model
from saransha.methods.judgments.speakers import Speaker, speakers_of
from saransha.structure.model import Document, covers
from saransha.words import Span

__all__ = ["LEARNED_ROLES", "concludes", "role_probabilities", "roles_of"]

_OF_OTHERS = {"party": "argument", "below": "history", "precedent": "reasoning", "other": None}
_PROPOSED = ("facts", "history", "argument", "reasoning")
# The model lets an argument spill over into the court's answer to it.
_TRUST = np.array([1, 0.5, 0.3, 1], np.float32)
_HEADING_ODDS = 5
_NEGATION_REACH = 20  # characters


def role_probabilities(ngrams: Ngrams) -> Matrix:
    """A row for each sentence of an English judgment, and a column for each of LEARNED_ROLES."""
    return builtin_role_model().probabilities(ngrams)


def roles_of(
    document: Document,
    sentences: list[Span],
    texts: list[str],
    cues: Cues,
    probabilities: Matrix,
    order: list[Span],
) -> list[str | None]:
    """None for what is quoted from an authority, and for words that may be either this court's or another's."""
    if document.kind != "judgment":
        return [None] * len(sentences)
    dissents = [opinion.span for opinion in document.outline.opinions if opinion.dissenting]
    dissenting = [covers(dissents, start) for start, _ in sentences]
    if document.language != "en":
        return ["dissent" if dissent else None for dissent in dissenting]
    speakers = speakers_of(document, sentences, cues)
    proposed = _proposed(document, sentences, probabilities)
    roles = ["dissent" if dissenting[at] else _role(cues, at, speakers[at], proposed[at]) for at in range(len(texts))]
    majority = [at for at, dissent in enumerate(dissenting) if not dissent]
    for at in majority:
        roles[at] = "order" if sentences[at] in order else roles[at]
    questions = [at for at in majority if asks(texts[at])]
    asked: list[str] = []
    for at, framing in zip(questions, framed_questions(document, [sentences[at] for at in questions]), strict=True):
        if framing is not None:
            # A question that appears only with its answer is still the question.
            roles[at] = "holding" if is_answered(texts[at]) and repeats(texts[at], asked) else "issue"
            asked.append(texts[at])
        elif roles[at] in ("holding", "order"):
            roles[at] = None
    return roles


def _role(cues: Cues, at: int, speaker: Speaker | None, proposed: str) -> str | None:
    if speaker in _OF_OTHERS:
        return _OF_OTHERS[speaker]
    if speaker == "unsure":
        return None if proposed == "reasoning" else proposed
    if speaker == "court" and cues.find("holding", at):
        return "holding"
    if (found := cues.find("issue", at)) and not cue("not_an_issue").search(
        found.string, max(0, found.start() - _NEGATION_REACH), found.end()
    ):
        return "issue"
    if proposed == "reasoning" and cues.find("impersonal_holding", at):
        return "holding"
    if proposed != "argument" and _decides(cues.texts[at]):
        return "holding"
    if speaker == "court" and (proposed != "facts" or cues.find("court_opines", at)):
        return "reasoning"
    if proposed == "argument":
        a_partys = cue("of_a_party").search(cues.texts[at]) and not cue("court_resumes").match(cues.texts[at])
        return proposed if a_partys else None
    return "history" if proposed == "facts" and cues.find("proceedings", at) else proposed


def _decides(text: str) -> bool:
    """As "Hence the objection is without merit" does."""
    return concludes(text) and cue("verdict").search(text) is not None


def concludes(text: str) -> bool:
    """Whether it draws a conclusion about this case, as against stating the law at large."""
    return bool(
        cue("inference").match(text) and cue("of_this_case").search(text) and not cue("hypothesis").search(text)
    )


def _proposed(document: Document, sentences: list[Span], probabilities: Matrix) -> list[str]:
    """The likeliest of the roles that need no cue, given the heading above."""
    odds = probabilities[:, [LEARNED_ROLES.index(role) for role in _PROPOSED]] * _TRUST
    odds[:, -1] += probabilities[:, [LEARNED_ROLES.index(role) for role in ("authority", "order")]].sum(axis=1)
    headings = document.outline.headings
    bounds = [bisect_right(sentences, heading) for heading in headings] + [len(sentences)]
    for heading, first, last in zip(headings, bounds, bounds[1:], strict=False):
        text = document.quote(heading)
        named = [at for at, role in enumerate(_PROPOSED) if first < last and cue(f"{role}_heading").search(text)]
        odds[first:last, named[-1:]] *= _HEADING_ODDS
    return [_PROPOSED[at] for at in odds.argmax(axis=1)]
