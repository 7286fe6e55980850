"""The way out: what the dialog has done is saved first, and then spoken and cued."""

from __future__ import annotations

from dataclasses import dataclass

from voice.dialog.output import Outcome
from voice.party.audience import Audience
from voice.party.loop import Loop
from voice.party.microphone import Microphone
from voice.party.preferences import Preferences
from voice.party.requests import Requests
from voice.party.speaker import Speaker
from voice.party.stage import Stage


@dataclass
class Outputs:
    loop: Loop
    stage: Stage
    speaker: Speaker
    microphone: Microphone
    audience: Audience
    preferences: Preferences
    requests: Requests

    def deliver(self) -> None:
        """It goes round again after a request, which may have opened another dialog with lines of its own."""
        while dialog := self.stage.dialog:
            outcome, session = dialog.take_outcome(), self.stage.session
            if session and dialog is session.dialog and outcome.steps:
                session.writer.append(outcome.steps)
                self.stage.follow_seats()
            self._announce(outcome)
            if outcome.request is None or self.loop.stopped:
                return
            self.requests.carry_out(outcome.request)

    def _announce(self, outcome: Outcome) -> None:
        if outcome.corrected:
            self.microphone.corrected()
        if outcome.cut:
            self.speaker.cut()
        if self.preferences.now.tick and any(cue["cue"] == "counted" for cue in outcome.cues):
            self.speaker.tick()
        for cue in outcome.cues:
            self.audience.publish("cue", **cue)
        if outcome.request == {"type": "quit"}:
            self._quit(outcome.lines)
        elif outcome.lines:
            self.stage.say(outcome.lines)

    def _quit(self, goodbye: list[str]) -> None:
        """A typed line after this one is not played, but the voice gets to finish."""
        self.loop.stop()
        if self.stage.session:
            self.stage.session.finish_if_over()
        if goodbye:
            self.speaker.say_goodbye(goodbye, self.stage.lang)
