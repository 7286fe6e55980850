"""The user's own grammar files."""

import contextlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.table import FIVE, Table
from voice.language.additions import ignored_files
from voice.language.intent import Expect
from voice.language.language import Language
from voice.system.errors import UserError

DIALECT = """\
Lists:
  direction:
    UP: Oppover, oppatt
  suit: {s: spa}
intents:
  undo: [det var feil]
replies:
  next: "Vær så god, {name}."
"""


def add(home, text, encoding="utf-8"):
    path = home / "grammars" / "nn" / "mine.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_dialect_word_needs_no_python(home, encoding, line_end):
    add(home, DIALECT.replace("\n", line_end), encoding)
    table = Table("JS")
    assert table.shout("oppatt på ni").wait(2).said == "Knekt. Vær så god, Ingrid."
    assert table.type("det var feil")["deck"] == 36
    assert table.type("ned på spa konge")["deck"] == 35
    assert Language("nn", "gabong").parse("det var feil", [Expect("undo")])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("lists:\n  direction:\n    sideways: bortover", 3, "'sideways'"),
        ("lists:\n  direktion:\n    up: x", 3, "did you mean 'direction'"),
        ("\nwords:\n  a: b", 2, "'words'"),
        ("intents:\n  undo: (feil", 2, "brackets"),
        ("intents:\n  undo:\n    - ok\n    - {name} bommar", 4, "quotes"),
        ("intents:\n  undo: <feil>", 2, "no rule 'feil'"),
        ('intents:\n  undo: "{feil}"', 2, "no list 'feil'"),
        ("rules:\n  way: <move>", 2, "can't use"),
        ('replies:\n  next: "{namn}"', 2, "fields"),
        ("lists:\n  direction: opp", 2, "name: ..."),
        ("intents:\n  pause:kaffetid", 2, "a space after the colon"),
        ("intents:\npause: kaffetid", 2, "below the line `intents:`, with two spaces"),
        ("intents:\n  points: tjue blanke", 2, "in quotes, with {signed:points}"),
        ('intents:\n  guess: "{direction} i kjellaren"', 2, "{direction} and {rank}"),
        ("intents: " + "[" * 30 + "]" * 30, 1, "20 levels"),
        ("intents:\n  undo: " + "a[b]" * 30, 2, "500"),
    ],
)
def test_a_fault_names_the_file_the_line_and_the_cause(home, text, line, cause):
    add(home, text)
    with pytest.raises(UserError) as error:
        Language("sv", "hageleik")
    assert f"mine.yaml', line {line}: " in str(error.value) and cause in str(error.value)


@pytest.mark.parametrize(
    "written",
    [
        "kaffetid, røykestopp",
        "kaffetid; røykestopp,",
        "kaffetid/røykestopp",
        "[kaffetid, røykestopp]",
        '"[no] (kaffetid, røykestopp)"',
    ],
)
def test_commas_part_sentences_as_they_part_words(home, written):
    add(home, f"intents:\n  pause: {written}")
    assert Table().type("kaffetid").said == Table().shout("røykestopp").said == "Pause."


@pytest.mark.parametrize("written", ["nei, spol attende", "Hagefyr, spol attende", "å faen, spol attende, takk"])
def test_a_small_word_beside_a_comma_is_no_command_by_itself(home, written):
    add(home, f"intents:\n  undo: {written}")
    language = Language("nn", "hageleik")
    assert language.parse(written, [Expect("undo")])
    assert not any(language.parse(word, [Expect("undo")]) for word in ("nei", "Hagefyr", "å faen", "takk"))


def test_a_sentence_about_a_player_needs_no_name_in_it(home):
    add(home, 'intents:\n  leave: går på do\n  back: "{name}, velkomen heim"\n  join: slår seg ned')
    table = Table(players=FIVE)
    assert "Sara" not in table.shout("sara går på do")["players"]
    assert "Per" not in table.type("Per: går på do")["players"]
    assert table.type("går på do").said == "Kven?"
    assert "Per" not in table.type("Per")["players"] and "Per" in table.type("Per, velkomen heim")["players"]
    assert "Kari" in table.type("Kari slår seg ned")["players"]


@pytest.mark.parametrize("reply", ["taken_back", "caught_maybe", "intro"])
def test_a_reply_that_an_earlier_release_had_stops_nothing(home, reply):
    add(home, DIALECT + f"  {reply}: Gløymt.")
    assert Language("nn", "gabong").parse("det var feil", [Expect("undo")])


