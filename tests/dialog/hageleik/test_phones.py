"""Phones as buttons in Hageleik, beside the voice."""

import random

import pytest

from tests.table import FIVE, Table, real
from voice.screen.phones.clock import PhoneClock


def drinking(to=8, **rules):
    """Ola drinks, Ingrid has said "ein" a while ago, and Nils owes the next number."""
    return real(**rules).type(f"bom {to}", "ein").wait(3)


def two_rounds(to=4):
    return real().type(f"likt {to}", "Ingrid og Sara")


def drinkers(table):
    return [each[0] for each in table.drinking]


def test_each_phone_is_shown_its_own_move():
    def moves(table):
        return {seat: table.view(seat)["moves"] for seat in FIVE if table.view(seat)["moves"]}

    table = Table("9S", FIVE, advance_call="on")
    assert moves(table) == {"Ola": ["guess"], "Ingrid": ["advance"]}
    assert moves(table.phone("Ola", "guess", direction="same", row=1, column=4)) == {"Ola": ["name"]}
    assert moves(table.phone("Ola", "name", name="Per")) == {"Ola": ["name", "no"]}
    assert table.phone("Ola", "no")["choosing"]["picked"] == []
    assert moves(table.type("pause")) == {}
    table = drinking(3)
    assert moves(table) == {"Ola": ["empty", "sit_out", "other_size"], "Nils": ["count"], "Sara": ["count"]}
    assert table.view("Sara")["numbers"] == [{"drinker": "Ola", "number": 3, "due": False}]


def test_real_cards_by_phone():
    table = real().phone("Ola", "right").phone("Ingrid", "wrong_alone").phone("Ingrid", "pile_size", number=6)
    assert table.drinking == [("Ingrid", 6, 0, "Nils")]
    table.phone("Ingrid", "sit_out").phone("Per", "turn_is", name="Sara").phone("Per", "equal_alone")
    assert table.phone("Per", "pile_size", number=3)["choosing"]["by"] == "Per"


SLOTS = {"direction": "up", "row": 1, "column": 4, "number": 2}
MOVES = "guess advance name no count count_next count_done empty sit_out drinks right wrong pile_size leave undo"


@pytest.mark.parametrize(
    "make",
    [
        lambda: Table("9S", FIVE, advance_call="on"),
        lambda: Table("9S", FIVE).type("likt på ni", "Sara"),
        lambda: real().type("bom"),
        drinking,
        lambda: two_rounds(2).type("Per tek pause"),
    ],
)
def test_a_phone_makes_no_other_seat_s_move(make):
    for move in MOVES.split():
        table = make()
        version = table["version"]
        for name in ("Ola", "Ingrid", "Per", None, ["Ola"]):
            assert table.phone("Per", move, name=name, **SLOTS)["version"] == version, move
            assert table.said in ("", "Ola?")  # a slow chooser is named


@pytest.mark.parametrize("order", ["tap first", "shout first"])
def test_a_number_that_is_said_and_tapped_counts_once(order):
    def both(table, seat, number, word):
        tap = lambda: table.phone(seat, "count", name="Ingrid", number=number)  # noqa: E731
        return (tap(), table.shout(word)) if order == "tap first" else (table.shout(word), tap())

    table = real(likt="in_turn").type("Per hadde likt 3", "Ingrid og Ola")
    both(table, "Nils", 1, "ein")
    both(table, "Sara", 2, "to")
    assert (table.drinking, table.mouth.ticks) == ([("Ingrid", 3, 2, "Per")], 2)
    both(table, "Per", 3, "tre")
    assert table.drinking == [("Ola", 3, 0, "Ingrid")]


def test_nor_does_it_count_in_the_round_after_the_glass():
    table = drinking().phone("Nils", "count", name="Ola", number=2).phone("Ola", "empty")
    assert table.shout("to").drinking == [("Sara", 8, 0, "Per")]


def test_a_glass_or_a_move_that_is_said_and_tapped_counts_once():
    table = drinking().phone("Ola", "empty").phone("Sara", "count", name="Nils", number=1)
    assert table.shout("tomt glas").drinking == [("Nils", 8, 1, "Per")]
    table = two_rounds().phone("Sara", "empty")
    assert (table.shout("tomt glas").said, drinkers(table)) == ("", ["Ingrid", "Per"])
    table = Table("4S").phone("Ola", "guess", direction="down", row=1, column=1)
    assert table.shout("ned på konge").wait(3)["deck"] == 35  # another king is on the table
    assert real().phone("Ola", "right").shout("rett")["turn"] == "Ingrid"


