"""What every dialog is built on: logged moves, timers, and lines to speak.

A dialog does no I/O and reads no clock. The party tells it the time, hands it intents, and takes what came of them.
"""

from __future__ import annotations

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from voice.dialog.setup import Setup
from voice.games.cards import Card, parse_card

if TYPE_CHECKING:
    from voice.language.language import Language

# JSON with a "do" key. Moves are the saved game: add new kinds freely, but never change what an old one means.
Move = dict[str, Any]

# How long a timer waits for an utterance that began before it was due. Longer lets a slow correction finish;
# shorter keeps the game moving in a room that is never quiet.
LONGEST_WAIT_FOR_SPEECH = 2.5


@dataclass
class Outcome:
    """All that came of some inputs. The party saves `steps` before it shows any of the rest."""

    steps: list[dict[str, Any]] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    cues: list[dict[str, Any]] = field(default_factory=list)
    cut: bool = False  # the game has moved past what the laptop is saying
    corrected: bool = False  # the last commands were taken back, so hearing must not learn from them
    request: dict[str, Any] | None = None  # for the party: quit, or another game


@dataclass
class _Timer:
    due: float
    action: Callable[[], None]
    after_speech: bool


class Engine(ABC):
    """The mechanics under `Dialog`."""

    def __init__(self, setup: Setup, language: Language) -> None:
        self.setup = setup
        self.language = language
        self.now = 0.0
        self.version = 0  # goes up with every move
        self.typed = False  # --typed: a line's whole effect must come at once, not from timers
        self.less_talk = False
        self.paused = False
        self.replaying = False
        self._outcome = Outcome()
        self._last_lines: list[str] = []
        self._timers: dict[str, _Timer] = {}
        self._steps = 0
        self._shuffles: list[str] = []

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Change the game. The same moves and shuffles must give the same game; lines and timers may be set here."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """A game that is over is not offered for resuming."""

    def play(self, move: Move) -> None:
        """Make a move that has been checked, and log it. Never call this from `apply`."""
        self._shuffles = []
        self._step(move)
        step: dict[str, Any] = {"move": move}
        if self._shuffles:
            step["shuffles"] = self._shuffles
        if self.over:
            step["over"] = True
        self._outcome.steps.append(step)

    def replay(self, step: dict[str, Any]) -> None:
        """Make a saved move again, in silence."""
        self._shuffles = list(step.get("shuffles", ()))
        self.replaying = True
        try:
            self._step(step["move"])
        finally:
            self.replaying = False

    def _step(self, move: Move) -> None:
        if move["do"] in ("pause", "unpause"):
            self.paused = move["do"] == "pause"
        else:
            self.apply(move)
        self._steps += 1
        self.version += 1

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        """The rules' only source of chance. Call it from `apply` alone."""
        if self.replaying:
            shuffled = [parse_card(code) for code in self._shuffles.pop(0).split()]
            if sorted(shuffled) != sorted(cards):
                raise ValueError("the saved shuffle holds other cards than the game")
            return shuffled
        shuffled = list(cards)
        # Seeded by the step's number, which undo never winds back and a resumed game carries on.
        seed = None if self.setup.seed is None else f"{self.setup.seed}/{self._steps}/{len(self._shuffles)}"
        random.Random(seed).shuffle(shuffled)
        self._shuffles.append(" ".join(map(str, shuffled)))
        return shuffled

    def say(self, key: str, /, **values: Any) -> None:
        """Speak a reply. With less talk, `<key>_short` is spoken where there is one; it may be empty."""
        if not self.replaying and (line := self.language.reply(key, short=self.less_talk, **values)):
            self._outcome.lines.append(line)

    @property
    def has_lines(self) -> bool:
        return bool(self._outcome.lines)

    def unsay(self) -> None:
        """Drop the lines that the input in hand has led to so far."""
        self._outcome.lines.clear()

    def cut(self) -> None:
        if not self.replaying:
            self._outcome.cut = True

    def cue(self, name: str, /, **values: Any) -> None:
        """A passing moment for the screens. Everybody sees it."""
        if not self.replaying:
            self._outcome.cues.append({"cue": name, **values})

    def corrected(self) -> None:
        self._outcome.corrected = True

    def request(self, kind: str, /, **values: Any) -> None:
        self._outcome.request = {"type": kind, **values}

    def take_outcome(self) -> Outcome:
        outcome, self._outcome = self._outcome, Outcome()
        self._last_lines = outcome.lines or self._last_lines
        return outcome

    def at(self, name: str, due: float, action: Callable[[], None], after_speech: bool = False) -> None:
        """Set or move a timer. With `after_speech` it lets an utterance that began before `due` come first."""
        if not self.replaying:
            self._timers[name] = _Timer(due, action, after_speech)

    def cancel(self, *names: str) -> None:
        for name in names:
            self._timers.pop(name, None)

    def stop_timers(self) -> None:
        self._timers.clear()

    def next_due(self) -> float:
        """When `tick` next has something to look at."""
        times = [t.due if t.due > self.now else t.due + LONGEST_WAIT_FOR_SPEECH for t in self._timers.values()]
        return min(times, default=math.inf)

    def tick(self, now: float, settled: float = math.inf) -> bool:
        """Move time on, and tell whether a timer ran. All speech that began before `settled` has been handled."""
        self.now = max(self.now, now)
        ran = False
        while ready := [(timer.due, name) for name, timer in self._timers.items() if self._is_ready(timer, settled)]:
            self._timers.pop(min(ready)[1]).action()
            ran = True
        return ran

    def _is_ready(self, timer: _Timer, settled: float) -> bool:
        waits = timer.after_speech and settled < timer.due
        return self.now >= timer.due + (LONGEST_WAIT_FOR_SPEECH if waits else 0.0)
