"""What the laptop says of what has happened in Gabong. None of it depends on a card that the table hasn't seen."""

from __future__ import annotations

from collections.abc import Sequence

from voice.dialog.output import Output
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.match import Match
from voice.games.gabong.moves import Happened
from voice.games.gabong.real import RealGame

_SHOW_THE_TOP = {"round_began", "caught", "caught_hiding"}
_PASS_THE_TURN = {"played", "paid", "passed", "caught", "caught_hiding", "out_of_turn", "drew_nothing"}


def announce(out: Output, game: RealGame | DealtGame, happened: Sequence[Happened]) -> None:
    for each in happened:
        if each.what == "played" and isinstance(game, DealtGame):
            _say_play(out, game, each)
        else:
            _tell(out, game, each)
    if isinstance(game, DealtGame):
        kinds = {each.what for each in happened}
        if kinds & _SHOW_THE_TOP:
            say_top(out, game)
        if kinds & _PASS_THE_TURN and not game.table.ended and not game.table.has_drawn:
            say_turn(out, game)


def _tell(out: Output, game: RealGame | DealtGame, happened: Happened) -> None:
    name, number = happened.name, happened.number
    match happened.what:
        case "round_began":
            say_who_deals(out, game)
        case "joined" | "left" | "swapped":
            out.say(happened.what, name=name, other=happened.other)
        case "shouted":
            out.say("who")
        case "round_scored":
            _say_round(out, game.match)
        case "match_over":
            out.cue("game_over")
            say_winners(out, game.match)
        case "corrected" | "total_set" | "out_corrected":
            out.say(f"told_{happened.what}", name=name, points=number, round=number)
            _say_leaders(out, game.match)
        case what:
            if what in ("gabong", "caught", "caught_hiding"):
                out.cue("gabong" if what == "gabong" else "caught", player=name)
            cards = (_penalties if what in ("caught", "caught_hiding") else some_cards)(out, number)
            out.say(f"told_{what}", name=name, number=number, cards=cards)


def some_cards(out: Output, number: int) -> str:
    return out.text("one_card" if number == 1 else "some_cards", number=number)


def _penalties(out: Output, number: int) -> str:
    return out.text("one_penalty" if number == 1 else "some_penalties", number=number)


# The score sheet


def say_who_deals(out: Output, game: RealGame | DealtGame) -> None:
    dealer = game.match.dealer
    key = "deals_last" if 1 < game.round == game.match.rules.rounds else "deals"
    out.say(key, round=game.round, dealer=dealer, starter=game.match.clockwise_from(dealer)[0])


def say_how_won(out: Output, match: Match) -> None:
    out.say(f"how_won_{match.rules.scoring}")


def say_winners(out: Output, match: Match) -> None:
    if match.leaders:
        _say_best(out, match, "wins")
    else:
        out.say("no_winner")


def say_standings(out: Output, match: Match) -> None:
    if match.results or match.adjustments:
        standings = (out.text("standing", name=name, points=match.totals[name]) for name in match.ranking)
        out.say("standings_are", lines=" ".join(standings))
    else:
        out.say("no_scores")


def _say_round(out: Output, match: Match) -> None:
    row = match.rows[-1]
    if row.result.out and row.points[row.result.out]:
        out.say("scores", name=row.result.out, points=row.points[row.result.out])
    for name in row.halved:
        out.say("halved", name=name, points=row.totals[name])
    if len(match.results) > 1 or match.rules.scoring == "lowest":
        _say_leaders(out, match)


def _say_leaders(out: Output, match: Match) -> None:
    if match.leaders and not match.over:
        _say_best(out, match, "leads")


def _say_best(out: Output, match: Match, key: str) -> None:
    leaders = match.leaders
    out.say(key if len(leaders) == 1 else f"{key}_shared", names=leaders, points=match.totals[leaders[0]])


# Dealt cards


def _say_play(out: Output, game: DealtGame, play: Happened) -> None:
    top, count = play.cards[-1], len(play.cards)
    cards = out.text("played_one" if count == 1 else "played_set", card=top, many=count, rank=top.rank, suit=top.suit)
    if play.name in game.computers:
        out.say("computer_plays", name=play.name, cards=cards)
    else:
        out.say("person_plays", cards=cards.capitalize())
    if play.suit and not game.table.ended:
        out.say("suit_is", suit=play.suit)


def say_top(out: Output, game: DealtGame) -> None:
    table = game.table
    out.say("top_is", card=table.top)
    if table.suit != table.top.suit:
        out.say("suit_is", suit=table.suit)


def say_turn(out: Output, game: DealtGame) -> None:
    table = game.table
    if table.turn not in game.computers:  # their own line names them
        owes = "owes_two_or_eight" if table.eight_stops_two else "owes"
        out.say(owes if table.owed else "next_is", name=table.turn, number=table.owed)