@pytest.mark.parametrize("lead", [-0.2, 0.2])
@pytest.mark.parametrize("to", [2, 8])
@pytest.mark.parametrize("tapped", ["number", "glass"])
@pytest.mark.parametrize("arrives_first", ["tap", "shout"])
@pytest.mark.parametrize("answer", ["ja", "nei"])
def test_a_photo_finish_between_a_tap_and_a_shout_goes_by_when_they_were_made(lead, to, tapped, arrives_first, answer):
    """`lead` is how long before the glass the number was made."""
    table = drinking(to)
    made = {"glass": table.now + 0.3, "number": table.now + 0.3 - lead}
    shouted = made["glass" if tapped == "number" else "number"]

    def tap():
        age = table.now - made[tapped]
        if tapped == "glass":
            return table.phone("Ola", "empty", age, then=0)
        return table.phone("Nils", "count", age, then=0, name="Ola", number=2)

    def shout():
        return table.hear("tomt glas" if tapped == "number" else "to", shouted, shouted + 0.4)

    table.wait(1)
    for event in (tap, shout) if arrives_first == "tap" else (shout, tap):
        event()
    assert "Målfoto!" in table.said
    assert table["photo_finish"] == {"late": "Ola" if lead > 0 else "Nils", "seconds": 0.2}
    was_in_time = (lead > 0) == (answer == "ja")
    assert drinkers(table.type(answer)) == (["Nils"] if not was_in_time else ["Sara"] if to > 2 else [])


def test_a_number_that_is_under_way_as_the_glass_is_tapped_is_still_due():
    def due(table):
        return [option.number for option in table.ear.sayable.options if option.number and option.expectancy == "due"]

    table = drinking().type("to", "tre", "fire").wait(3)
    began = table.now
    table.phone("Ola", "empty", then=0).wait(1.5, speaking_since=began)
    assert due(table) == [1, 5]
    assert due(table.wait(0.1)) == [1]


def test_a_slow_shout_beats_every_tap_that_was_made_after_it():
    table = drinking()
    began = table.now
    table.wait(0.1).phone("Nils", "count", name="Ola", number=2).phone("Sara", "count", name="Ola", number=3)
    assert table.hear("tomt glas", began, began + 0.6).drinking == [("Nils", 8, 0, "Sara")]
    table = drinking()
    table.wait(1).phone("Ola", "empty").phone("Sara", "count", name="Nils", number=1)
    assert table.hear("to", began, began + 0.3).hear("tre", began + 0.5, began + 0.8).drinking == [("Per", 8, 0, "Ola")]


@pytest.mark.parametrize(("first", "caught"), [("number", "Sara"), ("glass", "Nils")])
def test_a_tap_that_comes_a_second_late_is_put_right_without_a_question(first, caught):
    table = drinking()
    taps = [
        lambda age: table.phone("Nils", "count", age, name="Ola", number=2),
        lambda age: table.phone("Ola", "empty", age),
    ]
    early, late = taps if first == "number" else reversed(taps)
    late(0.0)
    assert (drinkers(early(1.0)), table["question"]) == ([caught], None)


def test_the_last_link_of_a_chain_is_not_reopened_by_a_late_glass():
    table = drinking(2, max_chain=0).phone("Nils", "count", name="Ola", number=2)
    assert table.phone("Ola", "empty", 1.0).drinking == []


def test_both_counts_after_a_right_likt_are_followed():
    table = two_rounds().phone("Nils", "count", name="Ingrid", number=1).phone("Per", "count", name="Sara", number=1)
    table.phone("Per", "count", name="Ingrid", number=2)
    assert table.drinking == [("Ingrid", 4, 2, "Ola"), ("Sara", 4, 1, "Ola")]
    assert [(each["number"], each["due"]) for each in table.view("Ola")["numbers"]] == [(3, True), (2, True)]
    assert table.phone("Ola", "count", name="Sara", number=2).resumed().drinking == table.drinking


def test_one_of_two_rounds_passes_on_or_ends_and_the_other_goes_on():
    table = two_rounds().phone("Per", "count", name="Sara", number=1).phone("Nils", "count", name="Ingrid", number=1)
    table.connect("Ola")
    assert table.phone("Sara", "empty").said == "Ola rakk det ikkje. Ola drikk."
    assert table.drinking == [("Ingrid", 4, 1, "Per"), ("Ola", 4, 0, "Nils")]
    table.hang_up["Ola"]()
    table.phone("Sara", "count", name="Ingrid", number=4)  # those before her have no phones
    assert table.shout("fire").drinking == [("Ola", 4, 0, "Ingrid")]
    assert table.shout("ein", after=2).drinking[0][2] == 1


def test_two_counts_outlive_the_undo_of_a_new_name():
    table = two_rounds().type("Sara heiter Siri").phone("Per", "count", name="Siri", number=1)
    assert table.type("angre").drinking == [("Ingrid", 4, 0, "Nils"), ("Sara", 4, 1, "Ola")]


SHOUTS = "ein|to|tre|tomt glas|ja|nei|nei nils|angre|rett|bom tre|likt to|bom|ned på konge|ferdig telt"
LINES = "{} tek pause|{} er tilbake|{} heiter Åse|Åse heiter Ola|angre|det var rett likevel|pause|hald fram|likt 3"


