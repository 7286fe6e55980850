"""What earns a remark in Hageleik. Each name is a reply `wit_<name>`."""

from __future__ import annotations

from voice.dialog.hageleik.rulebook import T
from voice.dialog.history import Change
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.game import Game
from voice.games.hageleik.highlights import winning_ranks
from voice.games.hageleik.moves import Move
from voice.games.hageleik.real import RealGame

BIG_PILE = 20
LONG_CHAIN = 3  # hand-overs in one drinking round
LONG_SHOT = 3  # a right guess that at most this many of the 13 ranks would have made right


def at_any_table(change: Change[T, Move, Happened]) -> str | None:
    if any(what == "choose_likt" for what, _ in change.happened):
        return "likt"
    before, after = (sum(each.hand_overs == LONG_CHAIN for each in at.rounds) for at in (change.before, change.after))
    return "long_chain" if after > before else None


def when_dealt(change: Change[Game, Move, Happened]) -> str | None:
    if event := at_any_table(change):
        return event
    guesses = change.after.played[change.before.guesses :]
    if any(each.pile == BIG_PILE for each in guesses):
        return "big_pile"
    return "long_shot" if guesses and guesses[-1].won and winning_ranks(guesses[-1]) <= LONG_SHOT else None


def with_real_cards(change: Change[RealGame, Move, Happened]) -> str | None:
    """The laptop can't tell the piles apart, so only the first big one is remarked on."""
    before, after = (any(each.pile >= BIG_PILE for each in at.played) for at in (change.before, change.after))
    return at_any_table(change) or ("big_pile" if after and not before else None)
