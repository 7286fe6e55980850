"""The live ear: microphone -> echo canceller -> recognizer -> own-voice guard -> reports."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import numpy as np

from voice.audio.devices import Clock
from voice.audio.echo.own_voice import OwnVoice
from voice.audio.high_pass import HighPass
from voice.audio.input_watch import InputWatch, meter_level
from voice.audio.intake import Intake
from voice.audio.notices import Notices
from voice.audio.resampling import RATE
from voice.audio.timeline import Playback
from voice.downloads.models import Unavailable
from voice.hearing.learned import forget_voices
from voice.hearing.listener import Listener
from voice.live.worker import STALE_SECONDS, Worker
from voice.ports.sayable import Heard, Sayable
from voice.ports.sound import EarReport, Listened
from voice.recording import notes
from voice.recording.recorder import Recorder
from voice.system.errors import UserError, one_line
from voice.system.onnx_runtime import NoRuntime

HUNG_SECONDS = 30.0  # a recognizer that spends this long in one call is restarted
_REPORT_SECONDS = 0.1
_INBOX_BLOCKS = 300
_NO_SOUND_SECONDS = 1.5  # then the utterance in progress is ended, so that the game never waits for it
_RELEASE_SECONDS = 0.2  # the last word's end is still on its way when the talk key is let go
_RESTART_SECONDS = (0.0, 1.0, 5.0, 30.0)  # after the first, second, third and later crashes in a row
_STEADY_SECONDS = 60.0
_MODEL_RETRY_SECONDS = 60.0  # the internet may come, or the models be copied in


class LiveEar:
    """`load` makes the recognizer, and may take minutes. Without one, the ear only passes notices on."""

    def __init__(
        self,
        clock: Clock,
        playback: Playback,
        notices: Notices,
        load: Callable[[], Listener] | None,
        recorder: Recorder | None = None,
    ) -> None:
        self._clock, self._notices, self._load = clock, notices, load
        self._playback = playback
        self._recorder = recorder
        self._intake, self._own_voice = Intake(), OwnVoice(playback)
        self._watch, self._high_pass = InputWatch(playback, notices), HighPass()
        self._report: Callable[[EarReport], None] = lambda report: None
        self._inbox: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._sayable: Sayable | None = None
        self._worker: Worker | None = None
        self._start_at = -np.inf  # when the next worker may start
        self._crashes, self._crashed_at = 0, -np.inf
        self._open_from, self._open_until = -np.inf, np.inf
        self._feeding = False
        self._pending = np.inf  # speech from here on is yet to be reported
        self._settled = self._level = 0.0
        self._captured_at = clock()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="ear", daemon=True)

    def start(self, report: Callable[[EarReport], None]) -> None:
        self._report = report
        self._notices.report_to(report)
        self._thread.start()

    def captured(self, frames: np.ndarray, rate: int) -> None:
        """Called from the sound card's thread, so it only queues."""
        if self._inbox.qsize() < _INBOX_BLOCKS:
            self._inbox.put(partial(self._take, frames, rate, self._clock()))

    def listen_for(self, sayable: Sayable) -> None:
        self._sayable = sayable
        if (worker := self._worker) and worker.ready:
            worker.prepare()

    def set_open(self, is_open: bool) -> None:
        now = self._clock()
        if is_open and self._open_until != np.inf:
            self._open_from, self._open_until = (now if self._open_until < now else self._open_from), np.inf
        elif not is_open:
            self._open_until = min(self._open_until, now + _RELEASE_SECONDS)

    def learn(self, heard: Heard) -> None:
        if (worker := self._worker) and heard.evidence is not None:
            worker.do(lambda listener: listener.learn(heard))

    def forget(self) -> None:
        """Forget the table's voices, also while there is no recognizer, or one that doesn't use them."""
        forget_voices()
        if worker := self._worker:
            worker.do(lambda listener: listener.forget())

    def close(self) -> None:
        self._closing = True
        if self._thread.is_alive():
            self._thread.join()
        if worker := self._worker:
            self._worker = None
            worker.stop(wait=True)

    def _run(self) -> None:
        reported_at = -np.inf
        while not self._closing:
            try:
                with suppress(queue.Empty):
                    self._inbox.get(timeout=_REPORT_SECONDS)()
            except (ArithmeticError, ValueError) as error:  # NumPy raises these for sound that no filter fits
                self._own_voice = OwnVoice(self._playback)
                self._notices.show_briefly("recognizer_crashed", f"Echo cancelling was restarted: {one_line(error)}")
            if not 0 <= (now := self._clock()) - reported_at < _REPORT_SECONDS * 0.9:
                reported_at = now
                self._notices.expire()
                if self._load:
                    self._supervise(self._load, now)
                    self._tell_progress(now)

    def _take(self, frames: np.ndarray, rate: int, at: float) -> None:
        self._captured_at = at
        start, samples = self._intake.take(frames, rate, at)
        filtered = self._high_pass(samples)  # or a DC offset would fill the meter
        self._watch.hear(start, filtered, rate)
        is_open = self._is_open(start, samples)
        if self._recorder:
            self._recorder.sound(start, samples * is_open)
        for offset in range(0, len(samples), RATE):
            self._pass_on(*self._own_voice.take_out(start + offset, samples[offset : offset + RATE]))
        if len(samples) and is_open:
            self._level = max(self._level, meter_level(filtered))

    def _is_open(self, start: int, samples: np.ndarray) -> bool:
        return (start + len(samples)) / RATE >= self._open_from and start / RATE <= self._open_until

    def _pass_on(self, start: int, samples: np.ndarray) -> None:
        if not len(samples):
            return
        if self._is_open(start, samples) and self._worker and self._worker.ready and self._sayable:
            self._feeding, self._pending = True, min(self._pending, start / RATE)
            self._worker.feed(start, samples)
        else:
            self._finish()

    def _finish(self) -> None:
        if self._feeding and self._worker:
            self._worker.finish()
        self._feeding = False

    def _report_heard(self, heard: list[Heard], settled: float) -> None:
        for one in self._own_voice.others(heard):
            if self._clock() - one.end > STALE_SECONDS:
                self._lagging()
                if self._recorder:
                    self._recorder.note(notes.Stale(one.start))
            else:
                self._report(one)
        self._pending = settled

    def _lagging(self) -> None:
        self._notices.show_briefly(
            "recognizer_lagging", "The recognizer fell behind, and some speech was skipped. Close other programs."
        )

    def _supervise(self, load: Callable[[], Listener], now: float) -> None:
        worker = self._worker
        if worker is None:
            if now >= self._start_at:
                self._worker = Worker(load, lambda: self._sayable, self._recognized, self._clock, self._recorder)
            return
        if worker.skipped:
            worker.skipped = False
            self._lagging()
        if worker.failure is None and worker.seconds_busy < HUNG_SECONDS:
            if worker.ready:
                self._notices.clear("model_loading")
            return
        worker.stop(wait=False)
        self._worker, self._feeding, self._pending = None, False, np.inf
        self._report_failure(worker.failure or TimeoutError("it hung"), now)

    def _report_failure(self, failure: Exception, now: float) -> None:
        if isinstance(failure, UserError):
            self._notices.show("runtime_missing" if isinstance(failure, NoRuntime) else "model_missing", str(failure))
            self._start_at = now + _MODEL_RETRY_SECONDS if isinstance(failure, Unavailable) else np.inf
        else:
            self._crashes = self._crashes + 1 if now - self._crashed_at < _STEADY_SECONDS else 0
            self._crashed_at = now
            self._start_at = now + _RESTART_SECONDS[min(self._crashes, len(_RESTART_SECONDS) - 1)]
            self._notices.show_briefly(
                "recognizer_crashed", f"The recognizer stopped and restarts: {one_line(failure)}"
            )
        self._notices.clear("model_downloading")
        self._notices.clear("model_loading")

    def _recognized(self, heard: list[Heard], settled: float) -> None:
        self._inbox.put(partial(self._report_heard, heard, settled))

    def _tell_progress(self, now: float) -> None:
        if now - self._captured_at > _NO_SOUND_SECONDS:
            self._finish()
        # The game's timers follow `settled`, so it must move on even while the recognizer is stuck.
        stuck = self._worker is not None and self._worker.seconds_busy > STALE_SECONDS
        self._settled = max(self._settled, now - STALE_SECONDS if stuck else min(self._pending, now))
        self._report(Listened(now, self._settled, self._level))
        self._level = 0.0
