"""The shape of Gabong's `state` event and of a seat's `view`. `views.py` fills them in."""

from typing import Literal, TypedDict


class RoundState(TypedDict):
    round: int
    out: str | None
    gabong: bool
    hands: dict[str, int]  # what each held
    points: dict[str, int]  # what each scored
    totals: dict[str, int]
    halved: list[str]


class SheetState(TypedDict):
    players: list[str]
    away: list[str]
    joining: list[str]  # they come in with the next round
    dealer: str
    rounds: int | None
    scoring: str
    rank_points: list[int]
    gabong_points: int
    scores: dict[str, int]
    set_totals: list[str]  # those whose total has been set by hand
    leaders: list[str]
    winners: list[str]
    history: list[RoundState]


class RealState(SheetState):
    cards: Literal["real"]
    phase: str
    turn: str | None
    round: int
    out: str | None
    gabong: bool
    hands: dict[str, int]  # counted so far


class PlayState(TypedDict):
    by: str
    cards: list[str]
    suit: str | None


class ChallengeState(TypedDict):
    by: str
    of: str
    caught: bool
    hidden: bool


class DealtState(SheetState):
    cards: Literal["dealt"]
    phase: str
    turn: str | None
    round: int
    top: str
    suit: str
    direction: int
    owed: int
    hand_sizes: dict[str, int]
    deck: int
    run: int
    has_drawn: bool
    last_play: PlayState | None
    can_challenge: bool
    closing: bool
    last_challenge: ChallengeState | None
    touched: list[str]
    computers: list[str]
    cheating: bool


class PhoneView(TypedDict):
    seat: str
    touched: bool
    free_to_touch: bool
    hand: list[str]
    playable: list[str]
    points: int
    hand_sum: int
    can_gabong: bool
    can_draw: bool
    can_pass: bool
    can_challenge: bool
    my_turn: bool
