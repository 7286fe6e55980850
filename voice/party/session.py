"""A game and its saved file, new or resumed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from voice.dialog import catalogue
from voice.dialog.game import GameDialog
from voice.dialog.setup import Setup
from voice.language.language import Language
from voice.ports.sound import Notice
from voice.storage import saves
from voice.storage.saves import Saved, Step
from voice.storage.writer import Writer
from voice.system.errors import UserError, quoted


class Unreadable(UserError):
    def __init__(self, saved: Saved) -> None:
        super().__init__(f"the saved game {quoted(saved.path)} is damaged beyond reading")
        self.notice = Notice("save_unreadable", str(self))


@dataclass
class Session:
    dialog: GameDialog
    writer: Writer
    is_new: bool = True
    notices: list[Notice] = field(default_factory=list)

    def change_language(self, lang: str, guests: Sequence[str]) -> None:
        """The change is saved as a step, so that a resumed game keeps it."""
        if lang != self.dialog.language.lang:
            load_language(self.dialog, lang, guests)
            self.writer.append([{"lang": lang, **self.dialog.marks_for_saving()}])

    def finish_if_over(self) -> None:
        """Call it when the table quits. `count` between rounds is offered for resuming until then."""
        if self.dialog.over and self.dialog.RESTS_WHEN_OVER:
            self.writer.append([{"lang": self.dialog.language.lang, "over": True}])


def new_session(setup: Setup, guests: Sequence[str]) -> Session:
    """`setup` must have been checked. The dialog has not begun, and nothing is written yet."""
    return Session(catalogue.open_dialog(setup, guests), Writer.create(setup))


def saved_session(writer: Writer, guests: Sequence[str]) -> Session:
    """The writer's game. A damaged file stays as it is, and play goes on in a copy of what could be read."""
    saved = writer.saved
    if saved.version > saves.VERSION:
        raise UserError(f"the saved game {quoted(saved.path)} is from a newer Hagefyr (format {saved.version})")
    if saved.setup is None:
        raise Unreadable(saved)
    dialog, steps = replayed(saved.setup, saved.steps, guests)
    if saved.whole and len(steps) == len(saved.steps):
        writer.append(())
        return Session(dialog, writer, is_new=not steps)
    detail = f"the saved game {quoted(saved.path)} is damaged; play goes on in a copy of its first {len(steps)} steps"
    copy = Writer.replacing(saved.path, saved.setup, steps)
    writer.release()
    return Session(dialog, copy, is_new=not steps, notices=[Notice("save_damaged", detail)])


def replayed(setup: Setup, steps: list[Step], guests: Sequence[str] = ()) -> tuple[GameDialog, list[Step]]:
    """The game after as many of the steps as the rules can make, and those steps."""
    dialog = catalogue.open_dialog(setup, guests)
    for done, step in enumerate(steps):
        try:
            if "lang" in step:
                load_language(dialog, step["lang"], guests)
            else:
                dialog.replay(step)
        except (LookupError, ValueError, TypeError, AssertionError):  # the step may be half made, so start again
            return replayed(setup, steps[:done], guests)
    return dialog, steps


def load_language(dialog: GameDialog, lang: str, guests: Sequence[str]) -> None:
    """Give the dialog this language, read afresh from the word files."""
    dialog.language = Language(lang, catalogue.GAMES[dialog.setup.game].scope, guests)
