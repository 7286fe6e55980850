"""Opens what a party needs (sound, page, terminal, events file), runs it, and closes it all again."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import typer

from voice.commands import options
from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.errors import UserError
from voice.language.language import Language
from voice.listening.recognizers import kind_named
from voice.party import Party, lobby
from voice.party.keyboard import stdin_lines
from voice.party.session import new_session, resumed_session
from voice.screen.terminal import Terminal, open_terminal
from voice.storage import settings as settings_file

if TYPE_CHECKING:
    from voice.listening.live import LiveSound

MAX_PORT = 65535
LINES_AHEAD = 64  # a script may pipe in far more than memory should hold
_DEAF = ("microphone_missing", "model_missing")


@dataclass
class Evening:
    """The options that `play`, `count` and `resume` share."""

    lang: str | None
    typed: bool
    audio: Path | None
    events: str | None
    no_screen: bool
    port: int | None
    mute: bool
    recognizer: str | None
    model: str | None
    device: str | None

    def __post_init__(self) -> None:
        if self.typed and self.audio is not None:
            raise UserError(f"--typed and --audio {str(self.audio)!r} can't both take the microphone's place")
        if self.port is not None and not 0 <= self.port <= MAX_PORT:
            raise UserError(f"there is no port '{self.port}'; --port takes 0 to {MAX_PORT}")
        kind_named(self.recognizer)  # refused even with --typed, where nothing listens
        self.settings = settings_file.load()
        if self.lang is not None:
            self.settings = replace(self.settings, lang=options.language(self.lang))
        started = time.monotonic()
        self._clock = lambda: time.monotonic() - started

    @property
    def is_live(self) -> bool:
        return not self.typed and self.audio is None

    @cached_property
    def words(self) -> Language:
        return Language(self.settings.lang, "hageleik")

    def play(self, setup: Setup) -> None:
        session = new_session(setup, self.settings.guests)
        problems = lobby.name_problems(
            setup.players, setup.sounds, Language(setup.lang, catalogue.GAMES[setup.game].scope)
        )

        def begin(party: Party) -> None:
            party.remember(setup)
            party.enter(session)

        self._run(begin, [problem["text"] for problem in problems])

    def resume(self) -> None:
        session = resumed_session(self.settings.guests)
        if self.lang is not None and not session.is_new:
            session.speak(self.settings.lang, self.settings.guests)
        self._run(lambda party: party.enter(session), [], session.dialog.language.lang)

    def lobby(self, preset: Setup) -> None:
        """The set-up screen, filled in with what the command line gave."""
        if preset.rules:
            rules = {**self.settings.rules, preset.game: preset.rules}
            self.settings = replace(self.settings, game=preset.game, cards=preset.cards, rules=rules)

        def begin(party: Party) -> None:
            party.preset = preset
            party.open_lobby()

        self.words  # noqa: B018 (a fault in the user's grammar files stops the program here, in one line)
        self._run(begin, [])

    def _run(self, begin: Callable[[Party], None], warnings: list[str], lang: str | None = None) -> None:
        with ExitStack() as stack:
            log = self._open_log(stack)
            recording = None
            if self.audio is not None:
                from voice.listening.recorded import RecordedEar

                recording = RecordedEar(self.audio, *options.listening(self.recognizer, self.model))
                stack.callback(recording.close)
            sound = self._open_sound(stack, lang or self.settings.lang, warnings)
            ear, mouth = (sound.ear if self.is_live else None, sound.mouth) if sound else (None, None)
            party = Party(self.settings, self._clock, ear=ear, mouth=mouth, log=log, typed=self.typed)
            url = None if self.no_screen else self._open_page(stack, party, sound)
            terminal = stack.enter_context(closing(open_terminal(self.events == "-", url, warnings, party.words)))
            stack.callback(party.close)
            party.subscribe(terminal.show)
            party.apply_settings()
            begin(party)
            if sound:
                sound.ear.start(party.report)
            if recording:
                party.run_recording(recording.reports, recording.learn)
            else:
                self._play_on(party, terminal)

    def _play_on(self, party: Party, terminal: Terminal) -> None:
        keys_gone = threading.Event()
        room = threading.Semaphore(LINES_AHEAD)

        def read_keys() -> None:
            for line in stdin_lines():
                room.acquire()
                terminal.line_entered()
                party.type(line)
                party.call(room.release)
            keys_gone.set()
            party.call(stop_if_unplayable)

        def is_unplayable() -> bool:
            # It waits to learn whether the model is missing too, but not for a download.
            is_unsure = "model_loading" in party.notices and "model_downloading" not in party.notices
            return self.no_screen and keys_gone.is_set() and not is_unsure and any(map(party.notices.get, _DEAF))

        def stop_if_unplayable(event: object = None) -> None:
            if (self.typed and event is None) or is_unplayable():
                party.stop()

        party.subscribe(stop_if_unplayable)
        threading.Thread(target=read_keys, name="keys", daemon=True).start()
        party.run()
        if self.is_live and is_unplayable():  # no voice, page or keys; the terminal has said why
            raise typer.Exit(2)

    def _open_log(self, stack: ExitStack) -> BinaryIO | None:
        if self.events is None:
            return None
        if self.events == "-":
            return getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
        try:
            if self.audio and Path(self.events).exists() and self.audio.exists() and self.audio.samefile(self.events):
                raise UserError(f"the events file {self.events!r} would overwrite the recording")
            return stack.enter_context(Path(self.events).open("wb", buffering=0))
        except OSError as error:
            raise UserError(f"can't write the events file {self.events!r}: {error.strerror or error}") from None

    def _open_sound(self, stack: ExitStack, lang: str, warnings: list[str]) -> LiveSound | None:
        if self.audio is not None or (self.typed and self.mute):
            return None
        from voice.awake import stay_awake
        from voice.listening.live import LiveSound

        recognizer, model = options.listening(self.recognizer, self.model)
        device = self._microphone(warnings) if self.is_live else None
        sound = LiveSound(self._clock, lang, recognizer, model, device, listen=self.is_live, mute=self.mute)
        stack.callback(sound.close)
        if self.is_live:
            stack.enter_context(stay_awake())
        return sound

    def _microphone(self, warnings: list[str]) -> str | None:
        """A wrong --device is refused. The settings' microphone may have been left at home, and the default serves."""
        from voice.audio import devices

        name = self.device or self.settings.device
        try:
            if name:
                devices.check_name(name)
        except UserError as error:
            if self.device:
                raise
            warnings.append(f"hagefyr: {error}; the default one listens instead")
            return None
        return name

    def _open_page(self, stack: ExitStack, party: Party, sound: LiveSound | None) -> str:
        from voice.screen.server import Screen

        screen = Screen(self.port)
        url = screen.start()
        stack.callback(screen.close)
        screen.attach(party, sound.page if sound else None)
        if self.is_live:
            screen.open_browser()
        return url
