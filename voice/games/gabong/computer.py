"""Computer players. They decide from a `SeatView` alone, so they know no more than a person in that seat."""

from collections import Counter
from random import Random

from voice.games.cards import KING, Card
from voice.games.gabong.moves import Draw, Pass, Play
from voice.games.gabong.values import EIGHT, ONE_AT_A_TIME, THREE, TWO, points
from voice.games.gabong.views import SeatView

# Probabilities. They are high enough that people watch the computers, and that cheating them is a gamble.
CHEATS_WHEN_STUCK = 0.12
HIDES_A_CARD = 0.06
NOTICES_A_WRONG_CARD = 0.55
NOTICES_A_WRONG_LAST_CARD = 0.9
SUSPECTS_A_FAIR_LOOKING_PLAY = 0.03

SHORT_HAND = 2  # somebody with so few cards is about to go out
CARD_SHED_WORTH = 25  # in points, when weighing a set against a dear card
ATTACK_WORTH = 40
EIGHT_KEPT_WORTH = 70  # more than its 50 points: it is the way out of any corner


def challenges(view: SeatView, chance: Random) -> bool:
    if not view.can_challenge:
        return False
    if view.seen_not_to_follow:
        return chance.random() < (NOTICES_A_WRONG_LAST_CARD if view.last_card else NOTICES_A_WRONG_CARD)
    return chance.random() < SUSPECTS_A_FAIR_LOOKING_PLAY


def take_turn(view: SeatView, chance: Random) -> Play | Draw | Pass:
    if view.playable:
        cards = max((_with_its_set(card, view) for card in view.playable), key=lambda cards: _worth(cards, view))
        rest = _without(view.hand, cards)
        hidden = _dearest(rest) if view.cheating and len(rest) > 1 and chance.random() < HIDES_A_CARD else None
        wish = _longest_suit(rest) if cards[0].rank == EIGHT and rest else None
        return Play(view.seat, cards, wish, hidden)
    if view.cheating and chance.random() < CHEATS_WHEN_STUCK:
        return Play(view.seat, (_dearest(view.hand),))
    return Pass(view.seat) if view.can_pass else Draw(view.seat)


def _with_its_set(first: Card, view: SeatView) -> tuple[Card, ...]:
    """All cards of its rank, ending on the suit that the rest of the hand has most of."""
    if first.rank in ONE_AT_A_TIME:
        return (first,)
    suits = Counter(card.suit for card in view.hand if card.rank != first.rank)
    others = [card for card in _without(view.hand, (first,)) if card.rank == first.rank]
    return (first, *sorted(others, key=lambda card: suits[card.suit]))


def _worth(cards: tuple[Card, ...], view: SeatView) -> int:
    rank = cards[0].rank
    worth = CARD_SHED_WORTH * len(cards) + points(card.rank for card in cards)
    worth += sum(card.suit == cards[-1].suit for card in _without(view.hand, cards))
    if view.cards_ahead <= SHORT_HAND:
        return worth + ATTACK_WORTH * (rank in (TWO, THREE, KING))
    return worth - EIGHT_KEPT_WORTH * (rank == EIGHT)


def _without(hand: tuple[Card, ...], cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple((Counter(hand) - Counter(cards)).elements())


def _dearest(cards: tuple[Card, ...]) -> Card:
    return max(cards, key=lambda card: (card.rank != EIGHT, points([card.rank]), card.rank))


def _longest_suit(cards: tuple[Card, ...]) -> str:
    return Counter(card.suit for card in cards).most_common(1)[0][0]
