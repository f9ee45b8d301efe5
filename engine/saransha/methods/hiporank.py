"""HipoRank with header removal and reweighting: Zhong and Litman, "Computing and Exploiting Document Structure to
Improve Unsupervised Extractive Summarization of Legal Case Decisions" (2022)."""

from saransha.encoders import Encoder
from saransha.methods.centrality import MU2, centrality, choose, sizes_between
from saransha.methods.model import Candidate, Ranking
from saransha.methods.passages import in_dissent, quotable
from saransha.methods.topics import topic_sizes
from saransha.options import Options
from saransha.structure.model import Document
from saransha.words import count_words

_WORDS = 220


def summarise(document: Document, options: Options, encoder: Encoder) -> Ranking:
    sentences = quotable(document, (0, len(document.text)) if options.keep_header else document.outline.body)
    if not sentences:
        return Ranking([])
    texts = [document.quote(sentence) for sentence in sentences]
    vectors = encoder.encode(texts, document.language)
    if options.view == "topics":
        sizes = topic_sizes(vectors)
    else:
        sizes = sizes_between([section.span[0] for section in document.outline.sections if section.heading], sentences)
    graph = centrality(vectors, sizes)
    scores = graph.total
    chosen, penalty = choose(
        scores, list(map(count_words, texts)), graph, options.words or _WORDS, penalty_weight=MU2 * options.reweight
    )
    candidates = [
        Candidate(
            [sentence],
            scores[at],
            int(graph.section_of[at]),
            {"within": graph.within[at], "across": graph.across[at], "penalty": penalty[at]},
            role="dissent" if in_dissent(document, sentence[0]) else None,
        )
        for at, sentence in enumerate(sentences)
    ]
    for at in chosen:
        candidates[at].selected = True
    return Ranking(candidates)
