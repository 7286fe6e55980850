"""What `hagefyr doctor` examines. It never uses the network, and keeps no sound."""

import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voice import paths
from voice.audio.devices import Microphone, NoDevice, Speaker
from voice.audio.echo import EchoCanceller
from voice.audio.recording import to_mono
from voice.audio.resampling import RATE, resample
from voice.audio.timeline import Playback
from voice.downloads import catalogue, models
from voice.errors import UserError
from voice.listening.recognizers import Recognizer
from voice.speaking import voices

OK, NOTE, FAULT = "ok", "note", "FAULT"

_TEST_LINES = {
    "nn": "Dette er ein lydprøve. Høyrer du meg, så verkar høgtalaren.",
    "nb": "Dette er en lydprøve. Hører du meg, så virker høyttaleren.",
    "sv": "Det här är ett ljudprov. Hör du mig, så fungerar högtalaren.",
}
_ROOM_SECONDS, _ECHO_SECONDS = 1.5, 1.7  # listened to before and after the line
_FAINT_DB = -55  # a peak below this, with the laptop talking, is too little to work with
_CLIPPED_SHARE = 0.005
_ENOUGH_CANCELLING_DB = 10
_LOW_DISK_BYTES = 100_000_000
_PERMISSION = {
    "darwin": "allow your terminal in System Settings > Privacy & Security > Microphone",
    "win32": "allow desktop apps in Settings > Privacy & security > Microphone",
}.get(sys.platform, "check the input in the system's sound settings")


class Finding(NamedTuple):
    verdict: str
    part: str
    found: str
    fix: str = ""


def examine(lang: str, recognizer: Recognizer, device: str | None) -> Iterator[Finding]:
    line, voice_findings = _voices(lang)
    yield from _sound(line, device)
    yield from voice_findings
    yield from _models(recognizer)
    yield _storage(paths.home())


def _voices(lang: str) -> tuple[np.ndarray, list[Finding]]:
    findings = []
    line = np.zeros(0, np.float32)
    with closing(voices.Voices(lambda detail: findings.append(Finding(NOTE, "Voice", detail)))) as speakers:
        for language, text in _TEST_LINES.items():
            try:
                samples = speakers.render(text, language)
            except UserError as error:
                findings.append(Finding(FAULT, "Voice", f"{language}: {error}", "Reinstall Hagefyr."))
                continue
            line = samples if language == lang else line
            plain = language == lang and speakers.last_used == voices.ESPEAK
            fix = "For a natural voice, run 'hagefyr models fetch' with internet." if plain else ""
            findings.append(Finding(NOTE if plain else OK, "Voice", f"{language}: {speakers.last_used}", fix))
    return line, findings


def _sound(line: np.ndarray, device: str | None) -> Iterator[Finding]:
    playback = Playback()
    blocks: list[tuple[float, np.ndarray]] = []
    microphone = speaker = None
    with ExitStack() as streams:
        try:
            microphone = Microphone(device, time.monotonic, lambda frames, _: blocks.append((time.monotonic(), frames)))
            streams.callback(microphone.close)
        except NoDevice as error:
            fix = "Plug one in or name it with --device. Until then, the page's microphone or the keys serve."
            yield Finding(FAULT, "Microphone", str(error), fix)
        try:
            speaker = streams.enter_context(closing(Speaker(time.monotonic, playback)))
        except NoDevice as error:
            yield Finding(FAULT, "Speaker", str(error), "Connect one. Until then, the page plays the voice.")
        while microphone and not microphone.has_delivered and not microphone.stalled:
            time.sleep(0.05)
        time.sleep(_ROOM_SECONDS if microphone else 0)
        if speaker:
            speaker.play(line, voices.RATE, threading.Event())
            speaker.drain()
            if speaker.stalled:
                yield Finding(FAULT, "Speaker", f"'{speaker.name}' takes no sound", "Choose another in the settings.")
            else:
                yield Finding(OK, "Speaker", f"'{speaker.name}' at {speaker.rate} Hz played a test line")
        time.sleep(_ECHO_SECONDS if microphone else 0)
    if microphone:
        heard = (
            resample(to_mono(np.concatenate([frames for _, frames in blocks])), microphone.rate) if blocks else line[:0]
        )
        yield judge_level(f"'{microphone.name}' at {microphone.rate} Hz", heard)
        if speaker and heard.any():
            yield judge_echo(playback, round(blocks[-1][0] * RATE) - len(heard), heard)


