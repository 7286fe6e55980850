"""Hageleik's dialogs: `dealt`, `real` for a table with a deck, and `count`. The other files are their parts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voice.dialog.hageleik.dealt import HageleikDialog
from voice.dialog.hageleik.real import RealDialog
from voice.dialog.setup import Setup
from voice.games.hageleik.house_rules import HOUSE_RULES

if TYPE_CHECKING:
    from voice.language.language import Language

__all__ = ["HOUSE_RULES", "create"]


def create(setup: Setup, language: Language) -> HageleikDialog | RealDialog:
    return RealDialog(setup, language) if setup.hageleik_cards == "real" else HageleikDialog(setup, language)
