"""The subsections and lettered paragraphs of one section, and the text that it quotes."""

import re
from dataclasses import dataclass

from saransha.cues import cue
from saransha.reading.model import Paragraph
from saransha.structure.model import Section
from saransha.words import Span

_LABEL = re.compile(r"(?:[⁰¹²³⁴⁵⁶⁷⁸⁹]*\[)?\( ?(\d{1,3}[A-Zඅ-ඖ]?|[a-z]{1,2}|[ivxl]+|[අ-ෆ][අ-ෆ්-ෟ]{0,3}) ?\) ?")
# "(2) වන උපවගන්තිය" refers to a subsection and does not open one.
_REFERENCE = re.compile(r"(වන|වැනි|සහ|හෝ|ඡේදය|අනු ?ඡේදය|උප ?ඡේදය)")
_AFTER_RUN_IN_HEADING = re.compile(r"[^—–(]{3,200}\. ?[—–]+ ?(?=\(1\))")
_ROMAN = re.compile(r"x{0,3}(ix|iv|v?i{0,3})")
_INTRODUCES_QUOTATION = re.compile(r"[:—–-]\s*$")
_ENDS_QUOTATION = re.compile(r"[”\"’][ .;,]*(and|or|සහ|හෝ)?[ ,]*$")
_QUOTATION_MARKS = '“"‘'


@dataclass
class _Open:
    label: str
    level: int
    start: int
    indent: float


def subdivisions_of(
    paragraphs: list[Paragraph], texts: list[str], after_number: int
) -> tuple[list[Section], list[Span]]:
    found: list[Section] = []
    quotations: list[Span] = []
    stack: list[_Open] = []
    amending = any(cue("amendment").search(text) for text in texts[:3])
    quoting, end, last_number = False, 0, 0

    def close(level: int) -> None:
        while stack and stack[-1].level >= level:
            part = stack.pop()
            found.append(Section(part.label, None, part.level, (part.start, end)))

    for index, (paragraph, text) in enumerate(zip(paragraphs, texts, strict=True)):
        if amending and index and not quoting and _opens_quotation(texts[index - 1], text):
            quoting = True
            quotations.append(paragraph.span)
        # Printers sometimes close a quotation twice, and then the later mark is the true end.
        if quoting or (quotations and quotations[-1][1] == end and _closes_quotation(text)):
            quotations[-1] = (quotations[-1][0], paragraph.span[1])
            quoting = not _closes_quotation(text[1:] if paragraph.span[0] == quotations[-1][0] else text)
        else:
            at = 0 if index else _past_heading(text, after_number)
            labelled = False
            while (label := _LABEL.match(text, at)) and not _REFERENCE.match(text, label.end()):
                level = _level(label[1], stack, texts[index + 1] if index + 1 < len(texts) else "")
                if level == 2:
                    number = int(re.sub(r"\D", "", label[1]))
                    if number < last_number + label[1].isdigit() or number > last_number + 3:
                        break
                    last_number = number
                elif labelled and level <= stack[-1].level:
                    break
                close(level)
                stack.append(_Open(label[1], level, paragraph.span[0] + at, paragraph.indent))
                at, labelled = label.end(), True
            if not labelled:
                # The words that close a list stand no further in than its paragraphs.
                left = [part.level for part in stack if part.level > 2 and paragraph.indent < part.indent + 1]
                close(min(left, default=99))
        end = paragraph.span[1]
    close(2)
    return found, quotations


def _past_heading(text: str, after_number: int) -> int:
    heading = _AFTER_RUN_IN_HEADING.match(text, after_number)
    return heading.end() if heading else after_number


def _opens_quotation(above: str, text: str) -> bool:
    """An inserted section's opening mark stands in its marginal note, so its number counts as one too."""
    return _INTRODUCES_QUOTATION.search(above[-4:]) is not None and (text[0] in _QUOTATION_MARKS or text[0].isdigit())


def _closes_quotation(text: str) -> bool:
    """Whether it ends with a closing mark that nothing in it opens."""
    unmatched = text.count("”") > text.count("“") or text.count('"') % 2 == 1 or text.count("’") > text.count("‘")
    return unmatched and _ENDS_QUOTATION.search(text[-12:]) is not None


def _level(label: str, stack: list[_Open], below: str) -> int:
    if label[0].isdigit():
        return 2
    if not _ROMAN.fullmatch(label):
        return 3
    # "(i)", "(v)" and "(x)" are letters when they follow "(h)", "(u)" and "(w)".
    letter = next((part.label for part in stack if part.level == 3), "")
    follows_letter = len(label) == len(letter) == 1 and ord(label) == ord(letter) + 1
    return 3 if follows_letter and not below.startswith("(ii)") else 4
