"""Fits a bundle's decision, and writes it into its manifest: `python -m models.training.fit BUNDLE WORK_FOLDER`."""

import argparse
import math
from pathlib import Path

import numpy as np
import torch
from msgspec.structs import replace

from models.training import speech
from models.training.cases import Case, cases
from models.training.start import Start
from voice.downloads.models import folder_of
from voice.hearing.bundle import Bundle, Weights
from voice.hearing.measures import NAMES
from voice.hearing.opening import open_model

_UNITS, _STEPS, _DECAY = 6, 400, 1e-3
_CHANCE_EVIDENCE = 7.0  # nats, or five clear phones


def _weight(case: Case) -> float:
    """Every phrase here has twins. In play, a long phrase that stands apart from talk is seldom a command's twin."""
    best = max(case.measures, key=lambda each: each["evidence"])
    is_twin = not any(case.right) and max(best["begins"], best["ends"]) > 0
    return math.exp(min(_CHANCE_EVIDENCE - best["evidence"], 0) / 2) if is_twin else 1.0


def _tensors(found: list[Case], names: list[str]) -> tuple[torch.Tensor, ...]:
    """Measures, costs, who is right, and weights. Place 0 is "none of them", and an empty place costs everything."""
    places = 1 + max(len(case.costs) for case in found)
    measures = np.zeros((len(found), places, len(names)), np.float32)
    costs, right = np.full((len(found), places), 1e4, np.float32), np.zeros((len(found), places), bool)
    for row, case in enumerate(found):
        filled = slice(1, 1 + len(case.costs))
        measures[row, filled] = [[each[name] for name in names] for each in case.measures]
        costs[row, filled], right[row, filled], right[row, 0] = case.costs, case.right, not any(case.right)
    return (
        torch.from_numpy(measures),
        torch.from_numpy(costs),
        torch.from_numpy(right),
        torch.tensor([*map(_weight, found)]),
    )


def _loss(inputs: torch.Tensor, units: torch.Tensor, *tensors: torch.Tensor) -> torch.Tensor:
    measures, costs, right, weights = tensors
    sums = measures @ inputs[:-1] + inputs[-1]
    merits = sums[..., 0] + sums[..., 1:].tanh() @ units - costs
    merits = torch.nn.functional.pad(merits[:, 1:], (1, 0))
    return (weights * (merits.logsumexp(1) - merits.masked_fill(~right, -1e4).logsumexp(1))).mean()


def loss(weights: Weights, found: list[Case]) -> float:
    return float(_loss(torch.tensor(weights.inputs), torch.tensor(weights.units), *_tensors(found, weights.measures)))


def fitted(found: list[Case], names: list[str], hidden: int = _UNITS) -> Weights:
    measures, costs, right, weights = _tensors(found, names)
    mean, deviation = measures[costs < 1e4].mean(0), measures[costs < 1e4].std(0) + 1e-3
    torch.manual_seed(0)
    inputs, units = (
        (0.1 * torch.randn(len(names) + 1, 1 + hidden)).requires_grad_(),
        torch.ones(hidden).requires_grad_(),
    )
    optimizer, standard = torch.optim.Adam([inputs, units], 0.03), (measures - mean) / deviation
    for _ in range(_STEPS):
        optimizer.zero_grad()
        size = inputs[:-1].square().sum() + units.square().sum()
        (_loss(inputs, units, standard, costs, right, weights) + _DECAY * size).backward()
        optimizer.step()
    plain = inputs.detach()[:-1] / deviation[:, None]
    plain = torch.cat([plain, inputs.detach()[-1:] - mean @ plain])
    return Weights(names, plain.double().round(decimals=4).tolist(), units.detach().double().round(decimals=4).tolist())


def gathered(bundle: Bundle, work: Path, source: str, seeds: range) -> list[list[Case]]:
    work.mkdir(parents=True, exist_ok=True)
    sentences = speech.sentences(work, Start(Bundle.shipped()).model(), source)
    model = open_model(bundle, folder_of(base) if (base := bundle.manifest.base) else bundle.folder, print)
    return list(cases(model, sentences, seeds))


def ablate(scenes: list[list[Case]]) -> None:
    """What each measure earns, on scenes that were not fitted on."""
    learning, held = ([case for scene in scenes[start::2] for case in scene] for start in (0, 1))
    names = list(NAMES)
    print(f"all measures: {loss(fitted(learning, names), held):.4f}")
    print(f"without hidden units: {loss(fitted(learning, names, 0), held):.4f}")
    for name in names:
        print(f"without {name}: {loss(fitted(learning, [each for each in names if each != name]), held):.4f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--scenes", type=int, default=200)
    parser.add_argument("--speech", choices=("tune", "swedes"), default="tune", help="one that it was not trained on")
    parser.add_argument("--ablate", action="store_true")
    given = parser.parse_args()
    bundle = Bundle.read(given.bundle)
    scenes = gathered(bundle, given.work, given.speech, range(given.scenes))
    found = [case for scene in scenes for case in scene]
    weights = fitted(found, list(NAMES))
    Bundle(bundle.folder, replace(bundle.manifest, decision=weights)).write_manifest()
    meant = sum(any(case.right) for case in found)
    print(f"{len(found)} cases, {meant} with a right one; loss {loss(weights, found):.4f}")
    if given.ablate:
        ablate(scenes)


if __name__ == "__main__":
    main()
