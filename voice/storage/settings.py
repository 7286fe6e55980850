"""The settings file. People may edit it, so it is read forgivingly, and written without losing their comments."""

from __future__ import annotations

import locale
import os
import re
import sys
import threading
import tomllib
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.games.house_rules import RuleValue, find_rule
from voice.language import names
from voice.ports.text import languages
from voice.storage import toml_faults
from voice.system import paths
from voice.system.errors import UserError, quoted
from voice.system.textfile import read_text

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
    """Our code for a locale or a name such as `sv_SE.UTF-8`, `no-NO` or `Norwegian (Bokmål)_Norway`."""
    name = name.strip().lower()
    code = re.split("[-_.@]", name)[0]
    if code in (*languages(), "no"):
        return "nb" if code == "no" else code
    return next((lang for word, lang in _LANGUAGE_NAMES.items() if word in name.partition("_")[0]), None)


def system_language() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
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


def ignored_files() -> list[str]:
    """A line for each file that was meant to be the settings. Notepad and TextEdit add an ending of their own."""
    meant = re.compile(r"settings?(\.toml)*(\.txt|\.rtf)?", re.IGNORECASE)
    found = sorted(each for each in paths.home().glob("*") if meant.fullmatch(each.name) and each.is_file())
    cure = "move its lines into" if path().exists() else "save it as plain text, and rename it to"
    return [
        f"the file {quoted(each)} is not read, because of its name: {cure} {path().name!r}"
        for each in found
        if not (path().exists() and each.samefile(path()))
    ]


def load() -> Settings:
    text = _text()
    try:
        document = tomllib.loads(text)
    except (RecursionError, ValueError) as error:
        raise _error(*toml_faults.explain(text, error)) from None
    values: dict[str, Any] = {}
    is_newer = isinstance(document.get("version"), int) and document["version"] > VERSION
    for key, value in document.items():
        name = _key(key)
        try:
            if name in _READERS:
                values[name] = _READERS[name](value)
            elif name != "version" and not is_newer:
                raise UserError(_unknown(name))
        except _BadKey as error:
            raise _error(_line_of(text, error.key, under=key), str(error)) from None
        except UserError as error:
            raise _error(_line_of(text, key), f"{key!r}: {error}") from None
    loaded = Settings(**values)
    try:
        return replace(loaded, sounds=_for_people(loaded.sounds, (*loaded.players, *loaded.guests)))
    except _BadKey as error:
        raise _error(_line_of(text, error.key, under="sounds"), str(error)) from None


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
        raise UserError(f"settings file {quoted(path())}: {error}") from None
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
        key = next((key for key in reversed(list(table)) if fold(key) == fold(name)), name)  # the last one is read
        if value is None or value == "":
            table.pop(key, None)
        elif isinstance(value, Mapping):
            if value and not isinstance(table.get(key), MutableMapping):
                table[key] = {}
            _merge(table.get(key, {}), value, names.compared if name == "sounds" else fold)
        elif table.get(key) != (plain := list(value) if isinstance(value, tuple) else value):
            table[key] = plain


def _text() -> str:
    return read_text(path(), "settings file") if os.path.isfile(path()) else ""  # noqa: PTH113 (never raises)


def _key(key: str) -> str:
    key = re.sub("[- ]", "_", key.strip().lower())
    return "lang" if key == "language" else key


def _line_of(text: str, key: str, under: str | None = None) -> int:
    start = _place_of(text, under, 0) if under else 0
    return text.count("\n", 0, _place_of(text, key, start)) + 1


def _place_of(text: str, key: str, start: int) -> int:
    line = re.compile(rf"^[ \t\[]*(?:[\w.]*\.)?[\"']?{re.escape(key)}\b", re.MULTILINE | re.IGNORECASE)
    found = line.search(text, start)
    return found.start() if found else max(text.find(key, start), start)


def _error(line: int, cause: str) -> UserError:
    return UserError(f"settings file {quoted(path())}, line {line}: {cause}")


class _BadKey(UserError):
    """A wrong key under a heading of the file."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def _unknown(name: str) -> str:
    if _games_with_rule(name):
        return "it is a house rule; put the line under the heading [rules]"
    if name in catalogue.GAMES:
        return f"a game's house rules have the heading [rules.{name}]"
    return f"there is no such setting; there are {', '.join(_READERS)}. A name's spelling goes under [sounds]"


def _refuse_setting(key: str, heading: str) -> None:
    """Explain a setting that stands under a heading, as one does that is added at the end of the file."""
    if _key(key) in _READERS:
        raise _BadKey(key, f"{key!r} is a setting, but stands under [{heading}]; move it above the first heading")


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
    on, off = ("true", "on", "yes", "1", "ja", "på"), ("false", "off", "no", "0", "nei", "nej", "av")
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


def _sounds(value: Any) -> dict[str, str]:
    sounds = {}
    for key, sound in _table(value).items():
        if isinstance(sound, str):
            sounds[key] = sound.strip()
            continue
        _refuse_setting(key, "sounds")
        name = key
        while isinstance(sound, dict) and sound:  # TOML takes `St.Olav` for a table
            part, sound = next(iter(sound.items()))
            name += f".{part}"
        cure = _unknown(key) if _games_with_rule(key) else f"write: {toml_faults.as_line(name, str(sound))}"
        raise _BadKey(key, f"{name!r} under [sounds] is no name with its spelling in quotes; {cure}")
    return sounds


def _for_people(sounds: Mapping[str, str], people: Sequence[str]) -> dict[str, str]:
    """Key each spelling by the name as its player writes it. A player may be called Lang, like the setting."""
    written = {names.compared(name): name for name in reversed(people)}
    for key in sounds:
        if names.compared(key) not in written:
            _refuse_setting(key, "sounds")
    return {written.get(names.compared(key), key): sound for key, sound in sounds.items()}


def _games_with_rule(name: str) -> list[str]:
    return [game for game in catalogue.GAMES if _key(name) in (rule.name for rule in catalogue.house_rules(game))]


def _rules(value: Any) -> dict[str, dict[str, RuleValue]]:
    """A rule straight under [rules] is for every game that has it; [rules.GAME] overrides it."""
    rules: dict[str, dict[str, RuleValue]] = {}
    for key, each in sorted(_table(value).items(), key=lambda item: isinstance(item[1], dict)):
        if _key(key) in catalogue.GAMES and isinstance(each, dict):
            games, given, heading = [_key(key)], each, f"rules.{key}"
        else:
            games, given, heading = _games_with_rule(key), {key: each}, "rules"
        for name in given:
            if not _games_with_rule(name):
                _refuse_setting(name, heading)
        if not games:
            raise _BadKey(key, f"there is no game or house rule {key!r}")
        for game, (name, chosen) in ((game, item) for game in games for item in given.items()):
            try:
                rule = find_rule(catalogue.house_rules(game), name)
                rules.setdefault(game, {})[rule.name] = rule.parse(chosen)
            except UserError as error:
                raise _BadKey(name, str(error)) from None
    return rules


_READERS: dict[str, Callable[[Any], Any]] = {
    "lang": _language,
    "game": _one_of(*catalogue.GAMES),
    "cards": _one_of(*catalogue.CARD_MODES),
    "hageleik_cards": _one_of(*catalogue.CARD_MODES),
    "players": lambda value: catalogue.seated(_names(value)),
    "guests": lambda value: _names(value)[:MAX_GUESTS],
    "sounds": _sounds,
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
