import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cluster import AgglomerativeClustering

import saransha
from pdfs import ENGLISH_ACT, SINHALA_ACT, act, prose
from saransha.evaluation.grounding import Grounding
from saransha.methods.walks.clusters import clusters_of
from saransha.reading.unpaged.plain import read_plain_text
from saransha.structure.analysis import analyse

ENACTED = """AN ACT TO REGULATE FERRIES
BE it enacted by the Parliament of Ruritania as follows:-
1. This Act may be cited as the Ferries Act, No. 9 of 2099.
"""
ENACTED_IN_SINHALA = """තොටුපළ විධිමත් කිරීම සඳහා වූ පනතකි.
ශ්‍රී ලංකා ප්‍රජාතාන්ත්‍රික සමාජවාදී ජනරජයේ පාර්ලිමේන්තුව විසින් මෙසේ පනවනු ලැබේ :-
1. මේ පනත 2099 අංක 9 දරන තොටුපළ පනත යනුවෙන් හඳුන්වනු ලැබේ.
"""
ANIMALS = ["horses", "cattle", "goats", "sheep", "pigs", "mules", "camels", "geese"]


def typed(*lines, front=ENACTED):
    return analyse(read_plain_text(front + "\n".join(lines)), "act")


def items_of(document, words):
    return {item.pinpoint: item for item in saransha.brief_of(document, saransha.Options(words=words)).items}


def shortened(*lines, front=ENACTED):
    """Section 2 as a short digest would quote it."""
    brief = saransha.brief_of(typed(*lines, front=front), saransha.Options(words=45))
    return brief.candidates[1].text


def carrying(joint, last="."):
    lines = [
        f"({letter}) carries {animal} across a river between two landings;"
        for letter, animal in zip("abcdefgh", ANIMALS, strict=True)
    ]
    return [*lines[:-2], f"{lines[-2]} {joint}", lines[-1][:-1] + last]


def item_of(document, pinpoint, words=None):
    items = saransha.brief_of(document, saransha.Options(words=words)).items
    return next(item for item in items if item.pinpoint == pinpoint)


def listed(count):
    return [(f"({letter}) {prose(1, ord(letter)).lower()[:-1]};", 24, "") for letter in "abcdefghijkl"[:count]]


@pytest.mark.parametrize(
    ("path", "title", "commencement"),
    [
        (ENGLISH_ACT, "Village Seed Banks Act, No. 99 of 2099", "… shall come into operation on July 1, 2099."),
        (SINHALA_ACT, "2099 අංක 99 දරන ග්‍රාමීය බීජ බැංකු පනත", "… 2099 ජූලි මස 1 වන දින සිට ක්‍රියාත්මක විය යුතු ය."),
    ],
    ids=["en", "si"],
)
def test_a_digest_has_purpose_and_commencement_and_quotes_or_names_a_proviso(path, title, commencement):
    brief = saransha.summarize(path)
    items = {item.pinpoint: item for item in brief.items}
    assert [brief.facts[name] for name in ("title", "number", "year")] == [title, 99, 2099]
    assert (brief.items[0].pinpoint, brief.items[1].text) == ("long title", commencement)
    quotes_proviso = any(words in items["s. 4(1)"].text for words in ("Provided", "එසේ වුව ද"))
    assert items["s. 4(1)"].qualified_by == ([] if quotes_proviso else ["s. 4(1), proviso"])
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


def test_one_of_several_alternatives_can_be_quoted_with_the_words_that_close_them():
    text = shortened("2. Any person who-", *carrying("or", ","), "shall be liable to a fine of ten rupees.")
    assert text.startswith("Any person who- (a) carries horses")
    assert text.endswith("… shall be liable to a fine of ten rupees.")


@pytest.mark.parametrize(
    "lines",
    [
        ["2. Any person who-", *carrying("and", ","), "shall pay a toll."],
        ["2. No person shall use a ferry unless he-", *carrying("or")],
        ["2. A ferryman shall pay a toll except where he-", *carrying("or")],
    ],
    ids=["all must hold", "unless", "except"],
)
def test_no_paragraph_goes_whose_loss_would_widen_the_rule(lines):
    assert "…" not in shortened(*lines)


