import pytest

from judgments import LINES, OFFICE, decided
from saransha.brief.facts import facts_of

APPEAL_COURT = "IN THE COURT OF APPEAL OF THE DEMOCRATIC SOCIALIST REPUBLIC OF SRI LANKA"
CIRCUIT = "UNITED STATES COURT OF APPEALS\nFOR THE FIFTH CIRCUIT"


def facts(*closing, **lines):
    return facts_of(decided(*closing, **lines))


def test_the_facts_of_an_appeal():
    assert facts("The appeal is dismissed.") == {
        "title": "Example Ferries Ltd v. Specimen Docks Ltd",
        "court": "Supreme Court of Sri Lanka",
        "case_number": "S.C. Appeal No. 12/2099",
        "citation": None,
        "date": "2099-03-09",
        "judges": ["Alpha", "Beta"],
        "outcome": "dismissed",
        "has_dissent": False,
        "dissenting": None,
        "authorities": None,
    }


@pytest.mark.parametrize(
    ("heading", "court", "number", "citation"),
    [
        (f"{CIRCUIT}\nNo. 99-1234", "US Court of Appeals, Fifth Circuit", "99-1234", None),
        (
            "IN THE SUPREME COURT OF INDIA\nCIVIL APPEAL NO. 7 OF 2099",
            "Supreme Court of India",
            "CIVIL APPEAL NO. 7 OF 2099",
            None,
        ),
        (
            "[2099] UKSC 4\nOn appeal from: [2098] EWCA Civ 7",
            "Supreme Court of the United Kingdom",
            None,
            "[2099] UKSC 4",
        ),
        ("Docket: A-1-99\nCitation: 2099 FCA 3", "Federal Court of Appeal (Canada)", "A-1-99", "2099 FCA 3"),
        ("ශ්‍රී ලංකා ප්‍රජාතාන්ත්‍රික සමාජවාදී ජනරජයේ අභියාචනාධිකරණයේදී ය\nCA 5/2099", "Court of Appeal of Sri Lanka", "CA 5/2099", None),
    ],
)
def test_other_courts(heading, court, number, citation):
    found = facts(court=heading, number="")
    assert (found["court"], found["case_number"], found["citation"]) == (court, number, citation)


@pytest.mark.parametrize(
    ("court", "numbers", "own"),
    [
        (LINES["court"], "SC/HCCA/LA No. 3/2097\nSC Appeal 12/2099\nCA 7/2090", "SC Appeal 12/2099"),
        (LINES["court"], "SC (FR) Application No. 5/2099", "SC (FR) Application No. 5/2099"),
        (LINES["court"], "SC/CHC/APPEAL/5/2099\nHC (Civil) 9/2090/MR", "SC/CHC/APPEAL/5/2099"),
        (LINES["court"], "SC Appeal 1\ufffd/2099\nSC/SPL/LA 3/2097", None),
        (APPEAL_COURT, "HC Colombo Case No. 9/2090\nCourt of Appeal Case No: CA/HCC/0123/99", "CA/HCC/0123/99"),
        (APPEAL_COURT, "C.A. No. 456/99 (F)\nD.C. Galle No. 12/90", "C.A. No. 456/99 (F)"),
        (APPEAL_COURT, "CA (PHC) APN 45/2099", "CA (PHC) APN 45/2099"),
        (APPEAL_COURT, "Court of Appeal Case No:\nCA-WRT-45-99", "CA-WRT-45-99"),
        (APPEAL_COURT, "CA Case No:\nDC Case No: 12/2090", None),
    ],
)
def test_the_number_is_this_courts_own(court, numbers, own):
    assert facts(court=court, number=numbers)["case_number"] == own


