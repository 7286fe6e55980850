"""What can be done in Gabong, what comes of it, and why it may be refused."""

from dataclasses import dataclass
from typing import Literal

from voice.games.cards import Card


@dataclass(frozen=True)
class Join:
    name: str
    after: str | None = None  # None: the seat that they left, or else the last
    computer: bool = False


@dataclass(frozen=True)
class Leave:
    name: str


@dataclass(frozen=True)
class Correct:
    """Change the points that a hand held in a round: the latest, unless one is given."""

    name: str
    points: int
    round: int | None = None


@dataclass(frozen=True)
class SetTotal:
    name: str
    points: int


@dataclass(frozen=True)
class EndMatch:
    pass


@dataclass(frozen=True)
class Shout:
    """Real cards: somebody shouted "Gabong" or that they are out, or (withdrawn) nobody owned up to it."""

    withdrawn: bool = False
    gabong: bool = True


@dataclass(frozen=True)
class GoOut:
    """Real cards."""

    name: str
    gabong: bool = False


@dataclass(frozen=True)
class CountHand:
    """Real cards."""

    name: str
    points: int


@dataclass(frozen=True)
class Touch:
    name: str


@dataclass(frozen=True)
class Play:
    name: str
    cards: tuple[Card, ...]  # the last ends on top
    suit: str | None = None  # wished for with an eight
    hidden: Card | None = None  # slipped in under the others


@dataclass(frozen=True)
class Draw:
    name: str


@dataclass(frozen=True)
class Pass:
    name: str


@dataclass(frozen=True)
class CallGabong:
    name: str


@dataclass(frozen=True)
class Challenge:
    name: str


@dataclass(frozen=True)
class Penalize:
    name: str


@dataclass(frozen=True)
class Score:
    """Nobody challenged the last card. Unless `final`, a challenge may still reopen the round."""

    final: bool = True


@dataclass(frozen=True)
class Deal:
    pass


MatchMove = Join | Leave | Correct | SetTotal | EndMatch
RealMove = MatchMove | Shout | GoOut | CountHand
TableMove = Play | Draw | Pass | CallGabong | Challenge | Penalize
DealtMove = MatchMove | TableMove | Touch | Score | Deal

What = Literal[
    "joined", "left", "corrected", "total_set", "round_began", "round_scored", "match_over",
    "shouted", "hand_counted", "went_out", "gabong",
    "played", "last_card", "skipped", "reversed", "four_in_a_row",
    "drew", "drew_nothing", "paid", "passed", "all_passed",
    "false_gabong", "caught", "caught_hiding", "wrong_challenge", "out_of_turn", "touched_early", "penalized",
]  # fmt: skip


@dataclass(frozen=True)
class Happened:
    """Public: it holds no card that the table hasn't seen, and never says whether an unchallenged play was fair."""

    what: What
    name: str = ""
    number: int = 0
    cards: tuple[Card, ...] = ()
    suit: str | None = None


Reason = Literal[
    "not_now", "not_playing", "already_playing", "too_few", "too_many", "between_rounds", "no_such_score",
    "not_held", "one_rank", "one_at_a_time", "does_not_follow", "two_or_draw", "no_cheating", "draw_first",
    "already_drew", "nothing_to_challenge", "own_play",
]  # fmt: skip


class Refused(ValueError):
    """The move changes nothing and costs nothing."""

    def __init__(self, reason: Reason, name: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.name = name
