"""Keeps each checkpoint's prepared graphs in the cache folder."""

import json
import os
import shutil
import subprocess
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from voice.hearing.whisper.checkpoint import Checkpoint
from voice.system import paths
from voice.system.errors import UserError

_LAYOUT = 2  # raise it when anything that is kept here would come out differently
_RECEIPT = "checksums.json"


def prepared(checkpoint: Checkpoint, report: Callable[[str], None], tuning: Path | None = None) -> Path:
    """The folder of a checkpoint's graphs, made on first use and again if damaged.

    With `tuning` it holds the acoustic model, and without it the rescorer.
    """
    kind = f"{_checksum(tuning):08x}" if tuning else "stock"
    folder = paths.cache() / "prepared" / f"{checkpoint.fingerprint()}-{kind}-{_LAYOUT}"
    if _is_complete(folder):
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not _is_complete(folder):
                report(f"Preparing the model in '{checkpoint.folder.name}' for this computer; this is done once.")
                _prepare_in_subprocess(checkpoint.folder, folder, tuning)
    except OSError as error:
        raise UserError(f"Can't prepare the model in '{folder.parent}': {error.strerror or error}") from error
    return folder


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while piece := file.read(1 << 20):
            checksum = zlib.crc32(piece, checksum)
    return checksum


def _checksums(folder: Path) -> dict[str, int]:
    return {file.name: _checksum(file) for file in sorted(folder.iterdir()) if file.suffix in (".onnx", ".npz")}


def _is_complete(folder: Path) -> bool:
    try:
        return json.loads((folder / _RECEIPT).read_bytes()) == _checksums(folder)
    except (OSError, ValueError):
        return False


def _prepare_in_subprocess(source: Path, folder: Path, tuning: Path | None) -> None:
    """In a process of its own, which gives back the gigabyte that building takes."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    command = [sys.executable, "-X", "utf8", "-P", "-m", "voice.hearing.whisper.preparing", str(source), str(folder)]
    command += [str(tuning)] if tuning else []
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(Path(paths.__file__).parents[2]), *sys.path[1:]])}
    lifeline = os.pipe()  # closes when this process ends, even by a kill, which tells the child to exit
    try:
        ran = subprocess.run(command, stdin=lifeline[0], capture_output=True, env=environment, check=False)
    finally:
        for end in lifeline:
            os.close(end)
    if ran.returncode:
        cause = (ran.stderr.decode(errors="replace").strip().splitlines() or ["it ran out of memory"])[-1]
        raise UserError(f"Can't prepare the model in '{source}': {cause[:300]}")
    (folder / _RECEIPT).write_text(json.dumps(_checksums(folder)), encoding="utf-8")
