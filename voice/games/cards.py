"""Playing cards, decks and the text of deck files."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from voice.system.errors import UserError

SUITS = ("S", "H", "D", "C")
RANKS = tuple(range(1, 14))
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANK_CODES = dict(zip(RANKS, ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"), strict=True))

# The variation selectors are what a phone's keyboard adds to draw a suit as an emoji.
_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f\"'")
_LONGEST_QUOTE = 40


class Card(NamedTuple):
    rank: int  # ace 1, king 13
    suit: str

    def __str__(self) -> str:
        return RANK_CODES[self.rank] + self.suit


# Rules take their chance from outside, so that a saved game can hand back what each shuffle gave.
Shuffle = Callable[[Sequence[Card]], list[Card]]

_BY_CODE = {str(card): card for card in (Card(rank, suit) for suit in SUITS for rank in RANKS)}


def parse_card(code: str) -> Card:
    """`10H`, `ks` or `K♠`. Raises ValueError for anything else."""
    card = _BY_CODE.get(code) or _BY_CODE.get(unicodedata.normalize("NFKC", code).translate(_PLAIN).strip().upper())
    if card is None:
        raise ValueError(f"{code[:_LONGEST_QUOTE]!r} is not a card")
    return card


def full_deck(decks: int = 1) -> list[Card]:
    return list(_BY_CODE.values()) * decks


def stacked_deck(top: Iterable[Card], decks: int, shuffle: Shuffle) -> list[Card]:
    """All the cards, top first: those given, then the rest shuffled."""
    top = list(top)
    return top + shuffle(list((Counter(full_deck(decks)) - Counter(top)).elements()))


def parse_deck(text: str, decks: int, source: str) -> tuple[Card, ...]:
    """The cards that a deck file lists, top first. `#` starts a comment. `source` names the file in messages."""
    cards: list[Card] = []
    listed: Counter[Card] = Counter()
    for number, line in enumerate(text.splitlines(), start=1):
        for code in re.findall(r"[^\s,;]+", line.partition("#")[0].removeprefix("sep=")):  # Excel's first line
            if not code.strip("\"'"):  # a spreadsheet's empty cell
                continue
            try:
                card = parse_card(code)
            except ValueError as error:
                raise UserError(
                    f"{source}, line {number}: {error}; write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C)"
                ) from None
            listed[card] += 1
            if listed[card] > decks:
                raise UserError(
                    f"{source}, line {number}: {code!r} is listed {listed[card]} times, "
                    f"but the game has only {decks} of {card}"
                )
            cards.append(card)
    return tuple(cards)