def test_a_limit_that_was_printed_within_the_last_paragraph_is_kept():
    text = shortened("2. A toll shall be paid by a boat that-", *carrying("or", ", unless the Board waives it."))
    assert "…" in text
    assert text.endswith("unless the Board waives it.")


@pytest.mark.parametrize("joint", ["\n", " "], ids=["on its own line", "in the last paragraph"])
def test_a_sinhala_paragraph_keeps_the_verb_that_closes_it(joint):
    letters = ["අ", "ආ", "ඇ", "ඈ", "ඉ", "ඊ", "උ"]
    lines = [f"({letter}) ගඟ හරහා මගීන් සහ භාණ්ඩ ප්‍රවාහනය කරන තොටුපළ පාලනය කිරීම;" for letter in letters]
    closing = f"{lines[-1][:-1]},{joint}සිදු කළ යුතු ය."
    text = shortened("2. මණ්ඩලය විසින්-", *lines[:-1], closing, front=ENACTED_IN_SINHALA)
    assert text.startswith("මණ්ඩලය විසින්- (අ) ")
    assert "…" in text
    assert text.endswith("සිදු කළ යුතු ය.")


@pytest.mark.parametrize(
    ("ending", "kept"),
    [
        ("and may sue and be sued in that name", False),
        ("and shall pay it within thirty days", True),
        ("and shall not sell it", True),
    ],
)
def test_a_second_rule_goes_only_if_it_sets_no_limit(ending, kept):
    owned = ", ".join(f"the {animal} of the district" for animal in ANIMALS)
    text = shortened(f"2. The Board (hereinafter referred to as the “owner”) shall own {owned}, {ending}.")
    assert text.startswith("The Board … shall own the horses")
    assert (ending in text) == kept


def test_a_rule_cites_the_exceptions_and_the_defence_that_stand_elsewhere():
    document = typed(
        "2. (1) No person shall sail a ferry at night.",
        f"(2) A ferry shall be painted. {prose(4)}",
        f"(3) Subsection (1) shall not apply to a rescue. {prose(4)}",
        f"(4) It shall be a defence to a charge under subsection (1) that the moon was full. {prose(4)}",
        f"3. Notwithstanding anything in section 2, the Navy may sail. {prose(4)}",
        f"4. Section 2 of the Harbours Act shall not apply to a ferry. {prose(4)}",
    )
    assert items_of(document, 20)["s. 2(1)"].qualified_by == ["s. 2(3)", "s. 2(4)", "s. 3"]


def test_a_repeal_cites_its_savings():
    savings = f"(2) Notwithstanding the repeal, every licence shall continue. {prose(5)}"
    assert items_of(typed("2. (1) The Tolls Act is hereby repealed.", savings), 12)["s. 2(1)"].qualified_by == [
        "s. 2(2)"
    ]


def test_a_proviso_goes_unmentioned_with_the_paragraph_that_it_governs():
    lines = carrying("and")
    lines[5] = f"{lines[5][:-1]}: Provided that the mules are tame;"
    item = items_of(typed("2. The Board shall license a boat that-", *lines), 45)["s. 2"]
    assert ("mules" in item.text, item.qualified_by) == (False, [])


def test_a_sinhala_rule_cites_its_exception():
    document = typed(
        "2. (1) කිසිම තැනැත්තකු විසින් රාත්‍රියේ පාරුවක් පැදවීම නොකළ යුතු ය.",
        "(2) (1) වන උපවගන්තිය නාවික හමුදාවේ පාරුවකට අදාළ නොවිය යුතු ය.",
        front=ENACTED_IN_SINHALA,
    )
    assert items_of(document, 12)["s. 2(1)"].qualified_by == ["s. 2(2)"]


