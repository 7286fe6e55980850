"""Makes a bundle of the last checkpoint: `python -m models.training.export WORK_FOLDER BUNDLE`."""

import shutil
import sys
from pathlib import Path

from models.training.train import checkpoints
from voice.hearing.bundle import Bundle


def main(work: Path, folder: Path) -> None:
    last = checkpoints(work)[-1]  # their validation scores differ by less than their noise
    bundle = Bundle(folder, Bundle.read(work).manifest)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(work / last["file"], bundle.file)
    bundle.write_manifest()
    print(f"Exported {last}. Now fit its score.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
