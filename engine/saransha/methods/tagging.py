"""The content words of sentences, with their parts of speech."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from saransha.words import TOKEN, Span, word_list

# sinling's tags for nouns, verbs, auxiliaries and adjectives begin so.
_CONTENT_TAGS = ("NN", "V", "AUX", "JJ")
_LEAST_WORDS = 3


class Word(NamedTuple):
    text: str
    tag: str
    span: Span


def content_words(text: str, sentences: Sequence[Span], language: str) -> list[list[Word]]:
    """Figures, negations, "and" and "or" count as content: a provision turns on them."""
    tokens = [list(TOKEN.finditer(text, *sentence)) for sentence in sentences]
    if language == "si":
        tagged = _tagger().predict([[token[0] for token in sentence] for sentence in tokens])
        tags = [[tag for _, tag in sentence] for sentence in tagged]
    else:
        stop = word_list(f"stop_{language}")
        tags = [["STOP" if token[0].lower() in stop else "NN" for token in sentence] for sentence in tokens]
    operative, found = word_list("operative"), []
    for sentence, sentence_tags in zip(tokens, tags, strict=True):
        every = [Word(token[0], tag, token.span()) for token, tag in zip(sentence, sentence_tags, strict=True)]
        content = [
            word
            for word in every
            if word.tag.startswith(_CONTENT_TAGS) or word.text[0].isdigit() or word.text.lower() in operative
        ]
        found.append(content if len(content) >= _LEAST_WORDS else [word._replace(tag="NN") for word in every])
    return found


@cache
def _tagger() -> Any:
    # Three seconds and 460 MB, so only Sinhala under SinBrief pays for it.
    from sinling import POSTagger

    return POSTagger()
