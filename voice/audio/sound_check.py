"""The sound check, of the set-up page and of `doctor`: a line is played, the table speaks, and the sound is judged."""

import threading
import time

import numpy as np

from voice.audio import connected
from voice.audio.connected import ROLES, same_device
from voice.audio.devices import Clock
from voice.audio.echo.canceller import REVERB, EchoCanceller
from voice.audio.echo.delay import LATEST
from voice.audio.high_pass import HighPass
from voice.audio.input_watch import STEP, band_levels, decibels, is_narrow, is_still
from voice.audio.intake import Intake
from voice.audio.resampling import RATE
from voice.audio.switchboard import InUse, Switchboard
from voice.audio.timeline import Playback
from voice.ports.sound import Devices, Finding, Mouth

SECONDS = 9.0

_ROOM_SECONDS = 0.7  # before the line
_WAKING_SECONDS = 5.0  # for a microphone's first block
_FAINT_DB = -55  # a peak below this, with the laptop and the table talking, is too little to work with
_CLIPPED_SHARE = 0.005
_TABLE_DB, _TABLE_STEPS = 10.0, 3  # speech stands this far above the noise, for this many tenths of a second
_LOUD_ROOM_DB = -35.0
_LATE_SECONDS = 0.6  # players notice a speaker that lags more than this
_ENOUGH_CANCELLING_DB = 10


class LiveSoundCheck:
    def __init__(self, clock: Clock, playback: Playback, switchboard: Switchboard, mouth: Mouth) -> None:
        self.is_listening = False
        self._clock, self._playback, self._switchboard, self._mouth = clock, playback, switchboard, mouth
        self._blocks: list[tuple[np.ndarray, int, float]] = []
        self._running = threading.Lock()

    def devices(self) -> dict[str, Devices]:
        there, chosen = connected.survey(), self._switchboard.chosen
        found = {}
        for kind, role in ROLES.items():
            names, name = there[kind].names if kind in there else [], chosen[kind]
            renumbered = (each for each in names if name and name not in names and same_device(name, each))
            found[role] = Devices(names, next(renumbered, name))
        return found

    def choose(self, microphone: str | None, speaker: str | None) -> None:
        self._switchboard.choose(microphone, speaker)

    def captured(self, frames: np.ndarray, rate: int) -> None:
        self._blocks.append((frames, rate, self._clock()))

    def run(self, line: str, lang: str) -> list[Finding]:
        with self._running:
            in_use = self._switchboard.in_use()
            microphone, speaker = in_use.get("input"), in_use.get("output")
            try:
                self._blocks, self.is_listening = [], True
                self._say_and_listen(line, lang, bool(microphone and not microphone.fault))
            finally:
                blocks, self._blocks, self.is_listening = self._blocks, [], False
        start, heard = _joined(blocks)
        return judge(microphone, speaker, self._playback, start, heard, blocks[-1][1] if blocks else RATE)

    def _say_and_listen(self, line: str, lang: str, has_microphone: bool) -> None:
        self._mouth.cut()
        self._mouth.prepare([line], lang)
        began = time.monotonic()
        while has_microphone and not self._blocks and time.monotonic() - began < _WAKING_SECONDS:
            time.sleep(0.05)
        began, said = time.monotonic(), threading.Event()
        time.sleep(_ROOM_SECONDS)
        self._mouth.say(line, lang, said.set)
        said.wait(2 * SECONDS)
        if self._blocks:  # a voice that was slow to load must not take the table's time
            time.sleep(max(began + SECONDS - time.monotonic(), (LATEST + REVERB) / RATE))


def _joined(blocks: list[tuple[np.ndarray, int, float]]) -> tuple[int, np.ndarray]:
    intake = Intake()
    parts = [intake.take(*block) for block in blocks] or [(0, np.zeros(0, np.float32))]
    first = parts[0][0]
    heard = np.zeros(parts[-1][0] + len(parts[-1][1]) - first, np.float32)
    for start, samples in parts:
        heard[start - first :][: len(samples)] = samples
    return first, heard


