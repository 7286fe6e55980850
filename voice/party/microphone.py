"""The party's side of the ear: its switches, what it listens for, how far it has come, and what it may learn from."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable

from voice.dialog.base import Dialog
from voice.dialog.warm_up import WarmUp
from voice.ports.sayable import Heard, Sayable
from voice.ports.sound import Ear, Listened

STANDS_AFTER_SECONDS = 30.0  # a command that nobody has corrected by then was heard right
SILENT_EAR_SECONDS = 2.0  # with no report for this long, it isn't listening


class Microphone:
    def __init__(self, ear: Ear | None, push_to_talk: bool) -> None:
        self.ear = ear
        self.learn: Callable[[Heard], None] | None = ear.learn if ear else None
        self.on = True
        self.push_to_talk = push_to_talk
        self.held = False
        self._is_open = True
        self._last: tuple[float, Listened] | None = None
        self._on_trial: deque[Heard] = deque()
        self._listened_for: object = None  # all that the sayable was made from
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
        return self._is_open and self._last is not None and now - self._last[0] < SILENT_EAR_SECONDS

    def settled(self, now: float) -> float:
        """All speech that began before this has been handled."""
        is_reporting = self._last is not None and now - self._last[0] < SILENT_EAR_SECONDS
        return self._last[1].settled if self._last and is_reporting else math.inf

    def put_on_trial(self, heard: Heard) -> None:
        self._on_trial.append(heard)

    def corrected(self) -> None:
        """Which of the last commands was wrong is unknown, so none of them teaches."""
        self._on_trial.clear()

    def learn_what_stood(self, now: float) -> None:
        while self._on_trial and self._on_trial[0].end + STANDS_AFTER_SECONDS <= now:
            heard = self._on_trial.popleft()
            if self.learn:
                self.learn(heard)

    def forget_voices(self) -> None:
        self._on_trial.clear()
        if self.ear:
            self.ear.forget()
