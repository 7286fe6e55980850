"""Hears a sound file as the live ear did: with the laptop's lines taken out, and with the same gaps."""

import math
from collections import deque
from collections.abc import Callable, Iterator

import numpy as np

from voice.audio.echo.own_voice import OwnVoice
from voice.audio.files import Recording
from voice.audio.input_watch import meter_level
from voice.audio.resampling import RATE
from voice.audio.timeline import Line, Playback
from voice.hearing.listener import Listener
from voice.live.feeder import Feeder
from voice.ports.sayable import Heard, Sayable
from voice.ports.sound import Listened
from voice.recording import notes
from voice.recording.recorder import Recorder

BLOCK = RATE // 10
_SAME_START_SECONDS = 0.15

Input = notes.Typed | notes.Tapped


class Replay:
    """A plain sound file has no notes. Then the laptop is taken to have been silent, and to have listened to all."""

    def __init__(
        self, sound: Recording, noted: notes.Notes | None, listener: Listener, recorder: Recorder | None
    ) -> None:
        timed = noted.timed if noted else [notes.Listening(0)]
        self._sound, self._recorder = sound, recorder
        self._switches = deque(note for note in timed if isinstance(note, notes.Listening | notes.Deaf))
        self._inputs = deque(note for note in timed if isinstance(note, Input))
        self._stale = [note.at for note in timed if isinstance(note, notes.Stale)]
        self._lines = _Lines(noted, Playback(watcher=recorder.played if recorder else None))
        self._own_voice = OwnVoice(self._lines.playback)
        self._feeder = Feeder(listener, recorder)
        self._is_listening = False

    def reports(self, sayable: Callable[[], Sayable], give: Callable[[Input], None]) -> Iterator[Heard | Listened]:
        """`sayable` is asked anew before each block. `give` is handed each key and tap when its time has come."""
        position = 0
        for block in self._sound.blocks(BLOCK):
            if self._recorder:
                self._recorder.sound(position, block)
            self._lines.play_until((position + len(block)) / RATE)
            start, cleaned = self._own_voice.take_out(position, block)
            yield from self._obeyed(self._hear(start, cleaned, sayable()))
            position += len(block)
            self._give_until(position / RATE, give)
            yield Listened(
                position / RATE, min(self._feeder.settled, (start + len(cleaned)) / RATE), meter_level(block)
            )
        last = self._hear(*self._own_voice.take_out_rest(), sayable())
        yield from self._obeyed(last + self._feeder.finish(sayable()))
        yield Listened(position / RATE, position / RATE, 0.0)
        while self._inputs:  # keys and taps from after the sound ended
            now = max(self._inputs[0].at, position / RATE)
            self._give_until(now, give)
            yield Listened(now, now, 0.0)

    def _obeyed(self, heard: list[Heard]) -> list[Heard]:
        others = self._own_voice.others(heard)
        return [one for one in others if all(abs(one.start - at) > _SAME_START_SECONDS for at in self._stale)]

    def _give_until(self, now: float, give: Callable[[Input], None]) -> None:
        while self._inputs and self._inputs[0].at <= now:
            give(self._inputs.popleft())

    def _hear(self, start: int, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        heard = []
        while True:
            next_switch = round(self._switches[0].at * RATE) - start if self._switches else math.inf
            part, samples = np.split(samples, [int(np.clip(next_switch, 0, len(samples)))])
            if self._is_listening and len(part):
                heard += self._feeder.feed(start, part, sayable)
            if next_switch > len(part):
                return heard
            start, switch = start + len(part), self._switches.popleft()
            self._is_listening = isinstance(switch, notes.Listening)
            if isinstance(switch, notes.Deaf):
                heard += self._feeder.finish(sayable, switch.whole)


class _Lines:
    """What the laptop played, put back on the clock."""

    def __init__(self, noted: notes.Notes | None, playback: Playback) -> None:
        self.playback = playback
        self._notes = deque(
            note for note in (noted.timed if noted else ()) if isinstance(note, notes.Played | notes.Cut)
        )
        self._blocks = Recording(noted.folder / notes.VOICE).blocks(RATE) if noted and self._notes else iter(())
        self._unplayed = np.zeros(0, np.float32)
        self._latest: Line | None = None

    def play_until(self, now: float) -> None:
        while self._notes and self._notes[0].at <= now:
            note = self._notes.popleft()
            if isinstance(note, notes.Played):
                # If the program was killed, the end of the last line is missing.
                while len(self._unplayed) < note.samples and (block := next(self._blocks, None)) is not None:
                    self._unplayed = np.concatenate([self._unplayed, block])
                samples, self._unplayed = np.split(self._unplayed, [note.samples])
                self._latest = self.playback.began(note.at, samples)
            elif self._latest:
                self._latest.cut(max(note.at - self._latest.start / RATE, 0))
