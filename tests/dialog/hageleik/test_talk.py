"""Spoken play: half moves, echo and cancel, the forgiving count, Målfoto and the wake word."""

import pytest

from tests.table import FIVE, Table, counting
from voice.ports.sayable import Heard, Transcript


def test_a_spoken_move_is_echoed_and_lit_before_its_card_turns():
    table = Table("9S").shout("ned på konge")
    spoken_until = table.now
    assert (table.said, table["deck"]) == ("Ned på spar konge.", 36)
    assert table["pending"] == {"direction": "down", "row": 1, "column": 1, "dealing": True, "piles": [[1, 1]]}
    assert (table.wait(2).said, table["deck"], table["pending"]) == ("Ni. Ingrid.", 35, None)
    assert 1.2 <= table["at"] - spoken_until <= 1.5


@pytest.mark.parametrize("word", ["nei", "angre"])
def test_no_cancels(word):
    table = Table().shout("ned på konge").shout(word, after=1.1, lasts=0.8).wait(5)
    assert (table["deck"], table["pending"]) == (36, None)


@pytest.mark.parametrize(
    ("correction", "direction", "row"),
    [("nei opp på fem", "up", 2), ("nei opp", "up", 1), ("nei dame", "down", 2), ("opp på ni", "up", 1)],
)
def test_no_with_a_correction(correction, direction, row):
    table = Table().shout("ned på ni").shout(correction, after=0.8, lasts=1.5).wait(2)
    assert (table["deck"], table["last"]["direction"], table["last"]["row"]) == (35, direction, row)


def test_a_late_no_changes_nothing():
    table = Table("9S").shout("ned på konge").shout("nei", after=1.6).shout("nei opp på fem").wait(3)
    assert table["deck"] == 35


@pytest.mark.parametrize("late", ["nei opp på fem", "eh nei vent opp på fem", "sorry opp på fem"])
def test_a_late_correction_is_asked_about(late):
    table = Table("9S 6S").shout("ned på konge").shout(late, after=2).wait(3)
    assert (table["deck"], table["question"]) == (35, "Meinte du opp på kløver fem?")
    assert table.shout("ja").pile(2, 3) == ("6S", 2)


@pytest.mark.parametrize(("move", "after"), [("nei opp på fem", 8), ("eh opp på fem", 2), ("ned nei opp på fem", 2)])
def test_the_next_players_own_move_is_not_asked_about(move, after):
    assert Table("9S 6S").shout("ned på konge").shout(move, after=after).wait(3)["deck"] == 34


def test_a_late_correction_ends_no_count():
    table = Table("4S 6S").shout("opp på ni").shout("nei opp på fem", after=2).wait(3)
    assert (table["deck"], table.drinking) == (35, [("Ola", 2, 0, "Ingrid")])


def test_a_room_that_is_never_quiet_still_gets_its_card():
    table = Table().shout("ned på konge")
    since = table.now
    assert table.wait(3, speaking_since=since)["deck"] == 36
    assert table.wait(1, speaking_since=since)["deck"] == 35


def test_the_next_move_inside_the_window_is_not_lost():
    table = Table("9S 4S").shout("ned på konge").shout("ned på dame", after=0.9, lasts=1).wait(2)
    assert (table.pile(1, 1), table.pile(2, 2), table["turn"]) == (("9S", 2), ("4S", 2), "Nils")


def test_the_first_number_inside_the_window_is_not_lost():
    assert Table("4S").shout("opp på ni").shout("ein", after=1).drinking == [("Ola", 2, 1, "Nils")]


def test_its_own_echo_deals_no_second_card():
    table = Table("9S").shout("ned på konge").shout("ned på spar konge", after=0.6, lasts=1)
    assert table.shout("ned på spar konge", after=0.3).wait(3, keep=True).said == ""
    assert table["deck"] == 35


@pytest.mark.parametrize("halves", [("opp", "på fem"), ("fem", "opp"), ("eg går opp", "rad to kolonne tre")])
def test_half_a_move_waits_for_the_other(halves):
    table = Table("9S").shout(halves[0])
    assert table["pending"] and not table.said
    assert table.shout(halves[1], after=3).wait(2).pile(2, 3) == ("9S", 2)


def test_a_count_that_runs_over_names_no_pile():
    table = Table("4S").type("opp på ni").shout("ein").shout("to").shout("tre")
    assert (table["phase"], table["pending"]) == ("guess", None)


