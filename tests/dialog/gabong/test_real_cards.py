"""The scorekeeper, typed at as a table would."""

import pytest

from tests.dialog.gabong.table import Table
from voice.games.gabong import views
from voice.games.gabong.match import Result
from voice.games.gabong.values import points

ROUND = ("Ingrid er ute", "tjue poeng", "ti poeng")  # Nils holds 20, Ola 10


def test_says_who_deals_and_then_keeps_quiet():
    table = Table()
    assert table.said == "Flest poeng vinn. Runde ein. Ola gir, Ingrid byrjar."
    for talk in ("hjarter fem", "to toarar", "Nils", "ja", "nei", "trekk", "tjue poeng", "sjekk fire og fem på ni"):
        table.type(talk)
        assert (table.taken, table.said, table["phase"]) == (False, "", "play"), talk


@pytest.mark.parametrize(
    ("lang", "who", "cards", "total", "read_back"),
    [
        ("nn", "Kven?", "To toarar og ein femmar", "Fem og tjue poeng", "Nils, førtifem poeng."),
        ("nb", "Hvem?", "To toere og en femmer", "Tjuefem poeng", "Nils, førtifem poeng."),
        ("sv", "Vem?", "Två tvåor och en femma", "Tjugofem poäng", "Nils, fyrtiofem poäng."),
    ],
)
def test_a_gabong_collects_the_other_hands_and_a_hundred(lang, who, cards, total, read_back):
    table = Table(lang=lang)
    assert (table.type("Gabong!")["phase"], table.said) == ("who", who)
    assert (table.type("Ingrid")["phase"], table["turn"]) == ("score", "Nils")
    assert table.type(cards)["turn"] == "Ola"
    assert table.said.startswith(read_back)
    table.type(total)
    assert table["scores"] == {"Ola": 0, "Ingrid": 170, "Nils": 0}
    assert (table["phase"], table["round"], table["dealer"], table["turn"]) == ("play", 2, "Ingrid", "Nils")


def test_card_points():
    assert [points([rank]) for rank in range(1, 14)] == [10, 20, 5, 5, 5, 10, 10, 50, 10, 10, 10, 10, 10]


@pytest.mark.parametrize(
    ("said", "held"),
    [
        ("ein femmar", 5),
        ("fem, ti", 15),
        ("femti poeng", 50),
        ("femti", 50),
        ("25", 25),
        ("25 poeng", 25),
        ("8", 50),
        ("to ess", 20),
        ("eit par kongar pluss ein femmar", 25),
        ("2H 2S 5D", 45),
        ("to og ess", 30),
        ("eit ess og ei dame", 20),
        ("tre kongar, to åttarar og ein trear", 135),
        ("2 toarar og 1 femmar", 45),
        ("spar konge og hjarterdama", 20),
        ("eg har ein åttar", 50),
        ("jeg har to damer og en knekt", 30),
        ("två kungar och ett ess", 30),
        ("to tre fire fem seks sju åtte ni ti knekt dame konge", 155),
        ("hundre og fem poeng", 105),
        ("etthundratjugofem poäng", 125),
        ("Nils har tretti poeng", 30),
    ],
)
def test_ways_to_give_a_hand(said, held):
    assert Table().type("Ingrid er ute", said)["hands"] == {"Nils": held}


@pytest.mark.parametrize(
    ("said", "held"),
    [
        ("ni hundre og nittini poeng", 999),
        ("minus hundre poeng", -100),
        ("-20 poeng", -20),
        ("null poeng", 0),
        ("fem kongar og fire kongar", 90),
    ],
)
def test_a_hand_that_no_cards_can_make_is_asked_about(said, held):
    table = Table()
    assert table.type("Ingrid er ute", said)["hands"] == {} and table["question"].endswith("likevel?")
    assert (table.type("nei")["hands"], table.said) == ({}, "Kva har Nils?")
    assert table.type(said, "ja")["hands"] == {"Nils": held}


@pytest.mark.parametrize("correction", ["nei, 13 poeng", "rett Ola til 13 poeng"])
def test_so_is_such_a_correction(correction):
    table = Table()
    assert table.type(*ROUND, correction)["scores"]["Ingrid"] == 30
    assert table.type("ja")["scores"]["Ingrid"] == 33


def test_a_correction_while_hands_are_counted_leaves_the_round_before_alone():
    table = Table()
    before = table.type(*ROUND)["history"]
    table.type("Nils er ute", "ti poeng", "rett Ola til 50 poeng", "rett Nils til 50 poeng")
    assert (table["history"], table["hands"], table.said) == (before, {"Ola": 50}, "Nils har ingen poeng å rette der.")


def test_who_went_out_in_an_earlier_round_is_corrected():
    table = Table()
    table.type(*ROUND, *ROUND, "Nils gjekk ut med gabong i runde ein")
    assert table["scores"] == {"Ola": 0, "Ingrid": 30, "Nils": 130} and "Ingrid tjue poeng" in table.said
    assert table.type("Nils gjekk ut utan gabong i runde ein")["scores"]["Nils"] == 30
    assert table.resumed() == table.state


