"""Gabong's rules as the history needs them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from voice.dialog.history import Rulebook, Step
from voice.dialog.setup import Setup
from voice.games.cards import Shuffle
from voice.games.gabong import dealt, real
from voice.games.gabong import match as matches
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.match import Match, new_match
from voice.games.gabong.moves import NOTATION, AskWho, DealtMove, Happened, Move, RealMove
from voice.games.gabong.real import RealGame
from voice.games.gabong.values import HOUSE_RULES, read_rules
from voice.games.house_rules import Rules, SetRule
from voice.games.moves import Refused
from voice.games.seats import Leave, Remove, SeatMove, Seats

Game = TypeVar("Game", RealGame, DealtGame)


def _match(setup: Setup) -> Match:
    return new_match(setup.players, read_rules(setup.rules)).with_ring(setup.ring)


class MatchRulebook(Rulebook[Game, Move, Happened]):
    """What holds whoever deals."""

    notation = NOTATION
    changeable = HOUSE_RULES

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def seats(self, game: Game) -> Seats:
        return game.match.ring

    def waiting(self, game: Game) -> Sequence[SeatMove]:
        return game.match.waiting

    def house_rules(self, game: Game) -> Rules:
        return game.match.rules.by_name

    def rescores(self, game: Game, move: SetRule) -> bool:
        changed, _ = matches.apply(game.match, move, movable=None)
        return changed.totals != game.match.totals or changed.leaders != game.match.leaders


class RealRulebook(MatchRulebook[RealGame]):
    def start(self, shuffle: Shuffle) -> RealGame:
        return RealGame(_match(self._setup))

    def after(self, game: RealGame, move: Move, shuffle: Shuffle) -> tuple[RealGame, list[Happened]]:
        assert isinstance(move, RealMove)
        return real.apply(game, move)

    def lacks_players(self, game: RealGame) -> bool:
        return game.match.next_ring.too_few and not game.match.over

    def restored(self, game: RealGame, now: RealGame, shuffle: Shuffle) -> RealGame:
        return replace(game, shouted=None)


class DealtRulebook(MatchRulebook[DealtGame]):
    def start(self, shuffle: Shuffle) -> DealtGame:
        return dealt.new_game(_match(self._setup), frozenset(self._setup.bots), self._setup.deck, shuffle)

    def after(self, game: DealtGame, move: Move, shuffle: Shuffle) -> tuple[DealtGame, list[Happened]]:
        if isinstance(move, AskWho):
            return game, []
        assert isinstance(move, DealtMove)
        if isinstance(move, Leave | Remove) and game.people == [move.name]:
            raise Refused("too_few")
        return dealt.apply(game, move, shuffle)

    def lacks_players(self, game: DealtGame) -> bool:
        return game.lacks_players

    def steps(self, before: DealtGame, move: Move, after: DealtGame) -> list[Step[DealtGame, Move]]:
        return [] if isinstance(move, AskWho) else super().steps(before, move, after)

    def restored(self, game: DealtGame, now: DealtGame, shuffle: Shuffle) -> DealtGame:
        return dealt.taken_back(game, now, shuffle)

    def turned_a_card(self, before: DealtGame, after: DealtGame) -> bool:
        return before.table.deck != after.table.deck
