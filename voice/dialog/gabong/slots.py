"""From an intent's slots to cards and numbers. A tap's slots come from a page and may hold anything."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from voice.games.cards import RANKS, SUITS, Card, parse_card
from voice.games.gabong.moves import Play
from voice.games.gabong.values import DECKS, points
from voice.games.moves import Refused
from voice.games.seats import Seats
from voice.language.intent import Expect, Intent
from voice.ports.text import MAX_LINE_LENGTH

if TYPE_CHECKING:
    from voice.language.language import Language

POINTS = range(-9999, 10000)
MOST_CARDS = len(RANKS) * len(SUITS) * DECKS


class Malformed(Refused):
    """A tap that no page of ours sends. It gets no answer."""

    def __init__(self) -> None:
        super().__init__("not_now")


def whole(value: object, allowed: Sequence[int] = POINTS) -> int:
    if type(value) is not int or value not in allowed:
        raise Malformed
    return value


def suit(value: object) -> str | None:
    if value is None or (isinstance(value, str) and value in SUITS):
        return value
    raise Malformed


def name(intent: Intent, seats: Seats, otherwise: str | None = None) -> str:
    """Whom it is about: the player who is named, or `otherwise`, or the one who speaks."""
    named = intent.slots.get("name") or otherwise or intent.speaker
    if named is None or named not in seats.seated:
        raise Malformed
    return named


def hand(intent: Intent) -> tuple[int, list[int]]:
    """A hand's points, and its ranks if it was given as cards."""
    if "points" in intent.slots:
        return whole(intent.slots["points"]), []
    held = ranks(intent)
    return points(held), held


def ranks(intent: Intent) -> list[int]:
    """The ranks that were said: "to toarar og ein femmar" is [2, 2, 5]."""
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


def with_codes(line: str, language: Language, expects: Sequence[Expect]) -> Intent | None:
    """Typed cards may also be codes: "6H 6S", or "8S, eg vil ha ruter"."""

    def spelled(word: re.Match[str]) -> str:
        try:
            return language.word("card", parse_card(word[0]))
        except ValueError:
            return word[0]

    speaker, text = language.split_speaker(line)
    in_words = re.sub(r"[^\s,;.!]+", spelled, text) if len(text) <= MAX_LINE_LENGTH else text
    intent = language.parse(in_words, expects) if in_words != text else None
    return intent and replace(intent, speaker=speaker)


def play(intent: Intent, name: str, hand: Sequence[Card], follows: Callable[[Card], bool]) -> Play:
    if intent.filled:
        return Play(name, _spoken_cards(intent, name, hand, follows), intent.slots.get("wish"))
    cards, hidden = _cards(intent.every("cards")), _cards(intent.every("hidden"))
    if not cards or len(hidden) > 1:
        raise Malformed
    return Play(name, cards, suit(intent.slots.get("suit")), hidden[0] if hidden else None)


def _cards(codes: Sequence[object]) -> tuple[Card, ...]:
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
