"""The default digest of an Act or Bill: SinBrief, with each candidate a path through one provision."""

from saransha.cues import cue
from saransha.encoders import Encoder, unit
from saransha.methods.common.model import Candidate, Ranking
from saransha.methods.common.passages import quotable
from saransha.methods.common.qualifications import Qualifications, qualifications_of
from saransha.methods.common.references import Address, address_of
from saransha.methods.common.scoring import DEFAULT_WORDS
from saransha.methods.digest.choice import Entry, choose
from saransha.methods.digest.paths import Shortener
from saransha.methods.digest.provisions import Provision, provisions_of
from saransha.methods.digest.subjects import Nature, nature_of
from saransha.methods.digest.weighing import parts_of
from saransha.methods.walks.clusters import clusters_of
from saransha.methods.walks.scorer import Scorer, scorer_for, tokens_of
from saransha.options import Options
from saransha.structure.model import Document, covers

_LEAST_ROOM, _MOST_ROOM = 40, 110  # words for a provision of a long Act
_ITEMS = 7  # that a digest of a long Act aims at, within those bounds
_OBJECTS_ROOM = 1.6  # times the room of other provisions
_TITLE_SHARE = 0.3
_SHORTLIST = 4  # times as many provisions as there is room for
_PER_CLUSTER = 4
_WEIGHED = 400  # characters of a provision that its vector is made from
_OPENING = 80  # characters in which a subsection shows that it leans on an earlier one


def summarise(document: Document, options: Options, encoder: Encoder) -> Ranking:
    limit, shortener = options.words or DEFAULT_WORDS, Shortener(document)
    provisions, qualifications = provisions_of(document), qualifications_of(document)
    lengths = [shortener.words([provision.span]) for provision in provisions]
    title = _long_title(document, shortener, max(int(_TITLE_SHARE * limit), 2 * (limit - sum(lengths))))
    if not provisions:
        return Ranking(title)
    natures = [nature_of(document, provision) for provision in provisions]
    texts = [" ".join([*each.headings, document.quote(each.sentences[0])[:_WEIGHED]]) for each in provisions]
    titles = " ".join(map(document.quote, filter(None, (document.outline.short_title, document.outline.long_title))))
    vectors = unit(encoder.encode([*texts, titles], document.language))
    weights = parts_of(provisions, natures, qualifications.references, texts, vectors, document.script)
    candidates = [
        Candidate(provision.sentences[:1], sum(parts.values()), 0, parts, role=nature.role)
        for provision, nature, parts in zip(provisions, natures, weights, strict=True)
    ]
    left = limit - sum(shortener.words(candidate.spans) for candidate in title)
    particular = [length for length, nature in zip(lengths, natures, strict=True) if not nature.is_routine]
    listed, room = _shortlist(candidates, limit), _room(particular, left, limit)
    entries = []
    for at, cluster in zip(listed, clusters_of(vectors[listed], len(listed) // _PER_CLUSTER), strict=True):
        candidate, provision, nature = candidates[at], provisions[at], natures[at]
        own_room = int(_OBJECTS_ROOM * room) if nature.role == "purpose" else room
        candidate.spans, candidate.group = shortener.path(provision, own_room), cluster + 1
        words = shortener.words(candidate.spans) + len(candidate.spans) - 1
        candidate.parts["form"] = _form(document, candidate.spans[-1][1], words - own_room)
        leans_on = _leans_on(document, provision, nature, qualifications)
        entries.append(Entry(candidate, words, nature, address_of(document, provision.span[0]), leans_on))
    scorer = scorer_for(options, encoder, document.language)
    _score(document, [entry.candidate for entry in entries], scorer)
    choose(entries, left, limit)
    _qualify(entries, qualifications)
    return Ranking([*title, *candidates], scorer.name)


def _long_title(document: Document, shortener: Shortener, room: int) -> list[Candidate]:
    span = document.outline.long_title
    if not span or not quotable(document, span):
        return []
    return [Candidate(shortener.long_title(span, room), 2, 0, {"subject": 2}, selected=True, role="purpose")]


def _shortlist(candidates: list[Candidate], limit: int) -> list[int]:
    """Only those that might be chosen are worth the time to shorten, cluster and score."""
    ranks = [(candidate.role != "commencement", -candidate.score) for candidate in candidates]
    ranked = sorted(range(len(ranks)), key=ranks.__getitem__)
    return sorted(ranked[: _SHORTLIST * (3 + limit // _LEAST_ROOM)])


def _room(lengths: list[int], left: int, limit: int) -> int:
    """The most that each provision can have if all are to be quoted, or else a fair size for those that are."""
    fair = min(max(limit // _ITEMS, _LEAST_ROOM), _MOST_ROOM)
    for shorter, length in enumerate(sorted(lengths)):
        if length > (share := left // (len(lengths) - shorter)):
            return max(fair, share)
        left -= length
    return limit


def _form(document: Document, end: int, excess: int) -> float:
    """A loss for length, and for ending before what it introduces."""
    quotations = document.outline.quotations
    unfinished = document.text[end - 1] in "-—–" or (covers(quotations, end + 1) and not covers(quotations, end - 1))
    return -0.004 * max(0, excess) - 0.6 * unfinished


def _leans_on(document: Document, provision: Provision, nature: Nature, known: Qualifications) -> list[Address]:
    """One of these must be quoted for it to make sense: the rule whose breach it punishes, or an earlier subsection."""
    if provision.amends or not provision.section or nature.effect == "commences":
        return []
    text, (start, end), here = document.text, provision.sentences[0], provision.section.label
    named = {target for reference in known.references_between(start, end) for target in reference.targets}
    needed = (
        [target for target in named if target[0] != here]
        if cue("breach", document.script).search(text, start, end)
        else []
    )
    if provision.opens_section:
        return needed
    needed += [target for target in named - {address_of(document, start)} if target[0] == here and target[1]]
    refers = cue("cross_reference", document.script).search(text, start, min(end, start + _OPENING))
    return needed or [(here, None)] * bool(refers)


def _score(document: Document, candidates: list[Candidate], scorer: Scorer) -> None:
    """SinBrief's scorer says how well each path still reads as a legal sentence."""
    texts = [tokens_of(" ".join(map(document.quote, candidate.spans))) for candidate in candidates]
    for candidate, soundness in zip(candidates, scorer.scores(texts), strict=True):
        candidate.parts["scorer"] = 0.1 * soundness
        candidate.score = sum(candidate.parts.values())


def _qualify(entries: list[Entry], qualifications: Qualifications) -> None:
    """A date of commencement is qualified too by the others that its section gives."""
    dates = [entry for entry in entries if entry.nature.effect == "commences"]
    for entry in entries:
        if (candidate := entry.candidate).selected:
            others = [other.candidate for other in dates if entry in dates and other.section == entry.section]
            unquoted = [other.spans[0][0] for other in others if not other.selected]
            candidate.qualifications = sorted([*qualifications.left_out_of(candidate.spans), *unquoted])
