"""The faults and conditions that the screens show until they end."""

from __future__ import annotations

from typing import TypedDict

from voice.language.language import Language
from voice.ports.sound import Notice


class ShownNotice(TypedDict):
    key: str
    text: str  # in the table's language
    detail: str  # in English


class Notices(dict[str, str]):
    """Maps each notice's key to its detail."""

    def note(self, notice: Notice) -> None:
        if notice.cleared:
            self.pop(notice.key, None)
        else:
            self[notice.key] = notice.detail

    def drop(self, *keys: str) -> None:
        for key in keys:
            self.pop(key, None)

    def any_of(self, *keys: str) -> bool:
        return any(key in self for key in keys)

    def shown(self, words: Language) -> list[ShownNotice]:
        def text(key: str) -> str:
            return words.reply(f"notice_{key}" if words.has_reply(f"notice_{key}") else "notice_other")

        return [{"key": key, "text": text(key), "detail": detail} for key, detail in self.items()]
