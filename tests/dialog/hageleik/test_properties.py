"""Whatever a table says and taps, the rules hold and the saved game gives the same table back."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.table import FIVE, Table, lasting, next_line
from voice.games.cards import full_deck

RULES = st.fixed_dictionaries(
    {
        "decks": st.sampled_from([1, 1, 2]),
        "likt": st.sampled_from(["together", "in_turn"]),
        "advance_call": st.sampled_from(["on", "off"]),
        "ambiguous_pile": st.sampled_from(["biggest", "smallest", "ask"]),
        "max_chain": st.sampled_from(["none", 0, 1]),
        "max_count": st.just(3),
    }
)
MISCHIEF = [
    *("angre", "angre", "står over", "ferdig telt", "tomt glas", "pause", "hald fram", "eg melder opp", "ja", "nei"),
    *("{} tek pause", "{} er tilbake", "nei {}", "{} drikk", "tomt glas {}", "{} står over", "{}", "opp", "spar"),
    *("Kari blir med etter {}", "likt dealer vel", "nei ned", "tre", "ned på nedste konge", "på dame"),
]
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 200) | st.floats() | st.sampled_from(["up", "Ola", "S", "", "empty"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=3,
)
SLOTS = ["direction", "row", "column", "rank", "suit", "name", "number", "new", "topic", "game", "short_empty"]


def check(table, decks):
    game = table.game
    cards = Counter(game.deck) + Counter(card for row in game.grid for pile in row for card in pile)
    assert cards == Counter(full_deck(decks))
    if table["phase"] in ("paused", "over"):
        return
    assert table["turn"] in table["players"]
    assert table["phase"] != "guess" or table["deck"] > 0
    drinkers = [each[0] for each in table.drinking]
    assert len(set(drinkers)) == len(drinkers) and set(drinkers) <= set(table["players"])
    for _, to, counted, counter in table.drinking:
        assert 0 <= counted < to and counter in table["players"] and counter not in drinkers


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.integers(3, 5), RULES)
def test_no_card_is_lost_and_the_turn_follows_the_chooser(seed, seats, rules):
    table = Table(
        players=FIVE[:seats], grid="", typed=True, setup={"seed": seed}, **rules | {"ambiguous_pile": "biggest"}
    )
    chance = random.Random(seed)
    for _ in range(250):
        if table["phase"] == "over":
            break
        table.type(next_line(table.state, table.party.dialog.language, chance))
        check(table, rules["decks"])
        assert table["turn"] == FIVE[(FIVE.index(table["last"]["player"]) + 1) % seats]


@settings(max_examples=12)
@given(st.integers(0, 10**6), RULES, st.booleans())
def test_mischief_breaks_nothing_and_is_resumed_alike(seed, rules, aloud):
    table, chance = Table(players=FIVE, grid="", setup={"seed": seed}, **rules), random.Random(seed)
    while table["deck"] > 4:  # so that the mischief meets hageluking and the end
        table.type("opp på rad 1 kolonne 1", "ferdig telt")
    for _ in range(150):
        if table["phase"] in ("paused", "over") or chance.random() < 0.45:
            line = chance.choice(MISCHIEF).format(chance.choice(FIVE))
        else:
            line = next_line(table.state, table.party.dialog.language, chance)
        if table["phase"] == "paused" and chance.random() < 0.5:
            table.type("hald fram", *(f"{name} er tilbake" for name in FIVE))
        if aloud and chance.random() < 0.7:
            table.shout(line, after=chance.choice([0, 0.2, 1.4]), lasts=0.1, doubtful=chance.random() < 0.1)
        else:
            table.type(line)
        check(table, rules["decks"])
        assert table.party.dialog.understand(table["can_say"][0]["text"]).name == table["can_say"][0]["intent"]
    game = table.game
    table.party.close()
    assert table["phase"] == "over" or Table(game="resume").game == game


@pytest.mark.parametrize("lines", [[], ["opp på ni"], ["likt på ni"], ["likt på ni", "Sara og Per"], ["pause"]])
def test_no_tap_can_break_the_game(lines):
    table = Table("9S", FIVE, gris="on", advance_call="on").type(*lines)

    @settings(max_examples=80)
    @given(st.integers(0, 99), st.dictionaries(st.sampled_from(SLOTS), JUNK, max_size=4))
    def tap(pick, slots):
        intents = [name for name in table["intents"] if name not in ("quit", "new_game", "switch_game")]
        table.send("intent", intent=intents[pick % len(intents)], slots=slots)
        check(table, 1)

    tap()
    table.type("hald fram", "nei").wait(0.1)
    game, state = table.game, table.state
    resumed = table.resumed()
    assert resumed.game == game and lasting(resumed.state)["grid"] == state["grid"]
