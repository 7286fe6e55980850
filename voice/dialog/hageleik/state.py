"""Hageleik's and `count`'s fields of the `state` event."""

from __future__ import annotations

from typing import Literal, TypedDict

from voice.dialog.questions import Asking
from voice.dialog.seating import SeatState, seat_states
from voice.games.hageleik.drinking import Table
from voice.games.hageleik.game import Game, Guess
from voice.games.hageleik.real import RealGame
from voice.games.hageleik.turns import Turns


class RoundState(TypedDict):
    drinker: str
    to: int
    counted: int
    counter: str


class PhotoFinishState(TypedDict):
    late: str
    seconds: float


class TableState(TypedDict):
    phase: str
    paused: bool
    players: list[str]
    seats: list[SeatState]
    joining: list[str]
    drinking: list[RoundState]
    waiting: list[str]
    photo_finish: PhotoFinishState | None
    asking: Asking | None
    disputable: bool  # a round is on or has just ended, so the table can say that another drinks
    unsure: str | None  # who drinks for now, while the laptop asks whether they were the one who was late


class PileState(TypedDict):
    top: str
    size: int


class PendingState(TypedDict):
    """A move that is half made, asked about, or about to be dealt."""

    direction: str | None
    row: int | None
    column: int | None
    dealing: bool
    piles: list[list[int]]


class GuessState(TypedDict):
    player: str
    direction: str
    row: int
    column: int
    on: str
    card: str
    won: bool


class ChoosingState(TypedDict):
    by: str
    kind: str
    picked: list[str]
    need: int
    to: int  # the count, or the sips


class AdvanceState(TypedDict):
    player: str
    direction: str


class TurnsState(TableState):
    turn: str
    choosing: ChoosingState | None
    advance: AdvanceState | None


class DealtState(TurnsState):
    deck: int
    grid: list[list[PileState]]
    hagelukingar: int
    pending: PendingState | None
    last: GuessState | None


class AwaitedState(TypedDict):
    """A result whose pile's size the laptop has asked for."""

    player: str
    outcome: str


class RealState(TurnsState):
    cards: Literal["real"]
    hagelukingar: int
    awaited: AwaitedState | None


def phase_of(game: Turns, paused: bool) -> str:
    if game.over:
        return "over"
    if paused or game.too_few:
        return "paused"
    return "choose" if game.choosing else "drink" if game.rounds else "guess"


def table_state(
    table: Table,
    phase: str,
    paused: bool,
    photo_finish: PhotoFinishState | None,
    asking: Asking | None,
    unsure: str | None,
) -> TableState:
    return {
        "phase": phase,
        "paused": paused or table.too_few,
        "players": list(table.seats.playing),
        "seats": seat_states(table.seats),
        "joining": table.seats.arriving(table.joining),
        "drinking": [
            {"drinker": each.drinker, "to": each.to, "counted": each.counted, "counter": each.counter}
            for each in table.rounds
        ],
        "waiting": [name for name, _ in table.waiting],
        "photo_finish": photo_finish,
        "asking": asking,
        "disputable": bool(table.rounds or table.closed),
        "unsure": unsure,
    }


def _turns_state(game: Turns, table: TableState) -> TurnsState:
    choosing, advance = game.choosing, game.advance
    chosen: ChoosingState | None = None
    if choosing:
        by, kind, picked = choosing.by, choosing.kind, list(choosing.picked)
        chosen = {"by": by, "kind": kind, "picked": picked, "need": choosing.need, "to": choosing.to}
    return {
        **table,
        "turn": game.turn,
        "choosing": chosen,
        "advance": {"player": advance.player, "direction": advance.direction} if advance else None,
    }


def real_state(game: RealGame, table: TableState) -> RealState:
    awaited: AwaitedState | None = None
    if game.awaited and not table["paused"]:  # nobody can answer in a pause
        awaited = {"player": game.awaited.player, "outcome": game.awaited.outcome}
    disputable = table["disputable"] and not game.awaited
    return {
        **_turns_state(game, table),
        "cards": "real",
        "hagelukingar": game.hagelukingar,
        "awaited": awaited,
        "disputable": disputable,
    }


def dealt_state(game: Game, table: TableState, pending: PendingState | None) -> DealtState:
    return {
        **_turns_state(game, table),
        "deck": len(game.deck),
        "grid": [[{"top": str(pile[-1]), "size": len(pile)} for pile in row] for row in game.grid],
        "hagelukingar": game.hagelukingar,
        "pending": pending,
        "last": _guess_state(game.last) if game.last else None,
    }


def _guess_state(guess: Guess) -> GuessState:
    return {
        "player": guess.player,
        "direction": guess.direction,
        "row": guess.place.row,
        "column": guess.place.column,
        "on": str(guess.on),
        "card": str(guess.card),
        "won": guess.won,
    }
