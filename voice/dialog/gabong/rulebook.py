"""Gabong's rules as the history needs them."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from voice.dialog.history import Rulebook, Step
from voice.dialog.setup import Setup
from voice.games.cards import Shuffle
from voice.games.gabong import dealt, real
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.match import Match, new_match
from voice.games.gabong.moves import NOTATION, AskWho, DealtMove, Happened, Move, RealMove
from voice.games.gabong.real import RealGame
from voice.games.gabong.values import read_rules
from voice.games.moves import Refused
from voice.games.seats import Leave, Remove, Seats

Game = TypeVar("Game", RealGame, DealtGame)


def _match(setup: Setup) -> Match:
    return new_match(setup.players, read_rules(setup.rules)).with_ring(setup.ring)


class RealRulebook(Rulebook[RealGame, Move, Happened]):
    notation = NOTATION

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def start(self, shuffle: Shuffle) -> RealGame:
        return RealGame(_match(self._setup))

    def after(self, game: RealGame, move: Move, shuffle: Shuffle) -> tuple[RealGame, list[Happened]]:
        assert isinstance(move, RealMove)
        return real.apply(game, move)

    def seats(self, game: RealGame) -> Seats:
        return game.match.ring

    def restored(self, game: RealGame, now: RealGame, shuffle: Shuffle) -> RealGame:
        return replace(game, shouted=None)


class DealtRulebook(Rulebook[DealtGame, Move, Happened]):
    notation = NOTATION

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def start(self, shuffle: Shuffle) -> DealtGame:
        return dealt.new_game(_match(self._setup), frozenset(self._setup.bots), self._setup.deck, shuffle)

    def after(self, game: DealtGame, move: Move, shuffle: Shuffle) -> tuple[DealtGame, list[Happened]]:
        if isinstance(move, AskWho):
            return game, []
        assert isinstance(move, DealtMove)
        if isinstance(move, Leave | Remove) and game.people == [move.name]:
            raise Refused("too_few")
        return dealt.apply(game, move, shuffle)

    def seats(self, game: DealtGame) -> Seats:
        return game.match.ring

    def steps(self, before: DealtGame, move: Move, after: DealtGame) -> list[Step[DealtGame, Move]]:
        return [] if isinstance(move, AskWho) else super().steps(before, move, after)

    def restored(self, game: DealtGame, now: DealtGame, shuffle: Shuffle) -> DealtGame:
        return dealt.taken_back(game, now, shuffle)

    def turned_a_card(self, before: DealtGame, after: DealtGame) -> bool:
        return before.table.deck != after.table.deck
