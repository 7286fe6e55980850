"""Several transcripts of one utterance -> the command that they agree on, one to ask about, or talk."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from voice.language.intent import Intent
from voice.ports.sayable import Transcript

# In nats.
OVER_TALK = 2.0  # Lower takes more mumbles, and more chatter.
OVER_A_RIVAL = 2.0  # with less of a lead over another command, the table is asked


def agreed(transcripts: Sequence[Transcript], read: Callable[[str], Intent | None]) -> Intent | None:
    """The transcripts come with the likeliest first."""
    best, *others = transcripts
    if (intent := read(best.text)) is None:
        return None
    is_doubtful = False
    for other in others:
        lead = best.score - other.score
        if lead >= max(OVER_TALK, OVER_A_RIVAL):
            break
        rival = read(other.text)
        if rival is None and lead < OVER_TALK:
            return None
        is_doubtful |= rival is not None and lead < OVER_A_RIVAL and _meaning(rival) != _meaning(intent)
    return replace(intent, doubtful=is_doubtful)


def _meaning(intent: Intent) -> Hashable:
    return tuple((each.name, frozenset(each.filled)) for each in (intent, *intent.then))
