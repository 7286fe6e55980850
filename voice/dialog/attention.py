"""Whether a shout is meant for the laptop: the wake word, a chorus, and somebody who insists."""

from voice.dialog.timers import Timers
from voice.language.intent import Intent

AWAKE_SECONDS = 6.0  # how long a bare wake word lasts
CHORUS_SECONDS = 1.5  # the same shout again within this is somebody else joining in, not a second command
INSIST_SECONDS = 8.0  # who gets no answer says it again within this

_HARMFUL_TWICE = {"undo", "redo", "count_done", "sit_out"}


class Attention:
    def __init__(self, timers: Timers) -> None:
        self.awake = False
        self._timers = timers
        self._last_shout: Intent | None = None
        self._passed_over: Intent | None = None  # the last rare command that was too doubtful to answer

    def wake(self) -> None:
        self.awake = True
        self._timers.after("awake", AWAKE_SECONDS, self.sleep)

    def sleep(self) -> None:
        self.awake = False
        self._timers.cancel("awake")

    def note_taken(self, intent: Intent) -> None:
        if intent.source == "voice":
            self._last_shout = intent

    def is_chorus(self, intent: Intent) -> bool:
        may_be = intent.source == "voice" and intent.name in _HARMFUL_TWICE
        return may_be and _repeats(intent, self._last_shout, CHORUS_SECONDS)

    def insists(self, intent: Intent) -> bool:
        """Note a doubtful command, and tell whether it is the second of its kind. Talk seldom repeats itself so."""
        again = _repeats(intent, self._passed_over, INSIST_SECONDS)
        self._passed_over = None if again else intent
        return again


def _repeats(intent: Intent, last: Intent | None, seconds: float) -> bool:
    if last is None:
        return False
    return (intent.name, intent.slots) == (last.name, last.slots) and intent.start < last.end + seconds