@pytest.mark.parametrize(
    ("court", "dates", "day"),
    [
        (LINES["court"], "Decided on : 03/04/2099", "2099-04-03"),
        (CIRCUIT, "Decided: 03/04/2099", "2099-03-04"),
        ("IN THE SUPREME COURT OF EXAMPLIA", "Decided on : 03/04/2099", None),
        (LINES["court"], "Argued & Decided on : 3rd of April, 2099", "2099-04-03"),
        (LINES["court"], "Argued and decided on : 03.04.2099", "2099-04-03"),
        (LINES["court"], "Judgment reserved on : 01.02.2099\nJudgment delivered on : 2099.04.03", "2099-04-03"),
        (LINES["court"], "Supported on : 01.02.2099\nOrder on :\n03-04-2099", "2099-04-03"),
        (LINES["court"], "තීන්දු කළ දිනය : 2099.04.03", "2099-04-03"),
        (LINES["court"], "Argued on : 01.02.2099", None),
        (LINES["court"], "Argued on :\nDecided on :\n01.02.2099\n03.04.2099", None),
        (LINES["court"], "Decided on : 1\ufffd.04.2099", None),
        (LINES["court"], "Decided on : 31.02.2099", None),
    ],
)
def test_the_date_is_of_delivery(court, dates, day):
    assert facts(court=court, dates=dates)["date"] == day


@pytest.mark.parametrize(
    ("bench", "judges"),
    [
        ("Before : A. Alpha, PC, J B. Beta, P.C. J. J.A. Gamma, J.", ["A. Alpha", "B. Beta", "J.A. Gamma"]),
        ("BEFORE : FIRST J. DE ALPHA, J. &\nB. BETA, C.J.", ["First J. de Alpha", "B. Beta"]),
        ("Before: Hon. A. Alpha, J. (P/CA)\n&\nDr. B. Beta J", ["A. Alpha", "B. Beta"]),
        ("Before :\nHon. Justice A. Alpha\nHon. Justice B. Beta", ["A. Alpha", "B. Beta"]),
        ("Before : A. Alpha, P/CA\nB. Beta, J.", ["A. Alpha", "B. Beta"]),
        ("Before : A. Alpha, PC, CJ.\nB. Beta, PC. J. and\nC. Gamma, J.", ["A. Alpha", "B. Beta", "C. Gamma"]),
        ("Before ALPHA, Chief Judge, and BETA and GAMMA, Circuit Judges.", ["Alpha", "Beta", "Gamma"]),
        ("Before : A. Al\ufffdha, J.\nB. Beta, J.", None),
        ("", None),
    ],
)
def test_the_bench(bench, judges):
    assert facts(bench=bench)["judges"] == judges


def test_the_title_is_from_the_last_list_of_parties():
    below = "Anne Specimen,\nNo. 1, Main Street.\nPlaintiff\nVs.\n1. Carl de Example\n2. Dora Sample\nDefendants"
    here = "1. Carl de Example\n2. Dora Sample\nDefendant-Appellants\nVs.\nAnne Specimen,\nPlaintiff-Respondent"
    assert facts(parties=f"{below}\nAND NOW BETWEEN\n{here}")["title"] == "De Example and another v. Specimen"


def test_without_the_first_page_there_are_no_parties_and_no_court():
    found = facts("The appeal is dismissed.", OFFICE, court="", number="")
    assert [found[name] for name in ("title", "court", "case_number", "date")] == [None, None, None, "2099-03-09"]


def test_a_dissenter_is_named_as_on_the_bench():
    dissent = ["BETA, J. (dissenting)", "I would allow the appeal for the reason that the notice was never served."]
    found = facts("The appeal is dismissed.", OFFICE, *dissent, bench="Before : A. Alpha, J.\nB. Beta, J.")
    assert (found["has_dissent"], found["dissenting"]) == (True, ["B. Beta"])


@pytest.mark.parametrize("lines", [{"court": CIRCUIT, "number": "No. 99-1234"}, {"number": "CA 19/2099 (F)"}])
def test_neither_the_circuit_nor_the_mark_of_a_final_appeal_is_a_party(lines):
    assert facts("The appeal is dismissed.", **lines)["title"] == "Example Ferries Ltd v. Specimen Docks Ltd"


def test_a_dissent_may_only_be_noted():
    assert facts("The judgment is affirmed.", "Judge Gamma dissents and would reverse.")["has_dissent"] is True
