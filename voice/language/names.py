"""Players' names: which are allowed, how they are spoken, and the words that stand for them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence

from voice.language.text import Index, compose, fold, folded_words

MAX_NAME_LENGTH = 60

_MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|\[/?[a-z#][a-z0-9#_ =.]*\]|\[/\]|&\w+;")
# Unicode's marks, embeddings, overrides and isolates that set the direction of the text round them.
_DIRECTION_MARKS = dict.fromkeys((0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x2070)))
_ZERO_WIDTH = dict.fromkeys((0x200B, 0x2060, 0xFEFF))
# What else shows as nothing: selectors of an emoji's style, and the blanks of Hangul and Braille.
_UNSEEN = dict.fromkeys((0x034F, 0x115F, 0x1160, 0x2800, *range(0xFE00, 0xFE10)))
_PICTURE = re.compile("[\u200d\u20e3\u2190-\u2bff\ufe0e\ufe0f\U0001f000-\U0001faff\U000e0020-\U000e007f]+")


def unsteered(text: str) -> str:
    return text if text.isascii() else text.translate(_DIRECTION_MARKS)


def tidy(name: str) -> str:
    """Trimmed and composed, and with nothing that could steer a terminal or turn other text round."""
    name = unsteered(name).translate(_ZERO_WIDTH)
    printable = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
    return " ".join(unicodedata.normalize("NFC", printable).split())


def compared(name: str) -> str:
    """The same for names that differ only in letter case, or in what can't be seen."""
    return " ".join(compose(name).translate(_UNSEEN).casefold().split())


def same_name(one: str, other: str) -> bool:
    return compared(one) == compared(other)


def refusal(name: str, taken: Iterable[str]) -> str | None:
    """The key of the reply that says why a tidy name can't sit down, or None."""
    if not compared(name) or len(name) > MAX_NAME_LENGTH:
        return "name_unusable"
    return "name_taken" if any(same_name(name, other) for other in taken) else None


def spoken(name: str) -> str:
    """Without emoji and markup. Empty when nothing else is left."""
    for text in (_MARKUP.sub(" ", compose(name)), compose(name)):
        if words := re.findall(r"[^\W_]+(?:['’-][^\W_]+)*", text):
            return " ".join(words)
    return ""


class Roster:
    """The names at one table. `spell` turns text into sayable words; `seat_word` stands in for a name with none."""

    def __init__(
        self, names: Sequence[str], sounds: Mapping[str, str], spell: Callable[[str], list[str]], seat_word: str
    ) -> None:
        self.names = tuple(names)
        spellings = {compared(name): spoken(sound) for name, sound in sounds.items() if spoken(sound)}
        self.sounds = {name: spellings[compared(name)] for name in names if compared(name) in spellings}
        plain = {name: spoken(name) or f"{seat_word} {seat}" for seat, name in enumerate(names, start=1)}
        # People with no seat are spoken of too: in "Skal Sean vere med?", and after leaving.
        self._for_voice = {
            form: spellings[compared(name)]
            for name in sounds
            if compared(name) in spellings
            for form in filter(None, (name, name.title()))
        } | {name: self.sounds.get(name, plain[name]) for name in names}
        self._spoken_otherwise = _any_of(self._for_voice)
        self._written = _any_of(map(compose, names), re.IGNORECASE)
        # In order of precedence: "Anne" is the player called so, before it is short for Anne Marie.
        said = {name: [spell(plain[name]), spell(self.sounds.get(name, ""))] for name in names}
        tiers = [
            {name: [folded_words(name)] for name in names},
            {name: [folded_words(plain[name]), *(_folded(words) for words in said[name])] for name in names},
            {name: [_folded(["".join(words)]) for words in said[name]] for name in names},
            {name: _beginnings(folded_words(plain[name])) for name in names if spoken(name)},
        ]
        self.owners: dict[tuple[str, ...], list[str]] = {}
        for tier in tiers:
            found: dict[tuple[str, ...], list[str]] = {}
            for name, aliases in tier.items():
                for alias in dict.fromkeys(aliases):
                    if any(alias) and alias not in self.owners:
                        found.setdefault(alias, []).append(name)
            self.owners |= {a: who for a, who in found.items() if tier is not tiers[-1] or len(who) == 1}
        self.aliases = Index((alias, alias) for alias in self.owners)
        self.alias_words = self.aliases.words
        self.words = {name: self._heard_as(name, *said[name]) for name in names}

    def __eq__(self, other: object) -> bool:
        """Equal rosters share what has been compiled for them."""
        return isinstance(other, Roster) and (self.names, self.words, self.sounds) == (
            other.names,
            other.words,
            other.sounds,
        )

    def __hash__(self) -> int:
        return hash(self.names)

    def _heard_as(self, name: str, plain: list[str], sound: list[str]) -> list[list[str]]:
        """The word sequences to listen for. A name with a pronunciation of its own is listened for as one word."""
        forms = [["".join(plain)], ["".join(sound)]] if sound else [plain, *map(list, _beginnings(tuple(plain)))]
        own = [form for form in forms if self.owners.get(_folded(form)) == [name]]
        return (own[:1] if sound or len(plain) == 1 else own) or forms[:1]

    def places(self, text: str) -> list[tuple[int, int]]:
        """Where a composed text has a name as it is written, with all its marks: "Ola :)"."""
        return [match.span() for match in self._written.finditer(text)]

    def owner(self, alias: tuple[str, ...], typed: str) -> str | None:
        """Åse and Ase fold to one word, and so do "Ola" and "Ola :)". The name as typed decides between them."""
        owners = self.owners.get(alias)
        return next((name for name in owners if same_name(name, typed)), owners[0]) if owners else None

    def shortest(self, name: str) -> str:
        """The first name, where that is enough to be understood."""
        first = name.split()[0]
        return first if name not in self.sounds and self.owner(folded_words(first), first) == name else name

    def for_voice(self, line: str) -> str:
        """With each name as it sounds, and with no markup or emoji, whoever put them there."""
        line = self._spoken_otherwise.sub(lambda match: self._for_voice[match[0]], line)
        return re.sub(r" (?=[.,!?:])", "", " ".join(_PICTURE.sub(" ", _MARKUP.sub(" ", line)).split()))


def _any_of(names: Iterable[str], flags: int = 0) -> re.Pattern[str]:
    """A pattern that matches any of the names as whole words, the longest first."""
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile("|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in longest_first) or "(?!)", flags)


def _beginnings(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Anne-Marthe Øvrebø answers to "Anne" and to "Anne-Marthe"."""
    return [words[:1], words[:2]] if len(words) > 2 else [words[:1]]


def _folded(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(fold, words))
