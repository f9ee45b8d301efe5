import pytest

import saransha
from pdfs import SINHALA, SINHALA_ACT, SINHALA_AS_DRAWN, locked, prose, setter_of, turned, typed
from saransha.reading.sinhala import Encoding
from typeset import HEIGHT, LEFT, ROMAN, WIDTH, Font, GlyphFont, Typesetter


def rectangles(path, phrase, password=None):
    document = saransha.read(path, password=password)
    start = document.text.rindex(phrase)
    span = (start, start + len(phrase))
    return saransha.PageView(document.reading.original, password).rectangles(span, document.reading.placements_in(span))


def assert_covers(rectangle, left, right, baseline):
    assert (rectangle.left * WIDTH, rectangle.right * WIDTH) == pytest.approx((left, right), abs=1.5)
    assert baseline - 14 < rectangle.top * HEIGHT < baseline < rectangle.bottom * HEIGHT < baseline + 6


def test_the_last_sentence_is_covered_exactly_after_ligatures_hyphens_and_an_unmapped_glyph(save):
    setter = setter_of(prose(6))
    odd = GlyphFont("Odd", {1: "ﬁ", 4: "ffi", 65: "a"})
    setter.put("AAA\x01\x04\x03AAA", setter.put("The plaintiff ", LEFT, 300), 300, odd)
    setter.put("has not shown that the court below had any juris-", LEFT, 314)
    left = setter.put("diction. ", LEFT, 328)
    right = setter.put("The appeal is dismissed.", left, 328)
    (rectangle,) = rectangles(save(setter), "The appeal is dismissed.")
    assert_covers(rectangle, left, right, 328)


@pytest.mark.parametrize(
    ("font", "encoding"),
    [
        (Font("FMAbhaya"), Encoding.FM_ABHAYA),
        (Font("MSTT31c4f2"), Encoding.PRINTER_1999),
        (GlyphFont("IskoolaPota", {}), Encoding.ISKOOLA_POTA),
    ],
)
def test_a_sinhala_word_is_covered_with_the_vowel_that_is_drawn_before_it(save, font, encoding):
    line = typed(f"{SINHALA_AS_DRAWN} {SINHALA_AS_DRAWN}", encoding)
    setter = Typesetter()
    setter.put(line, 40, 100, font, 9)
    left = 40 + 4.5 * (len(line) + 1) / 2
    (rectangle,) = rectangles(save(setter), SINHALA[:6])
    assert_covers(rectangle, left, left + 4.5 * len(typed(SINHALA_AS_DRAWN[:7], encoding)), 100)


def test_a_span_across_pages_has_rectangles_on_both(save):
    path = save(setter_of(prose(80), head="A running head"))
    assert {rectangle.page for rectangle in rectangles(path, prose(80))} == {1, 2}


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_the_rectangle_holds_all_the_ink_of_a_turned_cropped_and_locked_page(save, degrees):
    setter = Typesetter()
    setter.put("The appeal is dismissed.", LEFT, 200, ROMAN)
    path = save(locked(turned(setter.pdf("/CropBox[50 300 500 800]"), degrees), "secret"))
    (box,) = rectangles(path, "The appeal is dismissed.", "secret")
    picture = saransha.PageView(saransha.read(path, password="secret").reading.original, "secret").picture(1, 400)
    ink = [
        (x / picture.width, y / picture.height)
        for y in range(picture.height)
        for x in range(picture.width)
        if picture.rgb[y * picture.stride + 3 * x] < 128
    ]
    xs, ys = zip(*ink, strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx(box[1:], abs=0.015)


def test_a_file_that_has_changed_is_not_shown_under_old_highlights(save):
    original = saransha.read(save(setter_of(prose(3)), "case.pdf")).reading.original
    save(setter_of(prose(3, seed=1)), "case.pdf")
    with pytest.raises(saransha.DocumentError, match="changed"):
        saransha.PageView(original)


def test_the_sinhala_samples_drawn_letters_lie_under_their_highlight():
    (box,) = rectangles(SINHALA_ACT, "සාම්ප්‍රදායික බීජ වර්ග")
    picture = saransha.PageView(saransha.read(SINHALA_ACT).reading.original).picture(1, 900)
    rows = range(int(box.top * picture.height), int(box.bottom * picture.height))
    left, right = (3 * int(edge * picture.width) for edge in (box.left, box.right))
    inked = [min(picture.rgb[y * picture.stride + left : y * picture.stride + right]) < 128 for y in rows]
    assert sum(inked) > 0.7 * len(inked)
