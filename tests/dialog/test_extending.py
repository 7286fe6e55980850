"""A new game, and a new part for every game, plug in as docs/architecture.md says."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from tests.table import Table, counting, real
from voice.dialog import catalogue, game
from voice.dialog.common import COMMON_PARTS
from voice.dialog.common.part import CommonPart
from voice.games.seats import Leave
from voice.language.intent import Expect


def test_the_game_in_the_docs(monkeypatch):
    module = ModuleType("another_game")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(catalogue.GAMES, "another", catalogue.Listing(module.__name__, "hageleik", 8))
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
    exec(re.search(r"## Adding a game.*?```python\n(.*?)```", page, re.DOTALL)[1], vars(module))
    table = Table(game="another").type("Sara blir med etter Ola", "tomt glas")
    assert (table["turn"], table.said) == ("Sara", "Sara sin tur.")
    assert table.type("angre").said == "Angra: at Ola tømde glaset. Ola sin tur."
    assert table.type("det var rett likevel", "Sara heiter Siri").resumed()["turn"] == "Siri"


class Farewell(CommonPart):
    def remark(self, change):
        if isinstance(change.move, Leave):
            self.out.say("noted")


class AnswersNo(CommonPart):
    def expects(self):
        return [Expect("no", "rare")]

    def respond(self, intent):
        return self.out.answer("noted")


def gabong():
    return Table(game="gabong", grid="", players=("Ola", "Ingrid", "Nils", "Per"))


@pytest.mark.parametrize("start", [real, counting, gabong])
def test_a_common_part_remarks_on_a_move_but_not_on_its_replay(monkeypatch, start):
    monkeypatch.setattr(game, "COMMON_PARTS", (*COMMON_PARTS, Farewell))
    table = start().type("Per tek pause")
    assert table.said.startswith("Per ") and table.said.endswith(" Greitt.")
    assert "Greitt." not in table.resumed().said


@pytest.mark.parametrize("start", [real, counting, gabong])
def test_a_common_part_listens_in_a_pause_too(monkeypatch, start):
    monkeypatch.setattr(game, "COMMON_PARTS", (*COMMON_PARTS, AnswersNo))
    table = start().type("pause")
    assert (table["paused"], table.type("nei").said) == (True, "Greitt.")
