"""What is on: the lobby, game after game, the introduction and the warm-up."""

from __future__ import annotations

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
from voice.language.language import Language
from voice.party import lobby
from voice.party.audience import Event
from voice.party.loop import Loop
from voice.party.session import Session, new_session, unreadable_latest
from voice.ports import Notice
from voice.storage import settings as settings_file
from voice.storage.settings import MAX_GUESTS

MOST_INTRO_LINES = 8  # the voice's queue is short

_ABOUT_ONE_GAME = ("save_damaged", "save_unreadable", "internal_error")
_EAR_ON_ITS_WAY = ("model_downloading", "model_loading")


class Programme(Loop):
    _after_warm_up: Callable[[], None] | None = None
    _version = 0

    def open_lobby(self) -> None:
        self._leave_game()
        if notice := unreadable_latest():
            self.notify(notice)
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
            self.say([refusal(error, self.words(self.lang))["text"]])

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
        self.warm_up = WarmUp(lang, lambda: not any(key in self.notices for key in _EAR_ON_ITS_WAY))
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


def refusal(error: UserError, language: Language) -> Event:
    key, values = (error.key, error.values) if isinstance(error, SetupError) else ("cannot_start", {"cause": error})
    return {"key": key, "text": language.reply(key, **values)}
