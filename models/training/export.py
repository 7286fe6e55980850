"""Makes a bundle of the checkpoint that validated best: `python -m models.training.export WORK_FOLDER BUNDLE`."""

import shutil
import sys
from pathlib import Path

from models.training.train import checkpoints
from voice.hearing.bundle import Bundle


def main(work: Path, folder: Path) -> None:
    best = min(checkpoints(work), key=lambda checkpoint: checkpoint["loss"])
    bundle = Bundle(folder, Bundle.read(work).manifest)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(work / best["file"], bundle.file)
    bundle.write_manifest()
    print(f"Exported {best}. Now fit its score.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
