"""The thread in which a recognizer is loaded and fed."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from voice.audio.devices import Clock
from voice.audio.resampling import RATE
from voice.hearing.listener import Listener
from voice.live.feeder import Feeder
from voice.ports.sayable import Heard, Sayable
from voice.recording.recorder import Recorder

STALE_SECONDS = 3.0  # by now the player has said it again or tapped it, and obeying would do it twice
_BACKLOG_JOBS = 1000  # half a minute of sound, for a recognizer that has hung
_SAVING_SECONDS = 5.0


class Worker:
    """Runs one recognizer until it fails. The ear watches `failure` and `seconds_busy`, and then starts another."""

    def __init__(
        self,
        load: Callable[[], Listener],
        sayable: Callable[[], Sayable | None],
        heard: Callable[[list[Heard], float], None],
        clock: Clock,
        recorder: Recorder | None = None,
    ) -> None:
        self.ready = False
        self.failure: Exception | None = None
        self._busy_since: float | None = None
        self.skipped = False  # sound has been thrown away to catch up
        self._load, self._sayable, self._heard, self._clock = load, sayable, heard, clock
        self._jobs: queue.Queue[Callable[[Feeder], object]] = queue.Queue(_BACKLOG_JOBS)
        self._stopped = False
        self._prepared: Sayable | None = None
        self._recorder = recorder
        self._thread = threading.Thread(target=self._run, name="recognizer", daemon=True)
        self._thread.start()

    @property
    def seconds_busy(self) -> float:
        since = self._busy_since
        return 0.0 if since is None else self._clock() - since

    def feed(self, start: int, samples: np.ndarray) -> None:
        self._queue(lambda feeder: self._feed(feeder, start, samples))

    def finish(self) -> None:
        self._queue(self._finish)

    def prepare(self) -> None:
        self.do(self._prepare)

    def do(self, job: Callable[[Listener], object]) -> None:
        self._queue(lambda feeder: job(feeder.listener))

    def stop(self, wait: bool) -> None:
        """With `wait`, what is queued is done first and what was learned is saved."""
        self._heard = lambda heard, settled: None
        self._stopped = not (wait and self.ready)
        self.do(self._close)
        if wait and self.ready:
            self._thread.join(_SAVING_SECONDS)

    def _queue(self, job: Callable[[Feeder], object]) -> None:
        with suppress(queue.Full):
            self._jobs.put_nowait(job)

    def _run(self) -> None:
        try:
            feeder = Feeder(self._load(), self._recorder)
            self._prepare(feeder.listener)
            self.ready = True
            while not self._stopped:
                job = self._jobs.get()
                self._busy_since = self._clock()
                job(feeder)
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

    def _feed(self, feeder: Feeder, start: int, samples: np.ndarray) -> None:
        sayable = self._prepare(feeder.listener)
        if sayable is None:
            return
        if self._clock() - (start + len(samples)) / RATE > STALE_SECONDS:
            self.skipped = True
            return
        heard = feeder.feed(start, samples, sayable)
        self._heard(heard, feeder.settled)

    def _finish(self, feeder: Feeder) -> None:
        heard = feeder.finish(self._prepared) if self._prepared else []
        self._heard(heard, np.inf)
