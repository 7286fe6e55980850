"""With dealt cards: picking them up, penalty cards, the next deal, and seating a computer for it."""

from collections.abc import Collection

from voice.dialog.gabong import slots
from voice.dialog.gabong.autoplay import computer_names
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.dialog.part import Part
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import Deal, Happened, Move, Penalize, Touch
from voice.games.moves import Refused
from voice.games.seats import Join
from voice.language.intent import Expect, Intent


class Dealing(Part[DealtGame, Move, Happened]):
    def expects(self) -> list[Expect]:
        if self.game.phase == "round_over":
            return [Expect("next_round", "due"), Expect("add_computer", "rare", wake=True)]
        if self.game.phase == "play" and not self.game.closing:
            # `Answering` answers "what_lies". In a round it needs no wake word.
            return [Expect("penalty", "rare"), Expect("touch", spoken=False), Expect("what_lies", "rare")]
        return []

    def unhinted(self) -> Collection[str]:
        return ("next_round",) if self.game.lacks_players else ()

    def respond(self, intent: Intent) -> Handled:
        match intent.name:
            case "touch":
                return self._touch(intent.speaker or slots.name(intent, self.history.seats))
            case "penalty":
                self.history.make(Penalize(slots.name(intent, self.history.seats)))
            case "next_round":
                self.out.cut()
                self.history.make(Deal())
            case "add_computer":
                self._add_computer()
        return TAKEN

    def _touch(self, name: str) -> Handled:
        if self.tools.typed or name in self.game.computers:
            return IGNORED
        costs_a_card = not self.game.free_to_touch and name != self.game.match.dealer
        self.history.make(Touch(name), undoable=costs_a_card)
        return TAKEN

    def _add_computer(self) -> None:
        seats = self.history.seats_with_arrivals
        resting = sorted(self.game.computers & seats.away)
        name = next(iter((*resting, *computer_names(seats.order))), None)
        if name is None:
            raise Refused("too_many")
        self.history.make(Join(name, computer=True))
