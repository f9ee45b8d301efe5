"""The statutes that a judgment cites, and the sections of each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from saransha.brief.authorities.mentions import Cited, Mention, Sources, key_of, name_before
from saransha.structure.model import covers
from saransha.words import ILLEGIBLE

_KIND = re.compile(r"(?:Act|Ordinance|Code|Constitution|Law(?=,? No\.? ?\d+ of \d{4}))\b")
_OF = re.compile(r" of (?:Criminal|Civil|Intellectual) [A-Z][a-z]+(?: Act\b)?| of (?:India|the United States)\b")
_NUMBER = re.compile(
    rf",? \(?No\b[.,:]? ?(?P<number>\d{{1,3}}) of (?P<of>\d{{4}})(?![\d{ILLEGIBLE}])"
    rf"|,? (?:of )?(?P<year>(?:1[6-9]|20)\d\d)(?![\d{ILLEGIBLE}]|[./]\d)"
)
_ALIAS = re.compile(
    r"[, ]{0,2}(?:\(?as amended\)?,? ?)?(?:[(\[]|(?=here))"
    r"(?:(?:here|some)[a-z ,]{5,60} (?:as|called),? )?(?:the )?[“‘\"']?(?:the )?"
    r"((?:[A-Z\d][\w’]* ){0,4}(?:Act|Ordinance|Code)|[A-Z]{2,7}(?: \d{4})?)(?:[”’\"']|(?=[)\]]))[)\]]?"
)
_PLACE = rf"[\d{ILLEGIBLE}]{{1,4}}(?: ?[A-Z]{{1,2}}\b)?(?: ?\([\w{ILLEGIBLE}]{{1,4}}\)){{0,4}}"
_UNIT = r"(?<![\w.’'-])(?P<unit>[Ss]ections?|[Ss]ec\.?|[Ss]s?\.|[Aa]rticles?|Arts?\.) ?"
_PLACES = rf"(?P<places>{_PLACE}(?:(?:,|,? and|,? or| &|,? read with) (?:[Ss]ection |Article )?{_PLACE}){{0,6}})"
_SECTIONS_BEFORE = re.compile(rf"{_UNIT}{_PLACES},? (?:of )?(?:the |our )?(?:said )?[“‘]?$")
_SECTIONS_AFTER = re.compile(rf", {_UNIT}{_PLACES}(?! of|\w)")
_US_CODE = re.compile(r"U\. ?S\. ?C\. ?§§? ?(\d+[a-z]{0,2}(?:\(\w{1,4}\))*+)(?!\ufffd)")
_JOINING = frozenset(["of", "and", "&", "for", "on", "to", "in", "against", "from", "by"])
_OPENING = frozenset(
    "the this that said an a under see vide per since although as whether if both section sections article "  # noqa: SIM905
    "schedule part chapter preamble however thus further therefore accordingly such any every no our when".split()
)
_PROVINCES = re.compile(r"(?:High Court|Courts?|Rights|Protection|Prevention|Representation) of the $")
_NO_NAME = re.compile(
    r"(?:(?:Amend\w+|Principal|Parliament\w*|Central|State|Original|New|Old|Said|Present|\(\w+\)) )*\w+"
)


class _Reference(NamedTuple):
    name: str
    citation: str | None
    mention: Mention
    alias: str | None


def statutes_in(sources: Sources) -> list[Cited]:
    text = sources.text
    references = list(_references(text))
    statutes: dict[tuple[str, str | None], Cited] = {}
    names: dict[str, set[Cited]] = {}  # all that a name, or a name that the judgment defines, may mean
    defined: dict[str, set[Cited]] = {}
    pending: list[tuple[str, str | None, Mention]] = []
    # Those in full first, so that the others may join them.
    for name, citation, mention, alias in sorted(references, key=lambda each: (_is_bare(each.name), not each.citation)):
        key = _key(name)
        meant = (set() if citation and not citation.isdigit() else defined.get(key)) or names.get(key, set())
        if citation and not citation.isdigit():
            # A Sri Lankan Act is known by its number, whatever it is called.
            statute = statutes.get(("", citation))
        elif citation:
            statute = next((each for each in meant if (each.citation or "").endswith(citation)), None)
        else:
            statute = next(iter(meant)) if len(meant) == 1 else statutes.get((key, None))
        if statute is None and _is_bare(name):
            pending.append((name, citation, mention))
            continue
        if statute is None:
            statute = Cited("statute", name, citation)
            statutes["" if citation and not citation.isdigit() else key, citation] = statute
        statute.mentions.append(mention)
        if not _is_bare(name) and (citation or not meant):
            names.setdefault(key, set()).add(statute)
            if len(initials := "".join(re.findall(r"\b[A-Z]", re.sub(r"\(.*\)", "", name)))) > 2:
                names.setdefault(_key(f"{initials[:-1]} {name.rpartition(' ')[2]}"), set()).add(statute)
        if alias:
            defined.setdefault(alias if alias.isupper() else _key(alias), set()).add(statute)
    found = list(statutes.values())
    kinds: dict[str, list[Cited]] = {}
    for statute in found:
        kinds.setdefault(statute.name.rpartition(" ")[2], []).append(statute)
    for name, citation, mention in pending:
        # In a passage from another case, "the Act" is another Act.
        if not citation and len(kinds.get(name, [])) == 1 and not covers(sources.quotations, mention.span[0]):
            kinds[name][0].mentions.append(mention)
    _add_initials(text, defined)
    for statute in found:
        if statute.citation and statute.citation.isdigit():
            statute.name, statute.citation = f"{statute.name} {statute.citation}", None
    return [*found, *_us_code(text)]


def _key(name: str) -> str:
    return key_of(re.sub(r"s\b", "", name))


def _is_bare(name: str) -> bool:
    return name != "Constitution" and _NO_NAME.fullmatch(name) is not None


def _references(text: str) -> Iterator[_Reference]:
    done = 0
    for kind in _KIND.finditer(text):
        at, end = kind.span()
        if at < done or text[at - 1 : at].isalnum() or text.startswith((" Act", " (Amendment) Act"), end):
            continue
        start = at if kind[0] == "Constitution" or text[at - 1 : at] != " " else _start(text, at)
        if start < done:
            start = text.find(" and ", done - 1, at) + 5 if " and " in text[done - 1 : at] else at
        if kind[0] in ("Code", "Constitution") and (longer := _OF.match(text, end)):
            start, end = at, longer.end()
        name = text[start:end].removesuffix(" of India").removesuffix(" of the United States")
        year = text[max(0, at - 5) : at - 1]
        if start == at and year.isdigit():
            start, name = at - 5, f"{year}{name}"  # as one word, since "the 1996 Act" is no title
        number = _NUMBER.match(text, end) if kind[0] != "Constitution" else None
        citation = (number["year"] or f"No. {int(number['number'])} of {number['of']}") if number else None
        done = end = number.end() if number else end
        alias = _ALIAS.match(text, end)
        done = alias.end() if alias else done
        if ILLEGIBLE not in name:
            yield _Reference(name, citation, _mention(text, start, end), alias[1] if alias else None)


def _start(text: str, at: int) -> int:
    start = name_before(text, at - 1, _JOINING, _OPENING)
    if start == at - 1:
        return at
    if longer := _PROVINCES.search(text[max(0, start - 25) : start]):
        return start - len(longer[0])
    opener = re.match(r"(?:In|On|To|From|For|And|Of|By) (?:[a-z]+ )*|[IVXL]+ (?:[a-z]+ )+", text[start:at])
    return start + opener.end() if opener else start


def _mention(text: str, start: int, end: int) -> Mention:
    found = _SECTIONS_BEFORE.search(text, max(0, start - 90), start) if _near_figure(text, start) else None
    found = found or _SECTIONS_AFTER.match(text, end)
    if not found:
        return Mention((start, end), [])
    unit = "art." if found["unit"][0] in "Aa" else "s."
    pinpoints = [f"{unit} {place.replace(' ', '').lstrip('0')}" for place in re.findall(_PLACE, found["places"])]
    return Mention((min(start, found.start()), max(end, found.end())), pinpoints)


def _near_figure(text: str, start: int) -> bool:
    return re.search(r"[\d)A-Z],? (?:of )?(?:the |our )?(?:said )?[“‘]?$", text[max(0, start - 17) : start]) is not None


def _add_initials(text: str, defined: dict[str, set[Cited]]) -> None:
    """Such as "LDO", once the judgment has said what they stand for."""
    initials = {alias: next(iter(meant)) for alias, meant in defined.items() if alias.isupper() and len(meant) == 1}
    seen = set()
    for found in re.finditer(rf"(?:{'|'.join(initials)})\b(?! Act)", text) if initials else ():
        if text[found.start() - 1].isalnum():
            continue
        if found[0] in seen:
            initials[found[0]].mentions.append(_mention(text, *found.span()))
        seen.add(found[0])  # the first is the definition


def _us_code(text: str) -> list[Cited]:
    titles: dict[str, Cited] = {}
    for found in _US_CODE.finditer(text):
        if title := re.search(rf"(?<![\d{ILLEGIBLE}])(\d\d?) $", text[max(0, found.start() - 4) : found.start()]):
            cited = titles.setdefault(title[1], Cited("statute", f"{title[1]} U.S.C.", None))
            cited.mentions.append(Mention((found.start() - len(title[0]), found.end()), [f"§ {found[1]}"]))
    return list(titles.values())
