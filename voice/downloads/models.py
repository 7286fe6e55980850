"""The models on this machine. A model gets its folder only when all of it has come and been checked."""

import json
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from voice.downloads import catalogue
from voice.downloads.catalogue import Model
from voice.downloads.progress import Progress, on_terminal, quietly
from voice.system.errors import UserError

if TYPE_CHECKING:
    from voice.downloads.transfer import Remote

_RECEIPT = "checked.json"  # each file's size and SHA-256, so that a damaged or half-copied folder is found out
_NO_MORE_VOICES = "no-more-voices"  # an empty file: the hub has refused the voices, or the models were copied in
_WHAT_TO_DO = (
    "Run 'hagefyr models fetch' with internet, or 'hagefyr models fetch --from FOLDER'; "
    "until then, play by keys or with --typed."
)


class Unavailable(UserError):
    """A model is not here and could not be fetched."""


def folder_of(name_or_folder: str, progress: Progress | None = None) -> Path:
    """A model's folder. The network is used only if the model is not here yet."""
    if (folder := local_folder(name_or_folder)) is not None:
        return folder
    model = catalogue.find(name_or_folder)
    if not is_installed(model):
        if progress:
            fetch(model, progress)
        else:
            with on_terminal() as bar:
                fetch(model, bar)
    return model.folder


def voice_file(name: str) -> Path:
    return folder_of(name) / f"{name}.onnx"


def local_folder(name: str) -> Path | None:
    with suppress(OSError, RuntimeError, ValueError):  # too long a name, an unknown ~user
        if name and Path(name).expanduser().is_dir():
            return Path(name).expanduser()
    return None


def is_installed(model: Model) -> bool:
    return _is_complete(model, model.folder)


def is_copy_of(model: Model, folder: Path) -> bool:
    return _is_complete(model, folder) and not damaged_file(model, folder)


def damaged_file(model: Model, folder: Path | None = None) -> str | None:
    """Reads all of an installed model, and names the first file that is not as it was fetched."""
    from voice.downloads.transfer import matches

    folder = folder or model.folder
    expected = _expected(model, folder).items()
    return next((name for name, (_, digest) in expected if digest and not matches(folder / name, digest)), None)


def fetch(model: Model, progress: Progress = quietly) -> None:
    """Downloads what is missing or damaged, going on from where an earlier try stopped."""
    from voice.downloads import transfer

    with _staging(model) as staging:
        if is_copy_of(model, model.folder):
            return
        try:
            remotes = _remotes(model)
            total = sum(remote.size or 0 for remote in remotes)
            before = 0
            for file, remote in zip(model.files, remotes, strict=True):

                def advanced(done: int, before: int = before) -> None:
                    progress(model.name, before + done, total)

                transfer.download(remote, staging / file.name, advanced)
                before += remote.size or 0
        except transfer.TransferError as error:
            advice = _WHAT_TO_DO if model.name == catalogue.BASE else "Check the name and the internet connection."
            raise Unavailable(f"Could not download the model '{model.name}': {error}. {advice}") from error
        _install(model, _unpacked(staging / model.files[0].name) if model.kind == "vosk" else staging)
        shutil.rmtree(staging, ignore_errors=True)


def fetch_natural_voices(progress: Progress = quietly) -> list[Model]:
    """Returns those that could not be had. Play goes on without them."""
    from voice.downloads.transfer import NotOnServer

    causes: dict[Model, BaseException | None] = {}
    for voice in catalogue.natural_voices():
        # If the pinned revision has lost a voice, the latest is used, checked against the hub's digests as well.
        for revision in (voice.revision, "main"):
            try:
                fetch(replace(voice, revision=revision), progress)
                causes.pop(voice, None)
                break
            except Unavailable as error:
                causes[voice] = error.__cause__
                if not isinstance(error.__cause__, NotOnServer):
                    break
    with suppress(OSError):
        if causes and all(isinstance(cause, NotOnServer) for cause in causes.values()):
            (catalogue.store() / _NO_MORE_VOICES).touch()
        else:
            (catalogue.store() / _NO_MORE_VOICES).unlink()
    return list(causes)


def natural_voices_due() -> bool:
    """Whether to try downloading them when a game starts: some are missing, and they may still be available."""
    return not (all(map(is_installed, catalogue.natural_voices())) or (catalogue.store() / _NO_MORE_VOICES).exists())


