"""What may be said now, as a tree of phones that grows only where the search goes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from voice.hearing.phones import Phones, Pronunciation, pronunciations
from voice.sayable import InOrder, OneOf, Option, Pattern, Sayable, Word

# Costs are in nats, like the head's log probabilities.
USUAL_COST = 2.0
_EXPECTANCY_COST = {"due": 0.0, "usual": USUAL_COST, "rare": 3.2}
# When a number was missed, the next must be easy to hear or the count is lost. The rest are twenty chances to mishear.
_AFTER_DUE_COST, _OTHER_NUMBER_COST = {1: 1.8, 2: 2.4}, 3.8
_ANY_NUMBER_COST = 3.3  # when none is due
_NEIGHBOUR_LANGUAGE_COST = 1.5  # for the first word in the other country's language
_LATER_PRONUNCIATION_COST = 0.3
_NEXT_NUMBER_COST = {1: 1.0, 2: 4.0, 0: 4.0}  # "ein to", "ein tre", and two people saying the same number
_SHOUT_IN_A_COUNT_COST = 4.0  # "fem tomt glas", with no pause between
_SHOUTS = ("empty",)
_ONE_WORD_SHOUT_COST = 1.5  # "tom" is much like "to", "fem" and "kom"
# Thousands of terse moves ("ti ned", "lik to") sound like some word or other, and half a move is one short word.
# The "på" that all three languages put in a move is what talk seldom has. By intent: the cost with it, and without.
_MOVE_COSTS = {"guess": (0.0, 4.5), "direction": (1.5, 1.5), "pile": (0.5, 2.0)}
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
    def __init__(self, sayable: Sayable) -> None:
        self._options = sayable.options
        self._swedish = sayable.lang == "sv"
        self._root: Node | None = None
        self._size = 0

    def root(self) -> Node:
        if self._root is None or self._size > _MOST_NODES:
            self._root, self._size = Node(()), 0
            for option in self._options:
                cost = _first_cost(option, self._options)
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
            cost = walk.cost + (_NEIGHBOUR_LANGUAGE_COST if foreign and not walk.foreign else 0.0)
            for rank, said in enumerate(pronunciations(word)):
                phones = said.phones
                later = _LATER_PRONUNCIATION_COST if rank else 0.0
                onward = _Walk(walk.done, walk.option, (*walk.words, said), rest, cost + later, foreign or walk.foreign)
                node._walks.append((phones, onward))
                if len(phones) > 1 and phones[:1] == node.phones[-1:]:  # "opp på" has one p, unless there is a pause
                    node._walks.append((phones[1:], onward))

    def _end_phrase(self, node: Node, walk: _Walk) -> None:
        if not walk.words:
            return
        walk = walk._replace(cost=walk.cost + _cost_of_wording(walk.option.intent, walk.words))
        done = (*walk.done, Phrase(walk.option, walk.words, len(node.phones)))
        # Homophones would double the work at every number of a run: the cheapest stands for them all.
        for index, reading in enumerate(node.readings):
            if [phrase.option for phrase in reading.phrases] == [phrase.option for phrase in done]:
                if reading.cost <= walk.cost:
                    return
                del node.readings[index]
                break
        node.readings.append(Reading(done, node.phones, walk.cost))
        for option in self._options:
            if (cost := _cost_of_following(done, option)) is not None:
                self._begin_words(node, _Walk(done, option, (), (option.pattern, None), walk.cost + cost, walk.foreign))


def _first_cost(option: Option, options: tuple[Option, ...]) -> float:
    if option.number is None or option.expectancy == "due":
        return _EXPECTANCY_COST[option.expectancy]
    due = [each.number for each in options if each.number is not None and each.expectancy == "due"]
    return min((_AFTER_DUE_COST.get(option.number - n, _OTHER_NUMBER_COST) for n in due), default=_ANY_NUMBER_COST)


def _cost_of_wording(intent: str, words: tuple[Pronunciation, ...]) -> float:
    if intent in _SHOUTS and len(words) == 1:
        return _ONE_WORD_SHOUT_COST
    return _MOVE_COSTS.get(intent, (0.0, 0.0))[all(said.word.text != "på" for said in words)]


def _cost_of_following(done: tuple[Phrase, ...], option: Option) -> float | None:
    """Only a count runs on without a pause, with at most one other shout in it."""
    numbers = [phrase.option.number for phrase in done if phrase.option.number is not None]
    if option.number is None:
        return _SHOUT_IN_A_COUNT_COST if len(numbers) == len(done) and option.intent in _SHOUTS else None
    if numbers:
        return _NEXT_NUMBER_COST.get(option.number - numbers[-1])
    return _SHOUT_IN_A_COUNT_COST if done[0].option.intent in _SHOUTS and option.expectancy == "due" else None
