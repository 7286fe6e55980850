"""Every everyday word, in every language, at a table of any language."""

import pytest

from tests.table import FIVE, Table, counting
from voice.ports.text import languages

RANKS = {
    1: "ess, esset",
    2: "to, toar, toaren, toer, toeren, två, tvåa, tvåan, 2",
    7: "sju, sjau, syv, syver, sjua",
    10: "ti, tiar, tiaren, tier, tieren, tia, tian, 10",
    11: "knekt, knekten",
    12: "dame, dama, damen, dam",
    13: "konge, kongen, kong, kung, kungen",
}
DIRECTIONS = {
    "up": "opp, over, høgare, høyere, upp, över, högre",
    "down": "ned, under, lågare, lavare, ne, lavere, ner, lägre",
    "same": "likt, lik, same, samme, lika, samma",
}
SUITS = {"S": "spar, spader", "H": "hjarter, hjerter, hjärter", "D": "ruter", "C": "kløver, klöver"}
NUMBERS = {
    1: "ein, eitt, en, ett",
    7: "sju, sjau, syv",
    20: "tjue, tjuge, tyve, tjugo, tjugi",
    21: "tjueein, ein og tjue, tjueen, enogtyve, tjugoett, tjuett",
    22: "tjueto, tjugotvå, tjutvå",
    30: "tretti, tredve, trettio",
    40: "førti, førr, fyrtio, förti",
}
IN_A_COUNT = {
    "empty": "tomt glas, tomt glass, tom, tomt, slut",
    "count_done": "ferdig telt, färdigräknat",
    "sit_out": "står over, står över, staar over, star over",
    "undo": "angre, tilbake, ångra, backa",
    "repeat": "gjenta, ein gong til, en gang til, upprepa, en gång till",
    "whose_turn": "kven sin tur, hvem sin tur, vems tur",
    "pause": "pause, paus",
    "leave": "Sara tek pause, Sara tar pause, Sara tar paus",
    "back": "Per er tilbake, Per är tillbaka",
    "join": "Kari blir med etter Ola, Kari är med efter Ola",
    "new_game": "Hagefyr nytt spel, Hagefyr nytt spill",
    "quit": "Hagefyr avslutt, Hagefyr avsluta",
}
LEAD_INS = "eg tek, eg går, eg seier, jeg tar, jeg går, jeg sier, jag tar, jag kör, jag säger"
CHATTER = "skru opp lyden, stopp, hopp, andre, høgre, skål, nytt spel, avslutt, k, ned i kjellaren"

pytestmark = pytest.mark.parametrize("lang", languages())


def each(words):
    return [(value, word) for value, listed in words.items() for word in listed.split(", ")]


def test_a_move(lang):
    understand = Table(lang=lang).party.dialog.understand
    for rank, word in each(RANKS):
        assert understand(f"ned på {word}").slots == {"direction": "down", "rank": rank}, word
    for direction, word in each(DIRECTIONS):
        assert understand(f"{word} på sju").slots == {"direction": direction, "rank": 7}, word
    for suit, word in each(SUITS):
        for card in (f"{word} dame", f"{word}dama"):
            assert understand(f"ned på {card}").slots == {"direction": "down", "suit": suit, "rank": 12}, card
    for lead_in in LEAD_INS.split(", "):
        assert understand(f"{lead_in} opp på rad to, kolumn tre").slots == {"direction": "up", "row": 2, "column": 3}
    assert [line for line in CHATTER.split(", ") if understand(line)] == []


def test_a_count(lang):
    understand = counting(lang=lang).type("Per tek pause").party.dialog.understand
    for number, word in each(NUMBERS):
        assert understand(word).every("number") == [number], word
    for intent, words in each(IN_A_COUNT):
        assert understand(words).name == intent, words


def test_the_laptops_lines(lang):
    move, won, lost, caught = {
        "nn": ("ned på konge", "Ned på spar konge. Ni. Ingrid.", "Fire! Ingrid drikk. Tel til to.",
               "Nils rakk det ikkje. Nils drikk."),
        "nb": ("ned på kongen", "Ned på spar konge. Ni. Ingrid.", "Fire! Ingrid drikker. Tell til to.",
               "Nils rakk det ikke. Nils drikker."),
        "sv": ("ner på kungen", "Ner på spader kung. Nia. Ingrid.", "Fyra! Ingrid dricker. Räkna till två.",
               "Nils hann inte. Nils dricker."),
    }[lang]  # fmt: skip
    table = Table("9S 4S", FIVE, lang)
    assert table.shout(move).wait(2, keep=True).said == won
    assert table.type("opp på rad to, kolonne tre").said == lost
    assert table.shout("tomt glas", after=1).said == caught
