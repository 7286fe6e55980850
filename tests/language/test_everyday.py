"""Lines as people say them: each does what its plain meaning does, and talk does nothing and gets no answer."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.table import Table, any_sentence, counting, real
from voice.dialog import catalogue
from voice.dialog.setup import Setup
from voice.games.cards import parse_card
from voice.language.files import everyday_entries, shipped_entries
from voice.language.intent import Expect
from voice.language.language import Language
from voice.language.templates import Rule, Slot, leaves, tree
from voice.language.wordbook import BUILT_IN_LISTS
from voice.ports.sayable import Heard
from voice.ports.text import languages

PLAYERS = ("Ola", "Ingrid", "Nils", "Sara")
GRID = "KS 6S 9C 4H  JD 2S 7D 6H  10D QH 3D 6C  AH 5D 8C 6D"
TO_TEN = [f"{way} på rad 1 kolonne 1" for way in ("ned", "opp") * 4 + ("opp",)] + ["1 2 3"]
PILE = "AS KH AC KD AD KC 2H QS QD"
HANDS = "4S QH 4C 4D 6C 9S 6D 6S 7C 9C 7S 7D 10D 8D 10S 10C JD 5H JS JC 9H 5C"
SCENES = {  # the game, what is dealt, and what has been said
    "turn_down": ({}, f"{GRID} AS", []),
    "turn_up": ({}, f"{GRID} KH", []),
    "turn_same": ({}, f"{GRID} 7S", []),
    "count": ({}, f"{GRID} {PILE}", TO_TEN),
    "handed": ({}, f"{GRID} {PILE}", [*TO_TEN, "tomt glas"]),
    "choose": ({}, f"{GRID} 7S", ["likt på sju"]),
    "dealt": ({}, f"{GRID} 4S", ["ned på knekt"]),
    "paused": ({}, GRID, ["pause"]),
    "away": ({"players": (*PLAYERS, "Kari")}, GRID, ["Kari tek pause"]),
    "real_turn": ({"hageleik_cards": "real"}, "", []),
    "real_size": ({"hageleik_cards": "real"}, "", ["bom"]),
    "real_play": ({"game": "gabong"}, "", []),
    "real_who": ({"game": "gabong"}, "", ["gabong"]),
    "real_score": ({"game": "gabong"}, "", ["Nils er ute"]),
    "dealt_gabong": ({"game": "gabong", "cards": "dealt"}, HANDS, []),
}
KNOWN_GAPS = {
    "ned på kon... nei dama",
    "ti pluss tjue, det blir tretti",
    "hunden går med",  # any word may be a newcomer's name, so it is asked about
}


def lines_of(scene):
    text = Path(__file__).with_name("lines.txt").read_text("utf-8").partition(f"[{scene}]\n")[2].partition("\n[")[0]
    return [line.partition(" = ")[::2] for line in text.splitlines()]


def played(scene, lines):
    """The game after the lines, and what the last of them made the laptop say."""
    options, deck, before = SCENES[scene]
    setup = replace(Setup("hageleik", PLAYERS, "nb", seed=1, deck=tuple(map(parse_card, deck.split()))), **options)
    dialog = catalogue.open_dialog(catalogue.checked(setup))
    dialog.typed = True
    dialog.begin()
    for line in (*before, *lines):
        dialog.take_outcome()
        intent = dialog.understand(line)
        for each in (intent, *intent.then) if intent else ():
            dialog.follow_up(each, dialog.handle(each))
    passing = ("version", "can_say", "intents", "pending", "awake")
    return {key: value for key, value in dialog.state().items() if key not in passing}, dialog.take_outcome().lines


@pytest.mark.parametrize("scene", SCENES)
def test_everyday_lines(scene):
    untouched, lines, failed = played(scene, [])[0], lines_of(scene), set()
    for said, means in lines:
        meant = played(scene, means.split(" | "))[0] if means else untouched
        state, answer = played(scene, [said])
        assert (meant != untouched) == bool(means), means
        if state != meant or (answer and not means):
            failed.add(said)
    assert lines and failed == KNOWN_GAPS & dict(lines).keys()


def test_the_everyday_files_name_only_what_exists():
    everyday, shipped = everyday_entries(None), shipped_entries("nb", None)
    woken = {name.removeprefix("woken_") for name in everyday["rules"] if name.startswith("woken_")}
    assert {*everyday["intents"], *woken} <= shipped["intents"].keys()
    entries = [entry for section in ("rules", "intents") for each in everyday[section].values() for entry in each]
    for leaf in (leaf for entry in entries for leaf in leaves(tree(entry))):
        assert not isinstance(leaf, Rule) or leaf.name in {*everyday["rules"], *shipped["rules"]}
        assert not isinstance(leaf, Slot) or leaf.list_name in {*everyday["lists"], *shipped["lists"], *BUILT_IN_LISTS}


def test_several_commands_in_a_line_give_one_state():
    table = counting(typed=True).type("ein, to, tomt!")
    assert [event["intent"] for event in table.of("heard")] == ["count", "empty"] and len(table.of("state")) == 1
    assert table.drinking[0][0] == "Sara"


FILLERS = ["eh", "øh", "da", "for faen", "altså", "liksom", "asså", "okei", "hmm", "vær så snill", "fan"]
MOVE = ["jeg tar", "ned", "på", "spar", "kongen"]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 5), st.sampled_from(FILLERS)), max_size=4), st.sampled_from([" ", ", "]))
def test_fillers_anywhere_change_nothing_and_any_other_word_makes_talk(fillers, gap):
    language, words = Language("nb", "hageleik"), list(MOVE)
    for at, filler in fillers:
        words.insert(at, filler)
    assert language.parse(gap.join(words), [Expect("guess")]).slots == {"direction": "down", "suit": "S", "rank": 13}
    for at in range(len(words) + 1):
        for word in ("ikke", "hunden"):
            assert language.parse(" ".join([*words[:at], word, *words[at:]]), [Expect("guess")]) is None


@pytest.mark.parametrize(
    "line", ["Tiril blir med", "tiril blir med etter Sara", "Hagefyr, tiril blir med", "per blir med"]
)
def test_a_plain_newcomer_is_seated_at_once(line):
    assert len(played("dealt", [line])[0]["players"]) == 5


def test_a_word_that_may_be_no_name_is_asked_about():
    state, answer = played("dealt", ["pizza blir med"])
    assert (state["players"], answer) == ([*PLAYERS], ["Skal pizza være med?"])
    assert played("dealt", ["tiril blir med", "ja"])[0]["players"].count("tiril") == 1


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Hei, Hagefyr!", "Ja?"),
        ("Hagefyr, kan du hjelpe meg?", "De kan seie"),
        ("kan du hjelpe oss Hagefyr", "De kan seie"),
        ("hei hagefyr kva skjer", "Det kan eg ikkje svare på"),
        ("hagefir blabla", "Det skjøna eg ikkje"),
        ("Hagefyr, jag fattar inte", "De kan seie"),
        ("Hagefyr, korleis spelar ein dette?", "I Hageleik gjettar de"),
        ("Hagefyr, är ess högt eller lågt?", "Ess"),
        ("Hagefyr, vi er ferdige for i kveld", "Vil de avslutte?"),
    ],
)
def test_a_guest_who_asks_gets_a_fitting_answer(line, answer):
    assert Table(typed=True).type(line).said.startswith(answer)


@pytest.mark.parametrize(
    ("scene", "line"),
    [
        ("dealt", "Hagefyr, stopp musikken"),
        ("dealt", "Hagefyr, hva er klokka"),
        ("dealt", "Hagefyr, Sara skal ha en øl"),
        ("dealt", "Hagefyr, Nils skal drikke"),
        ("dealt", "Hagefyr, Nils går først"),
        ("dealt", "Hagefyr, Nils er ferdig med studiene"),
        ("dealt", "Hagefyr, det er feil musikk"),
        ("paused", "Hagefyr, spill musikk"),
    ],
)
def test_a_wish_about_something_else_is_answered_and_changes_nothing(scene, line):
    table = Table("4S", typed=True, lang="nb").type("ned på kongen")
    before = table.type("pause")["version"] if scene == "paused" else table["version"]
    assert table.type(line).said.startswith("Det ") and table["version"] == before


def test_a_suit_in_unknown_words_lays_no_pair_in_the_wrong_order():
    assert played("dealt_gabong", ["to niere, den med spar skal ligge oppå"])[0] == played("dealt_gabong", [])[0]


def test_a_huge_line_is_dropped():
    assert Table(typed=True).type("Hagefyr " + "ned på konge " * 80_000).said == "Det skjøna eg ikkje."


@pytest.mark.parametrize("lang", languages())
def test_hearings_parse_of_a_spotted_move_is_what_its_text_means(lang):
    chance = random.Random(lang)
    for table, intent in ((Table(lang=lang), "guess"), (real(lang=lang), "wrong")):
        dialog, option = table.party.dialog, next(each for each in table.ear.sayable.options if each.intent == intent)
        for _ in range(80):
            text, filled = any_sentence(option.pattern, chance)
            heard = dialog.language.understand(Heard(0, 1, intent, text, filled=filled), dialog.listening())
            assert (typed := dialog.understand(text)) and heard.slots == typed.slots, text


@pytest.mark.parametrize(
    ("utterances", "pile"),
    [
        (["opp på", "nei", "ned på kongen"], (1, 1)),
        (["ned på dama", "nei kongen"], (1, 1)),
        (["ned på dama", "nei", "kongen"], (1, 1)),
        (["ned på spar konge", "nei hjerter"], (2, 4)),
        (["opp på nei ned på kongen"], (1, 1)),
        (["eh æ tar ned på dama nei kongen da"], (1, 1)),
    ],
)
def test_a_spoken_correction_deals_what_was_meant(utterances, pile):
    table = Table("4S", lang="nb")
    for utterance in utterances:
        table.shout(utterance, after=0.3)
    assert (table.wait(2).pile(*pile), table["deck"], table["phase"]) == (("4S", 2), 35, "guess")


def test_takk_is_listened_for_so_that_it_draws_no_card():
    table = Table(game="gabong", grid="", setup={"cards": "dealt"})
    sizes = table["hand_sizes"]
    (option,) = (each for each in table.ear.sayable.options if each.intent == "small_talk")
    table.party.report(Heard(0, 1, option.intent, "takk", filled=()))
    assert table.wait(0.1)["hand_sizes"] == sizes and not table.of("heard")
