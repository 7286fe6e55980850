"""Answers about the rules. They come from the house rules and the question alone, never from anybody's cards."""

from voice.dialog.gabong import lines, slots
from voice.dialog.gabong.rulebook import Game
from voice.dialog.output import Handled
from voice.dialog.part import Part
from voice.games.cards import ACE, KING, RANKS
from voice.games.gabong.moves import Happened, Move
from voice.games.gabong.values import EIGHT, THREE, TWO, Rules, is_gabong, points
from voice.language.intent import Expect, Intent

_DOES = {TWO: "two_does", THREE: "three_does", EIGHT: "eight_does", KING: "king_does"}
_TOPICS = ("penalties", "cheating", "false_gabong", "touching", "out_of_turn", "gabong", "run", "scoring")

Answer = tuple[str, dict[str, int]]  # a reply and its values


class Referee(Part[Game, Move, Happened]):
    def expects(self) -> list[Expect]:
        return [Expect(question, "rare", wake=True) for question in ("check", "card_does", "card_worth", "rule")]

    def respond(self, intent: Intent) -> Handled:
        key, values = answer(intent, self.game.match.rules)
        return self.out.answer(key, cards=lines.some_cards(self.out, values.get("number", 1)), **values)


def answer(intent: Intent, rules: Rules) -> Answer:
    if intent.name == "check":
        return _check(slots.ranks(intent), slots.whole(intent.slots.get("top"), RANKS), rules)
    if intent.name == "rule":
        return _rule(intent.slots.get("topic", "penalties"), rules)
    rank = slots.whole(intent.slots.get("rank"), RANKS)
    if intent.name == "card_worth":
        return "card_is_worth", {"rank": rank, "points": points([rank])}
    return _DOES.get(rank, "plain_does"), {"rank": rank, "number": rank}


def _check(hand: list[int], top: int, rules: Rules) -> Answer:
    values = {"sum": sum(hand), "top": top}
    if is_gabong(hand, top, rules):
        return "check_yes", values
    if sum(hand) == top:
        return "check_too_few", values
    return "check_no_ace" if top == ACE and rules.high_ace else "check_no", values


def _rule(topic: object, rules: Rules) -> Answer:
    if topic not in _TOPICS:
        raise slots.Malformed
    if topic == "cheating" and not rules.cheating:
        return "refused_no_cheating", {}
    key = f"rule_scoring_{rules.scoring}" if topic == "scoring" else f"rule_{topic}"
    return key, {"number": rules.false_gabong, "points": rules.gabong_points}
