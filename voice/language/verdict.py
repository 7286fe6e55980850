"""Several transcripts of one utterance -> the command that they agree on, one to ask about, or talk."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

from voice.language.intent import Intent
from voice.language.patterns import HALVES
from voice.ports.sayable import Heard

# In nats.
_UNDER_TALK = 2.0  # how far a command may lie under talk. More takes more mumbles, and more chatter.
_OVER_A_RIVAL = 1.5  # with less of a lead over another command, the table is asked
_HEAD_START = 1.5  # of the command that was spotted, whose sound has been judged more carefully
_OUT_OF_REACH = 4.0  # under the best, a transcript is not worth reading
_UNAIDED = 0.8  # the confidence that a spotted command needs when no clear transcript bears it out
# These are often followed at once by other people's talk. A count or a "nei" must not be lost in it.
_BEAR_TALK = ("count", "yes", "no")


@dataclass
class _Meaning:
    intent: Intent
    chance: float = 0.0  # against the best transcript's

    @property
    def is_half(self) -> bool:
        return self.intent.name in HALVES and not self.intent.then


def verdict(
    heard: Heard,
    spotted: Intent | None,
    read: Callable[[str], Intent | None],
    marks_talk: Callable[[str], bool],
    has_second_thoughts: Callable[[str], bool],
) -> Intent | None:
    """`spotted` is the plain command that hearing found in the same sound, and `read` the reader of typed lines."""
    best = heard.transcripts[0]
    meant = read(best.text)
    is_no_command = meant is None
    is_borne_out = meant and spotted and meant.meaning == spotted.meaning
    if spotted and not is_borne_out and _may_be_undone(heard, marks_talk, has_second_thoughts):
        heard, spotted = replace(heard, doubtful=True), replace(spotted, doubtful=True)
    is_talk = best.is_clear and is_no_command
    # A word such as "ikkje" or "ville" is a reason to think it talk. A stray word may be a command's, misheard.
    is_favoured = not (is_no_command and (best.is_clear or _is_a_piece(heard)) and marks_talk(best.text))
    meanings, talk = _weighed(heard, spotted, read, _HEAD_START if is_favoured and not _is_a_piece(heard) else 0.0)
    # Half a command is no rival of a whole one: it is the same with a word lost.
    has_whole = any(not each.is_half for each in meanings) or (spotted and spotted.name not in HALVES)
    ranked = sorted((each for each in meanings if not (has_whole and each.is_half)), key=lambda each: -each.chance)
    if ranked and sum(each.chance for each in ranked) * math.exp(_UNDER_TALK if is_favoured else 0.0) >= talk:
        first, *rivals = ranked
        is_close = first.chance < sum(each.chance for each in rivals) * math.exp(_OVER_A_RIVAL)
        return replace(first.intent, doubtful=first.intent.doubtful or is_close)
    if spotted is None or (is_talk and _is_a_piece(heard)):
        return None
    return replace(spotted, doubtful=spotted.doubtful or is_talk or _is_weak(heard) or _is_a_piece(heard))


def _may_be_undone(heard: Heard, marks_talk: Callable[[str], bool], has_second_thoughts: Callable[[str], bool]) -> bool:
    """Whether one of the likeliest transcripts has words that undo the spotted command: "ikkje …", "…, nei ned"."""
    if heard.intent in _BEAR_TALK:
        return False
    for text, score, is_clear in heard.transcripts:
        if heard.transcripts[0].score - score > _OVER_A_RIVAL:
            break
        says_more = len(text.split()) > len(heard.text.split())  # if not, "nei" is likelier a misheard "ni" or "ned"
        if ((is_clear or says_more) and marks_talk(text)) or (says_more and has_second_thoughts(text)):
            return True
    return False


def _is_weak(heard: Heard) -> bool:
    return heard.confidence < _UNAIDED and heard.intent not in _BEAR_TALK


def _is_a_piece(heard: Heard) -> bool:
    return heard.share == "piece" or (heard.share == "clause" and heard.intent not in _BEAR_TALK)


def _weighed(
    heard: Heard, spotted: Intent | None, read: Callable[[str], Intent | None], head_start: float
) -> tuple[list[_Meaning], float]:
    """The commands that the transcripts come to, and the chance of talk. Transcripts that mean the same add up."""
    best, talk = heard.transcripts[0], 0.0
    meanings: dict[Hashable, _Meaning] = {}
    # Unless a sure command is all that was said, the best transcript is a rival even where it is too unclear to act on.
    may_be_more = heard.share != "all" or heard.doubtful or _is_weak(heard)
    for text, score, is_clear in heard.transcripts:
        if (behind := best.score - score) > _OUT_OF_REACH:
            break
        intent = read(text) if is_clear or spotted else None
        if intent and spotted and intent.meaning == spotted.meaning:
            is_doubtful = spotted.doubtful and not _is_a_piece(heard) if is_clear else may_be_more
            behind -= head_start
        elif intent and (is_clear or (text == best.text and may_be_more)):
            is_doubtful = not is_clear
        else:
            talk += math.exp(-behind)
            continue
        meaning = meanings.setdefault(intent.meaning, _Meaning(replace(intent, doubtful=is_doubtful)))
        meaning.chance += math.exp(-behind)
    return list(meanings.values()), talk
