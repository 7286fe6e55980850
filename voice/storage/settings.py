"""The settings file. People may edit it, so it is read forgivingly, and written without losing their comments."""

from __future__ import annotations

import locale
import os
import re
import sys
import threading
import tomllib
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from voice import paths
from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.errors import UserError
from voice.games.house_rules import RuleValue, find_rule
from voice.language.files import languages
from voice.textfile import read_text

VERSION = 1
DEFAULT_LANGUAGE = "nn"
MAX_GUESTS = 60

_TEMPLATE = f"""\
# Hagefyr's settings. Edit them freely: your comments are kept. The keys are listed in docs/settings.md.
version = {VERSION}
"""
# What systems and people call the languages, besides their codes. Windows spells them out.
_LANGUAGE_NAMES = {"nynorsk": "nn", "bokm": "nb", "norwegian": "nb", "norsk": "nb", "svensk": "sv", "swedish": "sv"}
_writing = threading.Lock()  # the game and the sound check each have a thread


def language_named(name: str) -> str | None:
    """`sv`, `sv_SE.UTF-8`, `no-NO`, `Norwegian (Bokmål)_Norway`."""
    name = name.strip().lower()
    code = re.split("[-_.@]", name)[0]
    if code in (*languages(), "no"):
        return "nb" if code == "no" else code
    return next((lang for word, lang in _LANGUAGE_NAMES.items() if word in name.partition("_")[0]), None)


