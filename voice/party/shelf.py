"""The games that are not being played now: finding one, opening it, and saving one that is put away."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import TypedDict

from voice.party.session import Session, Unreadable, replayed, saved_session
from voice.ports.sound import Notice
from voice.storage import saves
from voice.storage.locks import Lock
from voice.storage.saves import Saved
from voice.storage.writer import BeingPlayed, Writer
from voice.system.errors import UserError, quoted

SYNC_EVERY_SECONDS = 2.0
EVENING_SECONDS = 12 * 3600  # a game that was left longer ago belongs to another party


class Offer(TypedDict):
    """A saved game as the set-up page shows it."""

    id: str
    game: str
    cards: str
    players: list[str]  # all who had a seat when it stopped
    computers: list[str]
    round: int | None  # in Gabong
    saved_at: float
    in_use: bool  # by another copy of Hagefyr


class Shelf:
    def __init__(self) -> None:
        self._unsaved: dict[Path, Writer] = {}  # put away while the disk would not take all their steps
        self._left: dict[Path, Writer] = {}  # saved whole; kept in case a sync tool restores an older file
        self._synced_at = time.monotonic()  # real time, since a battery can die at any time
        self._offers: dict[tuple[Path, int], Offer] = {}  # by file and number of steps, since each takes a replay

    # Saving

    def put_away(self, writer: Writer) -> None:
        writer.sync()
        if writer.is_behind:
            self._unsaved[writer.path] = writer
        else:
            writer.release()
            self._left[writer.path] = writer

    def _restore(self) -> None:
        for path in [path for path, writer in self._left.items() if writer.was_set_back]:
            self.put_away(self._left.pop(path))

    def keep_saved(self, playing: Writer | None) -> Notice:
        """Now and then, sync the game in play and try the unsaved ones again. Tell whether saving fails."""
        if time.monotonic() - self._synced_at >= SYNC_EVERY_SECONDS:
            self.sync(playing)
        failing = playing if playing and playing.fault else next(iter(self._unsaved.values()), None)
        return (
            Notice("save_failed", f"{_why(failing)}; play goes on") if failing else Notice("save_failed", cleared=True)
        )

    def sync(self, playing: Writer | None = None) -> None:
        self._synced_at = time.monotonic()
        if playing:
            playing.sync()
        waiting, self._unsaved = self._unsaved, {}
        for writer in waiting.values():
            self.put_away(writer)
        self._restore()

    def close(self) -> str | None:
        """Try a last time, and tell what is lost."""
        self.sync()
        lost = [writer for writer in self._unsaved.values() if writer.saved.has_moves]
        while self._unsaved:
            self._unsaved.popitem()[1].abandon()
        return "; ".join(f"{_why(writer)}, so its latest moves are lost" for writer in lost) or None

    # Finding

    def unfinished(self) -> list[Offer]:
        """In the order that `open_latest` tries them."""
        offers = [self._offer(saved) for saved in saves.unfinished(self._unwritten()) if saved.setup]
        return sorted(offers, key=lambda offer: offer["in_use"])

    def last_finished(self) -> Offer | None:
        return next(map(self._offer, saves.finished(self._unwritten())), None)

    def left_tonight(self, game: str, cards: str | None, people: Collection[str]) -> Offer | None:
        """Tonight's last game of this kind with most of its players among `people`, unless it is finished."""
        games = self._played_tonight(people, lambda saved: bool(saved.setup and saved.setup.is_of(game, cards)))
        return next((None if saved.is_over else offer for saved, offer in games), None)

    def played_before(self, present: Path, people: Collection[str]) -> Offer | None:
        """Tonight's last game besides the present one, finished or not, with most of its players among `people`."""
        return next((offer for _, offer in self._played_tonight(people, lambda saved: saved.path != present)), None)

    def _played_tonight(self, people: Collection[str], fits: Callable[[Saved], bool]) -> Iterator[tuple[Saved, Offer]]:
        for entry in saves.entries(self._unwritten()):
            if time.time() - entry.at > EVENING_SECONDS:
                break
            saved = entry.read()
            if not (saved.setup and saved.has_moves and fits(saved)):
                continue
            offer = self._offer(saved)
            theirs = [name for name in offer["players"] if name not in offer["computers"]]
            if 2 * sum(name in people for name in theirs) > len(theirs) and not offer["in_use"]:
                yield saved, offer

    def players_by_game(self) -> dict[str, list[str]]:
        """Who has sat down to each game on this laptop."""
        players: dict[str, set[str]] = {}
        for entry in saves.entries(self._unwritten()):
            setup = entry.first.get("setup")
            if isinstance(setup, dict):
                players.setdefault(setup["game"], set()).update(setup["players"])
        return {game: sorted(names) for game, names in players.items()}

    def unreadable_latest(self) -> Notice | None:
        """A notice if the latest game is too damaged to be offered, so that the set-up screen can say why."""
        latest = [entry.read() for entry in saves.entries(self._unwritten())[:1]]
        damaged = (saved for saved in latest if saved.setup is None and saved.version <= saves.VERSION)
        return next((Unreadable(saved).notice for saved in damaged), None)

    def _unwritten(self) -> list[Saved]:
        self._restore()  # so that nothing is found in an older copy
        return [writer.saved for writer in self._unsaved.values()]

    def _offer(self, saved: Saved) -> Offer:
        assert saved.setup is not None
        key = saved.path, len(saved.steps)
        if key not in self._offers:
            dialog, _ = replayed(saved.setup, saved.steps)
            self._offers[key] = {
                "id": saved.path.stem,
                "game": saved.setup.game,
                "cards": saved.setup.card_mode,
                "players": list(dialog.seats_for_next_game().seated),
                "computers": sorted(dialog.computer_players()),
                "round": dialog.state().get("round"),
                "saved_at": saved.at,
                "in_use": False,
            }
        in_use = saved.path not in self._unsaved and Lock(saved.path.stem).is_held_by_another()
        return {**self._offers[key], "saved_at": saved.at, "in_use": in_use}

    # Opening

    def open(self, game_id: str, guests: Sequence[str]) -> Session:
        return self._open(self._path_of(game_id), guests)

    def open_latest(self, guests: Sequence[str]) -> Session:
        """The latest unfinished game that can be read, and that no other copy of Hagefyr is playing."""
        passed_over: list[UserError] = []
        for saved in saves.unfinished(self._unwritten()):
            try:
                session = self._open(saved.path, guests)
            except (BeingPlayed, Unreadable) as error:
                passed_over.append(error)
                continue
            unreadable = [error.notice for error in passed_over if isinstance(error, Unreadable)]
            session.notices = session.notices or unreadable[-1:]
            return session
        if passed_over:
            raise passed_over[0]
        advice = "; 'hagefyr resume --finished' reopens the last finished one" if self.last_finished() else ""
        raise UserError(f"there is no unfinished game in {quoted(saves.folder())}{advice}")

    def open_last_finished(self, guests: Sequence[str]) -> Session:
        if offer := self.last_finished():
            return self.open(offer["id"], guests)
        raise UserError(f"there is no finished game in {quoted(saves.folder())}")

    def discard(self, game_id: str) -> None:
        """The file stays as it is. A finished game with no moves takes its place."""
        path = self._path_of(game_id)
        original = self._take(path)
        if setup := original.saved.setup:
            Writer.replacing(path, setup, [{"over": True}]).close()
        original.release()

    def _path_of(self, game_id: str) -> Path:
        """The id comes from a page, so it is looked up and never made into a path."""
        for entry in saves.entries(self._unwritten()):
            if entry.path.stem == game_id:
                return entry.path
        raise UserError(f"there is no saved game {game_id!r}")

    def _take(self, path: Path) -> Writer:
        writer = self._unsaved.pop(path, None) or Writer.taking_over(path)
        self._left.pop(path, None)
        return writer

    def _open(self, path: Path, guests: Sequence[str]) -> Session:
        writer = self._take(path)
        try:
            return saved_session(writer, guests)
        except UserError:
            writer.release()
            raise


def _why(writer: Writer) -> str:
    cause = writer.fault and (writer.fault.strerror or writer.fault)
    return f"can't save the game in {quoted(writer.path)}: {cause}"
