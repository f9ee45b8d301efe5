import pytest

from judgments import OFFICE, decided
from saransha.methods.judgments.disposition import order_of, outcome_of


def order(document):
    assert set(order_of(document)) <= set(document.sentences)
    return [document.quote(span) for span in order_of(document)]


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("Appeal dismissed.", "dismissed"),
        ("For these reasons I would therefore allow the appeal.", "allowed"),
        ("The appeal is partly allowed.", "partly_allowed"),
        ("The appeal is allowed and the plaintiff's action is dismissed.", "allowed"),
        ("We set aside the judgment of the High Court and restore that of the District Court.", "allowed"),
        ("I set aside the judgment of the High Court and dismiss the action.", "allowed"),
        ("The application to set aside the award is dismissed.", "dismissed"),
        ("The application for leave to appeal is refused.", "dismissed"),
        ("I uphold the preliminary objection and dismiss the petition.", "dismissed"),
        ("This Court is not inclined to issue notice and proceeds to dismiss this application.", "dismissed"),
        ("There is no merit in this appeal and the same stands dismissed.", "dismissed"),
        ("Accordingly, I issue a writ of certiorari.", "allowed"),
        ("A writ of mandamus is hereby issued.", "allowed"),
        ("I declare that the respondent has infringed the petitioner's rights under Article 12(1).", "allowed"),
        ("I declare that seizing lorry No. AB 1234 infringed the petitioner's fundamental rights.", "allowed"),
        ("I hold that the respondents have not infringed the petitioner's fundamental rights.", "dismissed"),
        ("The judgment is affirmed in part, reversed in part, and remanded.", "partly_allowed"),
        ("The conviction is affirmed and the sentence is set aside.", "partly_allowed"),
        ("I issue a writ of certiorari and refuse the writ of mandamus.", "partly_allowed"),
        ("We see no merit in the appeal and accordingly dismiss the same.", "dismissed"),
        ("Having heard the submissions of counsel, I am of the view that the appeal should be dismissed.", "dismissed"),
        ("The petition is disposed of in those terms.", "other"),
        ("I am unable to hold that the petitioner's fundamental rights have been infringed.", "dismissed"),
        ("The application to withdraw the appeal is allowed.", "other"),
        ("I issue an interim order staying the transfer.", "allowed"),
        ("To that limited extent I would allow the appeal.", "partly_allowed"),
        ("We reverse the order on costs and affirm in all other respects.", "partly_allowed"),
        ("We modify the judgment, and affirm as modified.", "dismissed"),
        ("For my part, I would allow the appeal.", "allowed"),
        ("Proceedings are accordingly terminated.", "other"),
        ("The preliminary objection is overruled.", None),
        ("We refer the question to a larger Bench.", None),
        ("The plaintiff's action is dismissed.", None),
        ("The first appeal is allowed and the second appeal is dismissed.", None),
        ("We direct the respondent to reinstate the workman.", None),
        ("ඒ අනුව මෙම අභියාචනය නිෂ්ප්‍රභ කරමි.", "dismissed"),
    ],
)
def test_the_order_and_its_outcome(words, outcome):
    document = decided(words)
    assert (order(document), outcome_of(document)) == ([words], outcome)


@pytest.mark.parametrize(
    "words",
    [
        "Counsel submitted that the appeal should be dismissed.",
        "The petitioner prays that the order be set aside.",
        "The High Court dismissed the appeal with costs.",
        "The judge ended with the words “I dismiss the action”.",
        "I am invited to set aside the judgment and dismiss the action.",
        "I cannot set aside the judgment and allow the appeal on that ground alone.",
        "As to delay, counsel submitted that the appeal should be dismissed.",
        "Should the appeal be allowed?",
        "I cannot allow the appeal on that ground.",
        "The appeal cannot be dismissed on that ground.",
        "If the notice had been late, I would dismiss the appeal.",
        "The appeal is directed against the order of the tribunal.",
    ],
)
def test_what_is_not_this_courts_order(words):
    document = decided(words)
    assert (order(document), outcome_of(document)) == ([], None)


