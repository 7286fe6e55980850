"""All that a dialog needs of words: text to intent, what to listen for, and replies in the table's language."""

from __future__ import annotations

import string
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from voice.games.cards import ACE, JACK
from voice.language.additions import load_wordbook
from voice.language.files import Value
from voice.language.intent import Expect, Intent
from voice.language.matching import Filled
from voice.language.names import Roster, spoken
from voice.language.patterns import joined, patterns_for, spell
from voice.language.reader import reader_for
from voice.language.text import compose, folded_words
from voice.language.verdict import verdict
from voice.language.vocabulary import vocabularies_for
from voice.ports.sayable import UNKNOWN, Heard, Sayable
from voice.ports.text import MAX_LINE_LENGTH, languages

SMALL_TALK = "small_talk"  # words that are listened for only so that they aren't taken for a command: "takk"
_ADDED_UP = ("points", "hand")
# The commands that wait a moment before they are carried out, and the intent that corrects each.
_CORRECTED_BY = {"guess": "correction"}
_SAME_BREATH_SECONDS = 1.0

Meaning = tuple[str, Filled]


def _typed_intent(name: str, filled: Filled, text: str, woken: bool) -> Intent:
    """The slot `speaker` is for "Ola tek ned på kongen", which is as if Ola had said it."""
    own = tuple(each for each in filled if each[0] != "speaker")
    return Intent(name, dict(own), speaker=dict(filled).get("speaker"), text=text, filled=own, woken=woken)


