import io

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import saransha
from documents import W, assert_sound, field, item, level, numbering, paragraph, run, style, table, text_box, val, word
from pdfs import ENACTING, SINHALA, SINHALA_AS_DRAWN, prose, typed
from saransha.reading.sinhala import Encoding
from saransha.reading.unpaged.counters import printed

OUTLINE = numbering(level(0, "decimal", "%1."), level(1, "lowerLetter", "(%2)"), level(2, "lowerRoman", "%1(%2)(%3)"))


@pytest.fixture
def reading(save):
    return lambda *body, **parts: saransha.read(save(word(*body, **parts), "a.docx")).reading


def labels(reading):
    return [line.removesuffix("Text").strip() for line in reading.text.split("\n")]


def test_a_document_that_another_program_wrote(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Approved judgment"
    document.add_heading("The facts")
    for seed in range(3):
        document.add_paragraph(prose(2, seed), style="List Number")
    document.add_paragraph("A point", style="List Bullet")
    document.save(tmp_path / "no ending")
    read = saransha.read(tmp_path / "no ending")
    assert read.text.split("\n") == ["The facts", *(f"{n + 1}. {prose(2, n)}" for n in range(3)), "• A point"]
    assert [entry.emphasised for entry in read.reading.paragraphs] == [True, False, False, False, False]


def test_levels_count_and_restart(reading):
    found = reading(*(item("Text", depth) for depth in (0, 1, 1, 2, 2, 0, 1, 2)), numbering=OUTLINE)
    assert labels(found) == ["1.", "(a)", "(b)", "1(b)(i)", "1(b)(ii)", "2.", "(a)", "2(a)(i)"]


def test_lists_of_one_definition_count_on_unless_one_restarts(reading):
    restart = f'<w:lvlOverride w:ilvl="0">{val(startOverride=7)}</w:lvlOverride>'
    reworded = f'<w:lvlOverride w:ilvl="0">{level(0, "upperRoman", "Part %1")}</w:lvlOverride>'
    lists = "".join(
        f'<w:num w:numId="{name}">{val(abstractNumId=1)}{more}</w:num>'
        for name, more in ((2, ""), (3, restart), (4, reworded))
    )
    found = reading(*(item("Text", of=name) for name in (1, 2, 3, 3, 0, 4)), numbering=OUTLINE + lists)
    assert labels(found) == ["1.", "2.", "7.", "8.", "", "Part IX"]


def test_legal_numbering_and_a_level_that_never_restarts(reading):
    levels = level(0, "upperRoman", "PART %1"), level(1, "decimal", "%1.%2", "<w:isLgl/>" + val(lvlRestart=0), start=4)
    found = reading(*(item("Text", depth) for depth in (0, 1, 0, 1)), numbering=numbering(*levels))
    assert labels(found) == ["PART I", "1.4", "PART II", "2.5"]


def test_numbers_weight_and_indents_come_through_styles(reading):
    listed = f"<w:numPr>{val(numId=1)}</w:numPr>"
    styles = style("Para", "", listed) + style("Child", "Para") + style("Sub", "Para") + style("List", "", listed)
    styles += style("Quote", "Loop", '<w:ind w:left="1440"/>', "<w:i/>") + style("Loop", "Quote")
    lists = numbering(level(0, "decimal", "%1.", val(pStyle="Para")), level(1, "lowerLetter", "%2)", val(pStyle="Sub")))
    body = [paragraph("Text", properties=val(pStyle=name)) for name in ("Para", "Child", "Sub", "Loop")]
    body += [paragraph(run("Text", val(i=0)), properties=val(pStyle="Quote")), item("Text", of=2)]
    found = reading(*body, styles=styles, numbering=lists + numbering(val(numStyleLink="List"), name=2))
    assert labels(found) == ["1.", "2.", "a)", "", "", "3."]
    assert [(entry.emphasised, entry.indent) for entry in found.paragraphs[2:5]] == [(False, 0), (True, 6), (False, 6)]


@pytest.mark.parametrize(
    ("number", "form", "text"),
    [
        (28, "lowerLetter", "bb"),
        (28, "upperAlpha", "AB"),
        (49, "upperRoman", "XLIX"),
        (112, "ordinal", "112th"),
        (22, "ordinalText", "Twenty-second"),
        (40, "ordinalText", "Fortieth"),
        (13, "cardinalText", "Thirteen"),
        (3, "decimalZero", "03"),
        (10**9, "lowerLetter", "1000000000"),
    ],
)
def test_number_formats(number, form, text):
    assert printed(number, form) == text


def test_tracked_changes_are_accepted_and_a_deleted_paragraph_has_no_number(reading):
    struck, gone = f"<w:del>{run('<w:delText>not </w:delText>')}</w:del>", "<w:rPr><w:del/></w:rPr>"
    found = reading(
        item(run("The appeal is ") + struck + f"<w:ins>{run('allowed')}</w:ins>", properties=gone),
        item(run(" in part.") + f"<w:moveFrom>{run('Costs follow.')}</w:moveFrom>"),
        item(struck, properties=gone),
        table(["Struck row"]).replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>"),
        item(f"<w:moveTo>{run('Costs follow.')}</w:moveTo>"),
        numbering=OUTLINE,
    )
    assert found.text == "1. The appeal is allowed in part.\n2. Costs follow."


def test_struck_out_words_are_left_out_and_a_large_picture_is_named(tmp_path):
    document = docx.Document()
    award = document.add_paragraph("I award Rs. ")
    award.add_run("500,000 ").font.strike = True
    award.add_run("50,000 to the tenant.")
    Image.new("L", (900, 300)).save(tmp_path / "page.png")
    document.add_picture(str(tmp_path / "page.png"))
    document.save(tmp_path / "award.docx")
    found = saransha.read(tmp_path / "award.docx")
    assert found.text == "I award Rs. 50,000 to the tenant."
    assert "pictures" in found.reading.warnings[0]


def test_only_what_would_print_is_read(reading):
    def control(text, settings=""):
        return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{text}</w:sdtContent></w:sdt>"

    found = reading(
        paragraph("Contents entry", properties=val(pStyle="toc 1")),
        control(paragraph(field("AUTONUM"), run("order", "<w:caps/>"), run(" draft", "<w:vanish/>"))),
        paragraph("See ", field("REF _Ref1", "para 4"), f"<w:hyperlink>{run(' of the ')}</w:hyperlink>", "deed."),
        paragraph(control(run("Click here"), "<w:showingPlcHdr/>"), "A co", run("<w:noBreakHyphen/>"), "owner"),
        paragraph(
            "The bound", run("<w:softHyphen/>"), "ary holds 10", run("2", val(vertAlign="superscript")), " feet."
        ),
        paragraph("The rent is ", f"<m:oMath>{run('1')}{run('2')}</m:oMath>", " of the yield of the land."),
    )
    assert found.text.split("\n") == [
        "1. ORDER",
        "See para 4 of the deed.",
        "A co-owner",
        "The boundary holds 10² feet.",
        "The rent is \ufffd of the yield of the land.",
    ]
    assert "Equations" in found.warnings[0]


def test_a_line_break_ends_a_captions_line_but_not_a_sentence(reading):
    lines = ("Before", "Alpha, J.", "The tenant relied on the", "Rent Act and on a notice", "which he never served.")
    found = reading(
        paragraph(*(run(line) + run("<w:br/>") for line in lines[:2])),
        paragraph(*(run(line) + run("<w:br/>") for line in lines[2:])),
    )
    assert found.text.split("\n") == [*lines[:2], " ".join(lines[2:])]


def test_footnotes_and_endnotes_are_kept_apart(reading):
    marks = (
        run('<w:footnoteReference w:id="2"/>'),
        run('<w:endnoteReference w:id="2" w:customMarkFollows="1"/><w:t>*</w:t>'),
    )
    found = reading(
        paragraph("It was signed in 1999", marks[0], " and lost", marks[1], "."),
        footnotes=f'<w:footnote w:id="2">{paragraph(run("<w:footnoteRef/>"), " At page 4.")}</w:footnote>',
        endnotes=f'<w:endnote w:id="2">{paragraph("In a flood.")}</w:endnote>',
    )
    assert found.text == "It was signed in 1999 and lost."
    assert [(note.kind, note.text) for note in found.notes] == [("footnote", "At page 4."), ("footnote", "In a flood.")]


def test_a_text_box_is_read_once_and_between_sentences(reading):
    found = reading(
        paragraph("He sought:"), paragraph("(a) the ", text_box("True copy"), "rent."), paragraph("I agree.")
    )
    assert found.text == "He sought:\n(a) the rent.\nTrue copy\nI agree."


def test_a_table_of_data_is_told_from_a_caption_and_from_prose(reading):
    found = reading(
        table(["Before", ":", "Alpha, J."], ["Decided on", ":", "09.03.2099"]),
        table(["1.", prose(4)], ["2", prose(4, 1)]),
        table(["Year", "Rent"], ["2097", "5,000"]),
    )
    assert [(found.text[slice(*entry.span)], entry.tabular) for entry in found.paragraphs] == [
        ("Before : Alpha, J.", False),
        ("Decided on : 09.03.2099", False),
        (f"1. {prose(4)}", False),
        (f"2 {prose(4, 1)}", False),
        ("Year Rent", True),
        ("2097 5,000", True),
    ]


SECTIONS = {
    "Short title": "1. This Act may be cited as the Ferries Act, No. 7 of 2099.",
    "Licences": "2. No person shall keep a ferry without a licence.",
    "Fares": "3. The Minister may fix the fares.",
}


@pytest.mark.parametrize(
    "body",
    [
        [table(*SECTIONS.items())],
        [table([text[:2], text[3:], note]) for note, text in SECTIONS.items()],
        [paragraph(text_box(note), text) for note, text in SECTIONS.items()],
    ],
    ids=["notes on the left", "on the right", "in text boxes"],
)
def test_an_acts_marginal_notes_are_its_headings(save, body):
    schedule = paragraph("SCHEDULE"), table(["1. Overloading a ferry", "A fine"], ["2. Racing", "Prison"])
    document = saransha.read(save(word(paragraph(ENACTING), *body, *schedule), "act.docx"))
    sections = [section for section in document.outline.sections if section.level == 1]
    assert {section.heading: document.quote(section.span) for section in sections} == SECTIONS
    assert document.text.endswith("1. Overloading a ferry A fine\n2. Racing Prison")


@pytest.mark.parametrize("name", ["FMAbhaya", "Old Sinhala"])
def test_a_legacy_font_is_converted_across_runs_and_english_is_left(reading, name):
    codes, font = typed(SINHALA_AS_DRAWN, Encoding.FM_ABHAYA), f'<w:rFonts w:ascii="{name}"/>'
    found = reading(paragraph(*(run(code, font) for code in codes), " (Gazette)"), paragraph(run(SINHALA, font)))
    assert (found.text, found.pages[0].source) == (f"{SINHALA} (Gazette)\n{SINHALA}", "legacy")


def test_a_strict_file_reads_the_same(save, monkeypatch):
    monkeypatch.setattr("documents._NAMESPACES", f'xmlns:w="{W.replace("schemas.openxmlformats", "purl.oclc")}"')
    assert saransha.read(save(word(item("Text"), numbering=OUTLINE), "a.docx")).text == "1. Text"


def test_an_entity_does_not_bring_in_another_file(reading, save):
    prologue = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{save(b"private", "other.txt").as_uri()}">]>'
    assert reading(paragraph(run("<w:t>Text &e;</w:t>")), prologue=prologue).text == "Text"


def test_only_the_right_password_opens_a_locked_document(save):
    from msoffcrypto.format.ooxml import OOXMLFile

    plain, locked, document = io.BytesIO(), io.BytesIO(), docx.Document()
    document.add_paragraph(prose(2))
    document.save(plain)
    OOXMLFile(plain).encrypt("රහස", locked)
    path = save(locked.getvalue(), "locked.docx")
    for password in (None, "wrong"):
        with pytest.raises(saransha.DocumentError) as caught:
            saransha.read(path, password=password)
        assert caught.value.code == "encrypted"
    assert saransha.read(path, password="රහස").text == prose(2)


_SENTENCES = st.integers(0, 99).map(lambda seed: (paragraph(prose(1, seed)), [prose(1, seed)]))


def _nested(inner):
    def laid_out(rows):
        return table(*([cell for cell, _ in row] for row in rows)), [s for row in rows for _, own in row for s in own]

    return st.lists(st.lists(inner, min_size=1, max_size=3), min_size=1, max_size=3).map(laid_out)


@given(st.lists(st.recursive(_SENTENCES, _nested, max_leaves=8), min_size=1, max_size=4))
def test_no_text_is_lost_however_tables_nest(tmp_path_factory, parts):
    path = tmp_path_factory.getbasetemp() / "nested.docx"
    path.write_bytes(word(*(markup for markup, _ in parts)))
    found = saransha.read(path).reading
    assert_sound(found)
    assert found.text.split() == " ".join(sentence for _, own in parts for sentence in own).split()


@given(st.integers(0, 1000), st.binary(min_size=1, max_size=3))
def test_a_corrupted_file_is_read_or_gets_a_reason(tmp_path_factory, at, junk):
    path, contents = tmp_path_factory.getbasetemp() / "corrupt.docx", word(item("Text"), numbering=OUTLINE)
    path.write_bytes(contents[:at] + junk + contents[at + len(junk) :])
    try:
        assert saransha.read(path).text.endswith("Text")
    except saransha.DocumentError as error:
        assert error.code in ("damaged", "unsupported", "too_large")
