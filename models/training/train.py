"""Trains a bundle onward: `python -m models.training.train WORK_FOLDER [--start BUNDLE] [--minutes N]`.

Checkpoints and their validation scores go to the work folder, and a run that was stopped goes on from the last.
"""

import argparse
import json
import os
import shutil
import time
from pathlib import Path

import numpy as np
import torch
from torch import multiprocessing, nn
from torch.nn import functional

from models.material import acoustics
from models.training import speech, validation
from models.training.examples import Example, Examples
from models.training.network import Network
from models.training.start import Start
from voice.hearing.acoustic import SPEAKING, AcousticModel
from voice.hearing.bundle import Bundle
from voice.hearing.frames import log_mel

SCORES = "scores.jsonl"
_RATES = {"low rank": 7e-4, "head": 4e-4, "other": 3e-5}
_BATCH_FRAMES = 1000
_WINDOW_FRAMES = 45, 160, 180  # the fewest, the commonest and the most
# Beside CTC, whose labels are few and rough, a noisy window is pulled towards what the starting model gives for the
# near voice alone. That is a target for every frame, and it keeps users' learned voices comparable with new sound.
_LOSS_WEIGHTS = {"phones": 1.0, "voice": 3.0, "teacher's phones": 1.0, "teacher's embedding": 6.0}
_GAP_WEIGHT = 0.1  # of the embedding, where the near voice is silent
_CHECKPOINT_MINUTES = 15
_WARM_STEPS = 20


def _losses(network: Network, batch: list[Example], teacher: AcousticModel) -> torch.Tensor:
    """In the order of their weights."""
    log_probs, voice, embedding = network(torch.from_numpy(np.stack([log_mel(one.sound) for one in batch])))
    labels, counts = torch.tensor(sum((one.phones for one in batch), ())), [len(one.phones) for one in batch]
    lengths, units = [log_probs.shape[1]] * len(batch), sum(counts) + len(batch)
    phones = functional.ctc_loss(log_probs.transpose(0, 1), labels.long(), lengths, counts, 0, "sum", True) / units
    wanted = torch.from_numpy(np.stack([one.voice for one in batch]))
    hiss = np.random.default_rng(0).standard_normal(len(batch[0].clean), np.float32) * 2e-4
    taught = [teacher.hear(one.clean + hiss) for one in batch]
    clean_phones = torch.from_numpy(np.stack([one.log_probs for one in taught]))
    clean = torch.from_numpy(np.stack([one.embedding for one in taught])) / network.embedding_deviation
    errors = functional.huber_loss(embedding / network.embedding_deviation, clean, "none").mean(2)
    weights = wanted[:, :, SPEAKING].clamp(min=_GAP_WEIGHT)
    return torch.stack(
        [
            phones,
            functional.binary_cross_entropy_with_logits(voice, wanted),
            functional.kl_div(log_probs, clean_phones, reduction="sum", log_target=True) / units,
            (errors * weights).sum() / weights.sum(),
        ]
    )


def _optimizer(network: Network) -> torch.optim.Optimizer:
    groups: dict[str, list[nn.Parameter]] = {kind: [] for kind in _RATES}
    for name, parameter in network.named_parameters():
        kind = "head" if name.startswith("head") else "low rank" if name.endswith((".up", ".down")) else "other"
        groups[kind].append(parameter)
    return torch.optim.AdamW(
        [{"params": each} for each in groups.values()], betas=(0.9, 0.98), weight_decay=0.02, fused=True
    )


def _learn(network: Network, start: Start, sentences: dict, began: float, minutes: float, niceness: int) -> None:
    """One of several processes that change the same weights (Hogwild), so that a busy core holds up no other."""
    os.nice(niceness)
    torch.set_num_threads(1)
    random, optimizer, teacher = np.random.default_rng(), _optimizer(network), start.model()
    torch.manual_seed(int(random.integers(2**31)))
    examples, recent, step = Examples(sentences, random), [], 0
    while (done := (time.time() - began) / 60 / minutes) < 1:
        step += 1
        for group, rate in zip(optimizer.param_groups, _RATES.values(), strict=True):
            group["lr"] = rate * min(step / _WARM_STEPS, 1, (1 - done) / 0.7)
        frames = int(random.triangular(*_WINDOW_FRAMES))
        losses = _losses(network, [examples.draw(frames) for _ in range(_BATCH_FRAMES // frames)], teacher)
        optimizer.zero_grad()
        (losses @ torch.tensor([*_LOSS_WEIGHTS.values()])).backward()
        if nn.utils.clip_grad_norm_(network.parameters(), 1.0).isfinite():
            optimizer.step()
        recent.append(losses.tolist())
        if step % 50 == 0:
            print(f"{os.getpid()} step {step}, {done:.0%}: losses {np.mean(recent[-50:], axis=0).round(3)}", flush=True)


def checkpoints(work: Path) -> list[dict]:
    lines = (work / SCORES).read_text(encoding="utf-8").splitlines() if (work / SCORES).is_file() else []
    return [json.loads(line) for line in lines]


def _keep(work: Path, start: Start, tuning: dict[str, np.ndarray], minutes: float) -> None:
    name = f"checkpoint-{minutes:05.1f}.npz"
    np.savez(work / name, allow_pickle=False, **tuning)
    loss, right = validation.named_numbers(start.model(tuning))
    line = json.dumps({"file": name, "minutes": minutes, "loss": loss, "right": right})
    print(line, flush=True)
    with (work / SCORES).open("a", encoding="utf-8") as file:
        print(line, file=file)


def main(work: Path, start: Start, minutes: float, processes: int) -> None:
    work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    sentences = {source: speech.sentences(work, start.model(), source) for source in speech.SOURCES}
    acoustics.talk("train")  # once, before the processes part
    if not checkpoints(work):
        _keep(work, start, start.tuning, 0)
        shutil.copyfile(start.bundle.file, work / start.bundle.manifest.file)
        Bundle(work, start.bundle.manifest).write_manifest()
    last = checkpoints(work)[-1]
    network = Network(start.stock.weights, dict(np.load(work / last["file"])), start.stock.config["encoder_layers"])
    began = time.time() - 60 * last["minutes"]
    arguments = network.share_memory().train(), start, sentences, began, minutes
    fork = multiprocessing.get_context("fork")
    # All but the first give way to whatever else the machine is doing.
    learners = [fork.Process(target=_learn, args=(*arguments, 19 * bool(n)), daemon=True) for n in range(processes)]
    for learner in learners:
        learner.start()
    while learners[0].is_alive():
        learners[0].join(60 * _CHECKPOINT_MINUTES)
        _keep(work, start, network.tuning(), round((time.time() - began) / 60, 1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--start", type=Path, default=Bundle.shipped().folder)
    parser.add_argument("--minutes", type=float, default=75)
    parser.add_argument("--processes", type=int, default=2)
    given = parser.parse_args()
    main(given.work, Start(Bundle.read(given.start)), given.minutes, given.processes)
