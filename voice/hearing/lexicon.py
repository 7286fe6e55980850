"""Words -> the phones that an acoustic model tells apart."""

import functools
import re
import unicodedata
from typing import NamedTuple

from voice.hearing.bundle import Manifest
from voice.ports.sayable import Word
from voice.speaking import espeak
from voice.speaking.pronunciation import listed, respelled

BLANK = 0
Phonemes = tuple[int, ...]
_VOWELS = "aeiouyæøåäöəɛɔʉ"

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


def ipa_variants(text: str, lang: str) -> list[str]:
    """The likeliest first. eSpeak's own comes last: people do read words as they are spelt."""
    lang = "nb" if lang == "nn" else lang
    corrected = espeak.phonemes(respelled(text), lang)
    for spelling, wrong, right in _CORRECTIONS.get(lang, ()):
        if re.search(spelling, text):
            corrected = re.sub(wrong, right, corrected)
    return list(dict.fromkeys([*(listed(text, lang) or [corrected]), espeak.phonemes(text, lang)]))


class Pronunciation(NamedTuple):
    word: Word
    phones: Phonemes


class Lexicon:
    def __init__(self, manifest: Manifest) -> None:
        self._is_spelt = manifest.alphabet == "spelling"
        self._phone_of = {letter: phone for phone, letters in enumerate(manifest.phones) for letter in letters}
        self.vowels = sorted({self._phone_of[letter] for letter in _VOWELS if letter in self._phone_of})
        self.pronunciations = functools.lru_cache(maxsize=16_384)(self._pronunciations)

    def phones(self, letters: str) -> Phonemes:
        """Length, stress and doubling are dropped: few labels have them right."""
        phones: list[int] = []
        for letter in letters if self._is_spelt else letters.replace("sx", "x"):  # eSpeak's way to write Swedish sj
            phone = self._phone_of.get(letter) or self._phone_of.get(unicodedata.normalize("NFD", letter)[0])
            if phone and phones[-1:] != [phone]:
                phones.append(phone)
        return tuple(phones)

    def _pronunciations(self, word: Word) -> tuple[Pronunciation, ...]:
        """The likeliest first."""
        texts = word.sounds or (word.text,)
        forms = texts if self._is_spelt else [ipa for text in texts for ipa in ipa_variants(text, word.lang)]
        return tuple(Pronunciation(word, phones) for phones in dict.fromkeys(map(self.phones, forms)) if phones)