@pytest.mark.parametrize("seed", range(4))
def test_taps_and_shouts_in_any_order_break_nothing_and_are_resumed_alike(seed):
    chance = random.Random(seed)
    rules = {
        "advance_call": "on",
        "max_chain": chance.choice(["none", 1]),
        "likt": chance.choice(["together", "in_turn"]),
    }
    table, tapped = real(**rules) if seed % 2 else Table("9S", FIVE, **rules).type("likt på ni"), 0
    for _ in range(250):
        seat, name = (chance.choice(table["seats"])["name"] for _ in range(2))
        view, kind, version = table.view(seat), chance.random(), table["version"]
        if kind < 0.7:
            own = chance.choice(view["numbers"] or [{"drinker": name, "number": chance.randint(1, 4)}])
            slots = {"name": own["drinker"], "number": own["number"], "row": 1, "column": chance.randint(1, 4)}
            move, age = chance.choice([*view["moves"] * 3, "count", "empty"]), chance.choice([0, 0.2, 1.5])
            table.phone(seat, move, age, chance.choice([0, 0.3]), direction=chance.choice(["up", "same"]), **slots)
            tapped += table["version"] > version
        elif kind < 0.93:
            began = table.now - chance.uniform(0.4, 1.5)
            table.hear(chance.choice(SHOUTS.split("|")), began, began + 0.4)
        else:
            table.type(chance.choice(LINES.split("|")).format(name), "hald fram", f"{seat} er tilbake")
        assert all(counter not in drinkers(table) for *_, counter in table.drinking) or table["paused"]
    game = table.game
    assert tapped > 10 and table.resumed().game == game


JITTER = 0.2


class Phone:
    """With a clock of its own, on a network that adds up to 200 ms each way."""

    def __init__(self, chance):
        self.chance, self.offset, self.clock = chance, chance.uniform(-1e5, 1e5), PhoneClock()
        for ping in range(16):
            read = ping * 0.1 + self.delay()
            self.clock.note(ping * 0.1, read + self.offset, read + self.delay())

    def delay(self):
        return 0.005 + self.chance.uniform(0, JITTER)

    def tap(self, made):
        """When it arrives, and how old the laptop takes it to be."""
        arrives = made + self.delay()
        return arrives, self.clock.age(made + self.offset, arrives)


def race(table, chance, rival, number_first):
    """Nils's number and the glass, 100 ms apart. Tells whether he was caught."""
    drinker, counted = table.drinking[0][0], table.drinking[0][2]
    made = dict(zip(("number", "glass") if number_first else ("glass", "number"), (0.1, 0.2), strict=True))
    events = []
    for what, seat, slots in (("number", "Nils", {"name": drinker, "number": counted + 1}), ("glass", drinker, {})):
        at = table.now + made[what]
        if what == rival:
            text = "to" if what == "number" else "tomt glas"
            events.append((at + chance.uniform(0.5, 1.2), lambda text=text, at=at: table.hear(text, at, at + 0.4)))
        else:
            arrives, age = Phone(chance).tap(at)
            move = "count" if what == "number" else "empty"
            events.append((arrives, lambda a=(seat, move, age, 0), slots=slots: table.phone(*a, **slots)))
    for arrives, event in sorted(events, key=lambda each: each[0]):
        table.wait(arrives - table.now)
        event()
    return table.wait(0.4).drinking[0][0] == "Nils"


@pytest.mark.parametrize("rival", ["number", "glass", "neither is shouted", "in two rounds"])
def test_events_100_ms_apart_are_ordered_rightly_through_200_ms_of_jitter(rival):
    chance, table, right = random.Random(rival), real(), 0
    begin = ("Ola hadde likt 8", "Ingrid og Sara") if rival == "in two rounds" else ("Ola bomma 8", "ein")
    for n in range(40):
        right += race(table.type("ferdig telt", *begin), chance, rival, number_first=n % 2) != n % 2
    assert right >= 38


def test_a_phone_s_clock_is_found_to_within_a_few_hundredths():
    chance = random.Random(1)
    errors = sorted(abs(arrives - age - 5) for arrives, age in (Phone(chance).tap(5) for _ in range(1000)))
    assert errors[950] < 0.025 and errors[-1] < 0.05


def test_a_clock_that_stood_still_is_found_again_and_no_tap_is_from_the_future_or_long_ago():
    clock = PhoneClock()
    assert clock.age(7.0, 1.0) == 0
    clock.note(0.0, 100.01, 0.02)
    clock.note(60.0, 101.01, 60.02)
    clock.note(99.0, 0.0, 61.0)
    assert clock.age(102.0, 61.25) == pytest.approx(0.25)
    assert (clock.age(500.0, 61.0), clock.age(0.0, 61.0), clock.age(None, 61.0)) == (0, 2, 0)
