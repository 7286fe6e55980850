"""What is listened for in each state is understood as just that, in every language."""

import re
import typing
from pathlib import Path
from random import Random

import pytest

import voice
from tests.dialog.gabong.table import Table, dealt, language
from tests.table import any_sentence
from voice.games.gabong.moves import What
from voice.language.language import SMALL_TALK

LANGS = ("nn", "nb", "sv")
SUMS = {"nils": "AS AD AC 2S 4S", "ingrid": "8S 2H"}
STATES = {
    "real play": ("real", []),
    "who": ("real", ["gabong"]),
    "who is out": ("real", ["eg er ute"]),
    "score": ("real", ["Ola er ute"]),
    "read back": ("real", ["Ola er ute", "ti poeng"]),
    "real over": ("real", ["avslutt", "ja"]),
    "dealt play": ("dealt", []),
    "after an eight": ("dealt", ["spar åtte"]),
    "owing": ("dealt", ["hjarter to"]),
    "who challenges": ("dealt", ["spar åtte", "juks"]),
    "round over": ("dealt", ["gabong"]),
}


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("state", STATES)
def test_no_sentence_means_two_things(state, lang):
    cards, lines = STATES[state]
    table = Table(lang=lang, typed=False) if cards == "real" else dealt(lang=lang, typed=False, **SUMS)
    table.shout(*lines)
    words, chance = table.dialog.language, Random(0)
    expects = table.dialog.listening()
    spotted = [expect for expect in expects if expect.spoken and expect.spotted]
    for option in (each for each in words.sayable(expects).options if each.intent != SMALL_TALK):
        for text in {any_sentence(option.pattern, chance)[0] for _ in range(8)}:
            assert (typed := table.dialog.understand(text)) and typed.name == option.intent, text
            meanings = words.meanings(text, spotted)
            assert {intent for intent, _ in meanings} <= {option.intent}, text
            # "To ess" could also be a two and an ace. The first reading wins, and is two aces.
            assert len(meanings) < 2 or " ess" in text, text


@pytest.mark.parametrize("lang", LANGS)
def test_every_hint_is_understood_where_it_is_shown(lang):
    for cards, lines in STATES.values():
        table = Table(lang=lang) if cards == "real" else dealt(lang=lang, **SUMS)
        for hint in table.type(*lines)["can_say"]:
            assert table.dialog.understand(hint["text"]).name == hint["intent"], hint


def reasons_for_refusing():
    """Every reason that Gabong's rules and dialogs give to `Refused`."""
    source = "".join(path.read_text("utf-8") for path in Path(voice.__file__).parent.glob("*/gabong/*.py"))
    reasons = {reason for call in re.findall(r"raise Refused\(.*", source) for reason in re.findall(r'"(\w+)"', call)}
    assert {"not_held", "two_or_draw", "own_play"} <= reasons
    return sorted(reasons)


@pytest.mark.parametrize("lang", LANGS)
def test_all_that_can_happen_has_words(lang):
    own_lines = {"round_began", "round_scored", "match_over", "joined", "left", "swapped", "shouted", "played"}
    keys = [f"told_{what}" for what in typing.get_args(What) if what not in own_lines]
    keys += [f"refused_{reason}" for reason in reasons_for_refusing() if reason not in ("not_now", "rule_is_fixed")]
    assert [key for key in keys if not language(lang).has_reply(key)] == []


def test_with_real_cards_only_gabong_is_an_ordinary_word():
    usual = [expect.intent for expect in Table().dialog.listening() if expect.expectancy != "rare"]
    assert usual == ["gabong"]
