"""Hageleik's house rules and limits."""

from voice.games.house_rules import HouseRule, Rules

LONGEST_COUNT = 156  # three decks in one pile
LONGEST_UNASKED = 30  # a spoken count beyond this is more often a mishearing than a real pile
COUNT_CAP_WITH_MORE_DECKS = 30  # with more decks a pile can pass 70 cards, which is too long to count

MAX_CHAIN = HouseRule("max_chain", ("none", 1, 2, 3, 5), range(100))
HOUSE_RULES = (
    HouseRule("decks", (1, 2, 3)),
    HouseRule("ambiguous_pile", ("biggest", "smallest", "ask")),
    HouseRule("likt", ("together", "in_turn")),
    HouseRule("advance_call", ("off", "on")),
    HouseRule("gris", ("off", "on")),
    HouseRule("sips", (2, 1, 3, 5), range(1, 100)),
    HouseRule("max_count", ("auto", "none", 10, 20, 30), range(1, LONGEST_COUNT + 1)),
    MAX_CHAIN,
)


def count_for(pile_size: int, rules: Rules) -> int:
    cap = rules["max_count"]
    if cap == "auto":
        cap = "none" if rules["decks"] == 1 else COUNT_CAP_WITH_MORE_DECKS
    return min(pile_size, cap) if isinstance(cap, int) else pile_size
