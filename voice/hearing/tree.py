"""What may be said now, as a tree of phones that grows only where the search goes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from voice.hearing import costs
from voice.hearing.phones import Phones, Pronunciation, pronunciations
from voice.sayable import InOrder, OneOf, Option, Pattern, Sayable, Word

_MOST_NODES = 8_000  # then the tree starts afresh, so that a long night takes no more memory


class Phrase(NamedTuple):
    option: Option
    words: tuple[Pronunciation, ...]
    length: int  # phones from the start of the utterance to this phrase's end

    @property
    def text(self) -> str:
        return " ".join(said.word.text for said in self.words)


class Reading(NamedTuple):
    """One way to take a whole utterance: a phrase, or a run of them in a count."""

    phrases: tuple[Phrase, ...]
    phones: Phones
    cost: float

    @property
    def words(self) -> tuple[Pronunciation, ...]:
        return tuple(word for phrase in self.phrases for word in phrase.words)

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)


_Rest = tuple[Pattern, "_Rest"] | None  # what remains of a sentence, as a linked list


class _Walk(NamedTuple):
    """A sentence under way."""

    done: tuple[Phrase, ...]
    option: Option
    words: tuple[Pronunciation, ...]
    rest: _Rest
    cost: float
    foreign: bool


def _next_words(rest: _Rest) -> Iterator[tuple[Word | None, _Rest]]:
    """Each word that can come next with what then remains, and None if the sentence can end here."""
    waiting = [rest]
    while waiting:
        if (rest := waiting.pop()) is None:
            yield None, None
            continue
        pattern, after = rest
        if isinstance(pattern, Word):
            yield pattern, after
        elif isinstance(pattern, OneOf):
            waiting.extend((option, after) for option in reversed(pattern.options))
        elif isinstance(pattern, InOrder):
            for part in reversed(pattern.parts):
                after = (part, after)
            waiting.append(after)


class Node:
    """All sentences that begin with these phones."""

    __slots__ = ("_children", "_walks", "cost", "ends_word", "phones", "readings")

    def __init__(self, phones: Phones) -> None:
        self.phones = phones
        self.cost = float("inf") if phones else 0.0  # of the cheapest
        self.ends_word = False
        self.readings: list[Reading] = []
        self._walks: list[tuple[Phones, _Walk]] = []  # each with the phones left of its current word
        self._children: list[tuple[int, Node]] | None = None


class Tree:
    def __init__(self, sayable: Sayable, likely_numbers: Mapping[int, float] | None = None) -> None:
        self._options = sayable.options
        self._due, self._likely = sayable.due_number, likely_numbers or {}
        self._swedish = sayable.lang == "sv"
        self._root: Node | None = None
        self._size = 0

    def root(self) -> Node:
        if self._root is None or self._size > _MOST_NODES:
            self._root, self._size = Node(()), 0
            for option in self._options:
                cost = costs.of_option(option, self._due, self._likely)
                self._begin_words(self._root, _Walk((), option, (), (option.pattern, None), cost, False))
        return self._root

    def children(self, node: Node) -> list[tuple[int, Node]]:
        """Each next phone with its node. A node's readings are known once this has been asked of it."""
        if node._children is None:
            for _, walk in [item for item in node._walks if not item[0]]:
                self._begin_words(node, walk)
            children: dict[int, Node] = {}
            for phones, walk in node._walks:
                if phones:
                    child = children.get(phones[0]) or children.setdefault(phones[0], Node((*node.phones, phones[0])))
                    child._walks.append((phones[1:], walk))
                    child.ends_word |= len(phones) == 1
                    child.cost = min(child.cost, walk.cost)
            node._children, node._walks = list(children.items()), []
            self._size += len(children)
        return node._children

    def _begin_words(self, node: Node, walk: _Walk) -> None:
        for word, rest in _next_words(walk.rest):
            if word is None:
                self._end_phrase(node, walk)
                continue
            foreign = (word.lang == "sv") != self._swedish
            cost = walk.cost + (costs.NEIGHBOUR_LANGUAGE if foreign and not walk.foreign else 0.0)
            for rank, said in enumerate(pronunciations(word)):
                phones = said.phones
                later = costs.LATER_PRONUNCIATION if rank else 0.0
                onward = _Walk(walk.done, walk.option, (*walk.words, said), rest, cost + later, foreign or walk.foreign)
                node._walks.append((phones, onward))
                if len(phones) > 1 and phones[:1] == node.phones[-1:]:  # "opp på" has one p, unless there is a pause
                    node._walks.append((phones[1:], onward))

    def _end_phrase(self, node: Node, walk: _Walk) -> None:
        if not walk.words:
            return
        walk = walk._replace(cost=walk.cost + costs.of_wording(walk.option, [said.word.text for said in walk.words]))
        done = (*walk.done, Phrase(walk.option, walk.words, len(node.phones)))
        options = [phrase.option for phrase in done]
        # Homophones would double the work at every number of a run: the cheapest stands for them all.
        for index, reading in enumerate(node.readings):
            if [phrase.option for phrase in reading.phrases] == options:
                if reading.cost <= walk.cost:
                    return
                del node.readings[index]
                break
        node.readings.append(Reading(done, node.phones, walk.cost))
        for option in self._options:
            if (cost := costs.of_following(options, option)) is not None:
                self._begin_words(node, _Walk(done, option, (), (option.pattern, None), walk.cost + cost, walk.foreign))
