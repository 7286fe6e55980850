"""Compiles all that a typed line may hold into the vocabulary in which hearing writes an utterance down."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache

from voice.language import rarity
from voice.language.files import Entries, everyday_entries
from voice.language.intent import Expect
from voice.language.names import Roster
from voice.language.patterns import HALVES, Patterns, in_order, one_of, phrase
from voice.language.wordbook import Wordbook, about_rule, woken_rule
from voice.ports.sayable import INTENT, NOTHING, WAKES, InOrder, OneOf, Pattern, Vocabulary, Word, words

# In nats. Together these are the language model: what is cheaper is written down on less evidence.
_COMMAND = {"due": 2.0, "usual": 3.0, "rare": 5.0}
_WAKE_WORD, _COMMON_ASIDE, _ASIDE, _LEAD, _PART = 3.0, 3.0, 7.5, 4.0, 6.0
_TALK_MARK, _KEY_WORD, _OTHER_WORD = 6.5, 6.5, 11.0  # at most; a common word costs what its frequency says
_OTHER_COUNTRY = 1.5
_HALF = 3.0  # a command that is begun is mostly finished
_WORDING = 0.6  # of the log of a choice's size. It is under 1, since many wordings are for the other languages.
_INTERJECTION, _CORRECTION = 5.5, 5.0
# A command, "eller forresten" or the like, and another. Without the first, any talk would be bent into such an opening.
_SAID_ANEW = 13.0
_CORRECTION_BY_NO = 4.5  # If lower, "ned på fem" is written down as "nei på fem".
_TALK = (INTENT, None)
_COMMON_ASIDES = ("opening", "closing")
_COMMON_WORDS = 2500  # of the table's language. Talk that is written down as what it is can't be taken for a command.
_WRITTEN_AS = {"nn": "nb"}  # wordfreq has no nynorsk
_OWN_LETTERS = {"sv": str.maketrans("æø", "äö"), "": str.maketrans("äö", "æø")}

_Priced = tuple[Pattern | None, float]


class Vocabularies:
    """For one set of names. The first wordbook is the table's language, in which every word is pronounced."""

    def __init__(self, books: Sequence[Wordbook], scope: str, roster: Roster, guests: Sequence[str]) -> None:
        self._books, self._scope, self._roster, self._guests = tuple(books), scope, roster, guests
        self._sentences, self._key_words = cache(self._find_sentences), cache(self._find_key_words)
        self._spoken = cache(self._as_spoken)
        self._vocabulary = lru_cache(maxsize=32)(self._compile)

    @cached_property
    def _book(self) -> Wordbook:
        return _merged(self._books, self._scope)

    @cached_property
    def _patterns(self) -> Patterns:
        return Patterns([self._book], self._roster, self._guests)

    def __call__(self, expects: Iterable[Expect]) -> Vocabulary:
        """Any value is listened for, and not only those that fit, so the vocabulary lasts for a whole phase."""
        costs: dict[tuple[str, bool], float] = {}
        spoken = [each for each in expects if each.spoken and each.intent != "wake"]
        for each in spoken:
            key = each.intent, each.wake
            more = _HALF if each.intent in HALVES else rarity.IN_A_TRANSCRIPT.get(each.intent, 0.0)
            costs[key] = min(_COMMAND[each.expectancy] + more, costs.get(key, math.inf))
        return self._vocabulary(tuple(costs.items()), any(each.woken for each in spoken))

    def _compile(self, costs: tuple[tuple[tuple[str, bool], float], ...], is_awake: bool) -> Vocabulary:
        plain: list[_Priced] = []
        woken: list[_Priced] = []
        for (intent, needs_wake_word), cost in costs:
            (woken if needs_wake_word else plain).append((self._sentences("intents", intent, intent), cost))
            for rule in (woken_rule(intent), about_rule(intent)):
                woken.append((self._sentences("rules", rule, intent), _COMMAND["usual"]))
            woken.append((self._key_words(intent), _KEY_WORD))
        plain.append((self._small_words, 0.0))
        return (
            Vocabulary(_priced(plain + woken), _priced([])) if is_awake else Vocabulary(_priced(plain), _priced(woken))
        )

    def _find_key_words(self, intent: str) -> Pattern | None:
        """Each by itself, since other words may stand between them."""
        sentences = self._sentences("rules", about_rule(intent))
        return sentences and one_of(sorted(words(sentences), key=repr))

    def _find_sentences(self, section: str, name: str, intent: str | None = None) -> Pattern | None:
        pattern = self._patterns.compiled(section, name)
        return in_order((pattern and self._spoken(pattern), _marked((INTENT, intent)) if intent else NOTHING))

    @cached_property
    def _small_words(self) -> Pattern | None:
        """All that can stand beside a command: asides, the parts of a correction, and the words of talk."""
        book, lang = self._book, self._book.lang

        def listed(list_name: str, kinds: Iterable[object] = ()) -> list[Pattern]:
            forms = (
                form for kind, each in book.forms(list_name).items() if not kinds or kind in kinds for form in each
            )
            return [self._spoken(pattern) for form in forms if (pattern := phrase(form, lang))]

        no, part, whole = (self._sentences("rules", name) for name in ("no", "part", "said_anew"))
        rather = one_of(listed("aside", ("rather", "sorry")))
        talk: list[_Priced] = [(Word(word, lang), cost) for word, cost in _common_words(lang).items()]
        talk += [(each, _TALK_MARK) for each in listed("talk")]
        talk += [(each, _OTHER_WORD) for each in listed("setting")]
        talk.append((self._sentences("rules", "sounds_alike"), _ASIDE))
        return _priced(
            [
                (in_order((self._sentences("intents", "wake"), _marked(WAKES))), _WAKE_WORD),
                *((each, _COMMON_ASIDE) for each in listed("aside", _COMMON_ASIDES)),
                (no, _INTERJECTION),
                *((each, _ASIDE) for each in listed("aside")),
                (self._sentences("rules", "lead"), _LEAD),
                (part, _PART),
                (in_order((no, one_of((part, whole)))), _CORRECTION_BY_NO),
                (in_order((rather, part)), _CORRECTION),
                (in_order((whole, _priced([(NOTHING, 0.0), (no, _COMMON_ASIDE)]), rather, whole)), _SAID_ANEW),
                (in_order((_priced(talk), _marked(_TALK))), 0.0),
            ]
        )

    def _as_spoken(self, pattern: Pattern) -> Pattern:
        """With a cost on every choice, and every word in its dialects."""
        if isinstance(pattern, InOrder):
            parts = [each for part in pattern.parts for each in (self._interjection, self._spoken(part))]
            return replace(pattern, parts=tuple(parts[1:]))
        if isinstance(pattern, OneOf):
            costs = pattern.costs or (0.0,) * len(pattern.options)
            share = _WORDING * max(math.log(sum(math.exp(-cost) for cost in costs)), 0.0)
            return OneOf(tuple(map(self._spoken, pattern.options)), tuple(cost + share for cost in costs))
        return self._word(pattern)

    @cached_property
    def _interjection(self) -> Pattern:
        """Without this, "Sara er snart ute" would cost so much more than "Sara er ute" that "snart" would be lost."""
        marks = (form for kind in ("negation", "time") for form in self._book.forms("talk")[kind])
        fillers = self._book.forms("aside")["between"]
        talk, filler = (
            one_of(self._word(Word(form, self._book.lang)) for form in forms if form.isalpha())
            for forms in (marks, fillers)
        )
        return _priced([(NOTHING, 0.0), (in_order((talk, _marked(_TALK))), _INTERJECTION), (filler, _INTERJECTION)])

    def _word(self, pattern: Word) -> Word:
        letters = _OWN_LETTERS.get(pattern.lang, _OWN_LETTERS[""])
        standards, forms = _dialects(self._book).get(pattern.text, ((), ()))
        sounds = pattern.sounds or tuple(dict.fromkeys(each.translate(letters) for each in (pattern.text, *standards)))
        return replace(pattern, sounds=sounds, dialects=tuple(each.translate(letters) for each in forms))


