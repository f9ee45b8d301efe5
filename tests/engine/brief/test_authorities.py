from dataclasses import replace

import pytest

from judgments import decided
from saransha.brief.authorities import authorities_of
from saransha.reading.model import Note


def cited(*paragraphs, notes=()):
    document = decided(*paragraphs)
    notes = [Note("footnote", note, 1, document.outline.body[1]) for note in notes]
    found = authorities_of(replace(document, reading=replace(document.reading, notes=notes)))
    return [(each["name"], each["citation"], each["pinpoints"], each["mentions"]) for each in found]


@pytest.mark.parametrize(
    ("words", "citation", "pinpoints"),
    [
        ("(1975) 77 NLR 481 at 498", "(1975) 77 NLR 481", ["p. 498"]),
        ("[(2003) 3 Sri L.R. 146 at page 149]", "(2003) 3 Sri L.R. 146", ["p. 149"]),
        ("74 N.L.R. 255", "74 N.L.R. 255", []),
        ("[2019] UKSC 4 at [17]", "[2019] UKSC 4", ["para 17"]),
        ("[2014] 1 Lloyd’s Rep 615, 620,", "[2014] 1 Lloyd’s Rep 615", ["p. 620"]),
        ("AIR 1995 SC 1368", "AIR 1995 SC 1368", []),
        ("(1999) 3 SCC 737", "(1999) 3 SCC 737", []),
        ("317 F.3d 351, 354 (2d Cir. 2003)", "317 F.3d 351", ["p. 354"]),
        ("2016 FCA 215 at para. 72", "2016 FCA 215", ["para 72"]),
        ("(SC Appeal 26/2008)", "SC Appeal 26/2008", []),
        ("77 NLR 4\ufffd1", None, []),
        ("on 12 March 2001", None, []),
    ],
)
def test_a_case_with_its_citation(words, citation, pinpoints):
    found = cited(f"In Example v Specimen Docks Ltd {words} the point was left open by the court.")
    assert found == [("Example v. Specimen Docks Ltd", citation, pinpoints, 1)]


def test_a_short_reference_counts_only_where_it_is_certain():
    full = "We were shown Sample v. Example 70 NLR 1 and Specimen v. Example 71 NLR 2 by counsel on each side."
    short = "The rule in Specimen (supra) at page 5 is older than Specimen’s case, and Example (supra) agrees."
    assert cited(full, short) == [
        ("Specimen v. Example", "71 NLR 2", ["p. 5"], 3),
        ("Sample v. Example", "70 NLR 1", [], 1),
    ]


def test_a_statute_gathers_its_sections_under_all_its_names():
    full = "It rests on section 5(1) of the Harbour Dues Act, No. 9 of 1999 (hereinafter referred to as the “HDA”)."
    short = "We have read sections 7 and 8A of the Act, section 9 of the HDA and Article 12(1) of the Constitution."
    assert cited(full, short) == [
        ("Harbour Dues Act", "No. 9 of 1999", ["s. 5(1)", "s. 7", "s. 8A", "s. 9"], 3),
        ("Constitution", None, ["art. 12(1)"], 1),
    ]


def test_the_act_is_neither_of_two():
    found = cited("The Harbour Dues Act 1999 and the Carriage of Sand by Sea Act apply, as does section 4 of the Act.")
    assert found == [("Harbour Dues Act 1999", None, [], 1), ("Carriage of Sand by Sea Act", None, [], 1)]


def test_footnotes_count_and_give_citations_only_where_they_pair_off():
    text = "The point was taken in Example v. Sample and it failed there for want of notice."
    notes = ["¹ 70 NLR 1 at 4.", "² See section 3 of the Ferries Ordinance."]
    assert cited(text, notes=notes) == [
        ("Example v. Sample", "70 NLR 1", ["p. 4"], 1),
        ("Ferries Ordinance", None, ["s. 3"], 1),
    ]
    assert cited(text, notes=["¹ 70 NLR 1.", "² 71 NLR 2."]) == [("Example v. Sample", None, [], 1)]


def test_spans_are_the_mentions():
    document = decided("The duty is imposed by section 3 of the Ferries Ordinance on every owner.")
    (statute,) = authorities_of(document)
    assert list(map(document.quote, statute["spans"])) == ["section 3 of the Ferries Ordinance"]
