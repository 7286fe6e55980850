"""Before an intent is obeyed: it may answer a yes-or-no question, or be so unclear that the laptop asks one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from voice.dialog.output import IGNORED, TAKEN, TENTATIVE, Handled
from voice.dialog.part import Part
from voice.dialog.questions import Question
from voice.dialog.timers import Action
from voice.dialog.tools import Tools
from voice.games.cards import Card
from voice.language.intent import Expect, Intent

_ANSWERS = ("yes", "no")


class Confirming:
    """`obey` carries an intent out, `remind` says what the game is waiting for, and `hints` gives what may be said."""

    def __init__(
        self,
        tools: Tools,
        obey: Callable[[Intent], Handled],
        remind: Action,
        hints: Callable[[], list[dict[str, str]]],
    ) -> None:
        self._out, self._questions, self._attention = tools.out, tools.questions, tools.attention
        self._obey = obey
        self._remind = remind
        self._hints = hints
        self._about_unclear: Question | None = None  # the last question about something that hearing was unsure of

    def with_yes_and_no(self, expects: list[Expect]) -> list[Expect]:
        """While a question is open, "ja" and "nei" answer it and nothing else."""
        if self._questions.open is None:
            return expects
        return [*(Expect(name, "due") for name in _ANSWERS), *(each for each in expects if each.intent not in _ANSWERS)]

    def handle(self, intent: Intent, expect: Expect, part: Part[Any, Any, Any] | None) -> Handled:
        """`expect` is how the intent was listened for, and `part` is the part that did so."""
        question = self._questions.open
        if question and intent.name in _ANSWERS:
            handled = self._answer(question, intent)
        elif intent.doubtful:
            handled = (part and part.doubt(intent)) or self._doubt(intent, expect, part)
        else:
            handled = self._obey(intent)
        if self._questions.open is not question and (intent.doubtful or handled is TENTATIVE):
            self._about_unclear = self._questions.open
        return handled

    def _answer(self, question: Question, intent: Intent) -> Handled:
        if intent.name == "yes" and intent.doubtful and (question.drastic or question is self._about_unclear):
            return IGNORED
        self._questions.drop()
        self._out.cut()
        if intent.name == "yes":
            question.yes()
        else:
            self._out.corrected()
            (question.no or self._remind)()
        return TAKEN

    def _doubt(self, intent: Intent, expect: Expect, part: Part[Any, Any, Any] | None) -> Handled:
        """A rare command needs the wake word or a second try. Otherwise the laptop would answer the room's talk."""
        sure = replace(intent, doubtful=False)
        if expect.expectancy == "rare":
            if not (intent.woken or self._attention.insists(intent)):
                return IGNORED
            if part and intent.name in part.HARMLESS:
                return self._obey(sure)
        return self._questions.ask("did_you_say", lambda: self._obey(sure), text=self._read_back(intent))

    def _read_back(self, intent: Intent) -> str:
        """Word it in the table's language where possible, since an unclear shout is often heard in another."""
        slots = intent.slots
        if len(intent.filled) == 2 and slots.keys() == {"rank", "suit"}:
            return self._out.language.word("card", Card(slots["rank"], slots["suit"]))
        if name := slots.get("name"):
            return name if intent.name == "name" else intent.text.replace(name.lower(), name)
        hinted = (hint["text"] for hint in self._hints() if hint["intent"] == intent.name and not slots)
        return next(hinted, intent.text).rstrip("!?")
