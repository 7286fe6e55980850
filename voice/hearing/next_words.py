"""The words that can come next in a sentence, as a small tree of their phones. Many sentences share each."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from voice.hearing.lexicon import Lexicon, Pronunciation
from voice.ports.sayable import OneOf, Pattern, Word

# In nats.
_NEIGHBOUR_LANGUAGE = 2.5  # for the first word in the other country's language
LATER_PRONUNCIATION = 0.3
_KEPT = 600

Filled = tuple[tuple[str, Any], ...]
Rest = tuple[Pattern, "Rest"] | None  # what remains of a sentence, as a linked list


class NextWord(NamedTuple):
    said: Pronunciation
    rest: Rest
    filled: Filled
    cost: float
    foreign: bool


class Branch:
    """The words that begin with the same phones."""

    __slots__ = ("cost", "ending", "following", "inner_cost")

    def __init__(self) -> None:
        self.following: dict[int, Branch] = {}
        self.ending: list[NextWord] = []
        self.cost = self.inner_cost = math.inf  # of the cheapest, and of the cheapest that goes on

    def add(self, word: NextWord) -> None:
        branch = self
        for phone in word.said.phones:
            branch.inner_cost = min(branch.inner_cost, word.cost)
            branch = branch.following.get(phone) or branch.following.setdefault(phone, Branch())
            branch.cost = min(branch.cost, word.cost)
        branch.ending.append(word)


def next_words(rest: Rest) -> Iterator[tuple[Word | None, Rest, Filled, float]]:
    """Each word that can come next, or None for the sentence's end; with what then remains, is filled and is paid."""
    waiting: list[tuple[Rest, Filled, float]] = [(rest, (), 0.0)]
    while waiting:
        rest, filled, cost = waiting.pop()
        if rest is None:
            yield None, None, filled, cost
            continue
        pattern, after = rest
        if isinstance(pattern, Word):
            yield pattern, after, filled, cost
        elif isinstance(pattern, OneOf):
            priced = zip(pattern.options, pattern.costs or (0.0,) * len(pattern.options), strict=True)
            waiting += reversed([((one, after), filled, cost + more) for one, more in priced])
        else:
            for part in reversed(pattern.parts):
                after = (part, after)
            waiting.append((after, (*filled, pattern.fills) if pattern.fills else filled, cost))


class NextWords:
    def __init__(self, lexicon: Lexicon, lang: str) -> None:
        self._lexicon, self._swedish = lexicon, lang == "sv"
        self._kept = functools.lru_cache(maxsize=_KEPT)(self._find)

    def __call__(self, rest: Rest, was_foreign: bool) -> tuple[Branch, list[tuple[Filled, float]]]:
        """The words, and the ways in which the sentence can end here."""
        return self._kept(rest, was_foreign)

    def _find(self, rest: Rest, was_foreign: bool) -> tuple[Branch, list[tuple[Filled, float]]]:
        words, ends = Branch(), []
        for word, after, filled, cost in next_words(rest):
            if word is None:
                ends.append((filled, cost))
                continue
            foreign = was_foreign or (word.lang == "sv") != self._swedish
            cost += _NEIGHBOUR_LANGUAGE if foreign != was_foreign else 0.0
            for rank, said in enumerate(self._lexicon.pronunciations(word)):
                words.add(NextWord(said, after, filled, cost + (LATER_PRONUNCIATION if rank else 0.0), foreign))
        return words, ends
