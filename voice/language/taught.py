"""Phrases that the table teaches on the page: what can be taught, what is refused, and the file that keeps them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from voice.games.cards import RANKS, SUITS
from voice.language.files import SCOPES, Entry, Value, read_entries
from voice.language.intent import Expect, Intent
from voice.language.language import SMALL_TALK, Language
from voice.language.meant import ABOUT_ONESELF, NAME
from voice.language.text import compose, tokenize
from voice.ports.text import languages
from voice.system import paths

FEWEST_LETTERS, MOST_WORDS = 3, 6  # a shorter phrase turns up in any talk, and a longer one is never said alike
LONGEST_WORD = 30

_HEADER = "# Words taught on the page, which rewrites this file. Put your own comments in another.\n"
_NO_COMMANDS = ("drill", "skip_step", "missing_name", "missing_rank", "rename", SMALL_TALK)


class Teachable(NamedTuple):
    scopes: tuple[str, ...]
    intent: str  # what the phrase means when it is said alone
    section: str  # where it goes in a word file
    name: str
    value: Value | None = None


def _sentence(intent: str, *scopes: str) -> Teachable:
    return Teachable(scopes or SCOPES, intent, "intents", intent)


COMMANDS = {
    **{way: Teachable(("hageleik",), "direction", "lists", "direction", way) for way in ("up", "down", "same")},
    **{intent: _sentence(intent, "hageleik") for intent in ("empty", "sit_out", "count_done", "right")},
    "wrong_alone": Teachable(("hageleik",), "wrong_alone", "rules", "missed"),
    **{intent: _sentence(intent, "gabong") for intent in ("gabong", "out", "next_round", "standings")},
    **{intent: _sentence(intent, "gabong") for intent in ("draw", "pass", "challenge")},
    **{intent: _sentence(intent) for intent in ("undo", "pause", "unpause", "leave", "back", "repeat", "whose_turn")},
    **{f"rank_{rank}": Teachable(SCOPES, "pile", "lists", "rank", rank) for rank in RANKS},
    **{f"suit_{suit}": Teachable(SCOPES, "suit", "lists", "suit", suit) for suit in SUITS},
}
_NAMELESS = {alone: command for command, alone in ABOUT_ONESELF.items()}


class Unteachable(Exception):
    """`reason` is one of the page's `teach.outcomes`."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason, self.values = reason, values


def path(lang: str) -> Path:
    return paths.home() / "grammars" / lang / "taught.yaml"


def commands(scope: str | None) -> list[str]:
    """Those of one game, or of all."""
    return [key for key, command in COMMANDS.items() if scope in (None, *command.scopes)]


def taught() -> list[tuple[str, str]]:
    """Each command and phrase. Every table obeys them, whichever language they were taught in."""
    keys = {command[2:]: key for key, command in COMMANDS.items()}
    entries = (entry for lang in languages() for entry in _entries(lang))
    places = (((entry.section, entry.name, entry.value), entry.text) for entry in entries)
    return [(keys[place], text) for place, text in places if place in keys]


def teach(lang: str, key: str, typed: str, players: Sequence[str]) -> str:
    """Store a phrase, and return it as it is stored. Raises `Unteachable`, or `OSError` if it can't be written."""
    command = COMMANDS[key]
    tables = [Language(lang, scope) for scope in command.scopes]
    for language in tables:
        language.seat(players, {})
    typed = compose(tables[0].split_speaker(typed)[1])
    words = tables[0].spell(typed)
    if len("".join(words)) < FEWEST_LETTERS:
        raise Unteachable("short", limit=FEWEST_LETTERS)
    if len(words) > MOST_WORDS or max(map(len, words)) > LONGEST_WORD:
        raise Unteachable("long", limit=MOST_WORDS)
    if tables[0].is_name(typed) or tables[0].is_name(" ".join(words)):
        raise Unteachable("name")
    phrase = _with_a_name(typed, tables[0]) if key in ABOUT_ONESELF else _plain(typed)
    for language in tables:
        for said in dict.fromkeys((phrase.replace(NAME, players[0]), " ".join(words))):
            _check(key, said, language)
    _write(lang, [*_entries(lang), Entry(command.section, command.name, command.value, phrase, path(lang), 0)])
    return phrase


def forget(key: str, phrase: str) -> None:
    unwanted = (*COMMANDS[key][2:], phrase)
    for lang in languages():
        entries = _entries(lang)
        kept = [each for each in entries if (each.section, each.name, each.value, each.text) != unwanted]
        if kept != entries:
            _write(lang, kept)


def _plain(typed: str) -> str:
    """Its words and numbers, without the marks that would mean something in a word file."""
    plain, end = "", 0
    for token in (each for each in tokenize(typed) if each.folded.isalnum()):
        gap, word, end = typed[end : token.start], typed[token.start : token.end], token.end
        plain += (gap if plain and gap in ("", "-", "'") else " ") + (word if word.isalnum() else "minus ")
    return " ".join(plain.lower().split())


def _with_a_name(typed: str, language: Language) -> str:
    """The phrase with `{name}` in place of a player's name, so that it works for everybody."""
    tokens = tokenize(typed)
    for at, first in enumerate(tokens):
        for end, _ in language.roster.aliases.at([{each.folded} for each in tokens], at):
            return f"{_plain(typed[: first.start])} {NAME} {_plain(typed[tokens[end - 1].end :])}".strip()
    return _plain(typed)


def _check(key: str, phrase: str, language: Language) -> None:
    expects = [Expect(name) for name in language.intents() if name not in _NO_COMMANDS]
    exact = [Intent(name, dict(filled)) for name, filled in language.meanings(phrase, expects)]
    loose = language.parse(phrase, expects)
    meant = list(_keys(exact or ([loose] if loose else [])))
    if key not in meant and meant:
        raise Unteachable("collides", other=meant[0])
    if exact:  # a phrase that is only loosely understood is worth teaching, since it is then heard better
        raise Unteachable("known")
    if not meant and language.is_small_talk(phrase):
        raise Unteachable("common")


def _keys(intents: Sequence[Intent]) -> Iterator[str]:
    """Each intent as a key of `COMMANDS` where it has one, since the page has a name for those."""
    for intent in intents:
        (slot, value), *more = list(intent.slots.items()) or [("", None)]
        if not more and slot in ("direction", "rank", "suit") and intent.name != "advance":
            yield str(value) if slot == "direction" else f"{slot}_{value}"
        else:
            yield "number" if not more and slot in ("number", "points") else _NAMELESS.get(intent.name, intent.name)


def _entries(lang: str) -> list[Entry]:
    return read_entries(path(lang)) if path(lang).is_file() else []


def _write(lang: str, entries: Sequence[Entry]) -> None:
    document: dict[str, Any] = {}
    for entry in entries:
        names = (document.setdefault("rare", {}) if entry.cost else document).setdefault(entry.section, {})
        place, key = (names, entry.name) if entry.value is None else (names.setdefault(entry.name, {}), entry.value)
        place.setdefault(key, []).append(entry.text)
    file = path(lang)
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}")  # hidden files are not read as words
    draft.write_text(_HEADER + yaml.safe_dump(document, allow_unicode=True, sort_keys=False), encoding="utf-8")
    draft.replace(file)
