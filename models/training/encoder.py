"""Whisper's encoder in PyTorch, as `voice.hearing.whisper.graphs` builds it, with a small part of it left to learn."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from voice.hearing.whisper.graphs import HEAD_WIDTH, Weights

_RANK = 32
HALF_PRECISION = bool(torch.cpu.get_capabilities().get("avx512_bf16"))  # twice as fast there, and slow elsewhere


def _tensor(values: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(np.array(values, np.float32))


class _Linear(nn.Module):
    """A frozen matrix plus a learned one of low rank (LoRA)."""

    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        self.name, self.weight = name, _tensor(weights(f"{name}.weight"))
        self.bias = None if name.endswith("k_proj") else nn.Parameter(_tensor(weights(f"{name}.bias")))
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.randn(_RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, _RANK))
        self.scale = float(self.weight.norm(dim=1).mean()) / 2  # so that one learning rate suits all layers
        self.weight = self.weight.bfloat16() if HALF_PRECISION else self.weight

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        frozen = functional.linear(x, self.weight, self.bias)
        return torch.addmm(frozen, functional.linear(x, self.down), self.up.T, alpha=self.scale)


class _Norm(nn.LayerNorm):
    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__(len(weights(f"{name}.bias")))
        self.name = name
        self.load_state_dict({part: _tensor(weights(f"{name}.{part}")) for part in ("weight", "bias")})


class _Layer(nn.Module):
    def __init__(self, weights: Weights, tail: Mapping[str, np.ndarray], number: int) -> None:
        super().__init__()
        name = f"encoder.layers.{number}"
        self.norms = nn.ModuleList(_Norm(weights, f"{name}.{part}_layer_norm") for part in ("self_attn", "final"))
        self.attention = nn.ModuleList(_Linear(weights, f"{name}.self_attn.{part}_proj") for part in ("q", "k", "v"))
        self.mix = _Linear(weights, f"{name}.self_attn.out_proj")
        self.widen, self.narrow = _Linear(weights, f"{name}.fc1"), _Linear(weights, f"{name}.fc2")
        self.tail = [_tensor(tail[f"tail_{part}{number}"]) for part in ("keys", "values", "weights")]

    def forward(self, x: torch.Tensor, batch: int) -> torch.Tensor:
        """`x` is [batch * frames, width]."""
        normed, frames = self.norms[0](x), len(x) // batch
        queries, *own = (part(normed).view(batch, frames, -1, HEAD_WIDTH).transpose(1, 2) for part in self.attention)
        keys, values = (torch.cat([own[part], self.tail[part].expand(batch, -1, -1, -1)], 2) for part in (0, 1))
        scores = queries * HEAD_WIDTH**-0.5 @ keys.transpose(2, 3) + functional.pad(self.tail[2], (frames, 0))
        x = x + self.mix((scores.softmax(-1) @ values).transpose(1, 2).reshape(x.shape))
        return x + self.narrow(functional.gelu(self.widen(self.norms[1](x))))


class Encoder(nn.Module):
    def __init__(self, weights: Weights, tail: Mapping[str, np.ndarray], layers: int) -> None:
        super().__init__()
        self.first = nn.ParameterDict({part: _tensor(weights(f"encoder.conv1.{part}")) for part in ("weight", "bias")})
        self.second = _tensor(weights("encoder.conv2.weight")), _tensor(weights("encoder.conv2.bias"))
        self.positions = _tensor(weights("encoder.embed_positions.weight"))
        self.layers = nn.ModuleList(_Layer(weights, tail, number) for number in range(layers))

    def forward(self, mel: torch.Tensor) -> dict[str, torch.Tensor]:
        """[batch, bands, columns] -> `layer1`..., each [batch, frames, width]."""
        x = functional.gelu(functional.conv1d(mel, self.first["weight"], self.first["bias"], padding=1))
        x = functional.gelu(functional.conv1d(x, *self.second, stride=2, padding=1)).transpose(1, 2)
        shape, found = x.shape, {}
        x = (x + self.positions[: shape[1]]).flatten(0, 1)
        for number, layer in enumerate(self.layers, 1):
            x = layer(x, len(mel))
            found[f"layer{number}"] = x.view(shape)
        return found

    def tuning(self, weights: Weights) -> dict[str, np.ndarray]:
        """What has been learned, in the form that `voice.hearing.whisper.tuning` adds to the checkpoint."""
        learned = {f"encoder.conv1.{part}": value for part, value in self.first.items()}
        factors = {}
        for module in self.modules():
            if isinstance(module, _Norm):
                learned |= {f"{module.name}.weight": module.weight, f"{module.name}.bias": module.bias}
            elif isinstance(module, _Linear):
                learned |= {} if module.bias is None else {f"{module.name}.bias": module.bias}
                factors[f"{module.name}.weight.up"] = module.up * module.scale
                factors[f"{module.name}.weight.down"] = module.down
        changes = {name: value - _tensor(weights(name)) for name, value in learned.items()}
        return {name: value.detach().half().numpy() for name, value in (changes | factors).items()}
