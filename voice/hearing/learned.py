"""This table's voices: a few examples of each short command, as an acoustic model's frames. No audio is kept.

The file is a NumPy archive. `index` is JSON: {"format": 2, "examples": [{"phrase", "taught", "embedding"}, ...]}, and
`frames<N>` is example N as float16, a row for each frame. `embedding` is the name in the manifest of the model that
made the frames. Format 1 has no such name, and all its frames are whisper-base's.
"""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from voice.system import paths

FORMAT = 2
_EMBEDDING_OF_FORMAT_1 = "whisper-base, layer 4"
LONGEST_FRAMES = 80  # longer phrases are heard well enough without help
_MOST_OF_A_PHRASE = 3  # examples kept from warm-ups, and as many again from play
_MOST_EXAMPLES = 300  # 25 MB at the very most


@dataclass(frozen=True, eq=False)
class Example:
    phrase: str
    frames: np.ndarray
    taught: bool  # said on request in a warm-up. What is picked up in play never pushes these out.
    embedding: str = _EMBEDDING_OF_FORMAT_1


def _file() -> Path:
    return paths.home() / "voices.npz"


def forget_voices() -> bool:
    """Whether there was anything to forget."""
    files = list(paths.home().glob("voices*.npz"))
    for file in files:
        file.unlink(missing_ok=True)
    return bool(files)


class LearnedVoices:
    def __init__(self, examples: list[Example] | None = None, may_save: bool = True) -> None:
        self.examples = examples or []  # the oldest first
        self._may_save = may_save
        self._unsaved = 0
        self._is_stored = False

    @classmethod
    def load(cls, report: Callable[[str], None]) -> "LearnedVoices":
        if not _file().is_file():
            return cls()
        try:
            with _file().open("rb") as file, np.load(file) as archive:
                index = json.loads(str(archive["index"]))
                if index["format"] > FORMAT:
                    report(f"'{_file()}' is from a newer Hagefyr; it is left as it is, and nothing is learned.")
                    return cls(may_save=False)
                examples = [Example(frames=archive[f"frames{n}"], **each) for n, each in enumerate(index["examples"])]
            if not all(one.frames.ndim == 2 and one.frames.size for one in examples):
                raise ValueError("frames of the wrong shape")
        except Exception:  # zip, NumPy and JSON each fail in their own ways
            kept = _file().with_name("voices-damaged.npz")
            with suppress(OSError):
                _file().replace(kept)
            report(f"The learned voices are damaged, and were moved to '{kept}'. A warm-up teaches them again.")
            return cls()
        loaded = cls(examples)
        loaded._is_stored = True
        return loaded

    def of(self, phrase: str) -> list[Example]:
        return [example for example in self.examples if example.phrase == phrase]

    def add(self, example: Example) -> None:
        if not 0 < len(example.frames) <= LONGEST_FRAMES:
            return
        self._drop_if_file_deleted()
        self.examples.append(replace(example, frames=example.frames.astype(np.float16)))
        kind = example.taught, example.embedding
        alike = [other for other in self.of(example.phrase) if (other.taught, other.embedding) == kind]
        if len(alike) > _MOST_OF_A_PHRASE:
            self.examples.remove(alike[0])
        if len(self.examples) > _MOST_EXAMPLES:
            self.examples.remove(min(self.examples, key=lambda other: other.taught))
        self._unsaved += 1

    def save(self, when_unsaved: int = 1) -> None:
        """A full disk is no reason to stop a party: the old file stays, and the next save tries again."""
        self._drop_if_file_deleted()
        if self._unsaved < when_unsaved or not self._may_save:
            return
        listed = [{"phrase": one.phrase, "taught": one.taught, "embedding": one.embedding} for one in self.examples]
        frames = {f"frames{number}": example.frames for number, example in enumerate(self.examples)}
        draft = _file().with_name(f"voices-{os.getpid()}.npz")
        self._unsaved = 0
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            np.savez(draft, allow_pickle=False, index=json.dumps({"format": FORMAT, "examples": listed}), **frames)
            draft.replace(_file())
            self._is_stored = True
        except OSError:
            self._unsaved = 1
            with suppress(OSError):
                draft.unlink()

    def forget(self) -> None:
        self.examples, self._unsaved, self._may_save, self._is_stored = [], 0, True, False
        forget_voices()

    def _drop_if_file_deleted(self) -> None:
        """`hagefyr models forget` may have run beside this game, which must not write the voices back."""
        if self._is_stored and not _file().is_file():
            self.examples, self._unsaved, self._is_stored = [], 0, False
