"""The judges who sat, and those of them who dissented."""

import re
from collections.abc import Iterator

from saransha.brief.facts.caption import in_ordinary_case
from saransha.cues import cue
from saransha.structure.judgment.authors import judge_in, names_author, surname
from saransha.structure.model import Document
from saransha.words import ILLEGIBLE

_MOST_LINES = 18
_LONGEST_LINE = 400
_ASIDE = re.compile(r"\([^()]*\)?")
_SILK = re.compile(r"(?<=[a-zA-Z]{3})[,. ]+(?:P\.? ?C|[QK]\.?C)\b\.?")
_TITLE = re.compile(r"(?<=[^\W\d_]{2})([,. ]+)(?:(?:A?C\.? ?|L\.?)?JJ?(?:\.?A(?=\.?(?: |$)))?|P ?/ ?CA)\b\.?")
_BETWEEN = re.compile(r"[,;:&]|\b(?:and|AND)\b")
_NAME = re.compile(r"(?:(?:[^\W\d_a-z]|de |van |of |[\u0d80-\u0dff])[\w\u0d80-\u0dff\u200d’'-]*[. ]*+){1,9}")
_TALLY = re.compile(r"^[A-Z][A-Z ]{2,30}, (?:C\. )?J\., (?:delivered|announced) .*", re.MULTILINE)
_JUSTICE = re.compile(r"\b[A-Z][A-Z’]+(?: [A-Z]{2,})*\b")
_SIGNED = re.compile(r"J\.\s*[(\[] ?([^()\[\]]{3,50}?) ?[)\]]")


def judges_of(document: Document, caption: str) -> list[str]:
    """The whole bench or none of it, since a part would pass for the whole."""
    names: list[str] = []
    if label := cue("bench_label").search(caption):
        names = _listed(caption[label.end() :].split("\n", _MOST_LINES)[:_MOST_LINES])
    elif not any("unanimous" in filing for filing in _tally(document)):
        names = [name for filing in _tally(document) if "took no part" not in filing for name in _justices(filing)]
    names = names or _signed(document)
    return [] if any(ILLEGIBLE in name for name in names) else list(dict.fromkeys(map(in_ordinary_case, names)))


def dissenters_of(document: Document, judges: list[str]) -> list[str]:
    """As the bench names them, where that is certain."""
    names = [opinion.judge for opinion in document.outline.opinions if opinion.dissenting and opinion.judge]
    names += [name for filing in _tally(document) if "dissenting" in filing for name in _justices(filing)]
    dissenters = []
    for name in names:
        same = [judge for judge in judges if surname(judge) == surname(name)]
        dissenters.append(same[0] if len(same) == 1 else in_ordinary_case(name))
    return [name for name in dict.fromkeys(dissenters) if ILLEGIBLE not in name]


def _listed(lines: list[str]) -> list[str]:
    names: list[str] = []
    for line in lines:
        if not any(map(str.isalpha, line)) or line.strip().lower() == "and":
            continue
        own = cue("after_bench").split(line[:_LONGEST_LINE], maxsplit=1)[0]
        if cue("counsel").match(line) or cue("caption").match(line) or cue("appearance").search(own):
            break
        if names and not cue("on_the_bench").search(own):
            break
        found = list(_names_in(own))
        if any(surname(name) == surname(other) and name.lower() in other.lower() for name in found for other in names):
            break  # the author, named again
        names += found
        if own != line or not found or line.endswith("Judges."):
            break
    return names


def _names_in(line: str) -> Iterator[str]:
    line = _SILK.sub(",", _ASIDE.sub(" ", line))

    def title(found: re.Match[str]) -> str:
        """After a first name, and with no comma, a J may be an initial."""
        rest, first = line[found.end() :], _BETWEEN.split(line[: found.start()])[-1].split()
        goes_on = re.match(r" ?(?i:de )", rest) or (re.match(r" ?[A-Z]\w+, ?C?\.?J\b", rest) and len(first) == 1)
        if len(rest.split()) == 1 and rest.strip().istitle() and not cue("on_the_bench").search(rest):
            return f"; {found[0].lstrip(found[1])}"  # the initial of the last name in a list that has no titles
        return found[0] if "," not in found[1] and goes_on else ";"

    for piece in _BETWEEN.split(_TITLE.sub(title, line)):
        name = judge_in(piece)
        if not name or len(name) < 3 or cue("no_judges_name").search(name):
            continue
        if ILLEGIBLE in name or _NAME.fullmatch(name):
            yield re.sub(r"\.(?=[^\W\d_]{2})", ". ", name)


def _tally(document: Document) -> list[str]:
    """The sentences in which an American syllabus says who wrote and who joined each opinion."""
    found = _TALLY.search(document.text, 0, document.outline.body[0])
    return re.split(r"(?<=[a-z]\.) ", found[0]) if found else []


def _justices(text: str) -> list[str]:
    """Small capitals leave spaces within a surname."""
    return [name.replace(" ", "") for name in _JUSTICE.findall(text) if name != "JJ"]


def _signed(document: Document) -> list[str]:
    signatures = "\n".join(document.text[start:end] for start, end in document.outline.spans_of("signature"))
    if names := _SIGNED.findall(signatures):
        return names
    agreeing = [name for line in signatures.split("\n") if names_author(line) for name in _names_in(line)]
    authors = [opinion.judge for opinion in document.outline.opinions]
    agreed = sum(cue("concurrence").match(line) is not None for line in signatures.split("\n"))
    return [*filter(None, authors), *agreeing] if agreeing and all(authors) and agreed == len(agreeing) else []
