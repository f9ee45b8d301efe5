import io
import re
import zipfile

import pytest

import saransha
from documents import paragraph, word
from pdfs import JUDGMENT, prose
from saransha.reading.limits import CHARACTERS_A_PAGE, LINES_A_PAGE, MAX_BYTES, MAX_PAGES, MAX_TEXT_BYTES

GOOD = word(paragraph(prose(9)))


def error_of(path):
    with pytest.raises(saransha.DocumentError) as caught:
        saransha.read(path)
    return caught.value


def archive_of(name, megabytes=0):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, archive.open(name, "w") as part:
        for _ in range(megabytes):
            part.write(bytes(2**20))
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "contents", "code", "says"),
    [
        ("cut.docx", GOOD[:-40], "damaged", "cut short"),
        ("blank.docx", word(paragraph(" ")), "empty", "no text"),
        ("page.docx", b"<html>Sign in</html>", "unsupported", "web page"),
        ("old.doc", b"\xd0\xcf\x11\xe0" + bytes(600), "unsupported", "old Office"),
        ("rich.doc", b"{\\rtf1 The rent is due.}", "unsupported", "RTF"),
        ("bundle.zip", archive_of("a.pdf"), "unsupported", "unpack"),
        ("text.pdf", b"Access denied", "unsupported", "not a PDF"),
        ("act.xml", b'<?xml version="1.0"?><act/>', "unsupported", "XML"),
        ("mixed.txt", "The tenant’s fee is ".encode() + b"\xa35.", "damaged", "UTF-8"),
        ("blank.txt", b" \r\n", "empty", "no text"),
        ("script.html", b"<html><script>load()</script></html>", "empty", "no text"),
        ("comment.html", b"<!-- nothing -->", "empty", "no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_reason(save, name, contents, code, says):
    error = error_of(save(contents, name))
    assert (error.code, says in error.message) == (code, True)


def test_what_is_past_a_limit_is_refused(save):
    with save(b"started", "big.log").open("r+b") as log:
        log.truncate(MAX_TEXT_BYTES + 1)
    files = [
        log.name,
        save(b"a" * (MAX_PAGES * CHARACTERS_A_PAGE + 1), "long.txt"),
        save(b"a\n" * (MAX_PAGES * LINES_A_PAGE + 1), "lines.txt"),
        save(archive_of("word/document.xml", MAX_BYTES // 2**20 + 1), "packed.docx"),
    ]
    assert [error_of(file).code for file in files] == ["too_large"] * 4


def test_content_outranks_the_ending(save):
    assert saransha.read(save(GOOD, "word.pdf")).text == prose(9)
    assert saransha.read(save(JUDGMENT.read_bytes(), "pdf.txt")).text == saransha.read(JUDGMENT).text
    assert saransha.read(save(b"It begins with %PDF-1.7.", "a.txt")).text == "It begins with %PDF-1.7."


@pytest.mark.parametrize("name", ["a.txt", "a.docx"])
def test_a_long_document_asks_for_more_time_at_once(save, name):
    texts, told = [prose(8, seed) for seed in range(200)], []
    contents = word(*map(paragraph, texts)) if name == "a.docx" else "\n".join(texts).encode()
    saransha.read(save(contents, name), progress=lambda done, total: told.append((done, total)))
    assert told[0][0] == 1 < 10 < told[0][1]


def test_no_export_speaks_of_pages(save):
    brief = saransha.summarize(save("\n".join(prose(3, seed) for seed in range(9)).encode(), "a.txt"))
    text = saransha.read(brief.file).text
    assert (brief.pages, {item.page for item in brief.items}) == (1, {1})
    assert [item.pinpoint for item in brief.items] == [
        f"unnumbered passage {1 + text.count(chr(10), 0, item.spans[0][0])}" for item in brief.items
    ]
    assert not re.search(r"\b(page|p\. |para )", saransha.as_text(brief) + saransha.as_markdown(brief))
