"""An evening from start to end: it begins with a new game, a saved one, the set-up screen or a replay."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

import typer

from voice.commands import options
from voice.commands.equipment import Equipment
from voice.commands.keys import Keys
from voice.commands.options import PlayOptions
from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.hearing.recognizers import kind_named
from voice.language.additions import ignored_files
from voice.language.language import Language
from voice.party import Party
from voice.party.lobby import NO_PRESET
from voice.party.name_check import name_problems
from voice.party.session import Session, new_session
from voice.party.shelf import Shelf
from voice.ports.sound import Notice
from voice.screen.terminal import open_terminal
from voice.screen.terminal.lone_hand import LoneHand
from voice.storage import settings as settings_file
from voice.system.errors import UserError

if TYPE_CHECKING:
    from voice.commands.recording import RecordedInputs
    from voice.recording.recorder import Recorder


class Evening:
    def __init__(self, chosen: PlayOptions) -> None:
        chosen.check()
        kind_named(chosen.recognizer)  # a wrong name is refused even with --typed, where nothing listens
        self.options = chosen
        self.settings = settings_file.load()
        if chosen.lang is not None:
            self.settings = replace(self.settings, lang=options.language(chosen.lang))
        self._preset = NO_PRESET
        started = time.monotonic()
        self._clock = lambda: time.monotonic() - started

    @property
    def is_replay(self) -> bool:
        """Whether --audio names the sound of a folder that --record made."""
        from voice.recording import notes

        return self.options.audio is not None and notes.beside(self.options.audio) is not None

    @cached_property
    def _seed(self) -> int | None:
        """A replay must deal the same cards, so what is recorded is always seeded."""
        if self.options.record is None and not (self.options.audio and self.is_replay):
            return None
        from voice.commands.recording import seed_for

        return seed_for(self.options.audio)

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
        if self.options.lang is not None and not session.is_new:
            session.change_language(self.settings.lang, self.settings.guests)
        self._run(lambda party: party.enter(session), [], session)

    def replay(self) -> None:
        """Begin as the recorded evening did, with its settings, words and learned voices."""
        from voice.commands.recording import preset_of, recorded_home

        with recorded_home(self.options.audio) as start:
            assert start is not None
            if start.header.in_game:
                Evening(self.options).resume(game_id=start.game_id)
            else:
                chosen = replace(self.options, lang=self.options.lang or start.header.lang)
                Evening(chosen).lobby(preset_of(start.header))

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
        """`session` is the game that `begin` enters, or None if it opens the set-up screen."""
        chosen = self.options
        lang = session.dialog.language.lang if session else self.settings.lang
        with ExitStack() as stack:
            equipment = Equipment(chosen, stack)
            audio_file = equipment.open_audio_file()
            devices = equipment.choose_devices(self.settings, warnings)
            recorder = equipment.open_recorder(session)
            log = equipment.open_log(recorder)
            sound = equipment.open_sound(self._clock, lang, devices, recorder)
            ear, mouth = (sound.ear if chosen.is_live else None, sound.mouth) if sound else (None, None)
            party = Party(self.settings, self._clock, ear=ear, mouth=mouth, log=log, typed=chosen.typed)
            inputs = self._recorded_inputs(party, recorder, in_game=session is not None)
            url = equipment.open_page(inputs or party, sound)
            party.requests.has_page = url is not None
            terminal = open_terminal(chosen.events == "-", url, warnings, party.languages.get)
            stack.enter_context(closing(terminal))
            stack.callback(_close, party)

            party.subscribe(terminal.show)
            if url is None and chosen.events != "-":
                party.subscribe(LoneHand(party, terminal.show).follow)
            party.adjustments.apply()
            party.stage.offers_lessons = audio_file is None
            begin(party)
            _report_ignored_files(party, lang)
            if sound:
                sound.ear.start(party.report)
            if audio_file:
                reports = partial(audio_file.reports, give=inputs.give, recorder=recorder) if inputs else None
                party.run_recording(reports or audio_file.reports, audio_file.learn)
                return
            keys = Keys(party, terminal, (inputs or party).type, typed=chosen.typed, has_page=url is not None)
            keys.start()
            party.run()
            if chosen.is_live and keys.is_unplayable:  # the terminal has said why
                raise typer.Exit(2)

    def _recorded_inputs(self, party: Party, recorder: Recorder | None, in_game: bool) -> RecordedInputs | None:
        """None unless this evening is recorded or replayed."""
        if self._seed is None:
            return None
        from voice.commands.recording import RecordedInputs
        from voice.recording.notes import Header

        if recorder:
            deck = [str(card) for card in self._preset.deck]
            recorder.start(Header(self._seed, self.settings.lang, in_game, self._preset.seed, deck), party.report)
        return RecordedInputs(party, recorder, self._seed)


def _report_ignored_files(party: Party, lang: str) -> None:
    if word_files := ignored_files(lang):
        party.report(Notice("word_file_ignored", "; ".join(word_files)))
    if settings_files := settings_file.ignored_files():
        party.report(Notice("settings_file_ignored", "; ".join(settings_files)))


def _close(party: Party) -> None:
    party.close()
    if party.lost:
        raise UserError(party.lost)
