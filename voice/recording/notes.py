"""A recording's folder, and the notes that let its sound be replayed to the same commands.

sound.flac           what the microphone gave, on the events' clock; silence while it was closed
events.jsonl
replay/notes.jsonl   a header, and then a note a line
replay/voice.flac    the lines that the laptop played, end to end
replay/home/         the settings, words, learned voices and saved game that the evening began with
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from voice.system.errors import UserError, quoted

FORMAT, VERSION = "hagefyr-recording", 1
SOUND, EVENTS, REPLAY = "sound.flac", "events.jsonl", "replay"
NOTES, VOICE, HOME = f"{REPLAY}/notes.jsonl", f"{REPLAY}/voice.flac", f"{REPLAY}/home"


class Header(msgspec.Struct):
    seed: int
    lang: str
    in_game: bool  # it began in the saved game, and not at the set-up screen
    first_seed: int | None = None  # --seed and --deck, for the first game that the set-up screen starts
    first_deck: list[str] = []
    format: str = FORMAT
    version: int = VERSION


class _Note(msgspec.Struct, tag=str.lower):
    at: float


class Played(_Note):
    """The laptop began a line, which is the next `samples` of voice.flac."""

    samples: int


class Cut(_Note):
    """The latest line was cut short."""


class Listening(_Note):
    """The recognizer was given the sound from here on."""


class Deaf(_Note):
    """The recognizer got no more sound: the microphone was closed or, if not `whole`, sound was lost."""

    whole: bool


class Stale(_Note):
    """What began here was recognized too late to be obeyed."""


class Typed(_Note):
    line: str


class Tapped(_Note):
    """A page's message."""

    message: dict[str, Any]
    seat: str | None


Note = Played | Cut | Listening | Deaf | Stale | Typed | Tapped


@dataclass(frozen=True)
class Notes:
    folder: Path
    header: Header
    timed: list[Note]  # in order of time


def beside(sound: Path) -> Notes | None:
    """The notes in a sound file's folder, or None if --record did not make it."""
    file = sound.parent / NOTES
    try:
        if sound.name != SOUND or not file.is_file():
            return None
        first, *lines, _torn = file.read_bytes().split(b"\n")
        if (version := msgspec.json.decode(first, type=dict)["version"]) > VERSION:
            raise UserError(f"the recording {quoted(sound.parent)} is from a newer Hagefyr (format {version})")
        decoder = msgspec.json.Decoder(Note)
        timed = sorted(map(decoder.decode, lines), key=lambda note: note.at)
        return Notes(sound.parent, msgspec.json.decode(first, type=Header), timed)
    except (OSError, ValueError, KeyError, TypeError, msgspec.DecodeError) as error:
        raise UserError(f"can't read {quoted(file)}; move it away to replay the sound alone") from error
