"""From words as people write them to words that the grammar knows: dialects, stretching, compounds and slips.

A token keeps its own spelling and gains others. Only dialect forms touch a word that is known already.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence, Set
from functools import cached_property

from voice.language.grammar import Grammar
from voice.language.text import Token, fold, folded_words

SHORTEST_INFLECTED = 5  # letters, to be read as a word with a dialect's ending: the Swedish "toan" is not "to"
SHORTEST_MENDED = 4  # letters, for a slip to be mended: "ned", "nei" and "ni" are one letter apart
SHORTEST_WITH_A_WRONG_LETTER = 6  # in a shorter word, two letters may only swap: "treet" is no "treer"
SHORTEST_MENDED_ALONE = 6  # a lone word has no sentence to confirm the guess: "andre" is not "angre"
TWO_SLIPS_FROM = 9
SHORTEST_PART = 2
LONGEST_COMPOUND = 40
MOST_SLIPPED_WORDS = 2

_SOUND_ALIKE = str.maketrans({"æ": "e", "x": "ks", "w": "v", "z": "s"})
_ABOUT_SPELLING = ("dialect", "ending", "last_part", "after_digits")
_ABOUT_TALK = ("setting", "definite", "false_friend")
_NO_COMMAND_WORDS = ("first_name", "not_a_name", "aside", "talk", "imperative", *_ABOUT_TALK, *_ABOUT_SPELLING)


def _squeezed(word: str) -> str:
    """Without stretching, and the same for spellings that sound alike: "fæææm" and "fem", "kneckt" and "knekt"."""
    return re.sub(r"(.)\1+", r"\1", word.replace("ck", "k").translate(_SOUND_ALIKE))


class Speller:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._standard: dict[str, set[str]] = {}
        for standards, forms in self._listed("dialect"):
            for form in (*standards, *forms):
                self._standard.setdefault(form, set()).update(standards)
        self._endings = [(form, ending) for (ending,), forms in self._listed("ending") for form in forms]
        self._last_parts = [(form, word) for (word,), forms in self._listed("last_part") for form in forms]
        self._card_endings = grammar.index("after_digits").words
        self._command_words = grammar.vocabulary(_NO_COMMAND_WORDS)
        others = (grammar.index(name).words for name in ("aside", "talk"))
        self.known = self._command_words.union(self._standard, *others)

    def _listed(self, list_name: str) -> Iterator[tuple[tuple[str, ...], list[str]]]:
        for book in self._grammar.books:
            for value, forms in book.forms(list_name).items():
                yield folded_words(str(value)), [fold(form.strip("-")) for form in forms]

    @cached_property
    def _by_squeezed(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in sorted(self.known):
            found.setdefault(_squeezed(word), []).append(word)
        return found

    def respelt(
        self, text: str, tokens: Sequence[Token], names: Set[str], is_compound: Callable[[list[Token]], bool]
    ) -> list[Token]:
        """Without stray emoji and stammers, and with compounds taken apart."""
        wanted = [each for each in tokens if each.folded.isalnum() or each.folded in self.known or each.folded in names]
        found: list[Token] = []
        for token, following in zip(whole := self._joined(text, wanted, names), [*whole[1:], None], strict=False):
            token = self._with_forms(token, names)
            if not self.is_unknown(token, names):
                found.append(token)
            elif token.folded.removesuffix("s") in names:  # "Olas glas"
                found += [token._replace(folded=token.folded[:-1]), token._replace(folded="sin")]
            elif (parts := self._parts(token)) and is_compound(parts):
                found += parts
            elif not self._is_broken_off(text, token, following):
                found.append(token)
        return found

    def is_unknown(self, token: Token, names: Set[str]) -> bool:
        return token.folded.isalpha() and not (token.also or token.folded in self.known or token.folded in names)

    def _joined(self, text: str, tokens: list[Token], names: Set[str]) -> list[Token]:
        """ "ga-bong", "hage fyr" and "femmer'n" are one word each, and "7-eren" is 7."""
        found = tokens[:1]
        for token in tokens[1:]:
            last = found[-1]
            gap, both = text[last.end : token.start], Token(last.folded + token.folded, last.start, token.end)
            if last.folded.isdecimal():
                is_one = gap in ("", "-", "'", "’", ":") and token.folded in self._card_endings
                both = both._replace(folded=last.folded)
            elif gap in ("-", "'", "’"):
                is_one = not self.is_unknown(self._with_forms(both, names), names) and both.folded.isalpha()
            else:
                has_unknown = self.is_unknown(last, names) or self.is_unknown(token, names)
                is_one = has_unknown and both.folded in self.known and len(both.folded) >= SHORTEST_MENDED_ALONE
            found[-1:] = [both] if is_one else [last, token]
        return found

    def _with_forms(self, token: Token, names: Set[str]) -> Token:
        word = token.folded
        if word in names or not word.isalpha():
            return token
        forms = [word] if word in self.known else self._known_forms(word, names)
        also = {each for form in forms for each in (form, *self._standard.get(form, ()))}
        return token._replace(also=frozenset(also - {word}))

    def _known_forms(self, word: str, names: Set[str]) -> list[str]:
        squeezed = _squeezed(word)
        if found := [*self._by_squeezed.get(squeezed, ()), *(name for name in names if _squeezed(name) == squeezed)]:
            return found
        stems = ((word.removesuffix(form), ending) for form, ending in self._endings if word.endswith(form))
        inflected = [stem + ending for stem, ending in stems if len(word) >= SHORTEST_INFLECTED]
        found = [each for form in inflected for each in self._by_squeezed.get(_squeezed(form), ())]
        return found or [whole for form, whole in self._last_parts if squeezed.endswith(form)]

    def _parts(self, token: Token) -> list[Token]:
        """ "sparkongen" is "spar kongen", and "enogtyve" is "en og tyve"."""
        word = token.folded
        best: dict[int, list[Token]] = {0: []}
        for end in range(SHORTEST_PART, len(word) + 1) if len(word) <= LONGEST_COMPOUND else ():
            ways = []
            for at, head in best.items():
                part = token._replace(folded=word[at:end])
                if end - at >= SHORTEST_PART and (part.folded in self.known or (at and end == len(word))):
                    ways.append([*head, self._with_forms(part, frozenset())])
            if ways := [way for way in ways if not self.is_unknown(way[-1], frozenset())]:
                best[end] = min(ways, key=lambda way: (len(way), sum(p.folded not in self._command_words for p in way)))
        return best.get(len(word), [])

    def _is_broken_off(self, text: str, token: Token, following: Token | None) -> bool:
        """ "fi- fire", and "ned på kon… nei"."""
        if following is None or not text[token.end : following.start].startswith(("-", "..")):
            return False
        return any(word.startswith(token.folded) for word in (following.folded, *self._command_words))

    def mended(self, tokens: list[Token], names: Set[str]) -> list[list[Token]]:
        """The line with its slips of the finger mended: once for each word that the first of them may have been."""
        unknown = [at for at, token in enumerate(tokens) if self.is_unknown(token, names)]
        if not 0 < len(unknown) <= min(MOST_SLIPPED_WORDS, (len(tokens) + 1) // 2):
            return []
        near = {at: self._near(tokens[at].folded, names, alone=len(tokens) == 1) for at in unknown}
        if not all(near.values()):
            return []
        choices = [near | {unknown[0]: [word]} for word in near[unknown[0]]]
        return [
            [token._replace(also=frozenset(choice[at])) if at in choice else token for at, token in enumerate(tokens)]
            for choice in choices
        ]

    def _near(self, word: str, names: Set[str], alone: bool) -> list[str]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        shortest = SHORTEST_MENDED_ALONE if alone else SHORTEST_MENDED
        candidates = sorted(
            each
            for each in (*self._command_words, *names)
            if each[0] == word[0]
            and len(each) >= (SHORTEST_MENDED if each in names else shortest)
            and (max(len(word), len(each)) >= SHORTEST_WITH_A_WRONG_LETTER or sorted(word) == sorted(each))
        )
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        found = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=slips, limit=None)
        return [each for each, distance, _ in found if distance == found[0][1] and len(word) >= SHORTEST_MENDED]
