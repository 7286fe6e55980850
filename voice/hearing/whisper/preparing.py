"""Turns a checkpoint into the quantized graphs that we run: `preparing CHECKPOINT FOLDER [TUNING]`."""

import os
import sys
import threading
from pathlib import Path

import numpy as np

from voice.audio.resampling import resample
from voice.hearing.acoustic import open_session
from voice.hearing.frames import SILENCE, log_mel
from voice.hearing.whisper import graphs
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.rescoring import calibrate
from voice.hearing.whisper.tailed import Network, keys_and_values, no_tail, tail_of
from voice.speaking import espeak
from voice.system.errors import UserError

WINDOW_FRAMES = 1500
_TAIL_FROM = 80  # the tail begins at this frame, where a typical command has ended
# The tail's 1,420 frames of silence are much alike. Merged into this many, attention costs next to nothing, and the
# frames come out as close to those of the full window as with all of them.
_TAIL_SIZE = 32


def write_graphs(checkpoint: Checkpoint, folder: Path) -> None:
    config = checkpoint.config
    samples, rate = espeak.speak("hallo der", "nb")
    mel = log_mel(resample(samples, rate), config["num_mel_bins"])
    window = np.pad(mel, ((0, 0), (0, 2 * WINDOW_FRAMES - mel.shape[1])), constant_values=SILENCE)
    inputs = {"mel": window[None]}
    for part, build in (("encoder", graphs.encoder), ("decoder", graphs.decoder)):
        layers = config[f"{part}_layers"]
        graph = folder / f"{part}.onnx"
        graph.write_bytes(build(checkpoint.weights, config).SerializeToString())
        network = Network(open_session(graph), no_tail(layers, config["d_model"]))
        keys, values = keys_and_values(network, layers, _TAIL_FROM, **inputs)
        np.savez(folder / f"{part}-tail.npz", allow_pickle=False, **tail_of(keys, values, _TAIL_SIZE))
        if part == "encoder":
            first = np.zeros(1, np.int64)
            inputs = {"tokens": first, "positions": first, "asked": first, "mask": np.zeros((1, 1), np.float32)}
            inputs["encoded"] = network.run(["encoded"], mel=window[None])[0]


def write_acoustic_model(checkpoint: Checkpoint, folder: Path, tuning: Path) -> None:
    graph = graphs.acoustic_model(checkpoint.tuned(dict(np.load(tuning))), checkpoint.config)
    (folder / "encoder.onnx").write_bytes(graph.SerializeToString())


def _exit_with_the_parent() -> None:
    """Exit when standard input closes, so as not to write to a folder that the next start is preparing anew."""
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()
    try:
        source, target = Checkpoint(Path(sys.argv[1])), Path(sys.argv[2])
        if sys.argv[3:]:
            write_acoustic_model(source, target, Path(sys.argv[3]))
        else:
            write_graphs(source, target)
            calibrate(source, target)
    except UserError as error:
        sys.exit(str(error))
