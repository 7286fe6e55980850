"""What the encoder is tuned on: a clip at a party, and how the stock encoder hears the same clip in a studio."""

import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench import synthetic
from models.training import examples, manners, scenes, texts
from models.training.examples import Spoken
from models.training.head import stock_encoder, words_of
from models.training.network import LAYERS, batched
from models.training.words import Scale
from voice.downloads.models import voice_file
from voice.hearing.phones import PHONES, Phones
from voice.hearing.whisper.network import encode
from voice.speaking.piper import Piper

# Each source's share of the examples, how far its throat may shift, and how often it is made to sound called out.
_SOURCES = {
    "human": (0.69, 0.14, 0.7),
    "piper": (0.2, 0.22, 0.45),
    "moves": (0.04, 0.22, 0.45),
    "espeak": (0.045, 0.13, 0.6),
    "noise": (0.025, 0.0, 0.0),
}
_AT_A_TIME = 400
_BATCH_COLUMNS, _LONGEST_COLUMNS = 1400, 320
_NORDIC_PHONES = "øyʉæ"
_FLUENT = 0.7  # the share of Piper's speech whose halts are cut out
_UNDER_OWN_VOICE = 0.07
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
            spoken["piper"] += examples.from_piper(speak, texts.phrase, 1200, random)
            spoken["moves"] += examples.from_piper(speak, texts.move, 180, random)
        file.write_bytes(pickle.dumps(spoken))
    return pickle.loads(file.read_bytes())


def _worth(word: Spoken) -> float:
    """Words like commands count most: short, cleanly cut, and with sounds that few of the other languages have."""
    samples, phones = word
    is_nordic = any(PHONES[phone] in _NORDIC_PHONES for phone in phones)
    return (1 + is_nordic) * (1 + (len(phones) <= 6)) * 1.4 ** sum(manners.clean_edges(samples))


def batches(work: Path, scale: Scale, seed: int) -> Iterator[list[Pair]]:
    """Without end."""
    random, teacher = np.random.default_rng(seed), stock_encoder(1)
    sentences, spoken = words_of(work)[0]["train"], synthetic_speech(work)

    def pair(source: str) -> Pair:
        if source == "noise":
            mel = examples.noise_mel(random)
            frames = mel.shape[1] // 2
            return Pair(mel.T, (), np.zeros((frames, len(scale.mean)), np.int8), np.zeros(frames))
        samples, phones = spoken[source][random.integers(len(spoken[source]))]
        _, throat, calling = _SOURCES[source]
        if source in ("moves", "piper") and random.random() < _FLUENT:
            samples = synthetic.without_halts(samples)
        if random.random() < calling:
            samples = manners.called_out(samples, random)
        sound, speech = scenes.staged(samples, random, throat)
        studio = np.hstack(encode(teacher, scenes.in_studio(sound), LAYERS))
        times = np.linspace(0, len(sound), len(studio))
        weights = np.where((times > speech.start - 600) & (times < speech.stop + 600), 1, _MARGIN_WEIGHT)
        mel = scenes.coloured_mel(scenes.in_scene(sound, random), random)
        if random.random() < _UNDER_OWN_VOICE:
            mel = scenes.under_own_voice(mel, random)
        return Pair(mel.T, phones, scale.to_bytes(studio), weights)

    while True:
        words = list(examples.human(sentences, random))  # cut anew
        worth = np.array([_worth(word) for word in words])
        spoken["human"] = [words[index] for index in random.choice(len(words), len(words), p=worth / worth.sum())]
        sources = random.choice(list(_SOURCES), _AT_A_TIME, p=[share for share, *_ in _SOURCES.values()])
        pairs = [one for one in map(pair, sources) if len(one.mel) <= _LONGEST_COLUMNS]
        yield from batched(pairs, random, _BATCH_COLUMNS)
