"""The score sheet and the seats, the same with real cards and dealt ones.

The sheet keeps what each hand held, never totals, so that correcting an early round carries through every halving.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from voice.games.gabong.moves import Correct, CorrectOut, EndMatch, Happened, MatchMove, SetTotal
from voice.games.gabong.values import MAX_PLAYERS, Rules, read_rules
from voice.games.house_rules import SetRule
from voice.games.moves import Refused
from voice.games.seats import Back, Join, Leave, Remove, Rename, SeatMove, Seats, Swap, moved_by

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
class Row:
    """A round on the score sheet, worked out from its result."""

    result: Result
    points: Mapping[str, int]
    totals: Mapping[str, int]  # of every seat, afterwards
    halved: tuple[str, ...]


@dataclass(frozen=True)
class Match:
    rules: Rules
    seats: tuple[str, ...]  # clockwise, with those who have left
    dealer: str
    away: frozenset[str] = frozenset()
    results: tuple[Result, ...] = ()
    adjustments: Mapping[tuple[int, str], int] = field(default_factory=dict)  # by (rounds played, name)
    stopped: bool = False
    removed: frozenset[str] = frozenset()
    waiting: tuple[SeatMove, ...] = ()  # changes of seats that are made as the next round begins
    # The match one round ago. Its rows are used again, so that a round costs the same however many came before.
    earlier: Match | None = field(default=None, compare=False, repr=False)

    @property
    def ring(self) -> Seats:
        return Seats(self.seats, self.away, self.removed)

    @property
    def next_ring(self) -> Seats:
        """The seats in the next round."""
        return self.ring.after_all(self.waiting)

    def with_ring(self, ring: Seats) -> Match:
        return replace(self, seats=ring.order, away=ring.away, removed=ring.removed)

    @cached_property
    def players(self) -> tuple[str, ...]:
        return self.ring.playing

    @property
    def over(self) -> bool:
        return self.stopped or (self.rules.rounds is not None and len(self.results) >= self.rules.rounds)

    def clockwise_from(self, name: str) -> list[str]:
        """The others in play, starting on this seat's left."""
        return [other for other in self.ring.left_of(name) if other != name]

    @cached_property
    def rows(self) -> list[Row]:
        rows = self._rows_that_stand()
        for number, result in enumerate(self.results[len(rows) :], len(rows) + 1):
            rows.append(self._row(number, result, rows[-1].totals if rows else self._opening_totals))
        return rows

    def _rows_that_stand(self) -> list[Row]:
        earlier = self.earlier
        if earlier is None or earlier.results != self.results[: len(earlier.results)]:
            return []
        same_sheet = (earlier.rules, earlier.seats, earlier.adjustments) == (self.rules, self.seats, self.adjustments)
        return list(earlier.rows) if same_sheet else []

    def _row(self, number: int, result: Result, before: Mapping[str, int]) -> Row:
        points = result.points(self.rules)
        sums = {name: total + points.get(name, 0) for name, total in before.items()}
        on_a_hundred = (name for name, scored in points.items() if scored and sums[name] and not sums[name] % HALVED_AT)
        halved = tuple(on_a_hundred) if self.rules.halve_on_hundred else ()
        totals = {
            name: (total // 2 if name in halved else total) + self.adjustments.get((number, name), 0)
            for name, total in sums.items()
        }
        return Row(result, points, totals, halved)

    @property
    def _opening_totals(self) -> dict[str, int]:
        return {name: self.adjustments.get((0, name), 0) for name in self.seats}

    @cached_property
    def totals(self) -> dict[str, int]:
        """The totals of those in play, and of those who played a round before taking a break."""
        latest = self.rows[-1].totals if self.results else self._opening_totals
        return {
            name: latest[name]
            for name in self.ring.seated
            if name not in self.away or any(name in result.hands for result in self.results)
        }

    @property
    def set_by_hand(self) -> set[str]:
        return {name for (_, name), change in self.adjustments.items() if change}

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
    if len(players) > MAX_PLAYERS:
        raise Refused("too_many")
    return Match(rules, players, dealer=players[0])


def record(match: Match, result: Result) -> tuple[Match, list[Happened]]:
    match.rows  # noqa: B018 (worked out now, or a resumed match would recurse through all its rounds at once)
    match = replace(match, results=(*match.results, result), earlier=match)
    return match, [Happened("round_scored", number=len(match.results)), *_ending(match)]


def seat_those_waiting(match: Match) -> tuple[Match, list[Happened]]:
    joined = [Happened("joined", name) for name in match.ring.arriving(match.waiting)]
    return (replace(match.with_ring(match.next_ring), waiting=()) if match.waiting else match), joined


def apply(match: Match, move: MatchMove, *, movable: Collection[str] | None) -> tuple[Match, list[Happened]]:
    """In mid-round, only the `movable` can change seats at once, and the others' changes wait. None: all can."""
    if isinstance(move, SetRule):
        return match if move.next_game else _with_rule(match, move), []
    if isinstance(move, Correct):
        return _correct(match, move)
    if isinstance(move, CorrectOut):
        return _correct_out(match, move)
    if isinstance(move, SetTotal):
        return _set_total(match, move)
    if isinstance(move, Rename):
        return _renamed(match, move), [Happened("renamed", move.to)]
    if match.over:
        raise Refused("not_now")
    if isinstance(move, EndMatch):
        match = replace(match, stopped=True)
        return match, _ending(match)
    _check_seats(match.next_ring, move)
    waits = _must_wait(match, move, movable)
    changed = replace(match, waiting=(*match.waiting, move)) if waits else match.with_ring(match.ring.changed(move))
    return changed, [_told(match, move, waits)]


def _with_rule(match: Match, move: SetRule) -> Match:
    changed = replace(match, rules=read_rules({**match.rules.by_name, move.rule: move.value}))
    if match.over or changed.over or move.rule == "computers":
        raise Refused("rule_is_fixed")
    return changed


def _ending(match: Match) -> list[Happened]:
    return [Happened("match_over")] if match.over else []


def _check_seats(ring: Seats, move: Join | Back | Leave | Remove | Swap) -> None:
    if isinstance(move, Join | Back):
        if move.name in ring.playing:
            raise Refused("already_playing", move.name)
        if len(ring.playing) >= MAX_PLAYERS:
            raise Refused("too_many")
        if isinstance(move, Join) and move.after not in (None, *ring.seated):
            raise Refused("not_playing", move.after or "")
    elif strangers := moved_by(move).difference(ring.playing if isinstance(move, Leave) else ring.seated):
        raise Refused("not_playing", min(strangers))
    elif not ring.changed(move).playing:
        raise Refused("too_few")


def _must_wait(match: Match, move: SeatMove, movable: Collection[str] | None) -> bool:
    """A change also waits if it is about somebody whose own change waits, so that the two are made in order."""
    named = moved_by(move) | ({move.after} if isinstance(move, Join) and move.after else set())
    if any(named & moved_by(each) for each in match.waiting):
        return True
    return movable is not None and not isinstance(move, Swap) and move.name not in movable


def _told(match: Match, move: SeatMove, waits: bool) -> Happened:
    waits_in_play = waits and move.name in match.players
    match move:
        case Swap(name, other):
            return Happened("swapped", name, other=other)
        case Leave(name):
            return Happened("leaves_after_round" if waits_in_play else "left", name)
        case Remove(name):
            return Happened("removed", name)
    return Happened("joins_next_round" if waits and not waits_in_play else "joined", move.name)


def _renamed(match: Match, new: Rename) -> Match:
    results = tuple(
        Result(new(result.out), result.gabong, {new(name): held for name, held in result.hands.items()})
        for result in match.results
    )
    adjustments = {(number, new(name)): change for (number, name), change in match.adjustments.items()}
    match = match.with_ring(match.ring.changed(new))
    waiting = tuple(map(new.in_move, match.waiting))
    return replace(match, dealer=new(match.dealer), results=results, adjustments=adjustments, waiting=waiting)


def _scored(match: Match, number: int, name: str) -> Result:
    if not 1 <= number <= len(match.results) or name not in match.results[number - 1].hands:
        raise Refused("no_such_score", name)
    return match.results[number - 1]


def _with_result(match: Match, number: int, result: Result) -> Match:
    return replace(match, results=(*match.results[: number - 1], result, *match.results[number:]))


def _correct_out(match: Match, move: CorrectOut) -> tuple[Match, list[Happened]]:
    result = _scored(match, move.round, move.name)
    hands = dict(result.hands)
    if result.out not in (None, move.name):
        hands |= {str(result.out): hands[move.name], move.name: 0}
    match = _with_result(match, move.round, Result(move.name, move.gabong, hands))
    return match, [Happened("out_corrected", move.name, move.round), *_ending(match)]


def _correct(match: Match, move: Correct) -> tuple[Match, list[Happened]]:
    number = len(match.results) if move.round is None else move.round
    result = _scored(match, number, move.name)
    held = move.points
    if move.name == result.out:
        # They held nothing, so the number can only mean what they scored.
        held += result.hands[move.name] - result.points(match.rules)[move.name]
    match = _with_result(match, number, replace(result, hands={**result.hands, move.name: held}))
    return match, [Happened("corrected", move.name, move.points), *_ending(match)]


def _set_total(match: Match, move: SetTotal) -> tuple[Match, list[Happened]]:
    if move.name not in match.totals:
        raise Refused("not_playing", move.name)
    key = (len(match.results), move.name)
    change = match.adjustments.get(key, 0) + move.points - match.totals[move.name]
    match = replace(match, adjustments={**match.adjustments, key: change})
    return match, [Happened("total_set", move.name, move.points), *_ending(match)]
