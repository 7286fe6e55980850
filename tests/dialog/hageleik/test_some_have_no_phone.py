"""A table where only some have phones: skipping numbers, verdicts that the laptop can't know, and mistaps."""

import pytest

from tests.table import FIVE, real


def drinkers(table):
    return [each[0] for each in table.drinking]


def two_rounds(to=4):
    """Ingrid's counters are Nils, Per and Ola in turn. Sara's are Per, Ola and Nils."""
    return real().type(f"likt {to}", "Ingrid og Sara")


def per_owes_two(to=4):
    """Per has no phone, and owes the second number of Ingrid's round."""
    table = two_rounds(to).connect("Ola", "Ingrid", "Nils", "Sara")
    return table.phone("Nils", "count", name="Ingrid", number=1)


# Verdicts


def test_the_laptop_asks_about_a_counter_whom_it_could_not_follow():
    table = per_owes_two().phone("Ingrid", "empty")
    assert (table.said, table["unsure"]) == ("Var det Per som ikkje rakk det?", "Per")
    assert (table.shout("ja").said, drinkers(table), table["unsure"]) == ("Per drikk.", ["Per", "Sara"], None)


def test_if_they_were_in_time_the_next_counter_was_late():
    table = per_owes_two().phone("Ingrid", "empty").shout("nei")
    assert (table.said, drinkers(table), table["question"]) == ("Då er det Ola som drikk.", ["Ola", "Sara"], None)
    assert drinkers(table.resumed()) == ["Ola", "Sara"]


def test_or_the_count_was_finished():
    table = per_owes_two(to=2).phone("Ingrid", "empty").shout("nei")
    assert drinkers(table) == ["Sara"]


def test_with_no_phones_it_asks_its_way_round_or_takes_a_name():
    table = two_rounds().shout("tomt glas ingrid")
    assert table.said == "Var det Nils som ikkje rakk det?"
    assert table.shout("nei").said == "Var det Per som ikkje rakk det?"
    assert (drinkers(table.shout("nei ola")), table["question"]) == (["Ola", "Sara"], None)


def test_the_question_outlives_the_other_round_s_numbers():
    table = per_owes_two().tap("count_next", name="Sara").phone("Ingrid", "empty")
    assert table.phone("Ola", "count", name="Sara", number=2).drinking[1][2] == 2
    assert (table["unsure"], drinkers(table.shout("nei"))) == ("Per", ["Ola", "Sara"])


def test_the_table_enters_the_number_of_a_counter_with_no_phone():
    table = per_owes_two().tap("count_next", name="Ingrid")
    assert table.drinking == [("Ingrid", 4, 2, "Ola"), ("Sara", 4, 0, "Per")]
    assert table.phone("Ingrid", "empty").said == "Ola rakk det ikkje. Ola drikk."


@pytest.mark.parametrize(
    ("microphone", "phones", "said"),
    [
        (True, ["Ola"], "Ingrid rakk det ikkje. Ingrid drikk."),
        (False, ["Ola", "Ingrid"], "Ingrid rakk det ikkje. Ingrid drikk."),
        (False, ["Ola"], "Var det Ingrid som ikkje rakk det?"),
    ],
)
def test_one_count_is_followed_by_the_microphone_or_the_counter_s_phone(microphone, phones, said):
    table = real().connect(*phones).send("microphone", on=microphone).type("bom åtte").wait(1)
    assert table.phone("Ola", "empty").said == said


# Skipping


def test_nobody_skips_a_counter_who_has_a_phone():
    table = real().connect("Ola", "Nils", "Sara", "Per").type("bom åtte")
    assert [[each["number"] for each in table.view(seat)["numbers"]] for seat in FIVE] == [[], [1], [2], [], []]
    assert table.phone("Sara", "count", name="Ola", number=3).drinking == [("Ola", 8, 0, "Ingrid")]
    table.hang_up["Nils"]()
    assert table.phone("Sara", "count", name="Ola", number=3).drinking == [("Ola", 8, 3, "Per")]


def test_a_phone_is_told_at_once_when_it_may_skip():
    table, seen = real().connect("Ingrid").type("bom åtte"), []
    table.party.subscribe(seen.append, "Nils")
    assert table.wait(0.1) and seen[-1]["view"]["numbers"] == []
    table.hang_up["Ingrid"]()
    assert table.wait(0.1) and seen[-1]["view"]["numbers"] == [{"drinker": "Ola", "number": 2, "due": False}]


@pytest.mark.parametrize("to", [3, 8])
@pytest.mark.parametrize("undo", [lambda table: table.phone("Sara", "undo"), lambda table: table.shout("angre")])
def test_a_skip_is_undone_even_if_it_ended_the_count(to, undo):
    table = real().connect("Sara", "Per").type(f"bom {to}", "ein").phone("Sara", "count", name="Ola", number=3)
    assert "undo" in table.view("Sara")["moves"] and "undo" not in table.view("Per")["moves"]
    assert undo(table).said.startswith("Angra: hoppet til tre.")
    assert table.resumed().drinking == [("Ola", to, 1, "Nils")]


def test_a_skip_that_the_count_has_gone_on_from_is_only_a_number():
    table = real().type("bom åtte").phone("Sara", "count", name="Ola", number=3).type("fire")
    assert table.phone("Sara", "undo").drinking == [("Ola", 8, 4, "Ingrid")]
    assert table.type("angre").said == "Angra: at Ola bomma. Ola sin tur."


# Mistaps


def test_a_mistapped_size_is_put_right_from_the_phone_and_the_count_goes_on():
    table = real().phone("Ola", "wrong_alone").phone("Ola", "pile_size", number=18).type("ein to")
    assert (table.view("Ola")["size"], table.view("Nils")["size"]) == (18, None)
    assert table.phone("Nils", "other_size", number=40).phone("Ola", "other_size", number=1).drinking[0][1] == 18
    assert table.phone("Ola", "other_size", number=8).resumed().drinking == [("Ola", 8, 2, "Sara")]


def test_the_size_is_shown_and_put_right_while_names_are_picked():
    table = real().phone("Ola", "equal_alone").phone("Ola", "pile_size", number=18)
    assert (table["choosing"]["to"], table.phone("Ola", "other_size", number=8)["choosing"]["to"]) == (18, 8)


def test_claiming_the_turn_does_not_take_another_s_loss():
    table = real().phone("Ola", "wrong_alone").phone("Per", "turn_is")
    assert (table["awaited"]["player"], table.view("Per")["moves"]) == ("Ola", [])


def test_keys_that_outrun_the_page_are_not_lost():
    table = real().type("likt åtte")
    version = table["version"]
    assert drinkers(table.tap("name", version, name="Ingrid").tap("name", version, name="Sara")) == ["Ingrid", "Sara"]
    version = table.type("ferdig telt", "bom tre")["version"]
    assert table.tap("count_next", version).tap("count_next", version).drinking[0][2] == 2
    assert table.tap("count_next", version).type("bom fire").tap("count_next", version).drinking[0][2] == 0
