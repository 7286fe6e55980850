"""Single utterances: numbers, stand-in phrases, moves, and words that must not be taken."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from bench.hearing import material
from bench.hearing.material import HUMAN, SYNTHETIC, Said
from bench.hearing.rig import MAIN_CONDITIONS, Rig
from bench.hearing.table import STEADY, Row
from models.material.corpus import RATE
from models.material.moves import all_moves, moves
from voice.dialog import contexts

Test = Callable[[Said, np.ndarray], bool]
_PEER_CLIPS = 33
_LANGS = ("nn", "nb", "sv")
_EMPTY = {"nb": "tomt glass", "sv": "tomt glas"}


def share(clips: Sequence[Said], test: Test, condition: str, draws: int = 1) -> float:
    return float(np.mean([test(said, said.heard_in(condition, draw)) for said in clips for draw in range(draws)]))


def row(
    rig: Rig,
    measure: str,
    speech: str,
    clips: Sequence[Said],
    ours: Test,
    peer: Test | None = None,
    conditions: Sequence[str] = (),
) -> Row:
    """The peer is slow, so it gets only the two main conditions, and an even sample of the clips."""
    result = Row(measure, speech, f"{len(clips)} clips")
    for condition in conditions or MAIN_CONDITIONS:
        result.ours[condition] = share(clips, ours, condition)
        if peer and condition in rig.peer_conditions and condition in MAIN_CONDITIONS:
            result.peer[condition] = share(clips[:: math.ceil(len(clips) / _PEER_CLIPS)], peer, condition)
    return result


def names_number(rig: Rig) -> Test:
    grammars = {lang: contexts.phrase_context(lang, material.number_words(lang)) for lang in _LANGS}
    return lambda said, sound: [one.text for one in rig.hear(sound, grammars[said.lang], force=True)] == [said.text]


def takes_for_a_count(rig: Rig, due: bool) -> Test:
    grammars = {(lang, n): contexts.count_context(lang, n or None) for lang in _EMPTY for n in range(21 if due else 1)}

    def test(said: Said, sound: np.ndarray) -> bool:
        context = grammars[said.lang, 1 + len(said.samples) // 160 % 20 if due else 0]
        return any(intent.name in ("count", "empty") for intent in rig.hear(sound, context, sure=True))

    return test


def _after_a_number(word: Said) -> Said:
    """The same voice says a number first. Its meaning is that number, and the sample where its pause ends."""
    last = 1 + len(word.samples) // 160 % 19
    before = np.pad(material.recorded_numbers(word.lang)[last - 1].samples, (0, RATE))
    return Said(word.text, word.lang, np.concatenate([before, word.samples]), (last, len(before) + RATE // 4))


def _takes_in_mid_count(rig: Rig) -> Test:
    grammars = {(lang, n): contexts.count_context(lang, n).sayable for lang in _EMPTY for n in range(1, 21)}

    def test(said: Said, sound: np.ndarray) -> bool:
        (last, pause_end), listener = said.meaning, rig.listener
        listener.reset()
        listener.feed(sound[:pause_end], grammars[said.lang, last])
        following = grammars[said.lang, last + 1]
        heard = listener.feed(sound[pause_end:], following) + listener.finish(following)
        return any(
            one.intent in ("count", "empty") and not one.doubtful and one.end * RATE > pause_end for one in heard
        )

    return test


def numbers(rig: Rig) -> Iterator[Row]:
    def peer(said: Said, sound: np.ndarray) -> bool:
        return rig.peer.pick(sound, said.lang, material.number_words(said.lang), force=True) == said.text

    ours, human = names_number(rig), material.recorded_numbers("nb") + material.recorded_numbers("sv")
    result = Row("Numbers 1-20 named right, with rejection off", HUMAN, f"{len(human)} clips")
    for condition in (each for each in rig.conditions if each in STEADY):
        draws = 3 if condition == "neighbour 12" else 1
        result.ours[condition] = share(human, ours, condition, draws)
        if condition in rig.peer_conditions:
            result.peer[condition] = share(human, peer, condition)
    yield result
    made = material.recorded_numbers("sv", "probably-tts-prewarning-sv") + material.spoken_numbers("nb")
    yield row(rig, result.measure, SYNTHETIC, made, ours)


def lone_numbers(rig: Rig) -> Iterator[Row]:
    grammars = {lang: contexts.count_context(lang) for lang in _EMPTY}
    values = {said: at for lang in grammars for at, said in enumerate(material.recorded_numbers(lang), 1)}

    def test(said: Said, sound: np.ndarray) -> bool:
        return [each.slots.get("number") for each in rig.hear(sound, grammars[said.lang], sure=True)] == [values[said]]

    yield row(rig, "A number alone, with none due", HUMAN, list(values), test)


def phrases(rig: Rig) -> Iterator[Row]:
    lines = {said: [one.text for one in clips] for clips in material.stand_in_grammars() for said in clips}
    grammars = {each[0]: contexts.phrase_context(said.lang, each) for said, each in lines.items()}

    def ours(said: Said, sound: np.ndarray) -> bool:
        return [intent.text for intent in rig.hear(sound, grammars[lines[said][0]])] == [said.text]

    def peer(said: Said, sound: np.ndarray) -> bool:
        return rig.peer.pick(sound, said.lang, lines[said], force=False) == said.text

    yield row(rig, "Stand-in phrases right and accepted", HUMAN, list(lines), ours, peer)

    def taken_for_another(said: Said, sound: np.ndarray) -> bool:
        others = [line for line in lines[said] if line != said.text]
        return bool(rig.hear(sound, contexts.phrase_context(said.lang, others)))

    measure = "The same, taken for one of the other 29 when not on the list"
    yield row(rig, measure, HUMAN, list(lines), taken_for_another, conditions=MAIN_CONDITIONS)


def spoken_moves(rig: Rig) -> Iterator[Row]:
    turns = {lang: contexts.move_context(lang) for lang in _LANGS}
    meanings = {lang: dict(all_moves(lang)) for lang in _LANGS}
    clips = [material.spoken(move.text, lang, move.slots) for lang in _LANGS for move in moves(lang, 30, seed=0)]
    clips = [material.fluent(said) for said in clips]

    def ours(said: Said, sound: np.ndarray) -> bool:
        meant = rig.hear(sound, turns[said.lang], sure=True)
        return [(intent.name, dict(intent.slots)) for intent in meant] == [("guess", said.meaning)]

    def peer(said: Said, sound: np.ndarray) -> bool:
        examples = ". ".join(move.text for move in moves(said.lang, 12, seed=1))
        picked = rig.peer.pick(sound, said.lang, list(meanings[said.lang]), force=False, prompt=examples)
        return picked is not None and meanings[said.lang][picked] == said.meaning

    yield row(rig, "Moves right the first time, unasked", SYNTHETIC, clips, ours, peer)


def false_accepts(rig: Rig) -> Iterator[Row]:
    def peer(said: Said, sound: np.ndarray) -> bool:
        choices = [*material.number_words(said.lang), _EMPTY[said.lang]]
        return rig.peer.pick(sound, said.lang, choices, force=False) is not None

    words = material.other_words("nb") + material.other_words("sv")
    for measure, clips, ours, theirs, conditions in (
        ("Other words taken in a count", words, takes_for_a_count(rig, due=False), peer, MAIN_CONDITIONS),
        ("The same, with a number due", words, takes_for_a_count(rig, due=True), None, MAIN_CONDITIONS),
        (
            "The same, just after a number",
            [*map(_after_a_number, words)],
            _takes_in_mid_count(rig),
            None,
            MAIN_CONDITIONS,
        ),
    ):
        yield replace(row(rig, measure, HUMAN, clips, ours, theirs, conditions), style=".1%")
