"""The real recognizer on clear cases. Accuracy is bench/hearing's business."""

import functools

import numpy as np
import pytest
import soundfile

from voice.diagnostics.audition import SampleCollector, Score, score
from voice.dialog import contexts
from voice.downloads import models
from voice.hearing.learned import LearnedVoices
from voice.hearing.recognizers import Recognizer
from voice.ports.sayable import Option, Sayable


def hear(listener, sound, context):
    listener.reset()
    heard = listener.feed(sound, context.sayable) + listener.finish(context.sayable)
    return [one for one in heard if one.intent and not one.doubtful]


def followed(listener, sound, lang, due):
    """As in play, where each number makes the next one due."""
    heard, sayables = [], functools.cache(lambda number: contexts.count_context(lang, number).sayable)
    for at in range(0, len(sound), 1600):
        block = listener.feed(sound[at : at + 1600], sayables(heard[-1].number + 1 if heard else due))
        heard += [one for one in block if one.intent and not one.doubtful]
    return heard


@pytest.mark.parametrize("lang", ["nb", "sv"])
def test_a_human_count_is_followed_with_its_times(listener, numbers, in_room, lang):
    said = [numbers[lang][number] for number in (4, 5, 6)]
    heard = followed(listener, in_room(1, said[0], 0.7, said[1], 0.7, said[2], 1), lang, 4)
    assert [one.number for one in heard] == [4, 5, 6]
    assert heard[0].start == pytest.approx(1, abs=0.25)


@pytest.mark.parametrize(("lang", "to"), [("nb", 6), ("sv", 4)])
def test_numbers_with_no_pause_between_are_told_apart(listener, numbers, in_room, lang, to):
    run = list(range(1, to + 1))
    sound = in_room(1, *(numbers[lang][number] for number in run), 1)
    assert [one.number for one in followed(listener, sound, lang, 1)] == run


@pytest.mark.parametrize("lang", ["nb", "sv"])
def test_a_count_is_heard_through_a_neighbour_who_never_pauses(listener, numbers, lang):
    from models.material.table import staged

    said = [numbers[lang][number] for number in (8, 9, 10)]
    sound, _ = staged(said, "neighbour 12", "score", np.random.default_rng(1))
    assert [one.number for one in followed(listener, sound, lang, 8)] == [8, 9, 10]


@pytest.mark.parametrize("number", [2, 6, 7])
def test_a_short_word_survives_at_any_offset_and_size_of_block(listener, numbers, in_room, number):
    sayable = contexts.count_context("nb", number).sayable
    for offset, block in ((0, 160), (0.013, 777), (0.047, 512), (0.081, 40_000)):
        sound = in_room(0.6 + offset, numbers["nb"][number], 1)
        listener.reset()
        heard = [one for at in range(0, len(sound), block) for one in listener.feed(sound[at : at + block], sayable)]
        assert [(one.number, one.doubtful) for one in heard] == [(number, False)]


def test_nothing_is_returned_from_before_what_was_called_settled(listener, numbers):
    from models.material.table import staged

    sound, _ = staged([numbers["sv"][n] for n in range(1, 6)], "neighbour 12", "score", np.random.default_rng(1))
    sayable, settled, starts = contexts.count_context("sv", 1).sayable, 0.0, []
    for at in range(0, len(sound), 512):
        starts += [one.start - settled for one in listener.feed(sound[at : at + 512], sayable) if one.intent]
        settled = listener.settled
    assert starts
    assert min(starts) >= 0
    assert settled > len(sound) / 16_000 - 2


@pytest.mark.parametrize("hertz", [0, 50, 60])
def test_an_offset_or_a_hum_louder_than_the_voice_hides_no_number(listener, numbers, in_room, hertz):
    sound = in_room(1, *(part for number in (4, 5, 6) for part in (numbers["nb"][number], 0.7)))
    sound += 0.3 * np.cos(2 * np.pi * hertz * np.arange(len(sound)) / 16_000).astype(np.float32)
    assert [one.number for one in followed(listener, sound, "nb", 4)] == [4, 5, 6]


def test_a_teen_is_not_cut_at_its_t(listener, numbers, in_room):
    heard = hear(listener, in_room(1, numbers["sv"][15], 1), contexts.count_context("sv"))
    assert [one.number for one in heard] == [15]


@pytest.mark.parametrize("number", [13, 14, 17, 19])
def test_a_due_teen_leaves_no_scrap_to_be_taken_for_the_next(listener, numbers, in_room, number):
    heard = listener.feed(in_room(2, numbers["nb"][number], 1), contexts.count_context("nb", number).sayable)
    assert [one.number for one in heard if one.intent] == [number]


