"""Checking whether some cards make a Gabong. The answer comes from the question alone, never from anybody's hand."""

from voice.dialog.gabong import slots
from voice.dialog.gabong.rulebook import Game
from voice.dialog.output import Handled
from voice.dialog.part import Part
from voice.games.cards import ACE, RANKS
from voice.games.gabong.moves import Happened, Move
from voice.games.gabong.values import Rules, is_gabong
from voice.language.intent import Expect, Intent


class Referee(Part[Game, Move, Happened]):
    def expects(self) -> list[Expect]:
        return [Expect("check", "rare", wake=True)]

    def respond(self, intent: Intent) -> Handled:
        hand, top = slots.ranks(intent), slots.whole(intent.slots.get("top"), RANKS)
        return self.out.answer(_verdict(hand, top, self.game.match.rules), sum=sum(hand), top=top)


def _verdict(hand: list[int], top: int, rules: Rules) -> str:
    if is_gabong(hand, top, rules):
        return "check_yes"
    if sum(hand) == top:
        return "check_too_few"
    return "check_no_ace" if top == ACE and rules.high_ace else "check_no"
