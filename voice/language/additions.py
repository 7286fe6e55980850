"""Checks the user's own grammar files against ours, and adds them."""

from __future__ import annotations

import itertools
import string
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from voice.language import templates
from voice.language.files import Entries, Entry, added_entries, everyday_entries, read_entries, shipped_entries
from voice.language.meant import meant
from voice.language.templates import Rule, Slot
from voice.language.wordbook import BUILT_IN_LISTS, Wordbook
from voice.ports.text import EVERYDAY, languages
from voice.system import paths
from voice.system.errors import UserError, quoted

_DEEPEST = 50  # brackets in brackets; all that walks a sentence recurses
_RETIRED = {  # an earlier release had these, so a file may name them
    ("replies", "taken_back"),
    *(("replies", key) for key in ("intro", "intro_dealt", "intro_real", "intro_count")),
    ("replies", "refused_between_rounds"),
    ("replies", "seats_after_round"),
    ("replies", "caught_maybe"),
    ("hints", "play"),
}
_MOVED = {  # and these, whose wordings now belong elsewhere
    ("rules", "full_guess"): ("intents", "guess"),
    ("rules", "false_start"): ("rules", "part"),
}
_YAML = (".yaml", ".yml")
_LEFTOVERS = ("~", ".bak", ".swp", ".orig", "thumbs.db", "desktop.ini")  # of editors and file managers


def load_wordbook(lang: str, scope: str) -> Wordbook:
    return _wordbook(lang, scope, (*added_entries(lang), *_otherwise_named(lang)[0]))


def ignored_files(lang: str) -> list[str]:
    """A line for each file among the user's words that is not read, and why."""
    root = paths.home() / "grammars"
    # By identity, since Windows and macOS take `NN` for `nn`.
    read = [folder for each in languages() if (folder := root / each).is_dir()]
    astray = [path for path in _files(root, "**/*") if not any(map(path.parent.samefile, read))]
    folders = ", ".join(languages())
    return [
        *(
            f"grammar file {quoted(path)} is not read: move it into a language's folder ({folders}) in {quoted(root)}"
            for path in astray
        ),
        *_otherwise_named(lang)[1],
    ]


def _otherwise_named(lang: str) -> tuple[list[Entry], list[str]]:
    """Notepad and TextEdit add an ending of their own. Such a file may be only a note, so it can't stop the start."""
    entries, faults = [], []
    for path in _files(paths.home() / "grammars" / lang, "*"):
        if path.suffix.lower() not in _YAML:
            try:
                found, shipped = read_entries(path), _addable(lang, None)
                for entry in found:
                    _as_meant(entry, lang, shipped)
                entries += found
            except UserError as error:
                faults.append(f"{error}; the file is not read")
    return entries, faults


def _files(folder: Path, pattern: str) -> list[Path]:
    return sorted(
        path
        for path in folder.glob(pattern)
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and not path.name.lower().endswith(_LEFTOVERS)
        and path.is_file()
    )


@lru_cache(maxsize=16)
def _wordbook(lang: str, scope: str, added: tuple[Entry, ...]) -> Wordbook:
    entries = shipped_entries(lang, scope)
    if added:
        everything, this_game = _addable(lang, None), _addable(lang, scope)
        for entry in [each for given in added for each in _as_meant(given, lang, everything)]:
            if entry.name in this_game[entry.section]:  # else it is for the other game
                entries.add(entry)
    return Wordbook(lang, entries)


def _addable(lang: str, scope: str | None) -> Entries:
    """The language's own entries, and the everyday ones of the names that it lacks."""
    entries = shipped_entries(lang, scope)
    for section, by_name in everyday_entries(scope).by_name.items():
        for name, everyday in by_name.items():
            entries[section].setdefault(name, everyday)
    return entries


