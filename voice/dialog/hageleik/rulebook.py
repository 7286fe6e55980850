"""Hageleik's rules as the history needs them: what a step is, and how it is taken back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TypeVar

from voice.dialog.history import Rulebook, Step
from voice.dialog.setup import Setup
from voice.games.cards import Shuffle
from voice.games.hageleik import drinking, moves
from voice.games.hageleik.drinking import Happened, Table
from voice.games.hageleik.game import Game
from voice.games.hageleik.house_rules import HOUSE_RULES, MAX_CHAIN
from voice.games.hageleik.moves import Move
from voice.games.hageleik.real import RealGame
from voice.games.hageleik.turns import Turns
from voice.games.house_rules import HouseRule, Rules, SetRule
from voice.games.seats import SeatMove, Seats

T = TypeVar("T", bound=Table)
P = TypeVar("P", bound=Turns)


class TableRulebook(Rulebook[T, Move, Happened]):
    """What holds for any table with drinking rounds, whoever deals."""

    notation = moves.NOTATION
    changeable: Sequence[HouseRule] = HOUSE_RULES
    undo = "take_back"  # a saved "undo" is `UndoGuess`, and keeps that meaning

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def after(self, game: T, move: Move, shuffle: Shuffle) -> tuple[T, list[Happened]]:
        step = drinking.Step(shuffle)
        return game.play(move, step), step.happened

    def seats(self, game: T) -> Seats:
        return game.seats

    def waiting(self, game: T) -> Sequence[SeatMove]:
        return game.joining

    def house_rules(self, game: T) -> Rules:
        return game.rules

    def steps(self, before: T, move: Move, after: T) -> list[Step[T, Move]]:
        if isinstance(move, moves.Count | moves.DropHalfResult | moves.UndoGuess | moves.UndoAdvance):
            return []
        if isinstance(move, moves.CallInAdvance) and isinstance(before, Turns):
            return [Step(before, move, "advance", {"name": before.seats.after(before.turn)})]
        if isinstance(move, moves.Choose) and not move.names:
            return [Step(before, move, "unchoose")]
        if isinstance(move, moves.MoveOn):
            return [Step(before, move, "count_done")]
        if isinstance(move, moves.Result | moves.HalfResult):
            return [Step(before, move, move.outcome, {"name": move.player})]
        aside = isinstance(move, SeatMove | SetRule) and bool(before.rounds) and _counts(before) == _counts(after)
        return [Step(before, move, self.notation.name(move), vars(move), aside)]

    def completes(self, move: Move, latest: Step[T, Move]) -> bool:
        is_guess = isinstance(move, moves.MakeGuess | moves.Result | moves.HalfResult)
        return is_guess and isinstance(latest.move, moves.MoveOn | moves.HalfResult)

    def steps_voided(self, steps: Sequence[Step[T, Move]], before: T, move: Move) -> int:
        if isinstance(move, moves.DropHalfResult):  # each correction of the player has added a half result
            return len(list(takewhile(lambda step: isinstance(step.move, moves.HalfResult), reversed(steps))))
        if isinstance(move, moves.Count) and steps:  # once the count goes on, a skip is no step any more
            skip = steps[-1]
            return int(isinstance(skip.move, moves.SkipTo) and _is_same_count(skip.before, before))
        if isinstance(move, moves.UndoAdvance):
            return int(bool(steps) and isinstance(steps[-1].move, moves.CallInAdvance))
        if not isinstance(move, moves.UndoGuess):
            return 0
        # `UndoGuess` leaves the seats as they are. If they have changed since that guess, no step can be undone.
        for count, step in enumerate(reversed(steps), start=1):
            if step.before == before.before and (step.before.seats, step.before.joining) == (
                before.seats,
                before.joining,
            ):
                return count
        return len(steps)


class CountRulebook(TableRulebook[Table]):
    changeable = (MAX_CHAIN,)
    opening = "sit_down"

    def start(self, shuffle: Shuffle) -> Table:
        return Table(self.setup.rules, self.setup.ring)


class RealRulebook(TableRulebook[RealGame]):
    opening = "sit_down"

    def start(self, shuffle: Shuffle) -> RealGame:
        return RealGame(self.setup.rules, self.setup.ring, turn=self.setup.players[0])

    def without_cancelled(self, steps: Sequence[Step[RealGame, Move]], move: Move) -> list[Step[RealGame, Move]] | None:
        """Seats or house rules may have changed while the size was asked for, and those steps stay."""
        if not isinstance(move, moves.CancelHalfResult):
            return None
        begun = max(at for at, step in enumerate(steps) if not step.before.awaited)
        since = (step for step in steps[begun:] if step.is_beside_play)
        return [*steps[:begun], *(replace(step, before=replace(step.before, awaited=None)) for step in since)]


class DealtRulebook(TableRulebook[Game]):
    opening = "deal"

    def start(self, shuffle: Shuffle) -> Game:
        setup = self.setup
        return replace(Game.dealt(setup.players, setup.rules, setup.deck, shuffle), seats=setup.ring)

    def steps(self, before: Game, move: Move, after: Game) -> list[Step[Game, Move]]:
        """Each card is a step, so a move that lets an advance call be played makes two."""
        is_guess = isinstance(move, moves.MakeGuess)
        called = after.before if after.guesses > before.guesses + is_guess else None  # the game as the call was played
        if is_guess:
            steps = [_card_step(before, move, called or after)]
        else:  # no step is an aside while an advance call waits, since replaying its numbers might turn a card
            steps = [
                replace(step, aside=step.aside and not before.advance) for step in super().steps(before, move, after)
            ]
        return [*steps, _card_step(called, move, after)] if called else steps

    def restored(self, game: Game, now: Game, shuffle: Shuffle) -> Game:
        return now.restored(game, shuffle)

    def turned_a_card(self, before: Game, after: Game) -> bool:
        return after.guesses > before.guesses


def _counts(table: Table) -> list[int]:
    """How far each round runs, of those under way and those to come."""
    return [each.to for each in table.rounds] + [to for _, to in table.waiting]


def _is_same_count(earlier: Table, now: Table) -> bool:
    return len(now.rounds) == 1 and earlier.drinkers == now.drinkers


def _card_step(before: Game, move: Move, after: Game) -> Step[Game, Move]:
    assert after.last is not None
    return Step(before, move, "guess", {"name": after.last.player, "card": after.last.card})
