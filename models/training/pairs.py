"""What the encoder is tuned on: a clip at a party, and how the stock encoder hears the same clip in a studio."""

import pickle
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench import synthetic
from models.training import examples, kokoro, scenes, texts
from models.training.examples import Spoken
from models.training.head import stock_encoder, words_of
from models.training.network import LAYERS, batched
from models.training.words import Scale
from voice.downloads.models import folder_of, voice_file
from voice.hearing.phones import Phones
from voice.hearing.whisper import open_witnesses
from voice.hearing.whisper.features import log_mel
from voice.hearing.whisper.network import encode_mel
from voice.speaking.piper import Piper

# Each source's share of the examples, how far its throat may shift, and how much it may be slowed.
_SOURCES = {
    "human": (0.53, 0.15, 1.55),
    "kokoro": (0.28, 0.12, 1.5),
    "piper": (0.1, 0.25, 1.3),
    "moves": (0.025, 0.25, 1.2),
    "espeak": (0.035, 0.13, 1.2),
    "noise": (0.03, 0.0, 0.0),
}
_KOKORO_PHRASES = 2600
_AT_A_TIME = 400
_BATCH_COLUMNS, _LONGEST_COLUMNS = 1400, 320
_MARGIN_WEIGHT = 0.2  # the quiet round a word matters less than the word


class Pair(NamedTuple):
    mel: np.ndarray  # [columns, bands]
    phones: Phones
    studio: np.ndarray  # standardized frames, as bytes
    weights: np.ndarray  # how much each of them counts


def synthetic_speech(work: Path) -> dict[str, list[Spoken]]:
    file, random = work / "synthetic.pickle", np.random.default_rng(1)
    if not file.is_file():
        spoken = {"espeak": list(examples.from_espeak(2000, random)), "piper": [], "moves": []}
        for voice in synthetic.TRAINING_VOICES:
            speak = Piper(voice_file(voice), "sv").speak_phonemes
            spoken["piper"] += examples.from_piper(speak, texts.phrase, 600, random)
            spoken["moves"] += examples.from_piper(speak, texts.move, 100, random)
        spotter = open_witnesses(folder_of("openai/whisper-base"), None, print).spotter
        blends = kokoro.spoken(kokoro.Kokoro(work / kokoro.PACKAGE), spotter, random)
        spoken["kokoro"] = list(islice(blends, _KOKORO_PHRASES))
        file.write_bytes(pickle.dumps(spoken))
    return pickle.loads(file.read_bytes())


def batches(work: Path, scale: Scale, seed: int) -> Iterator[list[Pair]]:
    """Without end."""
    random, teacher = np.random.default_rng(seed), stock_encoder(1)
    sentences, spoken = words_of(work)[0], synthetic_speech(work)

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
