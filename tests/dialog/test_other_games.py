"""A game from outside plugs in: one written against the first release, and the one in docs/architecture.md."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from tests.table import Table
from voice.dialog import catalogue
from voice.dialog.base import CANCEL_SECONDS, QUESTION_SECONDS, Dialog
from voice.games.cards import full_deck
from voice.games.hageleik.drinking import Step
from voice.games.hageleik.game import Game
from voice.games.hageleik.house_rules import HOUSE_RULES
from voice.games.house_rules import settle_rules
from voice.language.intent import Expect


class HighCard(Dialog):
    """Written against the first release. Its attributes have names that a later `Dialog` might want too."""

    def __init__(self, setup, language):
        super().__init__(setup, language)
        self.history, self.questions, self.timers, self.tools = [], 0, None, None

    def begin(self):
        self.play({"do": "begin"})
        self.prompt()

    def apply(self, move):
        if move["do"] == "draw":
            self.history.append(str(self.shuffle(full_deck())[0]))
            self.cue("drawn")
        elif move["do"] == "undo":
            self.history.pop()

    @property
    def over(self):
        return len(self.history) == 3

    def expected(self):
        return [Expect("direction"), Expect("count_done")]

    def respond(self, intent):
        if intent.name == "count_done":
            return self.ask("ask_done", lambda: self.play({"do": "draw"}))
        if intent.slots["direction"] != "up":
            return self.ignore()
        return self.hold(intent, lambda: self.play({"do": "draw"}))

    def drop_question(self):
        self.questions += 1
        super().drop_question()

    def public(self):
        return {"phase": "play", "players": list(self.seats), "cards": list(self.history), "held": self.holding}

    def hint_values(self):
        return {"direction": "up", "number": 1}

    def prompt(self):
        self.say("turn", name=self.seats[0])

    def undo(self):
        self.play({"do": "undo"})


@pytest.fixture
def install(monkeypatch):
    def install_game(**contents):
        module = ModuleType("another_game")
        monkeypatch.setitem(sys.modules, module.__name__, module)
        monkeypatch.setitem(catalogue.GAMES, "another", catalogue.Listing(module.__name__, "hageleik", "intro", 8))
        vars(module).update(contents)
        return module

    return install_game


def test_a_dialog_of_the_first_release_plays_and_resumes(install):
    install(HOUSE_RULES=(), create=HighCard)
    table = Table(game="another")
    assert (table.said, table.shout("ned").of("heard")) == ("Ola sin tur.", [])
    assert table.shout("opp")["held"] and table.shout("angre").said == "Greitt."
    assert len(table.shout("opp").wait(CANCEL_SECONDS + 0.2)["cards"]) == 1
    dropped = table.party.dialog.questions
    assert table.type("ferdig telt").wait(QUESTION_SECONDS + 1)["question"] is None
    assert table.party.dialog.questions == dropped + 1
    cards = table.type("ferdig telt", "ja", "angre", "ferdig telt", "ja")["cards"]
    assert len(cards) == 2 and table.resumed()["cards"] == cards


def test_hageleik_s_rules_still_take_moves_as_they_are_saved():
    game = dealt = Game.dealt(("A", "B", "C", "D"), settle_rules(HOUSE_RULES, {}), (), list)
    for move in (
        {"do": "guess", "direction": "up", "row": 1, "column": 1},
        {"do": "leave", "name": "D"},
        {"do": "undo"},
    ):
        game = game.play(move, step := Step(list))
    assert (game.grid, game.seats.away, step.happened) == (dealt.grid, {"D"}, [("undone", {})])


def test_the_game_in_the_docs(install):
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], vars(install()))
    table = Table(game="another").type("Sara blir med etter Ola", "tomt glas")
    assert (table["turn"], table.said) == ("Sara", "Sara sin tur.")
    assert table.type("angre").said == "Angra: at Ola tømde glaset. Ola sin tur."
    assert table.type("det var rett likevel", "Sara heiter Siri").resumed()["turn"] == "Siri"


@pytest.mark.parametrize(("game", "setup"), [("hageleik", {}), ("count", {"drinker": "Ola", "to": 5})])
def test_the_rules_state_keeps_its_released_name(game, setup):
    dialog = Table(game=game, setup=setup).party.dialog
    assert dialog.table is dialog.game
