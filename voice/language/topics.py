"""After the wake word, a question or a request is found by its key words, whatever stands round them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from voice.language.grammar import Grammar
from voice.language.matching import Matcher
from voice.language.names import Roster
from voice.language.spans import Command, Line
from voice.language.templates import Rule
from voice.language.text import Token
from voice.language.wordbook import about_rule


def by_key_words(
    grammar: Grammar, roster: Roster, text: str, line: Line, intents: Iterable[str], is_unknown: Callable[[Token], bool]
) -> list[Command]:
    """The intent whose rule `about_<intent>` uses most of the line's words. Of two that use as many, the first."""
    count = len(line.tokens)
    # A negation turns the meaning round, so it is never passed over.
    negations = [at for at in range(count) if "negation" in line.marks[at]]
    passable = {
        at: {to: float(to - at) for to in range(at + 1, _next(negations, at, count) + 1)} for at in range(count)
    }
    matcher = Matcher(grammar, roster, text, line.tokens, passable, line.may_be_name)
    starts, elsewhere = _starts(line, negations), _about_other_things(line, is_unknown)
    found = [
        (start + passed_over + count - end, Command(intent, filled))
        for intent in intents
        if grammar.has("rules", about_rule(intent))
        for start in starts
        for end, filled, passed_over in matcher.matches(Rule(about_rule(intent)), start)
        if end > start and _next(negations, end, count) == count and elsewhere.isdisjoint(range(start, end))
    ]
    return [min(found, key=lambda each: each[0])[1]] if found else []


def _starts(line: Line, negations: Sequence[int]) -> list[int]:
    """A negation has no hold on a later clause, nor on the question in "eg hugsar ikkje kven som leier"."""
    count = len(line.tokens)
    clauses = [line.words_of(line.clause_of[at])[-1] + 1 for at in negations]
    questions = [at + 2 for at in range(count) if line.says("wondering", at)]
    return sorted({0, *clauses, *questions} - {count})


def _about_other_things(line: Line, is_unknown: Callable[[Token], bool]) -> set[int]:
    """Where words that could be asked of anything come before a thing that no game has: "kven leier Eliteserien"."""
    found = set()
    for at, clause in enumerate(line.clause_of):
        if line.says("asked_of_anything", at) and line.clause_says("wants_answer", clause):
            rest = (each for each in line.words_of(clause) if each > at and not line.is_filler(each))
            thing = next((each for each in rest if not line.says("function_word", each)), None)
            if thing is not None and is_unknown(line.tokens[thing]):
                found.add(at)
    return found


def _next(positions: Sequence[int], start: int, otherwise: int) -> int:
    return next((at for at in positions if at >= start), otherwise)
