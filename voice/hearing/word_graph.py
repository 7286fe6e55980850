"""A vocabulary as a graph of phones, built only where the transcriber goes.

Each pattern's first words are sorted into a tree of their phones once, however many sentences use the pattern. A node
of the graph is a place in each of the trees that can come next. Sentences that have the same words left share their
nodes, so the many ways to word a beginning don't multiply the search.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator
from typing import NamedTuple

from voice.hearing.lexicon import Lexicon, Phonemes
from voice.hearing.next_words import LATER_PRONUNCIATION, Filled, Rest, next_words
from voice.ports.sayable import OneOf, Pattern, Word

_DIALECT = 2.5  # nats, for a word that is said in a dialect's form
_MOST_NODES = 80_000  # then the graph starts afresh, so that a long night takes no more memory


class _FirstWord(NamedTuple):
    phones: Phonemes
    cost: float  # with that of its cheapest sentence
    text: str
    sentences: list[tuple[Rest, Filled, float]]  # what is left of the pattern, what is filled, and what more is paid


class _Branch:
    """A pattern's first words that begin with the same `depth` phones."""

    __slots__ = ("_following", "cost", "depth", "words")

    def __init__(self, depth: int) -> None:
        self.depth, self.cost = depth, math.inf
        self.words: list[_FirstWord] = []
        self._following: dict[int, _Branch] | None = None

    def following(self) -> dict[int, _Branch]:
        if self._following is None:
            found: dict[int, _Branch] = {}
            self._following = found
            for word in self.words:
                if len(word.phones) > self.depth:
                    phone = word.phones[self.depth]
                    branch = found.get(phone) or found.setdefault(phone, _Branch(self.depth + 1))
                    branch.words.append(word)
                    branch.cost = min(branch.cost, word.cost)
        return self._following


class _Context(NamedTuple):
    """What comes after a pattern in its sentence, and what was filled and paid on the way into it."""

    rest: Rest
    filled: Filled
    cost: float


class Exit(NamedTuple):
    """A word that ends at a node, and where its sentence goes on. None is the sentence's end."""

    text: str
    cost: float
    filled: Filled
    then: Node | None


class Node:
    __slots__ = ("branches", "children", "cost", "depth", "ends", "exits")

    def __init__(self, depth: int = 0) -> None:
        self.depth = depth  # phones into a word
        self.cost = math.inf if depth else 0.0  # of the cheapest word
        self.branches: list[tuple[_Branch, _Context]] = []
        self.ends: dict[Filled, float] = {}  # between two words: the ways in which a sentence may end here
        self.children: list[tuple[int, Node]] | None = None
        self.exits: list[Exit] | None = None


class WordGraph:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._size = 0
        self._between_words = functools.cache(self._new_node)
        self._first_words = functools.cache(self._find_first_words)
        self._forms = functools.lru_cache(maxsize=16_384)(self._find_forms)

    def start(self, *choices: OneOf) -> Node:
        """Where any of their sentences begins."""
        if self._size > _MOST_NODES:
            self._size = 0
            self._between_words.cache_clear()
            self._first_words.cache_clear()
        priced = (each for choice in choices for each in zip(choice.options, choice.costs, strict=True))
        return self._between_words(tuple(((pattern, None), cost) for pattern, cost in priced))

    def children(self, node: Node) -> list[tuple[int, Node]]:
        """Each phone that can come next, with its node."""
        if node.children is None:
            found: dict[int, Node] = {}
            for branches, context in node.branches:
                for phone, branch in branches.following().items():
                    child = found.get(phone) or found.setdefault(phone, Node(node.depth + 1))
                    child.branches.append((branch, context))
                    child.cost = min(child.cost, context.cost + branch.cost)
            node.children = list(found.items())
            self._size += len(found)
        return node.children

    def exits(self, node: Node) -> list[Exit]:
        """The cheapest first."""
        if node.exits is None:
            node.exits = sorted(self._find_exits(node), key=lambda each: each.cost)
        return node.exits

    def _find_exits(self, node: Node) -> Iterator[Exit]:
        by_word: dict[tuple[str, Filled], dict[Rest, float]] = {}
        for branch, context in node.branches:
            for word in (each for each in branch.words if len(each.phones) == branch.depth):
                for rest, filled, more in word.sentences:
                    rests = by_word.setdefault((word.text, context.filled + filled), {})
                    rest, cost = _joined(rest, context.rest), context.cost + word.cost + more
                    rests[rest] = min(cost, rests.get(rest, cost))
        for (text, filled), rests in by_word.items():
            least = min(rests.values())
            then = self._between_words(tuple((rest, round(cost - least, 1)) for rest, cost in rests.items()))
            if then.branches:
                yield Exit(text, least, filled, then)
            yield from (Exit(text, least + cost, filled + last, None) for last, cost in then.ends.items())

    def _new_node(self, rests: tuple[tuple[Rest, float], ...]) -> Node:
        node, waiting = Node(), [_Context(rest, (), cost) for rest, cost in rests]
        costs: dict[tuple[_Branch, Rest, Filled], float] = {}
        while waiting:
            rest, filled, cost = waiting.pop()
            if rest is None:
                node.ends[filled] = min(cost, node.ends.get(filled, cost))
                continue
            pattern, after = rest
            words, skips = self._first_words(pattern)
            if words.words:
                costs[words, after, filled] = min(cost, costs.get((words, after, filled), cost))
            waiting += [_Context(after, filled + more, cost + paid) for more, paid in skips.items()]
        node.branches = [(words, _Context(after, filled, cost)) for (words, after, filled), cost in costs.items()]
        self._size += len(costs)
        return node

    def _find_first_words(self, pattern: Pattern) -> tuple[_Branch, dict[Filled, float]]:
        """The words that it can begin with, and the ways to say nothing of it."""
        root, skips = _Branch(0), dict[Filled, float]()
        by_word: dict[Word, list[tuple[Rest, Filled, float]]] = {}
        for word, rest, filled, cost in next_words((pattern, None)):
            if word is None:
                skips[filled] = min(cost, skips.get(filled, cost))
            else:
                by_word.setdefault(word, []).append((rest, filled, cost))
        for word, sentences in by_word.items():
            least = min(cost for _, _, cost in sentences)
            beyond = [(rest, filled, cost - least) for rest, filled, cost in sentences]
            root.words += [_FirstWord(phones, least + cost, word.text, beyond) for phones, cost in self._forms(word)]
        self._size += len(root.words)
        return root, skips

    def _find_forms(self, word: Word) -> list[tuple[Phonemes, float]]:
        costs: dict[Phonemes, float] = {}
        for rank, said in enumerate(self._lexicon.pronunciations(word)):
            costs.setdefault(said.phones, LATER_PRONUNCIATION if rank else 0.0)
        for form in word.dialects:
            for said in self._lexicon.pronunciations(Word(form, word.lang)):
                costs.setdefault(said.phones, _DIALECT)
        return list(costs.items())


def _joined(first: Rest, second: Rest) -> Rest:
    return second if first is None else (first[0], _joined(first[1], second))
