"""The set-up screen: what it shows, and starting, resuming or discarding a game from it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.games.house_rules import HouseRule
from voice.games.seats import MIN_PLAYERS
from voice.language import names
from voice.language.language import Language
from voice.party.audience import Audience, Event, Listener
from voice.party.changes import Changes
from voice.party.languages import Languages
from voice.party.name_check import name_problems
from voice.party.notices import Notices
from voice.party.preferences import Preferences
from voice.party.session import new_session
from voice.party.shelf import Shelf
from voice.party.stage import Stage
from voice.ports import messages
from voice.storage.settings import Settings
from voice.system.errors import UserError

NO_PRESET = Setup("", ())


@dataclass
class Lobby:
    stage: Stage
    audience: Audience
    preferences: Preferences
    notices: Notices
    languages: Languages
    changes: Changes
    preset: Setup = NO_PRESET  # the command line's seed and deck, for the first game that the page starts

    def open(self) -> None:
        self.stage.leave_game()
        self.changes.note_by_players()
        if notice := self.stage.shelf.unreadable_latest():
            self.notices.note(notice)
        self.show()

    def show(self) -> None:
        self.audience.show("lobby", _contents(self.preferences.now, self.stage.shelf))

    def start(self, message: messages.Start, reply: Listener) -> None:
        lang = message.lang or self.preferences.now.lang
        try:
            self._start(message, lang)
        except UserError as error:
            key, text = refusal(error, self.languages.get(lang))
            reply({"type": "error", "key": key, "text": text})
        else:
            reply({"type": "started"})

    def resume(self, message: messages.Resume, reply: Listener) -> None:
        shelf, guests = self.stage.shelf, self.preferences.now.guests
        try:
            if self.stage.session is None:  # or else another window was first
                self.stage.enter(shelf.open(message.id, guests) if message.id else shelf.open_latest(guests))
                self.changes.note_by_players()
        except UserError:
            reply(self._cannot_resume(message.lang))
        else:
            reply({"type": "started"})

    def discard(self, message: messages.Discard, reply: Listener) -> None:
        if self.stage.session:  # another window has opened a game meanwhile
            reply({"type": "started"})
            return
        shelf = self.stage.shelf
        try:
            if game_id := message.id or next((offer["id"] for offer in shelf.unfinished()), None):
                shelf.discard(game_id)
            self.open()
        except UserError:
            reply(self._cannot_resume(message.lang))

    def check_names(self, message: messages.CheckNames, reply: Listener) -> None:
        settings = self.preferences.now
        if listing := catalogue.GAMES.get(message.game or settings.game):
            language = self.languages.get(message.lang or settings.lang, listing.scope)
            reply({"type": "names", "problems": name_problems(message.players, message.sounds, language)})

    def _start(self, start: messages.Start, lang: str) -> None:
        settings, game = self.preferences.now, start.game
        rules = {**settings.rules.get(game, {}), **{name: str(value) for name, value in start.rules.items()}}
        # The page sends every pronunciation that these players still have, so their old ones are cleared.
        cleared = {name: "" for name in map(names.tidy, start.players) if name in settings.sounds}
        sounds = {**settings.sounds, **cleared, **start.sounds}
        table = replace(self.preset, players=tuple(start.players), sounds=sounds, lang=lang)
        setup = catalogue.checked(replace(table, game=game, rules=rules).with_cards(start.cards))
        self.stage.enter(new_session(setup, settings.guests), start.intro, start.warm_up)
        self.changes.note_by_players()
        self.preset = NO_PRESET
        sounds = {**settings.sounds, **cleared, **setup.sounds}
        self.preferences.remember(setup, lang=lang, sounds=sounds, rules={**settings.rules, game: setup.rules})

    def _cannot_resume(self, lang: str | None) -> Event:
        text = self.languages.get(lang or self.preferences.now.lang).reply("cannot_resume")
        return {"type": "error", "key": "cannot_resume", "text": text}


def _contents(settings: Settings, shelf: Shelf) -> Event:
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
        "played": shelf.players_by_game(),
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
