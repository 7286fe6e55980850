"""From --recognizer and --model to a Listener."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from voice.downloads import catalogue, models
from voice.downloads.progress import Progress
from voice.hearing.bundle import MANIFEST, Bundle
from voice.system.errors import UserError, one_line
from voice.system.onnx_runtime import check_onnxruntime

if TYPE_CHECKING:
    from voice.hearing.listener import Listener

KINDS = ("whisper", "vosk")


@dataclass(frozen=True)
class Recognizer:
    kind: str
    model: str  # a name in the catalogue or on the hub, or a folder

    @classmethod
    def choose(cls, kind: str | None = None, model: str | None = None) -> "Recognizer":
        """Checks what can be checked at once and without the network. A model alone tells its own kind."""
        kind = kind_named(kind)
        model = model or (catalogue.SWEDISH_VOSK if kind == "vosk" else catalogue.BASE)
        if (folder := models.local_folder(model)) is not None:
            kind = kind or ("vosk" if _is_vosk(folder) else "whisper")
            _check_folder(kind, folder)
        else:
            found = catalogue.find(model)
            if found.kind not in KINDS or kind not in (None, found.kind):
                raise UserError(f"'{model}' is neither a folder nor the name of a {kind or 'recognizer'} model")
            kind, model = found.kind, found.name
        if kind == "vosk" and find_spec("vosk") is None:
            raise UserError("The recognizer 'vosk' is not installed (it has no build for Windows on Arm); use whisper")
        return cls(kind, model)

    def needs(self) -> list[str]:
        """Its models. A bundle may need the Whisper that it tunes, and a Whisper rescores beside our own bundle."""
        base, folder = self._bundle().manifest.base if self.kind != "vosk" else None, models.local_folder(self.model)
        if base is None or base == self.model:
            return [self.model]
        wanted = catalogue.find(base)
        is_carried_base = folder and not models.is_installed(wanted) and models.is_copy_of(wanted, folder)
        return [self.model] if is_carried_base else [self.model, wanted.name]

    def fetch(self, progress: Progress | None = None) -> list[Path]:
        """The folders of what it needs, downloaded if they are not here."""
        folders = [models.folder_of(name, progress) for name in self.needs()]
        _check_folder(self.kind, folders[0])
        return folders

    def open(self, report: Callable[[str], None] = lambda line: None, progress: Progress | None = None) -> "Listener":
        """`report` is given lines for the user: what is being prepared, or which words Vosk lacks."""
        check_onnxruntime()
        folders = self.fetch(progress)
        try:
            if self.kind == "vosk":
                from voice.hearing.vosk.listener import VoskListener

                return VoskListener(folders[0], report)
            from voice.hearing.opening import open_spotter

            rescoring = None if _is_bundle(folders[0]) or folders[0] == folders[-1] else folders[0]
            return open_spotter(self._bundle(), folders[-1], rescoring, report)
        except UserError:
            raise
        except Exception as error:  # each library has errors of its own for a damaged file
            raise UserError(f"Can't load the model '{self.model}': {one_line(error)}. Try 'hagefyr doctor'.") from error

    def _bundle(self) -> Bundle:
        folder = models.local_folder(self.model)
        return Bundle.read(folder) if folder and _is_bundle(folder) else Bundle.shipped()


def kind_named(name: str | None) -> str | None:
    if name is not None and name.strip().casefold() not in KINDS:
        raise UserError(f"there is no recognizer '{name}'; choose {' or '.join(KINDS)}")
    return name and name.strip().casefold()


def installed_recognizers() -> list[Recognizer]:
    usable = [kind for kind in KINDS if kind != "vosk" or find_spec("vosk")]
    here = [model for model in catalogue.known() if model.kind in usable and models.is_installed(model)]
    return [Recognizer(model.kind, model.name) for model in here]


def _is_bundle(folder: Path) -> bool:
    return (folder / MANIFEST).is_file()


def _is_vosk(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()


def _check_folder(kind: str, folder: Path) -> None:
    if kind == "vosk":
        if not _is_vosk(folder):
            raise UserError(f"The folder '{folder}' is no Vosk model: it has no 'am/final.mdl'")
        return
    if _is_bundle(folder):
        Bundle.read(folder)
        return
    for name in catalogue.WHISPER_FILES:
        if not (folder / name).is_file():
            raise UserError(models.lacking(str(folder), name))
    try:
        model_type = json.loads((folder / "config.json").read_bytes())["model_type"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UserError(f"Can't read the model's type from '{folder / 'config.json'}'") from error
    if model_type != "whisper":
        raise UserError(f"The model in '{folder}' is a '{model_type}', not a Whisper")
