"""A command that lacks a part, such as a name, a pile or a number. It is kept while the table supplies the rest."""

from __future__ import annotations

from dataclasses import replace
from typing import Generic, TypeVar

from voice.dialog.timers import Action
from voice.dialog.tools import Tools
from voice.language.intent import Intent

T = TypeVar("T")


class HalfSaid(Generic[T]):
    """`what` is the command so far, or None. It is kept for a short time only, or later talk would complete it."""

    def __init__(self, tools: Tools, timer: str) -> None:
        self.what: T | None = None
        self._out, self._timers = tools.out, tools.timers
        self._timer = timer

    def ask(self, what: T, seconds: float, question: str, then: Action | None = None, /, **values: object) -> None:
        """Say the reply `question`, and `keep` the command for the answer."""
        self._out.say(question, **values)
        self.keep(what, seconds, then)

    def keep(self, what: T, seconds: float, then: Action | None = None, since: float | None = None) -> None:
        """Keep the command for so long from now, or from `since`. After that it is dropped, or `then` decides."""
        self.what = what
        start = self._timers.now if since is None else since
        self._timers.at(self._timer, start + seconds, then or self.drop)

    def drop(self) -> None:
        self.what = None
        self._timers.cancel(self._timer)


def with_answer(command: Intent, answer: Intent) -> Intent:
    """The whole command. It counts as said when the answer was, and by the same speaker."""
    slots = {**command.slots, **answer.slots}
    return replace(answer, name=command.name, slots=slots, filled=command.filled + answer.filled)
