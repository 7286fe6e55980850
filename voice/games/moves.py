"""What every game's moves have in common: how they are written in a saved game, and how they are refused."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from voice.games.cards import Card

# A move as JSON, with its kind under "do". Add new kinds freely, but never change what an old one means.
Line = dict[str, Any]

M = TypeVar("M")


class Refused(ValueError):
    """The move changes nothing and costs nothing. The table hears the reply `refused_<reason>`."""

    def __init__(self, reason: str, name: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.name = name


class Notation(Generic[M]):
    """Turns a game's moves, which are dataclasses, into lines and back. `readers` restore what JSON has no type for."""

    def __init__(self, kinds: Mapping[str, type[M]], **readers: Callable[[Any], object]) -> None:
        self._kinds = kinds
        self._names = {kind: name for name, kind in kinds.items()}
        self._readers = readers

    def name(self, move: M) -> str:
        return self._names[type(move)]

    def write(self, move: M) -> Line:
        return {"do": self.name(move), **{field.rstrip("_"): _plain(value) for field, value in vars(move).items()}}

    def read(self, line: Mapping[str, Any]) -> M:
        if line["do"] not in self._kinds:
            raise ValueError(f"unknown move {line['do']!r}")
        kind, fields = self._kinds[line["do"]], {}
        for field in inspect.get_annotations(kind):
            if (value := line.get(field.rstrip("_"))) is not None:  # `from_` is written "from"
                fields[field] = self._readers[field](value) if field in self._readers else value
        return kind(**fields)


def _plain(value: object) -> object:
    if isinstance(value, Card):
        return str(value)
    return list(map(_plain, value)) if isinstance(value, tuple) else value
