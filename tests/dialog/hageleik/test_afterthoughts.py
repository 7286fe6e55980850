"""What follows a spoken move after a short pause is read together with it."""

import pytest

from tests.table import Table


@pytest.mark.parametrize("rest", ["eller nei, dama", "eg meiner dama", "nei vent, ned på dama"])
def test_a_correction_after_a_pause_corrects_the_move(rest):
    corrected, meant = Table("9S").shout("ned på konge").shout(rest, after=0.5).wait(3), Table("9S").type("ned på dame")
    assert corrected["grid"] == meant["grid"]


@pytest.mark.parametrize("rest", ["ville eg ha sagt", "hadde jeg sagt da"])
def test_an_onlookers_move_deals_no_card(rest):
    assert Table("9S").shout("ned på konge").shout(rest, after=0.5).wait(3)["deck"] == 36


@pytest.mark.parametrize("rest", ["skål", "eg har trua", "for faen"])
def test_other_words_leave_the_move_standing(rest):
    assert Table("9S").shout("ned på konge").shout(rest, after=0.5).wait(3)["deck"] == 35
