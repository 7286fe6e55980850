"""The phoneme head: Whisper's inner layers -> a phone, or blank, for every 20 ms."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
from torch import nn

from voice.hearing.phones import PHONES, Phones
from voice.hearing.whisper.spotter import LAYERS

STEPS_A_DEVIATION = 28  # standardized frames are kept as bytes, so that hours of them fit in memory
Example = tuple[np.ndarray, Phones]
E = TypeVar("E", bound=Sequence[Any])


class _Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.context = nn.Conv1d(width, width, 9, padding=4, groups=width)
        self.mix = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x + self.mix(self.context(x.transpose(1, 2)).transpose(1, 2))


class Head(nn.Module):
    def __init__(self, inputs: int = 512 * len(LAYERS), width: int = 192, blocks: int = 3) -> None:
        super().__init__()
        self.project = nn.Linear(inputs, width)
        self.blocks = nn.Sequential(*(_Block(width) for _ in range(blocks)))
        self.norm = nn.LayerNorm(width)
        self.phones = nn.Linear(width, len(PHONES))

    def forward(self, frames: torch.Tensor) -> torch.Tensor:
        x = nn.functional.dropout(self.project(frames), 0.1, self.training)
        return self.phones(self.norm(self.blocks(x))).log_softmax(-1)


def as_input(frames: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(frames).float().mul_(1 / STEPS_A_DEVIATION)


def some_channels(frames: torch.Tensor) -> torch.Tensor:
    """Whole channels are dropped, since a voice's identity lasts the whole utterance."""
    return frames * ((torch.rand(len(frames), 1, frames.shape[2]) > 0.15) / 0.85)


def phone_loss(log_probs: torch.Tensor, lengths: list[int], labels: list[Phones]) -> torch.Tensor:
    flat, counts = torch.tensor(sum(labels, ()), dtype=torch.long), [len(phones) for phones in labels]
    total = nn.functional.ctc_loss(log_probs.transpose(0, 1), flat, lengths, counts, 0, "sum", zero_infinity=True)
    return total / (sum(counts) + len(labels))


def batched(examples: Sequence[E], random: np.random.Generator, frames: int) -> list[list[E]]:
    """Examples of much the same length, about so many frames together. Each begins with its frames."""
    batches: list[list[E]] = [[]]
    for example in sorted(examples, key=lambda example: len(example[0]) + random.uniform(0, 4)):
        if len(batches[-1]) * len(example[0]) > frames:
            batches.append([])
        batches[-1].append(example)
    return [batches[index] for index in random.permutation(len(batches))]


def train(head: Head, examples: Sequence[Example], epochs: int, rate: float = 2e-3) -> None:
    random = np.random.default_rng(0)
    batches = [batch for _ in range(epochs) for batch in batched(examples, random, 2000)]
    optimizer = torch.optim.AdamW(head.parameters(), rate, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=len(batches), pct_start=0.08)
    head.train()
    losses, started = [], time.monotonic()
    for step, batch in enumerate(batches, 1):
        lengths = [len(frames) for frames, _ in batch]
        stacked = np.zeros((len(batch), max(lengths), batch[0][0].shape[1]), np.int8)
        for row, (frames, _) in zip(stacked, batch, strict=True):
            row[: len(frames)] = frames
        log_probs = head(some_channels(as_input(stacked)))
        loss = phone_loss(log_probs, lengths, [phones for _, phones in batch])
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(head.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 300 == 0:
            print(
                f"{step}/{len(batches)} loss {np.mean(losses[-300:]):.3f} {time.monotonic() - started:.0f} s",
                flush=True,
            )
    head.eval()


def export(head: Head, path: Path) -> None:
    names = {"input_names": ["layers"], "output_names": ["log_probs"]}
    axes = {name: {1: "time"} for name in ("layers", "log_probs")}
    torch.onnx.export(
        head, (torch.zeros(1, 50, head.project.in_features),), path, dynamic_axes=axes, dynamo=False, **names
    )
