"""What the table asks for in mid-game: the voice, the language, the QR code, seats and house rules."""

import pytest

from tests.table import FIVE, Table, counting, real
from voice.dialog import catalogue
from voice.language.language import Language
from voice.storage import settings


def gabong(**more):
    return Table(game="gabong", grid="", typed=True, **more)


def scored():
    return gabong().type("Ola er ute", "ti poeng", "tjue poeng")


@pytest.mark.parametrize(
    ("line", "intent", "slots"),
    [
        ("kan du snakke litt høyere", "louder", {}),
        ("jag hör dig inte", "louder", {}),
        ("ikke snakk så høyt", "softer", {}),
        ("prata inte så mycket", "talk_less", {}),
        ("du kan snakke mer igjen", "talk_more", {}),
        ("kan du ta det på svensk", "speak_language", {"language": "sv"}),
        ("kan vi få se QR-koden igjen", "show_code", {}),
        ("ta bort QR-koden", "hide_code", {}),
        ("Nils har visst somnat i soffan", "leave", {"name": "Nils"}),
        ("jeg må på do", "leave_who", {}),
        ("no speler vi med gris", "set_rule", {"gris": "on"}),
        ("vi spiller ikke med gris", "set_rule", {"gris": "off"}),
        ("vi spiller med gris og forhåndsmelding", "set_rule", {"gris": "on", "advance_call": "on"}),
        ("hos oss vinner den som har minst poeng", "set_rule", {"scoring": "lowest"}),
        ("vi kör bara tre rundor", "set_rule", {"rounds": 3}),
        ("det er ikke lov å jukse", "set_rule", {"cheating": "off"}),
        ("man kan legge åtter på toer", "set_rule", {"eight_stops_two": "on"}),
        ("tell aldri lenger enn til ti", "set_rule", {"max_count": 10}),
        ("kör vi med gris", "ask_rule", {"gris": "on"}),
        ("er det lavest som vinner", "ask_rule", {"scoring": "lowest"}),
    ],
)
def test_a_request_in_everyday_words_needs_the_wake_word(line, intent, slots):
    dialog = real(typed=True).party.dialog
    found = dialog.understand(f"Hagefyr, {line}")
    assert (found.name, found.slots, dialog.understand(line)) == (intent, slots, None)


@pytest.mark.parametrize(
    "line", ["skru ned musikken", "er ess høyere enn konge", "vi har spilt tre runder", "er Nils svensk"]
)
def test_other_talk_to_the_laptop_changes_nothing(line):
    table = real(typed=True)
    before = table.status, table["rules"], table["lang"]
    assert (table.type(f"Hagefyr, {line}").status, table["rules"], table["lang"]) == before


def test_the_volume_steps_between_soft_and_full_and_is_kept():
    table = Table()
    assert table.shout("hagefyr snakk høgare").said.startswith("Høgare kjem eg ikkje.")
    assert table.type("Hagefyr, lågare").mouth.volume == settings.load().volume == 0.8
    assert table.type(*["Hagefyr, lågare"] * 4).said == "Lågare kjem eg ikkje."
    assert (table.mouth.volume, table.type("Hagefyr, høgare").status["volume"]) == (0.2, 0.4)


def test_higher_is_a_guess_when_a_pile_waits_for_it():
    assert Table("10H").type("på ni", "Hagefyr, høgare").pile(1, 4) == ("10H", 2)


def test_less_talk_and_more():
    table = Table("10H JH").type("Hagefyr, snakk mindre")
    assert table.type("opp på ni").said == "Ingrid."
    assert table.type("Hagefyr, snakk meir", "opp på hjarter ti").said.startswith("Knekt.")


def test_another_language_answers_at_once_and_is_saved():
    table = gabong().type("Hagefyr, snakk svensk")
    assert (table.said, table["lang"], len(table.of("state"))) == ("Nu pratar jag svenska.", "sv", 1)
    assert table.type("Hagefyr, prata engelska").said == "Jag kan svenska, bokmål och nynorska."
    assert table.resumed().type("Hagefyr, prata norska")["lang"] == "nb"


def test_the_code_is_shown_only_where_there_is_one():
    table = Table().type("Hagefyr, vis QR-koden")
    assert [cue["cue"] for cue in table.of("cue")] == ["show_code"]
    table.party.requests.has_page = False
    assert "utan skjerm" in table.type("Hagefyr, vis QR-koden").said
    assert "ikkje mobilar" in gabong().type("Hagefyr, vis QR-koden").said


@pytest.mark.parametrize(("intent", "slots"), [("softer", {}), ("set_rule", {"gris": "on"}), ("show_code", {})])
def test_a_phone_makes_no_requests(intent, slots):
    assert Table().send("intent", "Ola", intent=intent, slots=slots).said == ""


@pytest.mark.parametrize("start", [lambda: Table(players=FIVE), real, counting, lambda: gabong(players=FIVE)])
def test_two_seats_are_swapped_saved_and_undone(start):
    table = start().type("Hagefyr, Ingrid og Sara byter plass")
    assert table.said.startswith("Ingrid og Sara har bytt plass.")
    table = table.resumed()
    assert table["players"] == ["Ola", "Sara", "Nils", "Ingrid", "Per"]
    assert table.type("angre")["players"] == list(FIVE)
    assert table.tap("swap_seats", name=["Ola", "Ola"]).said.startswith("Sei to namn")


