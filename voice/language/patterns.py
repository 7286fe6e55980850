"""Compiles the grammar into the patterns that hearing listens for, narrowed to what fits the state."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from voice.language import rarity, templates
from voice.language.intent import Expect
from voice.language.names import Roster, spoken
from voice.language.templates import Chain, Choice, Node, Rule, Slot, Words
from voice.language.text import folded_words
from voice.language.wordbook import LARGEST_NUMBER, Wordbook
from voice.ports.sayable import NOTHING, InOrder, OneOf, Option, Pattern, Word

# Patterns are kept so that hearing, which caches by their identity, meets the same ones again. The ranks on the
# table keep changing, so the store is bounded; this is some hundred turns' worth.
KEPT_PATTERNS = 8192

# Intents that are half a command, such as "ned på". The dialog asks for the rest.
HALVES = {"direction", "pile", "wrong_alone", "equal_alone", "play_what"}
_RACES = {"empty", "gabong", "challenge"}  # whoever shouts first wins, and the table answers at once

Only = frozenset[tuple[str, frozenset[Any]]]


def spell(text: str, book: Wordbook) -> list[str]:
    """Any text as words that can be listened for: lower case, with its numbers written out."""
    written = re.sub(r"\d{1,3}", lambda digits: f" {book.number(int(digits[0]))} ", text)
    return re.findall(r"[^\W\d_]+", written.lower())


def in_order(parts: Iterable[Pattern | None]) -> Pattern | None:
    """The parts one after another. In this file None matches no sentence, and `NOTHING` the empty one."""
    kept = []
    for part in parts:
        if part is None:
            return None
        if part is not NOTHING:
            kept.append(part)
    return NOTHING if not kept else kept[0] if len(kept) == 1 else InOrder(tuple(kept))


def one_of(options: Iterable[Pattern | None], costs: Sequence[float] = ()) -> Pattern | None:
    kept: dict[Pattern, float] = {}
    for option, cost in zip(options, costs or itertools.repeat(0.0), strict=False):
        if option is not None:
            kept[option] = min(cost, kept.get(option, cost))
    if any(kept.values()):
        return OneOf(tuple(kept), tuple(kept.values()))
    return None if not kept else next(iter(kept)) if len(kept) == 1 else OneOf(tuple(kept))


def _any_value(slot: str, values: Iterable[Pattern | None]) -> Pattern | None:
    kept = [each for each in values if each is not None]
    return one_of(kept, [rarity.of_a_value(slot, len(kept))] * len(kept))


@lru_cache(maxsize=KEPT_PATTERNS)
def phrase(text: str, lang: str) -> Pattern | None:
    words = re.findall(r"[^\W_]+", text)
    if not all(word.isalpha() for word in words) or (text and not words):  # digits and suit signs are only typed
        return None
    return in_order(Word(word, lang) for word in words)


class Patterns:
    """For one set of names. The first wordbook is the table's language."""

    def __init__(self, books: Sequence[Wordbook], roster: Roster, guests: Sequence[str]) -> None:
        self._books = books
        self._roster = roster
        self._guests = guests
        self._compiled = lru_cache(maxsize=KEPT_PATTERNS)(self._compile)
        self._sentences = lru_cache(maxsize=KEPT_PATTERNS // 8)(self._with_wake_word)
        self._slots_of = cache(self._find_slots)

    def option(self, expect: Expect) -> Option | None:
        only = dict(expect.only) if expect.number is None else {"number": (expect.number,)}
        frozen = frozenset((slot, frozenset(values)) for slot, values in only.items())
        # The wake word may lead any command, but numbers are chained, and must stay short.
        is_bare = expect.number is not None or expect.intent == "wake"
        wake = "needed" if expect.wake else "never" if is_bare else "may"
        pattern = self._sentences(expect.intent, frozen, wake) if expect.spoken and expect.spotted else None
        if pattern is None:
            return None
        intent, boost = expect.intent, expect.boost - rarity.of_an_intent(expect.intent, expect.expectancy)
        joins_a_count = intent == "empty"
        is_urgent = intent in _RACES or (expect.number is not None and not expect.may_be_a_slip)
        return Option(
            intent, pattern, expect.expectancy, expect.number, boost, joins_a_count, is_urgent, intent in HALVES
        )

    def _with_wake_word(self, intent: str, only: Only, wake: str) -> Pattern | None:
        sentences = self._all_languages("intents", intent, only)
        if wake == "never":
            return sentences
        table = self._books[0]
        wake_word = self._pattern(table.tree("intents", "wake"), table, frozenset())
        return in_order((wake_word if wake == "needed" else one_of((wake_word, NOTHING)), sentences))

    def _all_languages(self, section: str, name: str, only: Only) -> Pattern | None:
        return one_of(self._pattern(book.tree(section, name), book, only) for book in self._books)

    def compiled(self, section: str, name: str) -> Pattern | None:
        """An intent's or a rule's sentences, with any value in their slots."""
        return self._all_languages(section, name, frozenset())

    def _pattern(self, node: Node, book: Wordbook, only: Only) -> Pattern | None:
        slots = self._slots_of(node, book)
        return self._compiled(node, book, frozenset(limit for limit in only if limit[0] in slots))

    def _find_slots(self, node: Node, book: Wordbook) -> frozenset[str]:
        slots: set[str] = set()
        for leaf in templates.leaves(node):
            if isinstance(leaf, Slot):
                slots.add(leaf.slot)
            elif isinstance(leaf, Rule):
                slots |= self._slots_of(book.tree("rules", leaf.name), book)
        return frozenset(slots)

    def _compile(self, node: Node, book: Wordbook, only: Only) -> Pattern | None:
        if isinstance(node, Words):
            return phrase(node.text, book.lang)
        if isinstance(node, Chain):
            return in_order(self._pattern(part, book, only) for part in node.parts)
        if isinstance(node, Choice):
            return one_of((self._pattern(option, book, only) for option in node.options), node.costs)
        if isinstance(node, Rule):
            pattern = self._pattern(book.tree("rules", node.name), book, only)
            return one_of((pattern,), (rarity.LEAD_IN,)) if node.name == "lead_in" else pattern
        return self._slot(node, book, dict(only).get(node.slot))

    def _slot(self, node: Slot, book: Wordbook, allowed: frozenset[Any] | None) -> Pattern | None:
        list_name, slot = node.list_name, node.slot
        if list_name in ("number", "signed"):
            lowest = -LARGEST_NUMBER if list_name == "signed" else 0
            numbers = [n for n in range(lowest, LARGEST_NUMBER + 1) if allowed is None or n in allowed]
            minus = _filling(slot, _Part(sign=-1), Word("minus", book.lang))
            negative = in_order((minus, self._numbers(slot, [-n for n in numbers if n < 0], book)))
            return one_of((self._numbers(slot, [n for n in numbers if n >= 0], book), negative))
        if list_name == "name":
            names = [name for name in self._roster.names if allowed is None or name in allowed]
            return _any_value(slot, (_filling(slot, name, self._name(name)) for name in names))
        if list_name == "new_name":
            return self._newcomers(slot) if allowed is None or allowed else None
        forms = book.forms(list_name)
        values = [value for value in forms if allowed is None or value in allowed]
        return _any_value(slot, (_filling(slot, value, _any_form(forms[value], book, list_name)) for value in values))

    def _numbers(self, slot: str, numbers: list[int], book: Wordbook) -> Pattern | None:
        """Hundreds that take the same endings share one branch, so all of 0 to 999 is a small tree."""

        def below_hundred(values: Iterable[int]) -> Pattern | None:
            return _any_value(
                slot, (_filling(slot, value, _any_form(book.below_hundred[value], book)) for value in values)
            )

        endings: dict[int, list[int]] = {}
        for number in numbers:
            endings.setdefault(number - number % 100, []).append(number % 100)
        branches = [below_hundred(endings.pop(0, []))]
        sharing: dict[tuple[int, ...], list[int]] = {}
        for hundreds, rests in endings.items():
            sharing.setdefault(tuple(rests), []).append(hundreds)
        joint = one_of((self._pattern(Rule("and"), book, frozenset()), NOTHING))
        for shared, heads in sharing.items():
            head = _any_value(
                slot, (_filling(slot, _Part(each), _any_form(book.hundreds[each], book)) for each in heads)
            )
            tail = in_order((joint, below_hundred(rest for rest in shared if rest)))
            branches.append(in_order((head, one_of((tail, _filling(slot, 0, NOTHING) if 0 in shared else None)))))
        return one_of(branches)

    def _name(self, name: str) -> Pattern | None:
        lang, sound = self._books[0].lang, self._roster.sounds.get(name)
        sounds = (sound,) if sound else ()
        forms = self._roster.words[name]
        return one_of(in_order(Word(word, lang, sounds) for word in form) for form in forms if form)

    def _newcomers(self, slot: str) -> Pattern | None:
        """Hearing knows no free words: a newcomer is one who has played here before, or has a common name."""
        book = self._books[0]
        names = [*map(spoken, self._guests), *(form for forms in book.forms("first_name").values() for form in forms)]
        free = [name for name in names if name and folded_words(name) not in self._roster.owners]
        return _any_value(slot, (_filling(slot, name.lower(), phrase(name.lower(), book.lang)) for name in free))


patterns_for = lru_cache(maxsize=6)(Patterns)  # the next game at the same table needs the same ones


def _any_form(forms: Sequence[str], book: Wordbook, list_name: str = "number") -> Pattern | None:
    costs = book.costs(list_name)
    return one_of((phrase(form, book.lang) for form in forms), [costs.get(form, 0.0) for form in forms])


def _filling(slot: str, value: Any, pattern: Pattern | None) -> Pattern | None:
    return pattern and InOrder((pattern,), (slot, value))


class _Part(NamedTuple):
    """The beginning of a number: its "minus" or its hundreds. `joined` adds it to the rest."""

    hundreds: int = 0
    sign: int = 1


def joined(filled: Iterable[tuple[str, Any]]) -> tuple[tuple[str, Any], ...]:
    """The slots that hearing found filled, with the parts of each number put together."""
    found, part = [], _Part()
    for slot, value in filled:
        if isinstance(value, _Part):
            part = _Part(part.hundreds + value.hundreds, part.sign * value.sign)
        else:
            found.append((slot, value if part == _Part() else part.sign * (part.hundreds + value)))
            part = _Part()
    return tuple(found)
