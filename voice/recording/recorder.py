"""--record: writes a recording's folder as the evening goes, on a thread of its own."""

import errno
import itertools
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path

import msgspec
import numpy as np

from voice.audio.flac import GrowingFlac
from voice.audio.resampling import RATE
from voice.audio.timeline import Line
from voice.ports.sound import Notice
from voice.recording import notes
from voice.system.errors import UserError, quoted

KEPT_FREE_BYTES = 20_000_000  # the saved game matters more than the recording
_CHECK_DISK_EVERY = 10 * RATE  # samples between two checks of the free space; 300 kB at most


class Recorder:
    """Any thread may call, and none waits for the disk. A fault ends the recording, and never the game."""

    def __init__(self, folder: Path, has_sound: bool) -> None:
        self.folder = folder
        self._report: Callable[[Notice], None] = lambda notice: None
        self._has_failed = False
        self._latest: Line | None = None
        self._disk_checked_at = -_CHECK_DISK_EVERY
        self._sound: GrowingFlac | None = None
        self._voice: GrowingFlac | None = None
        self._thread = ThreadPoolExecutor(1, "recorder")
        try:
            with ExitStack() as files:
                _make_room(folder)
                self._events = files.enter_context((folder / notes.EVENTS).open("xb", buffering=0))
                self._notes = files.enter_context((folder / notes.NOTES).open("xb", buffering=0))
                self._files = files.pop_all()
        except OSError as error:
            raise UserError(f"can't record in {quoted(folder)}: {error.strerror or error}") from None
        self._has_sound = has_sound

    def start(self, header: notes.Header, report: Callable[[Notice], None]) -> None:
        self._report = report
        report(Notice("recording", f"recording in {quoted(self.folder)}"))
        self.note(header)

    def is_events_file(self, path: Path) -> bool:
        return path.resolve() == (self.folder / notes.EVENTS).resolve()

    def event(self, line: bytes) -> None:
        self.do(lambda: _append(self._events, line))

    def note(self, note: notes.Note | notes.Header) -> None:
        with suppress(UnicodeError, TypeError, RecursionError):  # a page's message that the game will drop too
            line = msgspec.json.encode(note) + b"\n"
            self.do(lambda: _append(self._notes, line))

    def sound(self, start: int, samples: np.ndarray) -> None:
        self.do(lambda: self._write_sound(start, samples))

    def played(self, line: Line) -> None:
        """A line has begun, or has been cut."""
        if line is self._latest:
            return self.note(notes.Cut(line.end / RATE))
        self._latest, samples = line, line.samples
        self.do(lambda: self._write_voice(samples))
        return self.note(notes.Played(line.start / RATE, len(samples)))

    def do(self, write: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # closed
            self._thread.submit(self._unless_failed, write)

    def close(self) -> None:
        if self._has_sound:  # if no microphone ever opened, the taps can still be replayed
            self.do(lambda: self._write_sound(0, np.zeros(0 if self._sound else RATE, np.float32)))
        self._thread.shutdown()
        with suppress(OSError):
            self._files.close()

    def _unless_failed(self, write: Callable[[], object]) -> None:
        try:
            if not self._has_failed:
                write()
        except OSError as error:
            self._has_failed = True
            cause = f"the recording in {quoted(self.folder)} has stopped: {error.strerror or error}"
            self._report(Notice("recording", cleared=True))
            self._report(Notice("recording_failed", f"{cause}; what it holds is kept, and play goes on"))

    def _write_sound(self, start: int, samples: np.ndarray) -> None:
        sound = self._sound = self._sound or self._open(notes.SOUND)
        while sound.length < start:
            sound.write(np.zeros(min(start - sound.length, RATE), np.float32))
        sound.write(samples)
        if sound.length - self._disk_checked_at >= _CHECK_DISK_EVERY:
            self._disk_checked_at = sound.length
            if shutil.disk_usage(self.folder).free < KEPT_FREE_BYTES:
                raise OSError(errno.ENOSPC, f"less than {KEPT_FREE_BYTES // 1_000_000} MB is free on the disk")

    def _write_voice(self, samples: np.ndarray) -> None:
        self._voice = self._voice or self._open(notes.VOICE)
        self._voice.write(samples)

    def _open(self, name: str) -> GrowingFlac:
        flac = GrowingFlac(self.folder / name)
        self._files.callback(flac.close)
        return flac


def _append(file: FileIO, line: bytes) -> None:
    """Write all of the line, or none of it."""
    start = file.tell()
    try:
        while line:
            line = line[file.write(line) :]
    except OSError:
        file.truncate(start)
        raise


def _make_room(folder: Path) -> None:
    """The same command is run again after a crash, so what the folder holds is moved aside and not refused."""
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / notes.REPLAY).exists() and not (folder / notes.NOTES).exists():
        raise FileExistsError(errno.EEXIST, f"it holds a {notes.REPLAY!r} that is not a recording's")
    if old := [name for name in (notes.SOUND, notes.EVENTS, notes.REPLAY) if os.path.lexists(folder / name)]:
        aside = next(path for number in itertools.count(1) if not (path := folder / f"earlier-{number}").exists())
        aside.mkdir()
        for name in old:
            (folder / name).rename(aside / name)
    (folder / notes.REPLAY).mkdir()
