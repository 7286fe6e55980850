"""A game of Hageleik: guesses, likt, the advance call and hageluking, on top of the drinking round."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from voice.games.cards import Card, Shuffle, stacked_deck
from voice.games.hageleik import moves, piles
from voice.games.hageleik.drinking import Step, Table
from voice.games.hageleik.house_rules import MIN_PLAYERS, count_for
from voice.games.hageleik.moves import Move
from voice.games.hageleik.piles import Grid, Place
from voice.games.house_rules import Rules
from voice.games.seats import Rename, Seats


@dataclass(frozen=True)
class Guess:
    player: str
    direction: str
    place: Place
    on: Card  # the pile's top card before
    card: Card
    won: bool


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
    place: Place | None = None  # once the player before has chosen


@dataclass(frozen=True, kw_only=True)
class Game(Table):
    grid: Grid
    deck: tuple[Card, ...]  # top first
    turn: str  # who guesses now, or next
    last: Guess | None = None
    choosing: Choosing | None = None
    advance: Advance | None = None
    guesses: int = 0  # so far; each turned a card

    @classmethod
    def dealt(cls, players: Sequence[str], rules: Rules, top: Sequence[Card], shuffle: Shuffle) -> Self:
        cards = stacked_deck(top, int(rules["decks"]), shuffle)
        deck = tuple(cards[piles.ROWS * piles.COLUMNS :])
        return cls(rules, Seats(tuple(players)), grid=piles.lay_out(cards), deck=deck, turn=players[0])

    @property
    def busy(self) -> bool:
        return super().busy or self.choosing is not None

    @property
    def over(self) -> bool:
        return not self.deck and not self.busy

    @property
    def hagelukingar(self) -> int:
        return piles.ROWS - len(self.grid)

    def top(self, place: Place) -> Card:
        return piles.pile_at(self.grid, place)[-1]

    def restored(self, other: Self, shuffle: Shuffle) -> Self:
        """The game after an undo or a redo that leads to `other`, with no card that anybody can foretell."""
        if other.guesses < self.guesses:
            return replace(other, deck=tuple(shuffle(other.deck)))
        return replace(other, deck=self._deck_for(other))

    def _move(self, move: Move, step: Step) -> Self:
        match move:
            case moves.MakeGuess(direction, row, column):
                return self._guess(direction, Place(row, column), step)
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

    def _renamed(self, new: Rename) -> Self:
        last, choosing, advance = self.last, self.choosing, self.advance
        return replace(
            super()._renamed(new),
            turn=new(self.turn),
            last=last and replace(last, player=new(last.player)),
            choosing=choosing and replace(choosing, by=new(choosing.by), picked=tuple(map(new, choosing.picked))),
            advance=advance and replace(advance, player=new(advance.player)),
        )

    def _guess(self, direction: str, place: Place, step: Step, in_advance: bool = False) -> Self:
        card, player = self.deck[0], self.turn
        won = piles.is_right(direction, self.top(place), card)
        game = replace(
            self,
            grid=piles.with_card(self.grid, place, card),
            deck=self.deck[1:],
            turn=self.seats.after(player),
            last=Guess(player, direction, place, self.top(place), card, won),
            advance=self.advance and replace(self.advance, place=place),
            guesses=self.guesses + 1,
            before=self,
            # An advance call is played unasked, and must not cost the table its say about the round before.
            closed=self.closed if in_advance and won else None,
        )
        step.tell("won" if won else "lost", card=card, rank=card.rank, place=place)
        to = count_for(len(piles.pile_at(game.grid, place)), self.rules)
        if not won:
            return game._start([player], to, step)
        if not in_advance and direction != "same":
            return game
        choosing = Choosing(player, "sips", int(self.rules["sips"])) if in_advance else Choosing(player, "likt", to)
        step.tell(f"choose_{choosing.kind}", name=player, to=choosing.to)
        return replace(game, choosing=choosing)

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

    def _undo(self, step: Step) -> Self:
        game = super()._undo(step)
        assert self.before is not None
        if self.before.last is self.last:  # a verdict
            return game
        return replace(game, deck=tuple(step.shuffle(self.before.deck)))  # the table has seen the top card

    def _back_to(self, earlier: Self) -> Self:
        return replace(super()._back_to(earlier), deck=self._deck_for(earlier))

    def _deck_for(self, other: Self) -> tuple[Card, ...]:
        # The same cards may have been shuffled since, and their old order seen. Across a hageluking they are others.
        return self.deck if sorted(self.deck) == sorted(other.deck) else other.deck

    def _reseated(self, step: Step) -> Self:
        game, away = super()._reseated(step), self.seats.away
        choosing = game.choosing
        if choosing and away:
            picked = tuple(name for name in choosing.picked if name not in away)
            game = replace(game, choosing=None if choosing.by in away else replace(choosing, picked=picked))
        if game.advance and game.advance.player in away:
            game = replace(game, advance=None)
        turn = game.seats.after(game.last.player) if game.last and game.busy else game.seats.here_or_next(game.turn)
        return game if turn == game.turn else replace(game, turn=turn)

    def _between_turns(self, step: Step, ended: bool) -> Self:
        game = self
        if ended and game.last:
            game = replace(game, turn=game.seats.after(game.last.player))
        if not game.deck and len(game.grid) > 1:
            weeded = [card for pile in game.grid[-1] for card in pile]
            game = replace(game, grid=game.grid[:-1], deck=tuple(step.shuffle(weeded)))
            step.tell("hageluking", number=game.hagelukingar)
        if game.over:
            if ended:
                step.tell("game_over")
            return replace(game, advance=None)
        if game.advance and game.advance.place and not game.too_few:
            return game._play_advance(game.advance, game.advance.place, step)
        return game

    def _play_advance(self, advance: Advance, place: Place, step: Step) -> Self:
        game = replace(self, advance=None)
        if place.row > len(game.grid) or advance.player != game.turn:
            step.tell("advance_void", name=advance.player)
            return game
        step.tell("advance_played", name=advance.player, direction=advance.direction)
        return game._guess(advance.direction, place, step, in_advance=True)
