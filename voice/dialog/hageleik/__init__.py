"""The dialogs of Hageleik and of `hagefyr count`."""

from voice.dialog.hageleik.dealt import HageleikDialog as create
from voice.games.hageleik.house_rules import HOUSE_RULES

__all__ = ["HOUSE_RULES", "create"]
