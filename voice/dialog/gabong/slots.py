"""From an intent's slots to cards and numbers. A tap's slots come from a page and may hold anything."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from voice.games.cards import RANKS, SUITS, Card, parse_card
from voice.games.gabong.moves import Play, Refused
from voice.games.gabong.values import DECKS
from voice.language.intent import Intent

POINTS = range(-9999, 10000)
MOST_CARDS = len(RANKS) * len(SUITS) * DECKS


class Malformed(Exception):
    """A tap that no page of ours sends."""


def whole(value: Any, allowed: Sequence[int] = POINTS) -> int:
    if type(value) is not int or value not in allowed:
        raise Malformed
    return value


def ranks(intent: Intent) -> list[int]:
    """ "To toarar og ein femmar" is [2, 2, 5]."""
    found: list[int] = []
    many = 1
    for slot, value in intent.filled or [("rank", rank) for rank in intent.every("ranks")]:
        if slot == "many":
            many = value
        elif slot == "rank":
            found += [whole(value, RANKS)] * many
            many = 1
    if not 0 < len(found) <= MOST_CARDS:
        raise Malformed
    return found


def spell_codes(text: str, name_of: Callable[[Card], str]) -> str:
    """The line with each code such as "6H" written out in words."""

    def spelled(word: re.Match[str]) -> str:
        try:
            return name_of(parse_card(word[0]))
        except ValueError:
            return word[0]

    return re.sub(r"[^\s,;.!]+", spelled, text)


def play(intent: Intent, name: str, hand: Sequence[Card], follows: Callable[[Card], bool]) -> Play:
    if intent.filled:
        return Play(name, _spoken_cards(intent, name, hand, follows), intent.slots.get("wish"))
    cards, hidden, suit = _cards(intent.every("cards")), _cards(intent.every("hidden")), intent.slots.get("suit")
    if not cards or len(hidden) > 1 or suit not in (None, *SUITS):
        raise Malformed
    return Play(name, cards, suit, hidden[0] if hidden else None)


def _cards(codes: list[Any]) -> tuple[Card, ...]:
    try:
        return tuple(parse_card(str(code)) for code in codes)
    except ValueError:
        raise Malformed from None


def _spoken_cards(intent: Intent, name: str, hand: Sequence[Card], follows: Callable[[Card], bool]) -> tuple[Card, ...]:
    """Suits that are named go last, in the order said. Of the others, one that follows goes first.

    "Åtte ruter" may be the eight of diamonds or any eight with that wish, so the first is taken if it is held.
    """
    said, suits = intent.every("rank"), intent.every("suit")
    if len(set(said)) > 1:
        raise Refused("one_rank")
    count = max(intent.slots.get("many", 1), len(said), len(suits))
    if "all_of" in intent.slots:  # "to spar seks": there are two decks
        suits = [intent.slots["all_of"]] * count
    named = [Card(said[0], suit) for suit in suits]
    spare = [card for card in hand if card.rank == said[0]]
    for card in named:
        if card in spare:
            spare.remove(card)
    spare.sort(key=lambda card: (not follows(card), card.suit != intent.slots.get("wish")))
    unnamed = spare[: count - len(named)]
    if len(unnamed) + len(named) < count:
        raise Refused("not_held", name)
    return (*unnamed, *named)
