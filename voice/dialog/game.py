"""A game's dialog: a history and a list of parts. It hands each intent to the part that listens for it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic

from voice.dialog.base import Dialog
from voice.dialog.common import COMMON_PARTS
from voice.dialog.common.leaving import ask_to_close
from voice.dialog.common.lessons import Lessons
from voice.dialog.common.recapping import Recapping
from voice.dialog.common.reseating import Reseating
from voice.dialog.common.undoing import Undoing
from voice.dialog.confirming import Confirming
from voice.dialog.history import Change, G, H, History, M, Rulebook
from voice.dialog.output import IGNORED, TAKEN, TENTATIVE, Handled
from voice.dialog.part import Part, first_listening
from voice.dialog.setup import Setup
from voice.games.highlights import Highlight
from voice.games.house_rules import Rules, SetRule
from voice.games.moves import Line, Refused
from voice.games.seats import MAX_PLAYERS, Company, Seats
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language

HINTS_SPOKEN = 3


class GameDialog(Dialog, Generic[G, M, H]):
    """A game sets `parts`, and fills in `over`, `public`, `prompt` and `announce`."""

    MOST_PLAYERS = MAX_PLAYERS
    RESTS_WHEN_OVER = False  # True where "over" is only a break, so that the game is still offered for resuming

    def __init__(self, setup: Setup, language: Language, rules: Rulebook[G, M, H]) -> None:
        super().__init__(setup, language)
        self.history = History(rules, self.play, self.tools.journal.shuffle)
        self.undoing = Undoing(self)
        self.lessons = Lessons(self)
        self._reseating = Reseating(self)
        self.recapping = Recapping(self)
        self._confirming = Confirming(self.tools, self._obey, self.remind, self.hints)
        # The game's own parts. Where two listen for the same words, the first gets them.
        self.parts: list[Part[G, M, H]] = []
        # These listen in a pause and after the end too, and get an intent before `parts` do. A game may add its own.
        self.always_listening: list[Part[G, M, H]] = [
            self.undoing,
            self._reseating,
            self.recapping,
            *(part(self) for part in COMMON_PARTS),
            self.lessons,
        ]

    # What a game fills in

    @abstractmethod
    def announce(self, change: Change[G, M, H]) -> None:
        """Say and cue what came of a move."""

    @abstractmethod
    def prompt(self) -> None:
        """Say what the game is waiting for."""

    # What a game may change

    def begin(self) -> None:
        self.history.begin()
        self.carry_on()

    def parts_listening(self) -> Sequence[Part[G, M, H]]:
        """Those of `parts` that listen now."""
        return () if self.paused else self.parts

    def expected(self) -> list[Expect]:
        """The game's own intents that fit now."""
        return [expect for part in self.parts_listening() for expect in part.expects()]

    def respond(self, intent: Intent) -> Handled:
        """Hand one of the game's own intents to its part."""
        part = first_listening(self.parts_listening(), intent)
        return part.respond(intent) if part else IGNORED

    def carry_on(self) -> None:
        """Go on after a pause or after resuming a saved game. No timers run then, so they are set again."""
        for part in self.all_parts:
            part.carry_on()
        self.prompt()

    def answer(self, question: Intent, name: str | None) -> Handled | None:
        """Answer one of `answering.QUESTIONS`, about that player if one is named. None if this game can't."""
        return None

    def help(self) -> None:
        """Say the first few things that can be said now."""
        needless = ("help",) if self.tools.questions.open else ("help", "yes", "no")
        phrases = [hint["text"].rstrip("!") for hint in self.hints() if hint["intent"] not in needless]
        self.say("help", phrases=phrases[:HINTS_SPOKEN])

    def ask_to_quit(self) -> None:
        ask_to_close(self.tools)

    def computer_players(self) -> Collection[str]:
        return self.setup.bots

    def highlights(self) -> list[Highlight]:
        """What the game will be remembered for, if it ends now."""
        return []

    def likely_lines(self) -> list[str]:
        """Lines that the voice should prepare ahead."""
        return []

    # The game as it stands

    @property
    def game(self) -> G:
        return self.history.game

    @property
    def all_parts(self) -> list[Part[G, M, H]]:
        return [*self.parts, *self.always_listening]

    @property
    def seats(self) -> Sequence[str]:
        return tuple(dict.fromkeys((*self.history.seats.seated, *self.history.seats_with_arrivals.seated)))

    @property
    def house_rules(self) -> Rules:
        return self.history.rules.house_rules(self.game) or self.setup.rules

    def rules_for_next_game(self) -> Rules:
        changed = {move.rule: move.value for move in self.history.moves if isinstance(move, SetRule)}
        return {**self.house_rules, **changed}

    def recap(self) -> list[Highlight]:
        return self.highlights() if self.over else []

    def seats_for_next_game(self) -> Seats:
        return self._reseating.seats_for_next_game()

    def company(self) -> Company:
        return self._reseating.company()

    def reseat(self, table: Company) -> None:
        self._reseating.follow(table)

    def private(self, seat: str) -> Mapping[str, object]:
        listening = [*self.parts_listening(), *self.always_listening]
        views = (part.private(seat, part in listening) for part in self.all_parts)
        return {field: value for view in views for field, value in view.items()}

    def state(self) -> dict[str, Any]:
        return super().state() | {
            "recap": self.recap(),
            "lesson": self.lessons.shown,
            "lesson_offered": self.lessons.is_offered,
        }

    def hint_values(self) -> Mapping[str, object]:
        return {field: value for part in self.all_parts for field, value in part.hint_values().items()}

    def hints(self) -> list[dict[str, str]]:
        unhinted = {intent for part in self.all_parts for intent in part.unhinted()}
        return [hint for hint in super().hints() if hint["intent"] not in unhinted]

    # Intents

    def listening(self) -> list[Expect]:
        """Where two intents read the same sentence the first wins, so the awaited answers come first."""
        self.language.seat(self.seats, self.setup.sounds)
        common = [expect for part in self.always_listening for expect in part.expects()]
        due = [each for each in common if each.expectancy == "due"]
        others = [each for each in common if each.expectancy != "due"]
        expects = self._confirming.with_yes_and_no([*due, *self.expected(), *others])
        expects = self.feedback.with_near_misses(expects)
        if self.tools.attention.awake:
            return [replace(e, wake=False, woken=True, expectancy="usual" if e.wake else e.expectancy) for e in expects]
        return expects

    def is_stale(self, intent: Intent) -> bool:
        return super().is_stale(intent) and not any(part.outlives(intent) for part in self.all_parts)

    def handle(self, intent: Intent) -> bool:
        attention = self.tools.attention
        expect = next((each for each in self.listening() if each.intent == intent.name), None)
        if expect is None or self.is_stale(intent) or attention.is_chorus(intent):
            return False
        attention.sleep()
        self.trusted, version = False, self.version
        try:
            part = first_listening([*self.always_listening, *self.parts_listening()], intent)
            handled = self._confirming.handle(intent, expect, part)
        except Refused as refusal:
            self.tell_why_not(refusal)
            return refusal.reason != "not_now"
        self.trusted = handled is TAKEN and not intent.doubtful
        if handled is IGNORED:
            return False
        attention.note_taken(intent)
        if part is not self.lessons:
            self.lessons.make_way(intent, had_effect=self.has_lines or self.version != version)
        return True

    def _obey(self, said: Intent) -> Handled:
        intent = self.feedback.completed(said)
        if intent is None:
            return TENTATIVE
        part = first_listening(self.always_listening, intent)
        return part.respond(intent) if part else self.respond(intent)

    def tell_why_not(self, refusal: Refused) -> None:
        if refusal.reason != "not_now":
            self.say(f"refused_{refusal.reason}", name=refusal.name, limit=self.MOST_PLAYERS)

    # Stopping and going on

    def remind(self) -> None:
        """Say what the game is waiting for, or that it is paused."""
        if self.paused:
            self.say("still_paused")
        else:
            self.prompt()

    def stand_still(self) -> None:
        """Let nothing happen by itself until `carry_on`."""
        for part in self.all_parts:
            part.drop_half_said()
        self.tools.questions.drop()
        self.tools.attention.sleep()
        self.feedback.stop_asking()
        self.tools.timers.stop()

    def carry_on_in_silence(self) -> None:
        outcome = self.tools.out.outcome
        lines = list(outcome.lines)
        if not self.paused:
            self.carry_on()
        outcome.lines = lines

    # Saving and replaying moves

    def play(self, move: Line) -> None:
        """Make a move that has been checked, and add it to the saved game. Parts call `history.make` instead."""
        self.tools.questions.drop()
        change = self._apply(move)
        step: dict[str, object] = {"move": move}
        if shuffles := self.tools.journal.shuffles:
            step["shuffles"] = shuffles
        if self.setup.game in self.tools.learning.games:
            step["tips"] = True
        self.tools.out.outcome.steps.append(step | self.marks_for_saving())
        self._follow(change)

    def replay(self, step: Mapping[str, Any]) -> None:
        """Make a saved move again, in silence."""
        self.tools.learning.games = {self.setup.game} if step.get("tips") else set()
        with self.tools.replaying():
            self._follow(self._apply(step["move"], step.get("shuffles", ())))

    def marks_for_saving(self) -> dict[str, bool]:
        """A saved game's last line says whether there is anything to resume."""
        return {"resting" if self.RESTS_WHEN_OVER else "over": True} if self.over else {}

    def _apply(self, move: Line, saved_shuffles: Sequence[str] = ()) -> Change[G, M, H] | None:
        """A pause is saved like a move, but it is no change to the game."""
        self.tools.journal.begin_move(saved_shuffles)
        if move["do"] in ("pause", "unpause"):
            self.paused = move["do"] == "pause"
            return None
        return self.history.apply(move)

    def _follow(self, change: Change[G, M, H] | None) -> None:
        try:
            if change is not None:
                self._tell_of(change)
        finally:
            self.tools.journal.end_move()

    def _tell_of(self, change: Change[G, M, H]) -> None:
        for part in self.all_parts:
            part.moved(change)
        if change.move is not None and not self.tools.journal.replaying:
            self.announce(change)
            for part in self.all_parts:
                part.remark(change)
