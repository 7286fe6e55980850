"""`Seats` has moved to `voice.games.seats`; this path stays for the programs that use it."""

from voice.games.seats import Seats

__all__ = ["Seats"]
