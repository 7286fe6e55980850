"""Saved games: one append-only file of JSON lines each, a set-up and then its steps.

Each line ends in a checksum that continues the one before, so a line that is torn, changed or missing is noticed.
"""

from __future__ import annotations

import codecs
import contextlib
import json
import os
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from io import FileIO
from pathlib import Path
from typing import Any

import filelock

from voice import paths
from voice.dialog.setup import Setup
from voice.errors import UserError
from voice.games.cards import parse_card
from voice.language.names import unsteered

FORMAT = "hagefyr-game"
VERSION = 1
MAX_SAVE_BYTES = 100_000_000  # a six-hour game is under 1 MB
_END_BYTES = 65_536  # holds any one line

_CHECKED_LINE = re.compile(rb'(\{.*), "check": "([0-9a-f]{8})"\}\r?')

Step = dict[str, Any]


@dataclass(frozen=True)
class Saved:
    """All that could be read of a file."""

    path: Path
    setup: Setup | None  # None when not even the first line can be read
    steps: list[Step]
    whole: bool
    check: int = 0


def folder() -> Path:
    return paths.home() / "games"


def read(path: Path) -> Saved:
    try:
        with path.open("rb") as file:
            *lines, rest = file.read(MAX_SAVE_BYTES).removeprefix(codecs.BOM_UTF8).split(b"\n")
    except OSError:
        return Saved(path, None, [], whole=False)
    records: list[Step] = []
    check = 0
    for line in [*lines, rest]:  # a last line that lacks only its line end is still good
        match = _CHECKED_LINE.fullmatch(line)
        # After a line that was only slipped in, the checksums go on. After one that was lost, none fits again.
        if match and zlib.crc32(match[1], check) == int(match[2], 16):
            check = int(match[2], 16)
            records.append(json.loads(unsteered(match[1].decode()) + "}"))  # an old save's names may steer the text
    if not records or records[0].get("format") != FORMAT:
        return Saved(path, None, [], whole=False)
    if records[0]["version"] > VERSION:
        raise UserError(f"the saved game {str(path)!r} is from a newer Hagefyr (format {records[0]['version']})")
    whole = len(records) == len(lines) and not rest
    return Saved(path, _read_setup(records[0]["setup"]), records[1:], whole, check)


def unfinished() -> Iterator[Saved]:
    """The latest first. Finished games are passed over by their first and last lines alone.

    A game that rests, as `count` does between rounds, is unfinished only until another game is played.
    """
    ends = {path: found for path in latest_first() if (found := _ends(path))}
    replaced = {first.get("replaces") for first, _ in ends.values()}
    return (
        read(path)
        for place, (path, (_, last)) in enumerate(ends.items())
        if path.name not in replaced and not last.get("over") and not (last.get("resting") and place)
    )


def latest_first() -> list[Path]:
    return sorted(folder().glob("*.jsonl"), key=lambda path: (saved_at(path), path.name), reverse=True)


def saved_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def _ends(path: Path) -> tuple[Step, Step] | None:
    """None for a copy that a full disk cut short: the file that it was to replace holds more."""

    def record(line: bytes) -> Step:
        try:
            found = json.loads(line)
        except (ValueError, RecursionError):
            return {}
        return found if isinstance(found, dict) and isinstance(found.get("replaces", ""), str) else {}

    try:
        with path.open("rb") as file:
            first = file.readline(_END_BYTES)
            header, size = record(first), path.stat().st_size
            if isinstance(copied := header.get("copied_bytes"), int) and size < len(first) + copied:
                return None
            file.seek(max(0, size - _END_BYTES))
            return header, record(file.read().rstrip(b"\n").rpartition(b"\n")[2])
    except OSError:
        return {}, {}


def _read_setup(fields: dict[str, Any]) -> Setup:
    names: dict[str, Any] = {key: tuple(fields.get(key, ())) for key in ("players", "bots", "seats")}
    return replace(Setup(**fields), deck=tuple(map(parse_card, fields["deck"])), **names)


def _line(record: Step, check_before: int) -> tuple[bytes, int]:
    body = json.dumps(record, ensure_ascii=False).encode()[:-1]
    check = zlib.crc32(body, check_before)
    return body + b', "check": "%08x"}\n' % check, check


class Writer:
    """The one writer of a saved game. What the disk won't take is kept, and written when it will."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: OSError | None = None
        self._lock = filelock.FileLock(folder() / ".locks" / f"{path.stem}.lock", timeout=0, thread_local=False)
        self._file: FileIO | None = None
        self._unwritten = bytearray()
        self._unsynced = False
        self._check = 0

    @classmethod
    def create(cls, setup: Setup, **more: Any) -> Writer:
        """The file appears with the first `append`."""
        writer = cls(folder() / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-{setup.game}-{os.getpid()}.jsonl")
        fields = vars(setup) | {"deck": [str(card) for card in setup.deck]}
        if not setup.seats:
            del fields["seats"]
        if setup.hageleik_cards == Setup.hageleik_cards:
            del fields["hageleik_cards"]
        writer._add({"format": FORMAT, "version": VERSION, "setup": fields, **more})
        return writer

    @classmethod
    def replacing(cls, damaged: Path, setup: Setup, steps: Sequence[Step]) -> Writer:
        """A new file with the steps that were good."""
        writer = cls.create(setup, replaces=damaged.name, copied_bytes=sum(len(_line(step, 0)[0]) for step in steps))
        writer.append(steps)
        return writer

    def take_over(self) -> Saved:
        """Become an existing file's writer, and read it as it then stands."""
        try:
            self._acquire()
        except filelock.Timeout:
            raise UserError(f"the saved game {str(self.path)!r} is being played by another hagefyr") from None
        except OSError as error:  # a full or read-only disk: `append` tries again
            self.fault = error
        saved = read(self.path)
        self._check = saved.check
        return saved

    def append(self, steps: Iterable[Step]) -> None:
        """On return the steps outlive the process, unless `fault` is set."""
        for step in steps:
            self._add(step)
        try:
            while self._unwritten:
                del self._unwritten[: self._opened().write(self._unwritten) or 0]
                self._unsynced = True
            self.fault = None
        except OSError as error:
            self.fault = error

    def sync(self) -> None:
        """Make what is written outlive a flat battery too. Slow, so not done at every step."""
        self.append(())
        if self._file and self._unsynced:
            self._unsynced = False
            try:
                os.fsync(self._file.fileno())
            except OSError as error:
                self.fault = error

    def close(self) -> None:
        self.sync()
        with contextlib.suppress(OSError):
            if self._file:
                self._file.close()
        self._lock.release(force=True)

    def _add(self, record: Step) -> None:
        line, self._check = _line(record, self._check)
        self._unwritten += line

    def _acquire(self) -> None:
        Path(self._lock.lock_file).parent.mkdir(parents=True, exist_ok=True)
        self._lock.acquire()

    def _opened(self) -> FileIO:
        if self._file is None:
            self._acquire()
            self._file = self.path.open("ab", buffering=0)
        return self._file
