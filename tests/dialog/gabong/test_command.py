"""Gabong through the real command: one state a line, kills, and games saved by earlier releases."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.dialog.gabong.table import stacked

SAMPLES = Path(__file__).parent / "saved"
DECK = stacked(("AS AD AC QS QH", "KH KS KD KC 2H", "3S 3D 4S 4H 5S"), "9H", "5D 5C 5H")
TO_THE_LAST_CARD = ["KH KS KD KC", "trekk", "pass", "trekk", "pass", "hjarter to"]


class Command:
    def __init__(self, *arguments):
        options = ["--typed", "--mute", "--no-screen", "--events", "-"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "voice", *map(str, arguments), *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._read_state()

    def _read_state(self):
        while (event := json.loads(self.process.stdout.readline()))["type"] != "state":
            pass
        self.state = {field: value for field, value in event.items() if field != "at"}

    def type(self, *lines):
        for line in lines:
            print(line, file=self.process.stdin, flush=True)
            self._read_state()
        return self.state

    def killed_and_resumed(self):
        self.process.kill()
        self.process.communicate()
        resumed = Command("resume")
        assert resumed.state == self.state
        return resumed

    def finish(self):
        rest, _ = self.process.communicate()
        assert (self.process.returncode, rest) == (0, "")


def test_real_cards_survive_a_kill_in_each_phase():
    game = Command("play", "gabong", "--players", "Ola,Ingrid,Nils", "--lang", "nn", "--rule", "rounds=2")
    for line, phase in (("Gabong", "who"), ("Nils", "score"), ("to toarar", "score"), ("ti poeng", "play")):
        assert game.type("skru opp lyden", "", line)["phase"] == phase
        game = game.killed_and_resumed()
    assert game.type("Ola er ute", "5 poeng", "5 poeng")["scores"] == {"Ola": 10, "Ingrid": 0, "Nils": 150}
    assert game.state["phase"] == "over"
    game.finish()


def test_dealt_cards_survive_a_kill_in_each_phase(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text(DECK, encoding="utf-8")
    game = Command("play", "gabong", "--cards", "dealt", "--players", "Ola,Ingrid,Nils", "--deck", deck)
    for lines, phase in (
        (TO_THE_LAST_CARD, "round_over"),
        (["juks"], "round_over"),
        (["Ola"], "play"),
        (["trekk", "angre", "angre", "neste runde"], "play"),
    ):
        assert game.type(*lines)["phase"] == phase
        game = game.killed_and_resumed()
    assert (game.state["round"], game.state["scores"]["Ingrid"]) == (2, 85)
    game.finish()


def test_computer_players_keep_to_one_state_a_line():
    game = Command("play", "gabong", "--cards", "dealt", "--players", "Ola", "--rule", "computers=3", "--seed", 2)
    for line in ["trekk", "pass"] * 10:
        assert game.type(line)["turn"] in ("Ola", None)
    game.killed_and_resumed().finish()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_game_saved_by_an_earlier_release_opens(sample, home):
    (home / "games").mkdir(parents=True)
    shutil.copy(sample, home / "games")
    expected = json.loads(sample.with_suffix(".state.json").read_text(encoding="utf-8"))
    game = Command("resume")
    assert {field: game.state[field] for field in expected} == expected
    game.finish()
    assert [path.name for path in (home / "games").glob("*.jsonl")] == [sample.name]
