"""The score sheet and the seats, the same with real cards and dealt ones.

The sheet keeps what each hand held, never totals, so that correcting an early round carries through every halving.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from voice.games.gabong.moves import Correct, EndMatch, Happened, Join, Leave, MatchMove, Refused, SetTotal
from voice.games.gabong.values import MAX_PLAYERS, MIN_PLAYERS, Rules

HALVED_AT = 100


@dataclass(frozen=True)
class Result:
    out: str | None  # None when everybody passed
    gabong: bool
    hands: Mapping[str, int]  # points left in each hand, for all who played the round

    def points(self, rules: Rules) -> dict[str, int]:
        bonus = rules.gabong_points if self.gabong else 0
        if rules.scoring == "lowest":
            return {name: held + (bonus if name == self.out else 0) for name, held in self.hands.items()}
        return {name: sum(self.hands.values()) + bonus if name == self.out else 0 for name in self.hands}


@dataclass(frozen=True)
class Match:
    rules: Rules
    seats: tuple[str, ...]  # clockwise, with those who have left
    dealer: str
    away: frozenset[str] = frozenset()
    results: tuple[Result, ...] = ()
    adjustments: Mapping[tuple[int, str], int] = field(default_factory=dict)  # by rounds played then, and name
    stopped: bool = False

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(name for name in self.seats if name not in self.away)

    @property
    def over(self) -> bool:
        return self.stopped or (self.rules.rounds is not None and len(self.results) >= self.rules.rounds)

    def clockwise_from(self, name: str) -> list[str]:
        """The others in play, starting on this seat's left."""
        seat = self.seats.index(name)
        return [other for other in self.seats[seat + 1 :] + self.seats[:seat] if other not in self.away]

    @cached_property
    def running_totals(self) -> list[dict[str, int]]:
        """Everyone's total before the first round, and after each."""
        sheet = [{name: self.adjustments.get((0, name), 0) for name in self.seats}]
        for number, result in enumerate(self.results, 1):
            totals = dict(sheet[-1])
            for name, scored in result.points(self.rules).items():
                totals[name] += scored
                if self.rules.halve_on_hundred and scored and totals[name] % HALVED_AT == 0:
                    totals[name] //= 2
            sheet.append({name: total + self.adjustments.get((number, name), 0) for name, total in totals.items()})
        return sheet

    @property
    def totals(self) -> dict[str, int]:
        """Of those in play, and of those who played a round before leaving."""
        return {
            name: total
            for name, total in self.running_totals[-1].items()
            if name not in self.away or any(name in result.hands for result in self.results)
        }

    @property
    def ranking(self) -> list[str]:
        """Best first. Where the lowest wins, leaving early must not be the way to win."""
        totals = self.totals
        if self.rules.scoring == "lowest":
            return sorted(self.players, key=totals.__getitem__)
        return sorted(totals, key=lambda name: -totals[name])

    @property
    def leaders(self) -> list[str]:
        totals, ranking = self.totals, self.ranking
        return [name for name in ranking if totals[name] == totals[ranking[0]]] if self.results else []

    def with_next_dealer(self) -> Match:
        return replace(self, dealer=self.clockwise_from(self.dealer)[0])


def new_match(players: tuple[str, ...], rules: Rules) -> Match:
    if len(players) < MIN_PLAYERS:
        raise Refused("too_few")
    if len(players) > MAX_PLAYERS:
        raise Refused("too_many")
    return Match(rules, players, dealer=players[0])


def record(match: Match, result: Result) -> tuple[Match, list[Happened]]:
    match = replace(match, results=(*match.results, result))
    return match, [Happened("round_scored", number=len(match.results)), *_ending(match)]


def apply(match: Match, move: MatchMove, *, mid_round: bool) -> tuple[Match, list[Happened]]:
    if isinstance(move, Correct):
        return _correct(match, move)
    if isinstance(move, SetTotal):
        return _set_total(match, move)
    if match.over:
        raise Refused("not_now")
    if isinstance(move, EndMatch):
        match = replace(match, stopped=True)
        return match, _ending(match)
    if mid_round:
        raise Refused("between_rounds")
    return _join(match, move) if isinstance(move, Join) else _leave(match, move)


def _ending(match: Match) -> list[Happened]:
    return [Happened("match_over")] if match.over else []


def _join(match: Match, move: Join) -> tuple[Match, list[Happened]]:
    if move.name in match.players:
        raise Refused("already_playing", move.name)
    if len(match.players) >= MAX_PLAYERS:
        raise Refused("too_many")
    seats = list(match.seats)
    if move.after is not None:
        if move.after not in match.players:
            raise Refused("not_playing", move.after)
        seats = [name for name in seats if name != move.name]
        seats.insert(seats.index(move.after) + 1, move.name)
    elif move.name not in seats:
        seats.append(move.name)
    return replace(match, seats=tuple(seats), away=match.away - {move.name}), [Happened("joined", move.name)]


def _leave(match: Match, move: Leave) -> tuple[Match, list[Happened]]:
    if move.name not in match.players:
        raise Refused("not_playing", move.name)
    if len(match.players) <= MIN_PLAYERS:
        raise Refused("too_few")
    return replace(match, away=match.away | {move.name}), [Happened("left", move.name)]


def _correct(match: Match, move: Correct) -> tuple[Match, list[Happened]]:
    number = len(match.results) if move.round is None else move.round
    if not 1 <= number <= len(match.results):
        raise Refused("no_such_score", move.name)
    result = match.results[number - 1]
    if move.name not in result.hands:
        raise Refused("no_such_score", move.name)
    held = move.points
    if move.name == result.out:
        # They held nothing, so the number can only mean what they scored.
        held += result.hands[move.name] - result.points(match.rules)[move.name]
    results = list(match.results)
    results[number - 1] = replace(result, hands={**result.hands, move.name: held})
    match = replace(match, results=tuple(results))
    return match, [Happened("corrected", move.name, move.points), *_ending(match)]


def _set_total(match: Match, move: SetTotal) -> tuple[Match, list[Happened]]:
    if move.name not in match.totals:
        raise Refused("not_playing", move.name)
    key = (len(match.results), move.name)
    change = match.adjustments.get(key, 0) + move.points - match.totals[move.name]
    match = replace(match, adjustments={**match.adjustments, key: change})
    return match, [Happened("total_set", move.name, move.points), *_ending(match)]
