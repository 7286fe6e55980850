"""Opens what a party needs (sound, page, terminal, events file), runs it, and closes it all again."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, cast

import typer

from voice.commands import options
from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.hearing.recognizers import kind_named
from voice.language.additions import ignored_files
from voice.language.language import Language
from voice.party import Party
from voice.party.keyboard import stdin_lines
from voice.party.name_check import name_problems
from voice.party.session import Session, new_session
from voice.party.shelf import Shelf
from voice.ports.sound import Notice
from voice.screen.terminal import Terminal, open_terminal
from voice.storage import settings as settings_file
from voice.system.errors import UserError, quoted

if TYPE_CHECKING:
    from voice.commands.recording import Inputs
    from voice.live.sound import LiveSound
    from voice.recording.recorder import Recorder

MAX_PORT = 65535
LINES_AHEAD = 64  # a script may pipe in far more than memory should hold
_DEAF = ("microphone_missing", "model_missing", "runtime_missing")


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
    speaker: str | None = None
    record: Path | None = None

    def __post_init__(self) -> None:
        if self.typed and self.audio is not None:
            raise UserError(f"--typed and --audio {quoted(self.audio)} can't both take the microphone's place")
        if self.port is not None and not 0 <= self.port <= MAX_PORT:
            raise UserError(f"there is no port '{self.port}'; --port takes 0 to {MAX_PORT}")
        if self.events == "-" and sys.stdout is None:
            raise UserError("--events '-' writes to standard output, which is closed")
        kind_named(self.recognizer)  # refused even with --typed, where nothing listens
        self.settings = settings_file.load()
        if self.lang is not None:
            self.settings = replace(self.settings, lang=options.language(self.lang))
        self._preset = Setup("", ())
        started = time.monotonic()
        self._clock = lambda: time.monotonic() - started

    @property
    def is_live(self) -> bool:
        return not self.typed and self.audio is None

    @property
    def is_replay(self) -> bool:
        """Of a folder that --record made."""
        from voice.recording import notes

        return self.audio is not None and notes.beside(self.audio) is not None

    @cached_property
    def _seed(self) -> int | None:
        """A replay must deal the same cards, so what is recorded is always seeded."""
        if self.record is None and not (self.audio and self.is_replay):
            return None
        from voice.commands.recording import seed_for

        return seed_for(self.audio)

    @cached_property
    def words(self) -> Language:
        return Language(self.settings.lang, "hageleik")

    def play(self, setup: Setup) -> None:
        if self._seed is not None:
            self._seed = self._seed if setup.seed is None else setup.seed
            setup = replace(setup, seed=self._seed)
        session = new_session(setup, self.settings.guests)
        problems = name_problems(setup.players, setup.sounds, Language(setup.lang, catalogue.GAMES[setup.game].scope))

        def begin(party: Party) -> None:
            party.preferences.remember(setup)
            party.enter(session)

        self._run(begin, [problem["text"] for problem in problems], session)

    def resume(self, finished: bool = False, game_id: str | None = None) -> None:
        shelf, guests = Shelf(), self.settings.guests
        if game_id:
            session = shelf.open(game_id, guests)
        else:
            session = shelf.open_last_finished(guests) if finished else shelf.open_latest(guests)
        if self.lang is not None and not session.is_new:
            session.change_language(self.settings.lang, self.settings.guests)
        self._run(lambda party: party.enter(session), [], session)

    def replay(self) -> None:
        """Begin as the recorded evening did, with its settings, words and learned voices."""
        from voice.commands.recording import preset_of, recorded_home

        with recorded_home(self.audio) as start:
            assert start is not None
            if start.header.in_game:
                replace(self).resume(game_id=start.game_id)
            else:
                replace(self, lang=self.lang or start.header.lang).lobby(preset_of(start.header))

    def lobby(self, preset: Setup) -> None:
        """The set-up screen, filled in with what the command line gave."""
        self._preset = preset
        if preset.rules:
            rules = {**self.settings.rules, preset.game: preset.rules}
            self.settings = replace(self.settings, game=preset.game, rules=rules)
            self.settings = replace(self.settings, cards=preset.cards, hageleik_cards=preset.hageleik_cards)

        def begin(party: Party) -> None:
            party.lobby.preset = preset
            party.lobby.open()

        self.words  # noqa: B018 (a fault in the user's grammar files stops the program here, in one line)
        self._run(begin, [])

    def _run(self, begin: Callable[[Party], None], warnings: list[str], session: Session | None = None) -> None:
        with ExitStack() as stack:
            recording = None
            if self.audio is not None:
                from voice.live.from_file import RecordedEar

                recording = RecordedEar(self.audio, *options.listening(self.recognizer, self.model))
                stack.callback(recording.close)
            devices = self._devices(warnings)
            recorder = self._open_recorder(stack, session)
            log = self._open_log(stack, recorder)
            lang = session.dialog.language.lang if session else self.settings.lang
            sound = self._open_sound(stack, lang, devices, recorder)
            ear, mouth = (sound.ear if self.is_live else None, sound.mouth) if sound else (None, None)
            party = Party(self.settings, self._clock, ear=ear, mouth=mouth, log=log, typed=self.typed)
            inputs = self._noted_inputs(party, recorder, in_game=session is not None)
            url = None if self.no_screen else self._open_page(stack, inputs or party, sound)
            terminal = stack.enter_context(
                closing(open_terminal(self.events == "-", url, warnings, party.languages.get))
            )
            stack.callback(_close, party)
            party.subscribe(terminal.show)
            party.adjustments.apply()
            begin(party)
            if ignored := ignored_files(lang):
                party.report(Notice("word_file_ignored", "; ".join(ignored)))
            if stray := settings_file.ignored_files():
                party.report(Notice("settings_file_ignored", "; ".join(stray)))
            if sound:
                sound.ear.start(party.report)
            if recording:
                reports = partial(recording.reports, give=inputs.give, recorder=recorder) if inputs else None
                party.run_recording(reports or recording.reports, recording.learn)
            else:
                self._play_on(party, terminal, (inputs or party).type)

    def _play_on(self, party: Party, terminal: Terminal, type_line: Callable[[str], None]) -> None:
        keys_gone = threading.Event()
        room = threading.Semaphore(LINES_AHEAD)

        def read_keys() -> None:
            for line in stdin_lines():
                room.acquire()
                terminal.line_entered()
                type_line(line)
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

    def _open_recorder(self, stack: ExitStack, session: Session | None) -> Recorder | None:
        if self.record is None:
            return None
        from voice.commands.recording import open_recorder

        recorder = open_recorder(self.record, self.audio, self.events, session, has_sound=not self.typed)
        stack.callback(recorder.close)
        return recorder

    def _noted_inputs(self, party: Party, recorder: Recorder | None, in_game: bool) -> Inputs | None:
        if self._seed is None:
            return None
        from voice.commands.recording import Inputs
        from voice.recording.notes import Header

        if recorder:
            deck = [str(card) for card in self._preset.deck]
            recorder.start(Header(self._seed, self.settings.lang, in_game, self._preset.seed, deck), party.report)
        return Inputs(party, recorder, self._seed)

    def _open_log(self, stack: ExitStack, recorder: Recorder | None) -> BinaryIO | None:
        if recorder is None:
            return self._open_events(stack)
        from voice.commands.recording import EventsTee

        own = None if self.events and recorder.is_events_file(Path(self.events)) else self._open_events(stack)
        return cast(BinaryIO, EventsTee(recorder, own.write if own else None))

    def _open_events(self, stack: ExitStack) -> BinaryIO | None:
        if self.events is None:
            return None
        if self.events == "-":
            return getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
        try:
            if self.audio and Path(self.events).exists() and self.audio.exists() and self.audio.samefile(self.events):
                raise UserError(f"the events file {quoted(self.events)} would overwrite the recording")
            return stack.enter_context(Path(self.events).open("wb", buffering=0))
        except OSError as error:
            raise UserError(f"can't write the events file {quoted(self.events)}: {error.strerror or error}") from None

    @property
    def _has_sound(self) -> bool:
        return self.audio is None and not (self.typed and self.mute)

    def _open_sound(
        self, stack: ExitStack, lang: str, devices: tuple[str | None, str | None], recorder: Recorder | None
    ) -> LiveSound | None:
        if not self._has_sound:
            return None
        from voice.live.sound import LiveSound
        from voice.system.awake import stay_awake

        recognizer, model = options.listening(self.recognizer, self.model)
        microphone, speaker = devices
        sound = LiveSound(
            self._clock,
            lang,
            recognizer,
            model,
            microphone,
            self.is_live,
            self.mute,
            speaker=speaker,
            recorder=recorder,
        )
        stack.callback(sound.close)
        if self.is_live:
            stack.enter_context(stay_awake())
        return sound

    def _devices(self, warnings: list[str]) -> tuple[str | None, str | None]:
        """The microphone and the speaker."""
        return (
            options.device("input", self.device, self.settings.device, warnings) if self.is_live else None,
            options.device("output", self.speaker, self.settings.speaker, warnings)
            if self._has_sound and not self.mute
            else None,
        )

    def _open_page(self, stack: ExitStack, party: Party | Inputs, sound: LiveSound | None) -> str:
        from voice.screen.server import Screen

        screen = Screen(self.port, sound.check if sound else None)
        url = screen.start()
        stack.callback(screen.close)
        screen.attach(party, sound.page if sound else None)
        if self.is_live:
            screen.open_browser()
        return url


def _close(party: Party) -> None:
    party.close()
    if party.lost:
        raise UserError(party.lost)
