"""What `hagefyr doctor` examines. It never uses the network, and keeps no sound."""

import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from voice.downloads import catalogue, models
from voice.hearing.recognizers import Recognizer
from voice.live.sound import LiveSound
from voice.speaking import voices
from voice.system import paths
from voice.system.errors import UserError
from voice.system.onnx_runtime import NoRuntime, check_onnxruntime

OK, NOTE, FAULT = "ok", "note", "FAULT"

_LOW_DISK_BYTES = 100_000_000
_PERMISSION = {
    "darwin": "allow your terminal in System Settings > Privacy & Security > Microphone",
    "win32": "allow desktop apps in Settings > Privacy & security > Microphone",
}.get(sys.platform, "check the input in the system's sound settings")
_VERDICTS = {"ok": OK, "note": NOTE, "fault": FAULT}
# The sound check's findings in English, and their cures.
SOUND_FINDINGS = {
    "microphone_ok": ("'{name}'; peak {peak} dB", ""),
    "microphone_missing": (
        "{cause}",
        "Plug one in or name it with --device. Until then, the page's microphone or the keys serve.",
    ),
    "microphone_busy": ("{cause}; '{name}' serves meanwhile", "Close the program that has it, such as a video call."),
    "microphone_muted": ("'{name}' gives only silence, or even noise", f"Unmute it, and {_PERMISSION}."),
    "microphone_faint": (
        "'{name}' is too faint: peak {peak} dB",
        "Turn up the input level, and talk during the check.",
    ),
    "microphone_clips": ("'{name}' clips", "Turn down the input level, or the speaker."),
    "microphone_narrow": (
        "'{name}' is narrow-band, as a Bluetooth one is, and numbers will be lost",
        "Choose the laptop's own microphone, with --device or in the page's sound check.",
    ),
    "table_heard": ("speech stands {db} dB over the room", ""),
    "table_unheard": ("nobody was heard", "Count aloud after the test line. If you did, move the laptop closer."),
    "table_drowned": ("no speech stood out from the noise", "Turn the music down, or move the laptop away from it."),
    "speaker_ok": ("'{name}'; the voice comes back after {seconds:.2f} s", ""),
    "speaker_late": (
        "'{name}' is late: the voice comes back after {seconds:.2f} s",
        "Play works, but answers and ticks come late. Use a cable, or the laptop's own speaker (--speaker).",
    ),
    "speaker_unheard": (
        "'{name}' played a test line, which the microphone did not hear within 3 s",
        "That is as it should be with headphones. If you heard no voice, or a late one, turn it up or use --speaker.",
    ),
    "speaker_untested": ("'{name}' played a test line, with no microphone to hear it", ""),
    "speaker_busy": ("{cause}; '{name}' serves meanwhile", "Close the program that has it."),
    "speaker_missing": ("{cause}", "Connect one. Until then, the page plays the voice."),
    "echo_ok": ("the laptop's own voice is turned down by {db} dB", ""),
    "echo_left": (
        "the laptop's own voice is turned down by only {db} dB",
        "If the room was quiet: lower the volume, and turn off sound effects.",
    ),
}


class Finding(NamedTuple):
    verdict: str
    part: str
    found: str
    fix: str = ""


def examine(
    lang: str, lines: dict[str, str], recognizer: Recognizer, microphone: str | None, speaker: str | None
) -> Iterator[Finding]:
    """`lines` has the sound check's spoken line in each language."""
    yield from _sound(lines[lang], lang, microphone, speaker)
    yield from _voices(lang, lines)
    yield from _models(recognizer)
    yield _storage(paths.home())


def _sound(line: str, lang: str, microphone: str | None, speaker: str | None) -> Iterator[Finding]:
    with closing(LiveSound(time.monotonic, lang, device=microphone, speaker=speaker)) as sound:
        findings = sound.check.run(line, lang)
    for one in findings:
        found, fix = SOUND_FINDINGS[one.key]
        yield Finding(_VERDICTS[one.verdict], one.key.partition("_")[0].title(), found.format(**one.values), fix)


def _voices(lang: str, lines: dict[str, str]) -> list[Finding]:
    findings = []
    with closing(voices.Voices(lambda detail: findings.append(Finding(NOTE, "Voice", detail)))) as speakers:
        for language, text in lines.items():
            try:
                speakers.render(text, language)
            except UserError as error:
                findings.append(Finding(FAULT, "Voice", f"{language}: {error}", "Reinstall Hagefyr."))
                continue
            plain = language == lang and speakers.last_used == voices.ESPEAK
            fix = "For a natural voice, run 'hagefyr models fetch' with internet." if plain else ""
            findings.append(Finding(NOTE if plain else OK, "Voice", f"{language}: {speakers.last_used}", fix))
    return findings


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
    try:
        check_onnxruntime()
        if usable:
            remarks: list[str] = []  # such as that a damaged graph was made again
            recognizer.open(remarks.append)
            yield from (Finding(NOTE, "Model", remark) for remark in remarks)
            yield Finding(OK, "Model", f"{recognizer.model} loads")
    except NoRuntime as error:
        yield Finding(FAULT, "Model", str(error))
    except UserError as error:
        fix = f"Delete '{paths.cache() / 'prepared'}', which is made again with no internet, and try once more."
        yield Finding(FAULT, "Model", str(error), fix)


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
