"""What the encoder is tuned on: a clip at a party, and how the stock encoder hears the same clip in a studio."""

import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from torch.utils.data import IterableDataset

from bench import synthetic
from models.training import examples, scenes, texts
from models.training.examples import Spoken
from models.training.head import stock_encoder, words_of
from models.training.network import LAYERS, batched
from voice.downloads.models import voice_file
from voice.hearing.phones import Phones
from voice.hearing.whisper.features import log_mel
from voice.hearing.whisper.network import encode_mel
from voice.speaking.piper import Piper

# Each source's share of the examples, how far its throat may shift, and how much it may be slowed.
_SOURCES = {
    "human": (0.63, 0.15, 1.55),
    "piper": (0.24, 0.25, 1.3),
    "moves": (0.04, 0.25, 1.2),
    "espeak": (0.06, 0.13, 1.2),
    "noise": (0.03, 0.0, 0.0),
}
_AT_A_TIME = 400
_BATCH_COLUMNS, _LONGEST_COLUMNS = 1400, 320
_MARGIN_WEIGHT = 0.2  # the quiet round a word matters less than the word


class Pair(NamedTuple):
    mel: np.ndarray  # [columns, bands]
    phones: Phones
    studio: np.ndarray  # standardized frames, as bytes
    weights: np.ndarray  # how much each of them counts


def _synthetic(work: Path, random: np.random.Generator) -> dict[str, list[Spoken]]:
    file = work / "synthetic.pickle"
    if not file.is_file():
        spoken = {"espeak": list(examples.from_espeak(2000, random)), "piper": [], "moves": []}
        for voice in synthetic.TRAINING_VOICES:
            speak = Piper(voice_file(voice), "sv").speak_phonemes
            spoken["piper"] += examples.from_piper(speak, texts.phrase, 1200, random)
            spoken["moves"] += examples.from_piper(speak, texts.move, 180, random)
        file.write_bytes(pickle.dumps(spoken))
    return pickle.loads(file.read_bytes())


class Pairs(IterableDataset[list[Pair]]):
    """Batches without end."""

    def __init__(self, work: Path) -> None:
        self._work = work

    def __iter__(self) -> Iterator[list[Pair]]:
        random, teacher = np.random.default_rng(0), stock_encoder(1)
        (sentences, scale, _), spoken = words_of(self._work), _synthetic(self._work, np.random.default_rng(1))

        def pair(source: str) -> Pair:
            if source == "noise":
                mel = examples.noise_mel(random)
                frames = mel.shape[1] // 2
                return Pair(mel.T, (), np.zeros((frames, len(scale.mean)), np.int8), np.zeros(frames))
            samples, phones = spoken[source][random.integers(len(spoken[source]))]
            _, throat, slowest = _SOURCES[source]
            (sound, speech), stretch = scenes.staged(samples, random, throat), random.uniform(0.92, slowest)
            studio = np.hstack(encode_mel(teacher, scenes.slowed(log_mel(scenes.in_studio(sound)), stretch), LAYERS))
            times = np.linspace(0, len(sound), len(studio))
            weights = np.where((times > speech.start - 600) & (times < speech.stop + 600), 1, _MARGIN_WEIGHT)
            mel = scenes.coloured_mel(scenes.in_scene(sound, random), random, stretch)
            return Pair(mel.T, phones, scale.to_bytes(studio), weights)

        while True:
            spoken["human"] = list(examples.human(sentences["train"], random))  # cut anew
            sources = random.choice(list(_SOURCES), _AT_A_TIME, p=[share for share, *_ in _SOURCES.values()])
            pairs = [one for one in map(pair, sources) if len(one.mel) <= _LONGEST_COLUMNS]
            yield from batched(pairs, random, _BATCH_COLUMNS)
