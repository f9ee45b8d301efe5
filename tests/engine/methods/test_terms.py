import pytest

import saransha
from judgments import OFFICE, decided

INCOMPLETE = "Not every term of the order is quoted. Read the order in full."
ORDERS = [
    "For these reasons I make the following orders:",
    "1. The application is allowed.",
    "2. The transfer of the Petitioner is quashed.",
    "3. The 1st Respondent shall reinstate the Petitioner within one month.",
    "4. The State shall pay the Petitioner Rs. 500,000 as compensation.",
    "5. The Petitioner is entitled to costs.",
]


def order_in(*closing, words=150):
    brief = saransha.brief_of(decided(*closing, OFFICE), saransha.Options(words=words))
    return " ".join(item.text for item in brief.items if item.role == "order"), brief.warnings


@pytest.mark.parametrize(
    "closing",
    [
        ORDERS,
        [
            "The appeal is allowed subject to the following conditions:",
            "(a) The Appellant shall deposit Rs. 2,000,000 in court within one month.",
            "The Registrar shall hold that sum in a savings account.",
            "(b) The Appellant shall not alienate the land.",
        ],
        [
            "I allow the appeal and direct as follows:",
            "(i) the judgment of the High Court is set aside;",
            "(ii) the case is sent back for a fresh trial; and",
            "(iii) the Appellant shall remain on bail.",
        ],
        ["The appeal is allowed.", "The following directions are issued:", "(a) The ferry shall run daily from now."],
        ["The appeal is allowed.", "The tenant is to pay Rs. 500 by May.", "In default, it shall stand dismissed."],
        ["I set aside the sentence.", "I impose a term of two years.", "The said term is suspended for ten years."],
        ["The appeal is dismissed.", "He shall surrender within two weeks."],
        ["The appeal is allowed.", "This order shall not take effect until the Appellant has paid the arrears."],
    ],
)
def test_an_order_is_given_with_all_its_terms(closing):
    order, warnings = order_in(*closing)
    assert all(paragraph.lstrip("12345. ") in order for paragraph in closing)
    assert not warnings


def test_a_brief_with_no_room_for_a_term_says_so():
    order, warnings = order_in(*ORDERS, words=25)
    assert "The application is allowed." in order
    assert "compensation" not in order
    assert warnings == [INCOMPLETE]


@pytest.mark.parametrize(
    "closing",
    [
        ["The appeal is dismissed for the following reasons:", "(a) The ferry lease was never registered."],
        ["The High Court made the following orders:", "(a) The ferry shall run daily.", "The appeal is dismissed."],
        ["The appeal is dismissed. I direct as follows:", "(a) The bond is released.", "24. The ferry is a fine one."],
    ],
)
def test_reasons_the_orders_below_and_the_next_paragraph_are_not_terms(closing):
    document = decided(*closing, OFFICE)
    brief = saransha.brief_of(document, saransha.Options(words=1000))
    terms = [item.text for item in brief.items if item.role == "order" and "appeal is dismissed" not in item.text]
    assert not any("ferry" in term for term in terms)
    assert not brief.warnings
