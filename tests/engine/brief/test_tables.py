import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import saransha
from enactments import AMERICAN, BRITISH, ENGLISH, INDIAN, SINHALA, typeset
from saransha.brief.facts import facts_of
from saransha.reading.unpaged.plain import read_plain_text
from saransha.structure.analysis import analyse

HARBOURS = "Harbours Act, No. 3 of 2050"
PRINCIPAL = f"{HARBOURS} (hereinafter referred to as the “principal enactment”)"
SINHALA_HARBOURS = "2050 අංක 3 දරන වරාය පනත"
SINHALA_PRINCIPAL = f"(මෙහි මින් මතු “ප්‍රධාන ප්‍රඥප්තිය” යනුවෙන් සඳහන් කරනු ලබන) {SINHALA_HARBOURS}ේ"
FINE = "liable to a fine not exceeding nine thousand rupees"
SINHALA_FINE = "රුපියල් නවදහසකට නොවැඩි දඩයකට යටත් විය යුතු ය"


def assert_grounded(document, facts):
    starts = [section.span[0] for section in document.outline.sections if section.level == 1]
    for row in (*facts["amendments"], *facts["offences"], *facts["definitions"]):
        edges = [edge for span in row["spans"] for edge in span]
        assert edges == sorted(edges)
        assert row["text"].strip("… ") == " … ".join(map(document.quote, row["spans"])).strip("… ")
        assert not any(edges[0] < start < edges[-1] for start in starts)
        assert (row.get("penalty") or "") in row["text"]


@pytest.fixture
def facts(read):
    def facts(source):
        document = read(typeset(source))
        found = saransha.brief_of(document).facts
        assert_grounded(document, found)
        return found

    return facts


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def changes(found):
    return " ".join(f"{row['action']} {row['section']};" for row in found["amendments"])


