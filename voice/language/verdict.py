"""Several transcripts of one utterance -> the command that they agree on, one to ask about, or talk."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from voice.language.intent import Intent
from voice.language.patterns import HALVES
from voice.ports.sayable import Transcript

# In nats.
OVER_TALK = 0.0  # Lower takes more mumbles, and more chatter.
OVER_A_RIVAL = 1.5  # with less of a lead over another command, the table is asked
_OUT_OF_REACH = 4.0  # under the best, a transcript is not worth reading


def agreed(transcripts: Sequence[Transcript], read: Callable[[str], Intent | None]) -> Intent | None:
    """The transcripts come with the likeliest first. Those that mean the same add up."""
    talk = 0.0
    commands: dict[Hashable, tuple[float, Intent]] = {}
    for text, score in transcripts:
        if (behind := transcripts[0].score - score) > _OUT_OF_REACH:
            break
        if intent := read(text):
            chance, first = commands.get(_meaning(intent), (0.0, intent))
            commands[_meaning(intent)] = chance + math.exp(-behind), first
        else:
            talk += math.exp(-behind)
    # Half a command is no rival of the whole: it is the same with a word lost.
    whole = [each for each in commands.values() if each[1].name not in HALVES or each[1].then]
    ranked = sorted(whole or commands.values(), key=lambda each: -each[0])
    if not ranked or sum(chance for chance, _ in commands.values()) < talk * math.exp(OVER_TALK):
        return None
    (chance, intent), *rivals = ranked
    return replace(intent, doubtful=chance < sum(each for each, _ in rivals) * math.exp(OVER_A_RIVAL))


def _meaning(intent: Intent) -> Hashable:
    return tuple((each.name, frozenset(each.filled)) for each in (intent, *intent.then))