def judge(
    microphone: InUse | None, speaker: InUse | None, playback: Playback, start: int, heard: np.ndarray, rate: int = RATE
) -> list[Finding]:
    """A device is None where it is switched off. `heard` begins at `start`; `rate` is the microphone's own."""
    canceller = EchoCanceller(playback)
    parts = [canceller.process(start + at, heard[at : at + STEP])[1] for at in range(0, len(heard), STEP)]
    # Measure what the recognizer gets: a DC offset or the mains' hum is neither speech nor echo.
    filtered, left = HighPass()(heard), HighPass()(np.concatenate([*parts, canceller.rest()[1]]))
    echo = np.zeros(len(left), bool)
    if canceller.delay is not None:
        for line in playback.lines(start, start + len(heard)):
            first, last = (max(at + round(canceller.delay) - start, 0) for at in (line.start, line.end))
            echo[first : last + REVERB // 2] = True
    findings = [_microphone(microphone, heard, filtered, rate)]
    works = findings[0].key in ("microphone_ok", "microphone_narrow", "microphone_clips")
    if works:
        findings.append(_table(left[~echo]))
    findings.append(_speaker(speaker, canceller.delay, works))
    if works and echo.any():
        removed = round(min(decibels(filtered[: len(left)][echo]) - decibels(left[echo]), 60))
        is_enough = removed >= _ENOUGH_CANCELLING_DB
        findings.append(
            Finding("ok" if is_enough else "note", "echo_ok" if is_enough else "echo_left", {"db": removed})
        )
    return findings


def _microphone(microphone: InUse | None, heard: np.ndarray, filtered: np.ndarray, rate: int) -> Finding:
    if microphone is None:
        return Finding("note", "microphone_off")
    if microphone.fault or len(heard) < RATE:
        return Finding(
            "fault", "microphone_missing", {"cause": microphone.fault or f"'{microphone.name}' gives no sound"}
        )
    if microphone.busy:
        return Finding("fault", "microphone_busy", {"name": microphone.name or "", "cause": microphone.busy})
    levels, peak = band_levels(filtered), 20 * np.log10(np.abs(filtered).max() + 1e-9)
    values: dict[str, str | float] = {"name": microphone.name or "", "peak": round(peak)}
    if np.mean(np.abs(heard) > 0.98) > _CLIPPED_SHARE:
        return Finding("fault", "microphone_clips", values)
    if is_still(levels) and levels[:, 0].max() < _LOUD_ROOM_DB:
        return Finding("fault", "microphone_muted", values)
    if peak < _FAINT_DB:
        return Finding("fault", "microphone_faint", values)
    if is_narrow(levels, rate):
        return Finding("fault", "microphone_narrow", values)
    return Finding("ok", "microphone_ok", values)


def _table(without_echo: np.ndarray) -> Finding:
    levels = np.sort(band_levels(np.pad(without_echo, (0, max(RATE - len(without_echo), 0))))[:, 0])
    room = levels[len(levels) // 5]
    over = min(levels[-_TABLE_STEPS] - room, 60)
    if over >= _TABLE_DB and levels[-_TABLE_STEPS] > _FAINT_DB - _TABLE_DB:
        return Finding("ok", "table_heard", {"db": round(over)})
    return Finding("note", "table_drowned" if room > _LOUD_ROOM_DB else "table_unheard")


def _speaker(speaker: InUse | None, delay: float | None, can_hear: bool) -> Finding:
    if speaker is None:
        return Finding("note", "speaker_off")
    if speaker.fault:
        return Finding("fault", "speaker_missing", {"cause": speaker.fault})
    if speaker.busy:
        return Finding("fault", "speaker_busy", {"name": speaker.name or "", "cause": speaker.busy})
    if delay is None:
        return Finding("note", "speaker_unheard" if can_hear else "speaker_untested", {"name": speaker.name or ""})
    values: dict[str, str | float] = {"name": speaker.name or "", "seconds": round(max(delay, 0) / RATE, 2)}
    return (
        Finding("note", "speaker_late", values) if delay > _LATE_SECONDS * RATE else Finding("ok", "speaker_ok", values)
    )
