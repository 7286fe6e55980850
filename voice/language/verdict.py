"""Several transcripts of one utterance -> the command that they agree on, one to ask about, or talk."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from voice.language.intent import Intent
from voice.language.patterns import HALVES
from voice.ports.sayable import Transcript

# In nats.
UNDER_TALK = 2.0  # how far a command may lie under talk. More takes more mumbles, and more chatter.
PLAIN = 1.5  # the head start of a plain command, whose sound has been judged more carefully
OVER_A_RIVAL = 1.5  # with less of a lead over another command, the table is asked
_OUT_OF_REACH = 4.0  # under the best, a transcript is not worth reading


def agreed(
    transcripts: Sequence[Transcript], read: Callable[[str], Intent | None], plain: Intent | None
) -> Intent | None:
    """The transcripts come with the likeliest first, and those that mean the same add up.

    `plain` is a command that was spotted in the same sound. It is no talk, but another command may outdo it.
    """
    talk, is_something_else = 0.0, False
    commands: dict[Hashable, tuple[float, Intent]] = {}
    for text, score, is_clear in transcripts:
        if (behind := transcripts[0].score - score) > _OUT_OF_REACH:
            break
        intent = read(text) if is_clear or plain else None
        is_plain = bool(intent and plain and _meaning(intent) == _meaning(plain))
        if intent and (is_clear or is_plain):
            chance, first = commands.get(_meaning(intent), (0.0, plain if plain and is_plain else intent))
            commands[_meaning(intent)] = chance + math.exp(PLAIN * is_plain - behind), first
        else:
            talk += math.exp(-behind)
            is_something_else |= not behind and (is_clear or bool(intent and intent.name not in HALVES))
    # Half a command is no rival of the whole: it is the same with a word lost.
    whole = [each for each in commands.values() if each[1].name not in HALVES or each[1].then]
    is_whole = plain is not None and plain.name not in HALVES
    ranked = sorted(whole or (() if is_whole else commands.values()), key=lambda each: -each[0])
    if not ranked or sum(chance for chance, _ in ranked) * math.exp(UNDER_TALK) < talk:
        return plain and replace(plain, doubtful=plain.doubtful or is_something_else)
    (chance, intent), *rivals = ranked
    is_close = chance < sum(each for each, _ in rivals) * math.exp(OVER_A_RIVAL)
    return replace(intent, doubtful=intent.doubtful or is_close)


def _meaning(intent: Intent) -> Hashable:
    return tuple(
        (each.name, frozenset((slot, str(value).lower()) for slot, value in each.filled))
        for each in (intent, *intent.then)
    )
