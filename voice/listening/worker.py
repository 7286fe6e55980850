"""The thread in which a recognizer is loaded and fed."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from voice.audio.devices import Clock
from voice.audio.resampling import RATE
from voice.hearing.listener import Listener
from voice.sayable import Heard, Sayable

STALE_SECONDS = 3.0  # by now the player has said it again or tapped it, and obeying would do it twice
_BACKLOG_JOBS = 1000  # half a minute of sound, for a recognizer that has hung
_SAVING_SECONDS = 5.0


class Worker:
    """One life of one recognizer. The ear reads `failure`, `seconds_busy` and `skipped`, and replaces a dead worker."""

    def __init__(
        self,
        load: Callable[[], Listener],
        sayable: Callable[[], Sayable | None],
        heard: Callable[[list[Heard], float], None],
        clock: Clock,
    ) -> None:
        self.ready = False
        self.failure: Exception | None = None
        self._busy_since: float | None = None
        self.skipped = False  # sound has been thrown away to catch up
        self._load, self._sayable, self._heard, self._clock = load, sayable, heard, clock
        self._jobs: queue.Queue[Callable[[Listener], object]] = queue.Queue(_BACKLOG_JOBS)
        self._stopped = False
        self._prepared: Sayable | None = None
        self._fed = 0  # samples, which is the listener's own clock
        self._next: int | None = None  # the position that follows the last sound fed; None between stretches
        self._offset = 0.0  # from the listener's clock to ours
        self._thread = threading.Thread(target=self._run, name="recognizer", daemon=True)
        self._thread.start()

    @property
    def seconds_busy(self) -> float:
        since = self._busy_since
        return 0.0 if since is None else self._clock() - since

    def feed(self, start: int, samples: np.ndarray) -> None:
        self.do(lambda listener: self._feed(listener, start, samples))

    def finish(self) -> None:
        self.do(self._finish)

    def prepare(self) -> None:
        self.do(self._prepare)

    def do(self, job: Callable[[Listener], object]) -> None:
        with suppress(queue.Full):
            self._jobs.put_nowait(job)

    def stop(self, wait: bool) -> None:
        """With `wait`, what is queued is done first and what was learned is saved."""
        self._heard = lambda heard, settled: None
        self._stopped = not (wait and self.ready)
        self.do(self._close)
        if wait and self.ready:
            self._thread.join(_SAVING_SECONDS)

    def _run(self) -> None:
        try:
            listener = self._load()
            self._prepare(listener)
            self.ready = True
            while not self._stopped:
                job = self._jobs.get()
                self._busy_since = self._clock()
                job(listener)
                self._busy_since = None
        except Exception as error:  # whatever it is, the game goes on and the ear starts another
            self.failure = error

    def _close(self, listener: Listener) -> None:
        if not self._stopped:
            listener.close()
        self._stopped = True

    def _prepare(self, listener: Listener) -> Sayable | None:
        sayable = self._sayable()
        if sayable is not None and sayable is not self._prepared:
            listener.prepare(sayable)
            self._prepared = sayable
        return sayable

    def _feed(self, listener: Listener, start: int, samples: np.ndarray) -> None:
        sayable = self._prepare(listener)
        if sayable is None:
            return
        if self._clock() - (start + len(samples)) / RATE > STALE_SECONDS:
            self.skipped = True
            return
        if start != self._next:
            self._finish(listener, whole=False)
            self._offset = (start - self._fed) / RATE
        self._fed += len(samples)
        self._next = start + len(samples)
        heard = listener.feed(samples, sayable)
        self._pass_on(heard, listener.settled + self._offset)

    def _finish(self, listener: Listener, whole: bool = True) -> None:
        """An utterance that lost its end may have been the start of any sentence, so it is not obeyed."""
        if self._next is not None and self._prepared is not None:
            heard = listener.finish(self._prepared)
            self._pass_on(heard if whole else [], np.inf if whole else self._next / RATE)
        elif whole:
            self._pass_on([], np.inf)
        self._next = None

    def _pass_on(self, heard: list[Heard], settled: float) -> None:
        self._heard(
            [replace(one, start=one.start + self._offset, end=one.end + self._offset) for one in heard], settled
        )
