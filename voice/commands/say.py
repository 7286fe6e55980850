"""`hagefyr say`: a line in the laptop's voice."""

import threading
import time
import unicodedata
from pathlib import Path
from typing import Annotated

import typer

from voice.commands import options
from voice.system.errors import UserError
from voice.system.textfile import repair_encoding

MAX_LETTERS = 5000


def say(
    text: Annotated[str, typer.Argument(help="What to say.")],
    lang: options.Lang = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE.wav", help="Write the sound here instead.")] = None,
    speaker: options.Speaker = None,
) -> None:
    """Say a line in the laptop's voice."""
    from voice.audio.devices import NoDevice, Speaker
    from voice.audio.files import as_wav
    from voice.audio.timeline import Playback
    from voice.language.names import Roster
    from voice.speaking.voices import RATE, Voices
    from voice.storage import settings

    language, text = options.language(lang), repair_encoding(text)
    if len(text) > MAX_LETTERS:
        raise UserError(f"the text '{text[:20]}…' has {len(text)} characters; the limit is {MAX_LETTERS}")
    saved = settings.load()
    for line in settings.ignored_files():
        typer.echo(f"hagefyr: {line}", err=True)
    spelled = Roster((), saved.sounds, str.split, "").for_voice(unicodedata.normalize("NFC", text))
    voices = Voices(lambda detail: typer.echo(detail, err=True))
    try:
        samples = voices.render(spelled, language)
    finally:
        voices.close()
    if not len(samples):
        raise UserError(f"there is nothing to pronounce in {text!r}")
    if out is not None:
        try:
            out.write_bytes(as_wav(samples, RATE))
        except OSError as error:
            raise UserError(f"can't write '{out}': {error.strerror}") from error
        return
    try:
        output = Speaker(time.monotonic, Playback(), speaker or _if_connected(saved.speaker))
    except NoDevice as error:
        raise UserError(f"no speaker: {error}. Use --out FILE.wav to write the sound to a file.") from error
    try:
        output.play(samples, RATE, threading.Event())
        output.drain()
    finally:
        output.close()


def _if_connected(name: str | None) -> str | None:
    """The settings' speaker may be unplugged, and then the default is used."""
    from voice.audio import devices

    try:
        return name and devices.find("output", name)["name"]
    except devices.NoDevice:
        return None
