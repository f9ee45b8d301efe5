"""Spoilt and repetitive documents, from the file to every export."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mutations
import saransha
from documents import item, level, numbering, paragraph, table, text_box, word
from enactments import AMERICAN, ENGLISH, SINHALA
from pdfs import ENGLISH_ACT, JUDGMENT, SINHALA_ACT, SOURCES, prose
from saransha.reading.pieces import GAP, Piece, spell, spell_all
from saransha.reading.sinhala import Encoding, to_logical
from soundness import assert_sound, assert_sound_or_refused

TEXTS = [path.read_text(encoding="utf-8") for path in sorted(SOURCES.glob("*.txt"))]
WORD = word(
    *(item(prose(2, seed), seed % 2) for seed in range(6)),
    table(["1.", prose(1)], ["Cart", "50"]),
    paragraph(text_box("Fares"), prose(2)),
    numbering=numbering(level(0, "decimal", "%1."), level(1, "lowerLetter", "(%2)")),
)
SPOILT = {
    "a.txt": lambda random: mutations.of_text(random.choice(TEXTS), random).encode(),
    "a.html": lambda random: mutations.of_markup(random.choice(TEXTS).replace("\n", "<p>"), random).encode(),
    "a.docx": lambda random: mutations.of_word(WORD, random),
    "bytes.docx": lambda random: mutations.of_bytes(WORD, random),
    "a.pdf": lambda random: mutations.of_numbers(random.choice([JUDGMENT, ENGLISH_ACT]).read_bytes(), random),
    "bytes.pdf": lambda random: mutations.of_bytes(SINHALA_ACT.read_bytes(), random),
}


@pytest.mark.parametrize("name", SPOILT)
def test_a_spoilt_file_is_refused_or_briefed_soundly(save, monkeypatch, tmp_path, name):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))  # recognition takes seconds a page
    for seed in range(20):
        forms = ["text", "markdown", *["docx", "xlsx"] * (seed < 2)]
        assert_sound_or_refused(save(SPOILT[name](Random(seed)), name), forms)


@given(st.text(st.characters(max_codepoint=0xFF) | st.characters(min_codepoint=0xE100, max_codepoint=0xE4FF)))
def test_any_codes_in_any_encoding_spell_one_clean_line(codes):
    for encoding in Encoding:
        text = spell([Piece(0, codes, encoding)])
        assert text == " ".join(text.split())
        assert not any(letter < " " or "\ue000" <= letter <= "\uf8ff" for letter in text)


CODES = st.text(" " * 6 + "flAdso.1\xa0\x85\uf020\u200b") | st.text(
    st.just(" ") | st.characters(max_codepoint=0xFF) | st.characters(min_codepoint=0xE100, max_codepoint=0xE4FF)
)


@given(st.lists(st.lists(st.tuples(CODES, st.sampled_from(["same"] * 6 + ["gap", "raised", "other"])), max_size=3)))
def test_lines_are_spelt_the_same_together_as_alone(lines):
    for encoding in Encoding:
        kinds = {"same": (encoding,), "raised": (encoding, True), "other": (Encoding.UNICODE,)}
        pieces = [[GAP if kind == "gap" else Piece(0, codes, *kinds[kind]) for codes, kind in line] for line in lines]
        assert spell_all(pieces) == [spell(line) for line in pieces]


# These take under a second each. Were the time to grow as the square of the length, they would take many minutes.
@pytest.mark.parametrize("unit", [" ", "ි", "ක්\u200d", "කා"])
def test_endless_sinhala_is_put_in_order(unit):
    assert to_logical(f"ක\ue005 ෙක \u200d{unit * 200_000}x", legacy=True).startswith("ර්\u200dක කෙ ")


def test_a_heap_of_accents_is_kept():
    assert len(spell([Piece(0, "x" + "\u0301\u0323" * 300_000)])) == 600_001


@pytest.mark.parametrize(
    ("opening", "unit", "count"),
    [
        (f"{SINHALA}2. ගාස්තුව රුපියල් ", "1, ", 30_000),
        (f"{SINHALA}2. ප්‍රධාන ප්‍රඥප්තියේ 4 වන වගන්තිය මෙයින් සංශෝධනය කරනු ලැබේ ", "2099 අංක 1 දරන ", 300),
        (f"{ENGLISH}2. The Board may inspect-", "\n(a) a ferry;", 10_000),
        (f"{ENGLISH}2. ", "A ferry shall stop. ", 10_000),
        (AMERICAN, "SEC. 3. LAMPS.\n", 10_000),
    ],
    ids=["figures", "Acts", "paragraphs", "sentences", "headings"],
)
def test_an_act_that_repeats_itself_endlessly_is_digested(save, opening, unit, count):
    document = saransha.read(save((opening + unit * count).encode(), "a.txt"))
    assert document.text.count(unit.strip()) >= count
    assert_sound(document, ["text"])


def test_a_proviso_after_a_doubtful_subsection_is_listed(save):
    rules = "2. (1) No person shall sail in a flood.\n(9) A pilot shall rest:\nProvided that a rescue is lawful."
    items = saransha.summarize(save((ENGLISH + rules).encode(), "a.txt")).items
    assert [item.qualified_by for item in items if "flood" in item.text] == [["s. 2, proviso"]]


def test_an_offence_that_looks_like_a_heading_is_still_a_row(save):
    rule = "2. A person who sinks a ferry commits an offence"
    page = f"<html>{ENGLISH}<b>{rule}</b>\n3. The Minister may make rules.".replace("\n", "<p>")
    assert [row["text"] for row in saransha.summarize(save(page.encode(), "a.html")).facts["offences"]] == [rule]
