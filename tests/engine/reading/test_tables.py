import saransha
from pdfs import act, prose, setter_of
from typeset import LEFT, RIGHT, ROMAN, wrap


def table(setter, rows, lefts, *, space=0):
    for row in rows:
        cells = [list(wrap(cell, ROMAN, (right - left - 14) / 11)) for cell, left, right in zip(row, lefts, lefts[1:])]  # noqa: B905
        for lines, left in zip(cells, lefts, strict=False):
            for number, line in enumerate(lines):
                setter.put(line, left, setter.y + 13 * number)
        setter.y += 13 * max(map(len, cells)) + space
    setter.y += 12
    return setter


FEES = [
    ("1", "Carrying a passenger across the river by day", "50"),
    ("2", "Carrying a cart", "200"),
    ("3", "Carrying a lorry or a bus, whether it is laden or not", "1,500"),
    ("4", "Waiting at the landing place", "75"),
    ("5", "Carrying cattle or goats", "120"),
]
PENALTIES = [
    ("sailing in a flood or with more passengers than the licence allows", "a fine and the loss of the licence"),
    ("charging more than the fare that the Minister has fixed", "a fine of twice the sum that was charged"),
    ("leaving a passenger on the bank of the river at night", "imprisonment for not more than a month"),
    ("failing to keep the ferry and its ropes in good repair", "a fine for each day on which it sails so"),
    ("refusing to show the licence to an officer who asks for it", "a fine that the court shall think proper"),
]


def test_a_close_set_table_is_read_row_by_row_and_keeps_its_numbers(read):
    setter = table(setter_of(prose(3)), FEES, (LEFT, LEFT + 30, LEFT + 190, RIGHT))
    setter.paragraph(prose(3, seed=1))
    assert read(setter).text.split("\n") == [prose(3), *map(" ".join, FEES), prose(3, seed=1)]


def test_the_heads_of_the_columns_are_a_row_of_their_own(read):
    rows = [("Head", "Claimed", "Awarded"), ("Loss of earnings", "1,200", "800"), ("Medicine", "350", "200")]
    setter = table(setter_of(prose(3)), rows, (LEFT, LEFT + 130, LEFT + 230, RIGHT))
    assert read(setter).text.split("\n")[1:] == list(map(" ".join, rows))


def test_two_wide_columns_whose_rows_begin_together_are_a_table(read):
    setter = table(setter_of(prose(2)), PENALTIES, (LEFT, LEFT + 172, RIGHT + 14), space=12)
    assert read(setter).text.split("\n")[1:] == list(map(" ".join, PENALTIES))


def test_a_row_of_data_is_never_quoted(save):
    setter = table(act("2. The fares are those in the table below."), FEES, (LEFT, LEFT + 30, LEFT + 190, RIGHT))
    brief = saransha.summarize(save(setter), saransha.Options(words=1000))
    assert not any("lorry" in candidate.text for candidate in brief.candidates)


def test_the_wide_spaces_of_a_justified_line_are_not_a_table(read):
    setter = setter_of()
    lines = [["The", "Secretary", "shall", "appoint", "one", "member", "of", "the", "Board", "of", "Ferries"]] * 3
    lines += [["together", "with", "commissioners"], ["notwithstanding."]]
    for row, line in enumerate(lines):
        x, space = LEFT, (290 - 11 * sum(map(ROMAN.width, line))) / max(1, len(line) - 1)
        for word in line:
            x = setter.put(word, x, 110 + 14 * row) + space
    assert read(setter).text.split() == [word for line in lines for word in line]
