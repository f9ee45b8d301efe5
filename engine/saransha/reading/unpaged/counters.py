"""The number of an item of a list, as Word or a browser would print it."""

_LARGEST = 3999
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9}
_ROMAN |= {"v": 5, "iv": 4, "i": 1}
_UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth"}
_ORDINALS |= {"twelve": "twelfth"}


def printed(number: int, form: str) -> str:
    """`form` is one of Word's names, or `lowerAlpha` or `upperAlpha` for a browser's letters. Others give figures."""
    if form == "none":
        return ""
    if not 0 < number <= _LARGEST:
        return str(number)
    match form:
        case "upperRoman" | "upperLetter" | "upperAlpha":
            return printed(number, form.replace("upper", "lower")).upper()
        case "lowerRoman":
            return _roman(number)
        case "lowerLetter" | "lowerAlpha":
            rounds, letter = divmod(number - 1, 26)
            last = chr(ord("a") + letter)
            # After z and aa, Word prints bb and a browser ab.
            return last * (rounds + 1) if form == "lowerLetter" or not rounds else printed(rounds, form) + last
        case "decimalZero":
            return f"{number:02}"
        case "ordinal":
            return f"{number}{'th' if number // 10 % 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
        case "cardinalText" | "ordinalText" if number < 100:
            return _in_words(number, ordinal=form == "ordinalText").capitalize()
    return str(number)


def _roman(number: int) -> str:
    numeral = ""
    for letters, value in _ROMAN.items():
        count, number = divmod(number, value)
        numeral += letters * count
    return numeral


def _in_words(number: int, *, ordinal: bool) -> str:
    tens, units = divmod(number, 10)
    if tens > 1 and units:
        return f"{_in_words(10 * tens, ordinal=False)}-{_in_words(units, ordinal=ordinal)}"
    word = _TENS.split()[tens - 2] if tens > 1 else _UNITS.split()[number - 1]
    return _ORDINALS.get(word, f"{word[:-1]}ieth" if tens > 1 else f"{word}th") if ordinal else word
