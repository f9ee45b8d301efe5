"""The one sentence splitter, for English and Sinhala legal text. A line feed is the end of a paragraph."""

import re
from collections.abc import Iterator

from saransha.words import JOINER, Span, word_list

_PAUSE = re.compile(r"[.?!෴][”’\"')\]]*[⁰¹²³⁴⁵⁶⁷⁸⁹]*(?=\s)\s*|\.[—–]+ ?(?=[A-Z]|\(1\))|\n\s*")
_LAST_WORD = re.compile(r"[^\s(\[“‘\"]*$")
_NEXT_WORD = re.compile(r"[“‘\"'(\[]*([^\s,;:)\]]*)")
_INITIALS = re.compile(r"([A-Za-z]{1,3}\.)+[A-Za-z]{1,2}|(.*[-/,])?[A-Z]|[a-z]")
_NUMBERING = re.compile(r"[“‘\"(\[]*(\d{1,3}(\.\d{1,2})*[A-Zඅ-ෆ්-ෟ]{0,3}|[A-Za-z]|[ivxl]+|[IVXL]+)[)\]]? ?")
# In Sinhala "(2) වන" is a reference to a subsection, and part of the sentence.
_BRACKETED = r"\(\d{1,3}[A-Z]?\)\s*(?!\s|වන|වැනි|සහ|හෝ|,)"
_LEADING = r"\d{1,3}[A-Zඅ-ඖ]{0,2} ?\.(?!\s*\d+\.|\d)|\[\d{1,3}\]|\d{1,3}(\)| (?=\(1\)))"
_PARAGRAPH_NUMBER = re.compile(rf"(({_LEADING})\s*({_BRACKETED})?|{_BRACKETED})(?=[^\sa-z])")
_CLAUSE = re.compile(r"[“‘\"]?(\(?(\d{1,2}|[a-zA-Z]|[ivx]+|[අ-ෆ්-ෟ]{1,3})\)|(\d{1,2}|[a-z]|[ivx]+)\.) ")
_LEADS_ON = re.compile(r"([:;,—–-]|\b(and|or|that)|සහ|හෝ)\s*$")
# In Sinhala these carry a sentence on after the quotation that it holds.
_AFTER_QUOTATION = ("යන", "යි", "යැයි", "වෙනුවට", "ලෙස", "වශයෙන්")


def split_sentences(text: str, span: Span | None = None, *, one_provision: bool = False) -> Iterator[Span]:
    """The sentences of a text or of part of it.

    A paragraph's number is a sentence by itself. Enumerated clauses stay with the words that introduce them.
    In `one_provision` of an Act nothing but a full stop ends a sentence, however it is laid out.
    """
    start, end = span or (0, len(text))
    for pause in _PAUSE.finditer(text, start, end):
        if pause.end() < end and _ends_sentence(text, start, pause, one_provision):
            yield from _trimmed(text, start, pause.end())
            start = pause.end()
    yield from _trimmed(text, start, end)


def _trimmed(text: str, start: int, end: int) -> Iterator[Span]:
    """A sentence without the white space around it, after the paragraph number that it may open with."""
    sentence = text[start:end]
    if stripped := sentence.strip():
        start += len(sentence) - len(sentence.lstrip())
        end = start + len(stripped)
        if number := _PARAGRAPH_NUMBER.match(text, start, end):
            yield start, start + len(number[0].rstrip())
            start = number.end()
        yield start, end


def _ends_sentence(text: str, start: int, pause: re.Match[str], one_provision: bool) -> bool:
    at, mark = pause.start(), pause[0]
    before, after = text[max(start, at - 24) : at], text[pause.end() : pause.end() + 24]
    if mark[0] == "\n":
        if one_provision:
            return False
        if _CLAUSE.match(after):
            return not _LEADS_ON.search(before)
        return not after[0].islower()
    line = before.rpartition("\n")[2]
    if mark[0] == "." and len(line) < 12 and _NUMBERING.fullmatch(line.lstrip()):
        return False
    if mark.startswith((".—", ".–")):
        return True  # a heading that runs into its section
    if "\n" in mark:
        return bool(_CLAUSE.match(after)) or not after[0].islower()
    following = _NEXT_WORD.match(after)
    next_word = following[1] if following else ""
    if next_word[:1].islower() and not (_CLAUSE.match(after) and before[-4:].isalpha()):
        return False
    if after[0] in ".,;:…-–—" or (len(mark.rstrip()) > 1 and next_word.startswith(_AFTER_QUOTATION)):
        return False
    return mark[0] != "." or _is_full_stop(before, next_word, closes=len(mark.rstrip()) > 1)


def _is_full_stop(before: str, next_word: str, *, closes: bool) -> bool:
    found = _LAST_WORD.search(before)
    word = found[0] if found else ""
    plain = word.lower().replace(JOINER, "")
    never_last = word_list("abbreviations_never_last")
    if not closes and (plain in never_last or (not plain.isascii() and plain.rpartition(".")[2] in never_last)):
        return False
    opens = next_word[:1].isupper() and next_word.lower() in word_list("sentence_openers")
    if plain == "no":
        return opens or (word == "no" and not any(map(str.isdigit, next_word)))
    if not word or word[-1] == "." or plain in word_list("abbreviations") or _INITIALS.fullmatch(word):
        return opens
    # "Sched. 2" and "Exh. 14": a short capitalised word before a number.
    if next_word[:1].isdigit() and word[0].isupper() and len(word) < 6 and not closes:
        return False
    # "12. 03. 2015", and a list within a line: "namely: 1. The land".
    return not (word.isdigit() and len(word) < 3 and (next_word[:1].isdigit() or before[: -len(word)].endswith(": ")))
