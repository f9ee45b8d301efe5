"""The statutes and cases that a judgment cites, most relied on first."""

from saransha.brief.authorities.cases import cases_in
from saransha.brief.authorities.mentions import Sources
from saransha.brief.authorities.statutes import statutes_in
from saransha.brief.model import Authority
from saransha.structure.model import Document


def authorities_of(document: Document) -> list[Authority]:
    sources = Sources(document)
    cited = [*statutes_in(sources), *cases_in(sources)]
    cited.sort(key=lambda each: (-len(each.mentions), min(mention.span for mention in each.mentions)))
    return [each.authority(sources) for each in cited]
