"""The default digest of an Act or Bill: its purpose, its commencement and its weightiest provisions, verbatim."""

import numpy as np

from saransha.cues import cue
from saransha.encoders import Encoder
from saransha.methods import case_brief
from saransha.methods.centrality import centrality, choose, sizes_between
from saransha.methods.model import Candidate, Ranking
from saransha.methods.passages import legal_keywords, quotable
from saransha.methods.provisions import Provision, provisions_of
from saransha.methods.scoring import DEFAULT_WORDS, OVERRUN, PENALTY_WEIGHT, typicality
from saransha.options import Options
from saransha.structure.model import Document
from saransha.words import JOINER, count_words

# The cue, the role that it shows and what it adds to the score. The first that fits decides.
_KINDS = (
    ("amendment", "amendment", 0.4),
    ("repeal", "repeal", 0.3),
    ("definition", "provision", -0.6),
    ("offence", "offence", 0.4),
    ("objects", "purpose", 0.9),
    ("establishment", "provision", 0.6),
    ("duty", "provision", 0.1),
)
_LONG = 70
_EARLY = ("2", "3", "4")


def summarise(document: Document, options: Options, encoder: Encoder) -> Ranking:
    limit = options.words or DEFAULT_WORDS
    candidates = [c for provision in provisions_of(document, limit) if (c := _candidate(document, provision))]
    long_title = document.outline.long_title
    if long_title and quotable(document, long_title):
        candidates.insert(0, Candidate([long_title], 0, 0, {"role": 1}, role="purpose"))
    if not any(section.level == 1 for section in document.outline.sections) or not candidates:
        return case_brief.summarise(document, options, encoder)
    texts = [" ".join(map(document.quote, candidate.spans)) for candidate in candidates]
    lengths = list(map(count_words, texts))
    vectors = encoder.encode(texts, document.language)
    starts = [section.span[0] for section in document.outline.sections if section.level == 1]
    graph = centrality(vectors, sizes_between(starts, [candidate.spans[0] for candidate in candidates]))
    for at, (candidate, typical) in enumerate(zip(candidates, typicality(vectors).tolist(), strict=True)):
        keywords = len(legal_keywords().findall(texts[at].lower().replace(JOINER, "")))
        candidate.parts |= {
            "centrality": 0.3 * graph.across[at],
            "typicality": 0.4 * typical,
            "keywords": min(0.2, 2 * keywords / lengths[at]),
            "form": -0.004 * max(0, lengths[at] - _LONG) - 0.3 * texts[at].endswith((":", "-", "—", "–")),
        }
        candidate.score, candidate.group = sum(candidate.parts.values()), int(graph.section_of[at])
    first = [0] if candidates[0].spans == [long_title] else []
    commencements = [at for at, candidate in enumerate(candidates) if candidate.role == "commencement"]
    first += [at for at in commencements[:3] if sum(lengths[i] for i in (*first, *commencements) if i <= at) <= limit]
    scores = np.array([candidate.score for candidate in candidates])
    chosen, penalty = choose(scores, lengths, graph, limit, first=first, penalty_weight=PENALTY_WEIGHT, overrun=OVERRUN)
    for at, candidate in enumerate(candidates):
        candidate.parts["penalty"], candidate.selected = penalty[at], at in chosen
    return Ranking(candidates, "builtin")


def _candidate(document: Document, provision: Provision) -> Candidate | None:
    """None for a formula that every Act has."""
    text, spans = document.text, provision.spans
    start, end = spans[0]
    commences = provision.section.label == "1" and cue("commencement").search(text, start, end)
    if commences and (title := cue("before_commencement").search(text, start, commences.end())):
        spans = [(start := title.end(), end), *spans[1:]]
    whole = " ".join(map(document.quote, spans))
    if cue("formula").search(whole):
        return None
    kinds = (kind for kind in _KINDS if cue(kind[0]).search(whole))
    _, role, worth = ("", "commencement", 0.5) if commences else next(kinds, ("", "provision", 0))
    # A later subsection seldom makes sense without the first, and least of all when it refers to it.
    place = 0.2 if provision.opens_section else -0.3 * bool(cue("cross_reference").search(whole))
    # An Act states its main rule or right early, and its machinery late.
    if provision.opens_section and role != "amendment" and provision.section.label in _EARLY:
        place += 0.4
    return Candidate(spans, 0, 0, {"role": worth, "place": place}, role=role, provisos=provision.provisos)
