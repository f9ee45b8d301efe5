"""What a sentence of a judgment does, where its own words and its place say so. Otherwise it has no role."""

from saransha.cues import cue
from saransha.structure.model import Document, covers
from saransha.words import Span

_CLOSING = 12  # sentences among which the order stands
_QUESTIONS_REACH = 2500  # characters from "questions of law" to the last of them


def roles_of(document: Document, sentences: list[Span], texts: list[str]) -> list[str | None]:
    if document.kind != "judgment":
        return [None] * len(sentences)
    closing = len(sentences) - min(_CLOSING, max(3, len(sentences) // 4))
    roles = [_role(text, at >= closing) for at, text in enumerate(texts)]
    for at, (start, end) in enumerate(sentences):
        if roles[at] is None and texts[at].rstrip('”"’').endswith("?"):
            framed = cue("questions").search(document.text, max(0, start - _QUESTIONS_REACH), end)
            roles[at] = "issue" if framed else None
        elif covers(document.outline.quotations, start):
            roles[at] = None
    return roles


def _role(text: str, closing: bool) -> str | None:
    # The court's own voice is trusted only where nobody else's is reported before it.
    argument, history = cue("argument").search(text), cue("history").search(text)
    reported = min((found.end() for found in (argument, history) if found), default=len(text))
    quoted = text.find("“")
    own = text[: min(reported, quoted)] if quoted >= 0 else text[:reported]
    if closing and cue("order").search(own):
        return "order"
    for role in ("issue", "holding", "reasoning"):
        if cue(role).search(own):
            return role
    if argument:
        return "argument"
    return "history" if history else None
