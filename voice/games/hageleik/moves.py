"""What can be done in Hageleik. The names in `NOTATION` are the saved format: add to them, never change them."""

from dataclasses import dataclass
from typing import Literal

from voice.games.house_rules import SetRule
from voice.games.moves import Notation
from voice.games.seats import SEAT_MOVES, SeatMove

Outcome = Literal["right", "wrong", "same"]  # the last is a right likt


@dataclass(frozen=True)
class StartRound:
    """In `count`: the table says who drinks."""

    drinker: str
    to: int


@dataclass(frozen=True)
class Count:
    number: int
    round: int = 0  # which of two rounds at once; an index, since an undo may change the drinker's name


@dataclass(frozen=True)
class SkipTo:
    """A counter's phone skips the numbers before its own. Unlike a number, it is a step that can be undone."""

    counter: str
    number: int
    round: int = 0


@dataclass(frozen=True)
class CountDone:
    drinker: str | None = None  # None: every round that is under way


@dataclass(frozen=True)
class MoveOn:
    """The next player's move ends the count, and any rounds that wait."""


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
class PhotoFinish:
    """A number and an empty glass came this close. It changes no verdict, and is saved for the recap."""

    counter: str
    drinker: str
    seconds: float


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
class Result:
    """With real cards: what came of a guess."""

    player: str
    outcome: Outcome
    pile: int = 0  # its size, where somebody is to drink


@dataclass(frozen=True)
class HalfResult:
    """A result that lacks the size of its pile."""

    player: str
    outcome: Outcome


@dataclass(frozen=True)
class CancelHalfResult:
    """The table says that the half result was none after all. No undo brings it back."""


@dataclass(frozen=True)
class DropHalfResult:
    """In saved games only. Like `CancelHalfResult`, but undoing an earlier change of seats brings the result back."""


@dataclass(frozen=True)
class Amend:
    """The last result was another player's, or its pile another size."""

    player: str
    pile: int


@dataclass(frozen=True)
class SetTurn:
    name: str


@dataclass(frozen=True)
class Weed:
    """With real cards: the deck has run out, and the table shuffles the bottom row into a new one."""


@dataclass(frozen=True)
class EndGame:
    pass


@dataclass(frozen=True)
class UndoGuess:
    """In saved games only. Takes back the last guess or verdict, and leaves the seats as they are."""


@dataclass(frozen=True)
class UndoAdvance:
    """In saved games only. Takes back an advance call."""


RoundMove = StartRound | Count | SkipTo | CountDone | MoveOn | EmptyGlass | SitOut | Overrule | Reopen | PhotoFinish
RealMove = Result | HalfResult | CancelHalfResult | DropHalfResult | Amend | SetTurn | Weed | EndGame
Move = RoundMove | SeatMove | SetRule | RealMove | MakeGuess | CallInAdvance | Choose | UndoGuess | UndoAdvance

NOTATION = Notation[Move](
    {
        **SEAT_MOVES,
        "set_rule": SetRule,
        "round": StartRound,
        "count": Count,
        "skip_to": SkipTo,
        "count_done": CountDone,
        "move_on": MoveOn,
        "empty": EmptyGlass,
        "sit_out": SitOut,
        "verdict": Overrule,
        "reopen": Reopen,
        "photo_finish": PhotoFinish,
        "guess": MakeGuess,
        "advance": CallInAdvance,
        "choose": Choose,
        "result": Result,
        "half_result": HalfResult,
        "cancel_half_result": CancelHalfResult,
        "drop_half_result": DropHalfResult,
        "amend": Amend,
        "turn": SetTurn,
        "weed": Weed,
        "end": EndGame,
        "undo": UndoGuess,
        "withdraw": UndoAdvance,
    },
    names=tuple,
)
