"""Which of Gabong's special rules a move brings up. It goes by what the table saw, so a tip gives no cheat away."""

from collections.abc import Iterator

from voice.dialog.history import Change
from voice.dialog.tips import Tip
from voice.games.cards import KING
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import Happened, Move
from voice.games.gabong.real import RealGame
from voice.games.gabong.values import EIGHT, THREE, TWO

_BY_RANK = {TWO: "tip_two", THREE: "tip_three", EIGHT: "tip_eight", KING: "tip_king"}
_BY_HAPPENING = {
    "four_in_a_row": "tip_run",
    "gabong": "tip_gabong",
    "false_gabong": "tip_gabong",
    "caught": "tip_challenge",
    "caught_hiding": "tip_challenge",
    "wrong_challenge": "tip_challenge",
}


def dealt_tips(change: Change[DealtGame, Move, Happened]) -> Iterator[Tip]:
    game = change.after
    if game.match.over:
        return
    for each in change.happened:
        if each.what == "played" and not game.table.ended:
            yield from _about_a_play(game, each)
        elif each.what == "drew" and each.name in game.people:
            yield Tip("tip_drew")
        elif each.what in _BY_HAPPENING:
            yield Tip(_BY_HAPPENING[each.what])
        elif each.what == "round_scored":
            yield from (Tip(f"tip_scoring_{game.match.rules.scoring}"), Tip("tip_next_round"))


def real_tips(change: Change[RealGame, Move, Happened]) -> Iterator[Tip]:
    """The laptop sees no play, so it tells one more rule each time that the table deals again."""
    game, rules = change.after, change.after.match.rules
    if game.phase == "score":
        yield Tip("tip_hands")
    elif game.round > change.before.round and not game.match.over:
        yield Tip(f"tip_scoring_{rules.scoring}")
        later = ("tip_several", "tip_gabong", *(("tip_cheating", "tip_challenge") if rules.cheating else ()))
        yield from (Tip(key, can_wait=True) for key in later)


def _about_a_play(game: DealtGame, play: Happened) -> Iterator[Tip]:
    if key := _BY_RANK.get(play.cards[-1].rank):
        yield Tip(key)
        if game.table.owed and game.match.rules.eight_stops_two:
            yield Tip("tip_eight_stops_two")
        return
    if game.match.rules.cheating:
        yield Tip("tip_cheating", can_wait=True)
    yield Tip("tip_several", can_wait=len(play.cards) == 1)
