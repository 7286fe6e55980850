"""Tunes the encoder and the head together: `python -m models.training.tuning WORK_FOLDER`, after the head.

The encoder learns to give, at a party, the frames that the stock one gives in a studio. That keeps them fit for
Whisper's own decoder and for templates, while the head goes on learning phones from them.
"""

import argparse
import time
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from models.training import network, pairs
from models.training.encoder import HALF_PRECISION, Encoder
from models.training.head import words_of
from models.training.network import LAYERS, Head
from models.training.pairs import Pair
from models.training.words import Scale
from voice import paths
from voice.downloads.models import folder_of
from voice.hearing.whisper.cache import prepared
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.features import SILENCE
from voice.hearing.whisper.network import HUSH_COLUMNS
from voice.hearing.whisper.spotter import HEAD_FILE, MOST_DEVIATIONS, STATISTICS_FILE
from voice.hearing.whisper.tuning import TUNING_FILE

_CHECKPOINT = "openai/whisper-base"
_WORKERS, _STEPS, _SAVE_EVERY = 2, 3600, 200
_RATES = {"low rank": 1.8e-3, "head": 3e-4, "other": 1e-4}
_ONWARD_PACE = 0.55  # of those rates, which would undo much of what a tuned model has learned
_STUDIO_WEIGHT = 3.0  # beside the loss of the phones


class _Student(nn.Module):
    def __init__(self, encoder: Encoder, head: Head, scale: Scale) -> None:
        super().__init__()
        self.encoder, self.head, self.scale = encoder, head, scale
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


def _optimizer(student: _Student, pace: float) -> torch.optim.Optimizer:
    groups: dict[str, list[nn.Parameter]] = {kind: [] for kind in _RATES}
    for name, parameter in student.named_parameters():
        kind = "head" if name.startswith("head") else "low rank" if name.endswith((".up", ".down")) else "other"
        groups[kind].append(parameter)
    rates = [{"params": parameters, "lr": pace * _RATES[kind]} for kind, parameters in groups.items()]
    return torch.optim.AdamW(rates, betas=(0.9, 0.98), weight_decay=0.03, fused=True)


def _student(work: Path, checkpoint: Checkpoint, onward: bool) -> _Student:
    with np.load(prepared(checkpoint, print) / "encoder-tail.npz") as tail:
        encoder = Encoder(checkpoint.weights, tail, checkpoint.config["encoder_layers"])
    _, scale, head = words_of(work)
    if not onward:
        head.load_state_dict(torch.load(work / "head.pt"))
        return _Student(encoder, head, scale)
    shipped = paths.shipped("models")
    with np.load(shipped / TUNING_FILE) as tuning, np.load(shipped / STATISTICS_FILE) as statistics:
        encoder.take_up(tuning, checkpoint.weights)
        scale = Scale(statistics["mean"].ravel(), statistics["deviation"].ravel())
    return _Student(encoder, network.imported(shipped / HEAD_FILE), scale)


def _save(student: _Student, phone_shares: np.ndarray, out: Path) -> None:
    stock = Checkpoint(folder_of(_CHECKPOINT)).weights
    np.savez(out / TUNING_FILE, allow_pickle=False, **student.encoder.tuning(stock))
    network.export(student.head, out / HEAD_FILE)
    mean, deviation = (values.reshape(len(LAYERS), -1) for values in (student.scale.mean, student.scale.deviation))
    np.savez(out / STATISTICS_FILE, mean=mean, deviation=deviation, phone_shares=phone_shares)


def _learn(worker: int, student: _Student, work: Path, steps: int, pace: float, out: Path) -> None:
    """All workers change the same parameters, without locks (Hogwild). That beats threads on batches this small."""
    torch.set_num_threads(1)
    torch.manual_seed(worker)
    optimizer = _optimizer(student, pace)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 40, 1 - step / steps))
    losses, shares, started = [], [], time.monotonic()
    for step, batch in enumerate(islice(pairs.batches(work, student.scale, seed=steps + worker), steps), 1):
        frames, log_probs = student(batch)
        phones = network.phone_loss(log_probs, [len(one.weights) for one in batch], [one.phones for one in batch])
        studio = _studio_loss(frames, batch)
        optimizer.zero_grad()
        (phones + _STUDIO_WEIGHT * studio).backward()
        nn.utils.clip_grad_norm_(student.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        losses.append((phones.item(), studio.item()))
        shares.append(log_probs.detach().exp().mean((0, 1)).numpy())
        if worker == 0 and (step % _SAVE_EVERY == 0 or step == steps):
            recent = np.mean(losses[-_SAVE_EVERY:], axis=0)
            print(f"{step}/{steps} losses {recent} {time.monotonic() - started:.0f} s", flush=True)
            _save(student, np.mean(shares[-_SAVE_EVERY:], axis=0), out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--onward", action="store_true", help="start from the shipped model, and not from the head")
    parser.add_argument("--steps", type=int, default=_STEPS, help="for each of the two workers")
    parser.add_argument("--out", type=Path, default=paths.shipped("models"))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    student = _student(options.work, Checkpoint(folder_of(_CHECKPOINT)), options.onward).train().share_memory()
    pairs.synthetic_speech(options.work)  # made once, before the workers want it
    pace = _ONWARD_PACE if options.onward else 1.0
    torch.multiprocessing.spawn(_learn, (student, options.work, options.steps, pace, options.out), _WORKERS)


if __name__ == "__main__":
    main()
