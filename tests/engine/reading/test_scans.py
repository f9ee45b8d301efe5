import io
import json
import subprocess
import sys
from difflib import SequenceMatcher

import docx
import pypdf
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

import saransha
from pdfs import ENGLISH_ACT, SCAN, SINHALA_ACT, act, judgment, prose, scanned, setter_of, turned, written
from saransha.reading.ocr import languages
from saransha.reading.ocr.figure_model import read_figure
from saransha.reading.ocr.figures import agreed, with_commas
from saransha.reading.ocr.spelling import is_word, mended, tidied
from saransha.words import ILLEGIBLE, words
from typeset import BOTTOM, HEIGHT, LEFT, TOP, Font, GlyphFont, Typesetter

pytestmark = pytest.mark.usefixtures("ocr")

PASSAGE = f"{prose(5)} The fine shall not exceed 25,000 rupees under section 138 of Act No. 30 of 1983."


def likeness(text, true):
    return SequenceMatcher(None, words(text), words(true), autojunk=False).ratio()


def blot(setter, x, y, width, height=9):
    """Hatching, which has the size of print but is not letters."""
    for step in range(0, width, 3):
        setter.draw(f"q 0.9 w {x + step} {HEIGHT - y - 1} m {x + step + 4} {HEIGHT - y + height - step % 4} l S Q")


@pytest.fixture(scope="module")
def sinhala_scan(tmp_path_factory):
    path = tmp_path_factory.mktemp("scan") / "act.pdf"
    path.write_bytes(scanned(SINHALA_ACT.read_bytes(), dpi=250, skew=-1.5, grain=15))
    reports = []
    return saransha.read(path, progress=lambda *report: reports.append(report)), reports


@pytest.mark.parametrize(
    "copy",
    [{"skew": 0}, {"skew": 4, "grain": 25}, {"skew": 90}, {"skew": 181}, {"skew": 268}, {"paper": 130, "grain": 6}],
    ids=str,
)
def test_a_scan_reads_as_the_original_however_it_lay_on_the_glass(read, copy):
    document = read(scanned(setter_of(PASSAGE), **copy))
    assert (document.text, document.reading.pages[0].source) == (PASSAGE, "ocr")


def test_a_scanned_act_has_the_outline_of_the_original(read):
    original, scan = saransha.read(ENGLISH_ACT), read(scanned(ENGLISH_ACT.read_bytes(), skew=0.8))
    true, found = ([s[:2] for s in d.outline.sections if s.level == 1] for d in (original, scan))
    assert (scan.kind, found) == ("act", true)
    assert likeness(scan.text, original.text) > 0.98


def test_a_sinhala_scan_gives_its_words_sections_and_number(sinhala_scan):
    original, (scan, reports) = saransha.read(SINHALA_ACT), sinhala_scan
    assert likeness(scan.text, original.text) > 0.9
    assert "\u200c" not in scan.text and "ශ්‍රී" in scan.text and "NOT LAW" in scan.text
    assert [s.label for s in scan.outline.sections if s.level == 1] == [
        s.label for s in original.outline.sections if s.level == 1
    ]
    facts = saransha.brief_of(scan).facts
    assert (scan.language, facts["number"], facts["year"]) == ("si", 99, 2099)
    assert reports == sorted(reports) and {done for done, _ in reports} >= set(range(1, reports[-1][1] + 1))


@pytest.mark.parametrize("method", ["auto", "hiporank", "sinbrief"])
def test_every_item_from_a_scan_says_so_in_every_export(sinhala_scan, method):
    brief = saransha.brief_of(sinhala_scan[0], saransha.Options(method=method))
    assert brief.items and all(item["ocr"] for item in json.loads(saransha.as_json(brief))["items"])
    word = "".join(docx.Document(io.BytesIO(saransha.as_docx([brief]))).element.xpath("//w:t/text()"))
    for export in (word, saransha.as_text(brief), saransha.as_markdown(brief)):
        assert export.count("; read by OCR") == len([*brief.items, *brief.offences, *brief.definitions])


def test_tamil_is_recognised(read):
    lines = ["இந்தச் சட்டம் இலங்கை முழுவதற்கும் ஏற்புடையதாகும்", "அமைச்சர் ஒழுங்குவிதிகளை ஆக்கலாம் என்று கூறப்படுகிறது"]
    page = Image.new("L", (1654, 2339), 255)
    try:
        font = ImageFont.truetype("NotoSansTamil-Regular.ttf", 32)
    except OSError:
        pytest.skip("Noto Sans Tamil is not installed")
    if font.layout_engine != ImageFont.Layout.RAQM:
        pytest.skip("Pillow cannot shape Tamil without FriBiDi")
    ImageDraw.Draw(page).multiline_text((200, 300), "\n".join(lines * 3), font=font, spacing=22)
    page.save(file := io.BytesIO(), "PDF", resolution=200)
    document = read(file.getvalue())
    assert document.language == "ta"
    assert likeness(document.text, " ".join(lines * 3)) > 0.85


