"""Changing a house rule in mid-game, and telling how one stands.

An intent's slots are named after the rules: "lågast vinn" comes as {"scoring": "lowest"}.
"""

from __future__ import annotations

from typing import cast

from voice.dialog.common.part import CommonPart
from voice.dialog.history import G, H, M
from voice.dialog.output import IGNORED, TAKEN, Handled, Output
from voice.games.gabong import values as gabong
from voice.games.hageleik import house_rules as hageleik
from voice.games.house_rules import HouseRule, Rules, RuleValue, SetRule
from voice.games.moves import Refused
from voice.language.intent import Expect, Intent
from voice.system.errors import UserError

# Each game's rules, to tell a table that asks for one of the other game's where it belongs.
_RULES_OF = {"hageleik": hageleik.HOUSE_RULES, "gabong": gabong.HOUSE_RULES}


def tell_if_off(out: Output, rules: Rules, name: str) -> None:
    """Say so if the game has this rule and it is off, and how to turn it on."""
    if rules.get(name) == "off":
        out.say("rule_is_off", rule=_in_words(out, name, "off"), words=out.text(f"turn_on_{name}"))


def _in_words(out: Output, name: str, value: RuleValue) -> str:
    """The reply `house_<rule>_<value>`, or for a number that has none, `house_<rule>`."""
    own = f"house_{name}_{value}"
    return out.text(own if out.language.has_reply(own) else f"house_{name}", value=value)


class HouseRules(CommonPart[G, M, H]):
    HARMLESS = ("ask_rule",)

    def expects(self) -> list[Expect]:
        if not self.history.rules.changeable:
            return []
        return [Expect("ask_rule", "rare", wake=True), Expect("set_rule", "rare", wake=True)]

    def respond(self, intent: Intent) -> Handled:
        declared = {rule.name: rule for rule in self.history.rules.changeable}
        self.out.cut()
        if not intent.slots:
            return self._tell_all(declared)
        for name, given in self._asked_for(intent).items():
            if name not in declared:
                return self._belongs_elsewhere(name)
            if intent.name == "ask_rule":
                self._tell(name)
            else:
                self._change(declared[name], given)
        return TAKEN

    def _asked_for(self, intent: Intent) -> dict[str, object]:
        """ "Tre rundar til" counts on from the rounds that have been scored."""
        rules, table = dict(intent.slots), self.dialog.public()
        more, now = rules.get("rounds"), table.get("round")
        if rules.pop("more_rounds", None) and isinstance(more, int) and isinstance(now, int) and not self.dialog.over:
            rules["rounds"] = more + (now if table["phase"] == "round_over" else now - 1)
        return rules

    def _tell_all(self, declared: dict[str, HouseRule]) -> Handled:
        rules = self.dialog.house_rules
        own = [_in_words(self.out, name, rules[name]) for name, rule in declared.items() if rules[name] != rule.default]
        return self.out.answer("house_rules_are" if own else "no_house_rules", rules=" ".join(own))

    def _tell(self, name: str) -> None:
        rules = self.dialog.house_rules
        if rules[name] == "off":
            tell_if_off(self.out, rules, name)
        else:
            self.out.say("house_rules_now", rule=_in_words(self.out, name, rules[name]))

    def _belongs_elsewhere(self, name: str) -> Handled:
        games = (game for game, rules in _RULES_OF.items() if any(rule.name == name for rule in rules))
        game = next(games, None)
        return self.out.answer("rule_of_other_game", game=game) if game else IGNORED

    def _change(self, rule: HouseRule, given: object) -> None:
        try:
            move = SetRule(rule.name, rule.parse(given))
        except UserError:
            return self._tell_choices(rule)
        if self.dialog.house_rules[rule.name] == move.value == self.dialog.rules_for_next_game()[rule.name]:
            return self.out.say("rule_already", rule=_in_words(self.out, rule.name, move.value))
        if not self._can_change_now(move):
            return self._make(SetRule(move.rule, move.value, next_game=True))
        if self.history.rules.rescores(self.game, move):
            self.questions.ask("ask_rescore", lambda: self._make(move), drastic=True)
        else:
            self._make(move)
        return None

    def _can_change_now(self, move: SetRule) -> bool:
        try:
            self.history.check(cast(M, move))
        except Refused:
            return False
        return self.dialog.RESTS_WHEN_OVER or not self.dialog.over

    def _tell_choices(self, rule: HouseRule) -> None:
        if rule.numbers:
            self.out.say("rule_takes_range", least=rule.numbers[0], most=rule.numbers[-1])
        else:
            self.out.say("rule_takes", choices=rule.values)

    def _make(self, move: SetRule) -> None:
        self.out.say(
            "rule_next_game" if move.next_game else "rule_set", rule=_in_words(self.out, move.rule, move.value)
        )
        self.history.make(cast(M, move))
