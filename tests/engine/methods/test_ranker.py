import numpy as np
import pytest

import saransha
import saransha_resources
from pdfs import JUDGMENT, SINHALA, judgment, prose
from saransha.methods.judgments.ranker.files import ranker_in

CAPTION = "IN THE SUPREME COURT OF SRI LANKA\nDecided on : 09.03.2099\nALPHA, J.\n"


def brief_of(save, *paragraphs, **options):
    return saransha.summarize(save((CAPTION + "\n".join(paragraphs)).encode(), "case.txt"), saransha.Options(**options))


def test_a_dissent_has_its_own_part_with_its_judge_and_never_gives_the_order(read):
    dissent = ["BETA, J.", f"I am unable to agree with my brother. {prose(10, 1)}", "I would allow the appeal."]
    document = read(judgment(prose(10), "The appeal is dismissed.", *dissent))
    start = document.text.index("BETA")
    items = saransha.brief_of(document).items
    assert [item.text for item in items if item.role == "order"] == ["The appeal is dismissed."]
    assert {(item.role, item.heading) for item in items if item.spans[0][0] > start} == {("dissent", "BETA")}
    assert "I would allow the appeal." in [item.text for item in items]
    items = saransha.brief_of(document, saransha.Options(method="hiporank")).items
    assert {(item.spans[0][0] > start, item.role) for item in items} == {(False, None), (True, "dissent")}


@pytest.mark.parametrize("reply", ["I disagree.", "That is wrong.", "I cannot accept that submission."])
def test_a_bare_reply_comes_with_what_it_answers_or_not_at_all(save, reply):
    submission = "Counsel for the tenant submitted that a lease needs no writing."
    joined = brief_of(save, prose(4), f"{submission} {reply}", prose(4, 1), "Appeal dismissed.", words=900)
    assert [(item.role, item.text) for item in joined.items if reply in item.text] == [
        ("argument", f"{submission} {reply}")
    ]
    alone = brief_of(save, prose(4), submission, f"{reply} {prose(4, 1)}", "Appeal dismissed.", words=900)
    assert not any(reply in candidate.text for candidate in alone.candidates)


def test_an_order_that_was_not_read_whole_is_neither_quoted_nor_made_an_outcome(save):
    brief = brief_of(save, prose(6), "The appeal is allowed \ufffd\ufffd\ufffd with costs.")
    assert brief.facts["outcome"] is None and not any("appeal" in item.text for item in brief.items)


def test_what_has_been_said_is_not_chosen_again(save):
    said = "The notice to quit was invalid because it did not give the tenant a full calendar month."
    brief = brief_of(save, *(f"{said} {prose(3, seed)}" for seed in range(8)), "Appeal dismissed.", words=80)
    assert [item.text for item in brief.items].count(said) == 1
    repeats = [candidate for candidate in brief.candidates if candidate.text == said and not candidate.selected]
    assert all(candidate.parts["penalty"] > 0.2 * candidate.score for candidate in repeats)


def test_words_that_only_announce_a_quotation_are_never_quoted(save):
    quotation = ["In Alpha v. Beta the Court of Appeal held that.", "“A lease needs no writing.”"]
    brief = brief_of(save, prose(4), *quotation, prose(4, 1), "Appeal dismissed.", words=900)
    assert not any("Alpha v. Beta" in candidate.text for candidate in brief.candidates)


def test_a_brief_opens_with_what_the_case_is(save):
    stating = "The Petitioner has filed this application seeking a writ to quash the refusal of his licence."
    brief = brief_of(
        save, f"{stating} {prose(3)}", *(prose(6, seed) for seed in range(1, 9)), "Appeal dismissed.", words=90
    )
    assert brief.items[0].text == stating


def texts_of(brief):
    return " ".join(item.text for item in brief.items)


FILLING = [prose(6, seed) for seed in range(6)]


