"""Three newcomers finish each game. They use a word only after the laptop has said it, and never ask for help."""

import random

from tests.table import THREE, Table
from voice.games.cards import parse_card


class Newcomers:
    def __init__(self, game, cards, **rules):
        self.table = Table(
            game=game, grid="", lang="nb", typed=True, setup={"cards": cards, "hageleik_cards": cards}, **rules
        )
        self.chance = random.Random(1)
        self.heard = self.table.type("Hagefyr, hvordan spiller vi").said.lower()

    def say(self, line, learnt_from):
        assert learnt_from in self.heard, f"nobody has told them of {line!r}"
        assert self.table.type(line).of("heard"), line
        self.heard += " " + self.table.said.lower()

    def word(self, kind, value):
        return self.table.party.dialog.language.word(kind, value)

    def drink_or_choose(self):
        if self.table["phase"] == "choose":
            self.say(" og ".join(name for name in THREE if name != self.table["choosing"]["by"]), "si navnene")
        elif self.chance.random() < 0.1:
            self.say("tomt glass", "roper tomt glass")
        else:
            numbers = range(1, self.table["drinking"][0]["to"] + 1)
            self.say(" ".join(self.word("number", number) for number in numbers), "ett tall hver")


def test_dealt_hageleik():
    they = Newcomers("hageleik", "dealt")
    while (table := they.table)["phase"] != "over":
        if table["phase"] != "guess":
            they.drink_or_choose()
            continue
        piles = [parse_card(pile["top"]).rank for row in table["grid"] for pile in row]
        rank = max(piles, key=lambda rank: abs(rank - 7))
        they.say(f"{'ned' if rank > 7 else 'opp'} på {they.word('rank', rank)}", "ned på konge")
    assert they.heard.count("nederste rad ny stokk") == 1


def test_real_hageleik():
    they = Newcomers("hageleik", "real")
    assert "seksten kort" in they.heard
    for _ in range(4):
        for line in ("riktig", "feil tre", "riktig"):
            they.say(line, "riktig, eller feil og antall kort")
            while they.table["phase"] == "drink":
                they.drink_or_choose()
        they.say("hageluking", "sier dere hageluking")
    they.say("ja", "er spillet slutt?")
    assert (they.table["phase"], they.table["hagelukingar"]) == ("over", 3)


def test_real_gabong():
    they = Newcomers("gabong", "real", rounds=2)
    assert "fem kort hver" in they.heard
    for shout, learnt_from in (("Gabong", "rop gabong"), ("jeg er ute", "si at du er ute")):
        they.say(shout, learnt_from)
        they.say("Nils", "hvem?")
        while they.table["phase"] == "score":
            they.say("en konge og en femmer", "si kortene")
    assert they.table["winners"] == ["Nils"]


def test_dealt_gabong():
    they = Newcomers("gabong", "dealt", rounds=2)
    while (table := they.table)["phase"] != "over":
        view = table.view(table["turn"]) if table["turn"] else None
        if view is None:
            they.say("neste runde", "si neste runde")
        elif view["can_gabong"]:
            they.say("Gabong", "rop gabong")
        elif view["playable"]:
            they.say(they.word("card", parse_card(view["playable"][0])), "rop kortet")
        else:
            they.say(*(("pass", "si pass") if view["can_pass"] else ("trekk", "si trekk")))
    assert table["winners"]
