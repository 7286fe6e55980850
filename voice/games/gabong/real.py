"""Keeping score for a table that plays with real cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voice.games.gabong import match as matches
from voice.games.gabong.match import Match, Result
from voice.games.gabong.moves import Correct, CountHand, EndMatch, FalseGabong, GoOut, Happened, RealMove, Shout
from voice.games.moves import Refused
from voice.games.seats import Rename


@dataclass(frozen=True)
class RealGame:
    match: Match
    shouted: Literal["gabong", "out"] | None = None  # by somebody who is not yet known
    out: str | None = None
    gabong: bool = False
    hands: Mapping[str, int] = field(default_factory=dict)  # counted so far, in that order

    @property
    def phase(self) -> str:
        if self.match.over:
            return "over"
        if self.shouted:
            return "who"
        return "play" if self.out is None else "score"

    @property
    def round(self) -> int:
        return max(1, len(self.match.results) + (not self.match.over))

    @property
    def uncounted(self) -> list[str]:
        others = [] if self.out is None else self.match.clockwise_from(self.out)
        return [name for name in others if name not in self.hands]

    @property
    def turn(self) -> str | None:
        """Whose hand is asked for, or during play, who started."""
        if self.match.over:
            return None
        return next(iter(self.uncounted or self.match.clockwise_from(self.match.dealer)), None)


def apply(game: RealGame, move: RealMove) -> tuple[RealGame, list[Happened]]:
    if isinstance(move, Shout):
        if game.phase not in ("play", "who"):
            raise Refused("not_now")
        if move.withdrawn:
            return replace(game, shouted=None), []
        return replace(game, shouted="gabong" if move.gabong else "out"), [Happened("shouted")]
    if isinstance(move, GoOut):
        return _go_out(game, move)
    if isinstance(move, FalseGabong):
        if game.out is None:
            raise Refused("not_now")
        return RealGame(game.match), [Happened("false_gabong", game.out, game.match.rules.false_gabong)]
    if isinstance(move, CountHand):
        return _count(game, move)
    if (
        isinstance(move, Correct)
        and game.phase == "score"
        and move.round in (None, game.round)
        and move.name != game.out
    ):
        return _count(game, CountHand(move.name, move.points))
    # While hands are counted, everybody who played must be asked, and nobody else.
    match, happened = matches.apply(game.match, move, movable=() if game.phase == "score" else None)
    if isinstance(move, EndMatch):
        return RealGame(match), happened
    if isinstance(move, Rename):
        game = replace(game, out=move(game.out), hands={move(name): held for name, held in game.hands.items()})
    if match.dealer in match.away:
        match = match.with_next_dealer()
    return replace(game, match=match), happened


def _go_out(game: RealGame, move: GoOut) -> tuple[RealGame, list[Happened]]:
    """While hands are counted, this corrects who went out, and keeps the other hands."""
    if game.match.over:
        raise Refused("not_now")
    if move.name not in game.match.players:
        raise Refused("not_playing", move.name)
    hands = {name: held for name, held in game.hands.items() if name != move.name}
    game = RealGame(game.match, out=move.name, gabong=move.gabong, hands=hands)
    return game, [Happened("gabong" if move.gabong else "went_out", move.name)]


def _count(game: RealGame, move: CountHand) -> tuple[RealGame, list[Happened]]:
    if game.out is None or move.name == game.out:
        raise Refused("not_now")
    if move.name not in game.match.players:
        raise Refused("not_playing", move.name)
    earlier = {name: held for name, held in game.hands.items() if name != move.name}
    game = replace(game, hands={**earlier, move.name: move.points})
    happened = [Happened("hand_counted", move.name, move.points)]
    if game.uncounted:
        return game, happened
    hands = {name: game.hands.get(name, 0) for name in game.match.players}
    match, scored = matches.record(game.match, Result(game.out, game.gabong, hands))
    if match.over:
        return RealGame(match), happened + scored
    match, joined = matches.seat_those_waiting(match)
    return RealGame(match.with_next_dealer()), [*happened, *scored, *joined, Happened("round_began")]