def system_language() -> str:
    names = [os.environ.get(key, "") for key in ("LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), "")
    if not name and sys.platform == "win32":
        name = locale.getlocale()[0] or ""
    preferred = [*os.environ.get("LANGUAGE", "").split(":")[:1], name]
    return next(filter(None, map(language_named, preferred)), DEFAULT_LANGUAGE)


@dataclass(frozen=True)
class Settings:
    lang: str = field(default_factory=system_language)
    game: str = "hageleik"
    cards: str = "real"
    players: tuple[str, ...] = ()
    guests: tuple[str, ...] = ()  # everybody who has played here: they can join by voice
    sounds: Mapping[str, str] = field(default_factory=dict)
    rules: Mapping[str, Mapping[str, RuleValue]] = field(default_factory=dict)  # by game
    volume: float = 1.0
    less_talk: bool = False
    push_to_talk: bool = False
    recognizer: str | None = None
    model: str | None = None
    device: str | None = None
    tick: bool = True
    speaker: str | None = None
    hageleik_cards: str = "dealt"

    @property
    def table(self) -> Setup:
        """The last game, with nobody seated."""
        return Setup(self.game, (), cards=self.cards, hageleik_cards=self.hageleik_cards)


def path() -> Path:
    return paths.home() / "settings.toml"


def load() -> Settings:
    text = _text()
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        line = re.search(r"at line (\d+)", str(error))
        number = int(line[1]) if line else len(text.rstrip().split("\n"))
        cause = re.sub(r" \(at .*", "", str(error)).lower()
        quoted = text.split("\n")[number - 1].strip()[:80]
        raise _error(number, f"{cause} in {quoted!r}; write `key = value`, with text in straight quotes") from None
    values: dict[str, Any] = {}
    is_newer = isinstance(document.get("version"), int) and document["version"] > VERSION
    for key, value in document.items():
        name = _key(key)
        try:
            if name in _READERS:
                values[name] = _READERS[name](value)
            elif name != "version" and not is_newer:
                raise UserError(f"there is no such setting; there are {', '.join(_READERS)}")
        except _BadRule as error:
            raise _error(_line_of(text, error.key), str(error)) from None
        except UserError as error:
            raise _error(_line_of(text, key), f"{key!r}: {error}") from None
    return Settings(**values)


def update(**changes: Any) -> None:
    """Change these keys and leave the rest of the file as it is. Raises OSError when it can't be written."""
    with _writing:
        _update(changes)


def _update(changes: Mapping[str, Any]) -> None:
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(_text() or _TEMPLATE)
    except TOMLKitError as error:
        raise UserError(f"settings file {str(path())!r}: {error}") from None
    _merge(document, changes, _key)
    path().parent.mkdir(parents=True, exist_ok=True)
    draft = path().with_name(f"settings.{os.getpid()}.tmp")
    try:
        draft.write_text(tomlkit.dumps(document), encoding="utf-8")
        draft.replace(path().resolve())
    finally:
        draft.unlink(missing_ok=True)


def _merge(table: MutableMapping[str, Any], changes: Mapping[str, Any], fold: Callable[[str], str]) -> None:
    for name, value in changes.items():
        key = next((key for key in table if fold(key) == name), name)
        if value is None or value == "":
            table.pop(key, None)
        elif isinstance(value, Mapping):
            if value and not isinstance(table.get(key), MutableMapping):
                table[key] = {}
            _merge(table.get(key, {}), value, str if name == "sounds" else fold)
        elif table.get(key) != (plain := list(value) if isinstance(value, tuple) else value):
            table[key] = plain


def _text() -> str:
    return read_text(path(), "settings file") if os.path.isfile(path()) else ""  # noqa: PTH113 (never raises)


def _key(key: str) -> str:
    key = re.sub("[- ]", "_", key.strip().lower())
    return "lang" if key == "language" else key


def _line_of(text: str, key: str) -> int:
    found = re.search(rf"^[ \t\[]*(?:[\w.]*\.)?[\"']?{re.escape(key)}\b", text, re.MULTILINE)
    return text.count("\n", 0, found.start() if found else max(text.find(key), 0)) + 1


def _error(line: int, cause: str) -> UserError:
    return UserError(f"settings file {str(path())!r}, line {line}: {cause}")


class _BadRule(UserError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def _word(value: Any) -> str:
    if not isinstance(value, str):
        raise UserError(f"expected text in quotes, not '{value}'")
    return value.strip()


def _one_of(*allowed: str) -> Callable[[Any], str]:
    def read(value: Any) -> str:
        if _word(value).lower() not in allowed:
            raise UserError(f"can't be {value!r}; choose {', '.join(allowed)}")
        return _word(value).lower()

    return read


def _language(value: Any) -> str:
    if not _word(value):
        return system_language()
    return language_named(value) or _one_of(*languages())(value)


def _switch(value: Any) -> bool:
    on, off = ("true", "on", "yes", "1"), ("false", "off", "no", "0")
    return _one_of(*on, *off)(str(value)) in on


def _volume(value: Any) -> float:
    try:
        volume = float(str(value).replace(",", "."))
    except ValueError:
        volume = -1.0
    if not 0 <= volume <= 1:
        raise UserError(f"can't be '{value}'; it takes 0 to 1")
    return volume


def _names(value: Any) -> tuple[str, ...]:
    listed = value if isinstance(value, list) else re.split("[,;]", _word(value))
    return tuple(filter(None, map(_word, listed)))


def _table(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise UserError(f"expected a table under a [heading], not '{value}'")
    return value


def _rules(value: Any) -> dict[str, dict[str, RuleValue]]:
    """A rule straight under [rules] is for every game that has it; [rules.GAME] goes before it."""
    rules: dict[str, dict[str, RuleValue]] = {}
    for key, each in sorted(_table(value).items(), key=lambda item: isinstance(item[1], dict)):
        if _key(key) in catalogue.GAMES and isinstance(each, dict):
            games, given = [_key(key)], each
        else:
            given = {key: each}
            games = [game for game in catalogue.GAMES if _key(key) in (r.name for r in catalogue.house_rules(game))]
        if not games:
            raise _BadRule(key, f"there is no game or house rule {key!r}")
        for game, (name, chosen) in ((game, item) for game in games for item in given.items()):
            try:
                rule = find_rule(catalogue.house_rules(game), name)
                rules.setdefault(game, {})[rule.name] = rule.parse(chosen)
            except UserError as error:
                raise _BadRule(name, str(error)) from None
    return rules


_READERS: dict[str, Callable[[Any], Any]] = {
    "lang": _language,
    "game": _one_of(*catalogue.GAMES),
    "cards": _one_of(*catalogue.CARD_MODES),
    "hageleik_cards": _one_of(*catalogue.CARD_MODES),
    "players": lambda value: catalogue.seated(_names(value)),
    "guests": lambda value: _names(value)[:MAX_GUESTS],
    "sounds": lambda value: {name: _word(sound) for name, sound in _table(value).items()},
    "rules": _rules,
    "volume": _volume,
    "less_talk": _switch,
    "push_to_talk": _switch,
    "tick": _switch,
    "recognizer": lambda value: _word(value) or None,
    "model": lambda value: _word(value) or None,
    "device": lambda value: str(value).strip() or None,
    "speaker": lambda value: str(value).strip() or None,
}
