"""Reads a typed line: first as one exact sentence, then as everyday talk with commands in it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from voice.language.files import everyday_entries
from voice.language.grammar import Grammar
from voice.language.intent import Expect
from voice.language.judging import commands_in
from voice.language.matching import Matcher
from voice.language.names import Roster
from voice.language.spans import Command, Line
from voice.language.spelling import Speller
from voice.language.templates import Node, Rule
from voice.language.text import Token, fold, tokenize
from voice.language.topics import by_key_words
from voice.language.wordbook import Wordbook, about_rule, woken_rule

MOST_WORDS = 40  # of everyday talk; a longer line is a story, unless it is one exact sentence


class Read(NamedTuple):
    commands: list[Command]
    woken: bool


class Reader:
    def __init__(self, books: tuple[Wordbook, ...], scope: str) -> None:
        self._exact, self._scope = Grammar(books), scope

    @cached_property
    def _everyday(self) -> Grammar:
        """Compiled only when a line is no exact sentence, since it takes a moment."""
        return Grammar((*self._exact.books, Wordbook("", everyday_entries(self._scope))))

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._everyday)

    def begins_with_wake_word(self, text: str, roster: Roster) -> bool:
        return bool(
            Matcher(self._exact, roster, text, tokenize(text)[:5]).matches(self._exact.tree("intents", "wake"), 0)
        )

    def calls(self, text: str, roster: Roster) -> bool:
        """Whether the laptop is spoken to: the line begins with the wake word, or a clause of it does."""
        tokens = self._respelt(text, tokenize(text)[:MOST_WORDS], roster)
        slipped = self._speller.mended(tokens[:1], roster.alias_words)  # "hagefir"
        return any(Line(self._everyday, roster, text, each).calls for each in (tokens, *slipped))

    def is_small_talk(self, text: str, roster: Roster) -> bool:
        tokens = tokenize(text)
        return (
            len(tokens) <= MOST_WORDS
            and Line(self._everyday, roster, text, self._respelt(text, tokens, roster)).is_small_talk
        )

    def opens_as_a_correction(self, text: str, roster: Roster) -> bool:
        tokens = self._respelt(text, tokenize(text)[:MOST_WORDS], roster)
        return Line(self._everyday, roster, text, tokens).opens_as_a_correction

    def has_second_thoughts(self, text: str, roster: Roster) -> bool:
        return self._whole_line(text, roster).has_second_thoughts

    def marks_talk(self, text: str, roster: Roster) -> bool:
        """Whether it has a negation, a question word, a word of the past or the like."""
        return any(self._whole_line(text, roster).marks)

    def _whole_line(self, text: str, roster: Roster) -> Line:
        return Line(self._everyday, roster, text, self._respelt(text, tokenize(text), roster))

    def exactly(self, text: str, roster: Roster, expects: Sequence[Expect], every: bool = True) -> list[Command]:
        """Reads the line as one sentence, after any wake word. Without `every`, only one reading of each intent."""
        matcher = Matcher(self._exact, roster, text, tokenize(text), None if every else {})
        woken = max((match.end for match in matcher.matches(self._exact.tree("intents", "wake"), 0)), default=None)
        found: dict[Command, None] = {}
        for intent, wake, run in dict.fromkeys((each.intent, each.wake, each.number is not None) for each in expects):
            read = matcher.whole_run if run else matcher.whole
            for start in ([] if woken is None else [woken]) + ([] if wake else [0]):
                if readings := read(self._exact.tree("intents", intent), start):
                    found.update(dict.fromkeys(Command(intent, filled) for filled in readings))
                    break
        return list(found)

    def read(self, text: str, roster: Roster, expects: Sequence[Expect], typed: bool) -> Read:
        """Only a `typed` line can have slips of the finger."""
        awake = any(each.woken for each in expects)
        exact = self.exactly(text, roster, expects, every=False)
        if exact and not _has_long_new_name(exact[0]):
            return Read(exact[:1], awake or self.begins_with_wake_word(text, roster))
        if len(tokens := tokenize(text)) > MOST_WORDS:
            return Read([], awake)
        tokens = self._respelt(text, tokens, roster)
        line = Line(self._everyday, roster, text, tokens)
        woken = awake or line.calls
        sentences = self._sentences(expects, woken or line.has_wake_word)
        if (commands := commands_in(line, line.divided(sentences), woken)) and not self._seats_a_word(commands):
            return Read(commands, woken)
        if reordered := line.in_plain_order():
            plain = Line(self._everyday, roster, text, reordered)
            if commands := commands_in(plain, plain.divided(sentences), woken):
                return Read(commands, woken)
        slips = self._speller.mended(tokens, roster.alias_words) if typed else []
        mended = [Line(self._everyday, roster, text, each) for each in slips]
        meant = {tuple(found) for each in mended if (found := commands_in(each, each.divided(sentences), woken))}
        if meant or not woken:
            return Read(list(meant.pop()) if len(meant) == 1 else [], woken)  # if it is as near to two, neither
        loose = {each.intent for each in expects if self._is_loose(each.intent)}
        spans = line.divided([each for each in sentences if each[0] in loose], any_word_inside=True)
        if (commands := commands_in(line, spans, woken, loose)) and not self._seats_a_word(commands, loosely=True):
            return Read(commands, woken)
        intents = dict.fromkeys(each.intent for each in expects)
        is_unknown = partial(self._speller.is_unknown, names=roster.alias_words)
        return Read(by_key_words(self._everyday, roster, text, line, intents, is_unknown), woken)

    def _seats_a_word(self, commands: Sequence[Command], loosely: bool = False) -> bool:
        """ "Vilka är med" names no newcomer. Among other words, no word in small letters does, but a first name."""
        names = (dict(command.filled).get("new", "") for command in commands)
        words = {fold(name) for name in names if name.islower()} - set(self._everyday.index("first_name").words)
        return bool(words if loosely else words & self._speller.known)

    def _is_loose(self, intent: str) -> bool:
        """Whether its wordings count among other words, after the wake word. One with key words needs those."""
        return self._everyday.has("rules", woken_rule(intent)) and not self._everyday.has("rules", about_rule(intent))

    def _respelt(self, text: str, tokens: list[Token], roster: Roster) -> list[Token]:
        def is_compound(parts: list[Token]) -> bool:
            return bool(Matcher(self._everyday, roster, text, parts).whole(Rule("compound")))

        return self._speller.respelt(text, tokens, roster.alias_words, is_compound)

    def _sentences(self, expects: Sequence[Expect], woken: bool) -> list[tuple[str, Node]]:
        intents = dict.fromkeys(each.intent for each in expects if (woken or not each.wake) and each.intent != "wake")
        own = [(intent, self._everyday.tree("intents", intent)) for intent in intents]
        return own + [(intent, Rule(woken_rule(intent))) for intent in intents if woken]


def _has_long_new_name(command: Command) -> bool:
    """Any words can be a name, so "eg lurer på om Per blir med" is an exact sentence. It needs a second look."""
    new = dict(command.filled).get("new", "").split()
    return len(new) > 1 and any(word[0].islower() or word[-1] == "," for word in new)


reader_for = lru_cache(maxsize=8)(Reader)