def test_half_a_move_is_dropped_after_a_while():
    table = Table().shout("opp").wait(8)
    assert table["pending"] is None
    assert table.shout("fem").wait(3)["deck"] == 36


@pytest.mark.parametrize(("line", "doubtful"), [("opp på konge", False), ("ned på ess", False), ("ned på ni", True)])
@pytest.mark.parametrize(("answer", "deck"), [("ja", 35), ("nei", 36)])
def test_doubtful_and_hopeless_moves_are_asked_about(line, doubtful, answer, deck):
    table = Table().shout(line, doubtful=doubtful).wait(5)
    assert table["deck"] == 36 and table["question"].endswith("?")
    assert (table.shout(answer)["deck"], table["question"], table["pending"]) == (deck, None, None)


def test_a_doubtful_undo_is_asked_about_only_when_it_is_said_again():
    table = Table("9S").type("ned på konge")
    assert table.shout("angre", doubtful=True).said == ""
    assert (table.shout("angre", after=2, doubtful=True).said, table["deck"]) == ("Sa de angre?", 35)
    assert table.shout("ja")["deck"] == 36


def test_a_harmless_doubtful_command_is_obeyed_when_it_is_said_again():
    table = Table().shout("kven sin tur", doubtful=True)
    assert table.shout("kven sin tur", after=2, doubtful=True).said == "Ola."
    assert table.shout("kven sin tur", after=2, doubtful=True).said == ""


@pytest.mark.parametrize(("second", "after"), [("pause", 2), ("angre", 9)])
def test_scattered_doubtful_commands_are_taken_for_talk(second, after):
    table = Table().shout("angre", doubtful=True).shout(second, after=after, doubtful=True)
    assert (table.of("said"), table.of("heard")) == ([], [])


def test_an_unanswered_question_is_dropped():
    table = Table().shout("opp på konge").wait(15)
    assert (table.shout("ja")["deck"], table["pending"]) == (36, None)


def test_typed_and_tapped_moves_need_no_asking():
    assert Table().type("opp på konge")["deck"] == 35
    assert Table().tap("guess", direction="up", row=1, column=1)["deck"] == 35
    assert Table().tap("guess", row=1, column=1).tap("guess", direction="up")["deck"] == 35


def test_a_rank_that_is_not_on_the_table_is_heard_as_rare():
    table = Table()
    assert [option.expectancy for option in table.ear.sayable.options if option.intent == "guess"] == ["usual", "rare"]
    assert table.shout("ned på knekt").said == "Ingen knekt."


def test_chatter_is_ignored_in_silence():
    table = Table().shout("skru opp lyden")
    assert [event["type"] for event in table.since if event["type"] != "status"] == ["ignored"]


@pytest.mark.parametrize(
    ("lines", "counted", "counter"),
    [
        (["ein", "tre"], 3, "Per"),
        (["tre", "seks"], 6, "Sara"),
        (["ein", "fem"], 1, "Nils"),
        (["ein", "fem", "seks"], 6, "Sara"),
        (["ein", "fem", "sju"], 1, "Nils"),
        (["ein", "to", "to", "ein"], 2, "Sara"),
        (["ein to tre"], 3, "Per"),
        (["Ett, två, 3."], 3, "Per"),
        (["atten", "nitten"], 0, "Ingrid"),
    ],
)
def test_counting_forgives(lines, counted, counter):
    assert counting().type(*lines).drinking == [("Ola", 8, counted, counter)]


def test_the_count_is_followed_in_silence_with_the_next_number_due():
    table = counting(to=25).shout("ein").shout("to", after=1)
    options = {option.number: option.expectancy for option in table.ear.sayable.options if option.number}
    assert list(options) == list(range(1, 29)) and [n for n in options if options[n] == "due"] == [3]
    assert table.said == "" and table.mouth.playing == []


def test_a_doubtful_or_impossible_jump_does_not_end_a_round():
    table = counting(to=2).shout("to", doubtful=True).shout("fire").shout("tre")
    assert table["phase"] == "drink"
    assert table.shout("ein").shout("tre")["phase"] == "over"  # the last number was missed


def test_a_long_jump_does_not_count():
    assert counting(to=8).hear("sju", 0, 0).drinking[0][2] == 0


def test_talk_in_a_stall_does_not_count_past_the_target():
    assert counting(to=3).shout("ein").shout("to").shout("fire", after=30)["phase"] == "drink"
    assert counting(to=4).shout("to").shout("fem", after=20).shout("seks")["phase"] == "drink"
    assert counting(to=3).shout("ein").shout("to").shout("tre", after=30)["phase"] == "over"


