"""The sound card, through PortAudio: finding devices and opening their streams."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from voice.audio import portaudio_thread
from voice.audio.connected import ROLES, Busy, Device, Kind, NoDevice, Wanted, connected, portaudio
from voice.audio.resampling import resample
from voice.audio.silencing import libraries_silenced
from voice.audio.timeline import Playback, StreamClock
from voice.system.errors import UserError

Clock = Callable[[], float]
Captured = Callable[[np.ndarray, int], None]  # samples of shape (frames, channels), and their rate

STALLED_SECONDS = 2.0  # an unplugged device raises nothing; its callbacks just stop
_FIRST_BLOCK_SECONDS = 5.0  # a sound server may take seconds to wake a device
_BLOCK_SECONDS = 0.032
_BUFFER_SECONDS = 0.1  # covers the moments when another thread holds the GIL
_RATES = (48_000, 44_100, 16_000)
# Linux: these follow the system's choice by themselves, and mix it to any number of channels.
SOUND_SERVERS = ("default", "pulse", "pipewire")
_MOST_INPUTS = 32  # no card has more; ALSA's own converters claim up to 128
_POLL_SECONDS = 0.02
_DRAIN_SECONDS = 0.4


def rescan() -> None:
    """PortAudio lists the devices only when it starts. No stream may be open."""

    def restart() -> None:
        library = portaudio()
        if library._initialized:
            library._terminate()
        library._initialize()

    with suppress(Exception):
        portaudio_thread.call(restart)


def find(kind: Kind, wanted: Wanted = None) -> Device:
    return portaudio_thread.call(lambda: connected(kind)).find(wanted)


def check_name(name: str, kind: Kind = "input") -> None:
    try:
        find(kind, name)
    except NoDevice as error:
        raise UserError(f"can't use the {ROLES[kind]} '{name}': {error}") from error


def _channel_counts(kind: Kind, device: Device) -> list[int]:
    """The counts to try, in order. A microphone may be in any of a card's inputs, so all are opened if possible."""
    most = device[f"max_{kind}_channels"]
    is_card = kind == "input" and most <= _MOST_INPUTS and device["name"] not in SOUND_SERVERS
    return list(dict.fromkeys((most if is_card else min(most, 2), min(most, 2), 1, most)))


class _Stream:
    def __init__(self, kind: Kind, wanted: Wanted, clock: Clock) -> None:
        device = find(kind, wanted)
        self.name: str = device["name"]
        self._clock = clock
        self._stream: Any = None
        self._is_closed = False
        try:
            portaudio_thread.call(lambda: self._open(kind, device))
        except NoDevice:
            self.close()  # it may yet open, long after we gave up
            raise

    @property
    def stalled(self) -> bool:
        return self._is_closed or self._clock() > self._due

    def close(self) -> None:
        self._is_closed = True
        portaudio_thread.post(self._close)
        with suppress(NoDevice):
            portaudio_thread.call(lambda: None)  # returns when the close above is done

    def _open(self, kind: Kind, device: Device) -> None:
        library = portaudio()
        open_stream = library.InputStream if kind == "input" else library.OutputStream
        refusal: Exception | None = None
        for rate in dict.fromkeys((int(device["default_samplerate"]), *_RATES)):
            for channels in _channel_counts(kind, device):
                self.rate = rate
                self._stream_clock = StreamClock(rate)
                self._due = self._clock() + _FIRST_BLOCK_SECONDS
                try:
                    with libraries_silenced():  # ALSA reports each refusal in several lines
                        self._stream = open_stream(
                            samplerate=rate,
                            blocksize=int(rate * _BLOCK_SECONDS),
                            device=device["index"],
                            channels=channels,
                            dtype="float32",
                            latency=_BUFFER_SECONDS,
                            callback=self._callback,
                        )
                        self._stream.start()
                    return
                except library.PortAudioError as error:
                    refusal = refusal or error
                    self._close()
        raise Busy(f"'{self.name}' does not open, and may be in use ({refusal})")

    def _close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close(ignore_errors=True)

    def _callback(self, frames: np.ndarray, _count: int, _times: object, _status: object) -> None:
        if self._is_closed:  # a hung PortAudio may go on calling a stream that we have given up
            self._idle(frames)
            return
        now = self._clock()
        self._due = now + STALLED_SECONDS
        self._exchange(frames, now)

    def _exchange(self, frames: np.ndarray, now: float) -> None:
        raise NotImplementedError

    def _idle(self, frames: np.ndarray) -> None:
        pass


class Microphone(_Stream):
    def __init__(self, wanted: Wanted, clock: Clock, captured: Captured) -> None:
        self._captured = captured
        self.has_delivered = False
        super().__init__("input", wanted, clock)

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

    def __init__(self, clock: Clock, playback: Playback, wanted: Wanted = None) -> None:
        self._playback = playback
        self._clip: _Clip | None = None
        self._mixed = _Clip(np.zeros(0, np.float32))
        super().__init__("output", wanted, clock)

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
        at = self._stream_clock.start_of(len(frames), now)
        frames.fill(0)
        if (clip := self._clip) is not None:
            clip.add_to(frames)
            if not clip.began.is_set():
                clip.began_at = at
                clip.began.set()
        self._mixed.add_to(frames)
        frames.clip(-1, 1, out=frames)

    def _idle(self, frames: np.ndarray) -> None:
        frames.fill(0)
