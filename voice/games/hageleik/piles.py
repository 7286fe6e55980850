"""The grid, and how a pile is named."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from voice.games.cards import ACE, KING, Card

ROWS = COLUMNS = 4
BOTTOM_ROW = -1
DIRECTIONS = ("up", "down", "same")

Pile = tuple[Card, ...]  # top card last
Grid = tuple[tuple[Pile, ...], ...]


class Place(NamedTuple):
    row: int  # from 1, from the top
    column: int


@dataclass(frozen=True)
class Named:
    """What a player said of a pile. Nothing at all leaves it to the dealer."""

    rank: int | None = None
    suit: str | None = None
    row: int | None = None
    column: int | None = None


def lay_out(cards: list[Card]) -> Grid:
    return tuple(tuple((cards[row * COLUMNS + column],) for column in range(COLUMNS)) for row in range(ROWS))


def pile_at(grid: Grid, place: Place) -> Pile:
    return grid[place.row - 1][place.column - 1]


def with_card(grid: Grid, place: Place, card: Card) -> Grid:
    row = grid[place.row - 1]
    row = (*row[: place.column - 1], (*pile_at(grid, place), card), *row[place.column :])
    return (*grid[: place.row - 1], row, *grid[place.row :])


def fitting(grid: Grid, named: Named) -> list[Place]:
    """The piles that fit what was said, top row first and then leftmost."""
    wanted_row = len(grid) if named.row == BOTTOM_ROW else named.row
    return [
        Place(row, column)
        for row, piles in enumerate(grid, start=1)
        for column, pile in enumerate(piles, start=1)
        if named.rank in (None, pile[-1].rank)
        and named.suit in (None, pile[-1].suit)
        and wanted_row in (None, row)
        and named.column in (None, column)
    ]


def dealers_choice(grid: Grid, places: Iterable[Place], smallest: bool = False) -> Place:
    return min(places, key=lambda place: (len(pile_at(grid, place)) * (1 if smallest else -1), place))


def is_right(direction: str, top: Card, dealt: Card) -> bool:
    return direction == ("up" if dealt.rank > top.rank else "down" if dealt.rank < top.rank else "same")


def is_hopeless(direction: str, top: Card) -> bool:
    return (direction, top.rank) in (("up", KING), ("down", ACE))
