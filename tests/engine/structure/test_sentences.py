from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saransha.structure.sentences import split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["In Silva v. Perera, S.C. Appeal No. 12/2010, Fernando J. applied s. 5."],
        ["See Act No. 9 of 2022 and s. 12 (1).", "The fine is Rs. 5,000.00.", "Mr. A. B. Example paid it."],
        ["It was sold to Example Co. Ltd. in 2091.", "The buyer was Example Ltd.", "It did not pay."],
        ["See 467 U. S. 837, 842 (1984).", "That case, e.g. at p. 3, is clear."],
        ["It was decided on 12. 03. 2091 at 9 a.m. in chambers."],
        ["He said, “I will pay.”", "He did not.", "Was that a breach?", "No.", "It was not."],
        ["The court must . . . give reasons."],
        ["12.", "The appeal fails."],
        ["3. (1)", "The Board may-\n(a) sue;\n(b) be sued; and\n(c) hold land."],
        ["Power to delegate.—", "The Board may delegate."],
        ["එල්. ඩී. ඒ. පෙරේරා විසින් රු. 5,000ක් ගෙවිය යුතු ය.", "එය ශ්‍රී ලංකාවේ දී කළ යුතු ය."],
        ["“ගෙවිය යුතු ය.” යන වචන ඉවත් කරනු ලැබේ."],
        ["(2)", "(1) වන උපවගන්තිය අදාළ වේ."],
        ["(1) වන උපවගන්තිය අදාළ වේ."],
    ],
    ids=lambda sentences: ascii(sentences[0][:20]),
)
def test_splitting(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


def test_a_paragraph_without_a_stop_ends_a_sentence_except_within_a_provision():
    text = "මණ්ඩලය විසින් -\n(අ) ඉඩම් මිල දී ගැනීම ද\nසිදු කළ හැකි ය."
    assert len(list(split_sentences(text))) == 2
    assert list(split_sentences(text, one_provision=True)) == [(0, len(text))]


PIECES = ["No.", "v.", "The", "court", "1.", "(a)", "(2)", "ය.", "ශ්‍රී", "“", ".”", "?", ".—", " ", " ", "\n", "."]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join), st.booleans())
def test_sentences_are_in_order_and_lose_no_text(text, one_provision):
    spans = list(split_sentences(text, one_provision=one_provision))
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(before[1] <= after[0] for before, after in pairwise(spans))
    assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(text.split())