@pytest.mark.parametrize(
    ("english", "sinhala", "expected"),
    [
        (
            "Section 4 of the principal enactment, as amended by Act, No. 9 of 2060, is hereby amended by the "
            "substitution for the words “section 8” of the words “section 9”.",
            "2060 අංක 9 දරන පනතින් සංශෝධිත ප්‍රධාන ප්‍රඥප්තියේ 4 වන වගන්තියේ “8 වන වගන්තිය” යන වචන වෙනුවට "
            "“9 වන වගන්තිය” යන වචන ආදේශ කිරීමෙන් එම වගන්තිය මෙයින් සංශෝධනය කරනු ලැබේ.",
            "amends 4;",
        ),
        (
            "Subsection (2) of section 4 of the principal enactment is hereby repealed.",
            "ප්‍රධාන ප්‍රඥප්තියේ 4 වන වගන්තියේ (2) වන උපවගන්තිය මෙයින් ඉවත් කරනු ලැබේ.",
            "amends 4;",
        ),
        (
            "Section 4 of the principal enactment is hereby amended by the repeal of Part II of that section.",
            "ප්‍රධාන ප්‍රඥප්තියේ 4 වන වගන්තියේ II වන කොටස ඉවත් කිරීමෙන් එම වගන්තිය මෙයින් සංශෝධනය කරනු ලැබේ.",
            "amends 4;",
        ),
        (
            "The principal enactment is hereby amended by the repeal of section 4 thereof.",
            "ප්‍රධාන ප්‍රඥප්තියේ 4 වන වගන්තිය ඉවත් කිරීමෙන් ප්‍රධාන ප්‍රඥප්තිය මෙයින් සංශෝධනය කරනු ලැබේ.",
            "repeals 4;",
        ),
        (
            "Sections 4, 6 and 9 of the principal enactment are hereby repealed.",
            "ප්‍රධාන ප්‍රඥප්තියේ 4, 6 සහ 9 වන වගන්ති මෙයින් ඉවත් කරනු ලැබේ.",
            "repeals 4; repeals 6; repeals 9;",
        ),
        (
            "Sections 4 to 6 (both inclusive) of the principal enactment are hereby repealed.",
            "ප්‍රධාන ප්‍රඥප්තියේ 4 සිට 6 දක්වා වූ වගන්ති මෙයින් ඉවත් කරනු ලැබේ.",
            "repeals 4; repeals 5; repeals 6;",
        ),
        (
            "Section 4 of the principal enactment is hereby repealed and the following section substituted "
            "therefor:-\n    “4. Every ferry shall carry a lamp.”.",
            "ප්‍රධාන ප්‍රඥප්තියේ 4 වන වගන්තිය මෙයින් ඉවත් කරනු ලබන අතර, ඒ වෙනුවට පහත දැක්වෙන වගන්තිය ආදේශ කරනු "
            "ලැබේ:-\n    “4. සෑම ඔරුවකම පහනක් තිබිය යුතු ය.”.",
            "replaces 4;",
        ),
        (
            "The Second Schedule to the principal enactment is hereby amended by the repeal of item 4 relating to "
            "section 8.",
            "ප්‍රධාන ප්‍රඥප්තියේ දෙවන උපලේඛනයේ 8 වන වගන්තියට අදාළ 4 වන අයිතමය ඉවත් කිරීමෙන් මෙයින් සංශෝධනය කරනු ලැබේ.",
            "amends None;",
        ),
        (
            "The long title to the principal enactment is hereby amended by the deletion of the word “river”.",
            "ප්‍රධාන ප්‍රඥප්තියේ දීර්ඝ නාමය, එහි “ගඟ” යන වචනය ඉවත් කිරීමෙන් මෙයින් සංශෝධනය කරනු ලැබේ.",
            "amends None;",
        ),
        (
            "In the principal enactment there shall be substituted for the word “boat”, wherever it appears except in "
            "section 8, the word “ferry”.",
            "ප්‍රධාන ප්‍රඥප්තියේ 8 වන වගන්තියේ හැර “ඔරුව” යන වචනය යෙදෙන සෑම තැනකම ඒ වෙනුවට “පාරුව” යන වචනය ආදේශ කරනු ලැබේ.",
            "amends None;",
        ),
        (
            "The following provisions of the principal enactment are hereby repealed:-\n"
            "  (a) section 4; and\n  (b) Part IX.",
            "ප්‍රධාන ප්‍රඥප්තියේ පහත සඳහන් විධිවිධාන මෙයින් ඉවත් කරනු ලැබේ:-\n  (අ) 4 වන වගන්තිය; සහ\n  (ආ) IX වන කොටස.",
            "repeals 4; repeals None;",
        ),
        (
            "Section 4 of the principal enactment shall apply to rafts as if the word “raft” is substituted for the "
            "word “boat”.",
            "ප්‍රධාන ප්‍රඥප්තියේ 4 වන වගන්තිය යටතේ කරන ලද නියෝගය මෙයින් පරිච්ඡින්න කරනු ලැබේ.",
            "",
        ),
    ],
)
def test_both_texts_give_the_same_amendments(facts, english, sinhala, expected):
    in_english = facts(f"{ENGLISH}2. Section 2 of the {PRINCIPAL} is hereby repealed.\n3. {english}")
    in_sinhala = facts(f"{SINHALA}2. {SINHALA_PRINCIPAL} 2 වන වගන්තිය මෙයින් ඉවත් කරනු ලැබේ.\n3. {sinhala}")
    for found, name in ((in_english, HARBOURS), (in_sinhala, SINHALA_HARBOURS)):
        assert changes(found) == f"repeals 2; {expected}".strip()
        assert {row["act"] for row in found["amendments"]} == {name}
        assert found["amends"] == [name]


def test_each_inserted_section_has_a_row_with_its_own_text_and_its_offences_say_where_they_are(facts):
    found = facts(f"""{ENGLISH}
2. The following new sections are hereby inserted immediately after section 18 of the {HARBOURS} and shall have \
effect as sections 18A and 18B of that Act:-
    “18A. Every ferry shall carry a lamp.
    18B. (1) In this section “night” means the hours of darkness.
    (2) A person who sails at night commits an offence and shall be {FINE}.”.""")
    first, second = found["amendments"]
    assert changes(found) == "inserts 18A; inserts 18B;"
    assert "lamp" in first["text"]
    assert "night" not in first["text"]
    assert "of that Act:- … 18B. (1)" in second["text"]
    assert columns(found["offences"], "pinpoint", "penalty") == [("s. 2 (new s. 18B(2))", FINE)]
    assert columns(found["definitions"], "pinpoint", "term") == [("s. 2 (new s. 18B(1))", "night")]


