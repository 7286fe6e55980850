"""Matches a whole line against the sentences of all languages at once, so "ned på kungen" is understood too."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from voice.language import templates
from voice.language.names import Roster
from voice.language.templates import Chain, Choice, Node, Rule, Slot, Words
from voice.language.text import Token, folded_words
from voice.language.wordbook import LARGEST_NUMBER, Wordbook

MAX_NEW_NAME_WORDS = 5

Filled = tuple[tuple[str, Any], ...]
Reached = tuple[int, Filled]  # the position after a match, and the slots that it filled


class _Index:
    """Word sequences and the values that they stand for."""

    def __init__(self, forms: Iterable[Mapping[Any, list[str]]]) -> None:
        self.values: dict[tuple[str, ...], dict[Any, None]] = {}
        for by_value in forms:
            for value, texts in by_value.items():
                for text in texts:
                    self.values.setdefault(folded_words(text), {})[value] = None
        self._lengths = sorted({len(words) for words in self.values if words}, reverse=True)

    def at(self, words: tuple[str, ...], start: int) -> Iterator[tuple[int, Any]]:
        for length in self._lengths:
            if start + length <= len(words):
                for value in self.values.get(words[start : start + length], ()):
                    yield start + length, value


class Grammar:
    """The wordbooks merged."""

    def __init__(self, books: Sequence[Wordbook]) -> None:
        self._books = books
        self._trees: dict[tuple[str, str], Node] = {}
        self._indexes: dict[str, _Index] = {}

    def tree(self, section: str, name: str) -> Node:
        if (section, name) not in self._trees:
            self._trees[section, name] = Choice(tuple(book.tree(section, name) for book in self._books))
        return self._trees[section, name]

    def index(self, list_name: str) -> _Index:
        if list_name not in self._indexes:
            self._indexes[list_name] = _Index(book.forms(list_name) for book in self._books)
        return self._indexes[list_name]

    @cached_property
    def below_hundred(self) -> _Index:
        apart = [  # "tjue fem"
            {tens + one: [f"{big} {small}" for big in book.below_hundred[tens] for small in book.below_hundred[one]]}
            for book in self._books
            for tens in range(20, 100, 10)
            for one in range(1, 10)
        ]
        return _Index([*(book.below_hundred for book in self._books), *apart])

    @cached_property
    def hundreds(self) -> _Index:
        return _Index(book.hundreds for book in self._books)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        indexes = [self.below_hundred, self.hundreds]
        words = {"minus"}
        for book in self._books:
            indexes += [self.index(name) for name in book.entries["lists"] if name != "first_name"]
            for section in ("rules", "intents"):
                for name in book.entries[section]:
                    leaves = templates.leaves(book.tree(section, name))
                    words.update(word for leaf in leaves if isinstance(leaf, Words) for word in leaf.folded)
        return frozenset(words.union(*(form for index in set(indexes) for form in index.values)))


class Reading:
    """One line's words, ready to be tried against any intent."""

    def __init__(self, grammar: Grammar, roster: Roster, text: str, tokens: Sequence[Token]) -> None:
        self._grammar = grammar
        self._roster = roster
        self._text = text
        self._tokens = tokens
        self._words = tuple(token.folded for token in tokens)
        self._memo: dict[tuple[Rule | Slot, int], list[Reached]] = {}

    def after_wake_word(self) -> int | None:
        return max((end for end, _ in self._ends(self._grammar.tree("intents", "wake"), 0)), default=None)

    def as_intent(self, intent: str, start: int = 0) -> list[Filled]:
        """Every way to read the words from `start` to the end as one sentence."""
        ends = self._ends(self._grammar.tree("intents", intent), start)
        return list(dict.fromkeys(filled for end, filled in ends if end == len(self._words) > start))

    def as_run(self, intent: str, start: int = 0) -> list[Filled]:
        """As few sentences in a row as will do: "ein to tre" is three, and "ein og tjue" one."""
        tree = self._grammar.tree("intents", intent)
        best: dict[int, Filled] = {start: ()}
        for position in range(start, len(self._words)):
            for end, filled in self._ends(tree, position) if position in best else ():
                if end > position and (end not in best or len(best[position] + filled) < len(best[end])):
                    best[end] = best[position] + filled
        return [best[len(self._words)]] if best.get(len(self._words)) else []

    def _ends(self, node: Node, start: int) -> list[Reached]:
        if isinstance(node, Words):
            end = start + len(node.folded)
            return [(end, ())] if self._words[start:end] == node.folded else []
        if isinstance(node, Choice):
            return [reached for option in node.options for reached in self._ends(option, start)]
        if isinstance(node, Chain):
            reached: list[Reached] = [(start, ())]
            for part in node.parts:
                further = ((end, had + more) for at, had in reached for end, more in self._ends(part, at))
                if not (reached := list(dict.fromkeys(further))):
                    break
            return reached
        if (node, start) not in self._memo:
            if isinstance(node, Rule):
                found = self._ends(self._grammar.tree("rules", node.name), start)
            else:
                found = [(end, ((node.slot, value),)) for end, value in self._values(node.list_name, start)]
            self._memo[node, start] = list(dict.fromkeys(found))
        return self._memo[node, start]

    def _values(self, list_name: str, start: int) -> Iterator[tuple[int, Any]]:
        if list_name == "signed" and self._words[start : start + 1] == ("minus",):
            return ((end, -number) for end, number in self._numbers(start + 1))
        if list_name in ("number", "signed"):
            return self._numbers(start)
        if list_name == "name":
            return self._names(start)
        if list_name == "new_name":
            return self._new_names(start)
        return self._grammar.index(list_name).at(self._words, start)

    def _numbers(self, start: int) -> Iterator[tuple[int, int]]:
        word = self._words[start] if start < len(self._words) else ""
        if word.isdecimal() and int(word) <= LARGEST_NUMBER:
            yield start + 1, int(word)
        for end, hundreds in self._grammar.hundreds.at(self._words, start):
            for rest_start in (end, *(at for at, _ in self._ends(Rule("and"), end))):
                rests = self._grammar.below_hundred.at(self._words, rest_start)
                yield from ((rest_end, hundreds + rest) for rest_end, rest in rests if rest)
            yield end, hundreds
        yield from self._grammar.below_hundred.at(self._words, start)

    def _names(self, start: int) -> Iterator[tuple[int, str]]:
        longest = max(map(len, self._roster.owners), default=0)
        for end in range(min(len(self._words), start + longest), start, -1):
            typed = self._text[self._tokens[start].start : self._tokens[end - 1].end]
            if name := self._roster.owner(self._words[start:end], typed):
                yield end, name

    def _new_names(self, start: int) -> Iterator[tuple[int, str]]:
        """Any few words, as typed, with the emoji and markup round them."""
        if any(self._grammar.index("not_a_name").at(self._words, start)):
            return
        begin = self._tokens[start - 1].end if start else 0
        for end in range(start + 1, min(len(self._words), start + MAX_NEW_NAME_WORDS) + 1):
            stop = self._tokens[end].start if end < len(self._tokens) else None
            if name := self._text[begin:stop].strip(' \t,.:;!?"“”«»'):
                yield end, name
