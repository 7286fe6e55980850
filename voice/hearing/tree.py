"""What may be said now, as a tree of phones that grows only where the search goes.

This is where the game's prior enters: each reading has a cost, in nats like the model's scores.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from voice.hearing.lexicon import Lexicon, Phonemes, Pronunciation
from voice.hearing.next_words import Branch, Filled, NextWords, Rest
from voice.ports.sayable import Option, Sayable

EXPECTANCY = {"due": 0.0, "usual": 2.5, "rare": 4.2}
_NEXT_NUMBER, _SHOUT_IN_A_COUNT = 2.0, 8.0  # the cost of following a number with no pause: "ein to", "fem tomt glas"
LONGEST_RUN = 3  # phrases; a longer count is taken in pieces
_MOST_NODES = 20_000  # then the tree starts afresh, so that a long night takes no more memory


class Phrase(NamedTuple):
    option: Option
    words: tuple[Pronunciation, ...]
    filled: Filled
    length: int  # phones from the start of the reading to this phrase's end

    @property
    def text(self) -> str:
        return " ".join(said.word.text for said in self.words)

    @property
    def meaning(self) -> Hashable:
        """Equal for wordings that say the same."""
        return self.option.pattern, frozenset(self.filled), len(self.filled)


class Reading(NamedTuple):
    """A phrase, or a run of them in a count."""

    phrases: tuple[Phrase, ...]
    phones: Phonemes
    cost: float

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)

    @property
    def meaning(self) -> Hashable:
        """Equal for wordings that say the same."""
        return tuple(phrase.meaning for phrase in self.phrases)


class _Walk(NamedTuple):
    """A sentence under way, up to its last whole word."""

    done: tuple[Phrase, ...]
    option: Option
    words: tuple[Pronunciation, ...]
    filled: Filled
    cost: float
    foreign: bool  # the cost of using the other country's language has been added


def _run_on_cost(said: Sequence[Phrase], option: Option) -> float | None:
    """The cost of `option` following with no pause, or None if it can't. Only numbers can be followed so."""
    last = said[-1].option.number
    if last is None or len(said) == LONGEST_RUN:
        return None
    if option.number is None:
        return _SHOUT_IN_A_COUNT if option.joins_a_count else None
    return _NEXT_NUMBER if option.number == last + 1 else None


class Node:
    """All sentences that begin with these phones."""

    __slots__ = ("children", "cost", "ends_word", "inner_cost", "phone", "phones", "reading", "walks")

    def __init__(self, phones: Phonemes) -> None:
        self.phones, self.phone = phones, phones[-1] if phones else 0
        self.cost = float("inf") if phones else 0.0  # of the cheapest sentence
        self.inner_cost = float("inf")  # of the cheapest sentence that is in mid-word here
        self.ends_word = False
        self.walks: list[tuple[Branch, _Walk]] = []  # each with the words that it may be in the middle of
        self.reading: Reading | None = None  # these two are known once the tree has grown the node
        self.children: list[Node] | None = None


class Tree:
    def __init__(self, sayable: Sayable, lexicon: Lexicon) -> None:
        self._options, self._next_words = sayable.options, NextWords(lexicon, sayable.lang)
        self.vowels = frozenset(lexicon.vowels)
        self._root: Node | None = None
        self._size = 0

    def root(self) -> Node:
        if self._root is None or self._size > _MOST_NODES:
            self._root, self._size = Node(()), 0
            for option in self._options:
                walk = _Walk((), option, (), (), EXPECTANCY[option.expectancy] - option.boost, False)
                self._go_on(self._root, walk, (option.pattern, None))
        return self._root

    def grow(self, node: Node) -> list[Node]:
        """A node for each phone that can come next."""
        if node.children is None:
            for branch, (done, option, words, filled, cost, _) in list(node.walks) if node.ends_word else ():
                for word in branch.ending:
                    walk = _Walk(
                        done, option, (*words, word.said), filled + word.filled, cost + word.cost, word.foreign
                    )
                    self._go_on(node, walk, word.rest)
            children: dict[int, Node] = {}
            for branches, walk in node.walks:
                for phone, branch in branches.following.items():
                    child = children.get(phone) or children.setdefault(phone, Node((*node.phones, phone)))
                    child.walks.append((branch, walk))
                    child.ends_word |= bool(branch.ending)
                    child.cost = min(child.cost, walk.cost + branch.cost)
                    child.inner_cost = min(child.inner_cost, walk.cost + branch.inner_cost)
            node.children, node.walks = list(children.values()), []
            self._size += len(children)
        return node.children

    def _go_on(self, node: Node, walk: _Walk, rest: Rest) -> None:
        words, ends = self._next_words(rest, walk.foreign)
        node.walks.append((words, walk))
        if node.phone in words.following:  # "opp på" has one p, unless there is a pause
            node.walks.append((words.following[node.phone], walk))
        for filled, cost in ends if walk.words else ():
            self._end_phrase(node, walk._replace(filled=walk.filled + filled, cost=walk.cost + cost))

    def _end_phrase(self, node: Node, walk: _Walk) -> None:
        # Of the readings that sound alike, the cheapest stands for them all: nothing could tell them apart.
        if node.reading and node.reading.cost <= walk.cost:
            return
        done = (*walk.done, Phrase(walk.option, walk.words, walk.filled, len(node.phones)))
        node.reading = Reading(done, node.phones, walk.cost)
        for option in self._options:
            if (more := _run_on_cost(done, option)) is not None:
                self._go_on(node, _Walk(done, option, (), (), walk.cost + more, walk.foreign), (option.pattern, None))
