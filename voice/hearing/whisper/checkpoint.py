"""A Whisper checkpoint's folder: its configuration, weights and identity."""

import hashlib
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from voice.system.errors import UserError

_SIZES = ("d_model", "encoder_layers", "decoder_layers", "num_mel_bins")


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tokenizer_file = folder / "tokenizer.json"
        self._files = sorted(folder.glob("model*.safetensors"))
        try:
            self.config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
            is_whisper = all(isinstance(self.config[size], int) for size in _SIZES)
        except (OSError, ValueError, KeyError, TypeError):
            is_whisper = False
        if not (is_whisper and self._files and self.tokenizer_file.is_file()):
            raise UserError(
                f"'{folder}' is no Whisper model: it needs config.json, tokenizer.json and model.safetensors"
            )
        self._readers: dict[str, Any] = {}

    def fingerprint(self) -> str:
        """Tells checkpoints apart wherever they lie, without reading gigabytes."""
        digest = hashlib.sha256()
        for path in self._files:
            with path.open("rb") as file:
                for eighth in range(8):
                    file.seek(path.stat().st_size * eighth // 8)
                    digest.update(file.read(16_384))
        return digest.hexdigest()[:16]

    def weights(self, name: str) -> np.ndarray:
        import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 of some fine-tuned checkpoints)
        from safetensors import SafetensorError, safe_open

        try:
            if not self._readers:
                readers = [safe_open(path, "np") for path in self._files]
                self._readers = {key.removeprefix("model."): (r, key) for r in readers for key in r.keys()}  # noqa: SIM118
                # Whisper ties these two, but some fine-tuned checkpoints have trained them apart.
                self._readers.setdefault("proj_out.weight", self._readers["decoder.embed_tokens.weight"])
            reader, key = self._readers[name]
            return reader.get_tensor(key).astype(np.float32, copy=False)
        except (SafetensorError, KeyError) as error:
            raise UserError(f"the weights in '{self.folder}' are damaged or not Whisper's: {error}") from error

    def tuned(self, tuning: Mapping[str, np.ndarray]) -> Callable[[str], np.ndarray]:
        """Weights by name. `tuning` adds to the encoder's, whole or as LoRA factors, and holds the head's."""
        changes = {name: values.astype(np.float32) for name, values in tuning.items()}

        def weights(name: str) -> np.ndarray:
            if not name.startswith("encoder."):
                return changes[name]
            if f"{name}.up" in changes:
                return self.weights(name) + changes[f"{name}.up"] @ changes[f"{name}.down"]
            return self.weights(name) + changes[name] if name in changes else self.weights(name)

        return weights
