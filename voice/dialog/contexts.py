"""Live play's grammars with no game round them, for `hagefyr hear` and the benchmarks."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from voice.dialog import catalogue
from voice.dialog.base import Dialog
from voice.dialog.counting import Follower, highest_heard, out_of_turn
from voice.dialog.setup import Setup
from voice.games.cards import RANKS, Card
from voice.games.hageleik.house_rules import LONGEST_COUNT
from voice.language.intent import Expect, Intent
from voice.language.language import Language
from voice.language.patterns import in_order
from voice.ports.sayable import Heard, Option, Sayable, Word
from voice.system.errors import UserError

_PLAYERS = ("Ola", "Ingrid", "Nils")
_NAMING = ("leave", "back", "join", "drinks", "empty_named", "start_round")  # there are no players to name


@dataclass(frozen=True)
class Context:
    sayable: Sayable
    understand: Callable[[Heard], Intent | None]


def count_context(lang: str, expect: int | None = None) -> Context:
    """A drinking round. With nothing expected, every number from 0 to 20 is as likely."""
    if expect is not None and not 0 <= expect <= LONGEST_COUNT:
        raise UserError(f"can't expect '{expect}'; a count runs from 0 to {LONGEST_COUNT}")
    dialog = _begun(Setup("count", _PLAYERS, lang, drinker=_PLAYERS[0], to=1))
    others = [each for each in dialog.listening() if each.intent != "count"]
    if expect is None:
        numbers = [Expect("count", number=each, boost=out_of_turn(each)) for each in range(highest_heard(0) + 1)]
    else:
        numbers = Follower().expects(expect - 1, highest_heard(expect), lowest=min(expect, 1))
    return _context(dialog.language, numbers + others)


def move_context(lang: str) -> Context:
    """A Hageleik turn with every rank on the table."""
    dialog = _begun(Setup("hageleik", _PLAYERS, lang, deck=tuple(Card(rank, "S") for rank in RANKS)))
    return _context(dialog.language, dialog.listening())


def result_context(lang: str) -> Context:
    """A turn of Hageleik with real cards, with nothing to correct. Ola, Ingrid and Nils play."""
    dialog = _begun(Setup("hageleik", _PLAYERS, lang, hageleik_cards="real"))
    dialog.tick(math.inf)
    listening = dialog.listening()
    return Context(dialog.language.sayable(listening), lambda heard: dialog.language.understand(heard, listening))


def phrase_context(lang: str, lines: Iterable[str]) -> Context:
    """Any phrases as the whole grammar. The intent is `phrase`, and its text the line."""
    language = Language(lang, "hageleik")
    by_words: dict[str, str] = {}
    for line in filter(None, map(str.strip, lines)):
        if words := language.spell(line):
            by_words.setdefault(" ".join(words), line)
    patterns = (in_order(Word(word, lang) for word in words.split()) for words in by_words)
    sayable = Sayable(lang, tuple(Option("phrase", pattern) for pattern in patterns if pattern))

    def understand(heard: Heard) -> Intent | None:
        line = by_words.get(heard.text) if heard.intent else None
        return None if line is None else Intent("phrase", source="voice", start=heard.start, end=heard.end, text=line)

    return Context(sayable, understand)


def _begun(setup: Setup) -> Dialog:
    dialog = catalogue.open_dialog(catalogue.checked(setup))
    dialog.begin()
    return dialog


def _context(language: Language, listening: list[Expect]) -> Context:
    nameless = [replace(each, only={**each.only, "name": ()}) for each in listening if each.intent not in _NAMING]
    return Context(language.sayable(nameless), lambda heard: language.understand(heard, nameless))
