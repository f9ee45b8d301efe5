import quopri
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import saransha
from documents import assert_sound
from pdfs import ENACTING, SINHALA, SINHALA_AS_DRAWN, prose, typed
from saransha.reading.sinhala import Encoding
from saransha.reading.unpaged.web import read_web_page

ONE, TWO, THREE = (prose(4, seed) for seed in range(3))


def lines(markup):
    return read_web_page(markup).text.split("\n")


def test_only_the_document_is_read():
    page = f"""<!DOCTYPE html><html><head><title>A site</title>
    <style>.folded {{ display: none }} @media print {{ .reasons {{ display: none }} }}</style></head>
    <body class="has-sidebar"><form><header>Law for all</header><nav><a href="/">Home</a></nav>
    <div id="cookieBanner"><p>We use cookies.</p></div><script>document.write("<p>Subscribe</p>")</script>
    <article><header><h1>Alpha v Beta</h1></header><p class="reasons">{ONE}<!-- draft --></p><p hidden>Old text.</p>
    <p>{TWO}<span style="DISPLAY: none">Copied!</span><span class="folded">More</span><button>Cite</button></p>
    <h2 id="navigation">Navigation</h2></article>
    <div class="site-footer">Terms of use</div></form></body></html><p>{THREE}"""
    assert lines(page) == ["Alpha v Beta", ONE, TWO, "Navigation", THREE]


@pytest.mark.parametrize(
    "struck", ["<s>not </s>", "<del>not </del>", '<b style="text-decoration: line-through">not </b>']
)
def test_struck_out_words_are_left_out(struck):
    assert lines(f"<p>The tenant is {struck}entitled to the house.</p>") == ["The tenant is entitled to the house."]


def test_unmarked_navigation_goes_and_authorities_stay():
    page = f"""<table><tr><td>[<a href="/">Home</a>] [<a href="/all">Databases</a>]</table><p>{ONE}
    <p><a href="/case">Alpha v Beta</a><p>{TWO}<hr><a href="/c">Copyright</a> | <a href="/p">Privacy</a>"""
    assert lines(page) == [ONE, "Alpha v Beta", TWO]


def test_lists_are_numbered_as_a_browser_would():
    page = """<ol start="4"><li><p>Rent<ol type="a"><li>Due<li style="list-style-type: lower-roman">Paid</ol>
    <li hidden>Draft<li value="9."><a name="para9"></a>Notice<li>Costs<ul><li>Taxed</ul></ol>
    <ol style="list-style: none"><li>(1) Typed</ol>"""
    assert lines(page) == ["4. Rent", "a. Due", "ii. Paid", "9. Notice", "10. Costs", "• Taxed", "(1) Typed"]


def test_a_number_set_apart_by_a_missing_style_sheet_joins_its_text():
    page = """<p><span>(1)</span><span>A ferry is a boat.</span><div>[2]</div><div>The rent is due.</div>
    <p><b>3</b><sup>rd</sup> defendant, section <b>3</b><i>A</i>"""
    assert lines(page) == ["(1) A ferry is a boat.", "[2] The rent is due.", "3rd defendant, section 3A"]


def test_headings_quotations_and_tables():
    found = read_web_page(
        f"<h2>The facts</h2><p>{ONE}<blockquote>{TWO}</blockquote><p style='margin: 0 0 0 36pt'>{THREE}"
        "<table><caption>Rents</caption><tr><td>Shop<td>5,000<tr><td>House<td>7,000</table>"
    )
    assert found.text.endswith("\nRents\nShop 5,000\nHouse 7,000")
    assert [entry[1:4] for entry in found.paragraphs[:6]] == [
        (True, False, 0),
        (False, False, 0),
        (False, False, 2.5),
        (False, False, 3),
        (False, False, 0),
        (False, True, 0),
    ]


@pytest.mark.parametrize(("outer", "end"), [("pre", "\n"), ("p", "<br>\n")])
def test_hard_wrapped_text_is_joined(outer, end):
    wrapped = (2 * end).join(end.join(textwrap.wrap(text, 60)) for text in (ONE, TWO))
    assert lines(f"<{outer}>{wrapped}</{outer}>") == [ONE, TWO]


def test_footnotes_are_kept_apart_and_cross_references_stay():
    found = read_web_page(
        """<p>It was signed in 1999<a name="back1" href="case.html#note1">[1]</a>
        and lost<sup><a id="r2" href="#fn2">2</a></sup>:
        see <a href="#para7">[7]</a>.<p id="para7">[7] It held 10<sup>2</sup> acres.
        <p><a name="note1">Note 1</a> At page 4. <a href="#back1">Back</a>
        <ol><li id="fn2">In a flood. <a href="#r2">↩</a></ol>"""
    )
    assert found.text == "It was signed in 1999 and lost: see [7].\n[7] It held 10² acres."
    assert [note.text for note in found.notes] == ["Note 1 At page 4. Back", "In a flood."]


def test_the_reasons_are_not_taken_for_the_note_that_ends_them():
    page = f'<p>Held<a href="#fn1">1</a></p><div>{ONE}<br><a name="fn1">1</a> At page 4.</div>'
    assert ONE in lines(page)


def test_an_act_laid_out_in_tables_has_its_marginal_notes(save):
    sections = {
        "Short title": "1. This Act may be cited as the Ferries Act.",
        "Fares": "2. The Minister may fix fares.",
    }
    rows = "".join(f"<table><tr><td><font size=1>{note}.</font><td>{text}</table>" for note, text in sections.items())
    document = saransha.read(save(f"<table><tr><td><p>{ENACTING}</p>{rows}</table>".encode(), "act.htm"))
    assert [section.heading for section in document.outline.sections if section.level == 1] == list(sections)


def test_a_legacy_font_is_converted():
    codes = typed(SINHALA_AS_DRAWN, Encoding.FM_ABHAYA).replace("<", "&lt;")
    assert lines(f'<p><font face="FMAbhaya, serif">{codes}</font> (Gazette)') == [f"{SINHALA} (Gazette)"]


def test_a_page_is_known_by_its_content_in_any_encoding_or_as_a_single_file(save):
    text = "The “fee” is £5."
    page = f"<html><p>{text}"
    archive = b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n'
    archive += b"Content-Transfer-Encoding: quoted-printable\n\n" + quopri.encodestring(page.encode()) + b"\n--b--\n"
    files = {"a.html": page.encode("cp1252"), "a.doc": page.encode("utf-16"), "a.txt": page.encode(), "a.mht": archive}
    assert {saransha.read(save(contents, name)).text for name, contents in files.items()} == {text}


def test_unclosed_tags_lose_nothing_or_the_page_is_refused():
    assert len(lines("<div>The rent is due." * 1500)) == 1500
    with pytest.raises(saransha.DocumentError, match="to its end"):
        lines("<div>The rent is due." * 3000)


_TAGS = ["p", "div", "b", "ol", "li", "table", "tr", "td", "pre", "blockquote", "br", "h1", "span", "font"]


@given(st.lists(st.sampled_from([*(f"<{end}{tag}>" for tag in _TAGS for end in ("", "/")), *[" rent "] * 9])))
def test_no_text_is_lost_in_any_soup_of_tags(soup):
    found = read_web_page("<body>The rent " + "".join(soup))
    assert_sound(found)
    assert found.text.count("rent") == 1 + soup.count(" rent ")