FROM_AN_EARLIER_RELEASE = """\
lists:
  aside:
    opening: simsalabim
    closing: hokuspokus
    rather: tullprat
rules:
  part: "dungen under {rank}"
  full_guess: "[<lead_in>] <way> frå toppen av {rank}"
  false_start: "[<lead_in>] kanskje heller snike meg {direction}"
  woken_undo: skrap kortet
  pile: "bakom <card_in_row>"
rare:
  lists:
    rank: {13: gamlefar}
  rules:
    move: "<card> trillar <way>"
  intents:
    undo: visk det ut
"""


@pytest.mark.parametrize(
    "line",
    [
        "simsalabim ned på konge",
        "ned på konge hokuspokus",
        "opp på ni tullprat ned på konge",
        "ned på ni, nei, dungen under konge",
        "eg tek ned frå toppen av konge",
        "kanskje heller snike meg opp nei ned på konge",
        "ned på bakom øvste konge",
        "ned på gamlefar",
        "spar konge trillar ned",
    ],
)
def test_a_word_file_of_an_earlier_release_still_makes_its_moves(home, line):
    assert Table("9S", typed=True).type(line)["deck"] == 36
    add(home, FROM_AN_EARLIER_RELEASE)
    table = Table("9S", typed=True).type(line)
    assert (table.pile(1, 1), table["last"]["direction"]) == (("9S", 2), "down")


def test_a_word_file_of_an_earlier_release_still_undoes_in_both_games(home):
    add(home, FROM_AN_EARLIER_RELEASE)
    for game in ("hageleik", "gabong"):
        language = Language("nn", game)
        assert language.sayable([Expect("undo")]).vocabulary
        assert all(language.parse(line, [Expect("undo")]) for line in ("Hagefyr, skrap kortet", "visk det ut"))
        assert not language.parse("skrap kortet", [Expect("undo")])


PIECES = ["lists:", "intents:", "rules:", "replies:", "\n", "\n  ", "\n    ", "undo: ", "direction: ", "up: ", "next: "]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["", "intents:\n  undo: a", "lists:\n  direction:\n    up: a", "replies:\n  next: a"]),
    st.lists(st.sampled_from([*PIECES, *"[](){}<>|;:\"'-&*!\\ å7", "name", "\t"]), max_size=10),
)
def test_any_file_is_used_or_refused(home, start, pieces):
    add(home, start + "".join(pieces))
    with contextlib.suppress(UserError):
        language = Language("nn", "hageleik")
        expects = [Expect("undo"), Expect("direction")]
        assert language.parse("angre", expects) and language.sayable(expects).options
        language.reply("next", name="Ola")


def saved(home, name, text=DIALECT):
    path = home / "grammars" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return bool(Language("nn", "hageleik").parse("det var feil", [Expect("undo")])), ignored_files("nn")


@pytest.mark.parametrize("name", ["ord.txt", "ord.yaml.txt", "ord", "ORD.YML"])
def test_a_word_file_may_have_any_name(home, name):
    assert saved(home, f"nn/{name}") == (True, [])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("ord.yaml", DIALECT, "nb, nn, sv"),
        ("no/ord.yaml", DIALECT, "nb, nn, sv"),
        ("nn/mine/ord.yaml", DIALECT, "nb, nn, sv"),
        ("nn/hugs.txt", "Hugs å kjøpe øl", "line 1"),
        ("nn/ord.txt", DIALECT.replace("undo", "undoo"), "'undoo'"),
    ],
)
def test_a_file_that_is_not_read_is_named_with_the_cause_and_stops_nothing(home, name, text, cause):
    is_read, (line,) = saved(home, name, text)
    assert not is_read and name.rpartition("/")[2] in line and cause in line


@pytest.mark.parametrize("name", ["nn/ord.yaml~", "nn/ord.bak", ".DS_Store", ".git/config", "sv/Thumbs.db"])
def test_what_editors_leave_behind_is_passed_over(home, name):
    assert saved(home, name) == (False, [])


@pytest.mark.parametrize("brackets", ["()", "[]"])
@pytest.mark.parametrize("place", ["intents: {undo: '%s'}", "lists: {suit: {s: '%s'}}"])
def test_brackets_nested_400_deep_are_refused(home, place, brackets):
    add(home, place % (brackets[0] * 400 + "feil" + brackets[1] * 400))
    with pytest.raises(UserError, match="line 1: .* 50"):
        Language("nn", "hageleik")
    add(home, place % (brackets[0] * 50 + "feil" + brackets[1] * 50))
    assert Language("nn", "hageleik").sayable([Expect("undo")], 0).options