def test_a_round_costs_the_same_however_many_came_before(monkeypatch):
    table, worked_out, points_of = Table(rounds="none"), [], Result.points
    monkeypatch.setattr(Result, "points", lambda *given: worked_out.append(1) or points_of(*given))
    monkeypatch.setattr(views, "SHOWN_ROUNDS", 10)
    table.type(*ROUND * 25)
    assert len(worked_out) <= 2 * 25
    assert ([row["round"] for row in table["history"]], table["scores"]["Ingrid"]) == (list(range(16, 26)), 750)


def test_a_hand_may_be_given_out_of_order():
    table = Table()
    assert table.type("Ingrid er ute", "Ola: ti poeng")["hands"] == {"Ola": 10}
    assert table["turn"] == "Nils"


def test_who_is_dropped_after_eight_seconds():
    table = Table(typed=False)
    table.shout("gabong")
    assert table.wait(7.5)["phase"] == "who"
    assert (table.wait(1)["phase"], table.said) == ("play", "")
    assert table.shout("Nils")["phase"] == "play"


@pytest.mark.parametrize("answer", ["nei", "ingen", "angre"])
def test_a_false_alarm(answer):
    assert Table().type("Gabong", answer)["phase"] == "play"


@pytest.mark.parametrize(
    "lines", [["Nils: Gabong"], ["Nils har gabong"], ["Gabong", "Nils: eg"], ["Gabong", "det var Nils"]]
)
def test_ways_to_own_a_gabong(lines):
    state = Table().type(*lines)
    assert (state["phase"], state["out"], state["gabong"]) == ("score", "Nils", True)


@pytest.mark.parametrize(
    ("lines", "gabong"),
    [
        (["Nils: eg er ute"], False),
        (["jag är ute", "Nils"], False),
        (["Gabong", "eg er ute", "Nils"], True),
        (["eg er ute", "Gabong", "Nils"], True),
        (["Nils gikk ut med gabong"], True),
    ],
)
def test_a_player_may_say_that_they_are_out(lines, gabong):
    table = Table()
    assert (table.type(*lines)["out"], table["gabong"]) == ("Nils", gabong)
    assert table.resumed() == table.state


def test_doubt_ends_no_round():
    table = Table(typed=False)
    assert table.shout("Nils er ute", doubtful=True)["phase"] == "play"
    assert table.shout("gabong", "Nils", doubtful=True)["phase"] == "who"
    assert table.shout("ja")["out"] == "Nils"


def test_lowest_wins_with_own_hands_and_minus_a_hundred():
    table = Table(scoring="lowest", rounds=2)
    assert table.type(*ROUND)["scores"] == {"Ola": 10, "Ingrid": 0, "Nils": 20}
    table.type("Gabong", "Nils", "fem poeng", "femti poeng")
    assert (table["scores"], table["winners"]) == ({"Ola": 15, "Ingrid": 50, "Nils": -80}, ["Nils"])
    assert "Nils vinn med minus åtti poeng" in table.said


def test_a_total_is_halved_when_it_lands_on_a_hundred_and_not_again():
    table = Table(scoring="lowest", halve_on_hundred="on")
    assert table.type("Ingrid er ute", "200 poeng", "95 poeng")["scores"] == {"Ola": 95, "Ingrid": 0, "Nils": 100}
    assert table.type("Nils er ute", "5 poeng", "5 poeng")["scores"] == {"Ola": 50, "Ingrid": 5, "Nils": 100}
    assert [row["halved"] for row in table["history"]] == [["Nils"], ["Ola"]]
    assert table.type("rett Ola til 90 poeng i runde 1")["scores"]["Ola"] == 95


def test_five_rounds_with_the_deal_moving_left():
    table, dealers = Table(), []
    for _ in range(5):
        dealers.append(table["dealer"])
        table.type(*ROUND)
    assert dealers == ["Ola", "Ingrid", "Nils", "Ola", "Ingrid"]
    assert (table["phase"], table["round"], table["winners"]) == ("over", 5, ["Ingrid"])
    assert [row["totals"]["Ingrid"] for row in table["history"]] == [30, 60, 90, 120, 150]
    assert (table.type("angre")["phase"], table["turn"]) == ("score", "Ola")


@pytest.mark.parametrize("word", ["avslutt", "Hagefyr, avslutt", "avsluta"])
def test_ending_asks_first_and_ties_are_shared(word):
    table = Table(rounds="none")
    table.type(*ROUND, "Ola er ute", "15 poeng", "15 poeng")
    assert table.type(word, "nei")["phase"] == "play"
    assert table.type(word, "ja")["winners"] == ["Ola", "Ingrid"]
    assert (table["phase"], table.request) == ("over", None)
    table.type(word, "ja")
    assert table.request == {"type": "quit"}


