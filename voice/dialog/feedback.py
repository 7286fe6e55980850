"""Whoever tries a command gets an answer, and mere talk gets none.

A near miss is a command that lacks its name or its card, and gets a question. The wake word always gets a reply.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from voice.dialog.half_said import HalfSaid, with_answer
from voice.dialog.tools import Tools
from voice.language.intent import Expect, Intent

GO_ON_SECONDS = 1.2  # a speaker who has said half a move, or the wake word, gets this long to say the rest
ANSWER_SECONDS = 8.0
IN_A_ROW_SECONDS = 30.0  # misses further apart than this are no sign that the table is stuck
MISSES_BEFORE_EXAMPLE = 2


class _Lack(NamedTuple):
    command: str
    slot: str


# Each is an intent of the grammar, with a reply of the same name. The intent `missing_<slot>` answers it.
NEAR_MISSES = {
    "leave_who": _Lack("leave", "name"),
    "back_who": _Lack("back", "name"),
    "penalty_who": _Lack("penalty", "name"),
    "play_what": _Lack("play", "rank"),
}
_ANY_QUESTION = "any_question"  # an intent that nothing listens for: its key words tell a question from other talk
_HALF_MOVES = ("direction", "pile")  # the game holds these itself; the reply `half_<intent>` asks for the rest


class Feedback:
    """`example` gives something that can be said now."""

    def __init__(self, tools: Tools, example: Callable[[], str | None]) -> None:
        self._out, self._timers, self._attention = tools.out, tools.timers, tools.attention
        self._example = example
        self._lacking = HalfSaid[Intent](tools, "lacking")  # the near miss that was asked about
        self._misses: list[float] = []  # when the latest tries failed
        self._owes_answer = False  # the wake word was spoken, and nothing has answered it yet

    # Near misses

    def with_near_misses(self, expects: Sequence[Expect]) -> list[Expect]:
        commands = {each.intent: each for each in expects}
        near = [
            Expect(name, "rare", spoken=commands[lack.command].spoken)
            for name, lack in NEAR_MISSES.items()
            if lack.command in commands
        ]
        lack = NEAR_MISSES[self._lacking.what.name] if self._lacking.what else None
        if lack is None or lack.command not in commands:
            return [*expects, *near]
        return [Expect(f"missing_{lack.slot}", "due", commands[lack.command].only), *expects, *near]

    def completed(self, intent: Intent) -> Intent | None:
        """The command that an intent comes to. None for a near miss, which has now been asked about."""
        asked = self._lacking.what
        self._lacking.drop()
        if lack := NEAR_MISSES.get(intent.name):
            if lack.slot == "name" and intent.speaker and intent.name != "penalty_who":
                return replace(intent, name=lack.command, slots={"name": intent.speaker})
            if intent.source != "tap":
                self._lacking.ask(intent, ANSWER_SECONDS, intent.name, **intent.slots)
            return None
        if asked and intent.name == f"missing_{NEAR_MISSES[asked.name].slot}":
            return replace(with_answer(asked, intent), name=NEAR_MISSES[asked.name].command)
        return intent

    def stop_asking(self) -> None:
        self._lacking.drop()

    # Tries that led to nothing

    def after(self, intent: Intent, taken: bool) -> None:
        """The dialog has handled an intent. If it said nothing, and the speaker is waiting for an answer, give one."""
        is_silent = not (self._out.outcome.lines or self._out.outcome.request or intent.then)
        if taken:
            self._owes_answer = False
            self._timers.cancel("go_on")
        if not taken:
            if intent.woken and is_silent and not intent.doubtful:
                self._miss("not_now")
        elif intent.name == "wake":
            self._owes_answer = intent.source == "voice" and not intent.doubtful
            self._unless_they_go_on(intent, lambda: self._out.say("listening"))
        elif intent.name in _HALF_MOVES and is_silent:
            if intent.source != "voice" or intent.woken or " " in intent.text:  # a lone "opp" is often talk
                self._unless_they_go_on(intent, lambda: self._miss(f"half_{intent.name}", **intent.slots))
        else:
            self._misses.clear()
            if intent.woken and is_silent:
                self._out.say("noted")

    def not_understood(self, line: str | None) -> None:
        """A typed line or, with None, an utterance was no command now."""
        language = self._out.language
        if line is None:
            # It may have been a neighbour, so the wake word still lasts.
            if self._owes_answer and self._attention.awake:
                self._owes_answer = False
                self._timers.cancel("go_on")
                self._miss("not_understood")
        elif (calls := language.calls(line)) and language.is_small_talk(line):  # "hei, Hagefyr"
            self._attention.wake()
            self._out.say("listening")
        elif self._attention.awake or calls:
            self._attention.sleep()
            self._miss(self._why_not(line))

    def _why_not(self, line: str) -> str:
        language = self._out.language
        if language.parse(line, [Expect(name) for name in language.intents() if name != _ANY_QUESTION]):
            return "not_now"
        return "cannot_answer" if language.parse(line, [Expect(_ANY_QUESTION, woken=True)]) else "not_understood"

    def _unless_they_go_on(self, intent: Intent, speak: Callable[[], None]) -> None:
        if intent.source == "typed":
            speak()
        elif intent.source == "voice" and not intent.doubtful:
            self._timers.at("go_on", intent.end + GO_ON_SECONDS, speak, after_speech=True)

    def _miss(self, key: str, /, **values: object) -> None:
        self._out.say(key, **values)
        now = self._timers.now
        self._misses = [at for at in self._misses if now - at < IN_A_ROW_SECONDS] + [now]
        if len(self._misses) >= MISSES_BEFORE_EXAMPLE and (example := self._example()):
            self._misses.clear()
            self._out.say("example", text=example.rstrip("!?"))
