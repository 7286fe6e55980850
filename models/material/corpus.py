"""The public recordings, and which speakers serve which purpose. Nobody serves two."""

import csv
import functools
import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
import soundfile
import soxr

RATE = 16_000
FOLDER = Path(os.environ.get("HAGEFYR_SPEECH") or Path(__file__).parents[3] / "shared" / "speech")

# train: the acoustic model. tune and validate: the choice of a checkpoint, the score's weights, and thresholds.
Purpose = Literal["train", "tune", "validate", "score"]
# Only CC0, MIT and public-domain recordings are trained on.
_FIXED: dict[str, Purpose] = {
    "uu-sv": "train",
    "noise/restaurant.flac": "train",
    "music/Metal_madness.flac": "train",
    "music/Feelings.flac": "tune",
}
_TENTHS = {"commonvoice-other": (7, 8), "commonvoice-sv": (7, 7), "rooms": (7, 7)}  # train below, tune below


@dataclass(frozen=True)
class Clip:
    path: str
    lang: str
    speaker: str
    text: str
    origin: str = "human"
    kind: str = "other"
    value: str = ""

    @property
    def folder(self) -> str:
        return self.path.split("/")[0]

    @property
    def purpose(self) -> Purpose:
        if self.folder == "gcompris-numbers":
            return "validate" if zlib.crc32(self.speaker.encode()) % 2 else "score"
        if self.folder in _TENTHS:
            tenth, (train, tune) = zlib.crc32(self.speaker.encode()) % 10, _TENTHS[self.folder]
            return "train" if tenth < train else "tune" if tenth < tune else "score"
        return _FIXED.get(self.folder) or _FIXED.get(self.path, "score")

    @property
    def words(self) -> list[str]:
        return [word for part in self.text.split() if (word := part.strip(".,!?;:\"'„“”«»…-—¿¡()").lower())]

    @property
    def espeak_voice(self) -> str:
        return {"en": "en-us", "pt_BR": "pt-br"}.get(self.lang, self.lang)

    def samples(self) -> np.ndarray:
        if not self.path.endswith(".opus"):
            return soundfile.read(FOLDER / self.path, dtype="float32")[0]
        import av  # libsndfile refuses some of these

        with av.open(FOLDER / self.path) as file:
            frames = list(file.decode(audio=0))
        return soxr.resample(np.concatenate([frame.to_ndarray()[0] for frame in frames]), frames[0].rate, RATE)


def _rows(listing: str) -> list[dict[str, str]]:
    with (FOLDER / listing).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@functools.cache
def _all() -> list[Clip]:
    found = [
        Clip(**{key: row[key] for key in Clip.__dataclass_fields__ if key in row})
        for row in _rows("manifest.tsv") + _rows("other-languages.tsv")
        if not row["path"].startswith("rooms/")
    ]
    for row in _rows("gcompris-numbers/numbers.tsv"):
        found.append(Clip(row["path"], row["lang"], row["lang"], row["number"], kind="number", value=row["number"]))
    # A house stands for its rooms, as a speaker does for their clips.
    rooms = sorted((FOLDER / "rooms").glob("*.flac"))
    return found + [Clip(f"rooms/{room.name}", "", room.stem.split("-")[0], room.stem) for room in rooms]


def clips(purpose: Purpose, *folders: str) -> list[Clip]:
    return [clip for clip in _all() if clip.purpose == purpose and clip.folder in folders]


def trimmed(samples: np.ndarray, below_peak_db: float = 35, margin: float = 0.03) -> np.ndarray:
    """Without the silence round it, so that a signal-to-noise ratio is that of the speech."""
    hop = RATE // 100
    power = (samples[: len(samples) // hop * hop].reshape(-1, hop) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() * 10 ** (-below_peak_db / 10))
    return samples[max(0, loud[0] * hop - int(margin * RATE)) : (loud[-1] + 1) * hop + int(margin * RATE)]
