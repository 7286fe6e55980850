"""With real cards only the table sees the deck run out. It says so for each hageluking, and for the end."""

from collections.abc import Sequence

from voice.dialog.history import History
from voice.dialog.last_command import LastCommand
from voice.dialog.output import TAKEN, Handled
from voice.dialog.part import Part
from voice.dialog.tools import Tools
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.moves import EndGame, Move, Weed
from voice.games.hageleik.real import RealGame
from voice.language.intent import Expect, Intent

# Everybody shouts "hageluking", and goes on talking about it while the row is shuffled. No deck runs out this fast.
SAME_HAGELUKING_SECONDS = 45.0


class EmptyDeck(Part[RealGame, Move, Happened]):
    def __init__(self, tools: Tools, history: History[RealGame, Move, Happened]) -> None:
        super().__init__(tools, history)
        self._last = LastCommand[int]()  # which hageluking was called last

    def expects(self) -> list[Expect]:
        return [Expect(intent, "rare", spoken=not self.game.busy) for intent in ("weed", "last_card")]

    def unhinted(self) -> Sequence[str]:
        return ("weed", "last_card") if self.game.busy else ()

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "last_card":
            return self.ask_to_end()
        done = self.game.hagelukingar
        if self._last.is_repeated_by(intent, SAME_HAGELUKING_SECONDS, lambda number: number == done):
            return self.out.answer("weeded_already", number=done)
        if not self.game.can_weed:
            return self.ask_to_end()
        self.history.make(Weed())
        self._last.note(done + 1, intent.source, intent.end)
        return TAKEN

    def ask_to_end(self) -> Handled:
        return self.questions.ask("ask_game_over", lambda: self.history.make(EndGame()), drastic=True)
