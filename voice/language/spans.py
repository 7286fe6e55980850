"""Divides a line into commands, parts of commands, asides, and the words that are left over.

An aside adds no meaning ("eh", "for faen"), and a lead opens a command ("eg tek"). A mark is a word that shows the line
to be talk ("ikkje", "sa"). Their kinds, and the rules that `says` names, are listed in `grammars/everyday/`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from voice.language.corrections import slots_of
from voice.language.grammar import Grammar
from voice.language.matching import Filled, Matcher
from voice.language.names import Roster
from voice.language.spelling import SHORTEST_INFLECTED
from voice.language.templates import Node, Rule
from voice.language.text import Token

# The cheapest division wins: so one long command beats two short ones, and any command beats words left over.
_ASIDE, _LEAD, _COMMAND, _PART, _LEFT_OVER = 0.2, 0.3, 1.0, 2.1, 3.0
_MISPLACED = 1.5
_INSIDE = 0.05  # added for a word that is passed over in the middle of a command
_MOST_PASSED_OVER = 4  # unknown words in a row inside a command, where any are allowed
_BREAK = re.compile(r"[,.;!?–—]|\s-|-\s")
_FILLERS = ("filler", "opening", "between", "closing")
_PASSED_OVER = {"filler", "hedge", "inside", "again"}
BEFORE_A_CORRECTION = {"rather", "sorry"}
_BEFORE_A_CALL = {*_PASSED_OVER, *BEFORE_A_CORRECTION, "remark", "joint"}
_ONLY_AFTER = ("tag", "echo", "meant")


class Command(NamedTuple):
    intent: str
    filled: Filled


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    kinds: frozenset[str] = frozenset()  # the kinds of aside that it can be, or "lead"
    command: Command | None = None
    parts: tuple[Filled, ...] = ()  # the ways to read it as a part of a command, such as "kongen"

    @property
    def is_piece(self) -> bool:
        return bool(self.command or self.parts)

    @property
    def is_left_over(self) -> bool:
        return not (self.kinds or self.is_piece)

    @property
    def is_name(self) -> bool:
        return any(slots_of(part) == {"name"} for part in self.parts)


class Line:
    """A line's words, the clauses that punctuation makes of them, and which words mark talk."""

    def __init__(self, grammar: Grammar, roster: Roster, text: str, tokens: Sequence[Token]) -> None:
        self._grammar, self._roster, self._text, self.tokens = grammar, roster, text, tokens
        self._words = Matcher(grammar, roster, text, tokens)
        self.clause_of: list[int] = []
        self.stops = [""]  # the punctuation that ends each clause
        for token, following in zip(tokens, [*(each.start for each in tokens[1:]), len(text)], strict=False):
            self.clause_of.append(len(self.stops) - 1)
            if _BREAK.search(gap := text[token.end : following]):
                self.stops[-1:] = [gap, ""]
        self.marks = [self._marks(at) for at in range(len(tokens))]
        self._asides = [self._asides_at(at) for at in range(len(tokens))]

    @property
    def has_wake_word(self) -> bool:
        return any("wake" in kinds for asides in self._asides for kinds in asides.values())

    @property
    def calls(self) -> bool:
        """Whether the laptop is spoken to: the wake word opens the line or a clause, or ends a request."""
        opening = self._after_asides(_BEFORE_A_CALL)
        edges = {at for at in range(1, len(self.tokens)) if self.clause_of[at] != self.clause_of[at - 1]}
        is_request = any(self.says("asking_you", at) for at in opening)
        return any(
            "wake" in kinds and (at in opening or at in edges or (is_request and end == len(self.tokens)))
            for at, asides in enumerate(self._asides)
            for end, kinds in asides.items()
        )

    def _after_asides(self, kinds: Set[str] | None = None) -> set[int]:
        """The positions that have only asides before them, of any kind or of these."""
        reached = {0}
        for at, asides in enumerate(self._asides):
            if at in reached:
                reached |= {end for end, found in asides.items() if kinds is None or found & kinds}
        return reached

    @property
    def is_small_talk(self) -> bool:
        """Whether it is only asides, or one function word such as "ikkje" or "på"."""
        is_function_word = len(self.tokens) == 1 and (bool(self.marks[0]) or self.says("function_word", 0))
        return len(self.tokens) in self._after_asides() or is_function_word

    @property
    def opens_as_a_correction(self) -> bool:
        opening = self._after_asides() - {len(self.tokens)}
        return any(kinds & BEFORE_A_CORRECTION for at in opening for kinds in self._asides[at].values())

    @property
    def has_second_thoughts(self) -> bool:
        """Whether "nei", "sorry" or the like comes after its first word."""
        return any(kinds & BEFORE_A_CORRECTION for asides in self._asides[1:] for kinds in asides.values())

    def clauses(self, span: Span) -> set[int]:
        return set(self.clause_of[span.start : span.end])

    def words_of(self, clause: int) -> list[int]:
        return [at for at, each in enumerate(self.clause_of) if each == clause]

    def is_whole_clause(self, rule: str, clause: int) -> bool:
        words = self.words_of(clause)
        return self._covers(rule, words[0], words[-1] + 1)

    def is_whole(self, rule: str, span: Span) -> bool:
        return self._covers(rule, span.start, span.end)

    def _covers(self, rule: str, start: int, end: int) -> bool:
        return any(match.end == end for match in self._words.matches(Rule(rule), start))

    def clause_says(self, rule: str, clause: int) -> bool:
        return any(self.says(rule, at) for at in self.words_of(clause))

    def tells_of_speaker(self, clause: int) -> bool:
        return any(self.says("speaker", at) and not self.says("inside", at) for at in self.words_of(clause))

    def is_filler(self, at: int) -> bool:
        return bool(self._asides[at].get(at + 1, set()) & {"filler", "joint"})

    def is_promise(self, clause: int) -> bool:
        """Whether the clause is "så", any verb, and "du": "…, så vinn du"."""
        words = self.words_of(clause)
        return len(words) > 2 and self.says("so", words[0]) and self.says("you", words[2])

    def setting(self, at: int) -> set[str]:
        """Whether a time, a place, an offer or a complement begins here."""
        return {kind for _, kind in self._words.listed(self._grammar.index("setting"), at)}

    def is_definite(self, at: int) -> bool:
        """Whether the word ends like a definite noun, such as "volumet"."""
        word = self.tokens[at].folded
        return len(word) >= SHORTEST_INFLECTED and word.endswith(tuple(self._grammar.index("definite").words))

    def is_false_friend(self, span: Span) -> bool:
        """As spelt, it means something else in its own language: the Norwegian "eg må dra" is to leave."""
        spelt = [{token.folded} for token in self.tokens[: span.end]]
        index = self._grammar.index("false_friend")
        return any(end == span.end for at in range(span.start, span.end) for end, _ in index.at(spelt, at))

    def in_plain_order(self) -> list[Token] | None:
        """The words of "der tømde Ola glaset" with the subject before its verb. None if no clause begins so."""
        for at in range(len(self.tokens) - 2):
            if self.clause_of[at] == self.clause_of[at + 2] and self.says("now", at) and self.says("subject", at + 2):
                verb, subject = self.tokens[at + 1 : at + 3]
                swapped = (
                    one._replace(start=place.start, end=place.end) for one, place in ((subject, verb), (verb, subject))
                )
                return [*self.tokens[: at + 1], *swapped, *self.tokens[at + 3 :]]
        return None

    def imperative(self, at: int) -> str | None:
        return next((kind for _, kind in self._grammar.index("imperative").at([{self.tokens[at].folded}], 0)), None)

    def says(self, rule: str, at: int) -> bool:
        """Whether a sentence of the rule begins here."""
        return bool(self._words.matches(Rule(rule), at))

    def _typed(self, at: int) -> str:
        return self._text[self.tokens[at].start : self.tokens[at].end]

    def _marks(self, at: int) -> set[str]:
        """ "Sa" marks talk and "så" does not, so a word that is also a filler must be spelt as it is listed."""
        listed = self._words.listed(self._grammar.index("talk"), at)
        if listed and (at + 1, "filler") in self._words.listed(self._grammar.index("aside"), at):
            spelt = self._typed(at).lower()
            books = self._grammar.books
            listed = [(end, kind) for end, kind in listed if any(spelt in b.forms("talk").get(kind, ()) for b in books)]
        return {kind for _, kind in listed}

    def _asides_at(self, at: int) -> dict[int, set[str]]:
        """The kinds of aside that begin here, by where they end. A number is never one, in any dialect."""
        found: dict[int, set[str]] = {}
        is_number = bool(self._grammar.below_hundred.at([{self.tokens[at].folded}], 0))
        for end, kind in self._words.listed(self._grammar.index("aside"), at):
            if kind == "article":
                if self._words.listed(self._roster.aliases, end):
                    found.setdefault(end, set()).add("filler")
            elif kind == "address":
                is_apart = end == len(self.tokens) or self.clause_of[end] != self.clause_of[at]
                found.setdefault(end, set()).add("remark" if is_apart else "tag")
            elif kind == "scolding":
                if len(words := self.words_of(self.clause_of[at])) in (2, 3) and words[0] == at:
                    found.setdefault(words[-1] + 1, set()).add("remark")
            elif kind == "echo" and not any(self.tokens[at].also & each.also for each in self.tokens[:at]):
                continue
            elif end > at + 1 or not (self.marks[at] or is_number):
                found.setdefault(end, set()).add("filler" if kind in _FILLERS else kind)
        for match in self._words.matches(self._grammar.tree("intents", "wake"), at):
            found.setdefault(match.end, set()).add("wake")
        return found

    def may_be_name(self, start: int, end: int) -> bool:
        """A newcomer's name is made of words with no other use. A lone word with a capital is excepted: "Jo"."""
        if any(self.marks[start:end]) or self.clause_of[start] != self.clause_of[end - 1]:
            return False
        if len({self._typed(at)[0].islower() for at in range(start, end) if self._typed(at).isalpha()}) > 1:
            return False
        if end == start + 1 and self._typed(start).istitle() and (start or not self._asides[start]):
            return True
        return not any(self._asides[at] or self.says("function_word", at) for at in range(start, end))

    def _passable(self, any_word: bool) -> dict[int, dict[int, float]]:
        passable: dict[int, dict[int, float]] = {}
        for at in reversed(range(len(self.tokens))):
            steps = {end: _ASIDE + _INSIDE for end, kinds in self._asides[at].items() if kinds & _PASSED_OVER}
            if any_word and not self.marks[at] and self.tokens[at].folded not in self._roster.alias_words:
                steps.setdefault(at + 1, _LEFT_OVER + _INSIDE)
            passable[at] = dict(steps)
            for end, cost in steps.items():
                for further, more in passable.get(end, {}).items():
                    if cost + more < passable[at].get(further, (_LEFT_OVER + 1) * _MOST_PASSED_OVER):
                        passable[at][further] = cost + more
        return passable

    def divided(self, sentences: Sequence[tuple[str, Node]], any_word_inside: bool = False) -> list[Span]:
        """The cheapest spans that cover the line and hold a command. Of two intents that fit, the first wins."""
        passable = self._passable(any_word_inside)
        matcher = Matcher(self._grammar, self._roster, self._text, self.tokens, passable, self.may_be_name)
        # By position, and by whether a command has come yet.
        best: dict[tuple[int, bool], tuple[float, list[Span]]] = {(0, False): (0.0, [])}
        for at in range(len(self.tokens)):
            is_no = self.says("no", at)
            for span, cost in self._spans(matcher, at, sentences):
                for has_command in (False, True):
                    if (at, has_command) in best and (has_command or not span.kinds or span.kinds - {*_ONLY_AFTER}):
                        had, before = best[at, has_command]
                        # After a command or a part of one, "nei, Sara" corrects that, and not the last move.
                        is_misplaced = is_no and span.command and any(each.is_piece for each in before)
                        had += _MISPLACED if is_misplaced else 0
                        key = (span.end, has_command or span.command is not None)
                        if key not in best or had + cost < best[key][0] - 1e-6:
                            best[key] = (had + cost, [*before, span])
        return best.get((len(self.tokens), True), (0.0, []))[1]

    def _spans(self, matcher: Matcher, at: int, sentences: Sequence[tuple[str, Node]]) -> list[tuple[Span, float]]:
        if self._asides[at] == {at + 1: {"inside"}}:
            return [(Span(at, at + 1), _LEFT_OVER)]
        commands: dict[int, tuple[float, Command]] = {}
        for intent, tree in sentences:
            for end, filled, cost in matcher.matches(tree, at):
                if end > at and (end not in commands or cost < commands[end][0]):
                    commands[end] = (cost, Command(intent, filled))
        parts = self._parts(matcher, at)
        return [
            *(
                (Span(at, end, command=command, parts=tuple(parts.get(end, {}))), _COMMAND + cost)
                for end, (cost, command) in commands.items()
            ),
            *((Span(at, end, parts=tuple(ways)), _PART + min(ways.values())) for end, ways in parts.items()),
            *((Span(at, end, frozenset(kinds)), _ASIDE) for end, kinds in self._asides[at].items()),
            *((Span(at, end, frozenset({"lead"})), _LEAD + cost) for end, _, cost in matcher.matches(Rule("lead"), at)),
            (Span(at, at + 1), _LEFT_OVER),
        ]

    def _parts(self, matcher: Matcher, at: int) -> Mapping[int, dict[Filled, float]]:
        """Each line of the rule is matched by itself, since "tre" may be a card, a number of cards or a score."""
        parts: dict[int, dict[Filled, float]] = {}
        for book in reversed(self._grammar.books):
            for line in book.tree("rules", "part").options:
                for end, filled, cost in matcher.matches(line, at):
                    parts.setdefault(end, {}).setdefault(filled, cost)
        return parts