def _as_meant(entry: Entry, lang: str, shipped: Entries) -> list[Entry]:
    if (entry.section, entry.name) in _RETIRED:
        return []
    if moved := _MOVED.get((entry.section, entry.name)):
        entry = replace(entry, section=moved[0], name=moved[1])
    return meant(_checked(entry, shipped), lang, shipped)


def _checked(entry: Entry, shipped: Entries) -> Entry:
    if entry.section == "numbers":
        raise entry.error("the section 'numbers' can't be added to; add number words to the list 'number'")
    ours = shipped[entry.section].get(entry.name)
    if not ours:
        raise entry.error(f"there is no {entry.name!r} among the {entry.section}{_nearest(entry, shipped)}")
    depths = itertools.accumulate((letter in "([") - (letter in ")]") for letter in entry.text)
    if entry.section not in ("hints", "replies") and max(depths, default=0) > _DEEPEST:
        raise entry.error(f"the brackets are nested deeper than the limit of {_DEEPEST}")
    if entry.section == "lists":
        return _checked_words(entry, ours)
    if entry.section in ("hints", "replies"):
        _check_fields(entry, ours[-1])
    else:
        _check_references(entry, shipped)
    return entry


def _nearest(entry: Entry, shipped: Entries) -> str:
    from rapidfuzz import process

    match = process.extractOne(entry.name, list(shipped[entry.section]))
    return f"; did you mean {match[0]!r}?" if match else ""


def _checked_words(entry: Entry, ours: list[Entry]) -> Entry:
    values = {str(each.value).lower(): each.value for each in ours}
    if entry.name == "number":
        values |= {str(number): number for number in range(100)}
    if entry.name != "first_name" and str(entry.value).lower() not in values:
        known = "0 to 100" if entry.name == "number" else ", ".join(map(str, values.values()))
        raise entry.error(f"the list {entry.name!r} has no value {entry.value!r}; it has {known}")
    if not templates.forms(entry):
        raise entry.error(f"{entry.value!r} has no words")
    return replace(entry, value=values.get(str(entry.value).lower(), str(entry.value)))


def _check_fields(entry: Entry, ours: Entry) -> None:
    def fields(text: str) -> set[tuple[str, str, str | None]]:
        parsed = string.Formatter().parse(text)
        return {(name, (spec or "").lower(), turn) for _, name, spec, turn in parsed if name is not None}

    try:
        unknown = fields(entry.text) - fields(ours.text)
    except ValueError:
        raise entry.error(f"the braces in {entry.text!r} don't match") from None
    if unknown:
        raise entry.error(f"{entry.text!r} may only use the fields of {ours.text!r}")


def _check_references(entry: Entry, shipped: Entries) -> None:
    for leaf in templates.leaves(templates.tree(entry)):
        if isinstance(leaf, Slot) and leaf.list_name not in (*shipped["lists"], *BUILT_IN_LISTS):
            raise entry.error(f"there is no list {leaf.list_name!r}")
        if isinstance(leaf, Rule) and leaf.name not in shipped["rules"]:
            raise entry.error(f"there is no rule {leaf.name!r}")
        # A rule may only lean on those that lie deeper than itself, which rules out circles.
        if isinstance(leaf, Rule) and entry.section == "rules" and _depth(leaf.name) <= _depth(entry.name):
            raise entry.error(f"the rule {entry.name!r} can't use the rule {leaf.name!r}")


@cache
def _depth(rule: str) -> int:
    """The longest chain of our own rules that leads down to it."""
    return max((_depth(user) + 1 for user, used in _uses() if used == rule), default=0)


@cache
def _uses() -> set[tuple[str, str]]:
    """Which of our rules uses which, in any language or game."""
    folders = (shipped_entries(each, None)["rules"] for each in (*languages(), EVERYDAY))
    entries = (entry for rules in folders for entries in rules.values() for entry in entries)
    return {
        (entry.name, leaf.name)
        for entry in entries
        for leaf in templates.leaves(templates.tree(entry))
        if isinstance(leaf, Rule)
    }
