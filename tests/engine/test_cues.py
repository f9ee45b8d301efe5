import pytest

from saransha.cues import script_of, without_captures


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("The ferry shall stop.", "latin"),
        ("ගාස්තුව (a) සහ (b)", "sinhala"),
        ("තීරුව I II III IV ගාස්තුව", "sinhala"),
        ("ගාස්තුව under this Act", None),
    ],
)
def test_a_text_is_in_both_scripts_only_if_it_has_words_in_both(text, script):
    assert script_of(text) == script


@pytest.mark.parametrize(
    ("pattern", "plain"),
    [
        (r"(a|b)(?P<name>c(d))", r"(?:a|b)(?P<name>c(?:d))"),
        (r"\((a)\)[(][^]()]\\(b)", r"\((?:a)\)[(][^]()]\\(?:b)"),
        (r"\[(a)[\](](?=b)", r"\[(?:a)[\](](?=b)"),
    ],
)
def test_only_unnamed_groups_lose_their_captures(pattern, plain):
    assert without_captures(pattern) == plain