def test_sinhala_sections_are_lettered(facts):
    found = facts(f"""{SINHALA}
2. {SINHALA_HARBOURS}ේ 18උ වගන්තියට ඉක්බිතිව ම පහත දැක්වෙන අලුත් වගන්ති මෙයින් ඇතුළත් කරනු ලබන අතර, ඒවා 18ඌ සහ \
18 එ වගන්ති ලෙස බලාත්මක විය යුතු ය:-
    “18ඌ. සෑම ඔරුවකම පහනක් තිබිය යුතු ය.
    18එ. රාත්‍රියේ යාත්‍රා කරන තැනැත්තකු වරදක් සිදු කරන අතර වරදකරු කරනු ලැබූ විට {SINHALA_FINE}.”.""")
    assert changes(found) == "inserts 18ඌ; inserts 18එ;"
    assert columns(found["offences"], "pinpoint", "penalty") == [("s. 2 (new s. 18එ)", SINHALA_FINE)]


def test_each_part_has_its_own_principal_enactment_and_a_repealed_act_is_not_amended(facts):
    found = facts(f"""{ENGLISH}
2. Section 2 of the {PRINCIPAL} is hereby repealed.
3. Section 5 of the principal enactment is hereby repealed.
4. Section 6 of the Canals Ordinance (Chapter 9) (hereinafter in this Part referred to as the “principal \
enactment”) is hereby repealed.
5. Section 7 of the principal enactment is hereby repealed.
6. The Rafts Ordinance (Chapter 8) and section 3 of the Tolls and Dues Act, No. 1 of 2040 are hereby repealed.""")
    canals, tolls = "Canals Ordinance (Chapter 9)", "Tolls and Dues Act, No. 1 of 2040"
    assert columns(found["amendments"], "act", "section")[1:] == [
        (HARBOURS, "5"),
        (canals, "6"),
        (canals, "7"),
        ("Rafts Ordinance (Chapter 8)", None),
        (tolls, "3"),
    ]
    assert found["amends"] == [HARBOURS, canals, tolls]


def test_an_act_whose_name_cannot_be_read_is_not_taken_for_the_one_before_it(facts):
    found = facts(f"""{ENGLISH}
2. Section 2 of the {PRINCIPAL} is hereby repealed.
3. Section 6 of the Canals Ordnance (hereinafter referred to as the “principal enactment”) is hereby repealed.
4. Section 7 of the principal enactment is hereby repealed.""")
    assert columns(found["amendments"], "act", "section") == [(HARBOURS, "2"), (None, "6"), (None, "7")]


def test_a_table_of_amendments_in_a_schedule(facts):
    found = facts(f"""{ENGLISH}
2. The sections of the {HARBOURS} specified in Column I of the Schedule are hereby amended as that Schedule shows.
SCHEDULE
1 19(2) “boat” “ferry”
2 28A “dues” “tolls”""")
    assert columns(found["amendments"], "pinpoint", "act", "section")[1:] == [
        ("SCHEDULE, item 1", HARBOURS, "19"),
        ("SCHEDULE, item 2", HARBOURS, "28A"),
    ]


