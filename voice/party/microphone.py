"""The party's side of the ear: its switches, what it listens for, how far it has come, and what it may learn from."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable

from voice.dialog.base import Dialog
from voice.dialog.warm_up import WarmUp
from voice.party.notices import Notices
from voice.ports.sayable import Heard, Sayable
from voice.ports.sound import Ear, Listened

LEARN_AFTER_SECONDS = 30.0  # a command that nobody has corrected by then was heard right
SILENT_EAR_SECONDS = 2.0  # with no report for this long, the ear isn't listening

_DEAF = ("microphone_missing", "microphone_lost", "model_missing")  # the ear may go on reporting silence all the same


class Microphone:
    def __init__(self, ear: Ear | None, notices: Notices, push_to_talk: bool) -> None:
        self.ear = ear
        self.learn: Callable[[Heard], None] | None = ear.learn if ear else None
        self.on = True
        self.push_to_talk = push_to_talk
        self.held = False  # the push-to-talk key
        self._notices = notices
        self._is_open = True
        self._last: tuple[float, Listened] | None = None  # the latest report, and when it came
        self._to_learn: deque[Heard] = deque()
        self._listened_for: object = None  # what `_sayable` was made from
        self._sayable = Sayable("", ())
        self._told: Sayable | None = None

    def sayable(self, dialog: Dialog | None, lang: str) -> Sayable:
        """The same object for as long as the same may be said, since hearing caches by identity."""
        expects = dialog.listening() if dialog else []
        made_from = (dialog.language, dialog.version, expects) if dialog else lang
        if made_from != self._listened_for:
            self._listened_for, self._sayable = made_from, Sayable(lang, ())
            if dialog:
                self._sayable = dialog.language.sayable(expects, dialog.version, teaching=isinstance(dialog, WarmUp))
        return self._sayable

    def tell_ear(self, dialog: Dialog | None, lang: str) -> None:
        if self.ear and (sayable := self.sayable(dialog, lang)) is not self._told:
            self._told = sayable
            self.ear.listen_for(sayable)

    def apply_switches(self) -> None:
        is_open = self.on and (self.held or not self.push_to_talk)
        if self.ear and is_open != self._is_open:
            self.ear.set_open(is_open)
        self._is_open = is_open

    def listened(self, report: Listened, now: float) -> None:
        self._last = (now, report)

    def is_listening(self, now: float) -> bool:
        return self._is_open and self._is_reporting(now) and not self._notices.any_of(*_DEAF)

    def settled(self, now: float) -> float:
        """All speech that began before this time has been handled."""
        return self._last[1].settled if self._last and self._is_reporting(now) else math.inf

    def _is_reporting(self, now: float) -> bool:
        return self._last is not None and now - self._last[0] < SILENT_EAR_SECONDS

    def learn_later(self, heard: Heard) -> None:
        """Learn from this command, unless the table corrects it in time."""
        self._to_learn.append(heard)

    def corrected(self) -> None:
        """Which of the last commands was wrong is unknown, so none of them is learned from."""
        self._to_learn.clear()

    def learn_uncorrected(self, now: float) -> None:
        while self._to_learn and self._to_learn[0].end + LEARN_AFTER_SECONDS <= now:
            heard = self._to_learn.popleft()
            if self.learn:
                self.learn(heard)

    def forget_voices(self) -> None:
        self._to_learn.clear()
        if self.ear:
            self.ear.forget()
