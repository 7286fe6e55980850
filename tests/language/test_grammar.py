"""The shipped grammars: complete in every language, unambiguous, and the same to the ear as to the keyboard."""

import random
import re
import string
from pathlib import Path

import hassil
import pytest

from tests.table import FIVE, Table, any_sentence, counting, real, says
from voice.dialog import contexts
from voice.language.files import SCOPES, shipped_entries
from voice.language.intent import Expect
from voice.language.language import Language
from voice.ports.sayable import Heard, words
from voice.ports.text import languages

LANGS = ("nn", "nb", "sv")
SOURCE = Path(__file__).parents[2] / "voice"


def states(lang):
    def hageleik(draws, *lines):
        return Table(draws, FIVE, lang, advance_call="on", gris="on", ambiguous_pile="ask").type(*lines)

    yield hageleik("", "Per tek pause")
    yield hageleik("", "ned på konge")
    yield hageleik("").shout("ned på ni")
    yield hageleik("").shout("ned på ess")
    yield hageleik("", "Hagefyr")
    yield hageleik("4S", "opp på ni")
    yield hageleik("4S", "opp på ni", "ein").shout("to")
    yield hageleik("9S", "likt på ni", "Sara")
    yield hageleik("9S", "likt på ni", "Sara og Per")
    yield hageleik("", "pause")
    yield counting(lang=lang).type("ferdig telt")
    for lines in ((), ("bom",), ("bom åtte",), ("likt åtte",), ("likt åtte", "Sara og Per")):
        yield real(lang=lang, advance_call="on", gris="on").type(*lines)


def test_the_languages():
    assert set(languages()) == set(LANGS)


@pytest.mark.parametrize("scope", SCOPES)
def test_every_reply_hint_and_intent_is_in_every_language(scope):
    def fields(entries):
        return {name for _, name, _, _ in string.Formatter().parse(entries[-1].text) if name}

    first, *others = (shipped_entries(lang, scope) for lang in languages())
    for other in others:
        assert set(other["intents"]) == set(first["intents"])
        for section in ("replies", "hints"):
            assert {key: fields(each) for key, each in other[section].items()} == {
                key: fields(each) for key, each in first[section].items()
            }


def test_every_reply_that_the_code_names_exists():
    language = Language("nn", "hageleik")
    code = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.py") if "gabong" not in path.parts)
    named = set(re.findall(r'(?:\.say|\.ask|\.reply|step\.tell)\(\s*"(\w+)"', code))
    named |= {f"faq_{topic}" for topic in language.values("topic")}
    assert len(named) > 50 and [key for key in named if not language.has_reply(key)] == []


@pytest.mark.parametrize("lang", LANGS)
def test_what_is_heard_means_one_thing_and_is_understood(lang):
    chance = random.Random(lang)
    for table in states(lang):
        dialog, sayable = table.party.dialog, table.ear.sayable
        expects = dialog.listening()
        assert all(word.text.isalpha() and word.text.islower() for word in words(*(o.pattern for o in sayable.options)))
        for option in sayable.options:
            for text in {any_sentence(option.pattern, chance)[0] for _ in range(3 if option.number else 12)}:
                typed, exact = dialog.language.parse(text, expects), dialog.language.meanings(text, expects)
                # While a move waits, "opp, nei, ned på konge" is both a move and a correction, to the same effect.
                assert typed and typed.name in {option.intent, option.intent.replace("guess", "correction")}, text
                assert {intent for intent, _ in exact} <= {option.intent} and len(exact) < 2, (text, exact)
                assert option.number is None or typed.filled == (("number", option.number),)


@pytest.mark.parametrize("lang", LANGS)
def test_every_hint_can_be_said(lang):
    for table in states(lang):
        for hint in table["can_say"]:
            assert table.party.dialog.understand(hint["text"]).name == hint["intent"]


@pytest.mark.parametrize("lang", LANGS)
def test_our_trees_read_templates_as_hassil_does(lang):
    entries, language = shipped_entries(lang, "hageleik"), Language(lang, "hageleik")
    rules = {name: hassil.parse_sentence(each[0].text) for name, each in entries["rules"].items()}
    for intent in ("yes", "no", "repeat", "whose_turn", "help", "quit", "count_done"):
        template = hassil.parse_sentence(entries["intents"][intent][0].text)
        (option,) = language.sayable([Expect(intent)]).options
        for text in hassil.sample_expression(template.expression, expansion_rules=rules):
            assert language.parse(text, [Expect(intent)]) and says(option.pattern, text.split())


@pytest.mark.parametrize("lang", LANGS)
def test_every_score_is_spoken_and_understood(lang):
    language = Language(lang, "gabong")
    expects = [Expect("points")]
    unit = "poäng" if lang == "sv" else "poeng"
    (option,) = language.sayable(expects).options
    for number in (*range(-30, 131), *range(131, 1000, 7), 999):
        text = f"{language.word('number', number)} {unit}"
        assert language.parse(text, expects).slots == {"points": number}
        assert number % 50 or says(option.pattern, text.split())


def test_patterns_are_reused_from_state_to_state():
    table = counting()
    before = {option.number: option.pattern for option in table.ear.sayable.options if option.number}
    assert all(before[o.number] is o.pattern for o in table.type("ein").ear.sayable.options if o.number)


def test_the_page_on_what_to_say_quotes_what_is_understood():
    quoted = re.findall("`(.+?)`", (SOURCE.parent / "docs" / "what-to-say.md").read_text("utf-8"))
    dialogs = [table.party.dialog for table in (Table(), counting(), Table(game="gabong", grid=""))]
    understood = [line for line in quoted if any(dialog.understand(line) for dialog in dialogs)]
    assert understood == quoted and len(quoted) > 15


def test_contexts_for_hear():
    due = contexts.count_context("nb", 7)
    assert [option.number for option in due.sayable.options if option.expectancy == "due"] == [7]
    assert due.understand(Heard(0, 1, "count", "syv", 7)).slots == {"number": 7}
    numbers = [option for option in contexts.count_context("sv").sayable.options if option.intent == "count"]
    assert [(option.number, option.expectancy) for option in numbers] == [(n, "usual") for n in range(21)]
    move = contexts.move_context("sv").understand(Heard(0, 1, "guess", "ner på spader knekt"))
    assert move.slots == {"direction": "down", "suit": "S", "rank": 11}
    phrases = contexts.phrase_context("sv", ["Klockan 7, tack!", ""])
    assert phrases.understand(Heard(0, 1, "phrase", "klockan sju tack")).text == "Klockan 7, tack!"
