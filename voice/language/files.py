"""Reads the grammar files of one language: those that we ship, and the user's additions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from voice.ports.text import EVERYDAY
from voice.system import paths
from voice.system.errors import UserError, quoted
from voice.system.textfile import read_text

SECTIONS = ("lists", "rules", "intents", "numbers", "hints", "replies")
RARE, RARE_COST = "rare", 3.0  # a section of rarer wordings, and how many nats more evidence hearing needs for them
MAX_NESTING = 20  # LibYAML recurses, and a file of nothing but brackets would overflow the stack

Value = str | int

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def _scope_of(path: Path) -> str:
    """A shipped file's name says whose it is: `gabong_tips.yaml` is Gabong's, and `common*.yaml` is every game's."""
    return path.stem.partition("_")[0]


# The games that have words of their own. `screen*.yaml` holds the pages' texts, and is no grammar.
SCOPES = tuple(sorted({*map(_scope_of, paths.shipped("grammars").glob("*/*.yaml"))} - {"common", "screen"}))


@dataclass(frozen=True)
class Entry:
    """One template or reply, with the place to name when it is wrong."""

    section: str
    name: str
    value: Value | None  # in a list: what the words stand for
    text: str
    path: Path
    line: int
    cost: float = 0.0

    def error(self, cause: str) -> UserError:
        return _error(self.path, self.line, cause)


@dataclass
class Entries:
    """Several files merged, in the order read."""

    by_name: dict[str, dict[str, list[Entry]]] = field(default_factory=lambda: defaultdict(dict))

    def add(self, entry: Entry) -> None:
        self.by_name[entry.section].setdefault(entry.name, []).append(entry)

    def __getitem__(self, section: str) -> dict[str, list[Entry]]:
        return self.by_name[section]


def shipped_entries(lang: str, scope: str | None) -> Entries:
    """With no scope, those of every game."""
    entries = Entries()
    for path in sorted((paths.shipped("grammars") / lang).glob("*.yaml")):
        if _scope_of(path) in ("common", *([scope] if scope else SCOPES)):
            for entry in _read_shipped(path):
                entries.add(entry)
    return entries


def everyday_entries(scope: str | None) -> Entries:
    return shipped_entries(EVERYDAY, scope)


@cache
def _read_shipped(path: Path) -> tuple[Entry, ...]:
    return tuple(_entries(path, path.read_text(encoding="utf-8")))


def added_entries(lang: str) -> list[Entry]:
    folder = paths.home() / "grammars" / lang
    files = sorted(path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return [entry for path in files if not path.name.startswith(".") for entry in read_entries(path)]


def read_entries(path: Path) -> list[Entry]:
    text = read_text(path, "grammar file").expandtabs()
    try:
        depth = 0
        for event in yaml.parse(text, Loader=_LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                raise _error(path, getattr(event.start_mark, "line", 0) + 1, f"nested deeper than {MAX_NESTING} levels")
        return list(_entries(path, text))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "not YAML")
        cause = f"{problem}; indent with spaces, and put a sentence that begins with {{ or [ in quotes"
        raise _error(path, mark.line + 1 if mark else 1, cause) from None


def _entries(path: Path, text: str) -> Iterator[Entry]:
    # YAML nodes keep their line numbers, and don't turn the words "no", "null" and "on" into values.
    return _sections(path, yaml.compose(text, Loader=_LOADER), 0.0)


def _sections(path: Path, root: yaml.Node | None, cost: float) -> Iterator[Entry]:
    for key, section_node in _pairs(path, root):
        section = key.value.lower()
        if section == RARE and not cost:
            yield from _sections(path, section_node, RARE_COST)
            continue
        if section not in SECTIONS:
            cause = f"unknown section {key.value!r}; there are {', '.join(SECTIONS)}"
            raise _error(
                path, _line(key), f"{cause}. A command goes below the line `intents:`, with two spaces before it"
            )
        for name, node in _pairs(path, section_node):
            groups = [(_value(k.value), v) for k, v in _pairs(path, node)] if section == "lists" else [(None, node)]
            for value, texts in groups:
                for each in texts.value if isinstance(texts, yaml.SequenceNode) else [texts]:
                    if not isinstance(each, yaml.ScalarNode):
                        raise _error(path, _line(each), "expected text; put it in quotes if it begins with { or [")
                    yield Entry(section, name.value.lower(), value, each.value, path, _line(each), cost)


def _pairs(path: Path, node: yaml.Node | None) -> list[tuple[yaml.Node, yaml.Node]]:
    if node is None or node.value == "":
        return []
    if not isinstance(node, yaml.MappingNode) or not all(isinstance(key, yaml.ScalarNode) for key, _ in node.value):
        raise _error(path, _line(node), "expected lines of the form `name: ...`, with a space after the colon")
    return node.value


def _value(text: str) -> Value:
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 10 else text


def _line(node: yaml.Node) -> int:
    return node.start_mark.line + 1


def _error(path: Path, line: int, cause: str) -> UserError:
    return UserError(f"grammar file {quoted(path)}, line {line}: {cause}")
