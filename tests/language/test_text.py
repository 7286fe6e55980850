"""Typed lines and names as people give them."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.table import Table, counting
from voice.language import names
from voice.language.intent import Expect
from voice.language.language import Language
from voice.party.name_check import name_problems
from voice.ports.sayable import Word, words

TURN = [Expect(name) for name in ("guess", "direction", "pile", "undo", "pause", "leave", "join", "count_done")]
ODD = ["<b>Åse</b> 🦊", "Anne Marie", "[red]Bo[/red]", "🐻", "R2-D2", "Dr: Who", "José"]


@pytest.fixture
def language():
    language = Language("nn", "hageleik")
    language.seat(["Ingrid", *ODD], {})
    return language


@pytest.mark.parametrize(
    "text",
    [
        *("NED PÅ KONGE!", "ned paa konge", "ned pa konge", "  Ned,  på... konge?", "ne på kong", "ned konge"),
        *(unicodedata.normalize("NFD", "ned på konge"), "ｎｅｄ på konge", "ned\u00a0på\u200b konge 🎉"),
        *("Eg går ned på kongen", "jag kör ner på kungen", "ned på kungen", "lavere enn konge", "konge ned"),
        *("ned på kogne", "ned på kongn", "nedpå konge", "ned på 13"),
    ],
)
def test_ways_to_write_one_move(language, text):
    intent = language.parse(text, TURN)
    assert (intent.name, intent.slots) == ("guess", {"direction": "down", "rank": 13})


@pytest.mark.parametrize(
    "text",
    [
        *("skru opp lyden", "hopp", "stopp", "andre", "opp på taket", "ned på kne", "opp og ned", "høgre", "högre", ""),
        *("kongen av Noreg", "ikkje ned på konge", "ned på konge eller dame", "angre det du sa", "pause i musikken"),
        *("eg blir med", "ned på konge " * 200),
    ],
)
def test_chatter_is_no_command(language, text):
    assert language.parse(text, TURN) is None


def test_a_slip_between_two_numbers_is_not_guessed(language):
    count = [Expect("count", number=1)]
    assert language.parse("fjortn", count).slots == {"number": 14}
    assert language.parse("trette", count) is None


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("tjueein", 21),
        ("ein og tjue", 21),
        ("enogtyve", 21),
        ("tjuett", 21),
        ("tredve", 30),
        ("förti", 40),
        ("femti", 50),
    ],
)
def test_numbers(language, text, number):
    assert language.parse(text, [Expect("count", number=1)]).every("number") == [number]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *zip(ODD, ODD, strict=True),
        ("aase", ODD[0]),
        ("anne", ODD[1]),
        ("bo", ODD[2]),
        ("jose", "José"),
        ("ingird", "Ingrid"),
    ],
)
def test_names_are_found(language, typed, name):
    assert language.parse(f"{typed} tek pause", TURN).slots == {"name": name}


@pytest.mark.parametrize("name", ODD)
def test_any_name_can_speak_and_be_spoken(name):
    table = counting(players=("Ola", name, "Nils"))
    assert table.party.dialog.understand(f"{name}: ein").speaker == name
    table.type("tomt glas")
    assert name in table.said and all(letter.isalnum() or letter in " .-" for letter in table.mouth.lines[-1])
    said = " ".join(table.party.dialog.language.roster.words[name][0])
    assert name not in table.shout(f"{said} tek pause")["players"]


@pytest.mark.parametrize("called", ["anne", "anne marthe", "anne marthe øvrebø"])
def test_a_long_name_answers_to_its_beginning(called):
    players = ("Ola", "Anne-Marthe Øvrebø", "Nils", "Sara")
    assert Table(players=players).shout(f"{called} tek pause")["players"] == ["Ola", "Nils", "Sara"]


def test_a_beginning_that_two_share_names_neither():
    players = ["Ola", "Anne Marthe Øvrebø", "Anne Lise Berg", "Sara"]
    assert Table(players=players).type("anne tek pause")["players"] == players
    assert "Anne Lise Berg" not in Table(players=players).type("Anne-Lise tek pause")["players"]


def test_names_that_fold_alike_are_told_apart_as_typed():
    assert Table(players=("Åse", "Ase", "Bjørn", "Björn")).type("ase tek pause")["players"] == ["Åse", "Bjørn", "Björn"]


def test_a_spelling_for_the_voice():
    table = Table(players=("Sean", "Ola", "Nils"), setup={"sounds": {"Sean": "Sjån"}})
    assert (table.said, table.mouth.lines) == ("Sean byrjar.", ["Sjån byrjar."])
    assert Word("sean", "nn", ("Sjån",)) in words(*(option.pattern for option in table.ear.sayable.options))


def test_warnings_about_names():
    problems = name_problems(["Tom", "Ola", "Ole", "OLA", "🦊", "Ingrid"], {}, Language("nn", "hageleik"))
    assert [(each["name"], each["refused"]) for each in problems] == [
        ("Tom", False),
        ("Ole", False),
        ("OLA", True),
        ("🦊", False),
    ]


def test_a_name_cannot_steer_the_terminal():
    assert names.tidy(" \x1b[2JOla\x07\n") == "[2JOla"


@settings(max_examples=80)
@given(st.lists(st.text(min_size=1, max_size=12), min_size=1, max_size=4), st.text(max_size=40))
def test_any_names_and_any_line(seated, line):
    language = Language("sv", "hageleik")
    seated = list(dict.fromkeys(filter(None, map(names.tidy, seated))))
    language.seat(seated, {})
    expects = [*TURN, Expect("count", number=1)]
    _, text = language.split_speaker(line)
    for attempt in (text, f"{line} tek pause", f"{line} blir med", f"opp på rad {line}"):
        intent = language.parse(attempt, expects)
        assert intent is None or intent.slots.get("name") in (None, *seated)
    heard = words(*(option.pattern for option in language.sayable(TURN).options))
    assert all(word.text and not any(c.isspace() or c.isdecimal() for c in word.text) for word in heard)
