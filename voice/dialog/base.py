"""What the party needs of any dialog, whether it is a game (`game.GameDialog`) or the warm-up.

A dialog does no I/O and reads no clock. The party tells it the time, hands it intents, and takes what came of them.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from voice.dialog.feedback import Feedback
from voice.dialog.output import Outcome
from voice.dialog.senses import Senses
from voice.dialog.setup import Setup
from voice.dialog.tools import Tools
from voice.games.house_rules import Rules
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language


class Dialog(ABC):
    def __init__(self, setup: Setup, language: Language) -> None:
        self.setup = setup
        self.tools = Tools(language, setup.seed)
        self.feedback = Feedback(self.tools, lambda: next((hint["text"] for hint in self.hints()), None))
        self.paused = False
        self.trusted = False  # hearing may learn from the last intent, unless it is corrected later

    # What each dialog fills in

    @abstractmethod
    def begin(self) -> None:
        """Start, and say who goes first. A resumed game replays its saved steps instead."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """A game that is over is not offered for resuming."""

    @abstractmethod
    def listening(self) -> list[Expect]:
        """All that may be said now. Nothing else is obeyed, not even as a tap."""

    @abstractmethod
    def handle(self, intent: Intent) -> bool:
        """Act on an intent, and tell whether it was taken as a command."""

    @abstractmethod
    def public(self) -> Mapping[str, object]:
        """This dialog's fields of the `state` event: all that the table may see."""

    # What a dialog may change

    @property
    def seats(self) -> Sequence[str]:
        """Everybody who can be named, those who are away included."""
        return self.setup.players

    @property
    def house_rules(self) -> Rules:
        """As they stand now. `setup.rules` are those that the game began with."""
        return self.setup.rules

    def private(self, seat: str) -> Mapping[str, object]:
        """What only this seat may see."""
        return {}

    def hints(self) -> list[dict[str, str]]:
        """Examples of what may be said now."""
        return self.language.hints(self.listening(), **self.hint_values())

    def hint_values(self) -> Mapping[str, object]:
        """The values for the fields in the grammar's hints."""
        return {}

    def is_stale(self, intent: Intent) -> bool:
        """Whether this is a tap made in an earlier state. Of two taps made in one state, only the first counts."""
        return intent.source == "tap" and intent.version is not None and intent.version < self.version

    def release_held(self) -> None:
        """Make a move now that waits in case somebody objects. The party calls this when a recording ends."""
        return

    # Input

    def understand(self, line: str) -> Intent | None:
        """A typed line, with or without `Name:` in front."""
        expects = self.listening()
        speaker, text = self.language.split_speaker(line)
        intent = self.language.parse(text, expects)
        return intent and replace(intent, speaker=speaker or intent.speaker)

    def as_meant(self, intent: Intent) -> Intent:
        """Where the same words can be two commands and only the game knows which, it chooses here."""
        return intent

    def follow_up(self, intent: Intent, taken: bool) -> None:
        """After `handle`: answer a try that it met with silence."""
        self.feedback.after(intent, taken)

    def not_understood(self, line: str | None) -> None:
        """A typed line or, with None, an utterance was no intent. It is answered if it was meant for the laptop."""
        self.feedback.not_understood(line)

    def tick(self, now: float, settled: float = math.inf) -> bool:
        return self.tools.timers.tick(now, settled)

    def next_due(self) -> float:
        return self.tools.timers.next_due()

    # Output

    def say(self, key: str, /, **values: object) -> None:
        self.tools.out.say(key, **values)

    def unsay(self) -> None:
        self.tools.out.unsay()

    @property
    def has_lines(self) -> bool:
        return bool(self.tools.out.outcome.lines)

    def take_outcome(self) -> Outcome:
        return self.tools.out.take()

    @property
    def asks_drastic(self) -> bool:
        question = self.tools.questions.open
        return question is not None and question.drastic

    def state(self) -> dict[str, Any]:
        """The `state` event, as JSON."""
        question = self.tools.questions.open
        return {
            "game": self.setup.game,
            "paused": self.paused,
            **self.public(),
            "rules": dict(self.house_rules),
            "lang": self.language.lang,
            "version": self.version,
            "awake": self.tools.attention.awake,
            "question": question.text if question else None,
            "can_say": self.hints(),
            "intents": list(dict.fromkeys(each.intent for each in self.listening())),
        }

    # What the party sets. The tools keep these, so that every part sees them.

    @property
    def language(self) -> Language:
        return self.tools.out.language

    @language.setter
    def language(self, language: Language) -> None:
        self.tools.out.language = language

    @property
    def less_talk(self) -> bool:
        return self.tools.out.less_talk

    @less_talk.setter
    def less_talk(self, less_talk: bool) -> None:
        self.tools.out.less_talk = less_talk

    @property
    def now(self) -> float:
        return self.tools.timers.now

    @now.setter
    def now(self, now: float) -> None:
        self.tools.timers.now = now

    @property
    def version(self) -> int:
        return self.tools.journal.version

    @version.setter
    def version(self, version: int) -> None:
        self.tools.journal.version = version

    @property
    def typed(self) -> bool:
        return self.tools.typed

    @typed.setter
    def typed(self, typed: bool) -> None:
        self.tools.typed = typed

    @property
    def senses(self) -> Senses:
        return self.tools.senses

    @senses.setter
    def senses(self, senses: Senses) -> None:
        self.tools.senses = senses
