"""The one loop that joins sound, dialog, saved game and screens."""

from voice.party.party import Party, run_warm_up

__all__ = ["Party", "run_warm_up"]
