"""How a pile is named: what is listened for, and what an intent's slots say."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import TYPE_CHECKING

from voice.games.cards import RANK_CODES, RANKS, SUITS
from voice.games.hageleik.piles import BOTTOM_ROW, COLUMNS, Grid, Named
from voice.language.intent import Expect, Intent
from voice.ports.sayable import Expectancy
from voice.ports.text import MAX_LINE_LENGTH

if TYPE_CHECKING:
    from voice.language.language import Language

_CARD_CODE = re.compile(r"(?<!\w)(10|[2-9AJQK])([SHDC♠♥♦♣]?)(?!\w)", re.IGNORECASE)
_RANK_OF_CODE = {code: rank for rank, code in RANK_CODES.items()}


def on_the_table(intent: str, grid: Grid, expectancy: Expectancy = "usual", *, any_rank: bool = False) -> Expect:
    only: dict[str, Collection[int]] = {
        "rank": RANKS if any_rank else _ranks(grid),
        "row": [*range(1, len(grid) + 1), BOTTOM_ROW],
        "column": range(1, COLUMNS + 1),
    }
    return Expect(intent, expectancy, only)


def not_on_the_table(intent: str, grid: Grid) -> Expect:
    """Ranks that are not on the table are listened for too, or they would be mistaken for one that is."""
    return Expect(intent, "rare", {"rank": set(RANKS) - _ranks(grid), "row": (), "dealers_choice": ()})


def _ranks(grid: Grid) -> set[int]:
    return {pile[-1].rank for row in grid for pile in row}


def named_pile(intent: Intent) -> Named | None:
    """None if it names no pile, or names one in a way that no sentence can."""
    rank, suit, row, column = (intent.slots.get(slot) for slot in ("rank", "suit", "row", "column"))
    numbers_fit = all(value is None or type(value) is int for value in (rank, row, column))
    half_a_place = rank is None and (row is None) != (column is None)
    if not numbers_fit or rank not in (None, *RANKS) or suit not in (None, *SUITS) or half_a_place:
        return None
    named = Named(rank, suit, row, column)
    return named if named != Named() or intent.slots.get("dealers_choice") else None


def codes_in_words(text: str, language: Language) -> str:
    """Somebody who types may copy a card as the board shows it: "ned på K♠", "opp på 10H"."""

    def in_words(code: re.Match[str]) -> str:
        rank, suit = code[1].upper(), code[2].upper()
        return f"{language.word('suit', suit) if suit in SUITS else suit} {_RANK_OF_CODE[rank]}"

    return _CARD_CODE.sub(in_words, text) if len(text) <= MAX_LINE_LENGTH else text
