"""The acoustic model in PyTorch, as `voice.hearing.whisper.graphs` builds it, with a small part of it left to learn."""

import timeit
from collections.abc import Mapping

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from voice.hearing.whisper.graphs import (
    EMBEDDING_LAYER,
    HEAD_DILATIONS,
    HEAD_LAYERS,
    MOST_DEVIATIONS,
    Weights,
)
from voice.hearing.whisper.tailed import HEAD_WIDTH

Tuning = Mapping[str, np.ndarray]


def _seconds_to_multiply(kind: torch.dtype) -> float:
    matrix = torch.ones(512, 512, dtype=kind)
    return min(timeit.repeat(lambda: functional.linear(matrix, matrix), number=1, repeat=9))


torch.set_num_threads(1)  # training runs a process on each core, and threads don't survive a fork
# Timed, since CPUs that list the same instructions gain or lose a factor of two by it.
HALF_PRECISION = _seconds_to_multiply(torch.bfloat16) < _seconds_to_multiply(torch.float32)


def _tensor(values: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(np.array(values, np.float32))


class _Tuned:
    """Hands out the encoder's learned parameters, and remembers how each goes back into a tuning."""

    def __init__(self, stock: Weights, start: Tuning) -> None:
        self.stock, self.start = stock, start
        self._sources: dict[str, tuple[nn.Parameter, float, np.ndarray | float]] = {}

    def parameter(self, name: str, scale: float = 1.0) -> nn.Parameter:
        is_added = name.startswith("encoder.") and not name.endswith((".up", ".down"))
        stock = self.stock(name) if is_added else 0.0
        parameter = nn.Parameter(_tensor((self.start[name].astype(np.float32) + stock) / scale))
        self._sources[name] = parameter, scale, stock
        return parameter

    def tuning(self) -> dict[str, np.ndarray]:
        return {name: value.detach().numpy() * scale - stock for name, (value, scale, stock) in self._sources.items()}


class _Linear(nn.Module):
    """A frozen matrix plus a learned one of low rank (LoRA)."""

    def __init__(self, tuned: _Tuned, name: str) -> None:
        super().__init__()
        weight = _tensor(tuned.stock(f"{name}.weight"))
        self.weight = weight.bfloat16() if HALF_PRECISION else weight
        self.scale = float(weight.norm(dim=1).mean()) / 2  # so that one learning rate suits all layers
        self.bias = None if name.endswith("k_proj") else tuned.parameter(f"{name}.bias")
        self.down, self.up = tuned.parameter(f"{name}.weight.down"), tuned.parameter(f"{name}.weight.up", self.scale)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        frozen = functional.linear(x, self.weight, self.bias)
        return torch.addmm(frozen, functional.linear(x, self.down), self.up.T, alpha=self.scale)


class _Norm(nn.Module):
    def __init__(self, tuned: _Tuned, name: str) -> None:
        super().__init__()
        self.weight, self.bias = tuned.parameter(f"{name}.weight"), tuned.parameter(f"{name}.bias")

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        normed = functional.layer_norm(x, self.weight.shape, self.weight, self.bias)
        return normed.bfloat16() if HALF_PRECISION else normed


class _Layer(nn.Module):
    def __init__(self, tuned: _Tuned, number: int) -> None:
        super().__init__()
        name = f"encoder.layers.{number}"
        self.norms = nn.ModuleList(_Norm(tuned, f"{name}.{part}_layer_norm") for part in ("self_attn", "final"))
        self.attention = nn.ModuleList(_Linear(tuned, f"{name}.self_attn.{part}_proj") for part in ("q", "k", "v"))
        self.mix = _Linear(tuned, f"{name}.self_attn.out_proj")
        self.widen, self.narrow = _Linear(tuned, f"{name}.fc1"), _Linear(tuned, f"{name}.fc2")
        self.tail = [_tensor(tuned.start[f"tail_{part}{number}"]) for part in ("keys", "values", "weights")]

    def forward(self, x: torch.Tensor, batch: int) -> torch.Tensor:
        """`x` is [batch * frames, width]."""
        normed, frames = self.norms[0](x), len(x) // batch
        queries, *own = (part(normed).view(batch, frames, -1, HEAD_WIDTH).transpose(1, 2) for part in self.attention)
        tail = [part.to(queries.dtype) for part in self.tail]
        keys, values = (torch.cat([own[part], tail[part].expand(batch, -1, -1, -1)], 2) for part in (0, 1))
        # Written out, since PyTorch's fused attention has a slow backward pass on a CPU.
        scores = queries * HEAD_WIDTH**-0.5 @ keys.transpose(2, 3) + functional.pad(tail[2], (frames, 0))
        mixed = scores.softmax(-1) @ values
        x = x + self.mix(mixed.transpose(1, 2).reshape(x.shape))
        return x + self.narrow(functional.gelu(self.widen(self.norms[1](x))))


class _Block(nn.Module):
    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.context = nn.Conv1d(width, width, 9, padding=4 * dilation, dilation=dilation, groups=width)
        self.mix = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x + self.mix(self.context(x.transpose(1, 2)).transpose(1, 2))


class _Head(nn.Module):
    mean: torch.Tensor
    deviation: torch.Tensor

    def __init__(self, inputs: int, width: int, phones: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(inputs))
        self.register_buffer("deviation", torch.ones(inputs))
        self.project = nn.Linear(inputs, width)
        self.blocks = nn.Sequential(*(_Block(width, dilation) for dilation in HEAD_DILATIONS))
        self.norm = nn.LayerNorm(width)
        self.phones, self.voice = nn.Linear(width, phones), nn.Linear(width, 3)

    def tuning(self) -> dict[str, np.ndarray]:
        return {f"head.{name}": value.numpy() for name, value in self.state_dict().items()}

    def forward(self, layers: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        frames = ((layers - self.mean) / self.deviation).clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS)
        # Whole channels are dropped, since a voice's identity lasts the whole window.
        frames = functional.dropout1d(frames.transpose(1, 2), 0.1, self.training).transpose(1, 2)
        with torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION):
            projected = self.project(frames)
        x = self.norm(self.blocks(functional.dropout(projected.float(), 0.05, self.training)))
        return self.phones(x).log_softmax(-1), self.voice(x)


