"""What is listened for in a turn. Live play and `hagefyr hear` both ask here."""

from collections.abc import Collection
from typing import Any

from voice.games.cards import RANKS
from voice.games.hageleik.piles import BOTTOM_ROW, COLUMNS
from voice.language.intent import Expect
from voice.sayable import Expectancy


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
