"""A game as it stands and the steps that led to it: undo and redo, for every game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from voice.games.cards import Shuffle
from voice.games.house_rules import HouseRule, Rules, SetRule
from voice.games.moves import Line, Notation
from voice.games.seats import SeatMove, Seats

G = TypeVar("G")  # a game: immutable, so that an earlier one can be kept as it is
M = TypeVar("M")  # its moves
H = TypeVar("H")  # what its rules say has happened


@dataclass(frozen=True)
class Step(Generic[G, M]):
    """What one undo takes back. The reply `step_<key>`, filled with `values`, names it."""

    before: G
    move: M
    key: str
    values: Mapping[str, object] = field(default_factory=dict)
    # True for a step that doesn't affect the play, such as a change of seats in mid-count. Undoing it keeps the
    # numbers that were counted afterwards, which are listed in `since`.
    aside: bool = False
    since: list[M] = field(default_factory=list)
    completes: bool = False  # it finishes the step before it, so one undo takes back both

    @property
    def is_beside_play(self) -> bool:
        return isinstance(self.move, SeatMove | SetRule)


@dataclass(frozen=True)
class Change(Generic[G, M, H]):
    before: G
    after: G
    move: M | None = None  # None: the opening, an undo or a redo
    happened: Sequence[H] = ()


@dataclass(frozen=True)
class Unfinished:
    """Something that the table has begun to say, such as half a move. It is no step, but undo takes it back first."""

    name: str  # in words, for the reply that says what was undone
    take_back: Callable[[], object]
    put_back: Callable[[], object]
    outlives: tuple[type, ...] = ()  # it can still be put back after a move of these kinds, but after no other change


class Rulebook(ABC, Generic[G, M, H]):
    """What the history needs to know of a game's rules."""

    notation: Notation[M]
    opening = "begin"  # `opening` and `undo` are what the saved game calls those two moves
    undo = "undo"
    changeable: Sequence[HouseRule] = ()  # the house rules, in a game whose moves include `SetRule`

    @abstractmethod
    def start(self, shuffle: Shuffle) -> G: ...

    @abstractmethod
    def after(self, game: G, move: M, shuffle: Shuffle) -> tuple[G, Sequence[H]]:
        """The game after a move, and what happened. Raises `Refused` if the rules don't allow the move."""

    @abstractmethod
    def seats(self, game: G) -> Seats: ...

    def waiting(self, game: G) -> Sequence[SeatMove]:
        """Changes of seats that wait for the turn or the round to end, such as a newcomer's."""
        return ()

    def lacks_players(self, game: G) -> bool:
        """Whether the game can't go on until somebody comes."""
        return self.seats(game).too_few

    def house_rules(self, game: G) -> Rules | None:
        """The `changeable` house rules as they stand."""
        return None

    def rescores(self, game: G, move: SetRule) -> bool:
        """Whether the new rule would change points that have been given."""
        return False

    def steps(self, before: G, move: M, after: G) -> list[Step[G, M]]:
        """The steps that a move makes. With none, it is taken back together with the step before it."""
        return [Step(before, move, self.notation.name(move), vars(move))]

    def completes(self, move: M, latest: Step[G, M]) -> bool:
        """Whether the table did this move and the latest step as one thing."""
        return False

    def steps_voided(self, steps: Sequence[Step[G, M]], before: G, move: M) -> int:
        """How many of the latest steps this move has itself taken back."""
        return 0

    def without_cancelled(self, steps: Sequence[Step[G, M]], move: M) -> list[Step[G, M]] | None:
        """For a move that calls off something begun earlier: the steps as if that had never been begun."""
        return None

    def restored(self, game: G, now: G, shuffle: Shuffle) -> G:
        """The game to go on with when an undo or a redo leads from `now` to `game`. Shuffle what has been seen."""
        return game

    def turned_a_card(self, before: G, after: G) -> bool:
        """Whether a step showed a new card. It can't be redone, since its undo shuffled that card into the deck."""
        return False


