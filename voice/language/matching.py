"""Matches words against the sentences of all languages at once, so "ned på kungen" is understood too."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from voice.language.grammar import ANY_NAME, ANY_WORD, DIGITS, Grammar
from voice.language.names import Roster
from voice.language.templates import Chain, Choice, Node, Rule, Slot, Words
from voice.language.text import Index, Token
from voice.language.wordbook import LARGEST_NUMBER

MAX_NEW_NAME_WORDS = 5
NEW_NAME_WORD_COST = 0.3  # more than passing over a filler costs, so that the name in "eh Per" is Per

Filled = tuple[tuple[str, Any], ...]


class Match(NamedTuple):
    end: int
    filled: Filled = ()
    cost: float = 0.0  # of the words that were passed over


class Matcher:
    """One line's words, ready to be tried against any sentence.

    `passable` gives, for a position, the later ones that a sentence may jump to, and at what cost. With it, only the
    cheapest match to each end is kept; without it, every one.
    """

    def __init__(
        self,
        grammar: Grammar,
        roster: Roster,
        text: str,
        tokens: Sequence[Token],
        passable: Mapping[int, Mapping[int, float]] | None = None,
        may_be_name: Callable[[int, int], bool] = lambda start, end: True,
    ) -> None:
        self._grammar, self._roster, self._text, self._tokens = grammar, roster, text, tokens
        self._may_be_name = may_be_name
        self._keeps_all = passable is None
        self._forms = [{token.folded, *token.also} for token in tokens]
        self._next = [
            [(at, 0.0), *((to, cost) for to, cost in (passable or {}).get(at, {}).items() if to < len(tokens))]
            for at in range(len(tokens))
        ] + [[]]
        kinds = [self._kinds(forms) for forms in self._forms]
        self._ahead = [set().union(*(kinds[to] for to, _ in steps)) for steps in self._next]
        self._memo: dict[tuple[Node, int], list[Match]] = {}

    def _kinds(self, forms: set[str]) -> set[str]:
        digits = {DIGITS} if any(form.isdecimal() for form in forms) else set()
        return forms | digits | {ANY_WORD} | ({ANY_NAME} if forms & self._roster.alias_words else set())

    def whole(self, node: Node, start: int = 0) -> list[Filled]:
        """Every way to read the words from `start` to the end as one sentence."""
        return [match.filled for match in self.matches(node, start) if match.end == len(self._tokens) > start]

    def whole_run(self, node: Node, start: int = 0) -> list[Filled]:
        """Reads the rest as the fewest sentences in a row: "ein to tre" is three numbers, and "ein og tjue" is one."""
        best: dict[int, Filled] = {start: ()}
        for position in range(start, len(self._tokens)):
            for end, filled, _ in self.matches(node, position) if position in best else ():
                if end > position and (end not in best or len(best[position] + filled) < len(best[end])):
                    best[end] = best[position] + filled
        return [best[len(self._tokens)]] if best.get(len(self._tokens)) else []

    def matches(self, node: Node, start: int) -> list[Match]:
        if isinstance(node, Words):
            found = [Match(start)]
            for word in node.folded:
                found = [
                    Match(to + 1, (), had.cost + cost)
                    for had in found
                    for to, cost in self._next[had.end]
                    if word in self._forms[to]
                ]
            return found
        firsts, may_be_empty = self._grammar.beginnings(node)
        if firsts.isdisjoint(self._ahead[start]):
            return [Match(start)] if may_be_empty else []
        if (node, start) not in self._memo:
            self._memo[node, start] = self._find(node, start)
        return self._memo[node, start]

    def _find(self, node: Choice | Chain | Rule | Slot, start: int) -> list[Match]:
        if isinstance(node, Choice):
            return self._best([match for option in node.options for match in self.matches(option, start)])
        if isinstance(node, Chain):
            found = [Match(start)]
            for part in node.parts:
                further = [
                    Match(end, had.filled + filled, had.cost + cost)
                    for had in found
                    for end, filled, cost in self.matches(part, had.end)
                ]
                if not (found := self._best(further)):
                    break
            return found
        if isinstance(node, Rule):
            return self.matches(self._grammar.tree("rules", node.name), start)
        word_cost = NEW_NAME_WORD_COST if node.list_name == "new_name" else 0.0
        return self._best(
            [
                Match(end, ((node.slot, value),), cost + word_cost * (end - at))
                for at, cost in self._next[start]
                for end, value in self._values(node.list_name, at)
            ]
        )

    def _best(self, matches: list[Match]) -> list[Match]:
        if len(matches) < 2:
            return matches
        best: dict[object, Match] = {}
        for match in matches:
            key = match[:2] if self._keeps_all else match.end
            if key not in best or match.cost < best[key].cost:
                best[key] = match
        return list(best.values())

    def listed(self, index: Index, start: int) -> list[tuple[int, Any]]:
        """The values whose words begin here, and where they end."""
        return index.at(self._forms, start)

    def _values(self, list_name: str, start: int) -> Iterable[tuple[int, Any]]:
        if list_name == "signed" and "minus" in self._forms[start]:
            return ((end, -number) for end, number in self._numbers(start + 1))
        if list_name in ("number", "signed"):
            return self._numbers(start)
        if list_name == "name":
            return self._names(start)
        if list_name == "new_name":
            return self._new_names(start)
        return self.listed(self._grammar.index(list_name), start)

    def _numbers(self, start: int) -> Iterator[tuple[int, int]]:
        word = self._tokens[start].folded if start < len(self._tokens) else ""
        if word.isdecimal() and int(word) <= LARGEST_NUMBER:
            yield start + 1, int(word)
        for end, hundreds in self.listed(self._grammar.hundreds, start):
            for rest_start in (end, *(match.end for match in self.matches(Rule("and"), end))):
                rests = self.listed(self._grammar.below_hundred, rest_start)
                yield from ((rest_end, hundreds + rest) for rest_end, rest in rests if rest)
            yield end, hundreds
        yield from self.listed(self._grammar.below_hundred, start)

    def _names(self, start: int) -> Iterator[tuple[int, str]]:
        for end, alias in self.listed(self._roster.aliases, start):
            words = self._tokens[start].start, self._tokens[end - 1].end
            around = (place for place in self._roster.places(self._text) if place[0] <= words[0] < words[1] <= place[1])
            if name := self._roster.owner(alias, self._text[slice(*next(around, words))]):
                yield end, name

    def _new_names(self, start: int) -> Iterator[tuple[int, str]]:
        """Any few words, as typed, with the emoji and markup round them."""
        if self.listed(self._grammar.index("not_a_name"), start):
            return
        begin = self._tokens[start - 1].end if start else 0
        for end in range(start + 1, min(len(self._tokens), start + MAX_NEW_NAME_WORDS) + 1):
            stop = self._tokens[end].start if end < len(self._tokens) else None
            if self._may_be_name(start, end) and (name := self._text[begin:stop].strip(' \t,.:;!?"“”«»')):
                yield end, name
