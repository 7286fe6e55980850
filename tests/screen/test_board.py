"""The terminal board."""

import io

import pytest
from rich.console import Console

from tests.table import Table
from voice.ports.sound import Notice
from voice.screen.terminal import board


def drawn(table, **view):
    console = Console(file=io.StringIO(), width=100)
    console.print(
        *board.draw(board.View(status=table.status, **view), table.state, table.party.languages.get(table["lang"]))
    )
    return console.file.getvalue()


def test_it_shows_the_grid_the_turn_the_count_and_the_talk():
    table = Table("4S", ("[red]Ola[/red]", "Ingrid", "Nils")).type("opp på ni", "ein")
    text = drawn(table, heard="ein", said="[b]Fire!")
    for part in ("4♠  2", "K♥  1", "▶ Nils", "[red]Ola[/red] drikk: 1 av 2", "35 kort", "[b]Fire!", "to · tomt glas"):
        assert part in text


@pytest.mark.parametrize(
    ("game", "cards", "part"),
    [
        (None, "real", "nettlesaren"),
        ("count", "real", "Teljing"),
        ("gabong", "real", "Ola 0"),
        ("gabong", "dealt", "Ola [5] 0"),
    ],
)
def test_every_game_is_drawn(monkeypatch, game, cards, part):
    monkeypatch.setenv("LC_ALL", "nn_NO")
    assert part in drawn(Table(game=game, grid="", setup={"cards": cards}))


def test_a_recording_has_a_lasting_sign():
    table = Table()
    table.party.report(Notice("recording", "recording to a folder"))
    assert "● Opptak" in " ".join(drawn(table.type("opp på ni")).split())
