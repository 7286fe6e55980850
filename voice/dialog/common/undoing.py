"""Undo and redo as the table says them. `History` does the work, and this part says what was taken back."""

from __future__ import annotations

from collections.abc import Collection

from voice.dialog.common.part import CommonPart
from voice.dialog.history import G, H, M, Step, Unfinished
from voice.dialog.output import TAKEN, TENTATIVE, Handled
from voice.language.intent import Expect, Intent


class Undoing(CommonPart[G, M, H]):
    def expects(self) -> list[Expect]:
        has_undone = self._can_put_back_unfinished or self.history.undone is not None
        return [Expect("redo", "rare", spoken=has_undone), Expect("undo", "rare")]

    def unhinted(self) -> Collection[str]:
        has_nothing = self.history.latest is None and self._unfinished() is None
        return ["undo"] if has_nothing else self._barred_by_pause()

    def respond(self, intent: Intent) -> Handled:
        if intent.name in self._barred_by_pause():
            self.dialog.remind()
            return TENTATIVE
        self.out.cut()
        if intent.name == "undo":
            self.out.corrected()
            self.undo()
        else:
            self.redo()
        return TAKEN

    def undo(self) -> None:
        """Take back what the table has begun to say, or else the latest step."""
        if unfinished := self._unfinished():
            self.history.undo_unfinished(unfinished)
            self._tell("undone", unfinished.name)
        else:
            self.undo_step()

    def undo_step(self) -> None:
        if step := self.history.latest:
            self.history.undo()
            self._tell("undone", self._name_of(step), f"undone_{step.key}")
        else:
            self.out.say("nothing_to_undo")

    def redo(self) -> None:
        step = self.history.undone
        if self._can_put_back_unfinished:
            self.history.redo_unfinished()
        elif step and self.history.can_redo:
            self.history.redo()
            self._tell("redone", self._name_of(step))
        else:
            self.out.say("cannot_redo" if step else "nothing_to_redo")

    def _unfinished(self) -> Unfinished | None:
        return next(filter(None, (part.unfinished() for part in self.dialog.all_parts)), None)

    @property
    def _can_put_back_unfinished(self) -> bool:
        return self.history.undone_unfinished is not None and self._unfinished() is None

    def _barred_by_pause(self) -> list[str]:
        """In a pause only a change of seats or rules is undone or redone, so that the talk in it can cost no card."""
        steps = {"undo": self.history.latest, "redo": self.history.undone} if self.dialog.paused else {}
        return [intent for intent, step in steps.items() if not (step and step.is_beside_play)]

    def _tell(self, key: str, what: str, own_reply: str = "") -> None:
        """Say and show what was `undone` or `redone`, and then what the game is waiting for.

        A kind of step may have a reply of its own, which is then said in place of the general one.
        """
        reply = own_reply if self.out.language.has_reply(own_reply) else key
        self.out.say(reply, what=what)
        self.out.cue(key, text=self.out.text(reply, what=what), can_redo=self.history.can_redo)
        if not self.dialog.paused:
            self.dialog.prompt()

    def _name_of(self, step: Step[G, M]) -> str:
        return self.out.text(f"step_{step.key}", **step.values)
