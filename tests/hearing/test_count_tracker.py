from hypothesis import given
from hypothesis import strategies as st

from voice.hearing.count_tracker import CountTracker


def half_heard(*numbers, due=2):
    tracker = CountTracker()
    for second, number in enumerate(numbers):
        tracker.note(due, second, {range(number, number + 1): -3.0} if number else {}, other_merit=-6.0)
    return tracker


def test_a_count_is_followed_through_numbers_that_were_only_half_heard():
    likely = half_heard(2, 3, 4, 5, 6, 7).likely(2, 6)
    assert max(likely, key=likely.get) == 8


def test_talk_and_one_stray_number_lead_nowhere_far():
    assert [number for number in half_heard(None, None, 15).likely(2, 3) if number > 4] == []


def test_it_forgets_after_a_stall_and_when_the_game_has_moved_on():
    tracker = half_heard(2, 3)
    assert 4 in tracker.likely(2, 2)
    assert tracker.likely(2, 9) == tracker.likely(3, 2) == tracker.likely(None, 2) == {}


def test_a_number_is_awaited_at_the_start_and_while_the_count_goes_on_but_not_in_a_stall():
    tracker = CountTracker()
    assert (tracker.awaited(1, 0), tracker.awaited(5, 0)) == ({1}, set())
    tracker.counted(10)
    assert (tracker.awaited(5, 12), tracker.awaited(5, 20), tracker.awaited(None, 12)) == ({5}, set(), set())


@given(st.lists(st.tuples(st.integers(0, 60), st.integers(1, 8), st.floats(-60, 60)), max_size=30))
def test_whatever_is_heard_the_chances_lie_ahead_and_sum_to_one_at_most(utterances):
    tracker = CountTracker()
    for first, length, merit in utterances:
        tracker.note(5, 0, {range(first, first + length): merit}, other_merit=min(merit, -5))
    likely = tracker.likely(5, 0)
    assert all(number > 5 for number in likely)
    assert sum(likely.values()) <= 1.05  # each is rounded
