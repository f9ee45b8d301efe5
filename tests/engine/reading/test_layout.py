from itertools import pairwise

import pytest

from pdfs import SCAN, SINHALA_ACT, SOURCES, prose, setter_of, turned
from saransha.reading.layout.segments import segments_of
from saransha.reading.runs import Run
from typeset import BOLD, BOTTOM, HEIGHT, LEFT, RIGHT, ROMAN, TOP, Typesetter, wrap


@pytest.mark.parametrize("sentences", [70, 260])
def test_a_sentence_runs_on_past_running_heads_and_page_numbers(read, sentences):
    document = read(setter_of(prose(sentences), head="Ferries Act, No. 7 of 2099"))
    assert len(document.reading.pages) > 1
    assert document.text == prose(sentences)


def test_the_pages_spans_tile_the_text_blank_pages_included(read):
    setter = setter_of(prose(3))
    setter.new_page()
    setter.new_page()
    setter.paragraph(prose(3, seed=1))
    document = read(setter)
    pages = document.reading.pages
    assert [page.source for page in pages] == ["text", "blank", "text"]
    assert all(before.span[1] == after.span[0] for before, after in pairwise(pages))
    assert document.text[slice(*pages[2].span)] == prose(3, seed=1)
    assert document.reading.page_at(pages[2].span[0]) == 3


def test_like_sections_at_the_top_of_each_page_are_not_running_heads(read):
    setter = Typesetter()
    openings = [f"{2 + 3 * page}. Section {10 + 7 * page} of the principal enactment is repealed." for page in range(4)]
    for page, opening in enumerate(openings):
        setter.paragraph(opening)
        setter.paragraph(prose(3, seed=page))
        setter.new_page()
    text = read(setter).text
    assert all(opening in text for opening in openings)


def test_a_clause_that_a_few_pages_repeat_in_one_place_is_kept(read):
    setter = Typesetter(head="Ferries Act")
    for page in range(8):
        setter.paragraph("(a) financial management;" if 2 <= page <= 4 else prose(1, seed=page + 9))
        setter.paragraph(prose(9, seed=page))
        setter.new_page()
    text = read(setter).text
    assert (text.count("financial management"), text.count("Ferries Act")) == (3, 0)


def test_marginal_notes_and_line_numbers_stay_out_of_the_sentences(read):
    setter = Typesetter()
    setter.paragraph(prose(20), note="Power of the court to hear a witness")
    for line in (5, 10, 15):
        setter.put(str(line), LEFT - 30, TOP + (line - 1) * 14.3)
    document = read(setter)
    assert document.text == prose(20)
    assert [(note.kind, note.text) for note in document.reading.notes] == [
        ("marginal", "Power of the court to hear a witness")
    ]


def test_an_inserted_sections_opening_mark_goes_with_its_marginal_note(read):
    setter = setter_of()
    setter.paragraph(f"2. {prose(3)}", note="Insertion of a new section")
    setter.put("Lamps on", setter.put("“", LEFT, setter.y), setter.y, size=8.5)
    setter.put("ferries", LEFT, setter.y + 11, size=8.5)
    setter.paragraph(f"6A. {prose(3, 1)}", indent=70)
    reading = read(setter).reading
    assert reading.text == f"2. {prose(3)}\n6A. {prose(3, 1)}"
    assert reading.notes[-1].text == "“Lamps on ferries"


def test_a_footnote_and_its_mark_are_taken_out_but_a_power_is_kept(read):
    setter = setter_of(prose(8))
    x = setter.put("The deed was signed in 2091", LEFT, 300)
    x = setter.put("4", x, 296, size=7)
    x = setter.put(" and covers 40 m", x, 300)
    setter.put(" of land.", setter.put("2", x, 296, size=7), 300)
    setter.put(" See the plan.", setter.put("4", LEFT, BOTTOM - 3, size=6), BOTTOM, size=9)
    document = read(setter)
    assert document.text.endswith("The deed was signed in 2091 and covers 40 m² of land.")
    assert [(note.kind, note.text) for note in document.reading.notes] == [("footnote", "⁴ See the plan.")]


def test_a_mark_that_is_drawn_after_its_line_is_not_taken_for_fake_bold():
    line = Run(0, "The deed is void under section 4. We", "Times-Roman", 11, 70, 205, 300)
    mark = Run(50, "4", "Times-Roman", 7, 184, 187.5, 296)
    assert [segment.runs for segment in segments_of([line, mark])] == [[line, mark]]


def test_words_in_small_capitals_are_parted_though_their_spaces_are_closed_up(read):
    setter = setter_of(prose(4))
    x = setter.put("A", LEFT, 300)
    for word in ["CT", "TO", "INCORPORATE"]:
        x = setter.put(word, x, 300, size=7.7)
    assert read(setter).text.endswith("ACT TO INCORPORATE")


