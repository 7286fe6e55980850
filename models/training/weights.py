"""Fits how much each kind of evidence counts: `python -m models.training.weights WORK_FOLDER`, after the tuning.

Each case is tried with the right phrase on offer and without it. It is also tried as talk in a Hageleik turn, whose
thousands of sentences always hold one that nearly fits. A softmax over the candidates and "nothing" then teaches
ranking and rejection together.
"""

import json
import sys
from dataclasses import asdict
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from models.training.cases import Case, cases, wordless_cases
from models.training.head import words_of
from voice import paths
from voice.dialog import contexts
from voice.downloads.models import folder_of
from voice.hearing import costs
from voice.hearing.search import search
from voice.hearing.tree import Reading, Tree
from voice.hearing.whisper import open_witnesses
from voice.hearing.whisper.evidence import MOST_CANDIDATES, Match, Witnesses, in_the_running, measured
from voice.hearing.whisper.odds import WEIGHTS_FILE, Measures, Scales
from voice.hearing.whisper.spotter import Sound

_NORDIC = "nn", "nb", "sv"
_UNITS = 8
_PENALTY = 2e-3
_CUT_SHARE = 0.4  # a word cut from a sentence has bits of its neighbours, which a command has not


class Trial(NamedTuple):
    case: Case
    readings: list[Reading]
    measures: list[Measures]


Search = tuple[Case, Sound, list[Match]]


def fit(trials: list[Trial], units: int, penalty: float = _PENALTY) -> Scales:
    names = list(trials[0].measures[0])
    shape = len(trials), MOST_CANDIDATES
    values, priors = np.zeros((*shape, len(names))), np.full(shape, -np.inf)
    right = np.zeros((len(trials), MOST_CANDIDATES + 1), bool)  # the last is "nothing", which scores 0
    for row, (case, readings, measures) in enumerate(trials):
        values[row, : len(readings)] = [[each[name] for name in names] for each in measures]
        priors[row, : len(readings)] = [costs.USUAL - reading.cost for reading in readings]
        right[row, : len(readings)] = [reading.text == case.text for reading in readings]
    right[:, -1] = ~right.any(axis=1)
    mean, deviation = values[np.isfinite(priors)].mean(axis=0), values[np.isfinite(priors)].std(axis=0)
    standard, prior = torch.tensor((values - mean) / deviation), torch.tensor(priors)
    shares = torch.tensor([1 if trial.case.alone else _CUT_SHARE for trial in trials], dtype=torch.float64)
    torch.manual_seed(0)
    weights, constants, unit_weights = parameters = [
        (0.1 * torch.randn(size, dtype=torch.float64)).requires_grad_()
        for size in ((len(names), 1 + units), (1 + units,), (units,))
    ]
    optimizer = torch.optim.LBFGS(parameters, max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        sums = standard @ weights + constants
        scores = torch.nn.functional.pad(sums[..., 0] + sums[..., 1:].tanh() @ unit_weights + prior, (0, 1))
        surprise = scores.logsumexp(1) - scores.masked_fill(~torch.tensor(right), -np.inf).logsumexp(1)
        total = shares @ surprise / shares.sum() + penalty * ((weights**2).sum() + (unit_weights**2).sum())
        total.backward()
        return total

    optimizer.step(loss)
    plain = weights.detach().numpy() / deviation[:, None]
    rows = np.vstack([plain, constants.detach().numpy() - mean @ plain])
    return Scales(names, rows.round(5).tolist(), unit_weights.detach().numpy().round(5).tolist())


def searches(witnesses: Witnesses, all_cases: list[Case]) -> list[Search]:
    found, turns = [], [Tree(contexts.move_context(lang).sayable) for lang in _NORDIC]
    for case, turn in zip(all_cases, cycle(turns)):
        sound = witnesses.spotter.listen(case.utterance.samples)
        for tree in (case.tree(with_the_answer=True), case.tree(with_the_answer=False), turn):
            readings = search(sound.scores, tree, MOST_CANDIDATES).readings
            found.append((case, sound, measured(sound, readings)))
    return found


def head_trials(found: list[Search]) -> list[Trial]:
    return [
        Trial(case, [each.reading for each in matches], [each.measures for each in matches])
        for case, _, matches in found
        if matches
    ]


def witness_trials(witnesses: Witnesses, found: list[Search], head: Scales) -> list[Trial]:
    """Only those with Nordic readings, since the decoder and eSpeak are asked in no other language."""
    trials = []
    for case, sound, matches in found:
        candidates = in_the_running(matches, head)
        if candidates and candidates[0].reading.words[0].word.lang in _NORDIC:
            trials.append(Trial(case, [each.reading for each in candidates], witnesses.testimony(sound, candidates)))
    return trials


def write(head: Scales, witnesses: Scales) -> None:
    text = json.dumps({"head": asdict(head), "witnesses": asdict(witnesses)}).replace("], ", "],\n ")
    (paths.shipped("models") / WEIGHTS_FILE).write_text(text + "\n", encoding="utf-8")


def main(work: Path) -> None:
    witnesses = open_witnesses(folder_of("openai/whisper-base"), None, print)
    sentences = words_of(work)[0]["tune"]
    found = searches(witnesses, [*cases(witnesses.spotter, sentences), *wordless_cases(sentences)])
    head = fit(head_trials(found), _UNITS)
    write(head, fit(witness_trials(witnesses, found, head), units=0, penalty=_PENALTY / 20))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
