"""Which phone holds which seat. It is kept on disk, so that phones find their seats again in a resumed game."""

import contextlib
import json
import secrets
import time

from voice.system import paths

FORMAT = 1
SECRET_BYTES = 16
EVENING_SECONDS = 12 * 3600  # after this it is another party, with other phones


class SeatTokens:
    """`key` is in the QR code, and lets a phone choose a free seat. A seat's token is known only to its phone.

    A token lasts the evening, but holds its seat only in a game that its phone has joined.
    """

    def __init__(self) -> None:
        self._file = paths.home() / "phones.json"
        self._tokens: dict[str, str] = {}
        self._last_game: dict[str, str] = {}  # by seat: the last game that its phone joined
        self.game = ""
        self.open_in = ""  # the game in which the host last left the phones' server open
        self.key = secrets.token_urlsafe(SECRET_BYTES)
        # With no readable file, the table scans a new code.
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            saved = json.loads(self._file.read_text(encoding="utf-8"))
            if saved["format"] == FORMAT and time.time() - saved["at"] < EVENING_SECONDS:
                self.key, self._tokens = str(saved["key"]), {name: str(t) for name, t in saved["tokens"].items()}
                self._last_game = dict(saved.get("games", {}))
                self.open_in = str(saved.get("open_in", ""))

    def __contains__(self, name: str) -> bool:
        return name in self._tokens and self._last_game.get(name) == self.game

    def admits(self, key: str) -> bool:
        return _same(key, self.key)

    def owner(self, token: str) -> str | None:
        return next((name for name, known in self._tokens.items() if _same(token, known)), None)

    def claim(self, name: str) -> str:
        self._tokens[name] = secrets.token_urlsafe(SECRET_BYTES)
        self._save()
        return self._tokens[name]

    def sit_down(self, name: str) -> None:
        if self._last_game.get(name) != self.game:
            self._last_game[name] = self.game
            self._save()

    def free(self, name: str) -> None:
        if self._tokens.pop(name, None):
            self._save()

    def rename(self, name: str, to: str) -> None:
        if name in self:
            self._tokens[to], self._last_game[to] = self._tokens.pop(name), self._last_game.pop(name)
            self._save()

    def note_open(self, is_open: bool) -> None:
        if (game := self.game if is_open else "") != self.open_in:
            self.open_in = game
            self._save()

    def _save(self) -> None:
        seats = {"key": self.key, "tokens": self._tokens, "games": self._last_game, "open_in": self.open_in}
        text = json.dumps({"format": FORMAT, "at": time.time(), **seats})
        with contextlib.suppress(OSError):  # on a full disk the seats last until the program ends
            self._file.parent.mkdir(parents=True, exist_ok=True)
            draft = self._file.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_text(text, encoding="utf-8")
            draft.replace(self._file)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secret.isascii() and secrets.compare_digest(given, secret)
