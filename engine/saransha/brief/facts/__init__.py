"""The facts that a document states about itself. One that is not found is None."""

from saransha.brief.facts.legislation import facts_of_legislation
from saransha.brief.model import Facts
from saransha.structure.model import Document


def facts_of(document: Document) -> Facts:
    if document.is_legislation:
        return facts_of_legislation(document)
    if document.kind != "judgment":
        return {"title": None}
    # Its patterns take time to compile, which an Act need not wait for.
    from saransha.brief.facts.judgment import facts_of_judgment

    return facts_of_judgment(document)
