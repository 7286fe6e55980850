"""The one loop that joins sound, dialog, saved game and screens."""

from voice.party.controls import Party, run_warm_up

__all__ = ["Party", "run_warm_up"]
