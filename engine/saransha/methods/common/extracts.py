"""What HipoRank and the baselines share: they score whole sentences of every opinion, and quote the best."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from saransha.methods.common.model import Candidate, Ranking
from saransha.methods.common.passages import quotable
from saransha.methods.common.qualifications import qualifications_of
from saransha.methods.common.scoring import DEFAULT_WORDS
from saransha.methods.sections.centrality import Scores
from saransha.options import Options
from saransha.structure.model import Document, covers
from saransha.words import Span, count_words

Parts = Mapping[str, Scores]


def sentences_of(document: Document, options: Options) -> list[Span]:
    return quotable(document, (0, len(document.text)) if options.keep_header else document.outline.body)


def baseline(document: Document, options: Options, parts_of: Callable[[list[str]], Parts]) -> Ranking:
    """The sentences whose parts sum highest, until the length is reached. Of equals, the earlier is taken."""
    if not (sentences := sentences_of(document, options)):
        return Ranking([])
    texts = [document.quote(sentence) for sentence in sentences]
    parts = parts_of(texts)
    scores = np.sum(list(parts.values()), axis=0)
    order = np.argsort(-scores, kind="stable")
    words = np.array(list(map(count_words, texts)))[order]
    chosen = order[words.cumsum() - words < (options.words or DEFAULT_WORDS)]
    return ranking_of(document, sentences, scores, parts, [0] * len(sentences), chosen.tolist())


def ranking_of(
    document: Document, sentences: list[Span], scores: Scores, parts: Parts, groups: Sequence[int], chosen: list[int]
) -> Ranking:
    columns = {name: part.tolist() for name, part in parts.items()}
    dissents = [opinion.span for opinion in document.outline.opinions if opinion.dissenting]
    candidates = [
        Candidate(
            [sentence],
            score,
            groups[at],
            {name: column[at] for name, column in columns.items()},
            role="dissent" if covers(dissents, sentence[0]) else None,
        )
        for at, (sentence, score) in enumerate(zip(sentences, scores.tolist(), strict=True))
    ]
    qualifications = qualifications_of(document) if document.is_legislation else None
    for at in chosen:
        candidates[at].selected = True
        candidates[at].qualifications = qualifications.left_out_of([sentences[at]]) if qualifications else []
    return Ranking(candidates)
