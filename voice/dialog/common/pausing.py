"""Pausing a game, and going on with it."""

from voice.dialog.common.part import CommonPart
from voice.dialog.history import G, H, M
from voice.dialog.output import TAKEN, Handled
from voice.language.intent import Expect, Intent


class Pausing(CommonPart[G, M, H]):
    def expects(self) -> list[Expect]:
        if self.dialog.paused:
            return [Expect("unpause", "due")]
        return [] if self.dialog.over else [Expect("pause", "rare")]

    def outlives(self, tap: Intent) -> bool:
        return tap.name in ("pause", "unpause")

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "pause":
            self.dialog.stand_still()
            self.dialog.play({"do": "pause"})
            self.out.cut()
            self.out.say("paused")
        else:
            self.dialog.play({"do": "unpause"})
            self.dialog.carry_on()
        return TAKEN