def test_the_expected_number_is_answered_at_the_first_breath(listener, numbers, in_room):
    heard = listener.feed(in_room(1, numbers["nb"][5], 0.3), contexts.count_context("nb", 5).sayable)
    assert [one.number for one in heard] == [5]


def test_a_recording_cut_to_the_word_is_heard(listener, numbers):
    assert [one.number for one in hear(listener, numbers["sv"][12], contexts.count_context("sv", 12))] == [12]


def test_a_move_may_follow_a_hesitation_and_hold_one(listener, say, in_room):
    context = contexts.move_context("nb")
    after_hesitation = in_room(1, say("skal vi se", "nb"), 0.42, say("ned på spar konge", "nb"), 1)
    with_one = in_room(1, say("opp på rad fire", "nb"), 0.7, say("kolonne fire", "nb"), 1)
    meant = [
        dict(context.understand(hear(listener, sound, context)[-1]).slots) for sound in (after_hesitation, with_one)
    ]
    assert meant == [{"direction": "down", "suit": "S", "rank": 13}, {"direction": "up", "row": 4, "column": 4}]


@pytest.mark.parametrize("talk", ["skru opp lyden", "skal vi gå ned på butikken", "kongen kommer i morgen"])
def test_talk_with_a_command_word_in_it_is_ignored(listener, say, in_room, talk):
    assert hear(listener, in_room(1, say(talk, "nb"), 1), contexts.move_context("nb")) == []


def test_words_that_sound_like_a_terse_move_are_no_move(listener, speech, in_room):
    """Such as "tionde" for "ti ned"."""
    from bench.hearing.material import other_words

    words = [said.samples for said in other_words("sv") if said.text in ("tionde", "viktor", "femtonde", "sextonde")]
    heard = hear(listener, in_room(1, *(part for word in words for part in (word, 1.2))), contexts.move_context("nb"))
    assert len(words) == 4
    assert [one.text for one in heard if one.intent == "guess"] == []


def test_silence_music_laughter_and_clinks_give_no_command(listener, speech, in_room):
    files = sorted([*speech.glob("noise/*.flac"), *speech.glob("music/*.flac")])
    time = np.arange(8000) / 16_000
    clink = 0.5 * np.sin(2 * np.pi * 2900 * time) * np.exp(-14 * time)
    sounds = {file.name: soundfile.read(file, 5 * 16_000)[0] for file in files} | {"clink": clink, "silence": 3}
    assert len(sounds) > 10
    for context in (contexts.move_context("nn"), contexts.count_context("sv", 3)):
        assert [name for name, sound in sounds.items() if hear(listener, in_room(0.5, sound, 0.5), context)] == []


def test_force_always_names_one_phrase(listener, numbers):
    sayable = contexts.phrase_context("sv", ["blomma", "kaffe"]).sayable
    for samples in (numbers["sv"][12], np.zeros(8000, np.float32), numbers["sv"][12][:40]):
        assert [one.text in ("blomma", "kaffe") for one in listener.force(samples, sayable)] == [True]


def test_another_checkpoint_rescores_on_the_same_thresholds(base, need, numbers, in_room):
    tiny = models.catalogue.find("tiny")
    need(models.is_installed(tiny), "needs a second checkpoint: run 'hagefyr models fetch tiny'")
    listener = Recognizer.choose(model="tiny").open()
    sound = in_room(1, numbers["sv"][6], 1)
    assert [one.number for one in hear(listener, sound, contexts.count_context("sv", 6))] == [6]
    assert hear(listener, sound, contexts.phrase_context("sv", ["blomma", "kaffe"])) == []


def test_an_audition_scores_the_warm_up_and_only_then_learns_it(listener, numbers, in_room, home):
    options = {option.number: option for option in contexts.count_context("sv").sayable.options}
    keeper, taught = SampleCollector(listener), []
    for number in (8, 11, 13, 14):
        asked = Sayable("sv", (Option("count", options[number].pattern, "due", number),), teaching=True)
        taught += keeper.feed(in_room(0.7, numbers["sv"][number], 0.7), asked)
        keeper.learn(taught[-1])
    result = score(listener, [heard.evidence for heard in taught], "sv")
    assert (result.right, result.false_alarms) == (4, 0)
    assert not (home / "voices.npz").exists()
    keeper.teach(taught)
    assert [example.phrase for example in LearnedVoices.load(print).examples] == ["8", "11", "13", "14"]


def test_the_audition_prefers_the_accurate_unless_it_is_too_slow():
    quick, better, too_slow = Score(20, 2, 0.05), Score(24, 2, 0.2), Score(27, 0, 1.5)
    assert max([quick, better, too_slow], key=lambda one: one.rank) is better
