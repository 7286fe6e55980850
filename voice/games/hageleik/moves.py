"""What can be done in Hageleik. The names in `NOTATION` are the saved format: add to them, never change them."""

from dataclasses import dataclass

from voice.games.moves import Notation
from voice.games.seats import SEAT_MOVES, SeatMove


@dataclass(frozen=True)
class StartRound:
    """With real cards: the table says who drinks."""

    drinker: str
    to: int


@dataclass(frozen=True)
class Count:
    number: int


@dataclass(frozen=True)
class CountDone:
    pass


@dataclass(frozen=True)
class EmptyGlass:
    drinker: str
    caught: str | None = None  # None: whoever owed the next number


@dataclass(frozen=True)
class SitOut:
    drinker: str


@dataclass(frozen=True)
class Overrule:
    """The table says that another player drinks."""

    from_: str
    to: str


@dataclass(frozen=True)
class Reopen:
    """The table says that the round which has just ended caught somebody after all."""

    to: str


@dataclass(frozen=True)
class MakeGuess:
    direction: str
    row: int
    column: int


@dataclass(frozen=True)
class CallInAdvance:
    direction: str


@dataclass(frozen=True)
class Choose:
    """Who drinks after a right likt or advance call: all who are named so far."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class UndoGuess:
    """In saved games only. Takes back the last guess or verdict, and leaves the seats as they are."""


@dataclass(frozen=True)
class UndoAdvance:
    """In saved games only."""


RoundMove = StartRound | Count | CountDone | EmptyGlass | SitOut | Overrule | Reopen
Move = RoundMove | SeatMove | MakeGuess | CallInAdvance | Choose | UndoGuess | UndoAdvance

NOTATION = Notation[Move](
    {
        **SEAT_MOVES,
        "round": StartRound,
        "count": Count,
        "count_done": CountDone,
        "empty": EmptyGlass,
        "sit_out": SitOut,
        "verdict": Overrule,
        "reopen": Reopen,
        "guess": MakeGuess,
        "advance": CallInAdvance,
        "choose": Choose,
        "undo": UndoGuess,
        "withdraw": UndoAdvance,
    },
    names=tuple,
)
