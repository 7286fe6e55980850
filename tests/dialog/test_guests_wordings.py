"""What guests ask in their own words: the right answer, and no answer to what the laptop can't know."""

import pytest

from tests.dialog.test_answers import ask, dealt, gabong, hageleik
from tests.table import Table, lasting, real

CANNOT = "Det kan eg ikkje svare på."
LOSS = "Bommar du, drikk du medan dei andre tel til talet på kort i bunken."
MAY_PLAY = "Hjarter ni ligg øvst. Ingrid kan leggje hjarter"
BEGINNINGS = {
    gabong: {
        "hvem leder Eliteserien nå?": CANNOT,
        "hvem er best i fotball": CANNOT,
        "vem vann melodifestivalen?": CANNOT,
        "hur gick det för Hammarby i kväll?": CANNOT,
        "hvem vant Farmen i fjor?": CANNOT,
        "hvor mange poeng har Rosenborg?": CANNOT,
        "hvor mange poeng må til for å vinne?": "Den som går ut, får poenga",
        "hva gjør vi når bunken er tom?": "Alle korta utanom det øvste",
        "kan man legge to femmere samtidig?": "Du kan leggje fleire kort",
        "kan man gå ut på en åtter?": "Du kan gå ut på eit spesialkort",
        "teller esset som en eller fjorten?": "Ess på bordet tel som",
        "vilka är med?": "Ola, Ingrid og Nils er med.",
        "er du der?": "Ja?",
        "vem leder tävlingen?": "Ola leier",
        "hvem leder sammenlagt?": "Ola leier",
        "hvem leder, din blikkboks?": "Ola leier",
        "eg hugsar ikkje kven som leier": "Ola leier",
        "jeg fulgte ikke med, hvem er det egentlig som ligger først?": "Ola leier",
        "kor langt bak er Nils?": "Nils har null poeng. Ola leier og har tretti.",
        "korleis gjekk det med Nils?": "Nils har null poeng.",
        "kven kom på andreplass?": "Stillinga: Ola, tretti.",
        "er det lenge igjen?": "Runde to av fem.",
        "vad är damen bra för?": "Dame er eit vanleg kort.",
    },
    dealt: {
        "måste jag följa färg nu?": MAY_PLAY,
        "må eg trekkje?": MAY_PLAY,
        "når kan eg rope gabong?": "Når summen av heile handa",
        "kor finn eg korta mine?": "Når eg deler ut, ser du korta på mobilen",
        "eg har ikkje mobil": "Når eg deler ut, ser du korta på mobilen",
        "kven er nærast å gå ut?": "Ola har fem kort.",
        "hvem er etter meg?": "Etter Ingrid kjem Nils.",
    },
    hageleik: {
        "hva skjer hvis jeg bommer?": LOSS,
        "hvor mye må man drikke?": LOSS,
        "kva gjer eg når glaset er tomt?": "Rop tomt glas.",
        "er esset høyt eller lavt hos oss?": "Ess er lågast",
        "vad menas med lika?": "Gjettar du rett på likt",
        "är kungen högst?": "Ess er lågast",
        "kan man stå över?": "Du vel sjølv kva du drikk",
        "kor stor var bunken?": "De har talt til ein av to.",
        "kva rad er vi på?": "Fire rader ligg på bordet",
        "vem kommer efter Per?": "Etter Per kjem Ola.",
    },
}


@pytest.mark.parametrize("start", BEGINNINGS)
def test_answers(start):
    table = start()
    before = lasting(table.state)
    said = {question: ask(table, question)[: len(answer)] for question, answer in BEGINNINGS[start].items()}
    assert said == BEGINNINGS[start] and lasting(table.state) == before


def test_more_rounds_come_on_top_of_those_that_are_played():
    assert ask(gabong(), "vi tar tre runder til") == "Greitt. Vi spelar fire rundar."


def test_who_follows_after_a_king():
    assert ask(dealt(("", "KH 2H", "")).type("hjarter konge"), "kven er etter Nils") == "Etter Nils kjem Ingrid."


@pytest.mark.parametrize(
    ("line", "intent"),
    [
        ("gabongreglene", "lesson"),
        ("kossn spille man det her", "lesson"),
        ("ingen av oss kan dette, kan du lære oss det?", "lesson"),
        ("Nils sätter sig på Olas plats och tvärtom", "swap_seats"),
        ("Ola setter seg der Nils satt", "swap_seats"),
        ("fatta dig lite kortare", "talk_less"),
        ("hvordan får jeg kortene opp på mobilen?", "show_code"),
        ("jag hittar inte koden till mobilen", "show_code"),
        ("Nils må ut ein tur", "leave"),
        ("kan vi byrje på nytt?", "new_game"),
        ("nå er vi ferdige med spillet", "quit"),
        ("nå er det slutt med moroa", None),
        ("går det att byta kort", None),
        ("jeg vet ikke om vi skal spille med gris", "ask_rule"),
        ("Nils ska bara hämta en öl", "leave"),
        ("Ola orker ikke mer", "leave"),
        ("vi har fått en till, hon heter Maja", "join"),
        ("tyst med dig", "talk_less"),
        ("litt lavere, naboen sover", "softer"),
        ("mindre skravling takk", "talk_less"),
        ("vi vil gjerne ha gris med", "set_rule"),
        ("er vi halvveis?", "which_round"),
        ("kva om Ola ikkje vil drikke?", "rule_help"),
        ("vi kör igen", None),
    ],
)
def test_requests(line, intent):
    assert [each["intent"] for each in Table().type(f"Hagefyr, {line}").of("heard")] == ([intent] if intent else [])


@pytest.mark.parametrize("line", ["stokken er tom", "vi er tom for kort", "leken är slut på kort, vad gör vi nu?"])
def test_an_empty_real_deck_is_a_hageluking(line):
    assert real().type(line, "Hagefyr, er stokken tom?")["hagelukingar"] == 0
    assert real().type(f"Hagefyr, {line}")["hagelukingar"] == 1


def test_tips_go_on_in_a_resumed_game_and_none_is_told_twice():
    table = real().tap("lesson").type("bom to")
    told, table = table.said, table.type("ferdig telt").resumed()
    assert "tomt glas" in told and "tomt glas" not in table.type("bom to").said
    assert "Rett på likt" in table.type("ferdig telt", "likt to").said


def test_tips_that_were_stopped_stay_off_in_a_resumed_game():
    table = real().tap("lesson").type("rett", "Hagefyr, slutt å forklare", "rett").resumed()
    assert table.type("likt to").said.endswith("Nils, vel to som skal drikke.")
