"""What a game starts from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voice.games.cards import Card
from voice.games.house_rules import Rules
from voice.games.seats import Seats


@dataclass(frozen=True)
class Setup:
    """The first line of a saved game. `voice.dialog.catalogue.checked` makes one fit to play."""

    game: str
    players: tuple[str, ...]  # in seat order, computer players included
    lang: str = "nn"
    rules: Rules = field(default_factory=dict)  # once checked, a value for every house rule of the game
    sounds: Mapping[str, str] = field(default_factory=dict)  # name -> its spelling for the voice
    seed: int | None = None
    deck: tuple[Card, ...] = ()  # the top of the first deck
    cards: str = "real"  # Gabong: real or dealt
    bots: tuple[str, ...] = ()  # those of the players that the laptop plays
    drinker: str | None = None  # `count`: the first round
    to: int | None = None
    seats: tuple[str, ...] = ()  # where some begin the game on a break: the whole ring, with them in it
    hageleik_cards: str = "dealt"  # its own field, since saved Hageleik games say `cards` "real" even when dealt

    @property
    def card_mode(self) -> str:
        """Who has the cards in this game: real or dealt."""
        return self.hageleik_cards if self.game == "hageleik" else self.cards

    @property
    def takes_phones(self) -> bool:
        return self.game == "hageleik" or self.card_mode == "dealt"

    def is_of(self, game: str, cards: str | None) -> bool:
        """Whether this is that game with those cards. With `cards` None, real and dealt both count."""
        return game == self.game and cards in (None, self.card_mode)

    def with_cards(self, mode: str | None) -> Setup:
        """The same set-up with real or dealt cards. None changes nothing."""
        if mode is None:
            return self
        return replace(self, hageleik_cards=mode) if self.game == "hageleik" else replace(self, cards=mode)

    def starting_with(self, name: str) -> Setup:
        """The same ring, turned so that this player comes first."""

        def turned(order: tuple[str, ...]) -> tuple[str, ...]:
            at = order.index(name) if name in order else 0
            return (*order[at:], *order[:at])

        return replace(self, players=turned(self.players), seats=turned(self.seats))

    @property
    def ring(self) -> Seats:
        order = tuple(dict.fromkeys((*self.seats, *self.players)))
        return Seats(order, away=frozenset(order) - frozenset(self.players))