def test_a_head_of_many_rows_is_dropped_whole(read):
    setter = setter_of(prose(260))
    for page in setter.pages:
        for row, words in enumerate(["Court of Appeal", "Civil Division", "Alpha v. Beta", "Approved judgment"]):
            page.append(ROMAN.show(words, 9, LEFT, HEIGHT - 14 - 11 * row))
    assert read(setter).text == prose(260)


def test_type_of_an_absurd_size_is_dropped(read):
    setter = setter_of(prose(4))
    setter.draw(f"BT /Times-Roman {3 * 10**38}.0 Tf 100 400 Td (The appeal is allowed.) Tj ET")
    assert read(setter).text == prose(4)


def test_fake_bold_stamps_and_hidden_text_are_dropped(read):
    setter = setter_of(prose(5))
    for shift in (0, 0.3):
        x = LEFT + shift
        for word in ["The ", "appeal ", "of ", "the ", "tenant ", "is ", "dismissed", "."]:
            x = setter.put(word, x, 300)
    setter.draw("q 0.7 0.7 -0.7 0.7 200 500 cm BT /Times-Roman 40 Tf (CERTIFIED COPY) Tj ET Q")
    setter.draw("q 0 1 -1 0 560 400 cm BT /Times-Roman 9 Tf (Filed in the registry) Tj ET Q")
    setter.draw("q 3 Tr BT /Times-Roman 11 Tf 120 400 Td (The appeal is allowed.) Tj ET Q")
    assert read(setter).text == f"{prose(5)}\nThe appeal of the tenant is dismissed."


def test_hyphenation_is_undone_and_compounds_are_kept(read):
    setter = Typesetter()
    for row, line in enumerate(["The court has no juris-", "diction over the plaintiff-", "respondent in this case."]):
        setter.put(line, LEFT, TOP + 14 * row)
    assert read(setter).text == "The court has no jurisdiction over the plaintiff-respondent in this case."


def test_a_space_hidden_under_a_ligature_splits_no_word(read):
    setter = Typesetter()
    x = setter.put("within fi", LEFT, TOP)
    setter.put(" fteen days of the staff meeting", x - 11 * ROMAN.width(" "), TOP)
    assert read(setter).text == "within fifteen days of the staff meeting"


def test_a_head_that_breaks_differently_on_two_pages_is_dropped(read):
    setter = Typesetter(pages=[])
    for number, (first, second) in enumerate(
        [("Ferries (Amendment)", "Act, No. 7"), ("Ferries (Amendment) Act,", "No. 7")]
    ):
        setter.new_page()
        setter.put(first, 200, 60)
        setter.put(second, 220, 73)
        setter.put(str(number + 1), LEFT if number else RIGHT, 60)
        setter.paragraph(prose(9, seed=number))
    assert "Ferries" not in read(setter).text
    assert "No. 7" not in read(setter).text


def two_columns(left, right):
    setter = Typesetter()
    setter.put("A NOTICE THAT RUNS ACROSS BOTH OF THE COLUMNS", 140, 70, BOLD)
    for text, x in ((left, 60), (right, 310)):
        for row, line in enumerate(wrap(text, ROMAN, 20)):
            setter.put(line, x, TOP + 14 * row)
    return setter


def test_two_columns_are_read_one_after_the_other(read):
    text = read(two_columns(prose(12), prose(12, seed=1))).text
    assert " ".join(text.split()).endswith(f"COLUMNS {prose(12)} {prose(12, seed=1)}")


def test_of_two_languages_side_by_side_the_left_is_read_and_the_reader_is_told(read):
    document = read(two_columns(prose(12), "Le juge peut entendre les parties dans une salle de la ville. " * 12))
    assert document.text.endswith(prose(12))
    assert "Only one of them" in document.reading.warnings[0]
    assert [note.text[:12] for note in document.reading.notes if note.kind == "translation"] == ["Le juge peut"]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_page_reads_the_same(read, degrees):
    pdf = setter_of(prose(6), prose(6, seed=1)).pdf()
    assert read(turned(pdf, degrees)).text == f"{prose(6)}\n{prose(6, seed=1)}"


def test_text_drawn_sideways_reads_the_same(read):
    setter = Typesetter()
    setter.draw("0 1 -1 0 850 0 cm")
    setter.y = 400
    setter.paragraph(prose(6))
    assert read(setter).text == prose(6)


def test_a_scanned_page_among_others_is_named_even_with_a_stamp_on_it(read):
    setter = setter_of(prose(12))
    setter.new_page()
    setter.draw(SCAN)
    setter.put("True copy", RIGHT, 400)
    assert [page.source for page in read(setter).reading.pages] == ["text", "unreadable"]


def test_the_sinhala_sample_reads_as_it_was_written(read):
    lines = (SOURCES / f"{SINHALA_ACT.stem}.txt").read_text(encoding="utf-8").splitlines()[1:]
    assert read(SINHALA_ACT.read_bytes()).text.split("\n") == [line.split("|")[0].strip("^>* ") for line in lines]
