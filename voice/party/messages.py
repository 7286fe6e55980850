"""Checks the shape of what a page sends. What it means is checked by the set-up and the dialog."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from voice.language.files import languages
from voice.language.text import MAX_LINE_LENGTH

MAX_ITEMS = 200

T = TypeVar("T")
Message = Mapping[str, Any]


class Malformed(Exception):
    """No page of ours sends this, so it is dropped without an answer."""


def field(message: Message, name: str, kind: type[T], default: T | None = None) -> T:
    value = default if message.get(name) is None else message[name]
    if kind is float and type(value) is int:
        value = float(max(-1, min(value, 2)))
    if type(value) is not kind or not _is_plain(value, depth=2):
        raise Malformed(name)
    return value


def language(message: Message, default: str) -> str:
    lang = field(message, "lang", str, default)
    if lang not in languages():
        raise Malformed("lang")
    return lang


def players(message: Message) -> tuple[tuple[str, ...], dict[str, str]]:
    """The names, and their spellings for the voice."""
    names, sounds = field(message, "players", list), field(message, "sounds", dict, {})
    if not all(isinstance(each, str) for each in (*names, *sounds.values())):
        raise Malformed("players")
    return tuple(names), sounds


def _is_plain(value: Any, depth: int) -> bool:
    if isinstance(value, dict | list):
        items = [*value, *value.values()] if isinstance(value, dict) else value
        is_placed = depth == 2 or (depth == 1 and isinstance(value, list))
        return is_placed and len(value) <= MAX_ITEMS and all(_is_plain(item, depth - 1) for item in items)
    return len(value) <= MAX_LINE_LENGTH if isinstance(value, str) else value == value  # NaN is not
