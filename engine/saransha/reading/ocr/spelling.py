"""Sinhala words mended where Tesseract has taken a letter for one that looks like it.

Its model was not trained on the metal type of older Acts, and gets about a third of their words wrong.
"""

import re
import unicodedata
from functools import cache, lru_cache

import saransha_resources
from saransha.words import ILLEGIBLE, JOINER, word_list

# The vowel killer of metal type stands apart, like an apostrophe.
_LOOSE_KILLER = re.compile("(?<=[ක-ෆ\u0dd9\u0ddc])['’/]+(?![^\\s\u0d80-\u0dff.,;:)])|(?<=[්ේෝ])['’/]+")
_BROKEN_DASH = re.compile("[-_~—]*~[-_~—]*|[-_—]{2,}")
_TAMIL_FIGURE = re.compile("[௦-௯]+")  # long out of use, so a misreading
_CONJUNCT = re.compile("(?<!ර)්(?=[රය])")
_NEGATION = re.compile("න(\u0dd9\u0dcf|[ැෑ])")
_NUMERAL = re.compile("(එක|දෙක|තුන|හතර|පහ|හය|හත|අට|නවය|දහය|විස්ස|තිහ|සියය|දහස)(ක්?|කට|කින්|ට)?")
_OFTEN_LOST, _OFTEN_ADDED = "්ුි", "්ං"
_RARE = 3000  # places down the list of words
_RARER = 6  # times as far down the list of words as its rival, for a word to be ruled out


def tidied(text: str) -> str:
    text = _BROKEN_DASH.sub("—", _LOOSE_KILLER.sub(_killer, text.replace("\u200c", "")))
    return unicodedata.normalize("NFC", _TAMIL_FIGURE.sub(ILLEGIBLE, re.sub("[ඔඹ]ෟ", "ඖ", text)))


def _killer(found: re.Match[str]) -> str:
    return "" if found.string[found.start() - 1] in "්ේෝ" else "්"


def is_word(word: str) -> bool:
    return word.replace(JOINER, "") in word_list("vocabulary_si")


@lru_cache(4096)
def mended(word: str) -> tuple[str, int] | None:
    """The one real word that this can be, and how many slips it takes to make it so."""
    read = unicodedata.normalize("NFD", word.replace(JOINER, ""))
    ranks = _ranks()
    slips = _candidates(read, 1 if read in ranks else min(3, (len(read) + 1) // 3))
    if read in ranks:
        # The list holds printers' errors too.
        slips = {other: 1 for other in slips if ranks[read] > max(_RARE, _RARER**2 * ranks[other])}
        if not slips:
            return word, 0
    if not slips:
        return None
    best, *rivals = sorted(slips, key=lambda candidate: (slips[candidate], ranks[candidate]))
    if any(slips[rival] == slips[best] and ranks[rival] < _RARER * ranks[best] for rival in rivals):
        return None
    # "හැකි" (may) and "නැති" (not) are two slips apart, and frequency must not choose between them.
    negative = bool(_NEGATION.search(best))
    if any(bool(_NEGATION.search(rival)) != negative for rival in rivals if slips[rival] <= slips[best] + 1):
        return None
    if _NEGATION.search(read) and not negative:
        return None
    spelt = unicodedata.normalize("NFC", best)
    if _NUMERAL.fullmatch(spelt):  # an amount is never guessed
        return None
    return (_CONJUNCT.sub(f"්{JOINER}", spelt) if JOINER in word else spelt), slips[best]


def _candidates(read: str, most_slips: int) -> dict[str, int]:
    ranks, prefixes, lookalikes = _ranks(), _prefixes(), _lookalikes()
    found: dict[str, int] = {}
    pending = [("", 0, 0)]
    while pending:
        prefix, at, slips = pending.pop()
        if slips > most_slips or prefix not in prefixes:
            continue
        pending += [(prefix + sign, at, slips + 1) for sign in _OFTEN_LOST]
        if at == len(read):
            if prefix in ranks:
                found[prefix] = min(slips, found.get(prefix, slips))
            continue
        letter, others = read[at], lookalikes.get(read[at], "")
        pending += [(prefix + letter, at + 1, slips), *((prefix + other, at + 1, slips + 1) for other in others)]
        # Torn between two letters, Tesseract may give both.
        if letter in _OFTEN_ADDED or any(other in others for other in read[max(0, at - 1) : at + 2]):
            pending.append((prefix, at + 1, slips + 1))
    return found


@cache
def _ranks() -> dict[str, int]:
    common_first = saransha_resources.lines("words/vocabulary_si.txt")
    return {unicodedata.normalize("NFD", word): rank for rank, word in enumerate(common_first, 50)}


@cache
def _prefixes() -> frozenset[str]:
    return frozenset(word[:end] for word in _ranks() for end in range(len(word) + 1))


@cache
def _lookalikes() -> dict[str, str]:
    return {line[0]: line[2:] for line in saransha_resources.lines("words/lookalikes_si.txt")}
