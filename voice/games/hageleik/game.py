"""Hageleik with the laptop as dealer: the grid, the guesses and hageluking."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from voice.games.cards import Card, Shuffle, stacked_deck
from voice.games.hageleik import moves, piles
from voice.games.hageleik.drinking import Step
from voice.games.hageleik.house_rules import count_for
from voice.games.hageleik.moves import Move
from voice.games.hageleik.piles import Grid, Place
from voice.games.hageleik.turns import Advance, Turns
from voice.games.house_rules import Rules, SetRule
from voice.games.moves import Refused
from voice.games.seats import Rename, Seats


@dataclass(frozen=True)
class Guess:
    player: str
    direction: str
    place: Place
    on: Card  # the pile's top card before
    card: Card
    won: bool
    pile: int  # its size, with the new card


@dataclass(frozen=True, kw_only=True)
class Game(Turns):
    grid: Grid
    deck: tuple[Card, ...]  # top first
    played: tuple[Guess, ...] = ()  # each turned a card

    @classmethod
    def dealt(cls, players: Sequence[str], rules: Rules, top: Sequence[Card], shuffle: Shuffle) -> Self:
        cards = stacked_deck(top, int(rules["decks"]), shuffle)
        deck = tuple(cards[piles.ROWS * piles.COLUMNS :])
        return cls(rules, Seats(tuple(players)), grid=piles.lay_out(cards), deck=deck, turn=players[0])

    @property
    def last(self) -> Guess | None:
        return self.played[-1] if self.played else None

    @property
    def guesses(self) -> int:
        return len(self.played)

    @property
    def guesser(self) -> str | None:
        return self.last.player if self.last else None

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
        if isinstance(move, moves.MakeGuess):
            return self._guess(move.direction, Place(move.row, move.column), step)
        if isinstance(move, SetRule) and move.rule == "decks" and not move.next_game:
            return super()._move(move, step)._dealt_again(step)
        return super()._move(move, step)

    def _dealt_again(self, step: Step) -> Self:
        if self.guesses:
            raise Refused("rule_is_fixed")
        fresh = self.dealt(self.seats.order, self.rules, (), step.shuffle)
        return replace(self, grid=fresh.grid, deck=fresh.deck)

    def _renamed(self, new: Rename) -> Self:
        played = tuple(replace(each, player=new(each.player)) for each in self.played)
        return replace(super()._renamed(new), played=played)

    def _guess(self, direction: str, place: Place, step: Step, in_advance: bool = False) -> Self:
        card, player = self.deck[0], self.turn
        won, size = piles.is_right(direction, self.top(place), card), len(piles.pile_at(self.grid, place)) + 1
        game = replace(
            self,
            grid=piles.with_card(self.grid, place, card),
            deck=self.deck[1:],
            turn=self.seats.after(player),
            played=(*self.played, Guess(player, direction, place, self.top(place), card, won, size)),
            advance=self.advance and replace(self.advance, place=place),
            before=self,
            # An advance call is played unasked, so the table can still dispute the round before it.
            closed=self.closed if in_advance and won else None,
        )
        step.tell("won" if won else "lost", card=card, rank=card.rank, place=place)
        return game._after_guess(player, won, direction == "same", in_advance, count_for(size, self.rules), step)

    def _undo(self, step: Step) -> Self:
        game = super()._undo(step)
        assert self.before is not None
        if self.before.last is self.last:  # a verdict was undone, and no card was turned
            return game
        return replace(game, deck=tuple(step.shuffle(self.before.deck)))  # the table has seen the top card

    def _back_to(self, earlier: Self) -> Self:
        return replace(super()._back_to(earlier), deck=self._deck_for(earlier))

    def _deck_for(self, other: Self) -> tuple[Card, ...]:
        # Keep today's order where the cards are the same, since the old order may have been seen.
        # After a hageluking the deck holds other cards, so the other game's deck is used.
        return self.deck if sorted(self.deck) == sorted(other.deck) else other.deck

    def _between_turns(self, step: Step, ended: bool) -> Self:
        game = super()._between_turns(step, ended)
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
