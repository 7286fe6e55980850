"""Whether a shout is meant for the laptop: the wake word, a chorus, and somebody who insists."""

from voice.dialog.last_command import LastCommand
from voice.dialog.timers import Timers
from voice.language.intent import Intent

AWAKE_SECONDS = 6.0  # how long a bare wake word lasts
CHORUS_SECONDS = 1.5  # the same shout again within this is somebody else joining in, not a second command
INSIST_SECONDS = 8.0  # somebody who gets no answer says it again within this

# Only these need a guard against a chorus. Saying any other command twice does no harm, or its part sees to it.
_HARMFUL_TWICE = {"undo", "redo", "count_done", "sit_out", "swap_seats"}


class Attention:
    def __init__(self, timers: Timers) -> None:
        self.awake = False
        self._timers = timers
        self._last_shout = LastCommand[Intent]()
        self._passed_over = LastCommand[Intent]()  # the last rare command that was too doubtful to answer

    def wake(self) -> None:
        self.awake = True
        self._timers.after("awake", AWAKE_SECONDS, self.sleep)

    def sleep(self) -> None:
        self.awake = False
        self._timers.cancel("awake")

    def note_taken(self, intent: Intent) -> None:
        if intent.source == "voice":
            self._last_shout.note(intent, intent.source, intent.end)

    def is_chorus(self, intent: Intent) -> bool:
        may_be = intent.source == "voice" and intent.name in _HARMFUL_TWICE
        return may_be and _repeats(intent, self._last_shout, CHORUS_SECONDS)

    def insists(self, intent: Intent) -> bool:
        """Note a doubtful command, and tell whether the same one came just before. Talk seldom repeats like that."""
        again = _repeats(intent, self._passed_over, INSIST_SECONDS)
        if again:
            self._passed_over.forget()
        else:
            self._passed_over.note(intent, intent.source, intent.end)
        return again


def _repeats(intent: Intent, last: LastCommand[Intent], seconds: float) -> bool:
    return last.is_repeated_by(intent, seconds, lambda said: (said.name, said.slots) == (intent.name, intent.slots))
