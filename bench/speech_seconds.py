"""Plays seeded games through `--typed`, and adds up how long the laptop's lines take to say.

python -m bench.speech_seconds [--games 10] [--players 5] [--against CHECKOUT]
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from voice.games.cards import parse_card
from voice.speaking.voices import RATE, Voices

State = dict[str, Any]
Table = Callable[[State, Random], str]

HERE = Path(__file__).parents[1]
LANGS = ("nn", "nb", "sv")
PLAYERS = ("Ola", "Ingrid", "Nils", "Sara", "Per")
MOST_EVENTS = 3000  # a game that takes more is stuck
REAL_TURNS = 92  # as in an average dealt game


def _in_a_round(state: State, chance: Random) -> str | None:
    if choosing := state["choosing"]:
        return " og ".join(chance.sample([name for name in state["players"] if name != choosing["by"]], 2))
    if len(state["drinking"]) > 1:
        return chance.choice(("ein", "ferdig telt"))
    if state["drinking"]:
        return "tomt glas" if chance.random() < 0.04 else str(state["drinking"][0]["counted"] + 1)
    return None


def dealt_hageleik(state: State, chance: Random) -> str:
    """Most take the safest pile. One in five takes any pile, and one in twenty says likt."""
    if line := _in_a_round(state, chance):
        return line
    ranks = [parse_card(pile["top"]).rank for row in state["grid"] for pile in row]
    rank = chance.choice(ranks) if chance.random() < 0.2 else max(ranks, key=lambda each: abs(each - 7))
    return f"{'likt' if chance.random() < 0.05 else 'opp' if rank < 7 else 'ned'} på {rank}"


class RealHageleik:
    """A quarter of the guesses are wrong, and the piles grow as the game goes on."""

    def __init__(self) -> None:
        self._turns = 0

    def __call__(self, state: State, chance: Random) -> str:
        if state["question"]:
            return "ja"
        if line := _in_a_round(state, chance):
            return line
        self._turns += 1
        if self._turns > REAL_TURNS:
            return "leiken er slutt"
        if self._turns in (40, 62, 79):
            return "hageluking"
        pile = chance.randint(2, 4 + self._turns // 5)
        return chance.choices(("rett", f"bom {pile}", f"likt {pile}"), (74, 25, 1))[0]


def real_gabong(state: State, chance: Random) -> str:
    if state["phase"] == "score":
        return f"{chance.randrange(10, 80, 5)} poeng"
    if state["phase"] == "who":
        return chance.choice(state["players"])
    return "Gabong" if chance.random() < 0.4 else f"{chance.choice(state['players'])} er ute"


def dealt_gabong(state: State, chance: Random) -> str:
    """One person, who only draws, against computers."""
    return "neste runde" if state["phase"] == "round_over" else "pass" if state["has_drawn"] else "trekk"


KINDS: dict[str, tuple[str, Callable[[], Table]]] = {
    "Hageleik, dealt": ("hageleik --players {names}", lambda: dealt_hageleik),
    "Hageleik, real cards": ("hageleik --cards real --players {names}", RealHageleik),
    "Gabong, dealt": ("gabong --cards dealt --players Ola --rule computers={others}", lambda: dealt_gabong),
    "Gabong, real cards": ("gabong --players {names}", lambda: real_gabong),
}


def said_in_a_game(checkout: Path, arguments: str, table: Table, seed: int, lang: str) -> list[str]:
    options = f"{arguments} --seed {seed} --lang {lang} --typed --events - --no-screen --mute".split()
    said, chance = [], Random(seed)
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [sys.executable, "-m", "voice", "play", *options],
            cwd=checkout,
            env={**os.environ, "HAGEFYR_HOME": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as game,
    ):
        assert game.stdin and game.stdout
        for count, event in enumerate(map(json.loads, game.stdout)):
            if count > MOST_EVENTS:
                raise SystemExit(f"stuck in {arguments} with seed {seed}, after {said[-3:]} at {event}")
            if event["type"] == "said":
                said.append(event["text"])
            elif event["type"] == "state" and event["phase"] == "over":
                game.stdin.close()
            elif event["type"] == "state":
                print(table(event, chance), file=game.stdin, flush=True)
    if game.returncode:
        raise SystemExit(f"the game exited with {game.returncode}")
    return said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="of each kind, in each language")
    parser.add_argument("--players", type=int, default=len(PLAYERS), choices=range(3, len(PLAYERS) + 1))
    parser.add_argument("--against", type=Path, help="another checkout, which plays the same games")
    given = parser.parse_args()
    voices = Voices()

    @cache
    def seconds(text: str, lang: str) -> float:
        return len(voices.render(text, lang)) / RATE

    def mean_seconds(checkout: Path, arguments: str, new_table: Callable[[], Table]) -> float:
        games = [(seed * len(LANGS) + at, lang) for at, lang in enumerate(LANGS) for seed in range(given.games)]
        lines = (
            (text, lang)
            for seed, lang in games
            for text in said_in_a_game(checkout, arguments, new_table(), seed, lang)
        )
        return sum(seconds(*line) for line in lines) / len(games)

    for kind, (arguments, new_table) in KINDS.items():
        game = arguments.format(names=",".join(PLAYERS[: given.players]), others=given.players - 1), new_table
        now = mean_seconds(HERE, *game)
        other = given.against and mean_seconds(given.against, *game)
        compared = f", against {other:.1f} s: {now / other - 1:+.1%}" if other else ""
        print(f"{kind}: {now:.1f} s a game in {voices.last_used}{compared}", flush=True)


if __name__ == "__main__":
    main()