def judge_level(name: str, heard: np.ndarray) -> Finding:
    if not heard.any():
        return Finding(FAULT, "Microphone", f"{name} gives only silence", f"Unmute it, and {_PERMISSION}.")
    peak = 20 * np.log10(np.abs(heard).max())
    found = f"{name}; level {_decibels(heard[:RATE]):.0f} dB in the room, peak {peak:.0f} dB"
    if np.mean(np.abs(heard) > 0.98) > _CLIPPED_SHARE:
        return Finding(FAULT, "Microphone", f"{found}: it clips", "Turn down the input level, or the speaker.")
    if peak < _FAINT_DB:
        return Finding(
            FAULT, "Microphone", f"{found}: too faint", "Turn up the input level, and talk during the check."
        )
    return Finding(OK, "Microphone", found)


def judge_echo(playback: Playback, start: int, heard: np.ndarray) -> Finding:
    canceller = EchoCanceller(playback)
    step = RATE // 20
    left = np.concatenate(
        [canceller.process(start + at, heard[at : at + step])[1] for at in range(0, len(heard), step)]
    )
    if canceller.delay is None:
        fix = "That is as it should be with headphones. If you heard no voice, turn the volume up."
        return Finding(NOTE, "Echo", "the microphone did not hear the speaker", fix)
    removed = _decibels(heard[: len(left)]) - _decibels(left)
    found = f"the voice comes back after {max(canceller.delay, 0) / RATE:.2f} s, and is turned down by {removed:.0f} dB"
    if removed < _ENOUGH_CANCELLING_DB:
        return Finding(NOTE, "Echo", found, "If the room was quiet: lower the volume, and turn off sound effects.")
    return Finding(OK, "Echo", found)


def _models(recognizer: Recognizer) -> Iterator[Finding]:
    needed = recognizer.needs()
    usable = True
    hub_models = [catalogue.find(name) for name in needed if models.local_folder(name) is None]
    for model in [*hub_models, *filter(models.is_installed, catalogue.natural_voices())]:
        fix = f"Run 'hagefyr models fetch {model.name}' with internet, or add '--from FOLDER'."
        if not models.is_installed(model):
            fault = "is not fetched, or is incomplete"
        elif damaged := models.damaged_file(model):
            fault = f"has a damaged '{damaged}'"
        else:
            yield Finding(OK, "Model", f"{model.name} matches its checksums")
            continue
        usable = usable and model.name not in needed
        yield Finding(FAULT, "Model", f"{model.name} {fault}", fix)
    if usable:
        try:
            recognizer.open()
            yield Finding(OK, "Model", f"{recognizer.model} loads")
        except UserError as error:
            yield Finding(FAULT, "Model", str(error), f"Delete '{paths.cache()}', and run 'hagefyr models fetch'.")


def _storage(home: Path) -> Finding:
    fix = "Free some space, or set HAGEFYR_HOME to another folder."
    try:
        home.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home).close()
        free = shutil.disk_usage(home).free
    except OSError as error:
        return Finding(FAULT, "Storage", f"games can't be saved in {home}: {error.strerror}", fix)
    if free < _LOW_DISK_BYTES:
        return Finding(FAULT, "Storage", f"only {free // 1_000_000} MB are free in {home}", fix)
    return Finding(OK, "Storage", f"games are saved in {home}")


def _decibels(samples: np.ndarray) -> float:
    return float(10 * np.log10(np.mean(samples**2) + 1e-10))
