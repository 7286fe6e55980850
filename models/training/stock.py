"""Makes a first bundle from stock Whisper: `python -m models.training.stock BUNDLE`.

Training cuts sentences into words, so it needs a model that can place phones. This one is only a head on the unchanged
encoder, taught on whole, clean sentences.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import torch
from msgspec.structs import replace
from torch.nn import functional

from models.training import speech
from models.training.network import Network, new_head
from voice.downloads.models import folder_of
from voice.hearing.bundle import Bundle
from voice.hearing.frames import RATE, log_mel
from voice.hearing.lexicon import Lexicon, Phonemes
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.preparing import write_graphs

_RANK, _HEAD_WIDTH = 32, 192
_MATRICES = ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj", "self_attn.out_proj", "fc1", "fc2")
_LONGEST_SECONDS = 7
_RATE, _BATCH = 1e-3, 8


def _unchanged(stock: Checkpoint, phones: int) -> dict[str, np.ndarray]:
    """A tuning that adds nothing to the encoder."""
    with tempfile.TemporaryDirectory() as folder:
        write_graphs(stock, Path(folder))
        tuning = dict(np.load(Path(folder, "encoder-tail.npz")))
    random, added = np.random.default_rng(0), ["encoder.conv1.weight", "encoder.conv1.bias"]
    for layer in (f"encoder.layers.{number}" for number in range(stock.config["encoder_layers"])):
        added += [f"{layer}.{norm}_layer_norm.{part}" for norm in ("self_attn", "final") for part in ("weight", "bias")]
        added += [f"{layer}.{matrix}.bias" for matrix in _MATRICES if not matrix.endswith("k_proj")]
        for name in (f"{layer}.{matrix}.weight" for matrix in _MATRICES):
            rows, columns = stock.weights(name).shape
            tuning[f"{name}.up"] = np.zeros((rows, _RANK))
            tuning[f"{name}.down"] = random.normal(0, columns**-0.5, (_RANK, columns))
    tuning |= {name: np.zeros_like(stock.weights(name)) for name in added}
    return tuning | new_head(stock.config["d_model"], _HEAD_WIDTH, phones)


def _encoded(network: Network, lexicon: Lexicon, most: int) -> list[tuple[torch.Tensor, Phonemes]]:
    """What the head sees of each sentence, and its phones."""
    found = []
    for samples, words, _, _ in speech.recorded("train", ["commonvoice-sv", "uu-sv", "commonvoice-other"], lexicon):
        if len(samples) < _LONGEST_SECONDS * RATE and all(words):
            with torch.no_grad():
                layers, _ = network.encode(torch.from_numpy(log_mel(np.pad(samples, RATE // 5)))[None])
            found.append((layers.half(), sum(words, ())))
        if len(found) == most:
            break
    return found


def _teach_head(network: Network, sentences: list[tuple[torch.Tensor, Phonemes]], epochs: int) -> None:
    head, some = network.head.train(), torch.cat([layers[0, ::10] for layers, _ in sentences]).float()
    head.mean, head.deviation = some.mean(0), some.std(0)
    optimizer = torch.optim.AdamW(head.parameters(), _RATE)
    for epoch in range(epochs):
        losses = []
        for index in torch.randperm(len(sentences)).tolist():
            layers, phones = sentences[index]
            log_probs = head(layers.float())[0][0]
            loss = functional.ctc_loss(
                log_probs, torch.tensor(phones), (len(log_probs),), (len(phones),), zero_infinity=True
            )
            loss.backward()
            losses.append(loss.item())
            if len(losses) % _BATCH == 0:
                optimizer.step()
                optimizer.zero_grad()
        print(f"epoch {epoch + 1}: {np.mean(losses):.2f} nats a phone", flush=True)


def main(folder: Path, sentences: int, epochs: int) -> None:
    # Learned voices from the shipped model mean nothing to one that began anew.
    manifest = replace(Bundle.shipped().manifest, name=folder.name, embedding=folder.name, score={}, rarity=[])
    stock = Checkpoint(folder_of(manifest.base))
    network = Network(stock.weights, _unchanged(stock, len(manifest.phones)), stock.config["encoder_layers"])
    _teach_head(network, _encoded(network, Lexicon(manifest), sentences), epochs)
    bundle = Bundle(folder, manifest)
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(bundle.file, allow_pickle=False, **network.tuning())
    bundle.write_manifest()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--sentences", type=int, default=2000)
    parser.add_argument("--epochs", type=int, default=12)
    given = parser.parse_args()
    main(given.bundle, given.sentences, given.epochs)
