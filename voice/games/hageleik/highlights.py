"""Hageleik's recap. It names players only for what they did well, and counts nobody's drinks."""

from __future__ import annotations

from voice.games.cards import RANKS, Card
from voice.games.hageleik.drinking import Table
from voice.games.hageleik.game import Game, Guess
from voice.games.hageleik.piles import is_right
from voice.games.hageleik.real import RealGame
from voice.games.highlights import Highlight, most_often


def winning_ranks(guess: Guess) -> int:
    """How many of the 13 ranks would have made it right."""
    return sum(is_right(guess.direction, guess.on, Card(rank, guess.on.suit)) for rank in RANKS)


def of_dealt(game: Game) -> list[Highlight]:
    """The rules have no winner, so the player with most right guesses comes first."""
    right = [each for each in game.played if each.won]
    found = [*most_often("most_right", (each.player for each in right)), *_biggest_pile(game), *_closest(game)]
    # The boldest had the worst odds. Of equals, it is the one with the bigger pile at stake.
    if bold := min(right, key=lambda each: (winning_ranks(each), -each.pile), default=None):
        found.append({"kind": "boldest", "name": bold.player, "direction": bold.direction, "rank": bold.on.rank})
    return found


def of_real(game: RealGame) -> list[Highlight]:
    """A right guess often goes unreported, so none are counted. A right likt is the only one known to be bold."""
    found = [*_biggest_pile(game), *_closest(game)]
    if bold := max((each for each in game.played if each.outcome == "same"), key=lambda each: each.pile, default=None):
        found.append({"kind": "boldest_likt", "name": bold.player, "cards": bold.pile})
    return found


def _biggest_pile(game: Game | RealGame) -> list[Highlight]:
    cards = max((each.pile for each in game.played), default=0)
    return [{"kind": "biggest_pile", "cards": cards}] if cards else []


def _closest(table: Table) -> list[Highlight]:
    """It names both players and no loser, since the table may have turned the verdict round."""
    if (photo := table.closest) is None:
        return []
    return [{"kind": "closest", "names": [photo.counter, photo.drinker], "seconds": photo.seconds}]