def test_the_decision_appealed_from_is_given_and_not_only_the_first_courts(save):
    history = [
        "The learned District Judge dismissed the action.",
        "The Plaintiff has appealed to the High Court.",
        "The High Court reversed that judgment.",
        "The Defendant appealed to this Court.",
    ]
    brief = brief_of(save, prose(4, 9), *history, *FILLING, "The appeal is dismissed.", words=45)
    assert ("history", history[2]) in [(item.role, item.text) for item in brief.items]


def test_an_order_that_points_to_the_prayer_comes_with_the_holding_that_names_the_relief(save):
    naming = "I hold that the transfer should be quashed."
    other = f"I hold that {prose(1, 1).lower()}"
    brief = brief_of(save, *FILLING, naming, other, "I issue the writs as prayed for in the petition.", words=20)
    assert naming in texts_of(brief)


def test_every_question_of_law_is_given_if_that_leaves_room_for_the_holding(save):
    errors = ["the lease was void for want of a notary", "rent fell due monthly", "an agent may give notice to quit"]
    questions = [
        f"({n}) Did the High Court err in holding that {error}?" for n, error in zip("abc", errors, strict=True)
    ]
    closing = [
        "I answer the 1st question of law in the negative.",
        "I hold that the lease was void.",
        "Appeal dismissed.",
    ]
    paragraphs = ["Leave to appeal was granted on the following questions of law:", *questions, *FILLING, *closing]
    brief = brief_of(save, *paragraphs, words=85)
    assert all(error in texts_of(brief) for error in errors)
    assert [item.text for item in brief.items if item.role == "order"] == closing[2:]
    assert not brief.warnings
    short = brief_of(save, *paragraphs, words=30)
    assert closing[1] in texts_of(short)
    assert short.warnings == ["Not every question of law is quoted. A longer brief has room for more."]


def test_what_another_case_held_is_not_quoted_without_its_name(save):
    account = "In the said case, the petitioner was a ferryman. The Court of Appeal held that his lease had ended."
    brief = brief_of(save, prose(4), account, prose(4, 1), "Appeal dismissed.", words=900)
    assert "had ended" not in texts_of(brief)


def test_a_score_is_the_sum_of_its_learned_role_and_form_parts():
    for candidate in saransha.summarize(JUDGMENT).candidates:
        parts = candidate.parts
        assert parts.keys() == {"within", "across", "learned", "role", "form", "penalty"}
        assert candidate.score == pytest.approx(parts["learned"] + parts["role"] + parts["form"], abs=1e-5)


@pytest.mark.parametrize("paragraphs", [[prose(1)], [prose(2)], [prose(1)] * 30, ["Yes."]], ids=len)
def test_the_scores_of_a_tiny_or_repetitive_judgment_are_finite(save, paragraphs):
    brief = brief_of(save, *paragraphs)
    assert brief.items and all(np.isfinite(candidate.score) for candidate in brief.candidates)


def test_a_sinhala_judgment_gets_hiporank_and_no_roles(save):
    path = save("\n".join(f"{number} වන දින {SINHALA}" for number in range(1, 40)).encode(), "case.txt")
    brief, hiporank = (
        saransha.summarize(path, saransha.Options(kind="judgment", method=method, words=100))
        for method in ("auto", "hiporank")
    )
    assert brief.items == hiporank.items and {item.role for item in brief.items} == {None}


def test_the_shipped_weights_are_small_and_hold_no_pickle():
    files = list((saransha_resources.FOLDER / "weights").glob("*.npz"))
    assert sum(file.stat().st_size for file in files if file.stem in ("ranker", "roles", "stages")) < 10e6
    assert len(ranker_in(None).reporters) == 2


@pytest.mark.parametrize(
    ("heading", "quoted"), [("WAS THE NOTICE VALID?", True), ("WAS THE NOTICE \ufffd VALID?", False)]
)
def test_a_question_in_a_heading_is_quoted_only_if_it_was_read_whole(save, heading, quoted):
    brief = brief_of(save, prose(5), heading, prose(5, 1), "Appeal dismissed.", words=900)
    assert (heading in [candidate.text for candidate in brief.candidates]) == quoted
