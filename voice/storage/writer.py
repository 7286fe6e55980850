"""Writing a saved game, on a disk that may be full and in a folder that others may change."""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from voice.dialog.setup import Setup
from voice.storage import saves
from voice.storage.locks import Lock
from voice.storage.saves import Saved, Step
from voice.system.errors import UserError, quoted


class BeingPlayed(UserError):
    pass


class Writer:
    """The one writer of a saved game. It keeps the whole game, and makes the file hold that whenever the disk allows.

    The file is opened by name for each write, since a sync tool may have put a copy in its place.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: OSError | None = None  # why the file doesn't hold every step
        self._lock = Lock(path.stem)
        self._content = bytearray()
        self._check = 0
        self._written = 0  # bytes of the content that have been in the file
        self._played_at_ns = time.time_ns()
        self._left_as: tuple[int, int] | None = None  # the file's size and time after our last write
        self._unsynced = False

    @classmethod
    def create(cls, setup: Setup, **more: Any) -> Writer:
        """The file appears with the first `append`."""
        writer = cls(_new_path(setup.game))
        writer._add(saves.header(setup) | more)
        return writer

    @classmethod
    def replacing(cls, damaged: Path, setup: Setup, steps: Sequence[Step]) -> Writer:
        """A new file with the steps that were good."""
        copied_bytes = sum(len(saves.line(step, 0)[0]) for step in steps)
        writer = cls.create(setup, replaces=damaged.name, copied_bytes=copied_bytes)
        writer.append(steps)
        return writer

    @classmethod
    def taking_over(cls, path: Path) -> Writer:
        """A writer for a file that exists. Nothing is written to it before the first `append` or `sync`."""
        writer = cls(path)
        try:
            writer._lock.acquire()
        except TimeoutError:
            raise BeingPlayed(f"the saved game {quoted(path)} is being played by another hagefyr") from None
        except OSError as error:  # a full or read-only disk: each write tries again
            writer.fault = error
        with contextlib.suppress(OSError):  # it is then read as empty, and so as damaged
            writer._content += saves.content_of(path)
        writer._check, writer._written = writer.saved.check, len(writer._content)
        return writer

    @property
    def saved(self) -> Saved:
        """The game with all its steps, written or not."""
        return saves.parse(self.path, self._played_at_ns / 1e9, bytes(self._content))

    @property
    def is_behind(self) -> bool:
        """Whether some of the game is only in memory."""
        return self._written < len(self._content)

    @property
    def was_set_back(self) -> bool:
        """Whether the file is gone, or an older copy has taken its place. A newer copy does not count."""
        if self._left_as and self._left_as == self._file_now():
            return False
        try:
            found = saves.content_of(self.path)
        except OSError as error:
            return isinstance(error, FileNotFoundError)
        return len(found) < len(self._content) and self._content.startswith(found)

    def append(self, steps: Iterable[Step]) -> None:
        """On return the steps outlive the process, unless `fault` is set. This becomes the latest game."""
        for step in steps:
            self._add(step)
        self._played_at_ns = time.time_ns()
        self._write()

    def sync(self) -> None:
        """Make what is written outlive a flat battery too. Slow, so not done at every step."""
        if self._left_as is None or self._left_as != self._file_now():
            self._write()
        if self._unsynced and self._left_as:
            try:
                with self.path.open("ab") as file:
                    os.fsync(file.fileno())
                self._unsynced, self.fault = False, None
            except OSError as error:
                self.fault = error

    def release(self) -> None:
        """Let another copy of Hagefyr open the game."""
        self._lock.release()

    def abandon(self) -> None:
        """Give up saving. A file that got no whole line is removed, or it would be reported as a damaged game."""
        with contextlib.suppress(OSError):
            if b"\n" not in saves.content_of(self.path):
                self.path.unlink()
        self.release()

    def close(self) -> None:
        self.sync()
        self.release()

    def _add(self, record: Step) -> None:
        line, self._check = saves.line(record, self._check)
        self._content += line

    def _write(self) -> None:
        try:
            self._lock.acquire()
            self._written = self._bytes_in_file()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._unsynced = True
            with self.path.open("ab") as file:
                file.write(self._content[self._written :])
            self._written = len(self._content)
            # Games are ordered by their files' times, which a late write or a coarse clock must not upset.
            with contextlib.suppress(OSError):
                os.utime(self.path, ns=(self._played_at_ns, self._played_at_ns))
            self._left_as, self.fault = self._file_now(), None
        except OSError as error:
            self._left_as, self.fault = None, error

    def _bytes_in_file(self) -> int:
        """How much of the game its file holds. One that holds something else is left alone, and we take a new name."""
        if self._left_as and self._left_as == self._file_now():
            return self._left_as[0]
        try:
            found = saves.content_of(self.path)
        except FileNotFoundError:
            return 0
        if self._content.startswith(found):
            return len(found)
        setup = self.saved.setup
        assert setup is not None
        self._lock.release()
        self.path = _new_path(setup.game)
        self._lock = Lock(self.path.stem)
        self._lock.acquire()
        return 0

    def _file_now(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_size, status.st_mtime_ns


def _new_path(game: str) -> Path:
    return saves.folder() / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-{game}-{os.getpid()}.jsonl"
