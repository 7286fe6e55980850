"""The models that can be downloaded: those pinned in models/catalogue.toml, and any Whisper checkpoint by hub name."""

import functools
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from voice.system import paths
from voice.system.errors import UserError

BASE = "openai/whisper-base"
SWEDISH_VOSK = "vosk-model-small-sv-rhasspy-0.15"
WHISPER_FILES = ("config.json", "tokenizer.json", "model.safetensors")

_HUB_NAME = re.compile(r"[A-Za-z0-9][\w.-]{0,95}/\w[\w.-]{0,95}", re.ASCII)


@dataclass(frozen=True)
class File:
    path: str  # within the repository or site
    size: int | None = None
    digest: str = ""

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class Model:
    name: str
    kind: str  # whisper, vosk or voice
    files: tuple[File, ...]
    repository: str = ""  # on the Hugging Face hub
    site: str = ""  # a plain web address, for a model that is not on the hub
    revision: str = "main"
    about: str = "A Whisper checkpoint, for --model"
    licence: str = "see its page"
    megabytes: int | None = None
    languages: tuple[str, ...] = ()  # that a voice announces in

    @property
    def folder(self) -> Path:
        return store() / self.name.replace("/", "--")


def store() -> Path:
    return paths.cache() / "models"


@functools.cache
def pinned() -> dict[str, Model]:
    entries = tomllib.loads((paths.shipped("models") / "catalogue.toml").read_text(encoding="utf-8"))
    for entry in entries.values():
        entry["files"] = tuple(File(**file) for file in entry["files"])
        entry["languages"] = tuple(entry.get("languages", ()))
    return {name: Model(name, **entry) for name, entry in entries.items()}


def natural_voices() -> list[Model]:
    return [model for model in pinned().values() if model.languages]


def find(name: str) -> Model:
    """By catalogue name, by its short form ("small", "whisper-small", "vosk"), or by hub name."""
    wanted = name.strip().casefold()
    spellings = {wanted, f"openai/{wanted}", f"openai/whisper-{wanted}", SWEDISH_VOSK if wanted == "vosk" else wanted}
    for model in pinned().values():
        if model.name.casefold() in spellings:
            return model
    if _HUB_NAME.fullmatch(name) and "--" not in name:
        return _checkpoint(name)
    choices = "tiny, base, small, a hub name such as 'NbAiLab/nb-whisper-base', or a folder"
    raise UserError(f"The model '{name}' was not found; give {choices}")


def known(folder: Path | None = None) -> list[Model]:
    """The catalogue, and the other checkpoints that lie in the store or in a folder laid out like it."""
    names = sorted(path.name.replace("--", "/") for path in (folder or store()).glob("*--*") if path.is_dir())
    others = [_checkpoint(name) for name in names if name not in pinned() and _HUB_NAME.fullmatch(name)]
    return [*pinned().values(), *others]


def _checkpoint(name: str) -> Model:
    return Model(name, "whisper", tuple(File(path) for path in WHISPER_FILES), repository=name)
