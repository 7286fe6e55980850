"""Names as people type them, and what of them reaches the voice."""

import pytest

from tests.table import Table
from voice.dialog import catalogue
from voice.language.names import Roster
from voice.storage import settings


def gabong(*players, **more):
    return Table(game="gabong", players=(*players, "Ingrid", "Nils"), lang="nb", grid="", **more)


@pytest.mark.parametrize("twin", ["Ola \u200b", "\u2060 ola", "Ola\ufe0f", "Ola \u2800", "Ola \u200d"])
def test_a_name_that_differs_only_in_what_cannot_be_seen_is_refused(twin):
    with pytest.raises(catalogue.SetupError, match="given twice"):
        catalogue.seated(["Ola", twin, "Nils"])


@pytest.mark.parametrize("name", ["Ola :)", "Ola: B", "Ola:D", ":-) Ola", "Ola!"])
def test_a_name_with_marks_is_understood_and_told_from_the_one_without(name):
    for line in (f"{name} er ute", f"{name.lower()} er ute", f"Nils: {name} er ute", f"{name}: jeg er ute"):
        assert gabong("Ola", name).type(line).said.startswith(f"{name} er ute.")
    assert gabong(name, "Ola").type("Ola er ute").said.startswith("Ola er ute.")
    assert gabong(name).type(f"{name} er ute")["phase"] == "score"


def test_markup_and_emoji_are_shown_and_never_spoken():
    table = Table().type("Ola heiter <i>Al</i> 🍺", "Kari ❤️ blir med")
    assert set(table["players"]) == {"<i>Al</i> 🍺", "Kari ❤️", "Ingrid", "Nils"}
    table.type("angre", "angre")
    spoken = " ".join(table.mouth.lines)
    assert "Kari er med." in spoken and spoken.count("Al.") >= 2
    assert all(letter.isalpha() or letter in " .,:!?" for letter in spoken), spoken


def test_a_spelling_is_used_whatever_its_case():
    roster = Roster(["Sean", "Ola"], {"sean": "Sjån", "siobhan": "Sjivån"}, str.split, "")
    assert roster.sounds == {"Sean": "Sjån"}
    assert roster.for_voice("Sean, skal Siobhan vere med?") == "Sjån, skal Sjivån vere med?"


@pytest.mark.parametrize("from_the_page", [False, True])
def test_one_who_joins_later_has_their_spelling(from_the_page):
    settings.update(sounds={"sean": "Sjån"})
    if from_the_page:
        table = Table(game=None).send("start", game="hageleik", players=["Ola", "Ingrid", "Nils"], lang="nn")
    else:
        table = Table(setup={"sounds": settings.load().sounds})
    assert "Sjån er med." in table.type("Sean blir med").mouth.lines
    assert table.party.dialog.language.roster.sounds == {"Sean": "Sjån"}
