"""Compute against the peer, the delay that a table feels, and what listening costs."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

from bench.hearing import material
from bench.hearing.rig import MAIN_CONDITIONS, PLAYERS, Rig
from bench.hearing.scenes import Round, staged_round
from bench.hearing.table import Row
from models.material import acoustics
from models.material.corpus import RATE
from voice.dialog import contexts

_BLOCK = 512
_TRIM_MARGIN = 0.03  # a trimmed clip ends this long after its word


def _seconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def _delays(rig: Rig, count: Round) -> Iterator[float]:
    """As live: a block can't be fed before it has been recorded, nor before the last one is done."""
    sayables = [contexts.count_context(count.lang, due).sayable for due in range(1, len(count.spans) + 2)]
    rig.listener.reset()
    rig.listener.prepare(sayables[0])
    now, counted = 0.0, 0
    for first in range(0, len(count.samples), _BLOCK):
        began = time.perf_counter()
        heard = rig.listener.feed(count.samples[first : first + _BLOCK], sayables[counted])
        now = max(now, (first + _BLOCK) / RATE) + time.perf_counter() - began
        for number in (one.number for one in heard if not one.doubtful):
            if number and counted < number <= len(count.spans) and count.spans[number - 1][0] < now:
                counted = number
                yield now - count.spans[number - 1][1] + _TRIM_MARGIN


def _run(rig: Rig, seconds: int, condition: str = "quiet") -> tuple[float, float, float]:
    """Wall time, processor time and peak megabytes of the real command on so much of a room."""
    with tempfile.TemporaryDirectory() as folder:
        room = acoustics.in_condition(np.zeros(seconds * RATE), condition, "score", np.random.default_rng(0))
        soundfile.write(file := Path(folder, "room.wav"), room, RATE)
        arguments = ["play", "hageleik", "--players", ",".join(PLAYERS), "--audio", str(file), "--mute", "--no-screen"]
        arguments += ["--recognizer", rig.recognizer.kind, "--model", rig.recognizer.model, "--events", "-"]
        # A go-between, since a child's peak memory starts from its parent's.
        measure = (
            "import resource, subprocess, sys, time; began = time.perf_counter();"
            "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
            "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
            "print([time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024])"
        )
        return json.loads(
            subprocess.check_output([sys.executable, "-c", measure, sys.executable, "-m", "voice", *arguments])
        )


def speed(rig: Rig) -> Iterator[Row]:
    numbers = material.recorded_numbers("nb") + material.recorded_numbers("sv")
    grammars = {lang: contexts.count_context(lang) for lang in ("nb", "sv")}
    compute = Row("Compute for a number, median ms", material.HUMAN, f"{len(numbers)} clips", style=".0f")
    ratio = Row("Times as fast as the peer", material.HUMAN, compute.amount, style=".1f")
    median, slowest = (
        Row(f"Word's end to `heard`, {name} ms", material.HUMAN, "80 numbers", style=".0f")
        for name in ("median", "95th percentile")
    )
    for condition in MAIN_CONDITIONS:
        ours, peers = [], []
        for said in numbers:
            sound = said.heard_in(condition)
            rig.listener.prepare(grammars[said.lang].sayable)
            ours.append(_seconds(partial(rig.hear, sound, grammars[said.lang])))
            if rig.peer_conditions and said.meaning in range(1, 21, 2):
                peers.append(
                    _seconds(partial(rig.peer.pick, sound, said.lang, material.number_words(said.lang), False))
                )
        compute.ours[condition] = 1000 * float(np.median(ours))
        if peers:
            compute.peer[condition] = 1000 * float(np.median(peers))
            ratio.ours[condition] = compute.peer[condition] / compute.ours[condition]
        counts = [
            staged_round(numbers[first : first + 20], condition, draw=seed) for first in (0, 20) for seed in (0, 1)
        ]
        delays = [delay for count in counts for delay in _delays(rig, count)]
        median.ours[condition], slowest.ours[condition] = 1000 * np.percentile(delays, [50, 95])
    yield from (compute, ratio, median, slowest)
    starts = np.median([_run(rig, 1) for _ in range(3)], axis=0)
    yield Row("Warm start, listening and exit, s", "", "3 runs", {"quiet": starts[0]}, style=".1f")
    memory = Row("Peak memory, MB", "", "3 minutes", style=".0f")
    core = Row("Share of a core, with no command", "", memory.amount, style=".1%")
    for condition in MAIN_CONDITIONS:  # the neighbour is alone here, so it is unbroken, clear talk
        _, processor, memory.ours[condition] = _run(rig, 181, condition)
        core.ours[condition] = (processor - starts[1]) / 180
    yield from (memory, core)
