"""What Hageleik adds to the drinking round, whoever holds the cards: the turn, likt and the advance call."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, Self

from voice.games.hageleik import moves
from voice.games.hageleik.drinking import Step, Table
from voice.games.hageleik.moves import Move
from voice.games.hageleik.piles import Place
from voice.games.seats import MIN_PLAYERS, Rename


@dataclass(frozen=True)
class Choosing:
    """A right likt names two drinkers; a right advance call names one who sips."""

    by: str
    kind: Literal["likt", "sips"]
    to: int  # the count, or the sips
    picked: tuple[str, ...] = ()

    @property
    def need(self) -> int:
        return 2 if self.kind == "likt" else 1


@dataclass(frozen=True)
class Advance:
    player: str
    direction: str
    place: Place | None = None  # with dealt cards: the pile that the player before chose


@dataclass(frozen=True, kw_only=True)
class Turns(Table):
    """Its two variants are `game.Game`, where the laptop deals, and `real.RealGame`."""

    turn: str  # who guesses now, or next
    choosing: Choosing | None = None
    advance: Advance | None = None

    @property
    def guesser(self) -> str | None:
        """Who made the last guess."""
        raise NotImplementedError

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return super().busy or self.choosing is not None

    @property
    def up_next(self) -> str:
        """Who is to name drinkers, or else to guess."""
        return self.choosing.by if self.choosing else self.turn

    @property
    def advance_is_due(self) -> bool:
        return self.advance is not None and self.advance.player == self.turn

    @property
    def may_call(self) -> str | None:
        """Who may make an advance call now."""
        is_open = self.rules["advance_call"] == "on" and not (self.busy or self.advance_is_due)
        return self.seats.after(self.turn) if is_open else None

    def _move(self, move: Move, step: Step) -> Self:
        match move:
            case moves.CallInAdvance(direction):
                caller = self.seats.after(self.turn)
                step.tell("advance_called", name=caller, direction=direction)
                return replace(self, advance=Advance(caller, direction))
            case moves.UndoAdvance():
                assert self.advance is not None
                step.tell("advance_void", name=self.advance.player)
                return replace(self, advance=None)
            case moves.Choose(names):
                return self._choose(names, step)
        return super()._move(move, step)

    def _after_guess(self, player: str, won: bool, same: bool, in_advance: bool, to: int, step: Step) -> Self:
        if not won:
            return self._start([player], to, step)
        if not in_advance and not same:
            return self
        choosing = Choosing(player, "sips", int(self.rules["sips"])) if in_advance else Choosing(player, "likt", to)
        step.tell(f"choose_{choosing.kind}", name=player, to=choosing.to)
        return replace(self, choosing=choosing)

    def _choose(self, names: tuple[str, ...], step: Step) -> Self:
        choosing = self.choosing
        assert choosing is not None
        if len(names) < choosing.need:
            return replace(self, choosing=replace(choosing, picked=names))
        game = replace(self, choosing=None, closed=None, before=replace(self, choosing=replace(choosing, picked=())))
        if choosing.kind == "sips":
            step.tell("sips", name=names[0], sips=choosing.to)
            return game
        if self.rules["likt"] == "together" and len(self.seats.playing) > MIN_PLAYERS:
            return game._start(names, choosing.to, step)
        return replace(game, waiting=tuple((name, choosing.to) for name in names))

    def _renamed(self, new: Rename) -> Self:
        choosing, advance = self.choosing, self.advance
        return replace(
            super()._renamed(new),
            turn=new(self.turn),
            choosing=choosing and replace(choosing, by=new(choosing.by), picked=tuple(map(new, choosing.picked))),
            advance=advance and replace(advance, player=new(advance.player)),
        )

    def _reseated(self, step: Step) -> Self:
        game, away = super()._reseated(step), self.seats.away
        choosing = game.choosing
        if choosing and away:
            picked = tuple(name for name in choosing.picked if name not in away)
            game = replace(game, choosing=None if choosing.by in away else replace(choosing, picked=picked))
        if game.advance and game.advance.player in away:
            game = replace(game, advance=None)
        turn = game.seats.after(game.guesser) if game.guesser and game.busy else game.seats.here_or_next(game.turn)
        return game if turn == game.turn else replace(game, turn=turn)

    def _between_turns(self, step: Step, ended: bool) -> Self:
        return replace(self, turn=self.seats.after(self.guesser)) if ended and self.guesser else self
