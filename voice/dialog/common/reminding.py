"""For a table that has lost the thread: repeat, whose turn, help, and the bare wake word."""

from voice.dialog.common.part import CommonPart
from voice.dialog.history import G, H, M
from voice.dialog.output import TAKEN, Handled
from voice.language.intent import Expect, Intent


class Reminding(CommonPart[G, M, H]):
    HARMLESS = ("repeat", "whose_turn", "help")

    def expects(self) -> list[Expect]:
        return [Expect(name, "rare") for name in ("repeat", "whose_turn", "help", "wake")]

    def doubt(self, intent: Intent) -> Handled | None:
        """An unclear wake word only makes the laptop listen, so it is worth no question."""
        return self.respond(intent) if intent.name == "wake" else None

    def respond(self, intent: Intent) -> Handled:
        match intent.name:
            case "wake":
                self.tools.attention.wake()
            case "repeat":
                self.out.cut()
                if not self.out.repeat():
                    self.dialog.remind()
            case "whose_turn":
                self.dialog.remind()
            case "help":
                self.out.cut()
                self.dialog.help()
        return TAKEN
