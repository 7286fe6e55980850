"""After the wake word, a question or a request is found by its key words, whatever stands round them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from voice.language.grammar import Grammar
from voice.language.matching import Matcher
from voice.language.names import Roster
from voice.language.spans import Command, Line
from voice.language.templates import Rule
from voice.language.wordbook import about_rule


def by_key_words(grammar: Grammar, roster: Roster, text: str, line: Line, intents: Iterable[str]) -> list[Command]:
    """The intent whose rule `about_<intent>` uses most of the line's words. Of two that use as many, the first."""
    count = len(line.tokens)
    # A negation turns the meaning round, so it is never passed over.
    negations = [at for at in range(count) if "negation" in line.marks[at]]
    passable = {
        at: {to: float(to - at) for to in range(at + 1, _next(negations, at, count) + 1)} for at in range(count)
    }
    matcher = Matcher(grammar, roster, text, line.tokens, passable, line.may_be_name)
    found = [
        (passed_over + count - end, Command(intent, filled))
        for intent in intents
        if grammar.has("rules", about_rule(intent))
        for end, filled, passed_over in matcher.matches(Rule(about_rule(intent)), 0)
        if end and _next(negations, end, count) == count
    ]
    return [min(found, key=lambda each: each[0])[1]] if found else []


def _next(positions: Sequence[int], start: int, otherwise: int) -> int:
    return next((at for at in positions if at >= start), otherwise)
