"""Players' names: which are allowed, how they are spoken, and the words that stand for them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence

from voice.language.text import Index, compose, fold, folded_words

MAX_NAME_LENGTH = 60

_MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|\[/?[a-z#][a-z0-9#_ =.]*\]|\[/\]|&\w+;")
# Unicode's marks, embeddings, overrides and isolates that set the direction of the text round them.
_STEERING = dict.fromkeys((0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x2070)))


def unsteered(text: str) -> str:
    return text if text.isascii() else text.translate(_STEERING)


def tidy(name: str) -> str:
    """Trimmed and composed, and with nothing that could steer a terminal or turn other text round."""
    name = unsteered(name)
    printable = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name.replace("\ufeff", ""))
    return " ".join(unicodedata.normalize("NFC", printable).split())


def same_name(one: str, other: str) -> bool:
    return compose(one).casefold() == compose(other).casefold()


def refusal(name: str, taken: Iterable[str]) -> str | None:
    """The key of the reply that says why a tidy name can't sit down, or None."""
    if not compose(name).strip() or len(name) > MAX_NAME_LENGTH:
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
        self.sounds = {name: spoken(sounds[name]) for name in names if spoken(sounds.get(name, ""))}
        plain = {name: spoken(name) or f"{seat_word} {seat}" for seat, name in enumerate(names, start=1)}
        self._for_voice = {name: self.sounds.get(name, plain[name]) for name in names}
        self._longest_first = re.compile(
            "|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(names, key=len, reverse=True)) or "(?!)"
        )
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

    def _heard_as(self, name: str, plain: list[str], sound: list[str]) -> list[list[str]]:
        """The word sequences to listen for. A spelling for the voice belongs to the name as one word."""
        forms = [["".join(plain)], ["".join(sound)]] if sound else [plain, *map(list, _beginnings(tuple(plain)))]
        own = [form for form in forms if self.owners.get(_folded(form)) == [name]]
        return (own[:1] if sound or len(plain) == 1 else own) or forms[:1]

    def owner(self, alias: tuple[str, ...], typed: str) -> str | None:
        """Åse and Ase fold to one word, so the letters as typed decide between them."""
        owners = self.owners.get(alias)
        return next((name for name in owners if same_name(name, typed)), owners[0]) if owners else None

    def shortest(self, name: str) -> str:
        """The first name, where that is enough to be understood."""
        first = name.split()[0]
        return first if name not in self.sounds and self.owner(folded_words(first), first) == name else name

    def for_voice(self, line: str) -> str:
        return self._longest_first.sub(lambda match: self._for_voice[match[0]], line)


def _beginnings(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Anne-Marthe Øvrebø answers to "Anne" and to "Anne-Marthe"."""
    return [words[:1], words[:2]] if len(words) > 2 else [words[:1]]


def _folded(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(fold, words))
