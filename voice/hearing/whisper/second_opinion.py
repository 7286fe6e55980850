"""Any Whisper checkpoint as a judge, on one scale.

Models differ in how sure of themselves they are. Each is therefore tried once on synthetic words, and its scores are
measured from what it gives to words that were not said. Thresholds set for one model then hold for another.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voice import espeak
from voice.audio.resampling import resample
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.features import RATE
from voice.hearing.whisper.judge import Judge, Spellings
from voice.hearing.whisper.network import Network, encode
from voice.hearing.whisper.spotter import Sound

_FILE = "calibration.npz"
_TRIAL_WORDS = {
    "nb": ("hus", "bil", "katten", "sol", "vindu", "fisk", "lampe", "skog"),
    "sv": ("bord", "hund", "blomma", "regn", "kaffe", "mjölk", "gata", "snö"),
}


def spellings(text: str, *others: str) -> Spellings:
    return (text, text.capitalize(), *others)


def _spoken(text: str, lang: str, voice: str) -> np.ndarray:
    return resample(*espeak.speak(text, lang, voice, 150))


def _murmur() -> np.ndarray:
    """Many voices at once, backwards."""
    voices = ("m1", "f1", "m2", "f2", "m3", "f3", "m4", "f4")
    talk = [_spoken(" ".join(_TRIAL_WORDS["nb"]), "nb", voice)[::-1] for voice in voices]
    return np.sum([np.roll(one, index * RATE * 2 // 5)[:RATE] for index, one in enumerate(talk)], axis=0)


def calibrate(checkpoint: Checkpoint, folder: Path) -> None:
    encoder, bands = Network.load(folder, "encoder"), checkpoint.config["num_mel_bins"]
    murmur = _murmur()
    encoded_murmur = encode(encoder, murmur, ["encoded"], bands)[0]
    judge = Judge(Network.load(folder, "decoder"), checkpoint.tokenizer_file, encoded_murmur)
    wrong = []
    for lang, words in _TRIAL_WORDS.items():
        for index, said in enumerate(words):
            samples = np.pad(_spoken(said, lang, ("", "f3")[index % 2]), RATE // 5)
            samples += np.resize(murmur, len(samples)) * (0.03 if index < len(words) // 2 else 0.001)
            others = [spellings(word) for word in words if word != said]
            scores = judge.scores(encode(encoder, samples, ["encoded"], bands)[0], others, lang)
            wrong.append(np.stack([scores, scores - judge.biases(others, lang)], axis=1))
    all_wrong = np.concatenate(wrong)
    np.savez(folder / _FILE, murmur=encoded_murmur, mean=all_wrong.mean(axis=0), deviation=all_wrong.std(axis=0))


class SecondOpinion:
    def __init__(self, checkpoint: Checkpoint, folder: Path, shares_encoder: bool) -> None:
        """With `shares_encoder`, this is the spotter's own model, and sounds come encoded already."""
        self._encoder = None if shares_encoder else Network.load(folder, "encoder")
        self._bands = checkpoint.config["num_mel_bins"]
        with np.load(folder / _FILE) as calibration:
            self._mean, self._deviation = calibration["mean"], calibration["deviation"]
            self._judge = Judge(Network.load(folder, "decoder"), checkpoint.tokenizer_file, calibration["murmur"])

    def scores(self, sound: Sound, candidates: Sequence[Spellings], lang: str) -> np.ndarray:
        """For each candidate: how likely it is written down, and how much likelier than with no words to hear."""
        encoded = encode(self._encoder, sound.samples, ["encoded"], self._bands)[0] if self._encoder else sound.encoded
        scores = self._judge.scores(encoded, candidates, lang)
        return (
            np.stack([scores, scores - self._judge.biases(candidates, lang)], axis=1) - self._mean
        ) / self._deviation
