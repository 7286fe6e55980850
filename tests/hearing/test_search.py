"""The scoring and search of phone strings, against brute force. No model is needed."""

import functools
import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice.dialog import contexts
from voice.hearing import ctc, templates
from voice.hearing.phones import BLANK, PHONES, pronunciations
from voice.hearing.search import search
from voice.hearing.tree import Tree
from voice.hearing.whisper.match import Matcher
from voice.hearing.whisper.odds import scales
from voice.hearing.whisper.spotter import Sound
from voice.language.cautions import CAUTIONS
from voice.language.language import Language
from voice.sayable import Word, words

seeds = st.integers(0, 2**32 - 1)
count_context, move_context = functools.cache(contexts.count_context), functools.cache(contexts.move_context)


def collapsed(path):
    return tuple(label for label, _ in itertools.groupby(path) if label != BLANK)


def spikes(text, lang):
    """What a perfect head would give."""
    phones = collapsed(phone for word in text.split() for phone in pronunciations(Word(word, lang))[0].phones)
    labels = [BLANK, *(label for phone in phones for label in (phone, BLANK, BLANK))]
    return np.log(np.eye(len(PHONES))[labels] * 0.997 + 0.003 / len(PHONES))


@given(seeds, st.lists(st.integers(1, 2), min_size=1, max_size=4).map(collapsed))
@settings(max_examples=30)
def test_ctc_sums_all_paths_and_aligns_the_best(seed, phones):
    log_probs = np.log(np.random.default_rng(seed).dirichlet(np.ones(3), 5))
    paths = [path for path in itertools.product(range(3), repeat=5) if collapsed(path) == phones]
    scores = [log_probs[range(5), path].sum() for path in paths]
    assert ctc.likelihoods(log_probs, [(1,), phones])[1] == pytest.approx(np.logaddexp.reduce(scores))
    assert ctc.align(log_probs, phones)[1] == pytest.approx(max(scores))


@given(seeds, st.floats(0, 4))
@settings(max_examples=30)
def test_any_string_sums_all_paths_and_charges_for_each_phone(seed, cost):
    log_probs = np.log(np.random.default_rng(seed).dirichlet(np.ones(3), 5))
    paths = itertools.product(range(3), repeat=5)
    scores = [log_probs[range(5), path].sum() - cost * len(collapsed(path)) for path in paths]
    assert ctc.any_string(log_probs, cost) == pytest.approx(np.logaddexp.reduce(scores))


@given(seeds, st.integers(1, 30), st.lists(st.integers(1, len(PHONES) - 1), min_size=1, max_size=40).map(collapsed))
@settings(max_examples=40)
def test_any_string_has_finite_odds_against_any_sound_even_one_too_short_for_it(seed, frames, phones):
    log_probs = np.log(np.random.default_rng(seed).dirichlet(np.full(len(PHONES), 0.3), frames) + 1e-9)
    sound = Sound(np.zeros(frames * 320, np.float32), log_probs, log_probs, log_probs, log_probs)
    ((_, measures),) = Matcher(sound).matches([phones])
    assert np.isfinite(scales("head").odds([measures])).all()


@given(seeds, st.integers(1, 7), st.integers(1, 7))
@settings(max_examples=30)
def test_warping_finds_the_cheapest_path(seed, rows, columns):
    random = np.random.default_rng(seed)
    frames, template, longer = (templates.unit_length(random.normal(size=(n, 4))) for n in (rows, columns, 9))
    cost = 1 - frames @ template.T

    @functools.cache
    def cheapest(row, column):
        if row < 0 or column < 0:
            return 0 if row == column == -1 else np.inf
        here = cost[row, column]
        return here + min(cheapest(row - 1, column), cheapest(row, column - 1), cheapest(row - 1, column - 1) + here)

    distance = templates.distances(frames, [longer, template])[1]
    assert distance == pytest.approx(cheapest(rows - 1, columns - 1) / (rows + columns), abs=1e-4)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("nn", "eg går opp på rad to kolonne tre"),
        ("nn", "likt på hjarter dame"),
        ("nb", "ned på kongen"),
        ("sv", "jag kör upp på spader åtta"),
    ],
)
def test_a_move_is_found_among_all_that_can_be_said(lang, text):
    found = search(spikes(text, lang), Tree(move_context(lang).sayable), 3)
    assert found.readings[0][0].text == text
    assert found.beginning == ()


def test_a_terse_move_must_be_clearer_than_one_with_its_little_word():
    tree = Tree(move_context("nn").sayable)
    full, terse = (search(spikes(text, "nn"), tree, 1).readings[0][0] for text in ("ned på konge", "konge ned"))
    assert terse.cost - full.cost == pytest.approx(3.5)


def test_every_caution_is_for_an_intent_of_the_grammars():
    assert set(CAUTIONS) <= {intent for game in ("hageleik", "gabong") for intent in Language("nn", game).intents()}


def test_half_a_sentence_is_known_for_a_beginning():
    assert search(spikes("opp på rad to", "nn"), Tree(move_context("nn").sayable), 3).beginning


@given(st.sampled_from(["nn", "nb", "sv"]), st.integers(1, 16), st.integers(1, 5))
@settings(max_examples=20)
def test_a_run_of_numbers_is_read_in_order(lang, first, length):
    run, word = list(range(first, first + length)), Language(lang, "hageleik").word
    said = spikes(" ".join(word("number", number) for number in run), lang)
    reading, _ = search(said, Tree(count_context(lang, first).sayable), 1).readings[0]
    assert [phrase.option.number for phrase in reading.phrases] == run


@pytest.mark.parametrize("lang", ["nn", "nb", "sv"])
def test_every_word_of_a_turn_can_be_pronounced(lang):
    vocabulary = words(*(option.pattern for option in move_context(lang).sayable.options))
    assert len(vocabulary) > 100
    assert [word for word in vocabulary if not pronunciations(word)] == []
