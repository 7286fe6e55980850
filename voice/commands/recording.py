"""The game's side of --record and of its replay: how the evening began, the shuffles, and the keys and taps."""

from __future__ import annotations

import os
import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from voice import paths
from voice.dialog.setup import Setup
from voice.errors import UserError, quoted
from voice.games.cards import parse_card
from voice.listening import notes
from voice.listening.recorder import Recorder
from voice.party import Party
from voice.party.session import Session
from voice.storage import saves

_KEPT_OF_HOME = ("settings.toml", "voices.npz", "grammars")


def seed_for(audio: Path | None) -> int:
    """What shuffles where --seed does not: the recording's own seed, or a new one for it to keep."""
    noted = audio and notes.beside(audio)
    return noted.header.seed if noted else secrets.randbits(48)


def preset_of(header: notes.Header) -> Setup:
    return Setup("", (), seed=header.first_seed, deck=tuple(map(parse_card, header.first_deck)))


def open_recorder(
    folder: Path, audio: Path | None, events: str | None, session: Session | None, has_sound: bool
) -> Recorder:
    """`session` is the game that is about to begin or go on; None at the set-up screen, which offers the latest."""
    for option, path in (("--audio", audio), ("--events", events)):
        if path and Path(path).resolve() == (folder / notes.SOUND).resolve():
            raise UserError(f"{option} {quoted(path)} is the file that --record writes; choose another folder")
    recorder = Recorder(folder, has_sound)
    if session:
        session.writer.sync()  # a new game has no file yet
    with suppress(UserError):  # a saved game from a newer Hagefyr
        game = session.writer if session else next(saves.unfinished(), None)
        _keep_home(folder, game.path if game else None)
    return recorder


def _keep_home(folder: Path, saved_game: Path | None) -> None:
    """Copies what a replay needs of the home folder. Without it, `play --audio` still replays the sound."""
    copy = folder / notes.HOME
    kept = {paths.home() / name: copy / name for name in _KEPT_OF_HOME}
    for source, target in (kept | ({saved_game: copy / "games" / saved_game.name} if saved_game else {})).items():
        with suppress(OSError):
            if source.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                (shutil.copytree if source.is_dir() else shutil.copyfile)(source, target)


@contextmanager
def recorded_home(audio: Path | None) -> Iterator[notes.Header | None]:
    """Inside, a copy of the recording's home folder is ours, so that a replay changes neither of them."""
    if not (noted := audio and notes.beside(audio)):
        yield None
        return
    before = os.environ.get("HAGEFYR_HOME", "")
    with tempfile.TemporaryDirectory(prefix="hagefyr-", ignore_cleanup_errors=True) as scratch:
        try:
            if (noted.folder / notes.HOME).is_dir():
                shutil.copytree(noted.folder / notes.HOME, scratch, dirs_exist_ok=True, copy_function=shutil.copyfile)
        except OSError as error:
            raise UserError(f"can't copy {quoted(noted.folder / notes.HOME)}: {error.strerror or error}") from None
        os.environ["HAGEFYR_HOME"] = scratch
        try:
            yield noted.header
        finally:
            os.environ["HAGEFYR_HOME"] = before


class Inputs:
    """Stands in front of the party for the pages and the keyboard, and notes what they send."""

    def __init__(self, party: Party, recorder: Recorder | None, seed: int) -> None:
        self.subscribe, self.report = party.subscribe, party.report
        self._party, self._seed = party, seed
        self._note = recorder.note if recorder else lambda note: None

    def type(self, line: str) -> None:
        self._party.call(lambda: self._note(notes.Typed(self._party.now, line)))
        self._party.type(line)

    def submit(self, message: Any, seat: str | None = None, reply: Callable[[Any], None] | None = None) -> None:
        self._party.call(lambda: self._before(message, seat))
        self._party.submit(message, seat, reply)

    def give(self, note: notes.Typed | notes.Tapped) -> None:
        """In a replay."""
        if isinstance(note, notes.Typed):
            self.type(note.line)
        else:
            self.submit(note.message, note.seat)

    def _before(self, message: Any, seat: str | None) -> None:
        party = self._party
        self._note(notes.Tapped(party.now, message, seat))
        if party.preset.seed is None:  # for the next game that a page starts; "new game" counts on from each seed
            self._seed += 1000
            party.preset = replace(party.preset, seed=self._seed)


class EventsTee:
    """The events file, and the recording's copy of it."""

    def __init__(self, recorder: Recorder, write: Callable[[bytes], int | None] | None) -> None:
        self._recorder, self._write = recorder, write

    def write(self, data: bytes) -> int:
        written = (self._write(data) or 0) if self._write else len(data)
        self._recorder.event(data[:written])
        return written