@pytest.mark.parametrize("degrees", [0, 90])
def test_a_recognised_word_is_highlighted_where_it_stands(save, degrees):
    pdf, boxes = turned(setter_of(PASSAGE).pdf(), degrees), []
    for path in (save(pdf), save(scanned(pdf, skew=0.3))):
        document = saransha.read(path)
        span = document.text.index("exceed 25,000"), document.text.index(" rupees")
        boxes += saransha.PageView(document.reading.original).rectangles(span, document.reading.placements_in(span))
    assert boxes[1] == pytest.approx(boxes[0], abs=0.008)


def test_only_the_scanned_page_of_a_mixed_file_is_marked(save):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(judgment(prose(8)).pdf()))
    writer.append(io.BytesIO(scanned(setter_of(prose(3, seed=1), "The appeal is dismissed with costs."))))
    writer.append(io.BytesIO(scanned(Typesetter(), grain=30)))
    document = saransha.read(save(written(writer)))
    assert [page.source for page in document.reading.pages] == ["text", "ocr", "blank"]
    brief = saransha.brief_of(document)
    assert {(item.page, item.ocr) for item in brief.items} == {(1, False), (2, True)}
    assert brief.items[-1].text == "The appeal is dismissed with costs."
    assert brief.warnings[0].startswith("Page 2 was read by OCR")


def test_heads_footnotes_underlining_and_ordinals_of_a_scan(read):
    setter = Typesetter(head="Ferries Appeal, Judgment of the Court")
    setter.new_page()
    setter.paragraph(prose(4))
    end = setter.put("The tenant gave up the house to the 2", LEFT, setter.y)
    end = setter.put(" defendant in 1983", setter.put("nd", end, setter.y - 4, size=7.5), setter.y)
    setter.put(" and paid the rent.", setter.put("4", end, setter.y - 4, size=7.5), setter.y)
    setter.draw(f"{LEFT} {HEIGHT - setter.y - 1.6} 130 0.6 re f {LEFT} {HEIGHT - BOTTOM + 30} 120 0.6 re f")
    setter.put("4 Notes of evidence, at the foot of the ninth page.", LEFT, BOTTOM - 15, size=9)
    setter.new_page()
    setter.paragraph(prose(4, seed=1))
    document = read(scanned(setter, dpi=300, skew=0.7))
    middle = "The tenant gave up the house to the 2nd defendant in 1983 and paid the rent."
    assert " ".join(document.text.split()) == f"{prose(4)} {middle} {prose(4, seed=1)}"
    assert [note.kind for note in document.reading.notes if "Notes of evidence" in note.text] == ["footnote"]


def test_a_sentence_with_a_line_that_cannot_be_read_is_not_quoted(save):
    setter = judgment(prose(6))
    setter.put("The landlord may take possession of the house at the end of the month", LEFT, setter.y)
    blot(setter, LEFT, setter.y + 14, 300)
    setter.put("and the tenant shall pay the costs of the action.", LEFT, setter.y + 28)
    brief = saransha.summarize(save(scanned(setter)), saransha.Options(words=1000))
    assert brief.items
    assert not any("possession" in c.text or "costs" in c.text for c in brief.candidates)


def test_a_blotted_last_word_is_not_taken_for_dirt(read):
    setter = setter_of(prose(6))
    setter.put("The landlord may take possession of the house at the end of the month unless it is", LEFT, setter.y)
    for step in range(5):
        setter.draw(f"{LEFT + 3.6 * step} {HEIGHT - setter.y - 14.3} 4 {5 + step % 2 * 2} re f")
    assert not read(scanned(setter)).text.endswith("unless it is")


def denial(setter, *, before="", after=""):
    """A line whose "not" is drawn in another way, or has something drawn over it."""
    left = setter.put("For these reasons the appeal is ", LEFT, setter.y)
    setter.draw(f"q {before.format(x=left - 1, y=HEIGHT - setter.y - 3)}")
    right = setter.put("not ", left, setter.y)
    setter.draw(f"Q q {after.format(x=left - 1, y=HEIGHT - setter.y + 2.4)} Q")
    setter.put("allowed, and the tenant shall stay.", right, setter.y)
    picture = pypdfium2.PdfDocument(setter.pdf())[0].render(scale=3).to_pil()
    picture.save(file := io.BytesIO(), "PDF", resolution=216, quality=90)
    return file.getvalue()


