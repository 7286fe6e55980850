"""Words -> phones: the few dozen sounds that the phoneme head tells apart."""

import functools
import re
import unicodedata
from typing import NamedTuple

import yaml

from voice import espeak, paths
from voice.sayable import Word

# Each phone, with the IPA letters that count as it. The order is the trained head's; 0 is CTC's blank.
_LETTERS = {
    "-": "",
    "a": "aɑɐʌ",
    "æ": "æ",
    "e": "eɛ",
    "ə": "əɜɚᵻɨɯ",
    "i": "iɪ",
    "y": "yʏ",
    "ʉ": "ʉɵ",
    "ø": "øœ",
    "o": "oɔɒ",
    "u": "uʊw",
    "p": "p",
    "b": "bβ",
    "t": "tʈ",
    "d": "dðɖ",
    "k": "kqc",
    "g": "gɡɣɟ",
    "f": "fθ",
    "v": "vʋ",
    "s": "sz",
    "ʃ": "ʃʂɕçʒʑʐɬ",
    "x": "xɧχ",
    "h": "hɦ",
    "j": "jʝ",
    "l": "lɫɭʎ",
    "r": "rɾɹʁʀ",
    "m": "mɱ",
    "n": "nɲɳ",
    "ŋ": "ŋ",
}
PHONES = tuple(_LETTERS)
BLANK = 0
VOWELS = tuple(range(1, PHONES.index("p")))
_PHONE_OF = {letter: number for number, letters in enumerate(_LETTERS.values()) for letter in letters}

Phones = tuple[int, ...]

# Where eSpeak departs from how people speak, across whole classes of words: (spelling, its IPA, better IPA).
_CORRECTIONS = {
    "nb": (
        ("e$", "a$", "ə"),
        ("(er|en|ene|ere)$", "(?<![ˈˌ])(a|eː)(?=[rn]ə?$)", "ə"),
        ("rt", "rt", "ʈ"),
        ("rs", "rs", "ʂ"),
    ),
    "sv": (("(on|or)$", "(?<!ˈ)uː(?=[nr]$)", "ɔ"), ("tio", "iːˌ?uː", "i"), ("rs", "rs", "ʂ")),
}


def from_ipa(ipa: str) -> Phones:
    """Length, stress and doubling are dropped: few labels have them right."""
    phones: list[int] = []
    for letter in ipa.replace("sx", "x"):  # eSpeak's way to write the Swedish sj
        phone = _PHONE_OF.get(letter) or _PHONE_OF.get(unicodedata.normalize("NFD", letter)[0])
        if phone and phones[-1:] != [phone]:
            phones.append(phone)
    return tuple(phones)


@functools.cache
def _dictionary() -> dict[str, dict[str, list[str]]]:
    text = (paths.shipped("grammars") / "pronunciations.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def ipa_variants(text: str, lang: str) -> list[str]:
    """The likeliest first. eSpeak's own comes last: people do read words as they are spelt."""
    lang = "nb" if lang == "nn" else lang
    plain = corrected = espeak.phonemes(text, lang)
    for spelling, wrong, right in _CORRECTIONS.get(lang, ()):
        if re.search(spelling, text):
            corrected = re.sub(wrong, right, corrected)
    return list(dict.fromkeys([*_dictionary().get(lang, {}).get(text, [corrected]), plain]))


class Pronunciation(NamedTuple):
    word: Word
    ipa: str
    phones: Phones


@functools.lru_cache(maxsize=16_384)
def pronunciations(word: Word) -> tuple[Pronunciation, ...]:
    """Those that the head can tell apart, the likeliest first."""
    distinct: dict[Phones, Pronunciation] = {}
    for text in word.sounds or (word.text,):
        for ipa in ipa_variants(text, word.lang):
            if phones := from_ipa(ipa):
                distinct.setdefault(phones, Pronunciation(word, ipa, phones))
    return tuple(distinct.values())
