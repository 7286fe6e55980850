"""With real cards: the table finds that a Gabong was false. Only the table can, since the laptop sees no hand."""

from __future__ import annotations

from voice.dialog.gabong import lines
from voice.dialog.output import TAKEN, Handled
from voice.dialog.part import Part
from voice.games.gabong.moves import CountHand, FalseGabong, Happened, Move, Shout
from voice.games.gabong.real import RealGame
from voice.language.intent import Expect, Intent


class CallingOff(Part[RealGame, Move, Happened]):
    def expects(self) -> list[Expect]:
        if self.game.phase == "over" and not self._has_just_scored_one:
            return []
        return [Expect("false_gabong", "usual" if self.game.gabong else "rare", {"name": self.game.match.players})]

    def respond(self, intent: Intent) -> Handled:
        game, name = self.game, intent.slots.get("name")
        self.out.cut()
        if game.phase == "score":
            self._call_off()
        elif self._has_just_scored_one and game.phase != "who":  # it may be about that round, or the next
            self.questions.ask("ask_false_gabong", self._reopen, lambda: self._tell_cost(name), name=self._last_out)
        else:
            if game.phase == "who":
                self.history.make(Shout(withdrawn=True), undoable=False)
            self._tell_cost(name)
        return TAKEN

    @property
    def _last_out(self) -> str | None:
        return self.game.match.results[-1].out

    @property
    def _has_just_scored_one(self) -> bool:
        step = self.history.latest
        is_scored = step is not None and isinstance(step.move, CountHand) and self.game.phase != "score"
        return is_scored and self.game.match.results[-1].gabong

    def _reopen(self) -> None:
        self.history.undo()  # the last hand, which closed the round
        self._call_off()

    def _call_off(self) -> None:
        self.history.make(FalseGabong())
        self.out.say("play_on")

    def _tell_cost(self, name: object) -> None:
        cards = lines.some_cards(self.out, self.game.match.rules.false_gabong)
        self.out.say(
            "told_false_gabong" if name in self.game.match.players else "false_gabong_costs", name=name, cards=cards
        )
        if not self.game.match.over:
            self.out.say("play_on")
