"""The table page's microphone and speaker, which take over where the sound card can't be used."""

import threading
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from voice.audio.devices import Captured, Clock
from voice.audio.files import as_wav
from voice.audio.resampling import resample
from voice.audio.timeline import Playback

Send = Callable[[dict[str, bool] | bytes], None]

_RATES = range(8_000, 192_001)
_SILENT_SECONDS = 2.0


class PageAudio:
    """Any thread may call. With several windows open, the newest one records and plays."""

    def __init__(self, clock: Clock, playback: Playback, captured: Captured) -> None:
        self._clock = clock
        self._playback = playback
        self._captured = captured
        self._windows: list[Send] = []
        self._wanted = False
        self._received_at = -np.inf
        self._lock = threading.RLock()

    @property
    def has_window(self) -> bool:
        return bool(self._windows)

    @property
    def is_listening(self) -> bool:
        return self._clock() - self._received_at < _SILENT_SECONDS

    def attach(self, send: Send) -> None:
        with self._lock:
            self._send({"microphone": False})
            self._windows.append(send)
            self._send({"microphone": self._wanted})

    def detach(self, send: Send) -> None:
        with self._lock:
            if send in self._windows:
                self._windows.remove(send)
                self._send({"microphone": self._wanted})

    def want_microphone(self, wanted: bool) -> None:
        with self._lock:
            if wanted != self._wanted:
                self._wanted = wanted
                self._send({"microphone": wanted})

    def receive(self, send: Send, pcm: bytes, rate: float) -> None:
        """Mono little-endian int16 from a window."""
        if self._wanted and self._windows[-1:] == [send] and rate in _RATES and len(pcm) >= 2:
            self._received_at = self._clock()
            self._captured(np.frombuffer(pcm, "<i2", len(pcm) // 2).astype(np.float32)[:, None] / 32768, int(rate))

    def play(self, samples: np.ndarray, rate: int, cut: threading.Event) -> None:
        """Returns when the line should have ended, or is cut."""
        if not self._windows:
            return
        began = self._clock()
        line = self._playback.began(began, resample(samples, rate))
        self._send(as_wav(samples, rate))
        if cut.wait(len(samples) / rate):
            self._send({"cut": True})
            line.cut(self._clock() - began)

    def mix_in(self, samples: np.ndarray, rate: int) -> None:
        self._send(as_wav(samples, rate))

    def _send(self, message: dict[str, bool] | bytes) -> None:
        for window in self._windows[-1:]:
            with suppress(RuntimeError):  # its event loop has closed
                window(message)
