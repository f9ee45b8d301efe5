"""Whether a stop within a line ends a sentence, or only an abbreviation, an initial or a figure."""

import re

from saransha.words import JOINER, SINHALA_WORD, word_list

_LAST_WORD = re.compile(r".*[\s(\[“‘—–]|", re.DOTALL)
_NEXT_WORD = re.compile(r"[“‘\"'`\[]*([^\s,;:)]*)")
# "S.C", "Fed.Cir", "A", and words with no vowel, such as "Bldg" and "pg".
_SHORTENED = re.compile(
    r".*[A-Za-z]\.([A-Z][a-z]{0,4}|[A-Za-z]{1,2})|(.*[-/,)])?[A-Z]|[a-z]|(?![AEIOU])[A-Z]?[b-df-hj-np-tv-xz]+"
)
# Openers that here go on with a name or a citation: "Art. I of", "Ex. A was", "C.A. No 5", "Ltd. And Others".
_GOES_ON = re.compile(
    r"[AI]\b(?! [a-z])|([AI] (of|and|to|in|at|is)|A was)\b|(No|And|At|First|Second|Third)\b(?!,? [a-z])"
)
# What follows an abbreviation in a name or a citation, and begins no sentence.
_CITATION = re.compile(r"(vs?\.|§|(Co|Corp|Inc|Ltd|Stat|Ann|Supp|L\. ?(Rev|J))\.|(LLC|Ltd)\b)")
# A Sinhala sentence ends on its verb, or a heading on a verbal noun. Any other stop is an abbreviation's, or dirt.
_SINHALA_ENDING = re.compile(r".*((යුතු|හැකි|වි|ැබි|[ේෝාීූළ්])ය|[බවරකළදඳ]ේ|න්නේ|[ඇැ]ත|[යකතමද]ි|[දණ]ී|ීම|හැක|[මහ]ු|[වණ]ා|න්න|හ)|ය")
# Here "V" is a numeral, and not the "v." of a case.
_FIFTH = ("Article V", "Chapter V", "Part V", "Schedule V", "Title V")


def last_word(text: str) -> str:
    found = _LAST_WORD.match(text)
    return text[found.end() if found else 0 :].lstrip("\"'")


def is_never_last(word: str) -> bool:
    plain = word.lower().replace(JOINER, "")
    never_last = word_list("abbreviations_never_last")
    return word == "No" or plain in never_last or (not plain.isascii() and plain.rpartition(".")[2] in never_last)


def opens_sentence(text: str) -> bool:
    """Whether a text begins with a word that, with its capital, can hardly be in the middle of a sentence."""
    found = _NEXT_WORD.match(text)
    if not found or not found[1][:1].isupper() or _GOES_ON.match(text, found.start(1)):
        return False
    return found[1].lower().replace("]", "") in word_list("sentence_openers")


def is_full_stop(before: str, after: str, *, closes: bool) -> bool:
    """`closes` says that a quotation mark or a bracket closes after the stop."""
    word = last_word(before.removesuffix(" "))
    plain = word.lower()
    if plain == "no":
        return opens_sentence(after) or (word == "no" and not any(map(str.isdigit, after.split()[0])))
    if not closes and is_never_last(word) and not before.endswith(_FIFTH):
        return False
    if SINHALA_WORD.match(word[-1:]):
        return closes or bool(_SINHALA_ENDING.fullmatch(word.rpartition(".")[2]))
    if not word or word[-1] in ".…":
        return opens_sentence(after) or (closes and after[0].isalnum())
    if plain in ("id", "ibid") and after[0].isupper():
        return not after.startswith("At ")
    if plain in word_list("abbreviations") or _SHORTENED.fullmatch(word):
        return opens_sentence(after)
    before_number = after.lstrip("([")[:1].isdigit()
    if word[0].isupper() and not closes:
        # "Sched. 2" and "Exh. 14": a short capitalised word before a number.
        return not (_CITATION.match(after) or (len(word) < 6 and before_number))
    # "12. 03. 2015", and a list within a line: "namely: 1. The land".
    return not (word.isdigit() and len(word) < 3 and (before_number or before[: -len(word)].endswith(": ")))
