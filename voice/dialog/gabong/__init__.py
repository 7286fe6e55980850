"""Gabong's two dialogs: `real` keeps score, and `dealt` runs the game. The other files are their parts."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from voice.dialog.catalogue import SetupError
from voice.dialog.gabong.autoplay import computer_names
from voice.dialog.gabong.dealt import DealtDialog
from voice.dialog.gabong.real import RealDialog
from voice.dialog.setup import Setup
from voice.games.gabong.values import HOUSE_RULES, MAX_PLAYERS, MIN_PLAYERS
from voice.system.errors import UserError

if TYPE_CHECKING:
    from voice.language.language import Language

__all__ = ["HOUSE_RULES", "completed", "create"]


def create(setup: Setup, language: Language) -> DealtDialog | RealDialog:
    return DealtDialog(setup, language) if setup.cards == "dealt" else RealDialog(setup, language)


def completed(setup: Setup) -> Setup:
    """Seat the computer players that were asked for. They can't hold real cards."""
    people = tuple(name for name in setup.players if name not in setup.bots)
    if setup.cards != "dealt":
        return replace(setup, players=people, bots=())
    wanted = max(int(setup.rules.get("computers", 0)), len(setup.bots))
    if wanted and not people:
        raise UserError(f"computers={wanted} needs at least 1 person to play with; name one with --players")
    if wanted and len(people) + wanted > MAX_PLAYERS:
        raise UserError(f"{len(people)} players and computers={wanted} are too many; Gabong seats {MAX_PLAYERS}")
    if people and len(people) + len(setup.ring.resting) + wanted < MIN_PLAYERS:
        raise SetupError(
            f"gabong needs at least {MIN_PLAYERS} players, but got {len(people) + wanted}: {','.join(people)!r}; "
            f"--rule computers={MIN_PLAYERS - len(people)} fills the empty seats",
            "too_few_for_dealt",
        )
    added = computer_names(setup.players)[: wanted - len(setup.bots)]
    return replace(setup, players=setup.players + added, bots=setup.bots + added)
