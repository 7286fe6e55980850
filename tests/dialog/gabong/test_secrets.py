"""Nothing that the table sees, hears or can say gives away a hand or a cheat."""

import json
import re
from random import Random

import pytest

from tests.dialog.gabong.table import Table, dealt
from voice.games.cards import full_deck

CODE = re.compile(r'"((?:10|[2-9AJQK])[SHDC])"')


def observed(table):
    """All that reaches the room: state, lines, cues, what is listened for, and when the laptop next acts."""
    return table.state, table.said, table.cues, table.dialog.listening(), table.dialog.next_due()


@pytest.mark.parametrize("computers", [0, 2])
def test_hiding_a_card_looks_and_sounds_like_fair_play(computers):
    fair, hiding = (dealt(ingrid="5H 8S", typed=False, computers=computers) for _ in range(2))
    card, other = fair.hand("Ingrid")[:2]
    fair.tap("Ingrid", "play", cards=[card])
    hiding.tap("Ingrid", "play", cards=[card], hidden=[other])
    assert observed(fair) == observed(hiding)
    assert fair.dialog.private("Nils") == hiding.dialog.private("Nils")


@pytest.mark.parametrize("said", ["hjarter fem", "hjarter to", "hjarter tre", "hjarter konge", "to seksarar"])
def test_a_wrong_card_looks_and_sounds_like_a_right_one(said):
    fair, wrong = (dealt(ingrid="5H 2H 3H KH 6H", nils="6H", top=top, typed=False) for top in ("9H", "9S"))
    for table in (fair, wrong):
        table.shout(said)
    if fair["last_play"]:
        assert observed(fair) == observed(wrong)


def test_the_room_learns_nothing_about_the_hands():
    one = dealt("8S 8H", "5H 2S 2D", "AS AD AC 2S 4S", typed=False)
    other = dealt("KS KH", "5H 3S 3D", "QS QH JS JH 7S", typed=False)
    assert observed(one) == observed(other)
    for table in (one, other):
        table.shout("spar to", doubtful=True)
    assert observed(one) == observed(other)
    for line in ("nei", "hjelp", "hjarter fem", "trekk", "pass", "juks", "kven sin tur", "angre"):
        for table in (one, other):
            table.shout(line)
        assert observed(one) == observed(other), line


@pytest.mark.parametrize("seed", range(12))
def test_no_state_view_or_line_carries_a_card_that_its_reader_may_not_see(seed):
    chance = Random(seed)
    table = Table("dealt", typed=False, seed=seed, computers=seed % 3, rounds=2)
    names = {card: table.dialog.language.word("card", card) for card in full_deck()}
    face_up = set()
    for _ in range(150):
        game = table.dialog.game
        seat = chance.choice([game.table.turn] * 4 + ["Ola", "Nils"])
        hand = table.hand(seat) or ["AS"]
        intent = chance.choice(["play"] * 5 + ["draw", "pass", "challenge", "touch", "next_round", "undo", "wait"])
        if intent == "wait" or seat in game.computers:
            table.dialog.tick(table.dialog.now + 7)
            table.wait(0)
        else:
            hidden = hand[1:2] if chance.random() < 0.3 else []
            table.tap(None if intent == "undo" else seat, intent, cards=hand[:1], hidden=hidden)

        now = table.dialog.game.table
        face_up |= {now.top, *(now.last_play.cards if now.last_play else ())}
        assert set(CODE.findall(json.dumps([table.state, table.cues]))) <= set(map(str, face_up))
        assert {card for card, name in names.items() if re.search(rf"\b{name}\b", table.said.lower())} <= face_up
        face_up = {now.top, *(now.last_play.cards if now.last_play else ())}
        for name in table["players"]:
            assert set(CODE.findall(json.dumps(table.dialog.private(name)))) <= set(table.hand(name))
    assert table.resumed() == table.state
