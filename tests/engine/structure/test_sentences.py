from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saransha.structure.sentences import split_sentences


def split(text, **options):
    return [text[start:end] for start, end in split_sentences(text, **options)]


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
        ["ඉඩම (හෙක්. 2.5) ප. ව. 4.00 වන විට භාර දිය යුතු ය.", "එය අවසාන වේ .", "අභියාචනයක් නැත."],
        ["මණ්ඩලය විසින් ඉඩම්. ගොඩනැගිලි සහ වාහන විකිණිය හැකි ය."],
        ["14 ක.", "මණ්ඩලය රැස් විය යුතු ය."],
        ["The lease was void.[3]", "Rent was never due.[4][5]", "It was “a sham.”6", "Nobody paid.7", "We agree."],
        ["The point is made at n.18 (“The lease was void”) and in NO.75 OF 2091."],
        ["He called it ‘a sham.’ ”", "Counsel did not agree."],
        ['He called it "a sham".', "Counsel did not agree."],
        ["The deed says “to hold for ever . . . .”", "Counsel did not agree."],
        ["The lease was void.", "Id.", "Rent was never due."],
        ["The tenant did not sign it.", "Rent was never due to us.", "Nobody paid."],
        ["See Alpha Bldg. Sys. v. Beta Gadgs. Corp., 1 F.Supp. 2 (Fed.Cir. 2091), and Okla. Stat. § 4."],
        ["In Alpha Ltd. (In Liquidation) v. Beta Ltd. And Others, C.A. No 5 of 2091, Mohd. Example sued."],
        ["Snr. Prof. Ven. Example relied on Art. I of the Treaty and cls. (1) & (2) at pg. 4."],
        ["It is a work of art.", "The rules are in Chapter V.", "They apply."],
        ["L.D.—O. 15/2091"],
        ["The Board has these powers, namely.—(1) to sue."],
        ["Example, J.—", "The appeal fails."],
        ["III.", "Costs"],
        ["B.", "The Lease"],
        ["A. Example signed the lease."],
        ["(c) Was the lease void?"],
        ["18.3.1", "Rent is due monthly."],
        ["7.2", "The rent is due monthly."],
        ["2.5 Acres were sold."],
        ["¶ 61.", "The appeal fails.", "*622", "Costs follow."],
        ["\ufffd.", "The Minister may act under Act No. \ufffd of 1983 and s. \ufffd.", "He did so."],
        ["\ufffd\ufffd. (\ufffd)", "It was done on \ufffd. \ufffd. 1983 in case no. \ufffd of the court."],
    ],
    ids=lambda sentences: ascii(sentences[0][:20]),
)
def test_splitting(sentences):
    assert split(" ".join(sentences)) == sentences


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\n"])
@pytest.mark.parametrize(
    "sentences",
    [
        ["The tenant appealed", "Was the lease void", "It was not"],
        ["The appeal fails.", "IV.", "Costs follow."],
        ["Was it signed?", "The answer is No.", "12 tenants left."],
        ["The judgment below is\nReversed."],
        ["It was amended by Act No.\n9 of 2091."],
        ["The price shall be:\n4.1 For a member, the cost;\n4.2 For others, the value."],
        ["The Board may-\n(a) sue;\n. . .\n(\ufffd) hold land."],
    ],
    ids=lambda sentences: sentences[0][:20],
)
def test_splitting_at_the_ends_of_paragraphs(sentences, line_end):
    text = "\n".join(sentences).replace("\n", line_end)
    assert split(text) == [sentence.replace("\n", line_end) for sentence in sentences]


def test_a_stop_that_lacks_its_space_ends_a_sentence_only_before_an_opening_word():
    assert split("It was paid.The tenant left.") == ["It was paid.", "The tenant left."]
    assert split("It was paid to example.Com in full.") == ["It was paid to example.Com in full."]


@pytest.mark.parametrize(
    "provision",
    [
        "The clerk shall ask “Is that your verdict?” Unless the judge directs otherwise.",
        "Machinery under heading 8434. 20 is exempt if it is new.",
    ],
)
def test_a_provision_is_not_cut_before_its_full_stop(provision):
    assert split(provision, one_provision=True) == [provision]


def test_a_paragraph_without_a_stop_ends_a_sentence_except_within_a_provision():
    text = "මණ්ඩලය විසින් -\n(අ) ඉඩම් මිල දී ගැනීම ද\nසිදු කළ හැකි ය."
    assert len(list(split_sentences(text))) == 2
    assert list(split_sentences(text, one_provision=True)) == [(0, len(text))]


PIECES = ["No.", "no.", "v.", "Id.", "The", "court", "1.", "1.2", "II.", "A.", "(a)", "(2)", "[3]", "*4", "ය.", "ශ්‍රී"]
PIECES += ["“", ".”", "?", ".—", ":", " ", " ", "\n", "\r\n", "\t", "\xa0", ".", ". . .", "\ufffd"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join) | st.text()


@given(TEXTS, st.booleans(), st.data())
def test_sentences_are_in_order_within_their_span_and_lose_no_text(text, one_provision, data):
    offsets = st.integers(0, len(text))
    span = data.draw(st.none() | st.tuples(offsets, offsets).map(sorted).map(tuple))
    first, last = span or (0, len(text))
    spans = list(split_sentences(text, span, one_provision=one_provision))
    assert all(first <= start < end <= last for start, end in spans)
    assert all(before[1] <= after[0] for before, after in pairwise(spans))
    sentences = [text[start:end] for start, end in spans]
    assert all(sentence == sentence.strip() for sentence in sentences)
    assert "".join("".join(sentences).split()) == "".join(text[first:last].split())


@given(TEXTS, TEXTS, TEXTS)
def test_text_outside_the_span_changes_nothing(before, text, after):
    spans = split_sentences(before + text + after, (len(before), len(before + text)))
    assert [(start - len(before), end - len(before)) for start, end in spans] == list(split_sentences(text))