@pytest.mark.parametrize(
    ("source", "act"),
    [
        (
            f"""{BRITISH}1. (1) The Harbours Act 2050 is amended as follows.
(2) In section 4(1), for “boat” substitute “ferry”.
(3) For section 5 substitute—
    “5. Every ferry must carry a lamp.”
(4) After section 6 insert—
    “6A. Every ferry must carry a bell.”
(5) Omit section 7.
2. This Act may be cited as the Ferries Act 2099.""",
            "Harbours Act 2050",
        ),
        (
            f"""{BRITISH}1. Schedule 1 has effect.
2. A ferry must float.
3. A ferry must have a name.
4. A ferry must have a pilot.
5. This Act may be cited as the Ferries Act 2099.
SCHEDULE 1
1 The Harbours Act 2050 is amended as follows.
2 In section 4(1), for “boat” substitute “Rafts Act 2040”.
3 For section 5 substitute—
    “5. Every ferry must carry a Lamps Act 2041 lamp.”
4 After section 6 insert—
    “6A. Every ferry must carry a bell.”
5 Omit section 7.""",
            "Harbours Act 2050",
        ),
        (
            f"""{INDIAN}2. In section 4 of the Harbours Act, 2050 (hereinafter referred to as the principal Act), \
for the word “boat”, the word “ferry” shall be substituted.
3. For section 5 of the principal Act, the following section shall be substituted, namely:—
    “5. Every ferry shall carry a lamp.”.
4. After section 6 of the principal Act, the following section shall be inserted, namely:—
    “6A. Every ferry shall carry a bell.”.
5. Section 7 of the principal Act shall be omitted.""",
            "Harbours Act, 2050",
        ),
        (
            f"""{ENGLISH}2. Subsection 4(1) of the Harbours Act is replaced by the following:
    (1) A ferry is a boat.
3. Section 5 of the Act is replaced by the following:
    5. Every ferry must carry a lamp.
4. The Act is amended by adding the following after section 6:
    “6A. Every ferry must carry a bell.”
5. Section 7 of the Act is repealed.""",
            "Harbours Act",
        ),
        (
            f"""{AMERICAN}SEC. 2. FERRIES.
(a) In General.—Section 4(a) of the Harbors Act of 2050 (46 U.S.C. 104(a)) is amended by striking “boat”.
(b) Lamps.—Section 5 of such Act is amended to read as follows:
    “SEC. 5. LAMPS.
    “Every ferry shall carry a lamp.”.
(c) Bells.—The Harbors Act of 2050 is amended by inserting after section 6 the following:
    “SEC. 6A. BELLS.
    “Every ferry shall carry a bell.”.
(d) Repeal.—Section 7 of such Act is repealed.""",
            "Harbors Act of 2050",
        ),
    ],
    ids=["Britain", "a British schedule", "India", "Canada", "United States"],
)
def test_other_ways_of_drafting_amendments(facts, source, act):
    found = facts(source)
    assert changes(found) == "amends 4; replaces 5; inserts 6A; repeals 7;"
    assert {row["act"] for row in found["amendments"]} == {act}


def test_offences_come_with_their_conduct_penalty_and_qualifications(facts):
    english = facts(f"""{ENGLISH}
2. (1) No person shall sail in a flood.|Floods
(2) The Minister may declare a flood.
(3) A person who contravenes subsection (1) commits an offence and shall on conviction be {FINE}:
Provided that a rescue is not an offence.
3. (1) A person who overloads a ferry commits an offence.|Loads
(2) It shall be a defence to prove that the load was hidden.
(3) A person guilty of an offence under subsection (1) shall on conviction be {FINE}.
4. A person who sinks a ferry shall be guilty of an offence.|Sinking
5. Every person guilty of an offence under section 4 shall on conviction be {FINE}.|Penalty""")
    sinhala = facts(f"""{SINHALA}
2. (1) කිසිවකු ගංවතුරේ යාත්‍රා නොකළ යුතු ය.
(2) අමාත්‍යවරයා විසින් ගංවතුරක් ප්‍රකාශ කළ හැකි ය.
(3) (1) වන උපවගන්තිය උල්ලංඝනය කරන තැනැත්තකු වරදක් සිදු කරන අතර වරදකරු කරනු ලැබූ විට {SINHALA_FINE}:
එසේ වුව ද, ගලවා ගැනීමක් ඊට අයත් නොවේ.
3. (1) ඔරුවකට වැඩිපුර බර පටවන තැනැත්තකු වරදක් සිදු කරන්නේ ය.
(2) බර සඟවා තිබූ බව ඔප්පු කිරීම විත්තිවාචකයක් විය යුතු ය.
(3) (1) වන උපවගන්තිය යටතේ වරදකරු කරනු ලැබූ විට ඔහු {SINHALA_FINE}.
4. ඔරුවක් ගිල්වන තැනැත්තකු වරදකට වරදකරු වන්නේ ය.
5. 4 වන වගන්තිය යටතේ වරදකට වරදකරු වන සෑම තැනැත්තකුම {SINHALA_FINE}.""")
    for found, fine in ((english, FINE), (sinhala, SINHALA_FINE)):
        assert columns(found["offences"], "pinpoint", "qualified_by") == [
            ("s. 2(1), (3)", ["s. 2(3), proviso"]),
            ("s. 3(1), (3)", ["s. 3(2)"]),
            ("s. 4", []),
            ("s. 5", []),
        ]
        assert [(row["penalty"] or "").endswith(fine) for row in found["offences"]] == [True, True, False, True]
    flood = english["offences"][0]
    assert flood["heading"] == "Floods"
    assert flood["text"].startswith("No person shall sail in a flood. … (3) A person")
    assert flood["text"].endswith("rupees: …")


