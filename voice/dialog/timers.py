"""What happens by itself. A dialog reads no clock: the party tells it the time."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

# How long a timer waits for an utterance that began before it was due. Longer lets a slow correction finish;
# shorter keeps the game moving in a room that is never quiet.
LONGEST_WAIT_FOR_SPEECH = 2.5

Action = Callable[[], object]


@dataclass(frozen=True)
class _Timer:
    due: float
    action: Action
    after_speech: bool
    is_held: bool = False


class Timers:
    def __init__(self) -> None:
        self.now = 0.0
        self.muted = False  # while a saved game is replayed
        self._timers: dict[str, _Timer] = {}
        self._held_until = 0.0

    def at(self, name: str, due: float, action: Action, after_speech: bool = True) -> None:
        """Set or move a timer. With `after_speech` it lets an utterance that began before `due` come first."""
        if not self.muted:
            self._timers[name] = _Timer(due, action, after_speech)

    def after(self, name: str, seconds: float, action: Action) -> None:
        self.at(name, self.now + seconds, action)

    def cancel(self, *names: str) -> None:
        for name in names:
            self._timers.pop(name, None)

    def stop(self) -> None:
        self._timers.clear()

    def hold(self, seconds: float) -> None:
        """Stop the clock of the timers that are set now, for so long or until `release`."""
        self._held_until = self.now + seconds
        self._timers = {name: replace(t, due=t.due + seconds, is_held=True) for name, t in self._timers.items()}

    def release(self) -> None:
        early = max(0.0, self._held_until - self.now)
        held = {name: replace(t, due=t.due - early, is_held=False) for name, t in self._timers.items() if t.is_held}
        self._timers |= held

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
