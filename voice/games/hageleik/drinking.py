"""The drinking round, and who is at the table. `hagefyr count` is this alone; Hageleik adds the cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from voice.games.cards import Shuffle
from voice.games.hageleik import moves
from voice.games.hageleik.moves import Move
from voice.games.house_rules import Rules, SetRule
from voice.games.seats import Back, Join, Leave, Remove, Rename, SeatMove, Seats, Swap, moved_by

Happened = tuple[str, dict[str, object]]  # the key of a reply, and its values


@dataclass(frozen=True)
class Round:
    drinker: str
    to: int
    counter: str  # owes the next number
    counted: int = 0
    hand_overs: int = 0


@dataclass
class Step:
    """What a move needs from outside, and what it has to tell."""

    shuffle: Shuffle
    happened: list[Happened] = field(default_factory=list)

    def tell(self, what: str, **details: object) -> None:
        self.happened.append((what, details))


@dataclass(frozen=True)
class Table:
    rules: Rules
    seats: Seats
    rounds: tuple[Round, ...] = ()  # two at once after a right likt
    waiting: tuple[tuple[str, int], ...] = ()  # drinker and count of rounds to come
    joining: tuple[SeatMove, ...] = ()  # newcomers who wait for the turn to end, and what has been said of their seats
    closest: moves.PhotoFinish | None = None  # of the game's Målfotos
    # The table as it was just before the last guess or verdict.
    before: Self | None = field(default=None, compare=False, repr=False)
    # The table as it was when the last round ended, so that a dispute can reopen that round.
    closed: Self | None = field(default=None, compare=False, repr=False)

    @property
    def drinkers(self) -> tuple[str, ...]:
        return tuple(each.drinker for each in self.rounds)

    @property
    def busy(self) -> bool:
        """In the middle of a turn."""
        return bool(self.rounds or self.waiting)

    @property
    def too_few(self) -> bool:
        return self.seats.too_few

    def counter_after(self, round_: Round, number: int) -> str:
        """Who owes the next number once this one is said. Missed numbers move the counter on too."""
        return self.seats.after(round_.counter, self.drinkers, number - round_.counted)

    def round_of(self, drinker: object) -> Round | None:
        return next((each for each in self.rounds if each.drinker == drinker), None)

    def counters_to_come(self, round_: Round) -> list[str]:
        """Who owes each of the numbers that are left."""
        return [
            round_.counter,
            *(self.counter_after(round_, number) for number in range(round_.counted + 1, round_.to)),
        ]

    def may_hand_over(self, round_: Round) -> bool:
        return not (isinstance(cap := self.rules["max_chain"], int) and round_.hand_overs >= cap)

    def play(self, move: Move, step: Step) -> Self:
        """The table after a move that the dialog has found legal."""
        table = self._move(move, step)._reseated(step)
        if not table.busy:
            table = table._seat_newcomers(step)._between_turns(step, ended=self.busy or table.before is self)
        if table.too_few and not self.too_few:
            step.tell("too_few")
        return table

    def _move(self, move: Move, step: Step) -> Self:
        match move:
            case moves.StartRound(drinker, to):
                return replace(self, before=self, closed=None, rounds=())._start([drinker], to, step)
            case moves.Count(number, which) | moves.SkipTo(_, number, which):
                return self._count(number, self.rounds[which])
            case moves.CountDone(drinker):
                return self._end([drinker] if drinker else self.drinkers)
            case moves.MoveOn():
                return replace(self, waiting=())._end(self.drinkers)
            case moves.EmptyGlass(drinker, caught):
                return replace(self._empty(drinker, caught, step), before=self)
            case moves.SitOut(drinker):
                return replace(self._end([drinker]), before=self)
            case moves.Overrule(drinker, name):
                return replace(self._hand_over(drinker, name, 0, "drinks_instead", step), before=self)
            case moves.Reopen(name):
                assert self.closed is not None
                table = self._back_to(self.closed)
                return replace(table._hand_over(table.drinkers[0], name, 1, "caught", step), before=self)
            case moves.PhotoFinish():
                return self if self.closest and self.closest.seconds <= move.seconds else replace(self, closest=move)
            case moves.UndoGuess():
                step.tell("undone")
                return self._undo(step)
            case Leave(name) | Back(name) | Remove(name):
                step.tell({Leave: "left", Back: "is_back", Remove: "removed"}[type(move)], name=name)
                return self._change_seats(move)
            case Swap(name, other):
                step.tell("swapped", name=name, other=other)
                return self._change_seats(move)
            case Join():
                return self._join(move, step)
            case SetRule(rule, value, next_game):
                return self if next_game else replace(self, rules={**self.rules, rule: value})
            case Rename(name, new):
                step.tell("renamed", name=name, new=new)
                return self._renamed(move)
        raise ValueError(f"unknown move {move!r}")

    def _renamed(self, new: Rename) -> Self:
        closest = self.closest
        return replace(
            self,
            seats=self.seats.changed(new),
            rounds=tuple(replace(each, drinker=new(each.drinker), counter=new(each.counter)) for each in self.rounds),
            waiting=tuple((new(name), to) for name, to in self.waiting),
            joining=tuple(map(new.in_move, self.joining)),
            closest=closest and replace(closest, counter=new(closest.counter), drinker=new(closest.drinker)),
            before=None,
            closed=self.closed and self.closed._renamed(new),
        )

    def _between_turns(self, step: Step, ended: bool) -> Self:
        """Called after each move that leaves nobody drinking. `ended` is true if that move ended a turn."""
        if ended:
            step.tell("round_over")
        return self

    def _start(self, drinkers: Sequence[str], to: int, step: Step) -> Self:
        step.tell("drinks", names=list(drinkers), to=to)
        return replace(self, rounds=tuple(Round(name, to, self.seats.after(name, drinkers)) for name in drinkers))

    def _count(self, number: int, round_: Round) -> Self:
        if number >= round_.to:
            return self._end([round_.drinker])
        counted = replace(round_, counted=number, counter=self.counter_after(round_, number))
        return replace(self, rounds=tuple(counted if each is round_ else each for each in self.rounds))

    def _end(self, drinkers: Sequence[str]) -> Self:
        rounds = tuple(each for each in self.rounds if each.drinker not in drinkers)
        return replace(self, rounds=rounds, closed=replace(self, closed=None) if len(self.rounds) == 1 else None)

    def _empty(self, drinker: str, caught: str | None, step: Step) -> Self:
        round_ = self.rounds[self.drinkers.index(drinker)]
        if not self.may_hand_over(round_):
            step.tell("chain_ended")
            return self._end([drinker])
        return self._hand_over(drinker, caught or round_.counter, 1, "caught", step)

    def _hand_over(self, drinker: str, to: str, hand_overs: int, what: str, step: Step) -> Self:
        drinkers = [to if name == drinker else name for name in self.drinkers]
        rounds = tuple(
            Round(to, each.to, self.seats.after(to, drinkers), 0, each.hand_overs + hand_overs)
            if each.drinker == drinker
            else each
            for each in self.rounds
        )
        step.tell(what, name=to)
        return replace(self, rounds=rounds, closed=None)

    def _undo(self, step: Step) -> Self:
        assert self.before is not None
        return self._back_to(self.before)

    def _back_to(self, earlier: Self) -> Self:
        """An earlier table, but with the seats, the house rules and the closest Målfoto as they are now."""
        return replace(earlier, seats=self.seats, joining=self.joining, rules=self.rules, closest=self.closest)

    def _change_seats(self, move: SeatMove) -> Self:
        if moved_by(move) <= set(self.seats.seated):
            return replace(self, seats=self.seats.changed(move))
        return replace(self, joining=(*self.joining, move))  # it is about a newcomer, so it waits with them

    def _join(self, move: Join, step: Step) -> Self:
        table = replace(self, joining=(*self.joining, move))
        if self.too_few:  # the turn can't end without them
            return table._seat_newcomers(step)
        if self.busy:
            step.tell("joins_later", name=move.name)
        return table

    def _seat_newcomers(self, step: Step) -> Self:
        if not self.joining:
            return self
        for name in self.seats.arriving(self.joining):
            step.tell("joined", name=name)
        return replace(self, seats=self.seats.after_all(self.joining), joining=())

    def _counter_now(self, round_: Round) -> str:
        return self.seats.here_or_next(round_.counter if round_.counted else round_.drinker, self.drinkers)

    def _reseated(self, step: Step) -> Self:
        """A drinker who is away drinks no more, the next counter inherits the number, and the next round begins."""
        table, away = self, self.seats.away
        if gone := away.intersection(self.drinkers):
            table = replace(self._end(list(gone)), closed=None)
        waiting = tuple(each for each in table.waiting if each[0] not in away)
        if waiting and not table.rounds:
            (name, to), waiting = waiting[0], waiting[1:]
            table = table._start([name], to, step)
        rounds = tuple(replace(each, counter=table._counter_now(each)) for each in table.rounds)
        return (
            table
            if (rounds, waiting) == (table.rounds, table.waiting)
            else replace(table, rounds=rounds, waiting=waiting)
        )
