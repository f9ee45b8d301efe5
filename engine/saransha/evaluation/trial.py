"""One document, read once, summarised by every method and measured. It runs in a worker."""

from collections.abc import Sequence
from pathlib import Path
from time import process_time

from saransha.errors import DocumentError
from saransha.evaluation.data import Case
from saransha.evaluation.oracle import oracle
from saransha.evaluation.recall import RoleRecall
from saransha.evaluation.results import ORACLE, Measures, name_of
from saransha.evaluation.rouge import rouge, tokens_of
from saransha.options import Options
from saransha.pipeline import brief_of
from saransha.reading.formats import read_file
from saransha.reading.limits import CHARACTERS_A_PAGE
from saransha.reading.model import Progress, Reading
from saransha.reading.unpaged.plain import read_plain_text
from saransha.structure.analysis import analyse
from saransha.words import Span


def measure(case: Case, methods: Sequence[Options], words: int, *, progress: Progress) -> dict[str, Measures]:
    """By the name of each method, and of the oracle. The methods agree on the kind. Raises `DocumentError`."""
    reference = _reference(case)
    started, kind = process_time(), methods[0].kind
    reading = reading_of(case.document, progress)
    document = analyse(reading, None if kind == "auto" else kind)
    reading_took = process_time() - started
    recall = RoleRecall(case.sentences, document.text) if case.sentences else None

    def measured(texts: list[str], spans: list[Span], since: float) -> Measures:
        measures = {"seconds": reading_took + process_time() - since}
        if reference:
            measures |= rouge(tokens_of(" ".join(" ".join(texts).split()[:words])), reference)
        progress(0, len(document.text) // CHARACTERS_A_PAGE)
        return measures | (recall.of(spans) if recall else {})

    results = {}
    for options in methods:
        started = process_time()
        items = brief_of(document, options).items
        spans = [span for item in items for span in item.spans]
        results[name_of(options)] = measured([item.text for item in items], spans, started)
    if reference:
        started = process_time()
        spans = [
            document.sentences[at] for at in oracle(list(map(document.quote, document.sentences)), reference, words)
        ]
        results[ORACLE] = measured(list(map(document.quote, spans)), spans, started)
    return results


def reading_of(source: str | Path, progress: Progress | None = None) -> Reading:
    if isinstance(source, Path):
        return read_file(source, None, progress)
    if progress:
        progress(0, len(source) // CHARACTERS_A_PAGE)
    return read_plain_text(source)


def _reference(case: Case) -> list[str]:
    if case.reference is None:
        return []
    try:
        text = read_file(case.reference).text if isinstance(case.reference, Path) else case.reference
    except DocumentError as error:
        raise DocumentError(error.code, f"Its reference summary cannot be read. {error}") from None
    if not (tokens := tokens_of(text)):
        raise DocumentError("empty", "Its reference summary has no word in Latin, Sinhala or Tamil letters.")
    return tokens
