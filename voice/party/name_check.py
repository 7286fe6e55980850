"""Finds the players' names that can't be used, and those that are easily misheard."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from voice.language import names
from voice.language.intent import Expect
from voice.language.language import Language
from voice.language.text import folded_words

SHORTEST_COMPARED = 3  # letters; shorter names, such as A and B, always differ by little


def name_problems(players: Sequence[str], sounds: Mapping[str, str], language: Language) -> list[dict[str, Any]]:
    """`language` must have nobody seated, or every name would count as a command."""
    from rapidfuzz.distance import OSA

    commands = [Expect(intent) for intent in language.intents()]
    problems: list[dict[str, Any]] = []
    earlier: dict[str, str] = {}  # name -> how it sounds
    for name in filter(None, map(names.tidy, players)):
        spoken = names.spoken(sounds.get(name, "")) or names.spoken(name)
        sound = "".join(folded_words(spoken))
        # Names that differ by one letter are easily mixed up: Ola and Ole, Karl and Kari, Kim and Tim.
        other = next(
            (each for each, theirs in earlier.items() if OSA.distance(sound, theirs, score_cutoff=1) <= 1), None
        )
        refused = names.refusal(name, earlier)
        if refused or not sound:
            key = refused or "name_unsayable"
        elif language.meanings(spoken, commands):
            key = "name_like_command"
        else:
            key = "name_like_name" if other and (len(sound) >= SHORTEST_COMPARED or sound == earlier[other]) else ""
        if key:
            problems.append(
                {"name": name, "text": language.reply(key, name=name, other=other), "refused": bool(refused)}
            )
        earlier[name] = sound
    return problems