@pytest.mark.parametrize(
    "source",
    [
        f"{ENGLISH}2. A person who is found guilty of an offence punishable with imprisonment shall not be a pilot.",
        f"{ENGLISH}2. An officer may arrest any person who commits an offence under this Act.",
        f"{ENGLISH}2. This Act shall apply where a person commits an offence at sea.",
        f"{ENGLISH}2. An owner who pays late shall be liable to a penalty of ten per centum.",
        f"{ENGLISH}2. Where an offence is committed by a body corporate, every director shall be guilty of an offence.",
        f"{ENGLISH}2. A ferry shall carry a lamp.\nIllustration\nA sails without one. A commits an offence.",
        f"{SINHALA}2. වරදකට වරදකරු වී බන්ධනාගාරගත කිරීමකට යටත් වේ නම්, ඔහු නියමුවකු නොවිය යුතු ය.",
        f"{SINHALA}2. මේ පනත යටතේ වූ සෑම වරදක්ම සංඥෙය වරදක් විය යුතු ය.",
    ],
)
def test_a_mention_of_an_offence_is_not_one(facts, source):
    assert facts(source)["offences"] == []


def test_definitions_have_their_scope_their_paragraphs_and_nothing_of_the_next(facts):
    found = facts(f"""{ENGLISH}
2. (1) A ferry shall carry a lamp and a bell, by means of which it signals.
(2) In this section, “lamp” includes a torch.
3. In this Act, unless the context otherwise requires-
  “ferry” means-
    (a) a boat; or
    (b) a raft,
  but does not include a ship;
  “owner”, in relation to a ferry, includes a hirer; “pilot” has the same meaning as in the Harbours Act;
  “dues” and “tolls” shall have the respective meanings assigned to them in the Tolls Act.""")
    rows = {row["term"]: row for row in found["definitions"]}
    assert list(rows) == ["lamp", "ferry", "owner", "pilot", "dues", "tolls"]
    assert [row["pinpoint"] for row in rows.values()] == ["s. 2(2)", *5 * ["s. 3"]]
    assert rows["lamp"]["text"] == "In this section, “lamp” includes a torch."
    assert rows["ferry"]["text"].endswith("(b) a raft, but does not include a ship; …")
    assert rows["owner"]["text"] == (
        "In this Act, unless the context otherwise requires- … “owner”, in relation to a ferry, includes a hirer; …"
    )


def test_sinhala_definitions_with_mangled_marks(facts):
    found = facts(f"""{SINHALA}
2. මේ වගන්තියේ කාර්ය සඳහා පොදු තොටුපළ යන්නෙන් රජයට අයත් තොටුපළක් අදහස් වේ.
3. පද සම්බන්ධයෙන් අන්‍යාර්ථයක් අවශ්‍ය වුවහොත් මිස, මේ පනතෙහි-
  “ඔරුව” යන්නෙන්-
    (අ) බෝට්ටුවක්; හෝ
    (ආ) පහුරක්,
  අදහස් වේ;
  ‘ "අයිතිකරු’’ යන්නට කුලීකරුවකු ඇතුළත් වේ;
  ”නියමුවා“ යන්නෙන්, බලපත්‍ර ලත් තැනැත්තකු අදහස් වේ.""")
    assert [row["term"] for row in found["definitions"]] == ["පොදු තොටුපළ", "ඔරුව", "අයිතිකරු", "නියමුවා"]
    assert found["definitions"][1]["text"].endswith("(ආ) පහුරක්, අදහස් වේ; …")


def test_a_definition_within_another_does_not_cut_it_short_or_govern_the_next(facts):
    found = facts(f"""{ENGLISH}
2. In this Act-
  “crew” means a pilot or a hand:
  For the purposes of this definition-
    (a) “hand” includes a cook;
  “ferry” means a boat.""")
    texts = dict(columns(found["definitions"], "term", "text"))
    assert texts["crew"].endswith("includes a cook; …")
    assert "For the purposes of this definition- (a) “hand”" in texts["hand"]
    assert texts["ferry"] == "In this Act- … “ferry” means a boat."


