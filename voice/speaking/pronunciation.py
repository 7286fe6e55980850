"""How words sound where eSpeak NG is wrong: the one lexicon that is both spoken and listened for."""

import functools
import re
from collections.abc import Iterator

import yaml

from voice.speaking import espeak
from voice.system import paths

_FILES = ("names.yaml", "pronunciations.yaml")
_WORD = re.compile(r"([^\W\d_]+)")
# Greek spellings, which eSpeak reads letter by letter. After a double consonant, the h begins a new part: "opphav".
_GREEK = re.compile(r"ch(?=r)|(?<!t)th|(?<!p)ph")
_NORDIC = {"ch": "k", "th": "t", "ph": "f"}
# eSpeak writes these sounds with other symbols, and the voices know only eSpeak's.
_RETROFLEXES = str.maketrans({"ʈ": "rt", "ɖ": "rd", "ɳ": "rn"})
_FRICATIVES = str.maketrans({"ɧ": "sx", "ç": "x"})


@functools.cache
def _lexicon(lang: str) -> dict[str, list[str]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = (yaml.load((paths.shipped("grammars") / name).read_text(encoding="utf-8"), loader) for name in _FILES)
    return {word: forms for file in files for word, forms in file.get(lang, {}).items()}


def listed(word: str, lang: str) -> list[str]:
    """The word's forms in IPA, the commonest first; none if it has no entry."""
    return _lexicon("nb" if lang == "nn" else lang).get(word.lower(), [])


def respelled(name: str) -> str:
    """A name as eSpeak reads it best: "Christer" -> "krister"."""
    return _GREEK.sub(lambda letters: _NORDIC[letters[0]], name.lower())


def phonemes(text: str, lang: str) -> str:
    """A clause in IPA, for a voice that was trained on eSpeak's phonemes."""
    return " ".join(
        ipa.translate(_FRICATIVES) if ipa else espeak.phonemes(words, lang)
        for words, ipa in _parts(text, lang)
        if any(map(str.isalnum, words))  # eSpeak would read a lone mark by its name
    )


def for_espeak(text: str, lang: str) -> str:
    """A line for `espeak.speak`, with the listed words in its own notation."""
    return "".join(espeak.notation(ipa, lang) if ipa else words for words, ipa in _parts(text.replace("[", " "), lang))


def _parts(text: str, lang: str) -> Iterator[tuple[str, str | None]]:
    """Each listed word with its IPA. The words between stay together, since eSpeak reads one by its neighbours."""
    plain = ""
    for piece in _WORD.split(text):
        if forms := listed(piece, lang):
            yield from [(plain, None), (piece, forms[0].translate(_RETROFLEXES))]
            plain = ""
        else:
            plain += respelled(piece).title() if piece.istitle() else piece
    yield plain, None