vocabularies_for = lru_cache(maxsize=12)(Vocabularies)


def _priced(options: Sequence[_Priced]) -> OneOf:
    kept = [(pattern, cost) for pattern, cost in options if pattern]
    return OneOf(tuple(pattern for pattern, _ in kept), tuple(cost for _, cost in kept))


@cache
def _marked(fills: tuple[str, object]) -> Pattern:
    return InOrder((), fills)


@lru_cache(maxsize=8)
def _merged(books: tuple[Wordbook, ...], scope: str) -> Wordbook:
    """One book with every language's wordings and the everyday ones. Only the table's own numbers are in it."""
    table, merged = books[0], Entries()
    for book in (*books, Wordbook(table.lang, everyday_entries(scope))):
        cost = _OTHER_COUNTRY if (book.lang == "sv") != (table.lang == "sv") else 0.0
        for section in ("lists", "rules", "intents", "numbers"):
            for name, entries in book.entries[section].items():
                if book is table or (section != "numbers" and name != "number"):
                    known = {(each.value, each.text) for each in merged[section].get(name, ())}
                    for entry in (each for each in entries if (each.value, each.text) not in known):
                        merged.add(replace(entry, cost=entry.cost + cost))
    return Wordbook(table.lang, merged)


@lru_cache(maxsize=8)
def _dialects(book: Wordbook) -> dict[str, tuple[list[str], list[str]]]:
    """For each word: the standard words that it can stand for, and their dialect forms."""
    found: dict[str, tuple[list[str], list[str]]] = {}
    for key, forms in book.forms("dialect").items():
        for word in (standards := str(key).split()):
            alike, others = found.setdefault(word, ([], []))
            alike += standards
            others += forms
    return found


@cache
def _common_words(lang: str) -> dict[str, float]:
    import wordfreq

    written = _WRITTEN_AS.get(lang, lang)
    if written not in wordfreq.available_languages("small"):
        return {}
    shares = wordfreq.get_frequency_dict(written, "small")
    common = (word for word in wordfreq.top_n_list(written, _COMMON_WORDS, "small") if word.isalpha())
    return {word: -math.log(shares[word]) for word in common if len(word) > 1 or word in "iå"}
