"""Text as words that compare equal whatever their case, punctuation and Unicode form."""

import re
import unicodedata
from collections.abc import Iterable, Sequence, Set
from functools import lru_cache
from typing import Any, NamedTuple

# A number, a word, or any other single mark: it may be a minus sign, a suit or part of a name.
_TOKEN = re.compile(r"\d+|[^\W\d_]+|[^\w\s]")
_SAME_LETTER = str.maketrans("äöø", "æoo")


class Token(NamedTuple):
    folded: str  # see `fold`
    start: int  # in the composed text
    end: int
    also: frozenset[str] = frozenset()  # the grammar's words that it may stand for


class Index:
    """Word sequences and the values that they stand for."""

    def __init__(self, listed: Iterable[tuple[tuple[str, ...], Any]]) -> None:
        self._values: dict[tuple[str, ...], dict[Any, None]] = {}
        for words, value in listed:
            self._values.setdefault(words, {})[value] = None
        self._beginnings = {words[:length] for words in self._values for length in range(1, len(words) + 1)}
        self.words = {word for words in self._values for word in words}
        self.first_words = {words[0] for words in self._beginnings}

    def at(self, forms: Sequence[Set[str]], start: int) -> list[tuple[int, Any]]:
        """The values that begin at `start`, each with its end, the longest first. A word may have several forms."""
        found: list[tuple[int, Any]] = []
        begun: list[tuple[str, ...]] = [()]
        for at in range(start, len(forms)):
            if not (
                begun := sorted(on for words in begun for f in forms[at] if (on := (*words, f)) in self._beginnings)
            ):
                break
            found[:0] = [(at + 1, value) for words in begun for value in self._values.get(words, ())]
        return found


def compose(text: str) -> str:
    """One Unicode form, without the invisible marks that pasted text brings along."""
    composed = unicodedata.normalize("NFKC", text)
    return composed if composed.isascii() else "".join(c for c in composed if unicodedata.category(c) != "Cf")


@lru_cache(maxsize=8192)
def fold(word: str) -> str:
    """What a word is compared by: "på", "PAA" and "pa" are one word, and so are "kløver" and "klöver"."""
    letters = unicodedata.normalize("NFD", unicodedata.normalize("NFKC", word).casefold().translate(_SAME_LETTER))
    return re.sub("a+", "a", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def tokenize(composed: str) -> list[Token]:
    """Words, numbers and pictures (emoji, suits). Punctuation is dropped."""
    tokens = []
    for match in _TOKEN.finditer(composed):
        text = match[0]
        if text.isalnum() or unicodedata.category(text[0]) == "So":
            tokens.append(Token(fold(text), *match.span()))
        elif text in "-−–" and composed[match.end() : match.end() + 1].isdigit() and _starts_word(composed, match):
            tokens.append(Token("minus", *match.span()))
    return tokens


def _starts_word(text: str, match: re.Match[str]) -> bool:
    return match.start() == 0 or not text[match.start() - 1].isalnum()


def folded_words(text: str) -> tuple[str, ...]:
    return tuple(token.folded for token in tokenize(compose(text)))
