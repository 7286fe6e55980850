"""What is listened for in a turn and in a count. Live play and `hagefyr hear` both ask here."""

from collections.abc import Collection
from typing import Any

from voice.games.cards import RANKS
from voice.games.hageleik.piles import BOTTOM_ROW, COLUMNS
from voice.language.intent import Expect
from voice.sayable import Expectancy

# Numbers that the count has passed, or won't reach, are listened for too, so that they aren't taken for the next one.
ALWAYS_HEARD_TO = 20
LONGEST_SKIP = 3  # n+2 and n+3 are taken as missed numbers


def numbers(to: int, due: int | None, first: int = 1) -> list[Expect]:
    last = max(ALWAYS_HEARD_TO, to + LONGEST_SKIP)
    return [Expect("count", "due" if number == due else "usual", number=number) for number in range(first, last + 1)]


def piles(intent: str, ranks: Collection[int], rows: int, expectancy: Expectancy = "usual") -> list[Expect]:
    """Ranks that aren't on the table are heard too, to be answered rather than mistaken for one that is."""
    there: dict[str, Collection[Any]] = {
        "rank": ranks,
        "row": [*range(1, rows + 1), BOTTOM_ROW],
        "column": range(1, COLUMNS + 1),
    }
    absent = {"rank": set(RANKS) - set(ranks), "row": (), "dealers_choice": ()}
    if intent == "correction":  # its sentences with no pile would be in both
        return [Expect(intent, expectancy, {**there, "rank": RANKS})]
    return [Expect(intent, expectancy, there), Expect(intent, "rare", absent)]
