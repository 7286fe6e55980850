"""Turns a checkpoint into what we run: quantized graphs, their cached tails and the judge's calibration."""

import os
import sys
import threading
from pathlib import Path

import numpy as np

from voice import espeak
from voice.audio.resampling import resample
from voice.errors import UserError
from voice.hearing.whisper import graphs, tuning
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.features import SILENCE, log_mel
from voice.hearing.whisper.network import Network, Tail, open_session
from voice.hearing.whisper.second_opinion import calibrate

WINDOW_FRAMES = 1500
_TAIL_FROM = 80  # the frames after a typical command
# The tail's 1,420 frames of silence are much alike. Merged into this many, attention costs next to nothing, and the
# frames come out as close to those of the full window as with all of them.
_TAIL_SIZE = 32


def tail_of(keys: list[np.ndarray], values: list[np.ndarray], size: int | None = None) -> Tail:
    """Each layer's keys and values ([heads, frames, 64]) as graph inputs, merged into `size` frames if given."""
    tail = {}
    for layer, (layer_keys, layer_values) in enumerate(zip(keys, values, strict=True)):
        parts = [layer_keys, layer_values, np.zeros((len(layer_keys), 1, layer_keys.shape[1]))]
        if size:
            merged = [_merge(*head, size) for head in zip(layer_keys, layer_values, strict=True)]
            parts = [np.stack(part) for part in zip(*merged, strict=True)]
        for name, part in zip(("keys", "values", "weights"), parts, strict=True):
            tail[f"tail_{name}{layer}"] = np.ascontiguousarray(part, np.float32)
    return tail


def no_tail(layers: int, width: int) -> Tail:
    empty = [np.zeros((width // graphs.HEAD_WIDTH, 0, graphs.HEAD_WIDTH), np.float32)] * layers
    return tail_of(empty, empty)


def keys_and_values(network: Network, layers: int, start: int, **inputs: np.ndarray) -> list[list[np.ndarray]]:
    found = network.run([f"{kind}{layer}" for kind in ("keys", "values") for layer in range(layers)], **inputs)
    return [[part[:, start:] for part in half] for half in (found[:layers], found[layers:])]


def _merge(keys: np.ndarray, values: np.ndarray, size: int) -> tuple[np.ndarray, ...]:
    """k-means over the keys. A merged frame draws attention for all its members, so it carries their log count."""
    centres = keys[np.linspace(0, len(keys) - 1, size).astype(int)]
    for _ in range(8):
        members = np.eye(size, dtype=np.float32)[((centres**2).sum(axis=1) - 2 * keys @ centres.T).argmin(axis=1)]
        counts = members.sum(axis=0)[:, None] + 1e-9
        centres = members.T @ keys / counts
    return centres, members.T @ values / counts, np.log(counts).T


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


def write_tuned_encoder(checkpoint: Checkpoint, folder: Path) -> None:
    """After `write_graphs`: it was tuned beside the stock encoder's tail, so that stays."""
    graph = graphs.encoder(tuning.tuned(checkpoint.weights), checkpoint.config)
    (folder / "encoder.onnx").write_bytes(graph.SerializeToString())


def _exit_with_the_parent() -> None:
    """Or it would go on writing to a folder that the next start is preparing anew."""
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()
    try:
        source, target = Checkpoint(Path(sys.argv[1])), Path(sys.argv[2])
        write_graphs(source, target)
        if "tuned" in sys.argv[3:]:
            write_tuned_encoder(source, target)
        calibrate(source, target)
    except UserError as error:
        sys.exit(str(error))
