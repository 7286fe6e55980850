"""A glass is empty, and the laptop could not follow the count. It asks who was late, one counter at a time."""

from __future__ import annotations

from collections.abc import Sequence

from voice.dialog.hageleik.rulebook import T
from voice.dialog.history import Change, History
from voice.dialog.questions import Question
from voice.dialog.timers import Action
from voice.dialog.tools import Tools
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.moves import Count, CountDone, Move, Overrule, SkipTo


class WhoWasLate:
    """The round goes to the first who may have been late, so that play goes on if nobody answers."""

    def __init__(self, tools: Tools, history: History[T, Move, Happened], go_on: Action) -> None:
        self._tools = tools
        self._history = history
        self._go_on = go_on
        self._asked: tuple[Question, str] | None = None

    @property
    def unsure(self) -> str | None:
        """The counter whom the open question is about."""
        return self._asked[1] if self._asked and self._asked[0] is self._tools.questions.open else None

    def ask(self, counters: Sequence[str]) -> None:
        """`counters` owed the numbers that were left, and the round has just been handed to the first of them."""
        out, questions = self._tools.out, self._tools.questions
        out.unsay()  # the verdict
        name = counters[0]
        questions.ask(
            "ask_who_was_late", lambda: out.say("caught_short", name=name), lambda: self._next(counters), name=name
        )
        assert questions.open is not None
        self._asked = questions.open, name

    def _next(self, counters: Sequence[str]) -> None:
        """The first counter was in time, so the next drinks. If they have no phone, ask about them too."""
        in_time, *others = counters
        if not others:
            self._history.make(CountDone(in_time))
            if self._history.game.rounds:
                self._go_on()
            return
        self._history.make(Overrule(in_time, others[0]))
        if others[0] not in self._tools.senses.phones:
            self.ask(others)

    def moved(self, change: Change[T, Move, Happened]) -> None:
        """Any move drops a question, but the other round's numbers have nothing to do with this one."""
        questions, move = self._tools.questions, change.move
        if self._asked is None or not isinstance(move, Count | SkipTo):
            return
        question, name = self._asked
        if question is questions.dropped and change.before.rounds[move.round].drinker != name:
            questions.reopen()
