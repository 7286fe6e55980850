"""Teaching the games: the offer, the lesson, and the tips that follow it."""

import pytest

from tests.table import THREE, Table, real
from voice.dialog.common.lessons import LESSON_SECONDS, OFFER_SECONDS
from voice.speaking.voices import RATE, Voices

KINDS = [("hageleik", "dealt"), ("hageleik", "real"), ("gabong", "dealt"), ("gabong", "real")]


def playing(game, cards, **more):
    return Table(game=game, grid="", setup={"cards": cards, "hageleik_cards": cards}, **more)


def offered(game="hageleik", players=THREE, table=None):
    """A game begun as the command line begins one, where nobody has been asked about a lesson."""
    table = table or Table(game="count", players=players, grid="", setup={"drinker": players[0], "to": 1})
    table.party.stage.offers_lessons = True
    return table.type(f"Hagefyr, byt til {game}")


@pytest.mark.parametrize("lang", ["nn", "nb", "sv"])
def test_no_lesson_takes_longer_to_say_than_the_game_waits(lang):
    voices = Voices()
    for game, cards in KINDS:
        table = playing(game, cards, lang=lang).tap("lesson")
        assert table["lesson"] == {"game": game, "cards": cards}
        assert 10 < len(voices.render(table.said, lang)) / RATE < LESSON_SECONDS < 25
    voices.close()


@pytest.mark.parametrize(
    ("game", "line", "taught"),
    [
        ("gabong", "Hagefyr, hvordan spiller vi", "gabong"),
        ("gabong", "Hagefyr, kan du lære oss dette spelet?", "gabong"),
        ("gabong", "Hagefyr, vi har aldri spilt det her før", "gabong"),
        ("gabong", "Hagefyr, hur funkar hageleik egentligen", "hageleik"),
        ("gabong", "Hagefyr, jeg skjønner ikke reglene", "gabong"),
        ("hageleik", "Hagefyr, ka går det her ut på", "hageleik"),
        ("hageleik", "Hagefyr, reglene", "hageleik"),
        ("hageleik", "Hagefyr, vad är reglerna i gabong", "gabong"),
        ("hageleik", "Hagefyr, kva er gabong", "gabong"),
        ("hageleik", "kan du forklare spelet", None),
        ("hageleik", "Hagefyr, ikkje forklar", None),
    ],
)
def test_asking_for_a_lesson(game, line, taught):
    table = playing(game, "real", typed=True).type(line)
    assert (table["lesson"] or {}).get("game") == taught
    assert table["game"] == game and len(table.of("state")) == 1 and table.since[-1]["type"] == "state"


def test_a_lesson_says_how_gabong_is_won_at_this_table():
    table = playing("gabong", "real", scoring="lowest")
    assert table.said.startswith("Færrast poeng vinn.") and "Færrast poeng vinn." in table.tap("lesson").said
    assert playing("gabong", "dealt").said.startswith("Flest poeng vinn.")


def test_a_move_cuts_a_lesson_short_and_can_be_cancelled():
    table = Table("4S").shout("hagefyr forklar spelet").shout("ned på ni")
    assert table["lesson"] is None and not any("Hageleik" in text for text, _ in table.mouth.playing)
    assert table.shout("nei").wait(5)["deck"] == 36


@pytest.mark.parametrize("skips", [False, True])
def test_the_computers_wait_for_a_lesson(skips):
    table = playing("gabong", "dealt", players=["Ola"], computers=2).tap("lesson")
    assert table.send("intent", "Ola", intent="touch").wait(15).said == "" and table["lesson"]
    table.send("skip") if skips else table.wait(LESSON_SECONDS - 14)
    assert table["lesson"] is None and "Odin" in table.wait(7).said


def test_the_set_up_page_asks_for_a_lesson_after_the_warm_up():
    table = Table(game=None).send("start", game="hageleik", players=list(THREE), lang="nn", intro=True, warm_up=True)
    assert table.send("skip")["lesson"] and table.said.endswith("Då spelar vi. Ola.")
    assert table.wait(LESSON_SECONDS + 1)["lesson"] is None and table.wait(20).said == "Ola?"


def test_each_game_is_offered_once_to_a_table():
    table = offered()
    assert table.said.endswith("Skal eg forklare spelet?") and table.type("ja")["lesson"]["game"] == "hageleik"
    assert not table.type("Hagefyr, nytt spel")["lesson_offered"]
    assert offered("gabong", table=table)["lesson_offered"] and table.type("nei")["lesson"] is None
    table.party.close()
    assert not offered()["lesson_offered"] and offered(players=("Ola", "Kari", "Per"))["lesson_offered"]


def test_an_offer_lapses():
    table = offered().shout("opp dealer vel")
    assert not table["lesson_offered"] and table.shout("nei").wait(5)["deck"] == 36
    assert offered("gabong").wait(OFFER_SECONDS + 1).shout("ja")["lesson"] is None


def test_a_tip_comes_once_and_only_to_a_table_that_asked():
    assert Table("9S").type("opp på ni").said == "Ni! Ola drikk. Tel til to."
    table = Table("9S 9H 5S").tap("lesson")
    assert "taper både opp og ned" in table.type("opp på ni").said and "Ingrid byrjar" in table.said
    assert "tel på nytt" in table.type("tomt glas").said
    assert table.type("ferdig telt", "opp på ni").said == "Ni! Ingrid drikk. Tel til tre."
    assert "Greit" in table.type("ferdig telt", "Hagefyr, vi kan reglane").said
    assert "lågast" not in table.type("opp på ess").said


@pytest.mark.parametrize(
    ("card", "line", "tip"),
    [
        ("2H", "hjarter to", "to kort for kvar"),
        ("3H", "hjarter tre", "hoppar over nestemann"),
        ("8S", "spar åtte", "vel ny farge"),
        ("KH", "hjarter konge", "snur retninga"),
        ("9H", "hjarter ni", "ropar juks"),
        ("9S", "spar ni", "ropar juks"),  # a cheat gets the same tip as a fair play
    ],
)
def test_gabong_tips(card, line, tip):
    deck = f"4C {card} 4D 5C 5D 6C 6D 7C 7D 9C 9D 10C 10D JC JD 6H"
    table = Table(game="gabong", grid=deck, setup={"cards": "dealt"}, typed=True)
    assert tip in table.tap("lesson").type(line).said


def test_real_special_cards_are_told_while_the_table_deals():
    table = playing("gabong", "real").tap("lesson")
    assert "snur retninga" in table.wait(LESSON_SECONDS + 1).said
    assert table.tap("lesson").wait(LESSON_SECONDS + 1).said == ""


def test_hagelukingar_are_counted_with_a_real_deck():
    table = real().shout("hageluking")
    assert "Nummer ein av tre" in table.said and table.shout("hageluking", after=3)["hagelukingar"] == 1
    assert table.type("hageluking", "angre")["hagelukingar"] == 1
    assert "Siste hageluking" in table.type("hageluking", "rett", "hageluking").said
    table = table.resumed()
    assert (table["hagelukingar"], table["turn"]) == (3, "Ingrid")
    assert table.type("hageluking", "ja")["phase"] == "over"


def test_a_dispute_keeps_the_hageluking():
    table = real().type("bom to", "ein", "to", "hageluking", "nei, Sara")
    assert (table.drinking[0][0], table["hagelukingar"]) == ("Sara", 1)
