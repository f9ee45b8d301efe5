"""The default method, whose every item is verbatim."""

from saransha.encoders import Encoder
from saransha.methods import case_brief, digest
from saransha.methods.model import Ranking
from saransha.options import Options
from saransha.structure.model import Document


def summarise(document: Document, options: Options, encoder: Encoder) -> Ranking:
    method = digest.summarise if document.is_legislation else case_brief.summarise
    return method(document, options, encoder)
