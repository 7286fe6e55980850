"""Kills the real command at random moments, and checks that `resume` loses no step that had been shown.

python -m bench.kills [KILLS]
"""

import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SHARED = ["--typed", "--mute", "--no-screen", "--events", "-"]
NEW_GAME = ["play", "hageleik", "--players", "Ola,Ingrid,Nils,Sara", "--lang", "nn", "--rule", "decks=2"]
# Some of these fit any phase, so a script of them keeps a game moving without looking at it.
LINES = ["opp dealer vel", "ned nedst til høgre", "ein", "to", "tomt glas", "ferdig telt", "ferdig telt", "angre"]
LINES_A_LIFE = 80
MOST_STATES_AWAITED = 30  # the kill comes after so many answers at most, while the rest are being played
LONGEST_DELAY_SECONDS = 0.003

State = dict[str, Any]


@dataclass
class Result:
    kills: int = 0
    in_mid_script: int = 0
    steps_shown: int = 0
    lost: int = 0


def _life(arguments: list[str], home: Path, chance: random.Random) -> list[State]:
    """The states that one process showed before it was killed."""
    command = [sys.executable, "-m", "voice", *arguments, *SHARED]
    environment = os.environ | {"HAGEFYR_HOME": str(home)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdin and process.stdout
        with suppress(OSError):
            os.write(process.stdin.fileno(), "\n".join([*chance.choices(LINES, k=LINES_A_LIFE), ""]).encode())
        states = (line for line in process.stdout if b'"type": "state"' in line)
        lines = list(itertools.islice(states, chance.randint(1, MOST_STATES_AWAITED)))
        time.sleep(chance.uniform(0, LONGEST_DELAY_SECONDS))
        process.kill()
        lines += process.stdout.readlines()
    events = [json.loads(line) for line in lines if line.endswith(b"\n")]
    return [event for event in events if event["type"] == "state"]


def _is_kept(shown: State, resumed: State) -> bool:
    """The resumed game is the one last shown, or a step further if the kill fell between saving and showing."""
    same = all(resumed[key] == shown[key] for key in ("phase", "turn", "deck", "grid", "drinking"))
    return resumed["version"] == shown["version"] + 1 or (resumed["version"] == shown["version"] and same)


def run(kills: int, home: Path, seed: int = 0) -> Result:
    chance, result = random.Random(seed), Result()
    shown: State | None = None
    while result.kills < kills:
        states = _life(["resume"] if shown else [*NEW_GAME, "--seed", str(result.kills)], home, chance)
        if shown:
            result.kills += 1
            result.lost += not (states and _is_kept(shown, states[0]))
        elif not states:
            raise RuntimeError("a new game showed no state")
        if states:
            result.in_mid_script += bool(shown) and len(states) <= LINES_A_LIFE
            result.steps_shown += states[-1]["version"] - states[0]["version"]
        # A new game begins well before the end, since a finished one is not resumed.
        shown = states[-1] if states and states[-1]["hagelukingar"] < 1 else None
    return result


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        found = run(int(sys.argv[1]) if len(sys.argv) > 1 else 200, Path(folder))
    print(
        f"{found.kills} kills and resumes ({found.in_mid_script} with lines still unanswered), "
        f"{found.steps_shown} steps shown, {found.lost} lost"
    )
    sys.exit(bool(found.lost))
