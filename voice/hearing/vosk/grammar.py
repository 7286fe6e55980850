"""What may be said, in a Vosk model's own words; and from Vosk's words back to a sentence that may be said."""

import functools
import json
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

import yaml
from rapidfuzz.distance import Levenshtein

from voice.ports.sayable import InOrder, OneOf, Option, Pattern, Sayable, Word, words
from voice.system import paths

UNKNOWN = "[unk]"
LETTERS_AN_ERROR = 5  # a word may have one wrong letter in so many; a short word must be exact
_RANK = {"due": 0, "usual": 1, "rare": 2}


class Match(NamedTuple):
    option: Option
    words: tuple[Word, ...]
    errors: int
    first: int  # where it begins and ends among the heard letters
    last: int


_Ends = dict[int, tuple[int, tuple[Word, ...]]]  # where a pattern can end: with how many errors, and by which words


@functools.cache
def _respellings() -> tuple[dict[str, str], dict[str, list[str]]]:
    listed = yaml.load((paths.shipped("grammars") / "respellings.yaml").read_bytes(), yaml.BaseLoader)
    return listed["letters"], listed["words"]


def spellings(word: Word) -> list[str]:
    """The word as it is written, and as a Swedish model may write it."""
    letters, listed = _respellings()
    found = []
    for written in (word.text, *map(str.lower, word.sounds)):
        swedish = written
        for norwegian, replacement in letters.items():
            swedish = swedish.replace(norwegian, replacement)
        found += [written, *listed.get(written, ()), swedish]
    return list(dict.fromkeys(found))


def letters_of(text: str) -> str:
    """Drops spaces, so that compounds match however they are split, and decomposes non-Latin letters (Hangul)."""
    return "".join(
        letter if "\u00c0" <= letter <= "\u024f" else unicodedata.normalize("NFD", letter)
        for letter in text
        if letter.isalnum()
    )


class Grammar:
    def __init__(self, sayable: Sayable, in_vocabulary: Callable[[str], bool]) -> None:
        self._options = sorted(sayable.options, key=lambda option: _RANK[option.expectancy])
        written = {word: spellings(word) for word in words(*(option.pattern for option in sayable.options))}
        self._letters = {word: {letters_of(one) for one in forms} - {""} for word, forms in written.items()}
        self._known = {
            word: [one for one in forms if one.split() and all(map(in_vocabulary, one.split()))]
            for word, forms in written.items()
        }
        self._unknown = [UNKNOWN] if in_vocabulary(UNKNOWN) else []
        self.dropped = sorted({word.text for word, known in self._known.items() if not known})
        self.share_dropped = sum(not known for known in self._known.values()) / max(len(self._known), 1)
        self.has_numbers = any(option.number is not None for option in sayable.options)

    @functools.cached_property
    def for_vosk(self) -> str | None:
        """The phrases as JSON, unescaped since Vosk drops escaped letters. None if empty, which would crash it."""
        phrases = self._phrases()
        return json.dumps(phrases + self._unknown, ensure_ascii=False) if phrases else None

    def _phrases(self) -> list[str]:
        """Vosk makes a model of word pairs from its phrases, so the pairs do as well as all the sentences would."""
        pairs: set[tuple[Word, Word]] = set()
        seen: dict[int, tuple[set[Word], set[Word], bool]] = {}

        def edges(pattern: Pattern) -> tuple[set[Word], set[Word], bool]:
            """Its first words, its last words, and whether it may be left out."""
            if isinstance(pattern, Word):
                return {pattern}, {pattern}, False
            if id(pattern) not in seen:
                firsts: set[Word] = set()
                lasts: set[Word] = set()
                optional = isinstance(pattern, InOrder)
                for part in pattern.options if isinstance(pattern, OneOf) else pattern.parts:
                    begins, ends, skippable = edges(part)
                    if isinstance(pattern, OneOf):
                        firsts, lasts, optional = firsts | begins, lasts | ends, optional or skippable
                    else:
                        pairs.update((before, after) for before in lasts for after in begins)
                        firsts = firsts | begins if optional else firsts
                        lasts, optional = lasts | ends if skippable else ends, optional and skippable
                seen[id(pattern)] = firsts, lasts, optional
            return seen[id(pattern)]

        for option in self._options:
            edges(option.pattern)
        alone = {one for known in self._known.values() for one in known}
        paired = {f"{a} {b}" for before, after in pairs for a in self._known[before] for b in self._known[after]}
        return sorted(alone | paired)

    def read(self, letters: str, force: bool = False) -> list[Match]:
        """One sentence that covers all the letters, or a run of rising numbers, or nothing."""
        ends = functools.cache(lambda pattern, first: self._ends(pattern, first, letters, force, ends))

        def matches(first: int, options: list[Option]) -> list[Match]:
            return [
                Match(option, said, errors, first, last)
                for option in options
                for last, (errors, said) in ends(option.pattern, first).items()
                if said
            ]

        whole = [match for match in matches(0, self._options) if match.last == len(letters)]
        if whole:
            return [min(whole, key=lambda match: match.errors)]
        numbers = [option for option in self._options if option.number is not None]
        runs: dict[int, list[Match]] = {0: []}
        for first in range(len(letters)):
            for match in sorted(matches(first, numbers), key=lambda match: match.errors) if first in runs else ():
                if not runs[first] or (match.option.number or 0) >= (runs[first][-1].option.number or 0):
                    runs.setdefault(match.last, [*runs[first], match])
        return runs.get(len(letters), [])

    def _ends(
        self, pattern: Pattern, first: int, letters: str, force: bool, ends: Callable[[Pattern, int], _Ends]
    ) -> _Ends:
        found: _Ends = {}

        def offer(last: int, errors: int, said: tuple[Word, ...]) -> None:
            if last not in found or errors < found[last][0]:
                found[last] = errors, said

        if isinstance(pattern, Word):
            for spelling in self._letters[pattern]:
                slack = len(letters) + len(spelling) if force else len(spelling) // LETTERS_AN_ERROR
                whole = first + len(spelling)
                for last in range(max(first, whole - slack), min(whole + slack, len(letters)) + 1):
                    if (errors := Levenshtein.distance(spelling, letters[first:last], score_cutoff=slack)) <= slack:
                        offer(last, errors, (pattern,))
        elif isinstance(pattern, OneOf):
            for option in pattern.options:
                for last, (errors, said) in ends(option, first).items():
                    offer(last, errors, said)
        else:
            found[first] = 0, ()
            for part in pattern.parts:
                so_far, found = found, {}
                for middle, (before, begun) in so_far.items():
                    for last, (errors, said) in ends(part, middle).items():
                        offer(last, before + errors, begun + said)
        return found
