import io

import pypdf
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pdfs import prose, setter_of, written
from saransha.errors import DocumentError
from saransha.reading.layout.flow import pour
from saransha.reading.layout.pages import lay_out
from saransha.reading.runs import Run
from saransha.words import LOST
from typeset import BOLD, BOTTOM, HEIGHT, LEFT, TOP, WIDTH, Typesetter

FALSE = "The appeal is allowed."


@pytest.mark.parametrize("state", ["1 g", "0.97 0.98 1 rg", "3 Tr", f"1 0 0 1 {WIDTH} 0 cm"], ids=str)
@pytest.mark.parametrize("copies", [1, 40])
def test_text_that_cannot_be_seen_is_not_read_however_much_there_is(read, state, copies):
    setter = setter_of(prose(4))
    setter.draw(f"q {state}")
    setter.paragraph(f"{FALSE} " * copies)
    setter.draw("Q")
    assert read(setter).text == prose(4)


def test_white_text_on_a_dark_band_is_read(read):
    setter = setter_of(prose(4))
    setter.draw(f"q {LEFT - 9} {HEIGHT - setter.y - 7} 300 22 re f 1 g")
    setter.paragraph("The Schedule of Fares")
    setter.draw("Q")
    assert read(setter).text == f"{prose(4)}\nThe Schedule of Fares"


@pytest.mark.parametrize(("sentences", "size"), [(25, 60), (160, 16)], ids=["large", "on every page"])
def test_a_level_watermark_never_gets_into_a_sentence(read, sentences, size):
    setter = setter_of(prose(sentences))
    for page in setter.pages:
        page.append(f"q 0.7 g {BOLD.show('CERTIFIED COPY', size, LEFT + 20, HEIGHT - TOP - 106)} Q")
    setter.fonts[BOLD.name] = BOLD
    assert read(setter).text == prose(sentences)


def test_line_numbers_that_begin_half_way_down_a_page(read):
    setter = setter_of(prose(14))
    top = setter.y
    setter.paragraph(prose(6, seed=1))
    for line in range(round((setter.y - top) / 14.3) - 1):
        setter.put(str(line + 1), LEFT - 40, top + 14.3 * line)
    assert read(setter).text == f"{prose(14)}\n{prose(6, seed=1)}"


def test_a_section_numbered_5_is_not_a_line_number(read):
    setter = setter_of(prose(3))
    setter.put("5", LEFT - 25, setter.y)
    setter.paragraph(prose(3, seed=1))
    assert read(setter).text == f"{prose(3)}\n5 {prose(3, seed=1)}"


def test_a_reports_old_page_numbers_are_dropped_from_a_reprint(read):
    setter = Typesetter()
    for page in range(5):
        setter.paragraph(prose(9, seed=page))
        setter.paragraph(str(622 + page))
    setter.paragraph(prose(2))
    assert not any(map(str.isdigit, read(setter).text))


def test_a_footnote_under_a_typed_rule_needs_no_raised_mark(read):
    setter = setter_of(prose(6))
    setter.put("——————", LEFT, BOTTOM - 24, size=9)
    setter.put("*Together with the tenant's appeal from the same order.", LEFT, BOTTOM - 12, size=9)
    document = read(setter)
    assert (document.text, [note.kind for note in document.reading.notes]) == (prose(6), ["footnote"])


def test_a_table_in_small_type_at_the_foot_of_a_page_is_not_footnotes(read):
    setter = setter_of(prose(6))
    for row, (number, item) in enumerate([("16", "Carts"), ("17", "Cattle"), ("16", "Lorries")]):
        setter.put(number, LEFT, setter.y + 20 * row, size=8)
        setter.put(item, LEFT + 90, setter.y + 20 * row, size=8)
    assert read(setter).text.endswith("16 Carts\n17 Cattle\n16 Lorries")


def test_a_page_that_is_all_quotation_is_still_set_in(read):
    setter = Typesetter()
    for page in range(7):
        setter.paragraph(prose(6, seed=page), indent=44 * (page == 2))
        setter.new_page()
    assert [round(paragraph.indent) for paragraph in read(setter).reading.paragraphs] == [0, 0, 4, 0, 0, 0, 0]


def test_a_page_of_nothing_but_unseen_text_is_blank(read):
    setter = Typesetter(pages=[["1 g"]])
    setter.paragraph(prose(9))
    with pytest.raises(DocumentError, match="blank"):
        read(setter)


_PLACES = st.tuples(st.integers(0, 500), st.integers(0, 60), st.sampled_from([6, 8.5, 11, 11, 11, 30]))
_CODES = st.sampled_from(["the court ", "5", "10", "(a) ", "—————", "1,500", "*", "tenant-", prose(1)])


