"""Rare events earn a remark. Ordinary turns get none."""

from itertools import pairwise

import pytest

from tests.table import Table, counting, real
from voice.language.files import SCOPES, shipped_entries
from voice.ports.text import languages


def remarks(table, event):
    return [line.strip() for line in table.party.dialog.language.reply(f"wit_{event}").split("|")]


def made(table, event):
    return [line for line in remarks(table, event) if line in table.said]


@pytest.mark.parametrize("lang", languages())
def test_every_event_has_several_short_remarks(lang):
    replies = {key: each for scope in SCOPES for key, each in shipped_entries(lang, scope)["replies"].items()}
    sets = [each[-1].text.split(" | ") for key, each in replies.items() if key.startswith("wit_")]
    lines = [line for each in sets for line in each]
    assert len(sets) == 5 and min(map(len, sets)) >= 3
    assert len(set(lines)) == len(lines) and max(len(line.split()) for line in lines) <= 3


def test_no_remark_comes_twice_running_even_across_an_undo_or_a_resume():
    table, heard = real(), []
    for turn in range(6):
        (remark,) = made(table.type("Ola hadde likt, åtte"), "likt")
        assert table.said == f"{remark} Det er likt! Ola, vel to som skal drikke."
        heard.append(remark)
        table = table.type("angre").resumed() if turn % 2 else table.type("angre")
    assert set(heard) == set(remarks(table, "likt")) and all(one != other for one, other in pairwise(heard))


def test_less_talk_drops_them():
    assert real().send("settings", less_talk=True).type("likt åtte").said == "Ola vel to."


def test_a_long_shot_is_remarked_on_and_a_safe_guess_is_not():
    table = Table("KC 5S")
    assert table.type("opp på dame").said == f"Konge. {made(table, 'long_shot')[0]} Ingrid."
    assert table.type("ned på ni").said == "Fem. Nils."


def test_only_the_third_hand_over_is_remarked_on():
    table = counting()
    assert [len(made(table.type("tomt glas"), "long_chain")) for _ in range(4)] == [0, 0, 1, 0]


def test_a_pile_of_twenty_is_remarked_on_before_the_name_and_the_number():
    table = real().type("bom nitten")
    assert table.said == "Ola drikk. Tel til nitten."
    assert table.type("ferdig telt", "bom tjue").said == f"{made(table, 'big_pile')[0]} Ingrid drikk. Tel til tjue."
    assert table.type("ferdig telt", "bom tjueein").said == "Nils drikk. Tel til tjueein."


def test_a_dealt_pile_is_remarked_on_as_it_reaches_twenty():
    table = Table(" ".join(f"{rank}{suit}" for suit in "SHDC" for rank in (5, 6, 7, 8, 9, "J")), decks=2)
    times = [len(made(table.type("ferdig telt", "likt på rad ein kolonne ein"), "big_pile")) for _ in range(20)]
    assert table.pile(1, 1)[1] == 21 and times == [0] * 18 + [1, 0]


def test_a_change_of_leader_is_remarked_on():
    table = Table(game="gabong", grid="", typed=True)
    rounds = [("Ola", "10"), ("Nils", "5"), ("Nils", "50"), ("Nils", "5")]
    assert [len(made(table.type(f"{out} er ute", each, each), "new_leader")) for out, each in rounds] == [0, 0, 1, 0]
