"""What can be done in Gabong, and what comes of it."""

from dataclasses import dataclass
from typing import Literal

from voice.games.cards import Card, parse_card
from voice.games.house_rules import SetRule
from voice.games.moves import Notation
from voice.games.seats import SEAT_MOVES, SeatMove


@dataclass(frozen=True)
class Correct:
    """Change the points that a hand held in a round: the latest, unless one is given."""

    name: str
    points: int
    round: int | None = None


@dataclass(frozen=True)
class CorrectOut:
    """Another player went out in a round that is scored. The two swap what they held."""

    name: str
    round: int
    gabong: bool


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
    """Real cards: this player ended the round."""

    name: str
    gabong: bool = False


@dataclass(frozen=True)
class FalseGabong:
    """Real cards: the Gabong that ended the round was false, so the round goes on."""


@dataclass(frozen=True)
class CountHand:
    """Real cards: what this player's hand was worth."""

    name: str
    points: int


@dataclass(frozen=True)
class Touch:
    """A player picks up their cards. Doing so before the dealer costs a card."""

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


@dataclass(frozen=True)
class AskWho:
    """The laptop asks whose "gabong" or "challenge" it was, or with None stops asking.

    It changes no card. It is saved so that a resumed game still asks.
    """

    claim: str | None = None


MatchMove = SeatMove | SetRule | Correct | CorrectOut | SetTotal | EndMatch
RealMove = MatchMove | Shout | GoOut | FalseGabong | CountHand
TableMove = Play | Draw | Pass | CallGabong | Challenge | Penalize
DealtMove = MatchMove | TableMove | Touch | Score | Deal
Move = RealMove | DealtMove | AskWho

# These names are the saved format: add to them, never change them.
NOTATION = Notation[Move](
    {
        **SEAT_MOVES,
        "set_rule": SetRule,
        "correct": Correct,
        "correct_out": CorrectOut,
        "set_total": SetTotal,
        "end_match": EndMatch,
        "shout": Shout,
        "go_out": GoOut,
        "false_gabong": FalseGabong,
        "count_hand": CountHand,
        "touch": Touch,
        "play": Play,
        "draw": Draw,
        "pass": Pass,
        "gabong": CallGabong,
        "challenge": Challenge,
        "penalize": Penalize,
        "score": Score,
        "deal": Deal,
        "ask_who": AskWho,
    },
    cards=lambda codes: tuple(map(parse_card, codes)),
    hidden=parse_card,
)

What = Literal[
    "joined", "left", "removed", "renamed", "swapped", "joins_next_round", "leaves_after_round",
    "corrected", "out_corrected", "total_set",
    "round_began", "round_scored", "match_over",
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
    other: str = ""  # the second of two players