def test_what_an_act_forbids_and_what_a_breach_costs_come_before_its_housekeeping(read):
    notes = ["Seal of the Board", "Meetings", "Remuneration of members", "Audit of accounts", "Staff of the Board"]
    routine = [(f"{at}. The Board shall see to it. {prose(2, at)}", 0, note) for at, note in enumerate(notes, 2)]
    document = read(
        act(
            *routine,
            ("7. (1) No person shall sail a ferry at night.", 0, "Prohibition of sailing at night"),
            ("(2) Any person who contravenes subsection (1) shall be guilty of an offence.", 0, ""),
        )
    )
    quoted = [(pinpoint, item.role) for pinpoint, item in items_of(document, 40).items()]
    assert quoted == [("long title", "purpose"), ("s. 7(1)", "provision"), ("s. 7(2)", "offence")]


def test_a_penalty_is_not_quoted_without_the_rule_that_it_enforces():
    document = typed(
        f"2. (1) A ferry shall carry {', '.join(f'a rope for {n} boats' for n in range(60))}.",
        "(2) Any person who contravenes subsection (1) shall be guilty of an offence.",
        *(f"{at}. No person shall carry {animal} on a ferry." for at, animal in enumerate(ANIMALS, 3)),
    )
    assert "s. 2(2)" not in items_of(document, 50)


def test_a_date_of_commencement_cites_the_others_that_there_is_no_room_for():
    front = ENACTED.replace("1. This", "1. (1) This")
    document = typed(
        "(2) Section 2 shall come into operation on the first day of March in the year 2099.",
        "(3) The rest of this Act shall come into operation on such day as the Minister may appoint by Order.",
        *(f"{at}. No person shall carry {animal} on a ferry." for at, animal in enumerate(ANIMALS, 2)),
        front=front,
    )
    assert items_of(document, 45)["s. 1(2)"].qualified_by == ["s. 1(3)"]


def test_an_act_of_one_unnumbered_section_gives_it_without_the_enacting_words():
    front = ENACTED.rpartition("1. This")[0]
    items = saransha.brief_of(typed("The Ferry Tolls Ordinance is hereby repealed.", front=front)).items
    assert [(item.role, item.text[:15]) for item in items] == [
        ("purpose", "AN ACT TO REGUL"),
        ("repeal", "The Ferry Tolls"),
    ]


def test_an_american_bill_gives_what_it_enacts_and_not_its_findings():
    document = analyse(
        read_plain_text(
            f"""SECTION 1. FINDINGS.

    Congress finds that ferries are old. {prose(3)}

SEC. 2. FERRY GRANTS.

    (a) Establishment.--
        (1) In general.--The Secretary shall establish a program of grants for ferries.
        (2) Definition.--The term ``ferry'' means a boat that crosses a river.
    (b) Credit.--Chapter 1 of title 99 is amended by adding at the end the following:
    ``(a) Lamps.--There shall be allowed a credit for the lamps of a ferry.
    ``(b) Other Matters.--{prose(12)}''.
    (c) Clerical Amendment.--The table of sections is amended by striking the last item.
"""
        ),
        "bill",
    )
    items = items_of(document, 50)
    assert list(items) == ["sec. 2(a)(1)", "sec. 2(b)"]
    assert "a credit for the lamps of a ferry." in items["sec. 2(b)"].text


RULES = st.sampled_from(
    [
        ["A ferry shall carry a lamp, and may carry a bell of brass or of iron at its bow."],
        ["A ferry (hereinafter referred to as the “boat”) shall not sail, and shall pay ten rupees."],
        ["Every owner shall pay a toll:", "Provided that no toll is due on a Sunday."],
        ["Any person who-", *carrying("or", ","), "shall be guilty of an offence."],
        ["A ferry may sail if it-", *carrying("and")],
        ["The Board shall license a boat that-", *carrying("and")],
    ]
)


@given(st.lists(RULES, min_size=1, max_size=6), st.integers(1, 400))
def test_every_item_obeys_the_grounding_rule_at_any_length(rules, words):
    document = typed(*(f"{at}. " + "\n".join(rule) for at, rule in enumerate(rules, 2)))
    items = items_of(document, words).values()
    assert items
    assert not any(map(Grounding(document).breach, items))


