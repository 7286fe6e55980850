"""What the pages ask of the party: taps, the set-up, and the host's controls."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.errors import UserError
from voice.language import names
from voice.language.intent import Intent
from voice.party import lobby, messages
from voice.party.audience import Listener
from voice.party.messages import Malformed, Message, field
from voice.party.programme import Programme, refusal
from voice.party.session import new_session, resumed_session
from voice.ports import Ear, Mouth
from voice.sayable import Heard
from voice.storage.settings import Settings

_HOST_ONLY = ("quit", "new_game", "switch_game", "undo", "pause", "unpause", "wake")
_NO_PRESET = Setup("", ())


class Party(Programme):
    """Lasts the evening, from the lobby through game after game. `submit` is safe from any thread."""

    preset = _NO_PRESET  # the command line's seed and deck, for the first game that a page starts

    def submit(self, message: Message, seat: str | None = None, reply: Listener | None = None) -> None:
        """A page's message, as it came. `reply` gets the answers that are for that window alone."""
        self.call(partial(self._obey, message, seat, reply or (lambda event: None)))

    def _obey(self, message: Message, seat: str | None, reply: Listener) -> None:
        with contextlib.suppress(Malformed):
            kind = field(message, "type", str)
            if kind == "intent":
                self._tap(message, seat)
            elif seat is None:
                self._control(kind, message, reply)

    def _tap(self, message: Message, seat: str | None) -> None:
        name, slots = field(message, "intent", str), field(message, "slots", dict, {})
        version = None if message.get("version") is None else field(message, "version", int)
        speaker = seat or field(message, "speaker", str, "") or None
        if self.dialog and speaker in (None, *self.dialog.seats) and not (seat and self._is_for_host(name)):
            self.take(Intent(name, slots, "tap", speaker, self.now, self.now, version=version))

    def _is_for_host(self, intent: str) -> bool:
        return intent in _HOST_ONLY or (intent == "yes" and self.dialog is not None and self.dialog.asks_drastic)

    def _control(self, kind: str, message: Message, reply: Listener) -> None:
        match kind:
            case "text":
                self._take_line(field(message, "text", str))
            case "start" | "resume":
                self._start_or_resume(kind, message, reply)
            case "lobby":
                self.open_lobby()
            case "check_names":
                self._check_names(message, reply)
            case "say_name":
                self._say_name(message)
            case "warm_up" if not self.warm_up:
                self._warm_up(messages.language(message, self.lang), self._carry_on)
            case "skip":
                self._skip()
            case "settings":
                self._set(message)
            case "microphone":
                self.microphone.on = field(message, "on", bool)
            case "talk":
                self.microphone.held = field(message, "held", bool)
            case "forget_voices" if self.microphone.ear:
                self.microphone.corrected()
                self.microphone.ear.forget()
            case "quit":
                self._stop()
        self.apply_settings()

    def _start_or_resume(self, kind: str, message: Message, reply: Listener) -> None:
        lang = messages.language(message, self.settings.lang)
        try:
            if kind == "start":
                self._start(message, lang)
            elif self.session is None:
                self.enter(resumed_session(self.settings.guests))
        except UserError as error:
            words = self.words(lang)
            cannot_resume = {"key": "cannot_resume", "text": words.reply("cannot_resume")}
            reply({"type": "error", **(refusal(error, words) if kind == "start" else cannot_resume)})
        else:
            reply({"type": "started"})

    def _start(self, message: Message, lang: str) -> None:
        players, sounds = messages.players(message)
        game, cards = field(message, "game", str), field(message, "cards", str, "real")
        rules = {**self.settings.rules.get(game, {}), **field(message, "rules", dict, {})}
        intro, warm_up = field(message, "intro", bool, False), field(message, "warm_up", bool, False)
        setup = catalogue.checked(
            replace(self.preset, game=game, players=players, lang=lang, rules=rules, sounds=sounds, cards=cards)
        )
        self.enter(new_session(setup, self.settings.guests), intro, warm_up)
        self.preset = _NO_PRESET
        forgotten = {name: "" for name in setup.players if name in self.settings.sounds}
        sounds = {**self.settings.sounds, **forgotten, **setup.sounds}
        self.remember(setup, lang=lang, sounds=sounds, rules={**self.settings.rules, game: setup.rules})

    def _check_names(self, message: Message, reply: Listener) -> None:
        listing = catalogue.GAMES.get(field(message, "game", str, self.settings.game))
        if listing:
            language = self.words(messages.language(message, self.settings.lang), scope=listing.scope)
            reply({"type": "names", "problems": lobby.name_problems(*messages.players(message), language)})

    def _say_name(self, message: Message) -> None:
        spoken = names.spoken(field(message, "sound", str, "")) or names.spoken(field(message, "name", str, ""))
        if self._mouth and spoken:
            self._mouth.cut()
            self._mouth.say(spoken[: names.MAX_NAME_LENGTH], messages.language(message, self.lang))

    def _skip(self) -> None:
        if self.warm_up:
            self.cut()
            self._end_warm_up()
        elif self._in_intro:
            self.cut()
            self._end_intro(self._in_intro)

    def _set(self, message: Message) -> None:
        now = self.settings
        lang = messages.language(message, self.lang)
        self._change_settings(
            volume=round(min(max(field(message, "volume", float, now.volume), 0.0), 1.0), 2),
            less_talk=field(message, "less_talk", bool, now.less_talk),
            push_to_talk=field(message, "push_to_talk", bool, now.push_to_talk),
            lang=lang if "lang" in message else now.lang,
        )
        self._changed = True
        if self.session is None:
            self.audience.show("lobby", self.now, lobby.lobby(self.settings))
        elif not self.warm_up:
            self.session.speak(lang, self.settings.guests)


def run_warm_up(
    ear: Ear, mouth: Mouth | None, lang: str, clock: Callable[[], float], listener: Listener | None = None
) -> list[Heard]:
    """The warm-up alone, to its end. The ear is started, and taught; what it was taught is returned."""
    taught: list[Heard] = []

    def learn(heard: Heard) -> None:
        taught.append(heard)
        ear.learn(heard)

    party = Party(Settings(lang=lang), clock, ear=ear, mouth=mouth)
    party.microphone.learn = learn
    if listener:
        party.subscribe(listener)
    party.call(partial(party._warm_up, lang, party._stop))
    ear.start(party.report)
    party.run()
    return taught
