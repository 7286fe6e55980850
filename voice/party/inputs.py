"""The way in: a shout, a typed line or a tap becomes an intent, and the dialog gets it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from voice.dialog.base import Dialog
from voice.dialog.common.adjusting import ADJUSTMENTS
from voice.language.intent import Intent
from voice.party.audience import Audience
from voice.party.changes import Changes
from voice.party.loop import Loop
from voice.party.microphone import Microphone
from voice.party.outputs import Outputs
from voice.party.stage import Stage
from voice.party.teaching import Teaching
from voice.ports import messages
from voice.ports.sayable import Heard

# A player's phone may not send these.
_HOST_ONLY = (
    "quit",
    "new_game",
    "rematch",
    "play_again",
    "switch_game",
    "reopen_game",
    "undo",
    "redo",
    "pause",
    "unpause",
    "wake",
    "rename",
    "remove",
    "previous_game",
    "swap_seats",
    "set_rule",
    *ADJUSTMENTS,
)


@dataclass
class Inputs:
    loop: Loop
    stage: Stage
    microphone: Microphone
    audience: Audience
    outputs: Outputs
    teaching: Teaching
    changes: Changes
    _last_heard: Intent | None = None

    def take_heard(self, heard: Heard) -> None:
        self.run_timers(settled=heard.start)  # what was due before they spoke comes first
        dialog = self.stage.dialog
        intent = dialog and self._understood(dialog, heard)
        if dialog and not intent:
            dialog.not_understood(dialog.language.call_in(heard))
            self.teaching.note_ignored(heard.text)
            if dialog.has_lines:
                self.changes.note()
        taken = [self.take(each) for each in (intent, *intent.then)] if intent else []
        if not (dialog and intent and any(taken)):
            self.audience.publish("ignored")
        elif dialog is self.stage.warm_up and self.microphone.learn:
            self.microphone.learn(heard)
        elif dialog.trusted and intent.spotted:
            self.outputs.deliver()  # first, so that a correction drops only the commands that came before this one
            self.microphone.learn_later(heard)

    def _understood(self, dialog: Dialog, heard: Heard) -> Intent | None:
        language, expects, before = dialog.language, dialog.listening(), self._last_heard
        intent = (before and language.afterthought(before, heard, expects)) or language.understand(heard, expects)
        self._last_heard = intent
        return intent

    def take_line(self, line: str) -> None:
        self.changes.note_typed_line()
        self.run_timers()
        dialog, now = self.stage.dialog, self.loop.now
        intent = dialog and dialog.understand(line)
        if dialog and not intent and line.strip():
            dialog.not_understood(words := dialog.language.split_speaker(line)[1])
            self.teaching.note_ignored(words)
            self.changes.note()
        said = [replace(each, speaker=intent.speaker) for each in (intent, *intent.then)] if intent else []
        taken = [self.take(replace(each, start=now, end=now)) for each in said]
        if not any(taken) and line.strip():
            self.audience.publish("ignored")

    def take_tap(self, tap: messages.Tap, seat: str | None) -> None:
        """`seat` is the player whose phone it came from, or None for the table's own screen."""
        dialog, speaker = self.stage.dialog, seat or tap.speaker or None
        if dialog is None or speaker not in (None, *dialog.seats):
            return
        if seat and (tap.intent in _HOST_ONLY or (tap.intent == "yes" and dialog.asks_drastic)):
            return
        made = self.loop.now - (tap.age or 0.0)
        self.take(Intent(tap.intent, tap.slots or {}, "tap", speaker, made, made, version=tap.version))

    def take(self, intent: Intent) -> bool:
        """Hand the dialog an intent, and tell whether it was a command."""
        dialog = self.stage.dialog
        if dialog is None:
            return False
        self.changes.note_by_players()
        intent = dialog.as_meant(intent)
        taken = dialog.handle(intent)
        dialog.follow_up(intent, taken)
        if not taken:
            return False
        if intent.source != "tap":  # a tap may hold a hidden card, and nobody heard it
            self.audience.publish("heard", text=intent.text, intent=intent.name)
        return True

    def run_timers(self, settled: float | None = None) -> None:
        """Time is an input too. All speech that began before `settled` has been handled."""
        dialog, now = self.stage.dialog, self.loop.now
        if dialog and dialog.tick(now, self.microphone.settled(now) if settled is None else settled):
            self.changes.note()

    def end_of_recording(self) -> None:
        """No "nei" can follow now, so a move that was waiting for one is played."""
        if dialog := self.stage.dialog:
            dialog.release_held()
            self.changes.note()
