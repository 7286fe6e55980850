"""Questions are answered from the game as it stands, and from the rules of either game."""

import pytest

from tests.dialog.gabong.table import stacked
from tests.table import FIVE, Table, counting, lasting, real
from voice.dialog.common.answering import QUESTIONS
from voice.storage import settings

ROUND = ("Ola er ute", "ti poeng", "tjue poeng")


def hageleik(**more):
    """Ola was right on a nine, Ingrid wrong on a queen, and Nils has said "ein"."""
    return Table("4S 5S", FIVE, **more).type("ned på ni", "opp på dame", "ein")


def real_hageleik(**more):
    return real(**more).type("bom åtte", "ein to")


def gabong(**more):
    return Table(game="gabong", grid="", **more).type(*ROUND)


def dealt(hands=("", "5H 2H 8S", ""), **more):
    """Ingrid is to play on the nine of hearts."""
    return Table(game="gabong", grid=stacked(hands, "9H"), typed=True, setup={"cards": "dealt"}, **more)


def ask(table, question):
    return table.type(f"Hagefyr, {question}").said


CANNOT_SEE = "Det kan eg ikkje sjå. Det er de som har korta."
ANSWERS = {
    hageleik: {
        "hur många kort finns det kvar i leken?": "Stokken har trettifire kort att før hagelukinga.",
        "hvem er det som teller nå": "Sara har neste tal.",
        "kva tal er vi på": "De har talt til ein av to. Sara har neste tal.",
        "hvor langt har vi kommet": "De har talt til ein av to. Sara har neste tal.",
        "kem e det som drikk": "Ingrid drikk til to.",
        "vilken hög har flest kort": "Spar fire og spar fem, med to kort kvar.",
        "hvilken bunke er tynnest": "Fjorten bunkar har eitt kort kvar.",
        "hvor mange kort ligger på spar fem": "Bunken med spar fem har to kort.",
        "hvorfor må Ingrid drikke": "Ingrid sa opp på dame, men kortet var fem. Ingrid drikk til to.",
        "varför dricker Nils": "Nils drikk ikkje no.",
        "hvem leder": "Hageleik har ingen poeng og ingen vinnar.",
        "hva er neste kort": "Det kan eg ikkje røpe.",
        "hva kan jeg legge": "Tel ferdig først. Så vel Nils ein bunke, og seier opp, ned eller likt.",
        "hva er en dame verdt": "Dame tel som tolv. Ess er lågast, og konge er høgast.",
        "hvor mye er en åtter verdt i Gabong": "I Gabong: Åttar gir femti poeng.",
        "vad gör treor": "I Gabong: Ein trear hoppar over nestemann.",
        "hvor mange kan spille Gabong": "I Gabong: Minst tre og høgst tjue.",
        "hvem har drukket mest": "Det kan eg ikkje svare på.",
    },
    real_hageleik: {
        "hvor mange kort er det igjen": CANNOT_SEE,
        "kvifor må eg drikke": "Ola gjetta feil på ein bunke med åtte kort. Ola drikk til åtte.",
        "hva er den største bunken": "Den største bunken eg har høyrt om, hadde åtte kort.",
        "hvor mange rader er det igjen": "Fire rader ligg på bordet, og tre hagelukingar står att.",
    },
    counting: {
        "hvor langt skal vi telle": "De skal telje til åtte, og har ikkje byrja. Ingrid har neste tal.",
        "hvorfor drikker Ola": "De sa at Ola skulle drikke. Ola drikk til åtte.",
        "hvilken runde er det": "Det kan eg ikkje svare på.",
    },
    gabong: {
        "vem ligger bäst till": "Ola leier og har tretti.",
        "hvem har minst poeng": "Ingrid og Nils ligg sist med null poeng.",
        "kva ligg Ola på": "Ola har tretti poeng.",
        "Nils sine poeng, takk": "Nils har null poeng.",
        "hur många omgångar är det kvar": "Runde to av fem. Tre er att etter denne.",
        "hvem vant forrige runde": "Ola gjekk ut i runde ein. Ola leier og har tretti.",
        "hvor mye teller kongen": "Konge gir ti poeng.",
        "hva skjer når jeg legger en konge": "Kvar konge snur retninga.",
        "hva har Ola på hånda": CANNOT_SEE,
        "hva er hageluking": "I Hageleik: Når stokken er tom, blir nedste rad stokka til ein ny. Det skjer tre gonger.",
    },
    dealt: {
        "vad får jag lägga nu": "Hjarter ni ligg øvst. Ingrid kan leggje hjarter, niar eller åttar, eller trekkje.",
        "kan jeg legge en åtter": "Hjarter ni ligg øvst. Ingrid kan leggje hjarter, niar eller åttar, eller trekkje.",
        "hvor mange kort sitter Nils med": "Nils har fem kort.",
        "hvor mange kort er det igjen i bunken": "Trekkbunken har åttiåtte kort att.",
        "har Ingrid en åtter": "Det kan eg ikkje røpe.",
        "hvilken vei går det": "Turen går med klokka.",
    },
}


@pytest.mark.parametrize("start", ANSWERS)
def test_a_question_is_answered_and_changes_nothing_and_needs_the_wake_word(start):
    table = start()
    before = lasting(table.state)
    assert {question: ask(table, question) for question in ANSWERS[start]} == ANSWERS[start]
    assert [question for question in ANSWERS[start] if table.type(question).said] == []
    assert lasting(table.state) == before


@pytest.mark.parametrize("lang", ["nn", "nb", "sv"])
@pytest.mark.parametrize("start", ANSWERS)
def test_every_question_has_an_answer_in_every_game_and_in_a_pause(start, lang):
    table = start(lang=lang)
    for _ in ("in play", "in a pause"):
        assert [question for question in QUESTIONS if not table.tap(question).said] == []
        table.tap("pause")


