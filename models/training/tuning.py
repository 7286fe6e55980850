"""Tunes the encoder and the head together: `python -m models.training.tuning WORK_FOLDER`, after the head.

The encoder learns to give, at a party, the frames that the stock one gives in a studio. That keeps them fit for
Whisper's own decoder and for templates, while the head goes on learning phones from them.
"""

import sys
import time
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import DataLoader

from models.training import network
from models.training.encoder import HALF_PRECISION, Encoder
from models.training.head import words_of
from models.training.network import LAYERS, Head
from models.training.pairs import Pair, Pairs
from models.training.words import Scale
from voice import paths
from voice.downloads.models import folder_of
from voice.hearing.whisper.cache import prepared
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.features import SILENCE
from voice.hearing.whisper.network import HUSH_COLUMNS
from voice.hearing.whisper.spotter import HEAD_FILE, MOST_DEVIATIONS, STATISTICS_FILE
from voice.hearing.whisper.tuning import TUNING_FILE

_STEPS = 3600
_RATES = {"low rank": 2.5e-3, "head": 3e-4, "other": 1e-4}
_STUDIO_WEIGHT = 5.0  # beside the loss of the phones


class _Student(nn.Module):
    def __init__(self, encoder: Encoder, head: Head, scale: Scale) -> None:
        super().__init__()
        self.encoder, self.head = encoder, head
        self.mean, self.deviation = torch.from_numpy(scale.mean), torch.from_numpy(scale.deviation)

    def forward(self, batch: list[Pair]) -> tuple[torch.Tensor, torch.Tensor]:
        """Standardized frames, and the head's log probabilities."""
        mel = pad_sequence([torch.tensor(one.mel, dtype=torch.float32) for one in batch], True, SILENCE)
        with torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION):
            layers = self.encoder(nn.functional.pad(mel.transpose(1, 2), (0, HUSH_COLUMNS), value=SILENCE))
        frames = torch.cat([layers[name] for name in LAYERS], 2)[:, : mel.shape[1] // 2]
        frames = ((frames - self.mean) / self.deviation).clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS)
        return frames, self.head(network.some_channels(frames))


def _studio_loss(frames: torch.Tensor, batch: list[Pair]) -> torch.Tensor:
    wanted = pad_sequence([network.as_input(one.studio) for one in batch], True)
    weights = pad_sequence([torch.tensor(one.weights, dtype=torch.float32) for one in batch], True)
    return (((frames - wanted) ** 2).mean(2) * weights).sum() / (weights.sum() + 1)


def _optimizer(student: _Student) -> torch.optim.Optimizer:
    groups: dict[str, list[nn.Parameter]] = {kind: [] for kind in _RATES}
    for name, parameter in student.named_parameters():
        kind = "head" if name.startswith("head") else "low rank" if name.endswith((".up", ".down")) else "other"
        groups[kind].append(parameter)
    rates = [{"params": parameters, "lr": _RATES[kind]} for kind, parameters in groups.items()]
    return torch.optim.AdamW(rates, betas=(0.9, 0.98), weight_decay=0.03, fused=True)


def _unchanged(batch: list[Pair]) -> list[Pair]:
    return batch


def main(work: Path, out: Path) -> None:
    torch.set_num_threads(1)  # the other core makes the examples
    torch.manual_seed(0)
    checkpoint, (_, scale, head) = Checkpoint(folder_of("openai/whisper-base")), words_of(work)
    head.load_state_dict(torch.load(work / "head.pt"))
    with np.load(prepared(checkpoint, print) / "encoder-tail.npz") as tail:
        student = _Student(Encoder(checkpoint.weights, tail, checkpoint.config["encoder_layers"]), head, scale).train()
    optimizer = _optimizer(student)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 40, 1 - step / _STEPS))
    batches = DataLoader(Pairs(work), None, num_workers=1, prefetch_factor=64, collate_fn=_unchanged)
    losses, shares, started = [], [], time.monotonic()
    for step, batch in enumerate(islice(batches, _STEPS), 1):
        frames, log_probs = student(batch)
        lengths = [len(one.weights) for one in batch]
        phones, studio = (
            network.phone_loss(log_probs, lengths, [one.phones for one in batch]),
            _studio_loss(frames, batch),
        )
        optimizer.zero_grad()
        (phones + _STUDIO_WEIGHT * studio).backward()
        nn.utils.clip_grad_norm_(student.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        losses.append((phones.item(), studio.item()))
        shares.append(log_probs.detach().exp().mean((0, 1)).numpy())
        if step % 200 == 0:
            print(
                f"{step}/{_STEPS} losses {np.mean(losses[-200:], axis=0)} {time.monotonic() - started:.0f} s",
                flush=True,
            )
            np.savez(out / TUNING_FILE, allow_pickle=False, **student.encoder.tuning(checkpoint.weights))
            network.export(head, out / HEAD_FILE)
            mean, deviation = (values.reshape(len(LAYERS), -1) for values in (scale.mean, scale.deviation))
            np.savez(out / STATISTICS_FILE, mean=mean, deviation=deviation, phone_shares=np.mean(shares[-200:], axis=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]), paths.shipped("models"))
