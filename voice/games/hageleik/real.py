"""Hageleik with the table's own deck. The laptop sees no card, and is told what came of each guess."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from voice.games.hageleik import moves
from voice.games.hageleik.drinking import Step
from voice.games.hageleik.house_rules import count_for
from voice.games.hageleik.moves import HalfResult, Move, Result
from voice.games.hageleik.piles import ROWS
from voice.games.hageleik.turns import Turns
from voice.games.seats import Rename


@dataclass(frozen=True, kw_only=True)
class RealGame(Turns):
    played: tuple[Result, ...] = ()
    ended: bool = False
    hagelukingar: int = 0  # those that the table has called
    awaited: HalfResult | None = None  # its pile's size has been asked for

    @property
    def last(self) -> Result | None:
        return self.played[-1] if self.played else None

    @property
    def guesser(self) -> str | None:
        return self.last.player if self.last else None

    @property
    def may_call(self) -> str | None:
        """Nobody may call in advance while a result awaits its size, since its card has been seen."""
        return None if self.awaited else super().may_call

    @property
    def over(self) -> bool:
        return self.ended

    @property
    def can_weed(self) -> bool:
        return self.hagelukingar < ROWS - 1

    @property
    def open_result(self) -> Result | None:
        """The last result, while no verdict or name rests on it, so that its player and pile can be put right."""
        if self.choosing:
            return self.last if self.choosing.kind == "likt" and not self.choosing.picked else None
        is_first_round = self.drinkers == (self.guesser,) and not self.rounds[0].hand_overs
        return self.last if self.last and self.last.outcome == "wrong" and is_first_round else None

    def _move(self, move: Move, step: Step) -> Self:
        match move:
            case Result():
                return self._result(move, step)
            case HalfResult():
                return replace(self, awaited=move, choosing=None)
            case moves.CancelHalfResult() | moves.DropHalfResult():
                return replace(self, awaited=None)
            case moves.Amend(player, pile):
                assert self.last is not None
                amended = self._result(Result(player, self.last.outcome, pile), step)
                return replace(amended, played=(*self.played[:-1], amended.played[-1]))
            case moves.Overrule(_, name) if result := self.open_result:  # another drinks, so it was their guess
                return replace(super()._move(move, step), played=(*self.played[:-1], replace(result, player=name)))
            case moves.SetTurn(name):
                return replace(self, turn=name, closed=None)
            case moves.Weed():
                step.tell("hageluking", number=self.hagelukingar + 1)
                return replace(self, hagelukingar=self.hagelukingar + 1)
            case moves.EndGame():
                step.tell("game_ended")
                game = replace(self, rounds=(), waiting=(), choosing=None, advance=None, awaited=None, closed=None)
                return replace(game, ended=True)
        return super()._move(move, step)

    def _result(self, result: Result, step: Step) -> Self:
        player, advance = result.player, self.advance
        # A right likt counts as the advance call only if the call was for likt.
        in_advance = bool(advance and advance.player == player)
        if advance and result.outcome == "same":
            in_advance &= advance.direction == "same"
        if advance and advance.player != self.seats.after(player):
            if advance.player != player:
                step.tell("advance_void", name=advance.player)
            advance = None
        game = replace(self, rounds=(), choosing=None, awaited=None, before=self, closed=None)
        game = replace(game, played=(*self.played, result), advance=advance)
        won, same = result.outcome != "wrong", result.outcome == "same"
        return game._after_guess(player, won, same, in_advance, count_for(result.pile, self.rules), step)

    def _back_to(self, earlier: Self) -> Self:
        """A dispute about the last round doesn't put a shuffled row back on the table."""
        return replace(super()._back_to(earlier), hagelukingar=self.hagelukingar)

    def _renamed(self, new: Rename) -> Self:
        return replace(
            super()._renamed(new),
            played=tuple(replace(each, player=new(each.player)) for each in self.played),
            awaited=self.awaited and replace(self.awaited, player=new(self.awaited.player)),
        )

    def _reseated(self, step: Step) -> Self:
        game = super()._reseated(step)
        return replace(game, awaited=None) if game.awaited and game.awaited.player in game.seats.away else game