@pytest.mark.parametrize(
    "before", ["0.62 g", "1 0 0 rg", "1 0.4 0.7 rg {x} {y} 17 13 re f 0 g"], ids=["faint", "red", "highlighted"]
)
def test_a_negation_that_is_not_plain_black_is_not_lost(read, before):
    assert "the appeal is not allowed" in read(denial(setter_of(prose(6)), before=before)).text


def test_a_sentence_with_a_word_struck_out_is_not_quoted_from_a_scan(save):
    brief = saransha.summarize(save(denial(setter_of(prose(6)), after="{x} {y} 16 0.6 re f")))
    assert brief.items and not any("appeal" in candidate.text for candidate in brief.candidates)


def with_pasted_passage():
    setter = setter_of(prose(4))
    setter.y += 200
    setter.paragraph(prose(3, seed=1))
    picture = pypdfium2.PdfDocument(setter_of(PASSAGE).pdf())[0].render(scale=3).to_pil().crop((330, 280, 1420, 640))
    picture.save(file := io.BytesIO(), "PDF", resolution=216, quality=90)
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(setter.pdf()))
    writer.pages[0].merge_translated_page(pypdf.PdfReader(file).pages[0], LEFT - 10, HEIGHT - 320)
    return written(writer)


def test_a_passage_pasted_in_as_a_picture_is_read_in_its_place(read):
    assert read(with_pasted_passage()).text.split("\n") == [prose(4), PASSAGE, prose(3, seed=1)]


def test_a_picture_that_was_not_read_is_named(read, monkeypatch, tmp_path):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    assert read(with_pasted_passage()).reading.warnings[0] == "Page 1 has a picture in which no text was read."


def test_a_spoilt_figure_is_shown_as_illegible_and_gives_no_fact(save):
    setter = act("2. A ferry shall not sail in a flood.")
    page = pypdfium2.PdfDocument(setter.pdf())[0].get_textpage()
    left, bottom, right, top = page.get_charbox(page.get_text_range().index("7 of 2099"))
    setter.draw(f"1 g {left - 1} {bottom + 2} {right - left + 2} 2.4 re f 0 g {left} {bottom + 1} 4.5 1.4 re f")
    setter.draw(f"{left} {bottom} 1.3 {top - bottom} re f")
    document = saransha.read(save(scanned(setter)))
    assert "No. 7" not in document.text
    assert [saransha.brief_of(document).facts[fact] for fact in ("title", "number")] == [None, None]


@pytest.mark.parametrize(
    ("first", "ours", "certainty", "again", "text"),
    [
        pytest.param("1989", "1983", 0.99, ["1983", "1983", "1983"], "1983", id="the Sinhala model is outvoted"),
        pytest.param("1,", "1.", 0.9, ["4,", "4.", "4"], "1.", id="a flagged 1"),
        pytest.param("(111)", "(iii)", 0.9, ["(iii)", "(ili)", "(ii)"], "(iii)", id="Roman"),
        pytest.param("8", "3", 0.99, ["8", "8", "8"], ILLEGIBLE, id="Tesseract agrees only with itself"),
        pytest.param("40", "40", 0.9, ["46", "46", "46"], ILLEGIBLE, id="outvoted"),
        pytest.param("80", "30", 0.5, ["30", "90", "20"], ILLEGIBLE, id="unsure"),
        pytest.param("(15අ)", "(16@)", 0.9, ["(18q)", "", ""], f"({ILLEGIBLE}අ)", id="the rest of the word stays"),
    ],
)
def test_a_figure_stands_only_where_the_readings_agree(first, ours, certainty, again, text):
    assert agreed(first, ours, certainty, again, "sin") == text


@pytest.mark.parametrize(
    ("readings", "text"),
    [(["150.000"] * 2, "150,000"), (["586.300", "586,300"], "586,300"), (["13.825"] * 2, "13.825"), (["8.5"], "8.5")],
)
def test_a_point_becomes_a_comma_only_where_it_must_be_one(readings, text):
    assert with_commas(readings[0], readings) == text


@pytest.mark.parametrize("figure", ["1983", "30", "(2)", "25,000", "7."])
@pytest.mark.parametrize("font", ["Times-Roman", "Helvetica-Bold", "Courier"])
def test_our_own_model_reads_figures(figure, font):
    page = pypdfium2.PdfDocument(scanned(setter_of(figure, font=Font(font)), grain=20))[0]
    picture = page.render(scale=4, grayscale=True).to_pil()
    assert read_figure(picture.crop((4 * LEFT - 9, 4 * TOP - 50, 4 * LEFT + 200, 4 * TOP + 20)))[0] == figure