def test_a_tap_with_nonsense_in_it_does_no_harm():
    for table in (hageleik(), dealt()):
        for question in (*QUESTIONS, "rule_help", "card_does", "card_worth"):
            assert table.tap(question, name="Nobody", topic=["x"], rank=99).said == ""
        assert "Ingen" not in table.tap("card_does", topic=["x"], rank=3).said


def test_why_somebody_drinks_follows_hand_overs_and_undo():
    table = hageleik().type("tomt glas")
    assert ask(table, "kvifor drikk Sara") == "Ingrid tømde glaset før Sara rakk talet sitt. Sara drikk til to."
    assert ask(table.type("nei, Per"), "kvifor drikk Per").startswith("De sa at Per skulle drikke.")
    assert (
        ask(table.type("angre", "angre", "to"), "kvifor drakk Ingrid") == "Ingrid sa opp på dame, men kortet var fem."
    )
    likt = Table("9S", FIVE).type("likt på ni", "Sara og Per").resumed()
    assert ask(likt, "kvifor drikk Per") == "Ola gjetta rett på likt, og valde Sara og Per. Per drikk til to."
    assert ask(likt, "kven tel") == "Sara og Per drikk til to. Eg kan ikkje følgje to teljingar på ein gong."


def test_the_biggest_pile_is_named_with_its_place():
    assert ask(Table(), "kva bunke er størst") == "Alle bunkane har eitt kort."
    table = Table("4S").type("ned på ni")
    assert ask(table, "kva bunke er størst") == "Størst er spar fire, med to kort: rad ein, kolonne fire."


def test_the_sheet_by_this_tables_rules():
    table = gabong(scoring="lowest", rounds=2)
    table.party.dialog.less_talk = True
    assert table.type("kven leier").said == "Ola leier og har null."
    assert ask(table, "kven har flest poeng") == "Nils ligg sist med tjue poeng."
    assert ask(table, "kva runde er det") == "Runde to av to, den siste."
    assert table.type("Ingrid: Hagefyr, kor mange poeng har eg").said == "Ingrid har ti poeng."
    assert ask(table.type(*ROUND), "kven vann").startswith("Ola vinn med null poeng!")


def test_what_may_be_played_follows_the_table():
    assert ask(dealt().type("hjarter to"), "kva kan eg leggje").endswith(
        "Nils må leggje ein toar, eller trekkje to kort."
    )
    assert "ein toar eller ein åttar" in ask(dealt(eight_stops_two="on").type("hjarter to"), "kva kan eg leggje")
    wished = ask(dealt().type("spar åtte, eg vil ha ruter", "trekk"), "kva kan eg leggje")
    assert wished.endswith("Fargen er ruter. Nils kan leggje ruter eller åttar, eller seie pass.")


def test_the_other_games_rules_are_this_tables_too():
    settings.update(rules={"gabong": {"false_gabong": 5}})
    assert ask(Table(), "hva koster falsk gabong") == "I Gabong: Falsk Gabong kostar fem kort."


def test_no_answer_and_no_help_depends_on_a_hand():
    one, other = dealt(("8S 8H", "5H 2S 2D", "AS AD AC 2S 4S")), dealt(("KS KH", "QS 3S 3D", "QS QH JS JH 7S"))
    for question in (*QUESTIONS, "help"):
        for name in ("Ingrid", "Nils"):
            assert one.tap(question, name=name, rank=8).said == other.tap(question, name=name, rank=8).said != ""
    assert lasting(one.state) == lasting(other.state)


@pytest.mark.parametrize("line", ["Hagefyr", "Hagefyr, kva heiter hunden din", "Hagefyr, pølse med lompe"])
def test_repeat_goes_back_to_the_last_line_that_told_something(line):
    table = Table("4S").type("opp på ni")
    told = table.said
    assert table.type(line).said not in ("", told)
    assert table.type("gjenta").said == ask(table, "hæ") == told
    assert ask(table, "kven tel") == table.type("gjenta").said == "Ingrid har neste tal."


ALWAYS_POSSIBLE = ("repeat", "help", "new_game", "pause", "standings", "check")
STATES = [
    (Table, ()),
    (hageleik, ()),
    (hageleik, ("Per tek pause", "pause")),
    (real, ("bom",)),
    (real, ("likt åtte", "Sara og Per")),
    (counting, ("ferdig telt",)),
    (gabong, ("Nils er ute",)),
    (dealt, ()),
    (dealt, ("trekk",)),
    (dealt, ("hjarter to",)),
    (lambda: dealt(cheating="off"), ("hjarter fem",)),
]


@pytest.mark.parametrize(("start", "lines"), STATES)
def test_nothing_that_is_offered_is_refused(start, lines):
    table = start().type(*lines)
    entries = table.party.dialog.language._book.entries["replies"]
    refusals = [each[-1].text for key, each in entries.items() if key.startswith(("refused_", "nothing_to_", "not_"))]
    for hint in (hint for hint in table["can_say"] if hint["intent"] not in ALWAYS_POSSIBLE):
        table.party.close()
        table = start().type(*lines, hint["text"])
        assert table.of("heard"), hint
        assert not any(table.said == text.replace("{name}", name) for text in refusals for name in FIVE), hint


def test_help_in_a_dealt_round():
    rule = "Hjarter ni ligg øvst. Ingrid kan leggje hjarter, niar eller åttar"
    table = dealt()
    assert ask(table, "hjelp").startswith(f"{rule}, eller trekkje. De kan seie: trekk, Gabong eller ")
    assert ask(table.type("trekk"), "hjelp").startswith(f"{rule}, eller seie pass. De kan seie: pass, Gabong eller ")
