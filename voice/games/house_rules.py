"""How a game declares its house rules, and the move that changes one in mid-game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voice.system.errors import UserError

RuleValue = str | int
Rules = Mapping[str, RuleValue]

_SWITCHES = {"true": "on", "yes": "on", "false": "off", "no": "off"}


@dataclass(frozen=True)
class HouseRule:
    name: str
    values: tuple[RuleValue, ...]  # what the set-up screen offers; the first is the default
    numbers: range | None = None  # whole numbers that are allowed besides

    @property
    def default(self) -> RuleValue:
        return self.values[0]

    def parse(self, given: object) -> RuleValue:
        text = str(given).strip().lower().replace("-", "_")
        text = _SWITCHES.get(text, text)
        for value in (*self.values, *(self.numbers or ())):
            if text == str(value):
                return value
        allowed = [str(value) for value in self.values if value not in (self.numbers or ())]
        if self.numbers:
            allowed.append(f"{self.numbers[0]} to {self.numbers[-1]}")
        raise UserError(f"the house rule {self.name} can't be {str(given)!r}; it takes {', '.join(allowed)}")


@dataclass(frozen=True)
class SetRule:
    """A game that can't take the change any more refuses it as "rule_is_fixed"."""

    rule: str
    value: RuleValue
    next_game: bool = False  # it changes nothing in this game, and is saved only to hold from the next


def find_rule(declared: Sequence[HouseRule], name: str) -> HouseRule:
    for rule in declared:
        if rule.name == name.strip().lower().replace("-", "_"):
            return rule
    raise UserError(f"this game has no house rule {name!r}; it has {', '.join(rule.name for rule in declared)}")


def settle_rules(declared: Sequence[HouseRule], given: Mapping[str, object]) -> dict[str, RuleValue]:
    """A checked value for every declared rule."""
    rules = {rule.name: rule.default for rule in declared}
    for name, value in given.items():
        rule = find_rule(declared, name)
        rules[rule.name] = rule.parse(value)
    return rules
