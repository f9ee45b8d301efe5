import pytest

import saransha
from pdfs import ENGLISH_ACT, JUDGMENT, SINHALA_ACT, act, judgment, prose, setter_of


def with_role(brief, role):
    return [item.text for item in brief.items if item.role == role]


def item_of(document, pinpoint, words=None):
    items = saransha.brief_of(document, saransha.Options(words=words)).items
    return next(item for item in items if item.pinpoint == pinpoint)


def listed(count):
    return [(f"({letter}) {prose(1, ord(letter)).lower()[:-1]};", 24, "") for letter in "abcdefghijkl"[:count]]


@pytest.mark.parametrize("words", [None, 60])
@pytest.mark.parametrize("path", [JUDGMENT, ENGLISH_ACT, SINHALA_ACT], ids=lambda path: path.stem)
def test_every_item_is_its_spans_text_in_reading_order(path, words):
    document = saransha.read(path)
    items = saransha.brief_of(document, saransha.Options(words=words)).items
    assert 0 < sum(len(item.text.split()) for item in items) <= (words or 300) + 40
    assert [item.spans for item in items] == sorted(item.spans for item in items)
    for item in items:
        assert item.verbatim
        assert item.text.strip("… ").split() == " … ".join(document.text[a:b] for a, b in item.spans).split()


def test_even_a_short_brief_has_the_question_and_the_order():
    brief = saransha.summarize(JUDGMENT, saransha.Options(words=100))
    assert with_role(brief, "issue")[0].startswith("The question is whether")
    assert "The appeal is allowed with costs." in with_role(brief, "order")


def test_what_others_said_is_never_labelled_as_the_courts(read):
    document = read(
        judgment(
            prose(6),
            "In an earlier case the court said:",
            ("“I hold that a lease needs no writing, and the appeal is allowed.”", 40),
            "Counsel for the tenant submitted that the appeal should be allowed.",
            "The learned District Judge held that the action should be dismissed.",
            "Appeal dismissed.",
        )
    )
    brief = saransha.brief_of(document)
    assert with_role(brief, "order") == ["Appeal dismissed."]
    assert [len(with_role(brief, role)) for role in ("argument", "history", "holding")] == [1, 1, 0]
    assert not any("needs no writing" in item.text for item in brief.items)


def test_only_the_questions_on_which_leave_was_granted_are_issues_and_answers_stay_with_them(read):
    below = ["The trial was held on these questions of law:", "(a) Was the deed signed by the tenant?"]
    here = ["This Court granted leave to appeal on this question:", "(a) Did the High Court err on the lease?"]
    end = ["I answer it as follows.", "(a) Did the High Court err on the lease?", "No", "The appeal is dismissed."]
    brief = saransha.brief_of(read(judgment(*below, prose(3), *here, prose(6, 1), *end)))
    assert [text[-30:] for text in with_role(brief, "issue")] == ["e High Court err on the lease?"]
    assert "(a) Did the High Court err on the lease? No" in with_role(brief, "holding")


@pytest.mark.parametrize(
    ("path", "title", "commencement"),
    [
        (ENGLISH_ACT, "Village Seed Banks Act, No. 99 of 2099", "… shall come into operation on July 1, 2099."),
        (SINHALA_ACT, "2099 අංක 99 දරන ග්‍රාමීය බීජ බැංකු පනත", "… 2099 ජූලි මස 1 වන දින සිට ක්‍රියාත්මක විය යුතු ය."),
    ],
    ids=["en", "si"],
)
def test_a_digest_has_purpose_and_commencement_and_names_the_proviso_that_it_leaves_out(path, title, commencement):
    brief = saransha.summarize(path)
    items = {item.pinpoint: item for item in brief.items}
    assert [brief.facts[name] for name in ("title", "number", "year")] == [title, 99, 2099]
    assert (brief.items[0].pinpoint, brief.items[1].text) == ("long title", commencement)
    assert items["s. 4(1)"].qualified_by == ["s. 4(1), proviso"]
    assert items["s. 6"].role == "offence"
    assert "s. 10" not in items


def test_a_long_list_loses_whole_paragraphs_and_keeps_its_closing_words(read):
    item = item_of(read(act(("2. The Board shall record-", 0, "Records"), *listed(12), "in a register.")), "s. 2", 100)
    assert item.text.startswith("The Board shall record- (a) ")
    assert item.text.endswith("; … in a register.")


def test_a_list_of_conditions_is_never_shortened(read):
    document = read(act(("2. A ferry may sail if-", 0, "Sailing"), *listed(11), ("(l) it is day.", 24, "")))
    text = saransha.brief_of(document, saransha.Options(words=100)).candidates[-1].text
    assert "…" not in text
    assert text.endswith("(l) it is day.")


def test_a_proviso_that_is_cut_is_cited(read):
    proviso = f"Provided that {prose(9).lower().replace('.', ' and')} no fee is due."
    item = item_of(read(act(("2. Every owner shall pay a fee:", 0, "Fee"), proviso)), "s. 2", 100)
    assert (item.text, item.qualified_by) == ("Every owner shall pay a fee: …", ["s. 2, proviso"])


def test_of_a_long_amendment_the_new_text_is_kept_and_renumbering_is_not(read):
    document = read(
        act(
            ("2. Section 5 of the principal enactment is hereby amended as follows:-", 0, "Amendment"),
            ("(1) by the renumbering of that section;", 24, ""),
            (f"(2) by the repeal of the words “{prose(14).lower().replace('.', ',')}”; and", 24, ""),
            ("(3) by the addition of the following item:-", 24, ""),
            ("“(ix) at the rate of eighteen per centum.”.", 48, ""),
        )
    )
    item = next(i for i in saransha.brief_of(document, saransha.Options(words=100)).items if i.role == "amendment")
    assert item.text.endswith(
        "follows:- … (3) by the addition of the following item:- “(ix) at the rate of eighteen per centum.”."
    )
    assert "renumbering" in item_of(document, "s. 2").text


def test_a_replaced_section_is_begun_and_marked_as_unfinished(read):
    document = read(
        act(
            (
                "2. Section 9 of the principal enactment is hereby repealed and the following is substituted:-",
                0,
                "Note",
            ),
            ("9. (1) A ferry shall carry a lamp.", 60, ""),
            (f"(2) {prose(30).lower().replace('.', ' and').capitalize()} so on.”.", 60, ""),
        )
    )
    item = item_of(document, "s. 2")
    assert (item.role, item.text[-29:]) == ("amendment", "A ferry shall carry a lamp. …")


def test_inserted_text_is_never_given_as_a_subsection_of_the_amending_act(read):
    document = read(
        act(
            ("2. Section 5 of the principal enactment is hereby amended as follows:-", 0, "Amendment"),
            ("(1) by the addition of the following subsections:-", 24, ""),
            (f"“(2) {prose(7)}”.", 48, ""),
            (f"(3) {prose(7, 1)}”.", 48, ""),
        )
    )
    assert {item.pinpoint for item in saransha.brief_of(document).items} <= {"long title", "s. 2"}


def test_a_document_that_is_not_law_gets_sentences_without_roles(read):
    brief = saransha.brief_of(read(setter_of(prose(8), "We hold that meeting on Monday.")))
    assert brief.kind == "other"
    assert {item.role for item in brief.items} == {None}