@pytest.mark.parametrize(
    ("closing", "outcome"),
    [
        ("The motion to dismiss the appeal is denied. We reverse the judgment.", "allowed"),
        ("Leave to appeal is refused. The application for costs is allowed.", "dismissed"),
        ("I issue notice on the respondents. The application for interim relief is refused.", "other"),
        ("Application for withdrawal is allowed. Application is pro forma dismissed.", "other"),
        ("We set aside the death sentence. Subject to the above variation the appeal is dismissed.", None),
        ("The interim order is vacated. The application is rejected.", "dismissed"),
        ("I set aside the judgment. If he fails to pay the costs, the appeal will stand dismissed.", "allowed"),
        ("The order is liable to be quashed. But he is late. I decline to grant the relief.", "dismissed"),
        ("The conviction is affirmed. The sentence is reduced to ten years.", "partly_allowed"),
        ("I issue a writ of certiorari. The petitioner is not entitled to the writ of mandamus.", "partly_allowed"),
        (
            "I declare that the 1st Respondent has infringed Article 11. The application against the 2nd Respondent is"
            " dismissed.",
            "partly_allowed",
        ),
    ],
)
def test_a_side_issue_or_a_default_clause_does_not_decide_the_outcome(closing, outcome):
    assert outcome_of(decided(closing)) == outcome


@pytest.mark.parametrize(
    "reported",
    [
        ["Counsel submitted as follows:", "(a) The deed is void.", "(b) The appeal should be dismissed."],
        ["The learned High Court Judge concluded as follows:", "The deed is good. The appeal is dismissed."],
    ],
)
def test_words_after_anothers_colon_are_no_order_though_they_have_no_marks(reported):
    document = decided(*reported, "That cannot be right. Appeal allowed.")
    assert (order(document), outcome_of(document)) == (["Appeal allowed."], "allowed")


def test_the_order_has_its_consequence_and_costs_but_not_the_registrars_errand():
    words = ["The appeal is allowed.", "The judgment of the High Court is set aside.", "No costs."]
    assert order(decided(*words, "The Registrar is directed to send a copy to the High Court.")) == words


def test_each_writ_that_is_issued_is_in_the_order():
    words = ["I issue a writ of certiorari quashing P7.", "I also issue a writ of mandamus.", "No costs."]
    assert order(decided(*words)) == words


def test_the_order_may_follow_the_signatures():
    assert order(decided(OFFICE, "Beta, J.", "I agree.", OFFICE, "Appeal dismissed.")) == ["Appeal dismissed."]


def test_a_dissents_order_is_not_the_courts():
    dissent = ["Beta, J. (dissenting)", "I would allow the appeal for the reason that the notice was never served."]
    document = decided("The appeal is dismissed.", OFFICE, *dissent, "Appeal allowed.", OFFICE)
    assert (order(document), outcome_of(document)) == (["The appeal is dismissed."], "dismissed")


def divided(*last):
    agreed = ["The appeal is dismissed.", OFFICE, "Beta, J.", "I agree.", OFFICE]
    return decided(*agreed, "Gamma, J.", "The notice was never served on the tenant, and so the lease went on.", *last)


def test_a_dissent_may_show_only_by_its_opposite_order():
    document = divided("I would allow the appeal.", OFFICE)
    assert [opinion.dissenting for opinion in document.outline.opinions] == [False, True]
    assert (order(document), outcome_of(document)) == (["The appeal is dismissed."], "dismissed")


@pytest.mark.parametrize(
    "last",
    [
        ["I too would dismiss the appeal."],
        ["If it had been pleaded, I would allow the appeal."],
        ["I would allow the appeal.", OFFICE, "Delta, J.", "I agree."],
    ],
)
def test_an_opinion_is_no_dissent_unless_it_is_plainly_outvoted(last):
    assert not any(opinion.dissenting for opinion in divided(*last, OFFICE).outline.opinions)


DIFFERING = "I have read in draft the judgment of my brother Alpha, J. and regret that I am unable to agree with it."


def test_the_judge_who_writes_first_may_be_the_one_who_dissents():
    second = ["Beta, J.", f"{DIFFERING} I allow the appeal.", OFFICE]
    third = ["Gamma, J.", "I agree with the judgment of Beta, J.", OFFICE]
    document = decided("I would dismiss the appeal.", OFFICE, *second, *third)
    assert [(opinion.judge, opinion.dissenting) for opinion in document.outline.opinions] == [
        ("Alpha", True),
        ("Beta", False),
    ]
    assert (order(document), outcome_of(document)) == (["I allow the appeal."], "allowed")


def test_an_equally_divided_bench_has_no_outcome():
    referral = "In view of the difference of opinion, let the matter be placed before the Chief Justice."
    document = decided("I allow the appeal.", OFFICE, "Beta, J.", f"{DIFFERING} I dismiss the appeal.", referral)
    assert (order(document), outcome_of(document)) == ([referral], None)


def test_a_judges_initial_is_not_one_more_item_of_counsels_list():
    submissions = ["Counsel submitted as follows:", "(a) The deed is void.", "(b) The rent was paid."]
    assert outcome_of(decided(*submissions, "The appeal is dismissed.", "B. Beta, J.", "I agree.")) == "dismissed"
