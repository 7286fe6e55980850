"""Grammars and replies for use outside a game: in the lobby, in notices and on the terminal."""

from __future__ import annotations

from voice.language.language import Language


class Languages:
    """Loads each language once. Nobody is seated in these."""

    def __init__(self) -> None:
        self._loaded: dict[tuple[str, str], Language] = {}

    def get(self, lang: str, scope: str = "hageleik") -> Language:
        if (language := self._loaded.get((lang, scope))) is None:
            language = self._loaded[lang, scope] = Language(lang, scope)
        return language

    def reload(self) -> None:
        """Call this when the word files have changed."""
        self._loaded.clear()
