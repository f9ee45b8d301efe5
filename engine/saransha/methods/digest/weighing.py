"""How much each provision matters, before any is shortened."""

from collections import Counter
from math import log1p

import numpy as np

from saransha.cues import Script, script_of
from saransha.encoders import Vectors
from saransha.methods.common.passages import legal_keywords
from saransha.methods.common.references import Reference
from saransha.methods.common.scoring import scaled, typicality
from saransha.methods.digest.provisions import Provision
from saransha.methods.digest.subjects import Nature
from saransha.words import JOINER

_LARGEST_CHANGE = 4000  # characters, past which an amendment gains no more


def parts_of(
    provisions: list[Provision],
    natures: list[Nature],
    references: list[Reference],
    texts: list[str],
    vectors: Vectors,
    script: Script,
) -> list[dict[str, float]]:
    """The last of the vectors is that of the Act's titles."""
    titles, vectors = vectors[-1], vectors[:-1]
    columns = {
        "subject": [nature.worth for nature in natures],
        "place": _places(provisions, natures),
        "references": _cited(provisions, references),
        "title": (0.4 * scaled((vectors @ titles).astype(np.float64))).tolist(),
        "centrality": (0.15 * typicality(vectors)).tolist(),
        "keywords": [_keywords(text, script) for text in texts],
    }
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _places(provisions: list[Provision], natures: list[Nature]) -> list[float]:
    """An Act states its main rule early, and a section in its first subsection. Amendments go by their size."""
    places, sections = [], 0
    for provision, nature in zip(provisions, natures, strict=True):
        sections += provision.opens_section and nature.effect != "commences" and not nature.is_routine
        early = max(1, sections) ** -0.7
        start, end = provision.span
        size = log1p(min(end - start, _LARGEST_CHANGE) / 300)
        places.append(0.3 * provision.opens_section + (0.1 * early + 0.25 * size if provision.amends else 0.5 * early))
    return places


def _cited(provisions: list[Provision], references: list[Reference]) -> list[float]:
    """By how many other sections refer to each one's."""
    pairs = {(reference.source, section) for reference in references for section, _ in reference.targets}
    counts = Counter(section for source, section in pairs if source != section)
    return [0.12 * log1p(counts[p.section.label]) if p.section and p.opens_section else 0 for p in provisions]


def _keywords(text: str, script: Script) -> float:
    plain = (text if script == "sinhala" else text.lower()).replace(JOINER, "")
    return min(0.1, 5 * len(legal_keywords(script or script_of(text)).findall(plain)) / len(text))
