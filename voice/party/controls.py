"""The evening: starting, resuming and switching games, the introduction, the warm-up, and the host's controls."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from voice.dialog import catalogue
from voice.dialog.catalogue import SetupError
from voice.dialog.setup import Setup
from voice.dialog.warm_up import WarmUp
from voice.errors import UserError
from voice.language import names
from voice.language.intent import Intent
from voice.language.language import Language
from voice.party import lobby, messages
from voice.party.audience import Event, Listener
from voice.party.loop import Loop
from voice.party.messages import Malformed, Message, field
from voice.party.session import Session, new_session, resumed_session
from voice.ports import Ear, Mouth, Notice
from voice.sayable import Heard
from voice.storage import settings as settings_file
from voice.storage.settings import MAX_GUESTS, Settings

MOST_INTRO_LINES = 8  # the voice's queue is short

_HOST_ONLY = ("quit", "new_game", "switch_game", "undo", "pause", "unpause", "wake")
_NO_PRESET = Setup("", ())
_ABOUT_ONE_GAME = ("save_damaged", "save_unreadable", "internal_error")


class Party(Loop):
    """Lasts the evening, from the lobby through game after game. `submit` is safe from any thread."""

    preset = _NO_PRESET  # the command line's seed and deck, for the first game that a page starts
    _after_warm_up: Callable[[], None] | None = None
    _version = 0

    def submit(self, message: Message, seat: str | None = None, reply: Listener | None = None) -> None:
        """A page's message, as it came. `reply` gets the answers that are for that window alone."""
        self.call(partial(self._obey, message, seat, reply or (lambda event: None)))

    def open_lobby(self) -> None:
        self._leave_game()
        self.audience.show("lobby", self.now, lobby.lobby(self.settings))

    def enter(self, session: Session, intro: bool = False, warm_up: bool = False) -> None:
        self._leave_game()
        self.session, dialog = session, session.dialog
        # Versions never repeat, so a tap made in the last game is stale in this one.
        dialog.now, dialog.version = self.now, dialog.version + self._version
        dialog.typed, dialog.less_talk = self._typed, self.settings.less_talk
        for notice in session.notices:
            self.notify(notice)
            dialog.say(f"notice_{notice.key}")
        if session.is_new:
            dialog.begin()
        else:
            dialog.say("resumed")
            self._carry_on()
        dialog.listening()  # seats the names, for the voice
        if self._mouth:
            self._mouth.prepare([dialog.language.roster.for_voice(line) for line in dialog.likely_lines()], self.lang)
        if intro or warm_up:
            dialog.unsay()
            dialog.stand_still()
            self._deliver()
        if warm_up:
            self._warm_up(self.lang, self._introduce if intro else self._carry_on)
        elif intro:
            self._introduce()

    def remember(self, setup: Setup, **more: Any) -> None:
        """The next set-up begins with this table."""
        people = tuple(name for name in setup.players if name not in setup.bots)
        guests = tuple(dict.fromkeys((*people, *self.settings.guests)))[:MAX_GUESTS]
        self._change_settings(game=setup.game, cards=setup.cards, players=people, guests=guests, **more)

    def apply_settings(self) -> None:
        self.microphone.push_to_talk = self.settings.push_to_talk
        self.microphone.apply_switches()
        if self._mouth:
            self._mouth.set_volume(self.settings.volume)
        if self.session:
            self.session.dialog.less_talk = self.settings.less_talk

    def on_request(self, request: Event) -> None:
        if request["type"] == "warmed_up":
            self._end_warm_up()
        elif self.session:
            self._switch(self.session, request["game"], request["cards"])

    # Games

    def _leave_game(self) -> None:
        if self.session:
            self._version = self.session.dialog.version + 1
            self.session.writer.close()
            self.cut()
        self.session = self.warm_up = self._in_intro = None
        self._changed = self._from_table = True
        for key in _ABOUT_ONE_GAME:
            self.notices.pop(key, None)

    def _switch(self, session: Session, game: str, cards: str) -> None:
        """With the same people, as they sit now."""
        dialog, old = session.dialog, session.dialog.setup
        keeps_bots = (game, cards) == (old.game, old.cards)
        players = [name for name in dialog.state()["players"] if keeps_bots or name not in old.bots]
        rules = old.rules if game == old.game else self.settings.rules.get(game, {})
        seed = None if old.seed is None else old.seed + 1
        bots = tuple(name for name in old.bots if name in players)
        setup = Setup(game, tuple(players), self.lang, rules, old.sounds, seed, cards=cards, bots=bots)
        try:
            setup = catalogue.checked(setup)
            self.enter(new_session(setup, self.settings.guests))
            self.remember(setup)
        except UserError as error:
            self.say([_refusal(error, self.words(self.lang))["text"]])

    def _carry_on(self) -> None:
        self._changed = True
        if self.session and self.session.dialog.paused:
            self.session.dialog.remind()
        elif self.session:
            self.session.dialog.carry_on()

    def _introduce(self) -> None:
        assert self.session is not None
        dialog = self.session.dialog
        key = catalogue.GAMES[dialog.setup.game].intro
        if dialog.language.has_reply(f"{key}_{dialog.setup.cards}"):
            key = f"{key}_{dialog.setup.cards}"
        self._changed = True
        self._in_intro = this_intro = object()
        # A sentence at a time, so that the voice begins at once.
        sentences = re.split(r"(?<=[.!?]) ", dialog.language.reply(key), maxsplit=MOST_INTRO_LINES)
        self.say(sentences, partial(self.call, partial(self._end_intro, this_intro)))

    def _end_intro(self, intro: object) -> None:
        if intro is self._in_intro:
            self._in_intro = None
            self._carry_on()

    def _warm_up(self, lang: str, then: Callable[[], None]) -> None:
        if self.session:
            self.session.dialog.stand_still()
        self.cut()
        self._in_intro, self._changed, self._after_warm_up = None, True, then
        self.warm_up = WarmUp(lang)
        self.warm_up.now = self.now
        self.warm_up.begin()

    def _end_warm_up(self) -> None:
        self.warm_up, self._changed = None, True
        if self.session:
            self.session.dialog.now = self.now
        if self._after_warm_up:
            self._after_warm_up()

    def _change_settings(self, **changes: Any) -> None:
        changes = {name: value for name, value in changes.items() if getattr(self.settings, name) != value}
        if not changes:
            return
        self.settings = replace(self.settings, **changes)
        try:
            settings_file.update(**changes)
            self.notices.pop("settings_failed", None)
        except (OSError, UserError) as error:
            self.notify(Notice("settings_failed", f"can't save the settings: {error}"))

    # Messages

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
            reply({"type": "error", **_refusal(error, self.words(lang))})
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


def _refusal(error: UserError, language: Language) -> Event:
    key, values = (error.key, error.values) if isinstance(error, SetupError) else ("cannot_start", {"cause": error})
    return {"key": key, "text": language.reply(key, **values)}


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
