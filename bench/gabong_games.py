"""Plays seeded games of dealt Gabong with careless, cheating and computer players, and checks every move.

python -m bench.gabong_games [--games 10000]
"""

from __future__ import annotations

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from voice.games.cards import SUITS, Card, full_deck
from voice.games.gabong import computer, dealt, views
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.match import new_match
from voice.games.gabong.moves import (
    CallGabong,
    Challenge,
    Deal,
    DealtMove,
    Draw,
    Happened,
    Pass,
    Penalize,
    Play,
    Score,
    Touch,
)
from voice.games.gabong.values import DECKS, MAX_PLAYERS, MIN_PLAYERS, Rules
from voice.games.moves import Refused

MOST_MOVES = 50_000  # a game that takes more is reported as endless
ALL_CARDS = sorted(full_deck(DECKS))


def play_game(seed: int) -> Iterator[tuple[DealtGame, list[Happened]]]:
    """The game after each move. The seed also picks the number of players and the house rules."""
    chance = Random(seed)

    def shuffle(cards: Sequence[Card]) -> list[Card]:
        return chance.sample(cards, len(cards))

    seats = chance.choice((MIN_PLAYERS, 4, 5, MAX_PLAYERS, chance.randint(MIN_PLAYERS, MAX_PLAYERS)))
    players = tuple(f"P{seat}" for seat in range(seats))
    rules = Rules(
        scoring=chance.choice(("book", "lowest")),
        halve_on_hundred=chance.random() < 0.5,
        rounds=chance.choice((1, 1, 2, 5)),
        high_ace=chance.random() < 0.5,
        gabong_min_cards=chance.choice((1, 2)),
        false_gabong=chance.choice((1, 2, 5)),
        cheating=chance.random() < 0.85,
    )
    computers = frozenset(name for name in players if chance.random() < 0.3)
    game = dealt.new_game(new_match(players, rules), computers, (), shuffle)
    for _ in range(MOST_MOVES):
        try:
            moved, happened = dealt.apply(game, _choose(game, chance), shuffle)
        except Refused:
            continue
        game = dealt.taken_back(game, moved, shuffle) if chance.random() < 0.01 else moved
        yield game, happened
        if game.phase == "over":
            return
    raise AssertionError(f"game {seed} did not end in {MOST_MOVES} moves")


def _choose(game: DealtGame, chance: Random) -> DealtMove:
    table = game.table
    anybody = chance.choice(table.players)
    if game.phase == "round_over":
        return Deal()
    if table.window and chance.random() < 0.15:
        return Challenge(anybody)
    if game.closing:
        return Score()
    if table.sums(anybody, game.match.rules):
        return CallGabong(anybody)
    if chance.random() < 0.04:
        out_of_turn = Play(anybody, table.hands[anybody][:1])
        return chance.choice((CallGabong(anybody), Penalize(anybody), Touch(anybody), Draw(anybody), out_of_turn))
    view = views.seat_view(game, table.turn)
    if table.turn in game.computers:
        return computer.take_turn(view, chance)
    cheats = chance.random() < 0.2
    if not (view.playable or cheats) or chance.random() < 0.05:
        return Pass(view.seat) if view.can_pass else Draw(view.seat)
    hand = list(view.hand)
    first = chance.choice(hand if cheats else view.playable)
    hand.remove(first)
    more = [card for card in hand if card.rank == first.rank and chance.random() < 0.7]
    hidden = chance.choice(hand) if hand and cheats and chance.random() < 0.4 else None
    return Play(view.seat, (first, *more), chance.choice((None, *SUITS)), hidden)


def all_cards(game: DealtGame) -> list[Card]:
    table = game.table
    return sorted([*table.deck, *table.pile, *(card for hand in table.hands.values() for card in hand)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    lengths = []
    seen: Counter[str] = Counter()
    for seed in range(games):
        lengths.append(0)
        for game, happened in play_game(seed):
            if all_cards(game) != ALL_CARDS:
                raise AssertionError(f"game {seed} lost or doubled a card at move {lengths[-1]}")
            lengths[-1] += 1
            seen.update(each.what for each in happened)
    print(f"{games} games ended, with {len(ALL_CARDS)} cards after each of {sum(lengths)} moves.")
    print(f"Moves in a game: median {statistics.median(lengths):.0f}, most {max(lengths)}.")
    for what, times in seen.most_common():
        print(f"{times:>10} {what}")


if __name__ == "__main__":
    main()