def test_counts_run_to_156():
    table = counting(to=156).type("hundre og femtifire", "hundrafemtiofem")
    assert table.drinking[0][2] == 155
    assert table.shout("hundre og seks og femti")["phase"] == "over"


def test_bare_tom_is_dropped_when_a_tom_plays():
    table = counting(players=("Ola", "Tom", "Nils")).type("Tom!").shout("tom")
    assert table.drinking[0][0] == "Ola"
    assert table.type("tomt").drinking[0][0] == "Tom"


@pytest.mark.parametrize(("answer", "drinker"), [("ja", "Sara"), ("nei", "Nils"), ("skål", "Sara")])
def test_photo_finish_with_the_number_first(answer, drinker):
    table = counting().shout("ein").shout("to", after=1).shout("tomt glas", after=0.3)
    assert table.said == "Målfoto! Nils rakk det så vidt. Sara drikk. Stemmer det?"
    assert table["photo_finish"] == {"late": "Ola", "seconds": 0.3}
    assert table.shout(answer, after=2).wait(15).drinking[0][:3] == (drinker, 8, 0)
    assert table["photo_finish"] is None


@pytest.mark.parametrize(("answer", "drinker"), [("ja", "Nils"), ("nei", "Sara")])
def test_photo_finish_with_the_glass_first(answer, drinker):
    table = counting().shout("ein").shout("tomt glas", after=1).shout("to", after=0.2)
    assert table.said.startswith("Målfoto!") and table["photo_finish"] == {"late": "Nils", "seconds": 0.2}
    assert table.shout(answer, after=2).drinking[0][:3] == (drinker, 8, 0)


@pytest.mark.parametrize(
    ("words", "answer", "drinkers"),
    [
        (("to", "tomt glas"), "ja", []),
        (("to", "tomt glas"), "nei", ["Nils"]),
        (("tomt glas", "to"), "ja", ["Nils"]),
        (("tomt glas", "to"), "nei", []),
    ],
)
def test_photo_finish_on_the_last_number(words, answer, drinkers):
    table = Table("4S", FIVE).type("opp på ni").shout("ein").shout(words[0], after=1).shout(words[1], after=0.4)
    assert "Målfoto!" in table.said
    assert [each[0] for each in table.shout(answer, after=2).drinking] == drinkers
    assert table["turn"] == "Ingrid"


def test_no_photo_finish_when_they_are_well_apart():
    table = counting().shout("ein").shout("tomt glas", after=1)
    assert "Målfoto" not in table.said
    assert table.shout("to", after=1).drinking == [("Nils", 8, 0, "Sara")]  # a straggler from the old count


def test_one_empty_glass_passes_the_round_on_once_however_many_call_it():
    table = counting().shout("tomt glas").shout("tomt glas", after=0.4).wait(0.2).tap("empty")
    assert table.drinking[0][0] == "Ingrid"
    assert table.wait(3).tap("empty").shout("tomt glas", after=0.3).drinking[0][0] == "Nils"
    assert table.shout("tomt glas", after=3).drinking[0][0] == "Sara"


def test_undo_in_chorus_takes_back_one_card():
    table = Table("4S 5S").type("ned på ni", "ned på dame").shout("angre").shout("angre", after=0.5)
    assert table["deck"] == 35
    assert table.shout("angre", after=2)["deck"] == 36


def test_the_count_called_off_in_chorus_ends_one_round():
    table = Table("9S").type("likt på ni", "Nils og Ingrid").shout("ferdig telt").shout("ferdig telt", after=0.5)
    assert table.drinking == [("Ingrid", 2, 0, "Nils")]


def test_the_last_number_said_twice_does_not_end_the_next_round_too():
    table = Table("9S").type("likt på ni", "Nils og Ingrid").shout("ein").shout("to", after=1).shout("to", after=0.8)
    assert table.drinking == [("Ingrid", 2, 0, "Nils")]


@pytest.mark.parametrize(("half", "hint"), [("ned", "på konge"), ("dame", "ned"), ("ned på konge", "spar")])
def test_the_missing_half_is_the_first_hint(half, hint):
    assert Table(ambiguous_pile="ask").type(half)["can_say"][0]["text"] == hint


