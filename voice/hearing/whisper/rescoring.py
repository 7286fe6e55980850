"""Any Whisper checkpoint as a second opinion on the candidates, for a model that knows the language better than ours.

Models differ in how sure of themselves they are. Each is therefore tried once on synthetic words, and its scores are
measured from what it gives to words that were not said. Thresholds set for one model then hold for another.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voice.audio.resampling import resample
from voice.hearing.frames import RATE
from voice.hearing.score import Candidate
from voice.hearing.tree import Reading
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.decoder import LANGUAGE_TOKENS, Decoder, Spellings
from voice.hearing.whisper.tailed import Network, encode
from voice.speaking import espeak

# A candidate gains `_WEIGHT` nats for each standard deviation above `_NEUTRAL`, and gains or loses `_MOST` at most.
_WEIGHT, _NEUTRAL, _MOST = 1.0, 1.0, 3.0
_FILE = "calibration.npz"
_TRIAL_WORDS = {
    "nb": ("hus", "bil", "katten", "sol", "vindu", "fisk", "lampe", "skog"),
    "sv": ("bord", "hund", "blomma", "regn", "kaffe", "mjölk", "gata", "snö"),
}


def _spellings(reading: Reading) -> Spellings:
    numbers = [phrase.option.number for phrase in reading.phrases]
    return reading.text, reading.text.capitalize(), *([] if None in numbers else [", ".join(map(str, numbers))])


def _lifts(decoder: Decoder, encoded: np.ndarray, texts: Sequence[Spellings], language: str) -> np.ndarray:
    """How much likelier the decoder finds each text in this sound than in a wordless murmur."""
    return decoder.scores(encoded, texts, language) - decoder.biases(texts, language)


def _spoken(text: str, lang: str, voice: str) -> np.ndarray:
    return resample(*espeak.speak(text, lang, voice, 150))


def _murmur() -> np.ndarray:
    """Speech with no words in it: many voices at once, backwards."""
    voices = ("m1", "f1", "m2", "f2", "m3", "f3", "m4", "f4")
    talk = [_spoken(" ".join(_TRIAL_WORDS["nb"]), "nb", voice)[::-1] for voice in voices]
    return np.sum([np.roll(one, index * RATE * 2 // 5)[:RATE] for index, one in enumerate(talk)], axis=0)


def calibrate(checkpoint: Checkpoint, folder: Path) -> None:
    encoder, bands = Network.load(folder, "encoder"), checkpoint.config["num_mel_bins"]
    murmur = _murmur()
    encoded_murmur = encode(encoder, murmur, bands)
    decoder = Decoder(Network.load(folder, "decoder"), checkpoint.tokenizer_file, encoded_murmur)
    wrong = []
    for lang, words in _TRIAL_WORDS.items():
        for index, said in enumerate(words):
            samples = np.pad(_spoken(said, lang, ("", "f3")[index % 2]), RATE // 5)
            samples += np.resize(murmur, len(samples)) * (0.03 if index < len(words) // 2 else 0.001)
            others = [(word, word.capitalize()) for word in words if word != said]
            wrong += _lifts(decoder, encode(encoder, samples, bands), others, LANGUAGE_TOKENS[lang][0]).tolist()
    np.savez(folder / _FILE, murmur=encoded_murmur, mean=np.mean(wrong), deviation=np.std(wrong))


class WhisperRescorer:
    def __init__(self, checkpoint: Checkpoint, folder: Path) -> None:
        self._encoder, self._bands = Network.load(folder, "encoder"), checkpoint.config["num_mel_bins"]
        with np.load(folder / _FILE) as calibration:
            self._mean, self._deviation = calibration["mean"], calibration["deviation"]
            self._decoder = Decoder(Network.load(folder, "decoder"), checkpoint.tokenizer_file, calibration["murmur"])

    def __call__(self, samples: np.ndarray, candidates: Sequence[Candidate]) -> np.ndarray:
        lang = candidates[0].reading.phrases[-1].words[-1].word.lang  # a Swede at a Norwegian table speaks Swedish
        encoded, texts = encode(self._encoder, samples, self._bands), [_spellings(each.reading) for each in candidates]
        lifts = np.max([_lifts(self._decoder, encoded, texts, each) for each in LANGUAGE_TOKENS[lang]], axis=0)
        return (_WEIGHT * ((lifts - self._mean) / self._deviation - _NEUTRAL)).clip(-_MOST, _MOST)
