"""What cards are worth and which hands make a Gabong, under a table's house rules."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from voice.games.cards import ACE, KING, RANKS, SUITS
from voice.games.house_rules import HouseRule, RuleValue

TWO, THREE, EIGHT = 2, 3, 8
HIGH_ACE = 14
SPECIAL_RANKS = frozenset({TWO, THREE, EIGHT, KING})
ONE_AT_A_TIME = frozenset({THREE, EIGHT})

DECKS = 2
HAND_SIZE = 5
MIN_PLAYERS = 3
MAX_PLAYERS = 20  # 100 of the 104 cards
GABONG_POINTS = 100

_POINTS = {TWO: 20, THREE: 5, 4: 5, 5: 5, EIGHT: 50}
_OTHER_POINTS = 10
_LEAST_POINTS = 5  # and every card is worth a multiple of it

HOUSE_RULES = (
    HouseRule("scoring", ("book", "lowest")),
    HouseRule("rounds", (5, 1, 3, 10, "none"), numbers=range(1, 1000)),
    HouseRule("halve_on_hundred", ("off", "on")),
    HouseRule("table_ace", (1, "1or14")),
    HouseRule("gabong_min_cards", (1, 2)),
    HouseRule("false_gabong", (1, 2, 5)),
    HouseRule("cheating", ("on", "off")),
    HouseRule("eight_stops_two", ("off", "on")),
    HouseRule("computers", (0, 1, 2, 3, 4), numbers=range(MAX_PLAYERS)),
)


@dataclass(frozen=True)
class Rules:
    scoring: Literal["book", "lowest"] = "book"
    halve_on_hundred: bool = False
    rounds: int | None = 5  # None: until the table stops
    high_ace: bool = False  # an ace on the table may also be read as 14
    gabong_min_cards: int = 1
    false_gabong: int = 1
    cheating: bool = True
    eight_stops_two: bool = False  # an eight may be laid on a two, and what was owed is gone
    by_name: Mapping[str, RuleValue] = field(default_factory=dict, compare=False)  # the same, as house rules

    @property
    def gabong_points(self) -> int:
        return -GABONG_POINTS if self.scoring == "lowest" else GABONG_POINTS


def read_rules(given: Mapping[str, RuleValue]) -> Rules:
    chosen = {rule.name: given.get(rule.name, rule.default) for rule in HOUSE_RULES}
    return Rules(
        scoring="lowest" if chosen["scoring"] == "lowest" else "book",
        halve_on_hundred=chosen["halve_on_hundred"] == "on",
        rounds=None if chosen["rounds"] == "none" else int(chosen["rounds"]),
        high_ace=chosen["table_ace"] == "1or14",
        gabong_min_cards=int(chosen["gabong_min_cards"]),
        false_gabong=int(chosen["false_gabong"]),
        cheating=chosen["cheating"] == "on",
        eight_stops_two=chosen["eight_stops_two"] == "on",
        by_name=chosen,
    )


def points(ranks: Iterable[int]) -> int:
    return sum(_POINTS.get(rank, _OTHER_POINTS) for rank in ranks)


def can_be_held(total: int, ranks: Iterable[int] = ()) -> bool:
    """Whether a hand that is not out can be worth so much, and hold these ranks."""
    copies = len(SUITS) * DECKS
    is_a_sum = total in range(_LEAST_POINTS, points(RANKS) * copies + 1, _LEAST_POINTS)
    return is_a_sum and all(count <= copies for count in Counter(ranks).values())


def is_gabong(hand: Sequence[int], top: int, rules: Rules) -> bool:
    targets = (ACE, HIGH_ACE) if top == ACE and rules.high_ace else (top,)
    return len(hand) >= rules.gabong_min_cards and sum(hand) in targets
