"""The wordbooks merged into one grammar, with the look-ups that make matching quick."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from voice.language import templates
from voice.language.templates import Chain, Choice, Node, Rule, Slot, Words
from voice.language.text import Index, folded_words
from voice.language.wordbook import Wordbook

ANY_WORD, ANY_NAME, DIGITS = "<word>", "<name>", "<digits>"  # wildcards in `beginnings`


def _index(forms: Iterable[Mapping[Any, list[str]]]) -> Index:
    return Index((folded_words(text), value) for each in forms for value, texts in each.items() for text in texts)


class Grammar:
    def __init__(self, books: Sequence[Wordbook]) -> None:
        self.books = books
        self._counting = [book for book in books if book.entries["numbers"]]
        self._trees: dict[tuple[str, str], Node] = {}
        self._indexes: dict[str, Index] = {}
        self._beginnings: dict[Node, tuple[frozenset[str], bool]] = {}

    def has(self, section: str, name: str) -> bool:
        return any(name in book.entries[section] for book in self.books)

    def tree(self, section: str, name: str) -> Node:
        if (section, name) not in self._trees:
            self._trees[section, name] = Choice(tuple(book.tree(section, name) for book in self.books))
        return self._trees[section, name]

    def index(self, list_name: str) -> Index:
        if list_name not in self._indexes:
            self._indexes[list_name] = _index(book.forms(list_name) for book in self.books)
        return self._indexes[list_name]

    @cached_property
    def below_hundred(self) -> Index:
        apart = [  # numbers that are written as two words: "tjue fem"
            {tens + one: [f"{big} {small}" for big in book.below_hundred[tens] for small in book.below_hundred[one]]}
            for book in self._counting
            for tens in range(20, 100, 10)
            for one in range(1, 10)
        ]
        return _index([*(book.below_hundred for book in self._counting), *apart])

    @cached_property
    def hundreds(self) -> Index:
        return _index(book.hundreds for book in self._counting)

    def beginnings(self, node: Node) -> tuple[frozenset[str], bool]:
        """The words that a node can begin with, and whether it can be left out."""
        if (known := self._beginnings.get(node)) is None:
            known = self._beginnings[node] = self._find_beginnings(node)
        return known

    def _find_beginnings(self, node: Node) -> tuple[frozenset[str], bool]:
        if isinstance(node, Words):
            return frozenset(node.folded[:1]), not node.folded
        if isinstance(node, Rule):
            return self.beginnings(self.tree("rules", node.name))
        if isinstance(node, Slot):
            return frozenset(self._first_words(node.list_name)), False
        words: set[str] = set()
        may_be_empty = isinstance(node, Chain)
        for child in node.parts if isinstance(node, Chain) else node.options:
            firsts, is_optional = self.beginnings(child)
            words |= firsts
            if isinstance(node, Chain) and not is_optional:
                return frozenset(words), False
            may_be_empty |= is_optional
        return frozenset(words), may_be_empty

    def _first_words(self, list_name: str) -> Iterable[str]:
        if list_name in ("number", "signed"):
            return (DIGITS, "minus", *self.below_hundred.first_words, *self.hundreds.first_words)
        if list_name in ("name", "new_name"):
            return (ANY_NAME if list_name == "name" else ANY_WORD,)
        return self.index(list_name).first_words

    def vocabulary(self, lists_left_out: Sequence[str]) -> frozenset[str]:
        words = {"minus", *self.below_hundred.words, *self.hundreds.words}
        for name in {name for book in self.books for name in book.entries["lists"]}.difference(lists_left_out):
            words |= self.index(name).words
        for book in self.books:
            for section in ("rules", "intents"):
                for name in book.entries[section]:
                    leaves = templates.leaves(book.tree(section, name))
                    words.update(word for leaf in leaves if isinstance(leaf, Words) for word in leaf.folded)
        return frozenset(words)
