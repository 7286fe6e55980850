"""The yes-or-no question that is open, if any."""

from dataclasses import dataclass
from typing import TypedDict

from voice.dialog.output import TAKEN, Handled, Output
from voice.dialog.timers import Action, Timers

QUESTION_SECONDS = 12.0  # an unanswered question is dropped, so that a later "ja" in the talk does nothing


@dataclass(frozen=True, eq=False)
class Question:
    text: str
    yes: Action
    no: Action | None  # None: say what the game is waiting for
    drastic: bool  # a yes has big effects, so it must be heard clearly and can't come from a phone


class Asking(TypedDict):
    """In `state`: a question that a name answers. The page makes a button of each."""

    kind: str
    text: str
    names: list[str]


class Questions:
    def __init__(self, out: Output, timers: Timers) -> None:
        self.open: Question | None = None
        self.dropped: Question | None = None  # the question that the latest move dropped, so that it can be reopened
        self._out = out
        self._timers = timers

    def ask(
        self, key: str, yes: Action, no: Action | None = None, /, *, drastic: bool = False, **values: object
    ) -> Handled:
        """Ask a yes-or-no question. Other commands still work, and any move or a long wait drops it."""
        self._out.say(key, **values)
        self.open = Question(self._out.text(key, **values), yes, no, drastic)
        self._timers.after("question", QUESTION_SECONDS, self.drop)
        return TAKEN

    def reopen(self) -> None:
        """Open the dropped question again, when the latest move had no bearing on it."""
        self.open = self.dropped
        self._timers.after("question", QUESTION_SECONDS, self.drop)

    def drop(self) -> None:
        self.dropped, self.open = self.open, None
        self._timers.cancel("question")
