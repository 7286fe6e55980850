"""What the pages ask of the party: taps, the set-up, and the host's controls."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from voice.dialog import catalogue
from voice.language import names
from voice.language.intent import Intent
from voice.party import lobby
from voice.party.audience import Listener
from voice.party.session import new_session
from voice.ports import messages
from voice.system.errors import UserError

if TYPE_CHECKING:
    from voice.party.party import Party

_HOST_ONLY = (
    "quit",
    "new_game",
    "switch_game",
    "reopen_game",
    "undo",
    "redo",
    "pause",
    "unpause",
    "wake",
    "rename",
    "remove",
)


def obey(party: Party, message: messages.Message, seat: str | None, reply: Listener) -> None:
    """A message from a seat can only be a tap. `reply` gets the answers that are for that window alone."""
    if isinstance(message, messages.Tap):
        _tap(party, message, seat)
    elif seat is None:
        _control(party, message, reply)
        party.apply_settings()


def _tap(party: Party, tap: messages.Tap, seat: str | None) -> None:
    dialog, speaker = party.dialog, seat or tap.speaker or None
    if dialog is None or speaker not in (None, *dialog.seats):
        return
    if not (seat and (tap.intent in _HOST_ONLY or (tap.intent == "yes" and dialog.asks_drastic))):
        made = party.now - (tap.age or 0.0)
        party.take(Intent(tap.intent, tap.slots or {}, "tap", speaker, made, made, version=tap.version))


def _control(party: Party, message: messages.Message, reply: Listener) -> None:
    match message:
        case messages.TypedLine():
            party.take_line(message.text)
        case messages.Start() | messages.Resume() | messages.Discard():
            _open_game(party, message, reply)
        case messages.OpenLobby():
            party.open_lobby()
        case messages.CheckNames():
            _check_names(party, message, reply)
        case messages.SayName() if spoken := names.spoken(message.sound) or names.spoken(message.name):
            party.speaker.try_out(spoken[: names.MAX_NAME_LENGTH], message.lang or party.lang)
        case messages.StartWarmUp() if not party.warm_up:
            party.stage.start_warm_up(message.lang or party.lang)
        case messages.Skip():
            party.stage.skip()
        case messages.ChangeSettings():
            _change_settings(party, message)
        case messages.SwitchMicrophone():
            party.microphone.on = message.on
        case messages.Talk():
            party.microphone.held = message.held
        case messages.ForgetVoices():
            party.microphone.forget_voices()
        case messages.Teach():
            party.teaching.obey(message, reply)
        case messages.Quit():
            party.loop.stop()


def _open_game(party: Party, message: messages.Start | messages.Resume | messages.Discard, reply: Listener) -> None:
    lang, shelf, guests = message.lang or party.settings.lang, party.stage.shelf, party.settings.guests
    try:
        if isinstance(message, messages.Start):
            _start(party, message, lang)
        elif party.session is None and isinstance(message, messages.Discard):
            for game_id in [message.id] if message.id else [offer["id"] for offer in shelf.unfinished()[:1]]:
                shelf.discard(game_id)
            return party.open_lobby()
        elif party.session is None:
            party.enter(shelf.open(message.id, guests) if message.id else shelf.open_latest(guests))
    except UserError as error:
        key, text = lobby.refusal(error, party.words(lang))
        if not isinstance(message, messages.Start):
            key, text = "cannot_resume", party.words(lang).reply("cannot_resume")
        return reply({"type": "error", "key": key, "text": text})
    return reply({"type": "started"})


def _start(party: Party, start: messages.Start, lang: str) -> None:
    settings, game = party.settings, start.game
    rules = {**settings.rules.get(game, {}), **{name: str(value) for name, value in start.rules.items()}}
    forgotten = {name: "" for name in map(names.tidy, start.players) if name in settings.sounds}
    sounds = {**settings.sounds, **forgotten, **start.sounds}
    table = replace(party.preset, players=tuple(start.players), sounds=sounds, lang=lang)
    setup = catalogue.checked(replace(table, game=game, rules=rules).with_cards(start.cards))
    party.enter(new_session(setup, settings.guests), start.intro, start.warm_up)
    party.preset = lobby.NO_PRESET
    sounds = {**settings.sounds, **forgotten, **setup.sounds}
    party.remember(setup, lang=lang, sounds=sounds, rules={**settings.rules, game: setup.rules})


def _check_names(party: Party, asked: messages.CheckNames, reply: Listener) -> None:
    if listing := catalogue.GAMES.get(asked.game or party.settings.game):
        language = party.words(asked.lang or party.settings.lang, scope=listing.scope)
        reply({"type": "names", "problems": lobby.name_problems(asked.players, asked.sounds, language)})


def _change_settings(party: Party, message: messages.ChangeSettings) -> None:
    changes = {name: value for name, value in messages.written(message).items() if name != "type" and value is not None}
    party.preferences.change(**changes)
    if party.session is None:
        party.audience.show("lobby", party.now, lobby.lobby(party.settings, party.stage.shelf))
    elif message.lang and not party.warm_up:
        party.session.speak(message.lang, party.settings.guests)