@pytest.mark.parametrize("count", [2, 3, 7])
def test_clusters_are_those_of_average_linkage(count):
    vectors = np.random.default_rng(count).normal(size=(60, 8)).astype(np.float32)
    theirs = AgglomerativeClustering(count, metric="cosine", linkage="average").fit_predict(vectors)
    ours = clusters_of(vectors, count)
    assert len(set(zip(ours, theirs, strict=True))) == len(set(ours)) == count


def test_a_proviso_in_new_text_qualifies_every_sentence_of_its_subsection():
    document = typed(
        "2. Section 9 of the principal enactment is hereby amended by the substitution of the following subsection:-",
        f"“(2) Every owner shall pay a fee for each of the ferries that he keeps on the river. {prose(9)[:-1]}:",
        "Provided that no fee is due in the first year.”.",
    )
    item = items_of(document, 45)["s. 2"]
    assert "Provided" not in item.text
    assert item.qualified_by == ["s. 2, proviso"]


@pytest.mark.parametrize(
    "limit",
    [
        "No levy shall however be charged on a ferry that carries fewer than twelve passengers.",
        "The Commissioner may dispense with it for a ferry that runs only in the monsoon.",
        "Rowing boats are exempt.",
    ],
)
def test_a_later_sentence_that_limits_the_rule_stays_with_it(limit):
    rule = f"2. There shall be charged a levy on every ferry that carries {', '.join(ANIMALS * 4)} across any river."
    assert shortened(f"{rule} {limit}").endswith(limit)
    assert shortened(f"{rule} The Commissioner shall keep a list of all the ferries.").endswith("any river.")


@pytest.mark.parametrize(
    ("lines", "cited"),
    [
        (["(2) A ferryman shall not be liable under subsection (1) if he holds a permit."], "s. 2(2)"),
        (["(2) But no offence is committed in a flood."], "s. 2(2)"),
        (["(2) This section shall apply only to a ferry of fifty seats."], "s. 2(2)"),
        (["(2) The Minister may exempt any ferry from the provisions of subsection (1)."], "s. 2(2)"),
        (["(2) Fares shall be shown.", "3. Section 2 shall not come into operation until 2101."], "s. 3"),
        (["(2) Fares shall be shown.", "3. Nothing in sections 1 to 3 shall apply to the Navy."], "s. 3"),
    ],
)
def test_an_exception_is_cited_however_it_is_worded(lines, cited):
    document = typed("2. (1) No person shall carry cattle on a ferry.", *lines)
    assert cited in items_of(document, 300)["s. 2(1)"].qualified_by


def test_of_a_list_of_amendments_a_changed_amount_is_kept():
    text = shortened(
        "2. Section 4 of the Harbours Act, No. 3 of 2050 is hereby amended as follows:-",
        "(1) by the substitution for the words “five per centum” of the words “nine per centum” in that section; and",
        "(2) by the addition at the end thereof of the following new subsection:-",
        "“(5) The Registrar shall send a copy of every order that is made under this section to the Commissioner.”.",
    )
    assert "nine per centum" in text
    assert "Registrar" not in text


@pytest.mark.parametrize(
    "lines",
    [
        ["1 Licences", "(1) A ferry needs a licence.", "(2) It lasts a year.", "2 Fares", "A fare must be fair."],
        [
            *["Licences.", "1. (1) A ferry needs a licence.", "(2) It lasts a year."],
            *["Fares.", "2. A fare must be fair.", "Hours.", "3. A ferry must run daily."],
        ],
    ],
)
def test_headings_in_plain_type_are_not_quoted_as_rules(lines):
    items = items_of(typed(*lines, front=ENACTED[: ENACTED.index("1. ")]), 300)
    assert (items["s. 1(1)"].heading, items["s. 1(1)"].text) == ("Licences", "A ferry needs a licence.")
    assert (items["s. 1(2)"].text, items["s. 2"].heading) == ("It lasts a year.", "Fares")