@settings(max_examples=300)
@given(st.lists(st.lists(st.tuples(_CODES, _PLACES), max_size=30), min_size=1, max_size=3))
def test_any_arrangement_of_runs_gives_spans_that_tile_the_text(pages):
    runs = [
        [
            Run(100 * at, codes, "Times-Roman", size, x, x + size * len(codes) / 2.4, 13 * y)
            for at, (codes, (x, y, size)) in enumerate(page)
        ]
        for page in pages
    ]
    reading = pour(lay_out(runs), [(WIDTH, HEIGHT)] * len(pages))
    assert "\n".join(reading.text[slice(*paragraph.span)] for paragraph in reading.paragraphs) == reading.text
    assert "".join(reading.text[slice(*page.span)] for page in reading.pages) == reading.text
    assert all(0 <= note.at <= len(reading.text) for note in reading.notes)


def line_with(setter, before, middle, after):
    """Set a line, and give where its middle words begin and end."""
    setter.put(f"{before} {middle} {after}", LEFT, setter.y)
    return (LEFT + setter.size * setter.font.width(text) for text in (f"{before} ", f"{before} {middle}"))


@pytest.mark.parametrize(("rise", "text"), [(3, "Rs. 50,000"), (-1.5, "Rs. 500,000 50,000")], ids=["through", "under"])
def test_words_that_are_struck_out_are_left_out(read, rise, text):
    setter = setter_of(prose(4))
    left, right = line_with(setter, "I award Rs.", "500,000", "50,000 to the tenant.")
    setter.draw(f"{left} {HEIGHT - setter.y + rise} {right - left} 0.6 re f")
    assert read(setter).text.endswith(f"I award {text} to the tenant.")


def test_a_name_that_is_blacked_out_is_not_given_away(read):
    setter = setter_of(prose(4))
    left, right = line_with(setter, "The child,", "Alpha Beta", "lives with the tenant.")
    setter.draw(f"{left - 1} {HEIGHT - setter.y - 3} {right - left + 2} 13 re f")
    assert read(setter).text.endswith(f"The child, {LOST} lives with the tenant.")


@pytest.mark.parametrize(
    ("entries", "hidden"),
    [
        ("/Square/C[0 0 0]/IC[0 0 0]", True),
        ("/Highlight/C[0 0 0]/QuadPoints[{0} {3} {2} {3} {0} {1} {2} {1}]", True),
        ("/Square/C[1 1 1]/IC[1 1 1]", True),
        ("/Ink/C[0 0 1]/BS<</W 14>>/InkList[[{0} {4} {2} {4}]]", True),
        ("/Ink/C[0 0 1]/BS<</W 1>>/InkList[[{0} {1} {2} {1} {2} {3}]]", False),
        ("/Square/C[0 0 0]", False),
        ("/Highlight/C[1 1 0]/QuadPoints[{0} {3} {2} {3} {0} {1} {2} {1}]", False),
    ],
)
def test_nor_is_one_under_an_annotation(read, entries, hidden):
    setter = setter_of(prose(4))
    left, right = line_with(setter, "The child,", "Alpha Beta", "lives with the tenant.")
    box = left - 1, HEIGHT - setter.y - 3, right + 1, HEIGHT - setter.y + 10
    annotation = ("/Annots[<</Type/Annot/Rect[{0} {1} {2} {3}]/Subtype" + entries + ">>]").format(*box, box[1] + 6.5)
    name = LOST if hidden else "Alpha Beta"
    assert read(setter.pdf(annotation)).text.endswith(f"The child, {name} lives with the tenant.")


GREY_PICTURE = "q {2} 0 0 13 {0} {1} cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"
COVERS = {
    "white box": "1 g {0} {1} {2} 13 re f 0 g",
    "red box": "1 0 0 rg {0} {1} {2} 13 re f 0 g",
    "picture": GREY_PICTURE,
    "marker": "q 1 0 0 1 {0} {1} cm 13 w 0 6.5 m 5 6.6 9 6.4 {2} 6.5 c S Q",
}


def with_cover(cover, *, first=False):
    """A page whose last line has something drawn over a name, or under it."""
    setter = setter_of(prose(4))
    left, right = line_with(setter, "The child,", "Alpha Beta", "lives with the tenant.")
    setter.draw(cover.format(left - 1, HEIGHT - setter.y - 3.5, right - left + 2))
    if first:
        setter.pages[-1].insert(0, setter.pages[-1].pop())
    return setter, left


@pytest.mark.parametrize("cover", COVERS)
def test_nor_is_one_under_anything_else_that_is_drawn_over_it(read, cover):
    assert read(with_cover(COVERS[cover])[0]).text.endswith(f"The child, {LOST} lives with the tenant.")


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_nor_is_one_on_a_page_that_is_turned(read, turn):
    pdf = with_cover("{0} {1} {2} 13 re f")[0].pdf()
    assert read(with_cover(COVERS["white box"])[0].pdf(f"/Rotate {turn}")).text.endswith(
        f"{LOST} lives with the tenant."
    )
    page = (writer := pypdf.PdfWriter(clone_from=io.BytesIO(pdf))).pages[0]
    page.rotate(turn).transfer_rotation_to_content()
    writer.write(file := io.BytesIO())
    assert read(file.getvalue()).text.endswith(f"The child, {LOST} lives with the tenant.")


