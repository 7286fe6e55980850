"""Fits a bundle's `rarity` and the weights of its score: `python -m models.training.fit BUNDLE WORK_FOLDER`."""

import argparse
import functools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from scipy import optimize, special

from models.training import speech
from models.training.cases import Moment, Moments
from models.training.start import Start
from voice.downloads.models import folder_of
from voice.hearing.acoustic import AcousticModel
from voice.hearing.bundle import FORMAT, Bundle
from voice.hearing.frames import RATE, Tape
from voice.hearing.lexicon import BLANK, Lexicon
from voice.hearing.opening import open_model
from voice.hearing.score import Scorer, Terms
from voice.hearing.search import search
from voice.hearing.tree import Tree
from voice.hearing.window import USUAL_SECONDS, Window

_JUST_ENDED = 0.7, 0.06  # seconds before the window ends
_DECAY = 0.05
_RARITY = 0.5  # of a phone's surprisal. All of it makes too much of rare phones that the model barely hears.
_NOBODY = 1e3  # the cost of an empty place


class Case(NamedTuple):
    """One decision's rivals. If none is right, all should be dropped."""

    terms: list[Terms]
    costs: list[float]
    right: list[bool]


def rarity(model: AcousticModel, sentences: list[speech.Sentence]) -> list[float]:
    """For each output, from how seldom the model names it in talk. It is 0 for the blank, and for the average phone."""
    named = sum(np.exp(speech.log_probs(model, each.whole.samples)[:, BLANK + 1 :]).sum(axis=0) for each in sentences)
    surprisal = -np.log(named + 1)
    return [0.0, *(round(_RARITY * float(each), 2) for each in surprisal - np.average(surprisal, weights=named))]


def gathered(model: AcousticModel, moments: Iterable[Moment]) -> Iterator[Case]:
    tree_of = functools.lru_cache(maxsize=100)(functools.partial(Tree, lexicon=Lexicon(model.manifest)))
    for moment in moments:
        tape, now = Tape(), len(moment.sound) / RATE
        tape.write(moment.sound)
        window, (earliest, latest) = Window(model, tape, now - USUAL_SECONDS), (now - each for each in _JUST_ENDED)
        scorer = Scorer(window, moment.taken)
        for sayable, is_right in moment.grammars:
            found = search(window.evidence, tree_of(sayable), window.frame(moment.taken), window.frame(now - 1.5))
            rivals = [each for each in scorer.candidates(found.readings, earliest) if each.end <= latest]
            readings = {each.terms: each.reading for each in rivals if not each.reading.phrases[-1].option.is_half}
            right = [bool(is_right and is_right(each)) for each in readings.values()]
            yield Case([*readings], [each.cost for each in readings.values()], right)


def fitted(cases: list[Case], names: list[str]) -> tuple[dict[str, float], float]:
    """The weights that make the right choice likeliest, and their loss. Place 0 is other talk, which scores 0."""
    places = 1 + max(len(case.costs) for case in cases)
    terms, costs = np.zeros((len(cases), places, len(names))), np.full((len(cases), places), _NOBODY)
    right = np.zeros(costs.shape, bool)
    for row, case in enumerate(cases):
        filled = slice(1 + len(case.costs))
        terms[row, filled] = [[0] * len(names), *([getattr(each, name) for name in names] for each in case.terms)]
        costs[row, filled], right[row, filled] = [0, *case.costs], [not any(case.right), *case.right]
    scales = terms[costs < _NOBODY].std(axis=0)
    terms /= scales

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = terms @ weights - costs
        wanted = np.where(right, scores, -np.inf)
        value = (special.logsumexp(scores, 1) - special.logsumexp(wanted, 1)).sum() + _DECAY * weights @ weights
        misses = special.softmax(scores, 1) - special.softmax(wanted, 1)
        return value, np.einsum("cp,cpt->t", misses, terms) + 2 * _DECAY * weights

    best = optimize.minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B")
    return dict(zip(names, (best.x / scales).round(3).tolist(), strict=True)), best.fun


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--moments", type=int, default=2000)
    parser.add_argument("--speech", choices=("tune", "swedes"), default="tune", help="one that it was not trained on")
    parser.add_argument("--ablate", action="store_true", help="show what each term earns")
    given = parser.parse_args()
    bundle, names = Bundle.read(given.bundle), list(Terms._fields)
    given.work.mkdir(parents=True, exist_ok=True)
    aligner = Start(Bundle.shipped()).model()
    sentences, swedish = (speech.sentences(given.work, aligner, source) for source in (given.speech, "swedes"))
    model = open_model(bundle, folder_of(base) if (base := bundle.manifest.base) else bundle.folder, print)
    model.manifest = replace(bundle.manifest, format=FORMAT, rarity=rarity(model, sentences))
    cases = list(gathered(model, Moments(sentences, swedish, 0).draw(given.moments)))
    weights, loss = fitted(cases, names)
    Bundle(bundle.folder, replace(model.manifest, score=weights)).write_manifest()
    print(f"{len(cases)} cases, {sum(any(case.right) for case in cases)} with a right one; loss {loss:.0f}")
    for name in names if given.ablate else ():
        print(f"without {name}: {fitted(cases, [each for each in names if each != name])[1]:.0f}")


if __name__ == "__main__":
    main()
