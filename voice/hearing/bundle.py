"""An acoustic model on disk: a folder with a manifest. `models/README.md` describes the format."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from voice.system import paths
from voice.system.errors import UserError

MANIFEST = "manifest.json"
FORMAT = 2


class Manifest(msgspec.Struct, frozen=True, omit_defaults=True):
    format: int
    name: str
    file: str  # an ONNX graph or, with `base`, weights to add to that Whisper model's encoder
    input: Literal["mel", "samples"]
    frame_seconds: Annotated[float, msgspec.Meta(ge=0.005, le=0.1)]
    alphabet: Literal["ipa", "spelling"]  # what the letters of `phones` are
    phones: Annotated[list[str], msgspec.Meta(min_length=2)]  # each output's letters; the first is CTC's blank
    base: str | None = None
    embedding: str | None = None  # a name for the graph's `embedding`; learned voices are compared only within one
    score: dict[str, float] = {}  # the weight of each term in `score.py`. If empty, the shipped model's are used.
    rarity: list[float] = []  # nats to add to each output, since a model is slow to name a phone that it seldom met

    def __post_init__(self) -> None:
        if self.rarity and len(self.rarity) != len(self.phones):
            raise ValueError(f"'rarity' has {len(self.rarity)} numbers, for {len(self.phones)} phones")


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    @classmethod
    def read(cls, folder: Path) -> "Bundle":
        try:
            manifest = msgspec.json.decode((folder / MANIFEST).read_text(encoding="utf-8-sig"), type=Manifest)
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise UserError(f"Can't read '{folder / MANIFEST}': {error}") from error
        if manifest.format > FORMAT:
            raise UserError(f"The model in '{folder}' has format {manifest.format}; this Hagefyr reads up to {FORMAT}")
        if not (folder / manifest.file).is_file():
            raise UserError(f"The model in '{folder}' lacks its file '{manifest.file}'")
        return cls(folder, manifest)

    @classmethod
    def shipped(cls) -> "Bundle":
        return cls.read(paths.shipped("models") / "table")

    @property
    def file(self) -> Path:
        return self.folder / self.manifest.file

    def write_manifest(self) -> None:
        fields = msgspec.to_builtins(self.manifest).items()
        lines = (f" {json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}" for name, value in fields)
        (self.folder / MANIFEST).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
