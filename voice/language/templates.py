"""Turns hassil's sentence templates into trees of whole words.

hassil works on characters ("konge[n]"), and hearing on words. The same tree is matched against text and listened
for, so whatever is heard is also understood.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

import hassil
from hassil.parser import ParseError

from voice.language.files import Entry
from voice.language.text import folded_words

MAX_FORMS = 500  # of one list line, or of one word with its endings
MAX_TEMPLATE_LENGTH = 1000
MAX_PERMUTED = 4


@dataclass(frozen=True, eq=False)
class Words:
    text: str  # as spelled
    folded: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Chain:
    parts: tuple[Node, ...]


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple[Node, ...]
    costs: tuple[float, ...] = ()  # if given, one for each option: see `Entry.cost`


@dataclass(frozen=True)
class Slot:
    list_name: str
    slot: str


@dataclass(frozen=True)
class Rule:
    name: str


Node = Words | Chain | Choice | Slot | Rule


def tree(entry: Entry) -> Node:
    return _node(_parse(entry, entry.text), entry)


def forms(entry: Entry) -> list[str]:
    """Every way to say a list's value. The first is the one that the laptop speaks."""
    text = re.sub("[,;/]", "|", entry.text.lower())  # as people write lists of words
    if not re.search(r"[][(){}<>]", text):
        return [" ".join(form.split()) for form in text.split("|") if form.strip()]
    expression = _parse(entry, text)
    if not _is_text(expression):
        raise entry.error(f"a list holds words only, but {entry.text!r} refers to a list or a rule")
    options = expression.items if isinstance(expression, hassil.Alternative) else [expression]
    return [form for option in options for form in _spellings(option, entry) if form]


def leaves(node: Node) -> Iterator[Words | Slot | Rule]:
    if isinstance(node, Chain | Choice):
        for child in node.parts if isinstance(node, Chain) else node.options:
            yield from leaves(child)
    else:
        yield node


def _parse(entry: Entry, text: str) -> hassil.Expression:
    if not text.strip():
        raise entry.error(f"{entry.name!r} has no words")
    if len(text) > MAX_TEMPLATE_LENGTH:
        raise entry.error(f"the line is longer than the limit of {MAX_TEMPLATE_LENGTH} characters")
    try:
        return hassil.parse_sentence(text).expression
    except (ParseError, AssertionError, RecursionError):
        raise entry.error(f"the brackets in {text!r} don't match") from None


def _node(expression: hassil.Expression, entry: Entry) -> Node:
    if isinstance(expression, hassil.ListReference):
        return Slot(expression.list_name.strip().lower(), expression.slot_name.strip().lower())
    if isinstance(expression, hassil.RuleReference):
        return Rule(expression.rule_name.strip().lower())
    if isinstance(expression, hassil.TextChunk):
        return _words(expression.text)
    assert isinstance(expression, hassil.Group)
    if isinstance(expression, hassil.Sequence):
        parts = [part for run in _unspaced_runs(expression) for part in _run_nodes(run, entry)]
        return parts[0] if len(parts) == 1 else Chain(tuple(parts))
    items = tuple(_node(item, entry) for item in expression.items)
    if isinstance(expression, hassil.Alternative):
        return Choice(items)
    if len(items) > MAX_PERMUTED:
        raise entry.error(f"`;` can join at most {MAX_PERMUTED} parts; write `|` between alternatives")
    return Choice(tuple(map(Chain, itertools.permutations(items))))


def _unspaced_runs(sequence: hassil.Sequence) -> list[list[hassil.Expression]]:
    runs: list[list[hassil.Expression]] = [[]]
    for item in sequence.items:
        if not isinstance(item, hassil.TextChunk):
            runs[-1].append(item)
            continue
        for piece in re.findall(r"\s+|\S+", item.text):
            if piece.isspace():
                runs.append([])
            else:
                runs[-1].append(hassil.TextChunk(piece))
    return [run for run in runs if run]


def _run_nodes(run: list[hassil.Expression], entry: Entry) -> list[Node]:
    if len(run) > 1 and all(map(_is_text, run)):  # a word with its endings
        return [Choice(tuple(map(_words, _spellings(hassil.Sequence(run), entry))))]
    return [_node(item, entry) for item in run]


def _words(text: str) -> Words:
    return Words(text.strip().lower(), folded_words(text))


def _is_text(expression: hassil.Expression) -> bool:
    if isinstance(expression, hassil.Group):
        return all(map(_is_text, expression.items))
    return isinstance(expression, hassil.TextChunk)


def _spellings(expression: hassil.Expression, entry: Entry) -> list[str]:
    """Shortest first, so "konge[n]" is spoken "konge"."""
    if _count(expression) > MAX_FORMS:
        raise entry.error(f"{entry.text!r} has more forms than the limit of {MAX_FORMS}")
    return sorted(dict.fromkeys(" ".join(form.split()) for form in hassil.sample_expression(expression)), key=len)


def _count(expression: hassil.Expression) -> int:
    if not isinstance(expression, hassil.Group):
        return 1
    total = 0 if isinstance(expression, hassil.Alternative) else 1
    for place, item in enumerate(expression.items, start=1):
        if isinstance(expression, hassil.Alternative):
            total += _count(item)
        else:
            total *= _count(item) * (place if isinstance(expression, hassil.Permutation) else 1)
    return total
