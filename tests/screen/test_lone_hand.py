"""With no page, the terminal shows the hand of one person against computers, and nobody else's."""

import io

import pytest

from tests.table import Table
from voice.screen.terminal import Terminal
from voice.screen.terminal.lone_hand import LoneHand


@pytest.mark.parametrize(("players", "shown"), [(["Ola"], True), (["Ola", "Nils"], False)])
def test_only_a_lone_hand_is_shown(players, shown):
    table, out = Table(game="gabong", grid="", players=players, setup={"cards": "dealt"}, computers=2), io.StringIO()
    terminal = Terminal(out, None, [], table.party.languages.get)
    table.party.subscribe(LoneHand(table.party, terminal.show).follow)
    hand = table.wait(0.5).view("Ola")["hand"]
    assert (len(hand), out.getvalue()) == ((5, f"  [{' '.join(hand)}]\n") if shown else (0, ""))