class Language:
    """Understands every language, and answers in `lang`. `scope` picks a game's grammar files."""

    def __init__(self, lang: str, scope: str, guests: Sequence[str] = ()) -> None:
        self.lang = lang
        self._guests = tuple(guests)  # earlier players, who may join by voice
        self._books = [load_wordbook(each, scope) for each in sorted(languages(), key=lambda each: each != lang)]
        self._book = self._books[0]
        self._scope = scope
        self._reader = reader_for(tuple(self._books), scope)
        self._seated: tuple[tuple[str, ...], dict[str, str]] | None = None
        self.seat((), {})

    def seat(self, names: Sequence[str], sounds: Mapping[str, str]) -> None:
        """Set the players who can be named. Cheap when nothing has changed."""
        if self._seated != (tuple(names), dict(sounds)):
            self._seated = (tuple(names), dict(sounds))
            self.roster = Roster(names, sounds, self.spell, self.reply("seat"))
            self._patterns = patterns_for(tuple(self._books), self.roster, self._guests)
            self._vocabularies = vocabularies_for(tuple(self._books), self._scope, self.roster, self._guests)

    def spell(self, text: str) -> list[str]:
        return spell(text, self._book)

    def values(self, list_name: str) -> list[Value]:
        return list(dict.fromkeys(value for book in self._books for value in book.forms(list_name)))

    def intents(self) -> list[str]:
        return list(self._book.entries["intents"])

    def is_name(self, text: str) -> bool:
        return folded_words(text) in self.roster.owners

    def guest(self, heard: str) -> str:
        """A newcomer's name as it is written."""
        known = (name for name in self._guests if folded_words(spoken(name)) == folded_words(heard))
        return next(known, heard.title())

    def looks_like_a_name(self, text: str) -> bool:
        """It is not all in small letters, or it is a common first name or an earlier player's."""
        common = (form for book in self._books for forms in book.forms("first_name").values() for form in forms)
        return not text.islower() or folded_words(text) in map(folded_words, (*self._guests, *common))

    # Understanding

    def split_speaker(self, line: str) -> tuple[str | None, str]:
        """`Name: text`. A name may hold colons of its own, and those begin no text."""
        if len(line) > MAX_LINE_LENGTH:
            return None, line
        line = compose(line)
        in_names = {at for start, end in self.roster.places(line) for at in range(start, end - 1)}
        for colon in reversed([at for at, mark in enumerate(line) if mark == ":" and at not in in_names][:10]):
            typed = line[:colon].strip()
            exact = next((name for name in self.roster.names if compose(name) == typed), None)
            if speaker := exact or self.roster.owner(folded_words(typed), typed):
                return speaker, line[colon + 1 :]
        return None, line

    def parse(self, text: str, expects: Sequence[Expect], typed: bool = True) -> Intent | None:
        """The expected intent that the text comes to, with any further ones in its `then`. None if it is talk."""
        if len(text) > MAX_LINE_LENGTH:
            return None
        text = compose(text).strip()
        commands, woken = self._reader.read(text, self.roster, expects, typed)
        intents = [_typed_intent(name, filled, text, woken) for name, filled in commands]
        return replace(intents[0], then=tuple(intents[1:])) if intents else None

    def calls(self, text: str) -> bool:
        """Whether the text speaks to the laptop, by the wake word."""
        return self._reader.calls(compose(text[:MAX_LINE_LENGTH]), self.roster)

    def call_in(self, heard: Heard) -> str | None:
        """The utterance's words, if it begins with the wake word. That must be answered, whatever follows."""
        if not heard.transcripts:
            return None
        best = heard.transcripts[0]
        # Unclear words can be bent into the wake word too, so then it must have been spotted.
        is_called = self._reader.begins_with_wake_word(best.text, self.roster) and (
            best.is_clear or self._reader.begins_with_wake_word(heard.text, self.roster)
        )
        return best.text if is_called else None

    def is_small_talk(self, text: str) -> bool:
        """Whether it is only words that turn up in any talk, such as "da", "ikkje" or "for faen"."""
        return self._reader.is_small_talk(compose(text[:MAX_LINE_LENGTH]), self.roster)

    def opens_as_a_correction(self, text: str) -> bool:
        """Whether it begins with "nei", "sorry" or the like, after any fillers."""
        return self._reader.opens_as_a_correction(compose(text[:MAX_LINE_LENGTH]), self.roster)

    def understand(self, heard: Heard, expects: Sequence[Expect]) -> Intent | None:
        """Hearing's sentence as an intent, if it still fits: the game may have moved on while it was said."""
        intent = spotted = self._spotted(heard, expects)
        if heard.transcripts:
            read = cache(partial(self._parse_transcript, expects=expects))
            tests = self._reader.marks_talk, self._reader.has_second_thoughts
            intent = verdict(heard, spotted, read, *(partial(each, roster=self.roster) for each in tests))
        if not intent:
            return None
        first, *then = (
            replace(
                each,
                source="voice",
                start=heard.start,
                end=heard.end,
                doubtful=intent.doubtful,
                version=heard.version,
            )
            for each in (intent, *intent.then)
        )
        return replace(first, then=tuple(then), spotted=spotted is not None and spotted.meaning == intent.meaning)

    def afterthought(self, before: Intent, heard: Heard, expects: Sequence[Expect]) -> Intent | None:
        """What an utterance does to the move just before it, when the two are read as one line.

        It may correct the move ("…, eller nei, kongen") or make talk of it ("…, ville eg sagt"), which cancels it.
        """
        expected, correcting = {each.intent for each in expects if each.spoken}, _CORRECTED_BY.get(before.name)
        follows = 0 <= heard.start - before.end < _SAME_BREATH_SECONDS and correcting in expected
        if not (correcting and follows and heard.transcripts and heard.transcripts[0].is_clear):
            return None
        text = heard.transcripts[0].text
        whole = self._parse_transcript(f"{before.text}, {text}", [Expect(before.name)])
        said = Intent("no", source="voice", start=heard.start, end=heard.end, version=heard.version, text=text)
        if whole is None:
            return said if self._reader.marks_talk(text, self.roster) else None
        is_corrected = whole.meaning != before.meaning and self.opens_as_a_correction(text)
        return replace(said, name=correcting, slots=whole.slots, filled=whole.filled) if is_corrected else None

    def _spotted(self, heard: Heard, expects: Sequence[Expect]) -> Intent | None:
        same = [each for each in expects if each.intent == heard.intent]
        intent: Intent | None
        if heard.number is not None:  # a number that comes after the count has ended must not be read as a card
            intent = Intent(same[0].intent, {"number": heard.number}, text=heard.text) if same else None
        elif same and heard.filled is not None:
            filled = joined(heard.filled)
            woken = same[0].woken or self._reader.begins_with_wake_word(heard.text, self.roster)
            intent = Intent(same[0].intent, dict(filled), text=heard.text, filled=filled, woken=woken)
        else:  # hearing has chosen between a name and a command that sound alike, so its intent is tried first
            intent = self.parse(heard.text, same) or self.parse(heard.text, expects) if heard.intent else None
        return intent and replace(intent, doubtful=heard.doubtful)

    def _parse_transcript(self, text: str, expects: Sequence[Expect]) -> Intent | None:
        intent = self.parse(text, [each for each in expects if each.spoken], typed=False)
        # Any word can be a name, but hearing can't tell a name that it doesn't know from a word that it has misheard.
        if intent is None or ("new" in intent.slots and not self.looks_like_a_name(intent.slots["new"])):
            return None
        return replace(intent, text=text.replace(UNKNOWN, "…"))

    def meanings(self, text: str, expects: Sequence[Expect]) -> list[Meaning]:
        """Every exact reading. More than one means that the grammar is ambiguous."""
        return list(self._reader.exactly(compose(text), self.roster, expects))

    def sayable(self, expects: Iterable[Expect], version: int = 0, teaching: bool = False) -> Sayable:
        expects = list(expects)
        if any(each.intent == "draw" and each.spoken for each in expects):
            expects.append(Expect(SMALL_TALK))
        options = (self._patterns.option(expect) for expect in expects)
        is_patient = any(each.intent in _ADDED_UP and each.spoken for each in expects)
        vocabulary = None if teaching else self._vocabularies(expects)
        return Sayable(
            self.lang, tuple(option for option in options if option), version, teaching, vocabulary, is_patient
        )

    # Answering

    def reply(self, key: str, /, short: object = False, **values: object) -> str:
        template = self._book.text("replies", f"{key}_short") if short else None
        if template is None:
            template = self._book.text("replies", key)
        if template is None:
            raise KeyError(f"no reply {key!r} in {self.lang}")
        return self._fill(template, values)

    def has_reply(self, key: str) -> bool:
        return key in self._book.entries["replies"]

    def hints(self, expects: Iterable[Expect], **values: object) -> list[dict[str, str]]:
        """An example of each intent that has one."""
        hints: dict[str, str] = {}
        for expect in expects:
            if expect.intent not in hints and (template := self._book.text("hints", expect.intent)):
                text = self._fill(template, values)
                hints[expect.intent] = self.reply("woken", text=text) if expect.wake else text
        return [{"intent": intent, "text": text} for intent, text in hints.items()]

    def word(self, list_name: str, value: Any) -> str:
        """How the laptop says a list's value, a number or a card, or several things joined by "and" or "or"."""
        if list_name in ("number", "signed"):
            return self._book.number(value)
        if list_name == "card":
            # Swedish says "nia" alone, but "hjärter nio".
            rank = self.word("number" if ACE < value.rank < JACK else "rank", value.rank)
            return f"{self.word('suit', value.suit)} {rank}"
        if list_name in ("and", "or"):
            *most, last = [*map(str, value)] or [""]
            return f"{', '.join(most)} {self.reply(list_name)} {last}" if most else last
        return self._book.forms(list_name)[value][0]

    def _fill(self, template: str, values: Mapping[str, object]) -> str:
        pieces = []
        for literal, name, spec, _ in string.Formatter().parse(template):
            pieces.append(literal)
            if name is not None:
                text = self.word(spec.lower(), values[name]) if spec else str(values[name])
                pieces.append(text[:1].upper() + text[1:] if spec and spec[0].isupper() else text)
        return "".join(pieces)
