"""A dialog put together from a history and parts. It hands each intent to the part that listens for it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, cast

from voice.dialog.base import Dialog
from voice.dialog.history import Change, G, H, History, M, Rulebook, Step
from voice.dialog.output import IGNORED, TAKEN, TENTATIVE, Handled
from voice.dialog.part import Part
from voice.dialog.setup import Setup
from voice.games.moves import Line, Refused
from voice.games.seats import MAX_PLAYERS, Company, Join, Rename, SeatMove, Seats
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language


class GameDialog(Dialog, Generic[G, M, H]):
    """A game sets `parts`, and fills in `over`, `public`, `prompt` and `announce`."""

    MOST_PLAYERS = MAX_PLAYERS

    def __init__(self, setup: Setup, language: Language, rules: Rulebook[G, M, H]) -> None:
        super().__init__(setup, language)
        self.tools = self._tools
        self.history = History(rules, self.play, self.shuffle)
        self.parts: list[Part[G, M, H]] = []  # where two listen for the same words, the first gets them
        self._change: Change[G, M, H] | None = None  # between `apply` and `follow_move`
        self._unseated: list[SeatMove] = []  # made in another game, and refused in the middle of this one's round

    @abstractmethod
    def announce(self, change: Change[G, M, H]) -> None:
        """Say and cue what came of a move."""

    def parts_listening(self) -> Sequence[Part[G, M, H]]:
        return () if self.paused else self.parts

    @property
    def game(self) -> G:
        return self.history.game

    @property
    def seats(self) -> Sequence[str]:
        return self.history.seats.seated

    def seats_for_next_game(self) -> Seats:
        seats = self.history.seats_with_arrivals
        for move in self._unseated:
            is_beside_nobody = isinstance(move, Join) and move.after not in seats.order
            seats = seats.changed(Join(move.name, None) if is_beside_nobody else move)
        return seats

    def company(self) -> Company:
        renames = (move for move in self.history.moves if isinstance(move, Rename))
        return replace(super().company(), renames=tuple(renames))

    def reseat(self, table: Company) -> None:
        moves = self.company().seats.moves_to(table)
        for done, move in enumerate(moves):
            try:
                with self.tools.out.first_line_only():
                    self.history.make(cast(M, move))
            except Refused as refusal:
                self._unseated = moves[done:]
                if refusal.reason == "between_rounds":
                    self.say("seats_after_round", names=[each.name for each in self._unseated])
                else:
                    self._tell_why_not(refusal)
                break

    def private(self, seat: str) -> Mapping[str, object]:
        views = (part.private(seat, part in self.parts_listening()) for part in self.parts)
        return {field: value for view in views for field, value in view.items()}

    def begin(self) -> None:
        self.history.begin()
        self.carry_on()

    def apply(self, move: Line) -> None:
        self._change = self.history.apply(move)

    def follow_move(self) -> None:
        change, self._change = self._change, None
        if change is None:
            return
        if isinstance(change.move, SeatMove):
            self._unseated = [each for each in self._unseated if each.name != change.move.name]
        for part in self.parts:
            part.moved(change)
        if change.move is not None and not self.replaying:
            self.announce(change)

    # Intents

    def expected(self) -> list[Expect]:
        return [*self._parts_expect(), Expect("redo", "rare", spoken=self.has_undone)]

    def expected_in_pause(self) -> list[Expect]:
        return [*self.expected(), Expect("undo", "rare")]

    def is_stale(self, intent: Intent) -> bool:
        return super().is_stale(intent) and not any(part.outlives(intent) for part in self.parts)

    def drop_held(self) -> None:
        super().drop_held()
        for part in self.parts:
            part.drop_held()

    def handle(self, intent: Intent) -> bool:
        try:
            return super().handle(intent)
        except Refused as refusal:
            self.trusted = False
            self._tell_why_not(refusal)
            return refusal.reason != "not_now"

    def _tell_why_not(self, refusal: Refused) -> None:
        if refusal.reason != "not_now":
            self.say(f"refused_{refusal.reason}", name=refusal.name, limit=self.MOST_PLAYERS)

    def _dispatch(self, said: Intent) -> Handled | None:
        if said.name in self._held_up_by_pause():
            self.remind()
            return TENTATIVE
        return super()._dispatch(said)

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "redo":
            self.cut()
            self.redo()
            return TAKEN
        part = self._part_for(intent)
        return part.respond(intent) if part else IGNORED

    def doubt(self, intent: Intent, expect: Expect) -> Handled | None:
        part = self._part_for(intent)
        return (part and part.doubt(intent)) or super().doubt(intent, expect)

    def _parts_expect(self) -> list[Expect]:
        return [expect for part in self.parts_listening() for expect in part.expects()]

    def _part_for(self, intent: Intent) -> Part[G, M, H] | None:
        listening = self.parts_listening()
        return next((part for part in listening if any(each.intent == intent.name for each in part.expects())), None)

    # Undo and redo

    @property
    def has_undone(self) -> bool:
        return self.history.undone is not None

    def _held_up_by_pause(self) -> list[str]:
        """Seats may change in a pause, so that much can be taken back in one. The talk in it must cost no card."""
        steps = {"undo": self.history.latest, "redo": self.history.undone} if self.paused else {}
        return [intent for intent, step in steps.items() if not (step and step.is_about_seats)]

    def undo(self) -> None:
        if step := self.history.latest:
            self.history.undo()
            self.tell_which("undone", self._name_of(step))
        else:
            self.say("nothing_to_undo")

    def redo(self) -> None:
        if (step := self.history.undone) and self.history.can_redo:
            self.history.redo()
            self.tell_which("redone", self._name_of(step))
        else:
            self.say("cannot_redo" if step else "nothing_to_redo")

    def tell_which(self, key: str, what: str) -> None:
        """Say and show what was `undone` or `redone`, and then what the game is waiting for."""
        self.say(key, what=what)
        self.cue(key, text=self.tools.out.text(key, what=what), can_redo=self.history.can_redo)
        if not self.paused:
            self.prompt()

    def _name_of(self, step: Step[G, M]) -> str:
        return self.tools.out.text(f"step_{step.key}", **step.values)

    # Hints

    def hint_values(self) -> Mapping[str, object]:
        return {field: value for part in self.parts for field, value in part.hint_values().items()}

    def hints(self) -> list[dict[str, str]]:
        unhinted = {intent for part in self.parts for intent in part.unhinted()} | {*self._held_up_by_pause()}
        return [hint for hint in super().hints() if hint["intent"] not in unhinted]
