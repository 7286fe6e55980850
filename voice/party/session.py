"""A game and its saved file, new or resumed."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from voice.dialog import catalogue
from voice.dialog.base import Dialog
from voice.dialog.setup import Setup
from voice.errors import UserError
from voice.language.language import Language
from voice.ports import Notice
from voice.storage import saves
from voice.storage.saves import Saved, Step, Writer

SYNC_EVERY_SECONDS = 2.0


@dataclass
class Session:
    dialog: Dialog
    writer: Writer
    is_new: bool = True
    notices: list[Notice] = field(default_factory=list)
    _synced_at: float = field(default_factory=time.monotonic)

    def look_after_file(self) -> Notice:
        """Sync it now and then, and tell whether saving fails."""
        if time.monotonic() - self._synced_at >= SYNC_EVERY_SECONDS:  # real time: it is about the battery
            self._synced_at = time.monotonic()
            self.writer.sync()
        if fault := self.writer.fault:
            place, cause = str(self.writer.path), fault.strerror or fault
            return Notice("save_failed", f"can't save the game in {place!r}: {cause}; play goes on")
        return Notice("save_failed", cleared=True)

    def speak(self, lang: str, guests: Sequence[str]) -> None:
        """Change language. It is a step, so that a resumed game keeps it."""
        if lang != self.dialog.language.lang:
            _speak(self.dialog, lang, guests)
            self.writer.append([{"lang": lang, **self.dialog.marks_for_saving()}])

    def finish_if_over(self) -> None:
        """The table has quit. A game that only rests when it is over is not offered again after that."""
        if self.dialog.over and self.dialog.RESTS_WHEN_OVER:
            self.writer.append([{"lang": self.dialog.language.lang, "over": True}])


def new_session(setup: Setup, guests: Sequence[str]) -> Session:
    """From a checked set-up. Its dialog has not begun, and nothing is written yet."""
    return Session(catalogue.open_dialog(setup, guests), Writer.create(setup))


def resumed_session(guests: Sequence[str]) -> Session:
    """The latest unfinished game. A damaged file stays as it is, and play goes on in a copy of what could be read."""
    notices = []
    for found in saves.unfinished():
        writer = Writer(found.path)
        saved = writer.take_over()
        try:
            dialog, steps = _replayed(saved, guests)
        except UserError:
            writer.close()
            raise
        if dialog is None or saved.setup is None:
            writer.close()
            notices.append(_unreadable(saved))
            continue
        if not saved.whole or len(steps) < len(saved.steps):
            detail = (
                f"the saved game {str(saved.path)!r} is damaged; play goes on in a copy of its first {len(steps)} steps"
            )
            notices.append(Notice("save_damaged", detail))
            original, writer = writer, Writer.replacing(saved.path, saved.setup, steps)
            original.close()
        return Session(dialog, writer, is_new=not steps, notices=notices[-1:])
    raise UserError(notices[0].detail if notices else f"there is no unfinished game in {str(saves.folder())!r}")


def on_offer() -> Saved | None:
    """The game that `resumed_session` would open."""
    try:
        return next((each for each in saves.unfinished() if each.setup), None)
    except UserError:  # from a newer Hagefyr
        return None


def players_of(saved: Saved) -> tuple[str, ...]:
    """All who had a seat when it stopped."""
    dialog, steps = _replayed(saved, ())
    return dialog.seats_for_next_game().seated if dialog and steps else saved.setup.players if saved.setup else ()


def discard_offer() -> None:
    """The file stays as it is. A finished game with no moves takes its place."""
    if (saved := on_offer()) and saved.setup:
        with contextlib.closing(Writer(saved.path)) as original:
            original.take_over()  # refused if it is being played
            Writer.replacing(saved.path, saved.setup, [{"over": True}]).close()


def unreadable_latest() -> Notice | None:
    """The set-up screen can't offer such a game, and must say why."""
    with contextlib.suppress(UserError):  # from a newer Hagefyr
        for saved in map(saves.read, saves.latest_first()[:1]):
            if saved.setup is None:
                return _unreadable(saved)
    return None


def _unreadable(saved: Saved) -> Notice:
    return Notice("save_unreadable", f"the saved game {str(saved.path)!r} is damaged beyond reading")


def _replayed(saved: Saved, guests: Sequence[str]) -> tuple[Dialog | None, list[Step]]:
    if saved.setup is None:
        return None, []
    dialog = catalogue.open_dialog(saved.setup, guests)
    for done, step in enumerate(saved.steps):
        try:
            if "lang" in step:
                _speak(dialog, step["lang"], guests)
            else:
                dialog.replay(step)
        except (LookupError, ValueError, TypeError, AssertionError):  # it may have been half made, so start again
            return _replayed(replace(saved, steps=saved.steps[:done]), guests)
    return dialog, saved.steps


def _speak(dialog: Dialog, lang: str, guests: Sequence[str]) -> None:
    dialog.language = Language(lang, catalogue.GAMES[dialog.setup.game].scope, guests)
