"""The ring of players, and the moves that change it. Every game seats its players with these."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import TypeVar

MIN_PLAYERS = 3
MAX_PLAYERS = 40

Name = TypeVar("Name", str, str | None)


@dataclass(frozen=True)
class Join:
    name: str
    after: str | None = None  # None: the seat that they left, or else the last
    computer: bool = False


@dataclass(frozen=True)
class Leave:
    """A player takes a break, and keeps the seat."""

    name: str


@dataclass(frozen=True)
class Back:
    name: str


@dataclass(frozen=True)
class Remove:
    """A player goes for good, and loses the seat."""

    name: str


@dataclass(frozen=True)
class Swap:
    """Two players change seats."""

    name: str
    other: str


@dataclass(frozen=True)
class Rename:
    name: str
    to: str

    def __call__(self, name: Name) -> Name:
        """Any player's name, as it is after this move."""
        return self.to if name == self.name else name

    def in_move(self, move: SeatMove) -> SeatMove:
        """A change of seats that waits, as it is after this move."""
        if isinstance(move, Join):
            return replace(move, name=self(move.name), after=self(move.after))
        if isinstance(move, Swap):
            return Swap(self(move.name), self(move.other))
        return replace(move, name=self(move.name))


SeatMove = Join | Leave | Back | Remove | Swap | Rename
SEAT_MOVES: dict[str, type[SeatMove]] = {
    "join": Join,
    "leave": Leave,
    "back": Back,
    "remove": Remove,
    "swap": Swap,
    "rename": Rename,
}


def moved_by(move: SeatMove) -> set[str]:
    """Whose seats a move changes."""
    return {move.name, move.other} if isinstance(move, Swap) else {move.name}


@dataclass(frozen=True)
class Seats:
    order: tuple[str, ...]  # clockwise
    away: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()  # also in `away`, and kept in `order` so that a turn can pass them

    @property
    def seated(self) -> tuple[str, ...]:
        """All who have a seat, in play or not."""
        return tuple(name for name in self.order if name not in self.removed)

    @property
    def playing(self) -> tuple[str, ...]:
        return tuple(name for name in self.order if name not in self.away)

    @property
    def resting(self) -> tuple[str, ...]:
        return tuple(name for name in self.seated if name in self.away)

    @property
    def too_few(self) -> bool:
        return len(self.playing) < MIN_PLAYERS

    def without(self, names: Collection[str]) -> Seats:
        return replace(self, order=tuple(name for name in self.order if name not in names))

    def left_of(self, name: str) -> list[str]:
        """Those in play, clockwise from this seat's left and round to the seat itself."""
        at = self.order.index(name) + 1
        return [each for each in self.order[at:] + self.order[:at] if each not in self.away]

    def after(self, name: str, skip: Collection[str] = (), steps: int = 1) -> str:
        """Who sits so many steps to the left, not counting those away or skipped. `name`, if nobody does."""
        ring = [each for each in self.left_of(name) if each not in skip]
        return ring[(steps - 1) % len(ring)] if ring else name

    def here_or_next(self, name: str, skip: Collection[str] = ()) -> str:
        return self.after(name, skip) if name in self.away or name in skip else name

    def with_newcomer(self, name: str, after: str | None) -> Seats:
        order = self.order
        if after is not None or name not in order:
            order = tuple(each for each in order if each != name)
            at = len(order) if after is None else order.index(after) + 1
            order = (*order[:at], name, *order[at:])
        return Seats(order, self.away - {name}, self.removed - {name})

    def moves_to(self, table: Company) -> list[SeatMove]:
        """The moves that make these seats match `table`. Whoever it lacks takes a break, and keeps their points."""
        moves: list[SeatMove] = []
        seats = self
        for rename in table.renames:
            if rename.name in seats.seated and rename.to not in seats.order:
                moves.append(rename)
                seats = seats.changed(rename)
        for place, name in enumerate(table.seats.seated):
            if name not in seats.seated:
                moves.append(Join(name, table.seats.seated[place - 1] if place else None))
            elif name in seats.away and name not in table.seats.away:
                moves.append(Back(name))
            else:
                continue
            seats = seats.changed(moves[-1])
        leaves = [Leave(name) for name in seats.playing if name not in table.seats.playing]
        return [*moves, *seats._swaps_to(table.seats), *leaves]

    def _swaps_to(self, other: Seats) -> list[Swap]:
        """The fewest swaps that put those whom both rings have in the other's order. A ring has no first seat."""
        now = [name for name in self.seated if name in other.seated]
        wanted = [name for name in other.seated if name in now]
        return min((_swaps(now, wanted[at:] + wanted[:at]) for at in range(len(now))), key=len, default=[])

    def after_all(self, moves: Iterable[SeatMove]) -> Seats:
        return reduce(Seats.changed, moves, self)

    def arriving(self, moves: Iterable[SeatMove]) -> list[str]:
        """Who will come into play by these moves."""
        playing = self.playing
        return [name for name in self.after_all(moves).playing if name not in playing]

    def changed(self, move: SeatMove) -> Seats:
        match move:
            case Join(name, after):
                return self.with_newcomer(name, after)
            case Back(name):
                return self.with_newcomer(name, None)
            case Leave(name):
                return replace(self, away=self.away | {name})
            case Remove(name):
                return replace(self, away=self.away | {name}, removed=self.removed | {name})
            case Swap(name, other):
                return replace(self, order=tuple({name: other, other: name}.get(each, each) for each in self.order))
            case Rename():
                return Seats(tuple(map(move, self.order)), frozenset(map(move, self.away)), self.removed)


def _swaps(now: list[str], wanted: list[str]) -> list[Swap]:
    order, swaps = list(now), []
    for place, name in enumerate(wanted):
        if order[place] != name:
            swaps.append(Swap(name, order[place]))
            order[order.index(name)], order[place] = order[place], name
    return swaps


@dataclass(frozen=True)
class Company:
    """The people as they go from one game to another: how they sit, and the names that were put right."""

    seats: Seats
    renames: tuple[Rename, ...] = ()

    @property
    def names(self) -> set[str]:
        """All that they may be called in an earlier game."""
        return {*self.seats.order, *(rename.name for rename in self.renames)}
