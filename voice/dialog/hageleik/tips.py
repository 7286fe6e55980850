"""Which of Hageleik's special rules a move brings up."""

from collections.abc import Iterator

from voice.dialog.hageleik.rulebook import P
from voice.dialog.history import Change
from voice.dialog.tips import Tip
from voice.games.cards import ACE
from voice.games.hageleik.drinking import Happened, Table
from voice.games.hageleik.game import Game
from voice.games.hageleik.moves import Move, Result
from voice.games.hageleik.real import RealGame

_BY_HAPPENING = {
    "caught": "tip_caught",
    "choose_likt": "tip_likt",
    "advance_called": "tip_advance_called",
}


def dealt_tips(change: Change[Game, Move, Happened]) -> Iterator[Tip]:
    before, game = change.before, change.after
    guess = game.last if game.guesses > before.guesses else None
    if guess and guess.card.rank == guess.on.rank and not guess.won:
        yield Tip("tip_equal")
    if guess and ACE in (guess.card.rank, guess.on.rank):
        yield Tip("tip_ace")
    if game.hagelukingar > before.hagelukingar:
        yield Tip("tip_hageluking")
    yield from _with_any_cards(change, is_guess=guess is not None)
    twins = [pile for row in before.grid for pile in row if guess and pile[-1].rank == guess.on.rank]
    if len(twins) > 1 and not game.busy and game.rules["ambiguous_pile"] != "ask":
        yield Tip("tip_twins", can_wait=True)


def real_tips(change: Change[RealGame, Move, Happened]) -> Iterator[Tip]:
    """The laptop sees neither an equal card nor an empty deck, so it tells of those early, between turns."""
    is_guess = isinstance(change.move, Result)
    if _ends_a_turn(change, is_guess):
        yield Tip("tip_equal", can_wait=True)
        yield Tip("tip_empty_deck", can_wait=True)
    yield from _with_any_cards(change, is_guess)


def _with_any_cards(change: Change[P, Move, Happened], is_guess: bool) -> Iterator[Tip]:
    game = change.after
    for what, _ in change.happened:
        if what == "drinks" and game.rounds:
            yield _how_to_count(game)
        elif what in _BY_HAPPENING:
            yield Tip(_BY_HAPPENING[what])
    if _ends_a_turn(change, is_guess):  # nobody would use a house rule that they had never heard of
        yield from (Tip(f"tip_{rule}", can_wait=True) for rule in ("advance_call", "gris") if game.rules[rule] == "on")


def _how_to_count(table: Table) -> Tip:
    first, *others = table.rounds
    return Tip("tip_two_counts") if others else Tip("tip_count", {"counter": first.counter, "drinker": first.drinker})


def _ends_a_turn(change: Change[P, Move, Happened], is_guess: bool) -> bool:
    return (is_guess or change.before.busy) and not (change.after.busy or change.after.over)
