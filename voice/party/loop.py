"""One thread and one queue of jobs. It knows nothing of games."""

from __future__ import annotations

import queue
from collections.abc import Callable

LONGEST_SLEEP = 0.5  # Windows delivers Ctrl-C only between waits

Job = Callable[[], object]


class Loop:
    """`turn` is given each job, and None when time alone has passed. `call` is safe from any thread."""

    def __init__(
        self, clock: Callable[[], float], turn: Callable[[Job | None], None], next_due: Callable[[], float]
    ) -> None:
        self.clock = clock
        self.now = 0.0
        self.started = self.stopped = False
        self._turn = turn
        self._next_due = next_due
        self._jobs: queue.SimpleQueue[Job] = queue.SimpleQueue()

    def call(self, job: Job) -> None:
        self._jobs.put(job)

    def stop(self) -> None:
        self.stopped = True

    def run(self) -> None:
        """Take jobs until `stop` is called."""
        self.turn(self.clock())  # the first state, before any input
        while not self.stopped:
            try:
                job = self._jobs.get(timeout=min(max(self._next_due() - self.clock(), 0.0), LONGEST_SLEEP))
            except queue.Empty:
                job = None
            self.turn(self.clock(), job)

    def run_pending(self) -> None:
        """Do what is queued, and what is due, without waiting."""
        self.turn(self.clock())
        while not self.stopped and not self._jobs.empty():
            self.turn(self.clock(), self._jobs.get())

    def turn(self, now: float, job: Job | None = None) -> None:
        if not self.stopped:
            self.started, self.now = True, max(self.now, now)
            self._turn(job)