def test_swapped_seats_follow_the_table_back_to_an_earlier_game():
    table = real(typed=True).type("rett", "Hagefyr, byt spel", "Hagefyr, byt Nils og Sara", "Hagefyr, byt spel")
    assert (table["game"], table["players"]) == ("hageleik", ["Ola", "Ingrid", "Sara", "Nils", "Per"])


def test_a_newcomer_who_waits_can_be_renamed_and_sent_away():
    table = Table("4S").type("opp på ni", "Kari blir med etter Ola", "Jon blir med", "Kari heiter Karin")
    assert (table.said, table["joining"]) == ("Namnet er no Karin.", ["Karin", "Jon"])
    assert table.type("fjern Jon").resumed().type("ferdig telt")["players"] == ["Ola", "Karin", "Ingrid", "Nils"]


def test_a_rule_that_is_off_says_how_to_turn_it_on():
    table = Table(typed=True)
    for line in ("gris på Nils", "Hagefyr, kva er gris", "Hagefyr, spelar vi med gris?"):
        assert table.type(line).said.endswith("Gris er av. Slå det på med: Hagefyr, vi spelar med gris.")
    assert table.type("eg melder opp").said.startswith("Førehandsmelding er av.")
    assert table.type("Hagefyr, vi spelar med gris", "gris på Nils").said == "Nils tek to slurkar."


@pytest.mark.parametrize("lang", ["nn", "nb", "sv"])
@pytest.mark.parametrize("game", ["hageleik", "gabong"])
def test_every_rule_can_be_set_and_told_and_the_advice_turns_it_on(lang, game):
    table, words = Table(game=game, lang=lang, grid=""), Language(lang, game)
    for rule in catalogue.house_rules(game):
        for value in rule.values if rule.name != "computers" else ():
            assert table.tap("set_rule", **{rule.name: value})["rules"][rule.name] == value and table.said
        if "off" in rule.values:
            table.tap("set_rule", **{rule.name: "off"})
            assert table.type(f"Hagefyr, {words.reply(f'turn_on_{rule.name}')}")["rules"][rule.name] == "on"


def test_a_rule_is_saved_undone_and_carried_into_the_next_game():
    table = counting().type("Hagefyr, byt til hageleik med kort", "bom åtte", "Hagefyr, vi spelar med gris", "ein")
    table = table.resumed()
    assert table["rules"]["gris"] == "on"
    assert (table.type("angre")["rules"]["gris"], table.drinking[0][2]) == ("off", 1)
    assert table.type("det var rett likevel", "Hagefyr, nytt spel")["rules"]["gris"] == "on"


def test_the_decks_change_only_before_the_first_card():
    table = Table().type("Hagefyr, vi bruker to kortstokkar")
    assert table["deck"] == 88
    table.tap("guess", direction="same", row=1, column=1).type("Hagefyr, vi bruker tre kortstokkar")
    assert (table["deck"], table["rules"]["decks"]) == (87, 2) and "neste spel" in table.said
    assert table.resumed().type("Hagefyr, nytt spel")["deck"] == 140


def test_points_that_are_given_are_counted_anew_only_after_a_yes():
    assert gabong().type("Hagefyr, lågast vinn")["scoring"] == "lowest"
    table = scored().type("Hagefyr, lågast vinn")
    assert (table["scoring"], table["question"]) == ("book", "Då må eg rekne om poenga som er gitt. Skal eg det?")
    assert table.type("ja")["scores"] == {"Ola": 0, "Ingrid": 10, "Nils": 20}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("vi spelar berre ein runde", "Det er for seint no, men det gjeld frå neste spel. Vi spelar éin runde."),
        ("vi spelar 0 rundar", "Det går ikkje. Vel frå 1 til 999."),
        ("falsk gabong kostar tre kort", "Det går ikkje. Vel 1, 2 eller 5."),
        ("vi spelar med gris", "Den regelen høyrer til Hageleik."),
        ("flest poeng vinn", "Slik er det allereie. Flest poeng vinn."),
    ],
)
def test_a_rule_that_can_t_change_says_why(line, said):
    table = scored()
    rules = table["rules"]
    assert (table.type(f"Hagefyr, {line}").said, table["rules"]) == (said, rules)


def test_back_to_the_previous_game_is_the_one_before_a_new_game():
    table = gabong().type("Hagefyr, tilbake til førre spel")
    assert table.said == "De har ikkje spelt noko anna spel i kveld."
    table.type("Ola er ute", "ti poeng", "tjue poeng", "Hagefyr, nytt spel", "Nils er ute")
    assert table.type("Hagefyr, tilbake til forrige spill")["scores"]["Ola"] == 30
    assert table.type("Hagefyr, tilbake til forrige spill")["out"] == "Nils"


def test_back_to_the_previous_game_when_nobody_had_moved_in_it():
    assert gabong().type("Hagefyr, byt spel", "Hagefyr, tilbake til førre spel")["game"] == "gabong"
