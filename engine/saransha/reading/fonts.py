"""Which encoding each font of a document is in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from saransha.reading.pieces import Piece, spell
from saransha.reading.runs import RECOGNISED, Run
from saransha.reading.sinhala import LEGACY, Encoding
from saransha.words import SINHALA_WORD, word_list, words

# The name that `glyph_ids` gives to a font that it has remapped.
REMAPPED = "IskoolaGlyphs"

_FM_FAMILY = re.compile(r"FM[-_ ]?[A-Za-z]")
_LATIN_FAMILY = re.compile(r"Times|Arial|Helvetica|Calibri|Cambria|Courier|Book|Century|Garamond|Palatino|Minion")
_STYLE = re.compile(r"bold|black|bld|ital|oblique", re.IGNORECASE)
# In fonts that borrow the Latin keyboard, punctuation keys draw letters.
_PUNCTUATION_IN_WORD = re.compile(r"[a-z][;%^<>{}|=\\][a-z]")
_SAMPLE = 1200


@lru_cache(256)
def is_emphasised(font: str) -> bool:
    return bool(_STYLE.search(font))


def encodings_of(pages: Iterable[list[Run]]) -> dict[str, Encoding]:
    """Tell fonts by what they spell, since a name such as MSTT31c4f2 says nothing."""
    samples: dict[str, str] = defaultdict(str)
    full: set[str] = set()
    for runs in pages:
        for at, run in [(at, run) for at, run in enumerate(runs) if run.font not in full]:
            if len(samples[run.font]) >= _SAMPLE:
                full.add(run.font)
            else:
                follows = run.first == (runs[at - 1].first + len(runs[at - 1].codes) if at else 0)
                samples[run.font] += run.codes if follows else " " + run.codes
    told = {font: _encoding(font, sample) for font, sample in samples.items()}
    # A font that draws only a section number or two goes with the others of its family.
    families: dict[str, Counter[Encoding]] = defaultdict(Counter)
    for font, encoding in told.items():
        if encoding in (*LEGACY, Encoding.UNICODE):
            families[font[:4]][encoding] += len(samples[font])

    def of_family(font: str) -> Encoding:
        return next((encoding for encoding, _ in families[font[:4]].most_common(1)), Encoding.UNICODE)

    return {font: encoding or of_family(font) for font, encoding in told.items()}


def _encoding(font: str, sample: str) -> Encoding | None:
    if font.startswith(REMAPPED):
        return Encoding.ISKOOLA_POTA
    if font == RECOGNISED or SINHALA_WORD.search(sample) or _LATIN_FAMILY.match(font):
        return Encoding.UNICODE
    if _FM_FAMILY.match(font):
        return Encoding.FM_ABHAYA
    count = len(sample.split())
    english = _known(sample, "en")
    if english >= max(2, count / 2):
        return Encoding.UNICODE
    sinhala = {encoding: _known(spell([Piece(0, sample, encoding)]), "si") for encoding in LEGACY}
    best = max(sinhala, key=sinhala.__getitem__)
    if sinhala[best] >= max(2, count / 3, english + 1):
        return best
    if count >= 20 and len(_PUNCTUATION_IN_WORD.findall(sample)) > count / 8:
        return Encoding.UNKNOWN
    return None


def _known(text: str, language: str) -> int:
    """Short words turn up by chance in any encoding, so only longer ones count."""
    long = [word for word in words(text) if len(word) > 2]
    return sum(map(word_list(f"vocabulary_{language}").__contains__, long)) if long else 0
