"""The sound card, through PortAudio: finding devices and opening their streams."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from voice.audio.connected import ROLES, Device, Kind, NoDevice, connected, portaudio
from voice.audio.resampling import resample
from voice.audio.silencing import libraries_silenced
from voice.audio.timeline import Playback, StreamClock
from voice.errors import UserError

Clock = Callable[[], float]
Captured = Callable[[np.ndarray, int], None]  # frames by channels, and their rate

STALLED_SECONDS = 2.0  # an unplugged device raises nothing; its callbacks just stop
_FIRST_BLOCK_SECONDS = 5.0  # a sound server may take seconds to wake a device
_BLOCK_SECONDS = 0.032
_BUFFER_SECONDS = 0.1  # rides out the moments when another thread holds the interpreter
_RATES = (48_000, 44_100, 16_000)
_POLL_SECONDS = 0.02
_DRAIN_SECONDS = 0.4


def look_again() -> None:
    """PortAudio lists the devices only when it starts. No stream may be open."""
    with suppress(Exception):
        library = portaudio()
        if library._initialized:
            library._terminate()
        library._initialize()


def find(kind: Kind, name: str | None = None) -> Device:
    return connected(kind).find(name)


def check_name(name: str, kind: Kind = "input") -> None:
    try:
        find(kind, name)
    except NoDevice as error:
        raise UserError(f"can't use the {ROLES[kind]} '{name}': {error}") from error


class _Stream:
    def __init__(self, kind: Kind, name: str | None, clock: Clock) -> None:
        library = portaudio()
        device = find(kind, name)
        self.name: str = device["name"]
        self._clock = clock
        most = device[f"max_{kind}_channels"]
        open_stream = library.InputStream if kind == "input" else library.OutputStream
        refusal: Exception | None = None
        for rate in dict.fromkeys((int(device["default_samplerate"]), *_RATES)):
            for channels in dict.fromkeys((min(most, 2), 1, most)):
                self.rate = rate
                self._dates = StreamClock(rate)
                self._due = clock() + _FIRST_BLOCK_SECONDS
                self._stream = None
                try:
                    with libraries_silenced():  # ALSA reports each refusal in several lines
                        self._stream = open_stream(
                            samplerate=rate,
                            blocksize=int(rate * _BLOCK_SECONDS),
                            device=device["index"],
                            channels=channels,
                            dtype="float32",
                            latency=_BUFFER_SECONDS,
                            callback=self._called,
                        )
                        self._stream.start()
                    return
                except library.PortAudioError as error:
                    refusal = refusal or error
                    self.close()
        raise NoDevice(f"'{self.name}' does not open, and may be in use ({refusal})")

    @property
    def stalled(self) -> bool:
        return self._clock() > self._due

    def close(self) -> None:
        self._due = -np.inf
        if self._stream is not None:
            self._stream.close(ignore_errors=True)

    def _called(self, frames: np.ndarray, _count: int, _times: object, _status: object) -> None:
        now = self._clock()
        self._due = now + STALLED_SECONDS
        self._exchange(frames, now)

    def _exchange(self, frames: np.ndarray, now: float) -> None:
        raise NotImplementedError


class Microphone(_Stream):
    def __init__(self, name: str | None, clock: Clock, captured: Captured) -> None:
        self._captured = captured
        self.has_delivered = False
        super().__init__("input", name, clock)

    def _exchange(self, frames: np.ndarray, now: float) -> None:
        self.has_delivered = True
        self._captured(frames.copy(), self.rate)


@dataclass
class _Clip:
    samples: np.ndarray
    played: int = 0
    began_at: float = 0.0
    began: threading.Event = field(default_factory=threading.Event)

    def add_to(self, frames: np.ndarray) -> None:
        part = self.samples[self.played : self.played + len(frames)]
        frames[: len(part)] += part[:, None]
        self.played += len(part)


class Speaker(_Stream):
    """Plays silence between lines, because a speaker that has gone to sleep swallows the next one's start."""

    def __init__(self, clock: Clock, playback: Playback, name: str | None = None) -> None:
        self._playback = playback
        self._clip: _Clip | None = None
        self._mixed = _Clip(np.zeros(0, np.float32))
        super().__init__("output", name, clock)

    @property
    def busy(self) -> bool:
        return self._clip is not None

    def play(self, samples: np.ndarray, rate: int, cut: threading.Event) -> None:
        """Returns when the line has been played, or cut, or the device is gone."""
        reference = resample(samples, rate)
        clip = self._clip = _Clip(resample(samples, rate, self.rate))
        while not (clip.began.wait(_POLL_SECONDS) or cut.is_set() or self.stalled):
            pass
        line = self._playback.began(clip.began_at if clip.began.is_set() else self._clock(), reference)
        while clip.played < len(clip.samples) and not self.stalled and not cut.wait(_POLL_SECONDS):
            pass
        self._clip = None
        line.cut(clip.played / self.rate)

    def mix_in(self, samples: np.ndarray, rate: int) -> None:
        self._mixed = _Clip(resample(samples, rate, self.rate))

    def drain(self) -> None:
        """Let what is in the sound card's buffers be heard, before closing."""
        self.play(np.zeros(int(self.rate * _DRAIN_SECONDS), np.float32), self.rate, threading.Event())

    def _exchange(self, frames: np.ndarray, now: float) -> None:
        at = self._dates.date(len(frames), now)
        frames.fill(0)
        if (clip := self._clip) is not None:
            clip.add_to(frames)
            if not clip.began.is_set():
                clip.began_at = at
                clip.began.set()
        self._mixed.add_to(frames)
        frames.clip(-1, 1, out=frames)
