"""Answers about a game of Hageleik, or a count, as it stands. None tells of a card that has not been turned."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from voice.dialog.hageleik.reasons import reasons
from voice.dialog.history import History
from voice.dialog.output import TAKEN, Handled, Output
from voice.games.hageleik import moves, piles
from voice.games.hageleik.drinking import Happened, Table
from voice.games.hageleik.game import Game
from voice.games.hageleik.moves import Move
from voice.games.hageleik.piles import ROWS, Named, Place
from voice.games.hageleik.real import RealGame
from voice.games.hageleik.turns import Turns
from voice.language.intent import Intent

MOST_PILES_NAMED = 4

_ABOUT_THE_CARDS = ("secret", "cards_left", "biggest_pile", "smallest_pile", "cards_in_pile", "what_lies")
_ABOUT_THE_COUNT = ("who_counts", "count_so_far", "how_far", "who_drinks")
_ABOUT_POINTS = ("points_of", "who_leads", "who_is_last", "who_won")


def with_dealt_cards(
    out: Output, history: History[Game, Move, Happened], question: Intent, name: str | None
) -> Handled | None:
    game = history.game
    match question.name:
        case "secret":
            return out.answer("wont_tell")
        case "cards_left":
            return _cards_left(out, game)
        case about if _is_about_rows(about, game):
            _say_rows(out, game.hagelukingar)
            return _cards_left(out, game)
        case "biggest_pile" | "smallest_pile":
            return _by_size(out, game, question.name, max if question.name == "biggest_pile" else min)
        case "cards_in_pile":
            return _cards_in_pile(out, game, Named(question.slots.get("rank"), question.slots.get("suit")))
        case "what_lies":
            tops = (game.top(place).rank for place in piles.fitting(game.grid, Named()))
            return out.answer("tops_are", ranks=[out.language.word("rank", rank) for rank in sorted(set(tops))])
        case "last_move":
            if not (last := game.last):
                return out.answer("no_move_yet")
            key = "guessed_right" if last.won else "guessed_wrong"
            return out.answer(key, name=last.player, direction=last.direction, on=last.on.rank, rank=last.card.rank)
        case "who_deals":
            return out.answer("i_deal")
    return _of_the_turn(out, history, question, name)


def with_real_cards(
    out: Output, history: History[RealGame, Move, Happened], question: Intent, name: str | None
) -> Handled | None:
    game = history.game
    match question.name:
        case about if _is_about_rows(about, game):
            _say_rows(out, game.hagelukingar)
            return TAKEN
        case "biggest_pile" if sizes := _sizes_told(history.moves):
            return out.answer("biggest_told", number=max(sizes))
        case "last_move":
            last = game.last
            return out.answer(f"last_was_{last.outcome}", name=last.player) if last else out.answer("no_move_yet")
    return _of_the_turn(out, history, question, name)


def _of_the_turn(
    out: Output, history: History[Any, Move, Happened], question: Intent, name: str | None
) -> Handled | None:
    game: Turns = history.game
    if question.name == "may_play":
        if game.over:
            return out.answer("game_is_over")
        if game.choosing:
            return out.answer(f"choose_{game.choosing.kind}_again", name=game.choosing.by)
        return out.answer("may_guess_next" if game.busy else "may_guess", name=game.turn)
    if question.name == "hand_size":
        return out.answer("no_hands")
    return of_the_count(out, history, question, name)


def of_the_count(
    out: Output, history: History[Any, Move, Happened], question: Intent, name: str | None
) -> Handled | None:
    table: Table = history.game
    match question.name:
        case about if about in _ABOUT_THE_COUNT and not table.rounds:
            return out.answer("nobody_drinks" if question.name == "who_drinks" else "nobody_counts")
        case about if about in _ABOUT_THE_COUNT and len(table.rounds) > 1:
            return out.answer("both_drink_to", names=table.drinkers, to=table.rounds[0].to)
        case about if about in _ABOUT_THE_COUNT:
            return _one_count(out, table, question.name)
        case "why_drinks":
            return _why(out, history, name)
        case "which_way":
            return out.answer("clockwise")
        case about if about in _ABOUT_POINTS:
            return out.answer("no_points")
        case about if about in _ABOUT_THE_CARDS:
            return out.answer("cannot_see")
    return None


def _is_about_rows(question: str, game: Turns) -> bool:
    return question == "which_round" or (question == "how_far" and not game.rounds)


def _one_count(out: Output, table: Table, question: str) -> Handled:
    (each,) = table.rounds
    if question == "who_drinks":
        return out.answer("drinks_to", name=each.drinker, to=each.to)
    if question != "who_counts":
        out.say("counted_to" if each.counted else "not_begun", number=each.counted, to=each.to)
    return out.answer("counter_is", name=each.counter)


def _why(out: Output, history: History[Any, Move, Happened], name: str | None) -> Handled:
    """Of somebody who drinks now, or else of the last who drank."""
    table: Table = history.game
    drinks_now = name in (*table.drinkers, *(each for each, _ in table.waiting))
    reason = next((each for each in reasons(history) if not drinks_now or name in each.names), None)
    if name and not (reason and name in reason.names):
        return out.answer("does_not_drink", name=name)
    if reason is None:
        return out.answer("nobody_drinks")
    out.say(reason.reply, **reason.values)
    round_ = table.round_of(name or reason.names[0])
    return out.answer("drinks_to", name=round_.drinker, to=round_.to) if round_ else TAKEN


def _cards_left(out: Output, game: Game) -> Handled:
    if game.over:
        return out.answer("game_is_over")
    return out.answer("left_in_deck" if len(game.grid) > 1 else "left_in_game", cards=_cards(out, len(game.deck)))


def _say_rows(out: Output, hagelukingar: int) -> None:
    rows = ROWS - hagelukingar
    key = "on_last_row" if rows <= 1 else "one_hageluking_left" if rows == 2 else "hagelukingar_left"
    out.say(key, rows=rows, left=rows - 1)


def _by_size(out: Output, game: Game, key: str, best: Callable[[Iterable[int]], int]) -> Handled:
    sizes = {place: len(piles.pile_at(game.grid, place)) for place in piles.fitting(game.grid, Named())}
    size = best(sizes.values())
    places, cards = [place for place in sizes if sizes[place] == size], _cards(out, size)
    if len(places) == len(sizes):
        return out.answer("all_piles_hold", cards=cards)
    if len(places) == 1:
        return out.answer(key, card=game.top(places[0]), cards=cards, **places[0]._asdict())
    if len(places) > MOST_PILES_NAMED:
        return out.answer("many_piles_hold", number=len(places), cards=cards)
    return out.answer("piles_hold", tops=[_top(out, game, place) for place in places], cards=cards)


def _cards_in_pile(out: Output, game: Game, named: Named) -> Handled:
    if not (places := piles.fitting(game.grid, named)):
        return out.answer("no_such_pile")
    for place in places[:MOST_PILES_NAMED]:
        out.say("pile_holds", card=game.top(place), cards=_cards(out, len(piles.pile_at(game.grid, place))))
    return TAKEN


def _sizes_told(made: Iterable[Move]) -> list[int]:
    """With real cards, the table tells a pile's size only when somebody drinks, and may put it right."""
    sizes: list[int] = []
    for move in made:
        if isinstance(move, moves.Amend):
            sizes[-1:] = [move.pile]
        elif isinstance(move, moves.Result) and move.pile:
            sizes.append(move.pile)
    return sizes


def _top(out: Output, game: Game, place: Place) -> str:
    return out.language.word("card", game.top(place))


def _cards(out: Output, number: int) -> str:
    return out.text("one_card" if number == 1 else "some_cards", number=number)
