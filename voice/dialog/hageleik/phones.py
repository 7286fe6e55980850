"""Phones as buttons: what each seat may do now, and its taps. All come as `seat_move`, with the intent in `move`."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypedDict

from voice.dialog.hageleik.drinking import DrinkingRound
from voice.dialog.hageleik.rulebook import P
from voice.dialog.history import Change, History
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.dialog.part import Part
from voice.dialog.timers import Action
from voice.dialog.tools import Tools
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.moves import Move, SkipTo
from voice.language.intent import Expect, Intent

# A number or a glass is played this long after it was tapped, so that an earlier tap on a slower phone comes first.
# Longer allows for worse Wi-Fi; shorter keeps the count brisk. One that is later still is put right afterwards.
HOLD_SECONDS = 0.3

# What the phone chooses. Any other move is about the seat itself.
_SLOTS = {
    "count": ("name", "number"),
    "guess": ("direction", "row", "column"),
    "advance": ("direction",),
    "name": ("name",),
    "pile_size": ("number",),
    "other_size": ("number",),
}


class OwnNumber(TypedDict):
    drinker: str
    number: int
    due: bool  # False: others count first, but none of them has a phone, so this seat may skip to its number


class SeatView(TypedDict):
    seat: str
    moves: list[str]
    numbers: list[OwnNumber]


class Phones(Part[P, Move, Happened]):
    """`own_moves` gives a seat's moves that depend on who has the cards, and `make` plays a tap."""

    def __init__(
        self,
        tools: Tools,
        history: History[P, Move, Happened],
        round_: DrinkingRound[P],
        own_moves: Callable[[str], list[str]],
        make: Callable[[Intent], Handled],
        undo: Action,
    ) -> None:
        super().__init__(tools, history)
        self._round = round_
        self._own_moves = own_moves
        self._make = make
        self._undo = undo
        self._serials = itertools.count()
        self._skipped_in: int | None = None  # the version that the last skip led to

    def private(self, seat: str, is_listening: bool) -> SeatView:
        if not is_listening:
            return {"seat": seat, "moves": [], "numbers": []}
        return {"seat": seat, "moves": self._moves(seat), "numbers": self._numbers(seat)}

    def _numbers(self, seat: str) -> list[OwnNumber]:
        return [
            {"drinker": each.drinker, "number": number, "due": each.counter == seat}
            for each in self.game.rounds
            if (number := self._round.number_to_tap(seat, each))
        ]

    def _moves(self, seat: str) -> list[str]:
        game = self.game
        if seat not in game.seats.playing or game.over:
            return []
        return self._in_the_turn(seat) + self._own_moves(seat) + (["undo"] if self._has_just_skipped(seat) else [])

    def _has_just_skipped(self, seat: str) -> bool:
        """A seat may undo its skip only at once. Later, that would also take back numbers of the other round."""
        step = self.history.latest
        is_own = step is not None and isinstance(step.move, SkipTo) and step.move.counter == seat
        return is_own and self._skipped_in == self.tools.journal.version

    def moved(self, change: Change[P, Move, Happened]) -> None:
        if isinstance(change.move, SkipTo):
            self._skipped_in = self.tools.journal.version + 1

    def _in_the_turn(self, seat: str) -> list[str]:
        game = self.game
        if game.rounds:
            return ["empty", "sit_out"] if seat in game.drinkers else ["count"] if self._numbers(seat) else []
        if game.choosing:
            return ["name", *(["no"] if game.choosing.picked else [])] if seat == game.choosing.by else []
        return ["advance"] if seat == game.may_call and not game.advance else []

    def expects(self) -> list[Expect]:
        return [Expect("seat_move", spoken=False)]

    def outlives(self, tap: Intent) -> bool:
        """A phone's tap is checked against what its seat may do now instead."""
        return tap.name == "seat_move"

    def respond(self, intent: Intent) -> Handled:
        seat, move = intent.speaker, intent.slots.get("move")
        if seat is None or not isinstance(move, str):
            return IGNORED
        slots = {slot: intent.slots.get(slot) for slot in _SLOTS[move]} if move in _SLOTS else {"name": seat}
        tap = replace(intent, name=move, slots=slots)
        if move in ("count", "empty"):  # whether it was the seat's to make depends on when it was made
            self.timers.at(f"tap {next(self._serials)}", tap.start + HOLD_SECONDS, partial(self._play, tap), False)
            return TAKEN
        if move not in self._moves(seat):
            return IGNORED
        if move == "undo":
            self._undo()
            return TAKEN
        return self._make(tap)

    def _play(self, tap: Intent) -> None:
        if not self.game.too_few:
            (self._round.tap_number if tap.name == "count" else self._round.tap_glass)(tap)
