"""With dealt cards: picking them up, penalty cards, the next deal, and seating a computer for it."""

from voice.dialog.gabong import lines, slots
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
            return [Expect("penalty", "rare"), Expect("touch", spoken=False), Expect("what_lies", "rare")]
        return []

    def respond(self, intent: Intent) -> Handled:
        match intent.name:
            case "touch":
                return self._touch(intent.speaker or slots.name(intent, self.history.seats))
            case "penalty":
                self.history.make(Penalize(slots.name(intent, self.history.seats)))
            case "next_round":
                self.out.cut()
                self.history.make(Deal())
            case "what_lies":
                lines.say_top(self.out, self.game)
                lines.say_turn(self.out, self.game)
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
        resting = sorted(self.game.computers & self.game.match.away)
        name = next(iter((*resting, *computer_names(self.game.match.seats))), None)
        if name is None:
            raise Refused("too_many")
        self.history.make(Join(name, computer=True))
