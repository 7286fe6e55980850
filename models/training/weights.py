"""Fits how much each kind of evidence counts: `python -m models.training.weights WORK_FOLDER`, after the head.

A softmax over each trial's candidates and "nothing" teaches ranking and rejection together.
"""

import json
import sys
from pathlib import Path

import numpy as np
from scipy import optimize

from models.training.head import words_of
from models.training.trials import Trial, trials
from voice import paths
from voice.downloads.models import folder_of
from voice.hearing.tree import USUAL_COST
from voice.hearing.whisper import open_witnesses
from voice.hearing.whisper.evidence import MOST_CANDIDATES
from voice.hearing.whisper.weighing import WEIGHTS_FILE

_PENALTY = 1e-4
_SHARES = {"cut": 0.3}  # a word cut from a sentence has bits of its neighbours, which a command has not


def fit(all_trials: list[Trial]) -> dict[str, float]:
    usable = [trial for trial in all_trials if trial.evidence]
    names = list(usable[0].evidence[0])
    shape = len(usable), MOST_CANDIDATES + 1  # the last is "nothing", which scores 0
    values, priors, right = np.zeros((*shape, len(names) + 1)), np.full(shape, -np.inf), np.zeros(shape, bool)
    for row, trial in enumerate(usable):
        count = len(trial.evidence)
        values[row, :count] = [[*(each[name] for name in names), 1] for each in trial.evidence]
        priors[row, :count], priors[row, -1] = USUAL_COST - np.array(trial.costs), 0
        right[row, :count], right[row, -1] = trial.right, not any(trial.right)
    scale = np.abs(values).sum(axis=(0, 1)) / values[..., -1].sum()
    values /= scale
    shares = np.array([_SHARES.get(trial.kind, 1) for trial in usable])
    shares /= shares.sum()

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = values @ weights + priors
        right_scores = np.where(right, scores, -np.inf)
        total, right_total = (np.logaddexp.reduce(each, axis=1, keepdims=True) for each in (scores, right_scores))
        slope = np.einsum("t,tc,tcw->w", shares, np.exp(scores - total) - np.exp(right_scores - right_total), values)
        return shares @ (total - right_total)[:, 0] + _PENALTY * weights @ weights / 2, slope + _PENALTY * weights

    weights = optimize.minimize(loss, np.zeros(len(scale)), jac=True, method="BFGS").x / scale
    return {name: round(float(weight), 4) for name, weight in zip([*names, "constant"], weights, strict=True)}


def write(weights: dict[str, float]) -> None:
    (paths.shipped("models") / WEIGHTS_FILE).write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    witnesses = open_witnesses(folder_of("openai/whisper-base"), None, print)
    write(fit(list(trials(witnesses, words_of(Path(sys.argv[1]))[0]["tune"]))))
