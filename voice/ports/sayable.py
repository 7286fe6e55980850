"""What may be said now, as the dialog tells it to hearing, and what hearing answers.

A pattern is a tree, never a list of sentences: one Hageleik turn allows tens of thousands of them. Patterns compare
by identity, and hearing caches its work by them, so build each one once and reuse it from state to state.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple


@dataclass(frozen=True)
class Word:
    """One spoken word: lower case, no spaces or digits."""

    text: str
    lang: str  # nn, nb or sv: whose spelling it is
    sounds: tuple[str, ...] = ()  # spellings to pronounce in the text's place, such as a name's spelling for the voice
    dialects: tuple[str, ...] = ()  # further spellings, which are rarer


@dataclass(frozen=True, eq=False)
class InOrder:
    parts: tuple[Pattern, ...]
    fills: tuple[str, Any] | None = None  # the slot that these words fill, and the value that they stand for


@dataclass(frozen=True, eq=False)
class OneOf:
    options: tuple[Pattern, ...]
    costs: tuple[float, ...] = ()  # if given, one for each option: how much rarer it is than the commonest, in nats


Pattern = Word | InOrder | OneOf
NOTHING = InOrder(())  # an optional part is OneOf((part, NOTHING))

# due: the answer that the table is waiting for (the next number, ja or nei, the name after "Kven?").
# usual: the ordinary commands of this phase. rare: allowed, but seldom meant or costly when misheard.
Expectancy = Literal["due", "usual", "rare"]


@dataclass(frozen=True)
class Option:
    """One intent's sentences, in one or several languages."""

    intent: str
    pattern: Pattern
    expectancy: Expectancy = "usual"
    number: int | None = None  # set in a count, one option a number; hearing chains them for "ein to tre"
    boost: float = 0.0  # nats by which it is likelier than its expectancy says
    joins_a_count: bool = False  # it may come in the same breath as numbers
    is_urgent: bool = False  # it is taken at the first pause, since a number must tick at once
    is_half: bool = False  # it often begins a longer command, so a pause after it is waited out


# In a vocabulary, a sentence fills the slot INTENT with its intent, and the wake word fills WAKES.
INTENT, WAKES = "intent", ("wake", True)
UNKNOWN = "xxx"  # in a transcript: a stretch that fits none of our words


class Vocabulary(NamedTuple):
    """The sentences, asides and single words in which an utterance is written down, any number of them in a row."""

    always: OneOf
    woken: OneOf  # only after the wake word


class Transcript(NamedTuple):
    text: str  # a pause is a comma
    score: float  # in nats
    is_clear: bool  # enough to act on. Any talk that is unclear can be bent into some sentence of ours.


@dataclass(frozen=True)
class Sayable:
    lang: str  # the table's language; words of the others are understood, but need to be a little clearer
    options: tuple[Option, ...]
    version: int = 0  # of the state that this belongs to
    teaching: bool = False  # the warm-up: the table was told what to say, so the due option is taken on trust
    vocabulary: Vocabulary | None = None  # for an utterance that is more than one of the options
    is_patient: bool = False  # people add up as they speak, so a longer pause is waited out


# How much of its utterance a spotted command is. If it is not all, the transcripts must bear it out.
Share = Literal["all", "clause", "piece"]


@dataclass(frozen=True)
class Heard:
    """One command, one number of a run, or the transcripts of an utterance. With none of them, speech was ignored."""

    start: float  # seconds on the audio clock
    end: float
    intent: str | None = None
    text: str = ""  # a sentence of the option's pattern
    number: int | None = None
    confidence: float = 0.0
    doubtful: bool = False  # perhaps said: ask before doing what can't be taken back. Of a number: half heard.
    version: int = 0  # of the Sayable that it was heard against
    evidence: Any = field(default=None, repr=False, compare=False)  # the recognizer's own, for learning; never saved
    filled: tuple[tuple[str, Any], ...] | None = None  # the sentence's `fills`. With None, its text is parsed.
    transcripts: tuple[Transcript, ...] = ()  # of the whole utterance, the likeliest first
    share: Share = "all"


def sentences(pattern: Pattern) -> Iterator[tuple[Word, ...]]:
    """Every sentence of a pattern, lazily."""
    if isinstance(pattern, Word):
        yield (pattern,)
    elif isinstance(pattern, OneOf):
        for option in pattern.options:
            yield from sentences(option)
    elif not pattern.parts:
        yield ()
    else:
        rest = InOrder(pattern.parts[1:])
        for head in sentences(pattern.parts[0]):
            for tail in sentences(rest):
                yield head + tail


def words(*patterns: Pattern) -> set[Word]:
    found: set[Word] = set()
    visited: set[int] = set()
    waiting = list(patterns)
    while waiting:
        pattern = waiting.pop()
        if isinstance(pattern, Word):
            found.add(pattern)
        elif id(pattern) not in visited:
            visited.add(id(pattern))
            waiting.extend(pattern.options if isinstance(pattern, OneOf) else pattern.parts)
    return found