def new_head(encoder_width: int, width: int, phones: int) -> dict[str, np.ndarray]:
    return _Head(HEAD_LAYERS * encoder_width, width, phones).tuning()


class Network(nn.Module):
    def __init__(self, stock: Weights, start: Tuning, layers: int) -> None:
        super().__init__()
        self._tuned = tuned = _Tuned(stock, start)
        self.first = nn.ParameterList(tuned.parameter(f"encoder.conv1.{part}") for part in ("weight", "bias"))
        self.second = _tensor(stock("encoder.conv2.weight")), _tensor(stock("encoder.conv2.bias"))
        self.positions = _tensor(stock("encoder.embed_positions.weight"))
        self.layers = nn.ModuleList(_Layer(tuned, number) for number in range(layers))
        width, inputs = start["head.project.weight"].shape
        self.head = _Head(inputs, width, len(start["head.phones.bias"]))
        self.head.load_state_dict({name: _tensor(start[f"head.{name}"]) for name in self.head.state_dict()})

    def forward(self, mel: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """[batch, bands, columns] -> `log_probs`, the logits of `voice`, and `embedding`."""
        layers, embedding = self.encode(mel)
        return *self.head(layers), embedding

    def encode(self, mel: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The layers that the head reads, side by side, and `embedding`."""
        with torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION):
            x = functional.gelu(functional.conv1d(mel, *self.first, padding=1))
            x = functional.gelu(functional.conv1d(x, *self.second, stride=2, padding=1)).transpose(1, 2)
            shape, found = x.shape, []
            x = (x + self.positions[: shape[1]]).flatten(0, 1)
            for layer in self.layers:
                x = layer(x, len(mel))
                found.append(x.view(shape))
        return torch.cat(found[-HEAD_LAYERS:], 2), found[EMBEDDING_LAYER]

    @property
    def embedding_deviation(self) -> torch.Tensor:
        return self.head.deviation.view(HEAD_LAYERS, -1)[EMBEDDING_LAYER - len(self.layers)]

    def tuning(self) -> dict[str, np.ndarray]:
        """What `Checkpoint.tuned` reads."""
        return {
            name: value.astype(np.float16)
            for name, value in {**self._tuned.start, **self._tuned.tuning(), **self.head.tuning()}.items()
        }
