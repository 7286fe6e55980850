"""Counts the moves, and writes down what each shuffle gave, so that a saved game replays to the same table."""

import random
from collections.abc import Iterable, Sequence

from voice.games.cards import Card, parse_card


class Journal:
    def __init__(self, seed: int | None) -> None:
        self.version = 0  # goes up with every move, and goes on from game to game
        self.replaying = False
        self.shuffles: list[str] = []  # what each shuffle gave, in the move that is being made
        self._seed = seed
        self._moves = 0

    def begin_move(self, saved_shuffles: Iterable[str] = ()) -> None:
        self.shuffles = list(saved_shuffles)

    def end_move(self) -> None:
        self._moves += 1
        self.version += 1

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        """The rules' only source of chance. Call it only while a move is applied."""
        if self.replaying:
            shuffled = [parse_card(code) for code in self.shuffles.pop(0).split()]
            if sorted(shuffled) != sorted(cards):
                raise ValueError("the saved shuffle holds other cards than the game")
            return shuffled
        shuffled = list(cards)
        # Seeded by the move's number, which undo never winds back and a resumed game carries on.
        seed = None if self._seed is None else f"{self._seed}/{self._moves}/{len(self.shuffles)}"
        random.Random(seed).shuffle(shuffled)
        self.shuffles.append(" ".join(map(str, shuffled)))
        return shuffled
