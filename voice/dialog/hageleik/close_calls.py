"""Which came first, a number or an empty glass, going by when they were made and not by when they arrived."""

from __future__ import annotations

from dataclasses import dataclass

from voice.dialog.attention import CHORUS_SECONDS
from voice.dialog.last_command import LastCommand
from voice.games.hageleik.drinking import Round
from voice.language.intent import Intent

# A number and "tomt glas" this close, from the end of one to the start of the other, are a Målfoto.
PHOTO_FINISH_SECONDS = 0.7
# A counter who was too late may still get the number out this long after the glass. It is not part of the new count.
STRAGGLER_SECONDS = 1.5


def is_timed(said: Intent) -> bool:
    """A shout, or a tap on one's own phone. A key or a line is only somebody's report of what happened."""
    return said.source == "voice" or (said.source == "tap" and said.speaker is not None)


@dataclass(frozen=True)
class Moment:
    """A number or an empty glass, and the round as it stood just before."""

    said: Intent
    round: Round
    number: int = 0

    @property
    def ended_round(self) -> bool:
        return self.number >= self.round.to

    def gap_to(self, other: Intent) -> float:
        return max(other.start - self.said.end, self.said.start - other.end, 0.0)

    def margin_to(self, other: Intent) -> float:
        """The margin that the screen shows. Where the two overlap, it is measured from start to start."""
        return self.gap_to(other) or abs(other.start - self.said.start)

    def is_photo_finish(self, other: Intent) -> bool:
        """Whether it was so close that the table is asked. Two taps never are, since their times are exact."""
        has_shout = "voice" in (self.said.source, other.source)
        return has_shout and is_timed(self.said) and is_timed(other) and self.gap_to(other) <= PHOTO_FINISH_SECONDS


class CloseCalls:
    """Remembers the latest timed numbers, or the empty glass that began this count."""

    def __init__(self) -> None:
        self.numbers: list[Moment] = []
        self._glass = LastCommand[Moment]()
        self._owed_number_came = False
        self._next_count_began = False

    def forget(self) -> None:
        self.numbers = []
        self._glass.forget()

    def forget_numbers(self) -> None:
        self.numbers = []

    def note_number(self, number: Moment) -> None:
        self.numbers = [*self.numbers, number] if is_timed(number.said) else []
        self._next_count_began = True

    def note_glass(self, glass: Moment, owed_number_came: bool = False) -> None:
        self._glass.note(glass, glass.said.source, glass.said.end)
        self._owed_number_came, self._next_count_began = owed_number_came, False

    def number_that_raced(self, glass: Intent) -> Moment | None:
        """The first number that was said after this glass but reached the laptop first, or else one just before it."""
        if not self.numbers or not is_timed(glass):
            return None
        drinker = glass.slots.get("name") or self.numbers[-1].round.drinker
        numbers = [each for each in self.numbers if each.round.drinker == drinker]
        late = [each for each in numbers if each.said.start > glass.start]
        return next(iter(late or [each for each in numbers[-1:] if each.is_photo_finish(glass)]), None)

    def glass_that_overtook(self, number: int, said: Intent) -> Moment | None:
        """The empty glass, if this is the number that was owed when it was called. Each glass is returned once."""
        glass = self._glass.what
        if glass is None or self._owed_number_came or number != glass.round.counted + 1:
            return None
        if number > glass.round.to or (self._next_count_began and said.start >= glass.said.start):
            return None
        if said.source == "tap":  # a phone's tap says whose round it is about
            self._owed_number_came = (said.slots["name"], said.speaker) == (glass.round.drinker, glass.round.counter)
        else:  # "ein" is the new count's first number too, so it must follow the glass more closely
            patience = STRAGGLER_SECONDS if number > 1 else PHOTO_FINISH_SECONDS if is_timed(glass.said) else 0.0
            self._owed_number_came = said.start < glass.said.start or glass.gap_to(said) <= patience
        return glass if self._owed_number_came else None

    def is_same_glass(self, glass: Intent, together: bool) -> bool:
        """Whether this repeats the last empty glass, as when several shout it. No next drinker is done that soon."""
        named = glass.slots.get("name") if together else None
        return self._glass.is_repeated_by(glass, CHORUS_SECONDS, lambda last: named in (None, last.round.drinker))

    def is_of_last_count(self, number: int, shout: Intent) -> bool:
        """Whether a number belongs to the count that has just ended: a second voice, or one who tapped it too."""
        last, glass = self.numbers[-1] if self.numbers else None, self._glass.what
        if last and 1 < last.round.to <= min(last.number, number):
            return True
        if glass is None:
            return False
        is_echo = (
            1 < number == glass.round.counted
            and not self._next_count_began
            and glass.gap_to(shout) <= STRAGGLER_SECONDS
        )
        return is_echo or shout.start < glass.said.start
