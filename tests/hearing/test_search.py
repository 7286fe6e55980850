"""The scoring and search of phone strings, against brute force. No model is needed."""

import functools
import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.training import ctc
from voice.dialog import contexts
from voice.hearing import likeness
from voice.hearing.acoustic import Frames
from voice.hearing.bundle import Bundle
from voice.hearing.evidence import Evidence
from voice.hearing.lexicon import BLANK, Lexicon
from voice.hearing.search import search
from voice.hearing.tree import LONGEST_RUN, Tree
from voice.language import rarity
from voice.language.language import Language
from voice.ports.sayable import Heard, InOrder, OneOf, Option, Sayable, Word, words

MANIFEST = Bundle.shipped().manifest
LEXICON, PHONES = Lexicon(MANIFEST), MANIFEST.phones
pronunciations = LEXICON.pronunciations
seeds = st.integers(0, 2**32 - 1)
count_context, move_context = functools.cache(contexts.count_context), functools.cache(contexts.move_context)


def collapsed(path):
    return tuple(label for label, _ in itertools.groupby(path) if label != BLANK)


def spikes(text, lang):
    """What a perfect model would give."""
    phones = collapsed(phone for word in text.split() for phone in pronunciations(Word(word, lang))[0].phones)
    labels = [BLANK, *(label for phone in phones for label in (phone, BLANK, BLANK))]
    return np.log(np.eye(len(PHONES))[labels] * 0.997 + 0.003 / len(PHONES))


def found_in(text, lang, sayable):
    said = spikes(text, lang)
    return search(Evidence(Frames(said, np.ones((len(said), 3)), said), MANIFEST), Tree(sayable, LEXICON))


def best(text, lang, sayable):
    return found_in(text, lang, sayable).readings[0].node.reading


@given(seeds, st.lists(st.integers(1, 2), min_size=1, max_size=4).map(collapsed))
@settings(max_examples=30)
def test_ctc_sums_all_paths_and_aligns_the_best(seed, phones):
    log_probs = np.log(np.random.default_rng(seed).dirichlet(np.ones(3), 5))
    paths = [path for path in itertools.product(range(3), repeat=5) if collapsed(path) == phones]
    scores = [log_probs[range(5), path].sum() for path in paths]
    assert ctc.likelihoods(log_probs, [(1,), phones])[1] == pytest.approx(np.logaddexp.reduce(scores))
    path = paths[np.argmax(scores)]
    starts = [at for at, label in enumerate(path) if label != BLANK and path[at - 1 : at] != (label,)]
    assert ctc.align(log_probs, phones).tolist() == starts


@given(seeds, st.integers(1, 7), st.integers(1, 7))
@settings(max_examples=30)
def test_warping_finds_the_cheapest_path(seed, rows, columns):
    random = np.random.default_rng(seed)
    frames, template, longer = (likeness.unit_length(random.normal(size=(n, 4))) for n in (rows, columns, 9))
    cost = 1 - frames @ template.T

    @functools.cache
    def cheapest(row, column):
        if row < 0 or column < 0:
            return 0 if row == column == -1 else np.inf
        here = cost[row, column]
        return here + min(cheapest(row - 1, column), cheapest(row, column - 1), cheapest(row - 1, column - 1) + here)

    distance = likeness.distances(frames, [longer, template])[1]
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
def test_a_move_is_found_among_all_that_can_be_said_and_comes_with_its_parse(lang, text):
    context = move_context(lang)
    (phrase,) = best(text, lang, context.sayable).phrases
    meant = context.understand(Heard(0, 1, "guess", "not to be parsed again", filled=phrase.filled))
    typed = context.understand(Heard(0, 1, "guess", text))
    assert phrase.text == text
    assert (meant.name, meant.slots) == (typed.name, typed.slots)


@pytest.mark.parametrize("text", ["ned på kongen for faen", "hmm skal vi se ned på kongen", "ned på kongen blomst"])
def test_other_words_go_to_the_filler_and_not_to_the_nearest_word_of_the_grammar(text):
    (phrase,) = best(text, "nb", move_context("nb").sayable).phrases
    assert dict(phrase.filled) == {"direction": "down", "rank": 13}


def test_a_rare_wording_pays_its_cost():
    pattern = InOrder((OneOf((Word("jeg", "nb"), Word("kaffe", "nb")), (0.0, 2.5)), Word("tar", "nb")))
    sayable = Sayable("nb", (Option("phrase", pattern, "due"),))
    assert [best(text, "nb", sayable).cost for text in ("jeg tar", "kaffe tar")] == [0, 2.5]


@pytest.mark.parametrize(
    ("text", "lang"),
    [("under konge", "nn"), ("ned på spar konge", "nn"), ("eg går ned på konge", "nn"), ("ner på kung", "sv")],
)
def test_the_plain_move_is_the_cheapest(text, lang):
    turn = move_context("nn").sayable
    cost, plainest = best(text, lang, turn).cost, best("ned på konge", "nn", turn).cost
    assert cost > plainest + 1


def test_every_rarity_is_for_an_intent_of_the_grammars():
    assert set(rarity.INTENTS) <= {
        intent for game in ("hageleik", "gabong") for intent in Language("nn", game).intents()
    }


def test_half_a_sentence_is_known_for_a_beginning():
    assert found_in("opp på rad to", "nn", move_context("nn").sayable).under_way


@given(st.sampled_from(["nn", "nb", "sv"]), st.integers(1, 16), st.integers(1, LONGEST_RUN))
@settings(max_examples=20)
def test_a_run_of_numbers_is_read_in_order(lang, first, length):
    run, word = list(range(first, first + length)), Language(lang, "hageleik").word
    reading = best(" ".join(word("number", number) for number in run), lang, count_context(lang, first).sayable)
    assert [phrase.option.number for phrase in reading.phrases] == run


@pytest.mark.parametrize("lang", ["nn", "nb", "sv"])
def test_every_word_of_a_turn_can_be_pronounced(lang):
    vocabulary = words(*(option.pattern for option in move_context(lang).sayable.options))
    assert len(vocabulary) > 100
    assert [word for word in vocabulary if not pronunciations(word)] == []
