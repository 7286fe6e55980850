"""Makes a bundle of a wav2vec2 model that writes letters: `python -m models.training.convert NAME_OR_FOLDER BUNDLE`."""

import sys
import tempfile
from pathlib import Path

import torch
from torch import nn
from transformers import AutoModelForCTC, AutoTokenizer

from voice.hearing.bundle import FORMAT, Bundle, Manifest
from voice.hearing.frames import RATE
from voice.system.onnx_runtime import check_onnxruntime


class _Letters(nn.Module):
    """All that is no letter, such as the gap between words, becomes the blank."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.model, vocabulary = (
            AutoModelForCTC.from_pretrained(source),
            AutoTokenizer.from_pretrained(source).get_vocab(),
        )
        is_letter = {index: len(token) == 1 and token.isalpha() for token, index in vocabulary.items()}
        outputs = range(self.model.config.vocab_size)
        self.kept, self.blanks = (
            [index for index in outputs if is_letter[index] == wanted] for wanted in (True, False)
        )
        tokens = {index: token.lower() for token, index in vocabulary.items()}
        self.letters = [tokens[index] for index in self.kept]

    def forward(self, samples: torch.Tensor) -> torch.Tensor:
        log_probs = self.model((samples - samples.mean()) / (samples.std() + 1e-7)).logits.log_softmax(-1)
        return torch.cat([log_probs[..., self.blanks].logsumexp(-1, keepdim=True), log_probs[..., self.kept]], -1)


def main(source: str, folder: Path) -> None:
    network = _Letters(source).eval()
    seconds = network.model.config.inputs_to_logits_ratio / RATE
    bundle = Bundle(
        folder, Manifest(FORMAT, source, "model.onnx", "samples", seconds, "spelling", ["", *network.letters])
    )
    check_onnxruntime()
    from onnxruntime.quantization import quantize_dynamic  # only now, with its telemetry off

    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        names = {"input_names": ["samples"], "output_names": ["log_probs"], "dynamic_axes": {"samples": [1]}}
        torch.onnx.export(network, (torch.randn(1, RATE),), exact := Path(scratch, "exact.onnx"), dynamo=False, **names)
        quantize_dynamic(exact, bundle.file, ["MatMul"], per_channel=True, reduce_range=True)
    bundle.write_manifest()
    print("Converted. Now fit its score.")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
