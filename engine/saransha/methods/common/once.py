"""What both a method and the facts ask of a document is worked out once."""

from collections.abc import Callable
from typing import TypeVar
from weakref import finalize, proxy

from saransha.structure.model import Document

T = TypeVar("T")


def once_for_each_document(work: Callable[[Document], T]) -> Callable[[Document], T]:
    """The result is kept for as long as the document is, and does not keep that alive."""
    known: dict[int, T] = {}

    def remembered(document: Document) -> T:
        if id(document) not in known:
            known[id(document)] = work(proxy(document))
            finalize(document, known.pop, id(document))
        return known[id(document)]

    return remembered