class History(Generic[G, M, H]):
    """A move goes out through `log`, which saves it and hands it back to `apply`, as a replay does."""

    def __init__(self, rules: Rulebook[G, M, H], log: Callable[[Line], object], shuffle: Shuffle) -> None:
        self.rules = rules
        self.game = rules.start(list)  # unshuffled until the opening, since only moves may use chance
        self._steps: list[Step[G, M]] = []
        self._undone: list[tuple[Step[G, M], G]] = []  # each with the game that it was taken back from
        self.undone_unfinished: Unfinished | None = None  # while it can be put back
        self._log = log
        self._shuffle = shuffle

    @property
    def seats(self) -> Seats:
        return self.rules.seats(self.game)

    @property
    def seats_with_arrivals(self) -> Seats:
        """The seats as they will be when the changes that wait have been made."""
        return self.seats.after_all(self.rules.waiting(self.game))

    @property
    def lacks_players(self) -> bool:
        return self.rules.lacks_players(self.game)

    @property
    def steps(self) -> Sequence[Step[G, M]]:
        """Those that have not been undone."""
        return self._steps

    @property
    def moves(self) -> list[M]:
        """The moves of the steps that have not been undone."""
        return [step.move for step in self._steps]

    @property
    def latest(self) -> Step[G, M] | None:
        return self._steps[-1] if self._steps else None

    @property
    def undone(self) -> Step[G, M] | None:
        """The step that the last undo took back, unless another has been made since."""
        return self._undone[-1][0] if self._undone else None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.rules.turned_a_card(self.game, self._undone[-1][1])

    def begin(self) -> None:
        self._log({"do": self.rules.opening})

    def check(self, move: M) -> G:
        """Raise `Refused` if the rules would. Returns the game as it would be, but with nothing shuffled."""
        return self.rules.after(self.game, move, list)[0]

    def make(self, move: M, *, undoable: bool = True) -> None:
        """What is not `undoable` is taken back together with the step before it."""
        self.check(move)  # so that a refused move drops no question
        self._log(self.rules.notation.write(move) | ({} if undoable else {"undoable": False}))

    def undo(self) -> None:
        self._log({"do": self.rules.undo})

    def redo(self) -> None:
        self._log({"do": "redo"})

    def undo_unfinished(self, unfinished: Unfinished) -> None:
        unfinished.take_back()
        self.undone_unfinished = unfinished

    def redo_unfinished(self) -> None:
        unfinished, self.undone_unfinished = self.undone_unfinished, None
        assert unfinished is not None
        unfinished.put_back()

    def apply(self, line: Line) -> Change[G, M, H]:
        change = self._change_by(line)
        if self.undone_unfinished and not isinstance(change.move, self.undone_unfinished.outlives):
            self.undone_unfinished = None
        return change

    def _change_by(self, line: Line) -> Change[G, M, H]:
        before = self.game
        if line["do"] == self.rules.opening:
            self.game = self.rules.start(self._shuffle)
        elif line["do"] == self.rules.undo:
            self._take_back()
        elif line["do"] == "redo":
            self._put_back()
        else:
            move = self.rules.notation.read(line)
            self.game, happened = self.rules.after(before, move, self._shuffle)
            self._note(before, move, line.get("undoable", True))
            return Change(before, self.game, move, happened)
        return Change(before, self.game)

    def _note(self, before: G, move: M, undoable: bool) -> None:
        if (kept := self.rules.without_cancelled(self._steps, move)) is not None:
            self._steps, self._undone = kept, []
            return
        del self._steps[len(self._steps) - self.rules.steps_voided(self._steps, before, move) :]
        if undoable and (steps := self.rules.steps(before, move, self.game)):
            completes = self.latest is not None and self.rules.completes(move, self.latest)
            self._steps += [replace(steps[0], completes=completes), *steps[1:]]
            self._undone.clear()
        elif self.latest and self.latest.aside:
            self.latest.since.append(move)

    def _take_back(self) -> None:
        step = self._steps.pop()
        while step.completes:
            begun = self._steps.pop()
            step = replace(step, before=begun.before, completes=begun.completes)
        self._undone.append((step, self.game))
        self.game = self.rules.restored(step.before, self.game, self._shuffle)
        self._go_through(step.since)
        if self.latest and self.latest.aside:
            self.latest.since.extend(step.since)

    def _put_back(self) -> None:
        step, game = self._undone.pop()
        self._steps.append(replace(step, before=self.game, since=[]))
        if step.aside:
            self._go_through([step.move])
        else:
            self.game = self.rules.restored(game, self.game, self._shuffle)

    def _go_through(self, moves: Sequence[M]) -> None:
        for move in moves:
            self.game, _ = self.rules.after(self.game, move, self._shuffle)
