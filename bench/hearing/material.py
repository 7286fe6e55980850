"""What is scored. Nothing was trained on these speakers, but the two Nordic people are a development set."""

import functools
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import fuzz, process

from models.material import acoustics, corpus, synthetic
from models.material.corpus import RATE, Clip, Purpose
from voice.language.language import Language

HUMAN, SYNTHETIC = "human", "synthetic"
_FOLDERS = {"nb": "gcompris-nb", "sv": "asterisk-sv"}
_MARGIN, _HOP = RATE // 2, RATE // 100
# gcompris-nb has English file names and no transcripts, so these are model-labelled.
_NORWEGIAN = (
    "blue:blå brown:brun green:grønn grey:grå pink:rosa purple:lilla red:rød white:hvit yellow:gul africa:Afrika "
    "asia:Asia austria:Østerrike belgium:Belgia brazil:Brasil denmark:Danmark egypt:Egypt estonia:Estland "
    "europe:Europa finland:Finland france:Frankrike germany:Tyskland iceland:Island ireland:Irland italy:Italia "
    "norway:Norge poland:Polen russia:Russland spain:Spania sweden:Sverige switz:Sveits"
)


@dataclass(frozen=True, eq=False)
class Said:
    text: str
    lang: str
    samples: np.ndarray  # trimmed, at a talking level
    meaning: object = None

    def heard_in(self, condition: str, draw: int = 0, purpose: Purpose = "score") -> np.ndarray:
        """With half a second of the room on each side. The same arguments give the same sound."""
        random = np.random.default_rng([zlib.crc32(self.samples.tobytes()), zlib.crc32(condition.encode()), draw])
        return acoustics.in_condition(np.pad(self.samples, _MARGIN), condition, purpose, random)


def recorded(clip: Clip, text: str, lang: str, meaning: object = None) -> Said:
    return Said(text, lang, acoustics.at_level(corpus.trimmed(clip.samples())), meaning)


def spoken(text: str, lang: str, meaning: object = None, take: int = 0, speed: float = 0.9) -> Said:
    return Said(text, lang, synthetic.speak(text, lang, synthetic.SCORING_VOICE, take, speed), meaning)


def fluent(said: Said) -> Said:
    """Piper's English voices halt for up to a second between Nordic words. This cuts each halt to a tenth of one."""
    frames = said.samples[: len(said.samples) // _HOP * _HOP].reshape(-1, _HOP)
    power = (frames**2).mean(axis=1)
    near_sound = np.convolve(power > power.max() * 10 ** (-30 / 10), np.ones(11), "same") > 0
    return replace(said, samples=acoustics.at_level(frames[near_sound].reshape(-1)))


@functools.cache
def number_words(lang: str) -> list[str]:
    return [Language(lang, "hageleik").word("number", number) for number in range(1, 21)]


@functools.cache
def recorded_numbers(lang: str, folder: str = "") -> list[Said]:
    """1 to 20."""
    clips = [clip for clip in corpus.clips("score", folder or _FOLDERS[lang]) if clip.kind == "number"]
    by_value = {clip.value: clip for clip in reversed(clips)}
    return [recorded(by_value[str(n)], word, lang, n) for n, word in enumerate(number_words(lang), 1)]


def spoken_numbers(lang: str, take: int = 0) -> list[Said]:
    return [spoken(word, lang, number, take) for number, word in enumerate(number_words(lang), 1)]


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[.,!?…\"]", " ", text).lower().split())


def _some(items: Iterable[Said], count: int) -> list[Said]:
    return sorted(items, key=lambda said: zlib.crc32(said.samples.tobytes()))[:count]


@functools.cache
def stand_in_grammars() -> list[list[Said]]:
    """Three of 30 entries: Norwegian words, Swedish words, and Swedish phrases of two to four words."""
    names = dict(pair.split(":") for pair in _NORWEGIAN.split())
    by_name = {re.sub(r".*?_|\.flac", "", clip.path, count=2): clip for clip in corpus.clips("score", _FOLDERS["nb"])}
    norwegian = [recorded(by_name[name], text, "nb", text) for name, text in names.items()]
    # Letters and the names of telephone protocols are not Swedish words.
    usable = [clip for clip in corpus.clips("score", _FOLDERS["sv"]) if not re.search("letters|spy", clip.path)]
    texts = {_plain(clip.text): clip for clip in usable if re.fullmatch(r"[a-zåäö ]{2,}", _plain(clip.text))}
    swedish = [recorded(clip, text, "sv", text) for text, clip in texts.items() if len(text.split()) <= 4]
    return [norwegian, *(_some((s for s in swedish if (" " in s.text) == long), 30) for long in (False, True))]


@functools.cache
def swedish_phrases() -> list[Said]:
    """Of three to five words."""
    texts = {_plain(clip.text): clip for clip in corpus.clips("score", _FOLDERS["sv"]) if "spy" not in clip.path}
    short = {text: clip for text, clip in texts.items() if re.fullmatch(r"[a-zåäö]+( [a-zåäö]+){2,4}", text)}
    return _some((recorded(clip, text, "sv", text) for text, clip in short.items()), 50)


@functools.cache
def other_words(lang: str) -> list[Said]:
    """Under a second long. Letters are left out, since "T" and "ti" or "N" and "en" may be the very same sound."""
    clips = corpus.clips("score", _FOLDERS[lang])
    words = [clip for clip in clips if clip.kind == "other" and not re.search("letters|alphabet", clip.path)]
    # Some of them say a number, such as "Mapp 5".
    said = [recorded(clip, _plain(clip.text), lang) for clip in words if not re.search(r"\d", clip.text)]
    return [one for one in said if len(one.samples) < RATE]


def nearest(text: str, choices: list[str], cut_off: float) -> str | None:
    match = process.extractOne(_plain(text), choices, scorer=fuzz.ratio, processor=_plain, score_cutoff=cut_off)
    return match[0] if match else None
