"""The one loop that joins sound, dialog, saved game and screens."""

from voice.party.party import Party

__all__ = ["Party"]
