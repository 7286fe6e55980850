"""Whatever is said, in whatever order, the game goes on and its saved steps give it back."""

import math
from random import Random

import pytest

from tests.dialog.gabong.table import Table

SHARED = (
    "gabong|Nils har gabong|Ola|Nils|Sara|Ola: eg|nei|ja|angre|angre|pause|hald fram|hald fram|hjelp|kven sin tur|"
    "stillinga|avslutt|Sara blir med etter Ola|Ola tek pause|Ola er tilbake|Nils tek pause|rett Ola til ti poeng|"
    "sett Nils til 100 poeng|Hagefyr, sjekk to på to"
)
OWN = {
    "real": "eg er ute|Ola er ute|Sara er ute|to toarar|50 poeng|50 poeng|Nils: 5|nei Ola|nei ti poeng|og ein åttar",
    "dealt": "juks|Nils: juks|trekk|pass|neste runde|straffekort til Nils|eg vil ha ruter|nei ein femmar|"
    "Hagefyr, legg til ein robot|" + "|".join(["CARD"] * 15),
}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("cards", OWN)
def test_random_talk(cards, seed):
    chance, typed = Random(seed), seed % 2 == 0
    table = Table(cards, typed=typed, seed=seed, computers=seed % 3, rounds="none", halve_on_hundred="on")
    lines = f"{SHARED}|{OWN[cards]}|{OWN[cards]}".split("|")
    for _ in range(200):
        line = chance.choice(lines)
        if line == "CARD" and table["turn"] and (hand := table.dialog.game.table.hands[table["turn"]]):
            line = table.dialog.language.word("card", chance.choice(hand))
        if typed:
            table.type(line)
        else:
            table.shout(line, doubtful=chance.random() < 0.1, began=chance.choice((0, 0.5)))
            if cards == "dealt" and chance.random() < 0.2:
                table.tap(table["turn"], chance.choice(("draw", "pass")))
            table.wait(chance.choice((0, 0, 1, 5)))
        if cards == "dealt" and table["phase"] == "play" and not table["paused"]:
            waits_for_laptop = table["closing"] or table["turn"] in table["computers"]
            assert not waits_for_laptop or (not typed and table.dialog.next_due() < math.inf), line
    passing = ("question", "can_say", "intents")
    resumed = table.resumed()
    assert {**resumed, **dict.fromkeys(passing)} == {**table.state, **dict.fromkeys(passing)}