def test_terms_that_are_marked_only_by_their_type(facts):
    found = facts(f"""{ENGLISH}
2. The following definitions apply in this Act.
ferry means a boat. (traversier)
harbour master, in relation to a port, includes a deputy. (capitaine)""")
    assert [row["term"] for row in found["definitions"]] == ["ferry", "harbour master"]


_PIECES = [
    *("\n2. ", "\n3. ", "\n(1) ", "\n(2) ", "\n(a) ", "\n“4A. ", "\nSCHEDULE\n1 ", "\nProvided that ", "\n“"),
    *("“", "”", ":-", ". ", "; ", "§", "@", "\ufffd", "Sections 4 to 9 ", "section 4A ", f"of the {PRINCIPAL} "),
    *("is hereby repealed ", "is hereby amended ", "the following new sections are hereby inserted ", "Part II "),
    *("shall have effect as ", "commits an offence ", f"shall on conviction be {FINE} ", "“ferry” means "),
    *("contravenes subsection (1) ", f"{SINHALA_PRINCIPAL} ", "4 වන වගන්තිය ", "මෙයින් ඉවත් කරනු ලැබේ ", SINHALA_FINE),
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(_PIECES), max_size=25))
def test_any_jumble_of_legal_phrases_gives_only_grounded_rows(pieces):
    document = analyse(read_plain_text(f"{ENGLISH}2. {''.join(pieces)}"), "act")
    assert_grounded(document, facts_of(document))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("In the Harbours Act, 2050, section 30 shall be omitted.", "repeals 30;"),
        (
            "In the Harbours Act, 2050, for section 22, the following section shall be substituted, namely:—\n"
            "  “22. Every ferry shall carry a lamp.”.",
            "replaces 22;",
        ),
        (
            f"The following section is hereby substituted for section 40 of the {HARBOURS}:-\n"
            "  “40. Every ferry shall carry a bell.”.",
            "replaces 40;",
        ),
        (f"Part IV of the {HARBOURS} (sections 22 to 23) is hereby repealed.", "repeals 22; repeals 23;"),
        (f"Where section 12 of the {HARBOURS} is amended or repealed, the Minister may give directions.", ""),
    ],
)
def test_the_action_is_told_in_other_orders_of_words(facts, words, expected):
    assert changes(facts(f"{ENGLISH}2. {words}")) == expected


def test_an_act_that_is_named_in_passing_or_in_doubt_is_not_the_one_amended(facts):
    found = facts(f"""{ENGLISH}2. Section 4 of the {PRINCIPAL} is hereby repealed.
3. Section 5 (pilots licensed under the Pilots Act 2040) of the principal enactment is hereby repealed.
4. Section 6 of the Docks Act, No. 8 of 2060 is hereby repealed.
5. Section 7 of that Act is hereby repealed.""")
    assert [row["act"] for row in found["amendments"]] == [HARBOURS, HARBOURS, "Docks Act, No. 8 of 2060", None]


def test_an_immunity_is_no_offence_and_a_repeaters_penalty_is_not_the_first_offenders(facts):
    found = facts(f"""{ENGLISH}2. No person who reports a leak shall be guilty of an offence or be liable to any fine.
3. (1) Any person who overloads a ferry shall be guilty of an offence.
(2) Any person who commits an offence under subsection (1) again shall be {FINE}.""")
    assert columns(found["offences"], "pinpoint", "penalty") == [("s. 3(1)", None), ("s. 3(2)", FINE)]


def test_a_term_that_only_qualifies_another_is_not_defined(facts):
    found = facts(f"{ENGLISH}2. In this Act—\n“owner”, in relation to a ferry under a “charter”, means the charterer.")
    assert columns(found["definitions"], "term") == [("owner",)]


def test_the_heading_over_a_schedules_next_paragraph_is_not_the_act_that_this_one_amends():
    lines = ["1 Amendments", "The Schedule has effect.", "SCHEDULE", "1 The Harbours Act 2050 is amended as follows."]
    lines += ["2 Omit section 161.", "Pilots Act 2040 (c. 9)", "3 In the Pilots Act 2040, omit section 4."]
    found = facts_of(analyse(read_plain_text(BRITISH + "\n\n".join(lines)), "act"))
    assert columns(found["amendments"], "act", "section") == [("Harbours Act 2050", "161"), ("Pilots Act 2040", "4")]