@pytest.mark.parametrize(
    ("read_as", "word"),
    [("වශන්තිය", "වගන්තිය"), ("මිසින'", "විසින්"), ("ප්‍රජෘතාන්ත්‍රික", "ප්‍රජාතාන්ත්‍රික"), ("නොලෑබිය", "නොලැබිය")],
)
def test_a_sinhala_word_is_mended_by_letters_that_look_alike(read_as, word):
    assert mended(tidied(read_as))[0] == word


@pytest.mark.parametrize("read_as", ["භැති", "ගතර"], ids=["may or not", "an amount"])
def test_mending_never_guesses_at_a_negation_or_an_amount(read_as):
    assert mended(read_as) is None


@given(st.text("කගනතවමසයරලාැිීුෙේෝ\u200d", min_size=1, max_size=10))
def test_mending_gives_a_real_word_or_nothing_and_keeps_a_negation(text):
    if found := mended(text):
        assert is_word(found[0]) or found[1] == 0
        assert "නො" not in text or any(negation in found[0] for negation in ("නො", "නෝ", "නැ", "නෑ"))


def under_a_scan(layer):
    """A scan of the passage, with another program's recognition hidden on it."""
    hidden = Typesetter(pages=[["3 Tr"]])
    hidden.paragraph(layer)
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(scanned(setter_of(PASSAGE))))
    writer.pages[0].merge_page(pypdf.PdfReader(io.BytesIO(hidden.pdf())).pages[0])
    return written(writer)


@pytest.mark.parametrize("layer", [PASSAGE.replace("1983", "1989"), "qj zx;e vv kkw " * 30], ids=["misread", "junk"])
def test_another_programs_recognition_is_not_trusted(read, layer):
    assert read(under_a_scan(layer)).text == PASSAGE


def test_nor_is_it_if_the_picture_was_laid_over_it(read):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(setter_of(PASSAGE.replace("1983", "1989")).pdf()))
    picture = pypdf.PdfReader(io.BytesIO(scanned(setter_of(PASSAGE)))).pages[0]
    writer.pages[0].merge_page(picture)
    assert read(written(writer)).text == PASSAGE


def test_a_page_that_a_blank_picture_covers_is_not_given_away(read):
    setter = setter_of(prose(7))
    setter.new_page()
    setter.paragraph(PASSAGE)
    setter.draw(f"q 600 0 0 {HEIGHT} 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID FF> EI Q")
    assert read(setter).text == prose(7)


def test_with_no_language_data_a_sound_layer_serves_and_is_marked(read, monkeypatch, tmp_path):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    document = read(under_a_scan(prose(7)))
    assert (document.text, document.reading.pages[0].source) == (prose(7), "ocr")


def test_a_page_with_a_wrong_map_is_recognised(read):
    setter = setter_of(PASSAGE)
    setter.new_page()
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(setter.pdf()))
    cmap = pypdf.generic.DecodedStreamObject()
    cmap.set_data(b"begincmap 1 beginbfrange <41> <7A> <0046> endbfrange endcmap")
    font = writer.pages[0]["/Resources"]["/Font"]["/Times-Roman"]
    font[pypdf.generic.NameObject("/ToUnicode")] = writer._add_object(cmap)
    document = read(written(writer))
    assert (document.text, document.reading.pages[0].source) == (PASSAGE, "ocr")


@pytest.mark.parametrize("present", [(), ("eng",)])
def test_missing_language_data_is_named_with_the_command_that_installs_it(save, monkeypatch, tmp_path, present):
    for language in present:
        (tmp_path / f"{language}.traineddata").symlink_to(languages.installed()[language] / f"{language}.traineddata")
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    with pytest.raises(saransha.DocumentError, match=r"Sinhala.*[Ii]nstall.*[Tt]esseract") as caught:
        saransha.read(save(scanned(SINHALA_ACT.read_bytes())))
    assert caught.value.code == "needs_ocr"


@pytest.mark.parametrize(
    "pdf", [Typesetter(pages=[[SCAN]] * 2), setter_of("\x05\x09 \x11\x07\x03 " * 90, font=GlyphFont("Unmapped", {}))]
)
def test_pages_that_ocr_cannot_read_either_are_not_blamed_on_missing_data(save, pdf):
    with pytest.raises(saransha.DocumentError, match="even by OCR") as caught:
        saransha.read(save(pdf))
    assert caught.value.code == "damaged"


def test_the_command_gives_the_same_for_any_number_of_jobs_and_prints_nothing_else(save):
    files = [save(scanned(judgment(prose(4, seed=seed)), grain=20)) for seed in (1, 2)]
    command = [sys.executable, "-m", "saransha_desktop", "summarize", *files, "--format", "json", "--jobs"]
    one, two = (subprocess.run([*command, jobs], capture_output=True, check=True) for jobs in "12")
    assert (one.stdout, one.stderr) == (two.stdout, b"")