def test_hints_use_first_names_where_they_are_enough():
    table = Table("9S", ("Ola", "Kari Øvrebø", "Per Olav", "Per Arne")).type("likt på ni")
    assert table["can_say"][0]["text"] == "Kari og Per Olav"


def test_a_number_said_before_the_key_was_hit_counts_first():
    table = counting().shout("ein").wait(2).tap("empty")
    assert table.hear("to", table.now - 0.5, table.now - 0.1).drinking[0][0] == "Sara"


def test_a_slow_chooser_is_named_once():
    table = Table("4S").type("ned på ni")
    assert table.wait(19).said == ""
    assert table.wait(60).said == "Ingrid?"


def test_pause_stops_everything():
    table = Table().shout("ned på konge").shout("pause").wait(30)
    assert (table["phase"], table["deck"], table.said) == ("paused", 36, "")
    assert table.type("ned på konge")["deck"] == 36
    assert (table.shout("hald fram")["phase"], table.said) == ("guess", "Ola.")


def test_repeat_whose_turn_and_help():
    table = Table("4S").type("ned på ni")
    assert table.type("ein gong til").said == "Fire. Ingrid."
    assert table.type("vems tur").said == "Ingrid."
    assert "ned på konge" in table.type("hjelp").said


def test_the_wake_word_in_the_same_breath_or_just_before():
    table = Table()
    assert table.shout("avslutt")["question"] is None
    assert table.shout("hagefyr avslutt")["question"] and not table.shout("nei")["question"]
    assert table.shout("hagefyr").shout("avslutt", after=2)["question"] and not table.shout("nei")["question"]
    assert table.shout("hagefyr").shout("avslutt", after=10)["question"] is None


@pytest.mark.parametrize(("line", "seat"), [("åshild blir med etter ola", 1), ("hagefyr åshild blir med", 3)])
def test_a_newcomer_by_voice_is_seated_at_once_with_a_seat_or_the_wake_word(line, seat):
    table = Table().shout(line)
    assert (table.said, table["players"][seat]) == ("Åshild er med.", "Åshild")


def test_any_other_newcomer_by_voice_is_read_back():
    table = Table().shout("åshild blir med")
    assert (table.said, len(table["players"])) == ("Skal Åshild vere med?", 3)
    assert table.shout("ja")["players"] == ["Ola", "Ingrid", "Nils", "Åshild"]


def test_count_takes_round_after_round():
    table = counting(to=2).type("ein to")
    assert table["phase"] == "over"
    assert table.shout("sara drikk til åtte").drinking == [("Sara", 8, 0, "Per")]
    assert table.type("ferdig telt", "Ola drikk til 157")["phase"] == "over"


def test_a_round_is_started_in_the_laptops_own_words():
    table = counting().type("ferdig telt").shout("sara drikk tel til fem")
    assert table.drinking == [("Sara", 5, 0, "Per")]


@pytest.mark.parametrize(("number", "to", "doubtful"), [("åttifem", 85, False), ("åttifem", 85, True), ("ni", 9, True)])
def test_a_long_or_doubtful_round_is_asked_about_once(number, to, doubtful):
    table = counting().type("ferdig telt").shout(f"sara drikk til {number}", doubtful=doubtful)
    assert (table["phase"], table.said) == ("over", f"Skal Sara drikke til {number}?")
    assert table.shout("ja").drinking == [("Sara", to, 0, "Per")]


def test_hearing_learns_only_from_what_stood():
    table = Table("9S 4S").shout("ned på dame").shout("nei").wait(40)
    assert "ned på dame" not in table.ear.learned
    table.shout("ned på konge").wait(3).type("angre").shout("opp på ess").wait(40)
    assert [text for text in table.ear.learned if text != "nei"] == ["opp på ess"]


@pytest.mark.parametrize(("written", "pile", "learned"), [("konge", (1, 1), ["ned på konge"]), ("dame", (2, 2), [])])
def test_hearing_does_not_learn_from_a_command_that_the_transcripts_overruled(written, pile, learned):
    table = Table("9S")
    transcripts = (Transcript(f"eh ned på {written}", 20.0, is_clear=True),)
    table.party.report(Heard(0.0, 0.5, "guess", "ned på konge", version=table["version"], transcripts=transcripts))
    assert (table.wait(40).pile(*pile), table.ear.learned) == (("9S", 2), learned)


def test_less_talk():
    table = Table("4S 2S").send("settings", less_talk=True)
    assert table.type("ned på ni").said == "Ingrid."
