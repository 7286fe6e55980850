"""What may be said now, as a tree of phones that grows only where the search goes.

This is where the game's prior enters: each reading has a cost, in nats like the model's scores.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from voice.hearing.lexicon import Lexicon, Phones, Pronunciation
from voice.sayable import OneOf, Option, Pattern, Sayable, Word

EXPECTANCY = {"due": 0.0, "usual": 2.5, "rare": 4.2}
_NEIGHBOUR_LANGUAGE = 1.5  # for the first word in the other country's language
_LATER_PRONUNCIATION = 0.3
_NEXT_NUMBER, _SHOUT_IN_A_COUNT = 1.0, 4.0  # with no pause before it: "ein to", "fem tomt glas"
LONGEST_RUN = 3  # phrases; a longer count is taken in pieces
_MOST_NODES = 20_000  # then the tree starts afresh, so that a long night takes no more memory

Filled = tuple[tuple[str, Any], ...]


class Phrase(NamedTuple):
    option: Option
    words: tuple[Pronunciation, ...]
    filled: Filled
    length: int  # phones from the start of the reading to this phrase's end

    @property
    def text(self) -> str:
        return " ".join(said.word.text for said in self.words)


class Reading(NamedTuple):
    """A phrase, or a run of them in a count."""

    phrases: tuple[Phrase, ...]
    phones: Phones
    cost: float

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)

    @property
    def meaning(self) -> Hashable:
        """Equal for wordings that say the same."""
        return tuple((id(phrase.option), frozenset(phrase.filled), len(phrase.filled)) for phrase in self.phrases)


_Rest = tuple[Pattern, "_Rest"] | None  # what remains of a sentence, as a linked list


class _Walk(NamedTuple):
    """A sentence under way."""

    done: tuple[Phrase, ...]
    option: Option
    words: tuple[Pronunciation, ...]
    filled: Filled
    rest: _Rest
    cost: float
    foreign: bool


def _next_words(walk: _Walk) -> Iterator[tuple[Word | None, _Rest, Filled, float]]:
    """Each word that can come next, or None for the sentence's end; with what then remains, is filled and is paid."""
    waiting = [(walk.rest, walk.filled, walk.cost)]
    while waiting:
        rest, filled, cost = waiting.pop()
        if rest is None:
            yield None, None, filled, cost
            continue
        pattern, after = rest
        if isinstance(pattern, Word):
            yield pattern, after, filled, cost
        elif isinstance(pattern, OneOf):
            costs = pattern.costs or (0.0,) * len(pattern.options)
            waiting += reversed(
                [((one, after), filled, cost + more) for one, more in zip(pattern.options, costs, strict=True)]
            )
        else:
            for part in reversed(pattern.parts):
                after = (part, after)
            waiting.append((after, (*filled, pattern.fills) if pattern.fills else filled, cost))


def _word_cost(walk: _Walk, word: Word) -> float:
    """Paid as the sentence grows, so that the beam keeps short readings beside long ones."""
    caution = walk.option.caution
    words = (*(said.word for said in walk.words), word)
    others = [each for each in words if not each.is_aside and (each.text,) != (caution.telltale or ())[:1]]
    return caution.each_further_word if len(others) > 2 and others[-1] is word else 0.0


def _wording_cost(option: Option, words: Sequence[str]) -> float:
    caution = option.caution
    if caution.telltale and caution.telltale[0] in words[1:]:
        return caution.telltale[1]
    return caution.one_word if len(words) == 1 else caution.longer


def _run_on_cost(said: Sequence[Phrase], option: Option) -> float | None:
    """Only a count runs on without a pause, and a shout may end it. None is for all else."""
    last = said[-1].option.number
    if last is None or len(said) == LONGEST_RUN:
        return None
    if option.number is None:
        return _SHOUT_IN_A_COUNT if option.caution.joins_a_count else None
    return _NEXT_NUMBER if option.number == last + 1 else None


class Node:
    """All sentences that begin with these phones."""

    __slots__ = ("children", "cost", "ends_word", "inner_cost", "phone", "phones", "reading", "walks")

    def __init__(self, phones: Phones) -> None:
        self.phones, self.phone = phones, phones[-1] if phones else 0
        self.cost = float("inf") if phones else 0.0  # of the cheapest
        self.inner_cost = float("inf")  # of the cheapest that is in mid-word here
        self.ends_word = False
        self.walks: list[tuple[Phones, _Walk]] = []  # each with the phones left of its current word
        self.reading: Reading | None = None  # these two are known once the tree has grown the node
        self.children: list[Node] | None = None


class Tree:
    def __init__(self, sayable: Sayable, lexicon: Lexicon) -> None:
        self._options, self._lexicon = sayable.options, lexicon
        self.vowels = frozenset(lexicon.vowels)
        self._swedish = sayable.lang == "sv"
        self._root: Node | None = None
        self._size = 0

    def root(self) -> Node:
        if self._root is None or self._size > _MOST_NODES:
            self._root, self._size = Node(()), 0
            for option in self._options:
                cost = EXPECTANCY[option.expectancy] - option.boost
                walk = _Walk((), option, (), (), (option.pattern, None), cost, False)
                self._begin_words(self._root, walk)
        return self._root

    def grow(self, node: Node) -> list[Node]:
        """A node for each phone that can come next."""
        if node.children is None:
            for _, walk in [item for item in node.walks if not item[0]]:
                self._begin_words(node, walk)
            children: dict[int, Node] = {}
            for phones, walk in node.walks:
                if phones:
                    child = children.get(phones[0]) or children.setdefault(phones[0], Node((*node.phones, phones[0])))
                    child.walks.append((phones[1:], walk))
                    child.ends_word |= len(phones) == 1
                    child.cost = min(child.cost, walk.cost)
                    child.inner_cost = min(child.inner_cost, walk.cost) if phones[1:] else child.inner_cost
            node.children, node.walks = list(children.values()), []
            self._size += len(children)
        return node.children

    def _begin_words(self, node: Node, walk: _Walk) -> None:
        for word, rest, filled, cost in _next_words(walk):
            if word is None:
                self._end_phrase(node, walk._replace(filled=filled, cost=cost))
                continue
            foreign = walk.foreign or (word.lang == "sv") != self._swedish
            cost += _word_cost(walk, word) + (_NEIGHBOUR_LANGUAGE if foreign != walk.foreign else 0.0)
            for rank, said in enumerate(self._lexicon.pronunciations(word)):
                phones, later = said.phones, _LATER_PRONUNCIATION if rank else 0.0
                onward = _Walk(walk.done, walk.option, (*walk.words, said), filled, rest, cost + later, foreign)
                node.walks.append((phones, onward))
                if len(phones) > 1 and phones[0] == node.phone:  # "opp på" has one p, unless there is a pause
                    node.walks.append((phones[1:], onward))

    def _end_phrase(self, node: Node, walk: _Walk) -> None:
        if not walk.words:
            return
        cost = walk.cost + _wording_cost(walk.option, [said.word.text for said in walk.words])
        done = (*walk.done, Phrase(walk.option, walk.words, walk.filled, len(node.phones)))
        # Of the readings that sound alike, the cheapest stands for them all: nothing could tell them apart.
        if node.reading and node.reading.cost <= cost:
            return
        node.reading = Reading(done, node.phones, cost)
        for option in self._options:
            if (more := _run_on_cost(done, option)) is not None:
                self._begin_words(node, _Walk(done, option, (), (), (option.pattern, None), cost + more, walk.foreign))
