"""Questions about the rules of either game. An answer rests on the house rules alone, never on anybody's cards."""

from voice.dialog.common.house_rules import tell_if_off
from voice.dialog.common.part import AnyGame, CommonPart
from voice.dialog.history import G, H, M
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.games.cards import KING, RANKS
from voice.games.gabong.values import EIGHT, THREE, TWO, Rules, points, read_rules
from voice.language.intent import Expect, Intent

RULE_QUESTIONS = ("rule_help", "rule", "card_does", "card_worth")

_DOES = {TWO: "two_does", THREE: "three_does", EIGHT: "eight_does", KING: "king_does"}
_WHERE_EIGHT_STOPS_TWO = {TWO: "two_does_until_eight", EIGHT: "eight_does_stop"}
_HOUSE_RULE_OF = {"gris": "gris", "advance": "advance_call"}  # by topic


class RuleHelp(CommonPart[G, M, H]):
    HARMLESS = RULE_QUESTIONS

    def expects(self) -> list[Expect]:
        return [Expect(name, "rare", wake=True) for name in RULE_QUESTIONS]

    def respond(self, intent: Intent) -> Handled:
        """The game that is named answers. If none is, this game does, and the other one where this has no such rule."""
        if intent.slots.get("topic") == "cheating" and self.dialog.house_rules.get("cheating") == "off":
            tell_if_off(self.out, self.dialog.house_rules, "cheating")
            return TAKEN
        named = intent.slots.get("game")
        this = "hageleik" if self.dialog.setup.game == "count" else self.dialog.setup.game
        for game in sorted(("hageleik", "gabong"), key=lambda game: (game != named, game != this)):
            if answer := self._of_gabong(intent) if game == "gabong" else self._of_hageleik(intent):
                self.out.cut()
                self.out.say("plainly" if game == this else "in_game", game=game, answer=answer)
                if rule := _HOUSE_RULE_OF.get(str(intent.slots.get("topic"))):
                    tell_if_off(self.out, self.dialog.house_rules, rule)
                return TAKEN
        return IGNORED

    def _of_hageleik(self, intent: Intent) -> str | None:
        """Its cards have no powers and give no points, so a question about those is about Gabong unless it says."""
        rank, is_named = _rank(intent), intent.slots.get("game") == "hageleik"
        if intent.name == "card_does":
            return self.out.text("no_special_cards") if is_named else None
        if intent.name == "card_worth":
            is_about_rank = rank and (is_named or "unit" not in intent.slots)
            return self.out.text("card_ranks", rank=rank) if is_about_rank else None
        topic, setup = intent.slots.get("topic"), self.dialog.setup
        return self._first_reply(f"faq_{topic}_{setup.hageleik_cards}", f"faq_{topic}")

    def _of_gabong(self, intent: Intent) -> str | None:
        rules, rank, topic = gabong_rules(self.dialog), _rank(intent), intent.slots.get("topic", "penalties")
        if intent.name == "card_worth":
            return self.out.text("card_is_worth", rank=rank, points=points([rank])) if rank else None
        if intent.name == "card_does":
            key = (_DOES | _WHERE_EIGHT_STOPS_TWO if rules.eight_stops_two else _DOES).get(rank, "plain_does")
            return self.out.text(key, rank=rank, cards=self._cards(rank)) if rank else None
        if topic == "cheating" and not rules.cheating:
            topic = "no_cheating"
        values = {"cards": self._cards(rules.false_gabong), "points": rules.gabong_points}
        return self._first_reply(f"rule_{topic}_{rules.scoring}", f"rule_{topic}", **values)

    def _first_reply(self, *keys: str, **values: object) -> str | None:
        return next((self.out.text(key, **values) for key in keys if self.out.language.has_reply(key)), None)

    def _cards(self, number: int) -> str:
        return self.out.text("one_card" if number == 1 else "some_cards", number=number)


def gabong_rules(dialog: AnyGame[G, M, H]) -> Rules:
    """This table's, also while it plays the other game."""
    is_on = dialog.setup.game == "gabong"
    return read_rules(dialog.house_rules if is_on else dialog.tools.saved_rules.get("gabong", {}))


def _rank(intent: Intent) -> int:
    """0 if it names no card."""
    rank = intent.slots.get("rank")
    return rank if type(rank) is int and rank in RANKS else 0
