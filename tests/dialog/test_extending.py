"""A new game, and a new part for every game, plug in as docs/architecture.md says."""

import pytest

from tests.another_game import list_the_game
from tests.table import THREE, Table, counting, real
from voice.dialog import game
from voice.dialog.common import COMMON_PARTS
from voice.dialog.common.part import CommonPart
from voice.dialog.setup import Setup
from voice.games.seats import Leave
from voice.language.intent import Expect
from voice.party.session import new_session


def test_the_game_in_the_docs(monkeypatch):
    list_the_game(monkeypatch, "another")
    table = Table(game="another").type("Sara blir med etter Ola", "tomt glas")
    assert (table["turn"], table.said) == ("Sara", "Sara sin tur.")
    assert table.type("angre").said == "Angra: at Ola tømde glaset. Ola sin tur."
    assert table.type("det var rett likevel", "Sara heiter Siri").resumed()["turn"] == "Siri"


def test_a_game_with_no_lesson_neither_offers_nor_gives_one(monkeypatch):
    list_the_game(monkeypatch, "another")
    table = Table(game=None)
    table.party.stage.offers_lessons = True
    table.party.stage.enter(new_session(Setup("another", THREE), ()))
    assert table.type("Hagefyr, forklar spelet").said.endswith("Ola sin tur. Det går ikkje no.")
    assert (table["lesson_offered"], table["lesson"]) == (False, None)
    assert table.type("Hagefyr, forklar Gabong")["lesson"] == {"game": "gabong", "cards": "real"}


def test_an_answer_about_another_games_rules_names_that_game(monkeypatch):
    list_the_game(monkeypatch, "another")
    assert Table(game="another").type("Hagefyr, forklar likt").said.startswith("I Hageleik: ")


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