@pytest.mark.parametrize(
    ("cover", "first"),
    [
        (COVERS["white box"], True),
        (GREY_PICTURE, True),
        ("q {2} 0 0 13 {0} {1} cm BI /W 8 /H 1 /IM true /F /AHx ID FF> EI Q", False),
        ("q 1 0 0 1 {0} {1} cm -6 -6 99 25 re -2 -2 91 17 re f* Q", False),
    ],
    ids=["shading", "ground", "clear stamp", "frame"],
)
def test_a_name_that_can_still_be_seen_is_read(read, cover, first):
    assert read(with_cover(cover, first=first)[0]).text.endswith("The child, Alpha Beta lives with the tenant.")


def test_words_typed_over_a_white_box_take_the_place_of_those_under_it(read):
    setter, left = with_cover(COVERS["white box"])
    setter.put("It is so ordered.", LEFT, setter.y + 40)
    setter.put("Gamma", left, setter.y)
    assert read(setter).text.endswith("The child, Gamma lives with the tenant.\nIt is so ordered.")


def test_a_line_that_is_drawn_again_over_its_shading_is_read_once(read):
    setter, _ = with_cover("0.9 g {0} {1} {2} 13 re f 0 g")
    setter.draw(setter.pages[-1][-2])
    assert read(setter).text == f"{prose(4)}\nThe child, Alpha Beta lives with the tenant."


def test_a_watermark_on_every_page_does_not_excuse_a_picture_that_covers_a_name(read):
    setter = setter_of(prose(4))
    setter.new_page()
    setter.paragraph(prose(4, 1))
    left, right = line_with(setter, "The child,", "Alpha Beta", "lives with the tenant.")
    setter.draw(GREY_PICTURE.format(left - 1, HEIGHT - setter.y - 3.5, right - left + 2))
    for page in setter.pages:
        page.append(f"q 120 0 0 {HEIGHT} 200 0 cm BI /W 8 /H 1 /IM true /F /AHx ID FF> EI Q")
    text = " ".join(read(setter).text.split())
    assert text == f"{prose(4)} {prose(4, 1)} The child, {LOST} lives with the tenant."


def test_what_a_printer_masked_away_from_the_text_leaves_no_mark(read):
    setter = setter_of(prose(4))
    setter.put("Proof 3, not for sale", LEFT, 30)
    setter.draw(f"1 g 0 {HEIGHT - 40} {WIDTH} 30 re f 0 g")
    assert read(setter).text == prose(4)


def test_a_whole_line_that_is_masked_within_a_sentence_is_marked(read):
    setter = setter_of(prose(4))
    for step, line in enumerate(["The tenant may leave", "only after giving notice", "and must return the keys."]):
        setter.put(line, LEFT, setter.y + 14 * step)
    setter.draw(f"1 g 0 {HEIGHT - setter.y - 17.5} {WIDTH} 13 re f 0 g")
    assert " ".join(read(setter).text.split()).endswith(f"The tenant may leave {LOST} and must return the keys.")


def test_nor_is_one_whose_page_was_put_within_another(read):
    setter = setter_of(prose(4))
    left, right = line_with(setter, "The child,", "Alpha Beta", "lives with the tenant.")
    setter.draw(f"{left - 1} {HEIGHT - setter.y - 3} {right - left + 2} 13 re f")
    inner = pypdfium2.PdfDocument(setter.pdf())
    for _ in range(2):
        outer = pypdfium2.PdfDocument.new()
        page, form = outer.new_page(WIDTH, HEIGHT), inner.page_as_xobject(0, outer).as_pageobject()
        form.transform(pypdfium2.PdfMatrix().scale(0.9, 0.9).translate(20, 30))
        page.insert_obj(form)
        page.gen_content()
        outer.save(file := io.BytesIO())
        inner = pypdfium2.PdfDocument(file.getvalue())
        assert read(file.getvalue()).text.endswith(f"The child, {LOST} lives with the tenant.")


def test_two_pages_on_one_sheet_are_read_in_turn(read):
    setter = setter_of(prose(200), head="Ferries Act, No. 7 of 2099")
    pages, writer = pypdf.PdfReader(io.BytesIO(setter.pdf())).pages, pypdf.PdfWriter()
    for number, page in enumerate(pages):
        sheet = writer.pages[-1] if number % 2 else writer.add_blank_page(2 * WIDTH, HEIGHT)
        sheet.merge_translated_page(page, WIDTH * (number % 2), 0)
    document = read(written(writer))
    assert (document.text, len(document.reading.pages)) == (prose(200), (len(pages) + 1) // 2)


def test_a_case_number_in_small_type_beside_the_parties_is_not_a_marginal_note(read):
    setter = setter_of(prose(2))
    for row, (left, right) in enumerate(
        [("Writ Application", "Example Ferries Limited"), ("No. 76/2099", "of the River Road")]
    ):
        setter.put(left, LEFT, setter.y + 13 * row, size=9)
        setter.put(right, LEFT + 180, setter.y + 13 * row)
    assert read(setter).text.endswith("Writ Application No. 76/2099 Example Ferries Limited of the River Road")
