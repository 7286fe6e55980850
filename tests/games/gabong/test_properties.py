import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.gabong_games import ALL_CARDS, all_cards, play_game
from voice.games.cards import full_deck
from voice.games.gabong import views
from voice.games.gabong.match import Result, new_match, record
from voice.games.gabong.table import deal
from voice.games.gabong.values import SPECIAL_RANKS, Rules


@pytest.mark.parametrize("first", range(0, 300, 50))
def test_seeded_games_end_with_every_card_throughout(first):
    for seed in range(first, first + 50):
        for game, _ in play_game(seed):
            assert all_cards(game) == ALL_CARDS, seed
            table = game.table
            assert table.owed % 2 == 0 and 0 <= table.run < 4
            assert [name for name, hand in table.hands.items() if not hand] == ([table.out] if table.out else [])
        assert views.dealt_state(game)["winners"]
        assert len(game.match.results) == game.match.rules.rounds


@given(st.permutations(full_deck(2)), st.integers(3, 20), st.data())
def test_any_deal_gives_five_each_and_an_ordinary_card_if_there_is_one(cards, seats, data):
    players = tuple(map(str, range(seats)))
    dealer = data.draw(st.sampled_from(players))
    table = deal(players, dealer, cards)
    assert {len(hand) for hand in table.hands.values()} == {5}
    assert (table.hands[dealer][0], table.hands[table.turn][0]) == (cards[0], cards[1])
    assert table.top.rank not in SPECIAL_RANKS or not table.deck


@given(st.lists(st.tuples(st.sampled_from("ABC"), st.booleans(), st.integers(0, 999)), min_size=1))
def test_the_two_scorings_mirror_each_other(rounds):
    matches = [new_match(("A", "B", "C"), Rules(scoring, rounds=None)) for scoring in ("book", "lowest")]
    for out, gabong, held in rounds:
        result = Result(out, gabong, {name: 0 if name == out else held for name in "ABC"})
        matches = [record(match, result)[0] for match in matches]
    book, lowest = (sum(match.totals.values()) for match in matches)
    assert book - lowest == 200 * sum(gabong for _, gabong, _ in rounds)
