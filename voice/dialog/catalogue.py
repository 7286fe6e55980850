"""The games that can be played, and the checks that a set-up must pass."""

from __future__ import annotations

import importlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from types import ModuleType
from typing import TYPE_CHECKING

from voice.dialog.setup import Setup
from voice.games.hageleik.house_rules import LONGEST_COUNT
from voice.games.house_rules import HouseRule, Rules, settle_rules
from voice.games.seats import MAX_PLAYERS, MIN_PLAYERS
from voice.language import names
from voice.system.errors import UserError

if TYPE_CHECKING:
    from voice.dialog.game import GameDialog

CARD_MODES = ("real", "dealt")


@dataclass(frozen=True)
class Listing:
    module: str  # has HOUSE_RULES and create(setup, language), and may have completed(setup)
    scope: str  # what the names of its grammar files begin with
    most_players: int


GAMES = {
    "hageleik": Listing("voice.dialog.hageleik", "hageleik", MAX_PLAYERS),
    "gabong": Listing("voice.dialog.gabong", "gabong", 20),
    "count": Listing("voice.dialog.hageleik.count", "hageleik", MAX_PLAYERS),
}


class SetupError(UserError):
    """With the key and values of a reply, so that a page can show it in the table's language."""

    def __init__(self, message: str, key: str, **values: object) -> None:
        super().__init__(message)
        self.key = key
        self.values = values


def _module(game: str) -> ModuleType:
    return importlib.import_module(GAMES[game].module)


def house_rules(game: str) -> tuple[HouseRule, ...]:
    return _module(game).HOUSE_RULES


def decks_of(game: str, rules: Rules) -> int:
    return 2 if game == "gabong" else int(rules.get("decks", 1))


def open_dialog(setup: Setup, guests: Sequence[str] = ()) -> GameDialog:
    """A dialog that has not begun yet. House rules that a saved game doesn't know take their defaults."""
    from voice.language.language import Language

    rules = {rule.name: rule.default for rule in house_rules(setup.game)} | dict(setup.rules)
    return _module(setup.game).create(
        replace(setup, rules=rules), Language(setup.lang, GAMES[setup.game].scope, guests)
    )


def seated(given: Sequence[str]) -> tuple[str, ...]:
    """Names trimmed, with the empty ones dropped."""
    players: list[str] = []
    for name in filter(None, map(names.tidy, given)):
        if len(players) == MAX_PLAYERS:
            count = sum(1 for each in given if each.strip())
            raise SetupError(
                f"{count} players are too many; the limit is {MAX_PLAYERS}", "table_full", limit=MAX_PLAYERS
            )
        match names.refusal(name, players):
            case "name_taken":
                raise SetupError(
                    f"the name {name!r} is given twice; letter case doesn't count", "name_taken", name=name
                )
            case str(key):
                shown = name[: 2 * names.MAX_NAME_LENGTH]
                raise SetupError(f"the name {shown!r} must have 1 to {names.MAX_NAME_LENGTH} characters", key)
        players.append(name)
    return tuple(players)


def checked(setup: Setup) -> Setup:
    """A new game's set-up, complete and fit to play."""
    if setup.game not in GAMES:
        raise UserError(f"there is no game {setup.game!r}; choose {', '.join(GAMES)}")
    if setup.card_mode not in CARD_MODES:
        raise UserError(f"the cards can't be {setup.card_mode!r}; choose {' or '.join(CARD_MODES)}")
    most, players = GAMES[setup.game].most_players, seated(setup.players)
    sounds = {names.tidy(name): names.tidy(sound)[: names.MAX_NAME_LENGTH] for name, sound in setup.sounds.items()}
    setup = replace(
        setup,
        players=players,
        rules=settle_rules(house_rules(setup.game), setup.rules),
        sounds={name: sound for name, sound in sounds.items() if sound},  # also of those who may join later
    )
    setup = getattr(_module(setup.game), "completed", lambda same: same)(setup)
    count, listed = len(setup.players), ",".join(setup.players)
    if len(setup.ring.order) < MIN_PLAYERS:  # the game waits for those on a break
        raise SetupError(f"{setup.game} needs at least {MIN_PLAYERS} players, but got {count}: {listed!r}", "too_few")
    if count > most:
        raise SetupError(
            f"{count} players are too many for {setup.game}; the limit is {most}", "table_full", limit=most
        )
    return setup if setup.drinker is None else _with_first_round(setup, setup.drinker)


def _with_first_round(setup: Setup, given: str) -> Setup:
    drinker = next((name for name in setup.players if names.same_name(name, names.tidy(given))), None)
    if drinker is None:
        raise UserError(f"the drinker {given!r} is not one of the players {','.join(setup.players)!r}")
    if setup.to is None or not 1 <= setup.to <= LONGEST_COUNT:
        raise UserError(f"can't count to '{setup.to}'; --to takes 1 to {LONGEST_COUNT}")
    return replace(setup, drinker=drinker)
