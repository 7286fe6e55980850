"""The settings as they are now, and saving them as they change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from voice.dialog.setup import Setup
from voice.party.notices import Notices
from voice.ports.sound import Notice
from voice.storage import settings as settings_file
from voice.storage.locks import Lock
from voice.storage.settings import MAX_GUESTS, Settings
from voice.system.errors import UserError

LOCK_WAIT_SECONDS = 2.0


class Preferences:
    def __init__(self, settings: Settings, notices: Notices) -> None:
        self.now = settings
        self._notices = notices

    def change(self, **changes: Any) -> None:
        """The values are those of the settings file. What another copy of Hagefyr has saved meanwhile is kept."""
        changes = {name: value for name, value in changes.items() if getattr(self.now, name) != value}
        if not changes:
            return
        to_save = {name: _changed_entries(getattr(self.now, name), value) for name, value in changes.items()}
        self.now = replace(self.now, **changes)
        lock = Lock("settings")
        try:
            lock.acquire(LOCK_WAIT_SECONDS)
            if "guests" in to_save:
                to_save["guests"] = tuple(dict.fromkeys((*self.now.guests, *settings_file.load().guests)))[:MAX_GUESTS]
            settings_file.update(**to_save)
            self._notices.drop("settings_failed")
        except (OSError, UserError) as error:
            self._notices.note(Notice("settings_failed", f"can't save the settings: {error}"))
        finally:
            lock.release()

    def remember(self, setup: Setup, **more: object) -> None:
        """Fill in the next set-up screen with this game and these players."""
        self.remember_people(setup, game=setup.game, cards=setup.cards, hageleik_cards=setup.hageleik_cards, **more)

    def remember_people(self, setup: Setup, **more: object) -> None:
        people = tuple(name for name in setup.ring.order if name not in setup.bots)
        guests = tuple(dict.fromkeys((*people, *self.now.guests)))[:MAX_GUESTS]
        self.change(players=people, guests=guests, **more)


def _changed_entries(before: object, value: object) -> object:
    """Of a mapping, only the entries that have changed. Any other value is returned whole."""
    if isinstance(before, Mapping) and isinstance(value, Mapping):
        return {key: each for key, each in value.items() if before.get(key) != each}
    return value