def copy_out(folder: Path) -> list[Model]:
    installed = [model for model in catalogue.known() if is_installed(model)]
    try:
        for model in installed:
            if (folder / model.folder.name).resolve() != model.folder.resolve():
                shutil.copytree(model.folder, folder / model.folder.name, dirs_exist_ok=True, copy_function=_copy)
    except OSError as error:
        raise UserError(f"Could not copy the models to '{folder}': {error.strerror or 'is the disk full?'}") from error
    return installed


def copy_in(folder: Path) -> list[Model]:
    """From a folder that `copy_out` filled, or from a copy of another machine's cache folder."""
    source = folder / "models" if (folder / "models").is_dir() else folder
    carried = [model for model in catalogue.known(source) if (source / model.folder.name).is_dir()]
    if not carried:
        raise UserError(f"There are no models in '{folder}'; fill it with 'hagefyr models fetch --to FOLDER'")
    for model in carried:
        with _staging(model) as staging:
            shutil.rmtree(staging)
            shutil.copytree(source / model.folder.name, staging, copy_function=_copy)
            if not is_copy_of(model, staging):
                shutil.rmtree(staging)
                raise UserError(f"The model in '{source / model.folder.name}' is incomplete or damaged; copy it again")
            _install(model, staging)
    (catalogue.store() / _NO_MORE_VOICES).touch()
    return carried


def _copy(source: str, target: str) -> None:
    shutil.copyfile(source, target)  # without modes and times, which a memory stick may refuse


def _expected(model: Model, folder: Path) -> dict[str, tuple[int | None, str]]:
    """Sizes and digests by file name, as far as they are known. A folder filled by hand has no receipt."""
    expected: dict[str, tuple[int | None, str]] = {}
    with suppress(OSError, ValueError, TypeError, AttributeError):
        receipt = json.loads((folder / _RECEIPT).read_text(encoding="utf-8"))
        expected = {name: (size, digest) for name, (size, digest) in receipt.items() if len(digest) == 64}
    if model.kind == "vosk":
        return expected or {"am/final.mdl": (None, "")}
    for file in model.files:
        if file.digest or file.name not in expected:
            expected[file.name] = (file.size, file.digest)
    return expected


def _is_complete(model: Model, folder: Path) -> bool:
    try:
        return all(
            size in (None, (folder / name).stat().st_size) for name, (size, _) in _expected(model, folder).items()
        )
    except OSError:
        return False


@contextmanager
def _staging(model: Model) -> Iterator[Path]:
    """Where a model is put together, by one process at a time."""
    from filelock import FileLock

    staging = catalogue.store() / ".unfinished" / model.folder.name
    try:
        staging.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{staging}.lock"):
            staging.mkdir(exist_ok=True)
            yield staging
    except OSError as error:
        cause = error.strerror or "a file could not be copied"
        raise Unavailable(f"Could not store the model '{model.name}' in '{catalogue.store()}': {cause}") from error


def _remotes(model: Model) -> "list[Remote]":
    from voice.downloads import transfer

    root = model.site or f"{transfer.hub()}/{model.repository}/resolve/{model.revision}"
    remotes = []
    for file in model.files:
        url = f"{root}/{file.path}"
        try:
            remotes.append(transfer.Remote(url, file.size, file.digest) if file.digest else transfer.describe(url))
        except transfer.NotOnServer as error:
            if model.kind == "whisper" and remotes:  # the repository is there, but not as we need it
                raise Unavailable(lacking(model.name, file.name)) from error
            raise
    return remotes


def lacking(checkpoint: str, file: str) -> str:
    return (
        f"The checkpoint '{checkpoint}' has no '{file}'. Hagefyr needs {', '.join(catalogue.WHISPER_FILES)}, "
        "as transformers saves them, with the weights in one file and not in shards."
    )


def _unpacked(archive: Path) -> Path:
    """Vosk's archives hold one folder, named like the archive."""
    with zipfile.ZipFile(archive) as contents:
        contents.extractall(archive.parent)
    return archive.with_suffix("")


def _install(model: Model, checked: Path) -> None:
    from voice.downloads.transfer import digest_of

    for leftover in checked.glob("*.part"):
        leftover.unlink()
    files = [path for path in checked.rglob("*") if path.is_file() and path.name != _RECEIPT]
    receipt = {path.relative_to(checked).as_posix(): (path.stat().st_size, digest_of(path)) for path in files}
    (checked / _RECEIPT).write_text(json.dumps(receipt, indent=1), encoding="utf-8")
    shutil.rmtree(model.folder, ignore_errors=True)
    checked.rename(model.folder)
