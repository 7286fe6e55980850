"""Nordic words from Kokoro's voices, which speak seven other languages. Blends of them make each clip a new speaker.

The voices are read from its makers' package, which `npm pack kokoro-js@1.2.1` puts in the work folder.
"""

import json
import tarfile
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
from huggingface_hub import hf_hub_download

from bench import acoustics, corpus
from bench.corpus import RATE
from models.training import texts
from models.training.examples import Spoken
from models.training.words import cuts_between
from voice.hearing.ctc import align
from voice.hearing.phones import from_ipa, ipa_variants
from voice.hearing.whisper.spotter import Spotter

PACKAGE = "kokoro-js-1.2.1.tgz"
_HUB_NAME, _REVISION = "onnx-community/Kokoro-82M-v1.0-ONNX", "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
_RATE, _STYLE_WIDTH = 24_000, 256  # a style's first half is the throat, and its second the tune
_MANDARIN = "z"  # those voices can't say an r
# The nearest sounds that it knows.
_STAND_INS = str.maketrans({"ʉ": "y", "ɵ": "ʊ", "ʏ": "y", "ɧ": "x", "g": "ɡ", "ʋ": "v", "ɭ": "l", "ɫ": "l"})
_WORDS_AT_A_TIME = 8  # it adds stray sounds to a word said alone
_MOVES = 0.15  # the share of the phrases
_WORST_FIT = -1.8  # log probability a phone
_SHORTEST = int(0.2 * RATE)


class Kokoro:
    def __init__(self, package: Path) -> None:
        tokenizer, model = (
            hf_hub_download(_HUB_NAME, file, revision=_REVISION) for file in ("tokenizer.json", "onnx/model.onnx")
        )
        self._ids: dict[str, int] = json.loads(Path(tokenizer).read_bytes())["model"]["vocab"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._voices = []  # each has a style for each length of text
        with tarfile.open(package) as archive:
            for member in archive:
                name = Path(member.name)
                if name.suffix == ".bin" and name.name[0] != _MANDARIN and (file := archive.extractfile(member)):
                    self._voices.append(np.frombuffer(file.read(), "<f4").reshape(-1, _STYLE_WIDTH))

    def speak(self, ipa: str, random: np.random.Generator) -> np.ndarray:
        symbols = unicodedata.normalize("NFC", ipa.replace("sx", "x")).translate(_STAND_INS)
        ids = [self._ids[symbol] for symbol in symbols if symbol in self._ids]
        one, other = (self._voices[index][len(ids)] for index in random.choice(len(self._voices), 2, replace=False))
        blend = np.repeat(random.uniform(-0.15, 0.5, 2), _STYLE_WIDTH // 2).astype(np.float32)
        style, speed = one + blend * (other - one), random.uniform(0.62, 1.0, 1).astype(np.float32)
        samples = self._session.run(None, {"input_ids": [[0, *ids, 0]], "style": style[None], "speed": speed})[0]
        return acoustics.at_level(corpus.trimmed(soxr.resample(samples.reshape(-1), _RATE, RATE), 40, 0.15))


def spoken(kokoro: Kokoro, spotter: Spotter, random: np.random.Generator) -> Iterator[Spoken]:
    """Without end. Several phrases are said together, and the spotter finds where to cut them apart."""
    while True:
        lang, phrases = str(random.choice(["nb", "sv"])), list[list[str]]()
        while sum(map(len, phrases)) < _WORDS_AT_A_TIME:
            phrases.append((texts.move if random.random() < _MOVES else texts.phrase)(random, lang))
        ipas = [" ".join(str(random.choice(ipa_variants(word, lang))) for word in phrase) for phrase in phrases]
        samples = kokoro.speak(" ".join(ipa + str(random.choice(list("..!!?…"))) for ipa in ipas), random)
        phones = [from_ipa(ipa) for ipa in ipas]
        path, score = align(spotter.listen(samples).log_probs, sum(phones, ()))
        if all(phones) and score / sum(map(len, phones)) > _WORST_FIT:
            cuts = [0, *cuts_between(samples, path, phones)[1:-1], len(samples)]
            for (first, last), label in zip(pairwise(cuts), phones, strict=True):
                if last - first >= _SHORTEST:
                    yield corpus.trimmed(samples[first:last]), label
