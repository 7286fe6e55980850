"""What the set-up screen shows: the remembered table, the games, the saved ones, and warnings about names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.games.house_rules import HouseRule
from voice.games.seats import MIN_PLAYERS
from voice.language import names
from voice.language.intent import Expect
from voice.language.language import Language
from voice.language.text import folded_words
from voice.party.shelf import Shelf
from voice.storage.settings import Settings
from voice.system.errors import UserError

NO_PRESET = Setup("", ())
SHORTEST_COMPARED = 3  # A and B are a letter apart too


def lobby(settings: Settings, shelf: Shelf) -> dict[str, Any]:
    unfinished = shelf.unfinished()
    declared = {game: catalogue.house_rules(game) for game in catalogue.GAMES}
    return {
        "lang": settings.lang,
        "game": settings.game,
        "cards": settings.table.card_mode,
        "players": list(map(names.tidy, settings.players)),
        "sounds": dict(settings.sounds),
        "rules": {
            game: {rule.name: rule.default for rule in rules} | dict(settings.rules.get(game, {}))
            for game, rules in declared.items()
        },
        "games": {
            game: {"min": MIN_PLAYERS, "max": catalogue.GAMES[game].most_players, "rules": list(map(_listed, rules))}
            for game, rules in declared.items()
        },
        "resume": unfinished[0] if unfinished else None,
        "unfinished": unfinished,
        "finished": shelf.last_finished(),
    }


def _listed(rule: HouseRule) -> dict[str, Any]:
    numbers = [rule.numbers[0], rule.numbers[-1]] if rule.numbers else None
    return {"name": rule.name, "values": list(rule.values), "default": rule.default, "numbers": numbers}


def refusal(error: UserError, language: Language) -> tuple[str, str]:
    """Why a game can't start: the key of the reply, and its text."""
    if isinstance(error, catalogue.SetupError):
        return error.key, language.reply(error.key, **error.values)
    return "cannot_start", language.reply("cannot_start", cause=error)


def name_problems(players: Sequence[str], sounds: Mapping[str, str], language: Language) -> list[dict[str, Any]]:
    """Refusals, and warnings about names that are easily misheard. `language` has nobody seated."""
    from rapidfuzz.distance import OSA

    commands = [Expect(intent) for intent in language.intents()]
    problems: list[dict[str, Any]] = []
    earlier: dict[str, str] = {}  # name -> how it sounds
    for name in filter(None, map(names.tidy, players)):
        spoken = names.spoken(sounds.get(name, "")) or names.spoken(name)
        sound = "".join(folded_words(spoken))
        # A letter apart is Ola and Ole, or Karl and Kari. Kim and Tim are no better.
        other = next(
            (each for each, theirs in earlier.items() if OSA.distance(sound, theirs, score_cutoff=1) <= 1), None
        )
        refused = names.refusal(name, earlier)
        if refused or not sound:
            key = refused or "name_unsayable"
        elif language.meanings(spoken, commands):
            key = "name_like_command"
        else:
            key = "name_like_name" if other and (len(sound) >= SHORTEST_COMPARED or sound == earlier[other]) else ""
        if key:
            problems.append(
                {"name": name, "text": language.reply(key, name=name, other=other), "refused": bool(refused)}
            )
        earlier[name] = sound
    return problems
