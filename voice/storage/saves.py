"""Saved games: one append-only file of JSON lines each, a set-up and then its steps. This reads and finds them.

Each line ends in a checksum that continues the one before, so a line that is torn, changed or missing is noticed.
"""

from __future__ import annotations

import codecs
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from voice.dialog.setup import Setup
from voice.games.cards import parse_card
from voice.language.names import unsteered
from voice.system import paths

FORMAT = "hagefyr-game"
VERSION = 1
MAX_SAVE_BYTES = 100_000_000  # a six-hour game is under 1 MB
_END_BYTES = 65_536  # enough for any one line

_CHECKED_LINE = re.compile(rb'(\{.*), "check": "([0-9a-f]{8})"\}\r?')
# A game with only these moves has not really been played.
_NO_PLAY = {"pause", "unpause", "ask_who", "end", "end_match"}

Step = dict[str, Any]


@dataclass(frozen=True)
class Saved:
    """All that could be read of a file."""

    path: Path
    at: float  # when it was last played
    setup: Setup | None  # None when not even the first line can be read, or the format is newer than ours
    steps: list[Step]
    whole: bool
    check: int = 0
    is_torn: bool = False  # it is not whole, but only its last write was cut short
    version: int = VERSION

    @property
    def has_moves(self) -> bool:
        """Whether people have played in it. The opening and the laptop's own moves don't count."""
        moves = (step["move"] for step in self.steps[1:] if "move" in step)
        return any(move.get("undoable", True) and move["do"] not in _NO_PLAY for move in moves)

    @property
    def is_over(self) -> bool:
        return bool(self.steps and self.steps[-1].get("over"))


def folder() -> Path:
    return paths.home() / "games"


# The format


def header(setup: Setup) -> Step:
    fields = vars(setup) | {"deck": [str(card) for card in setup.deck]}
    if not setup.seats:
        del fields["seats"]
    if setup.hageleik_cards == Setup.hageleik_cards:
        del fields["hageleik_cards"]
    return {"format": FORMAT, "version": VERSION, "setup": fields}


def line(record: Step, check_before: int) -> tuple[bytes, int]:
    """The line, and the checksum that the next one continues."""
    body = json.dumps(record, ensure_ascii=False).encode()[:-1]
    check = zlib.crc32(body, check_before)
    return body + b', "check": "%08x"}\n' % check, check


def parse(path: Path, at: float, content: bytes) -> Saved:
    *lines, rest = content.removeprefix(codecs.BOM_UTF8).split(b"\n")
    records: list[Step] = []
    check = 0
    for each in [*lines, rest]:  # a last line that lacks only its line end is still good
        match = _CHECKED_LINE.fullmatch(each)
        # After an inserted line, the later checksums still fit. After a lost line, none does.
        if match and zlib.crc32(match[1], check) == int(match[2], 16):
            check = int(match[2], 16)
            records.append(json.loads(unsteered(match[1].decode()) + "}"))  # old saves' names may hold bidi controls
    if not records or records[0].get("format") != FORMAT:
        return Saved(path, at, None, [], whole=False)
    if records[0]["version"] > VERSION:
        return Saved(path, at, None, [], whole=False, version=records[0]["version"])
    whole = len(records) == len(lines) and not rest
    is_torn = len(records) >= len(lines) and bool(rest)
    return Saved(path, at, _read_setup(records[0]["setup"]), records[1:], whole, check, is_torn)


def _read_setup(fields: dict[str, Any]) -> Setup:
    names: dict[str, Any] = {key: tuple(fields.get(key, ())) for key in ("players", "bots", "seats")}
    return replace(Setup(**fields), deck=tuple(map(parse_card, fields["deck"])), **names)


def content_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_SAVE_BYTES)


def read(path: Path) -> Saved:
    try:
        return parse(path, saved_at(path), content_of(path))
    except OSError:
        return Saved(path, saved_at(path), None, [], whole=False)


def saved_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


# Finding games. `unwritten` are games that could not be written; they are used in place of their files.


class Entry(NamedTuple):
    """What a game's first and last lines say of it, so that years of finished games need not be read whole."""

    path: Path
    at: float
    first: Step
    last: Step
    unwritten: Saved | None = None

    @property
    def is_over(self) -> bool:
        return bool(self.last.get("over"))

    @property
    def is_discarded(self) -> bool:
        return self.last.keys() - {"check"} == {"over"}

    def read(self) -> Saved:
        return self.unwritten or read(self.path)


def entries(unwritten: Iterable[Saved] = ()) -> list[Entry]:
    """The latest first, without those that have been discarded, or replaced by a repaired copy."""
    found = {path: entry for path in folder().glob("*.jsonl") if (entry := _entry(path))}
    for saved in unwritten:
        first = found[saved.path].first if saved.path in found else {}
        found[saved.path] = Entry(saved.path, saved.at, first, saved.steps[-1] if saved.steps else {}, saved)
    replaced = {entry.first.get("replaces") for entry in found.values()}
    kept = (entry for entry in found.values() if entry.path.name not in replaced and not entry.is_discarded)
    return sorted(kept, key=lambda entry: (entry.at, entry.path.name), reverse=True)


def unfinished(unwritten: Iterable[Saved] = ()) -> Iterator[Saved]:
    """The latest first. A game with no moves comes last, and only until another is begun.

    A game that rests, as `count` does between rounds, is unfinished only until another game is played.
    """
    untouched, played_since = [], False
    for place, entry in enumerate(entries(unwritten)):
        if entry.is_over or (entry.last.get("resting") and played_since):
            played_since = True
        elif (saved := entry.read()).has_moves or not (saved.whole or saved.is_torn):
            played_since = True
            yield saved
        elif place == 0:
            untouched.append(saved)
    yield from untouched


def finished(unwritten: Iterable[Saved] = ()) -> Iterator[Saved]:
    """The latest first. `count` has no result to come back to."""
    games = (entry.read() for entry in entries(unwritten) if entry.is_over)
    return (saved for saved in games if saved.setup and saved.setup.game != "count" and saved.has_moves)


def _entry(path: Path) -> Entry | None:
    """None for a copy that a full disk cut short, since the file that it was to replace holds more."""

    def record(text: bytes) -> Step:
        try:
            found = json.loads(text)
        except (ValueError, RecursionError):
            return {}
        return found if isinstance(found, dict) and isinstance(found.get("replaces", ""), str) else {}

    try:
        with path.open("rb") as file:
            first_line = file.readline(_END_BYTES)
            first, size = record(first_line), path.stat().st_size
            if isinstance(copied := first.get("copied_bytes"), int) and size < len(first_line) + copied:
                return None
            file.seek(max(0, size - _END_BYTES))
            return Entry(path, saved_at(path), first, record(file.read().rstrip(b"\n").rpartition(b"\n")[2]))
    except OSError:
        return Entry(path, saved_at(path), {}, {})
