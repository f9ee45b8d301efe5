import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saransha.reading.pieces import Piece, spell
from saransha.reading.sinhala import FIRST_GLYPH, LEGACY, Encoding


def decoded(codes, encoding=Encoding.FM_ABHAYA):
    return spell([Piece(0, codes, encoding)])


@pytest.mark.parametrize(
    ("codes", "text"),
    [
        ("Y%S ,xld", "ශ්‍රී ලංකා"),
        ("fyda", "හෝ"),
        ("fldgi", "කොටස"),
        ("fm!oa.,sl", "පෞද්ගලික"),
        ("ffk;sl", "නෛතික"),
        ("wfm%a,a", "අප්‍රේල්"),  # the vowel goes after the whole cluster
        ("ls%hd", "ක්‍රියා"),  # the sign was typed before the rakaransaya
        ("wdKavqj we;s ta", "ආණ්ඩුව ඇති ඒ"),
        ("lreKq", "කරුණු"),  # ැ after ර draws ු
        ("/iaùu", "රැස්වීම"),  # the true රැ
        ("i`oyd", "සඳහා"),
        ("i |yd", "සඳහා"),
        ("lsssÍu", "කිරීම"),
        ("j.k a; sfh a", "වගන්තියේ"),  # spaces that justifying put before signs
        ("^2& re' 5\"000", "(2) රු. 5,000"),
    ],
)
def test_fm_abhaya(codes, text):
    assert decoded(codes) == text


@pytest.mark.parametrize(
    ("codes", "text"),
    [("ï\x8a À¾º", "මේ පනත"), ("ï\u0160 À¾º", "මේ පනත"), ("\x97Ìè¾à", "විසින්"), ("½Äþ", "ධර්‍ම")],
)
def test_the_printers_encoding_by_byte_or_by_windows_character(codes, text):
    assert decoded(codes, Encoding.PRINTER_1999) == text


@pytest.mark.parametrize(
    ("ids", "text"), [((755, 742, 674), "සේ"), ((755, 743, 676), "හෝ"), ((737, 748), "රැ"), ((636,), "ශ්‍රී")]
)
def test_iskoola_pota(ids, text):
    assert decoded("".join(chr(FIRST_GLYPH + glyph) for glyph in ids), Encoding.ISKOOLA_POTA) == text


def test_only_the_legacy_run_of_a_line_is_converted():
    pieces = [Piece(0, "fuu ", Encoding.FM_ABHAYA), Piece(4, "Act "), Piece(8, "mk;", Encoding.FM_ABHAYA)]
    assert spell(pieces) == "මෙම Act පනත"


@given(st.binary(max_size=40), st.sampled_from(LEGACY))
def test_any_bytes_decode_to_clean_unicode_with_their_figures(data, encoding):
    codes = data.decode("latin-1")
    text = decoded(codes, encoding)
    assert unicodedata.is_normalized("NFC", text)
    assert not any(unicodedata.category(character) in ("Cc", "Co") for character in text)
    assert [c for c in text if c in "0123456789"] == [c for c in codes if c in "0123456789"]