def test_standings():
    table = Table()
    table.type(*ROUND, "stillinga")
    assert table.said == "Stillinga: Ingrid, tretti. Ola, null. Nils, null."


@pytest.mark.parametrize(
    ("correction", "total"),
    [
        ("nei, femti poeng", 70),
        ("og ein åttar", 80),
        ("Nils hadde to toarar", 50),
        ("Hagefyr, rett Nils til femti poeng", 60),
        ("rätta Nils till 50 poäng i runda ett", 60),
        ("Ingrid fekk 45 poeng", 45),
        ("Ingrid skal ha 200 poeng totalt", 200),
    ],
)
def test_corrections(correction, total):
    table = Table()
    assert table.type(*ROUND, correction)["scores"] == {"Ola": 0, "Ingrid": total, "Nils": 0}
    assert (table["phase"], table["round"]) == ("play", 2)


def test_nei_corrects_only_for_a_moment():
    table = Table(typed=False)
    assert table.shout("Nils er ute", "nei")["phase"] == "play"
    assert table.shout("Nils er ute", "nei Ola")["out"] == "Ola"
    table.shout("ti poeng")
    table.wait(7)
    assert table.shout("nei")["hands"] == {"Ingrid": 10}


def test_no_such_round_to_correct():
    table = Table()
    before = table.type(*ROUND)["scores"]
    assert table.type("rett Ola til ti poeng i runde fire")["scores"] == before
    assert table.said == "Ola har ingen poeng å rette der."


def test_undo_goes_back_a_hand_at_a_time():
    table = Table()
    table.type("Gabong", "Ingrid", "tjue poeng", "ti poeng")
    steps = [(table.type("angre")["phase"], table["turn"]) for _ in range(4)]
    assert steps == [("score", "Ola"), ("score", "Nils"), ("play", "Ingrid"), ("play", "Ingrid")]
    assert table.said == "Ingenting å angre."


def test_joining_and_leaving_between_rounds():
    table = Table()
    assert table.type("Nils tek pause")["players"] == ["Ola", "Ingrid", "Nils"]
    assert table.type("Sara blir med etter Ola")["players"] == ["Ola", "Sara", "Ingrid", "Nils"]
    assert table.type("Ola tek pause")["dealer"] == "Sara"
    table.type("Sara er ute", "Ola er tilbake")
    assert table.said == "Ola kjem inn i neste runde. Kva har Ingrid?"
    table.type("ti poeng", "ti poeng")
    assert table["scores"] == {"Ola": 0, "Sara": 20, "Ingrid": 0, "Nils": 0}
    assert table.type("sara blir med")["players"] == ["Ola", "Sara", "Ingrid", "Nils"]


def test_leaving_early_is_no_way_to_have_the_lowest_score():
    table = Table(players=("Ola", "Ingrid", "Nils", "Sara"), scoring="lowest", rounds=2)
    table.type("Sara er ute", *["ti poeng"] * 3, "Sara tek pause", *ROUND)
    assert table["winners"] == ["Ingrid"]


@pytest.mark.parametrize(
    ("question", "rules", "answer"),
    [
        ("sjekk fire og fem på ni", {}, "Ja, summen er ni."),
        ("sjekk fire og seks på ni", {}, "Nei, summen er ti, ikkje ni."),
        ("kolla två femmor och ett ess på knekt", {}, "Ja"),
        ("sjekk konge og ess på ess", {}, "Nei"),
        ("sjekk konge og ess på ess", {"table_ace": "1or14"}, "Ja"),
        ("sjekk ein niar på ni", {}, "Ja"),
        ("sjekk ein niar på ni", {"gabong_min_cards": 2}, "Nei, her trengst minst to kort."),
        ("kva gjer ein trear", {}, "Ein trear hoppar over"),
        ("hva gjør en sekser", {}, "Seksar er eit vanleg kort. Etter fire på rad trekkjer nestemann seks kort."),
        ("kva er ein åttar verd", {}, "Åttar gir femti poeng."),
        ("kva er straffa for falsk gabong", {"false_gabong": 5}, "Falsk Gabong kostar fem kort."),
        ("vad är gabong värd", {"scoring": "lowest"}, "Når summen av heile handa"),
        ("er det lov å jukse", {"cheating": "off"}, "Vi spelar utan juks."),
        ("kva er straffa", {}, "Eitt kort for juks"),
        ("korleis tel vi poeng", {"scoring": "lowest"}, "Alle får poenga i si eiga hand."),
    ],
)
def test_the_referee_answers_and_changes_nothing(question, rules, answer):
    table = Table(**rules)
    before = table.state
    assert table.type(f"Hagefyr, {question}") == before
    assert table.said.startswith(answer)


def test_taps():
    table = Table()
    table.tap(None, "gabong")
    table.tap(None, "name", name="Ola")
    table.tap(None, "hand", ranks=[2, 8])
    table.tap(None, "points", points=5)
    assert table["scores"]["Ola"] == 175
    assert table.tap(None, "correct", name="Nils", points=10, round=1)["scores"]["Ola"] == 180
