import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from voice.dialog import contexts
from voice.hearing.bundle import Bundle
from voice.hearing.learned import Example, LearnedVoices, forget_voices
from voice.hearing.recognizer import Spotter

SAMPLE = Path(__file__).parent / "samples" / "voices-1.npz"


def example(phrase, taught=False, value=0.0):
    return Example(phrase, np.full((10, 512), value, np.float32), taught)


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_opens_whole_and_fits_the_shipped_model(home, version):
    home.mkdir()
    shutil.copy(SAMPLE.with_name(f"voices-{version}.npz"), home / "voices.npz")
    examples = LearnedVoices.load(print).examples
    assert [(one.phrase, one.taught, one.frames.shape) for one in examples] == [
        ("7", True, (3, 512)),
        ("tomt glas", False, (2, 512)),
    ]
    assert examples[0].frames[2, 511] == 1535
    assert {one.embedding for one in examples} == {Bundle.shipped().manifest.embedding}


def test_play_never_pushes_out_the_warm_up_and_the_size_is_fixed():
    learned = LearnedVoices()
    learned.add(example("7", taught=True, value=1))
    for index in range(2000):
        learned.add(example("7" if index % 2 else f"word {index}"))
    assert len(learned.examples) == 300
    assert [one.frames[0, 0] for one in learned.of("7") if one.taught] == [1]


def test_a_damaged_file_is_kept_aside_and_reported(home):
    home.mkdir()
    (home / "voices.npz").write_bytes(torn := SAMPLE.read_bytes()[:-40])
    reports = []
    assert LearnedVoices.load(reports.append).examples == []
    assert "damaged" in reports[0]
    assert (home / "voices-damaged.npz").read_bytes() == torn


def test_a_newer_format_is_left_as_it_is(home):
    home.mkdir()
    np.savez(home / "voices.npz", index=json.dumps({"format": 99}))
    before, reports = (home / "voices.npz").read_bytes(), []
    learned = LearnedVoices.load(reports.append)
    learned.add(example("7"))
    learned.save()
    assert "newer" in reports[0]
    assert (home / "voices.npz").read_bytes() == before


def test_one_command_forgets_it_all(home):
    learned = LearnedVoices()
    learned.add(example("7"))
    learned.save()
    assert len(LearnedVoices.load(print).examples) == 1
    subprocess.run([sys.executable, "-m", "voice", "models", "forget"], check=True)
    assert list(home.glob("voices*")) == []


def test_a_running_game_does_not_bring_forgotten_voices_back():
    earlier = LearnedVoices()
    earlier.add(example("7"))
    earlier.save()
    running = LearnedVoices.load(print)
    running.add(example("8"))
    forget_voices()
    running.add(example("9"))
    running.save()
    assert [one.phrase for one in LearnedVoices.load(print).examples] == ["9"]


def test_a_learned_word_is_heard_more_surely_but_teaches_only_on_its_own_merit(model, numbers):
    learned, sayable = LearnedVoices(), contexts.count_context("nb").sayable
    listener, sound = Spotter(model, learned), np.pad(numbers["nb"][12], 4000)
    only_another = contexts.phrase_context("nb", ["tom"]).sayable
    (before,), (wrong,) = listener.force(sound, sayable), listener.force(sound, only_another)
    frames, five = (model.hear(numbers["nb"][number]).embedding for number in (12, 5))
    learned.add(Example("5", five, True))
    learned.add(Example("12", frames, True))
    assert listener.force(sound, sayable)[0].confidence > before.confidence

    learned.examples[-1] = Example("tom", frames, False)  # a mishearing that nobody corrected
    (helped,) = listener.force(sound, only_another)
    assert helped.confidence > wrong.confidence
    assert helped.evidence is None

    learned.examples = [replace(one, embedding="another model's") for one in learned.examples]
    assert listener.force(sound, only_another)[0].confidence == wrong.confidence
