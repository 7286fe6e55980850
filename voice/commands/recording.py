"""The game's side of --record and of its replay: how the evening began, the shuffles, and the keys and taps."""

from __future__ import annotations

import os
import secrets
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from voice.dialog.setup import Setup
from voice.games.cards import parse_card
from voice.party import Party
from voice.party.session import Session
from voice.recording import notes
from voice.recording.recorder import Recorder
from voice.storage import saves
from voice.system import paths
from voice.system.errors import UserError, quoted

_KEPT_OF_HOME = ("settings.toml", "voices.npz", "grammars")
_ABOUT_GAMES = "games.json"


def seed_for(audio: Path | None) -> int:
    """The seed to use when --seed is not given: the replayed recording's, or a new one to record."""
    noted = audio and notes.beside(audio)
    return noted.header.seed if noted else secrets.randbits(48)


def preset_of(header: notes.Header) -> Setup:
    return Setup("", (), seed=header.first_seed, deck=tuple(map(parse_card, header.first_deck)))


def open_recorder(
    folder: Path, audio: Path | None, events: str | None, session: Session | None, has_sound: bool
) -> Recorder:
    """`session` is the game that is about to begin or go on; None at the set-up screen."""
    for option, path in (("--audio", audio), ("--events", events)):
        if path and Path(path).resolve() == (folder / notes.SOUND).resolve():
            raise UserError(f"{option} {quoted(path)} is the file that --record writes; choose another folder")
    recorder = Recorder(folder, has_sound)
    if session:
        session.writer.sync()  # a new game has no file yet
    _keep_home(folder / notes.HOME, session.writer.path if session else None)
    return recorder


class _Games(msgspec.Struct):
    """What would be lost when the folder is zipped or mailed, since the files' times change."""

    playing: str | None = None  # the id of the one that the evening began in
    ages: dict[str, float] = {}  # by file name: seconds since it was last played


class RecordedStart(NamedTuple):
    header: notes.Header
    game_id: str | None


def _keep_home(copy: Path, playing: Path | None) -> None:
    """Copies what a replay needs of the home folder. Without it, `play --audio` still replays the sound."""
    on_offer = [saved.path for saved in (*saves.unfinished(), *islice(saves.finished(), 1))]
    games = [*on_offer, playing] if playing else on_offer
    kept = {paths.home() / name: copy / name for name in _KEPT_OF_HOME}
    for source, target in (kept | {game: copy / "games" / game.name for game in games}).items():
        with suppress(OSError):
            if source.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                (shutil.copytree if source.is_dir() else shutil.copyfile)(source, target)
    ages = {game.name: time.time() - saves.saved_at(game) for game in games}
    with suppress(OSError):
        (copy / _ABOUT_GAMES).write_bytes(msgspec.json.encode(_Games(playing.stem if playing else None, ages)))


@contextmanager
def recorded_home(audio: Path | None) -> Iterator[RecordedStart | None]:
    """Use a scratch copy of the recording's home folder, so that a replay changes neither that nor the user's."""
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
            yield RecordedStart(noted.header, _restore_games())
        finally:
            os.environ["HAGEFYR_HOME"] = before


def _restore_games() -> str | None:
    """Gives each saved game the age that it had, and tells which was in play."""
    files = list(saves.folder().glob("*.jsonl"))
    try:
        games = msgspec.json.decode((paths.home() / _ABOUT_GAMES).read_bytes(), type=_Games)
    except (OSError, msgspec.DecodeError):  # an earlier release kept only the game in play
        return files[0].stem if files else None
    for file in files:
        with suppress(OSError, OverflowError):
            os.utime(file, (time.time() - games.ages.get(file.name, 0.0),) * 2)
    return games.playing


class RecordedInputs:
    """Passes on to the party what the pages and the keyboard send, and records it."""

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
        """Replay a recorded line or tap."""
        if isinstance(note, notes.Typed):
            self.type(note.line)
        else:
            self.submit(note.message, note.seat)

    def _before(self, message: Any, seat: str | None) -> None:
        party = self._party
        self._note(notes.Tapped(party.now, message, seat))
        if party.lobby.preset.seed is None:  # for the next game that a page starts; "new game" counts on from each seed
            self._seed += 1000
            party.lobby.preset = replace(party.lobby.preset, seed=self._seed)


class EventsTee:
    """The events file, and the recording's copy of it."""

    def __init__(self, recorder: Recorder, write: Callable[[bytes], int | None] | None) -> None:
        self._recorder, self._write = recorder, write

    def write(self, data: bytes) -> int:
        written = (self._write(data) or 0) if self._write else len(data)
        self._recorder.event(data[:written])
        return written
