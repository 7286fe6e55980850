"""Gabong in a real browser: the table with three phones, and the scorekeeper."""

import re
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.screen.wire import wait_until

PHONE = {"width": 390, "height": 700}
HANDS = {"Ola": "KD QD JD 10D 6D", "Ingrid": "5S 6H 7H 4C AC", "Nils": "4H 7D AS KC QC"}
# One card at a time, and then the one that is turned up.
DECK = " ".join(" ".join(cards) for cards in zip(*map(str.split, HANDS.values()), strict=True)) + " 9H JS QS KS 10S"


def held(page):
    return set(page.locator(".hand [data-card]").evaluate_all("all => all.map(each => each.dataset.card)"))


def tap(page, *things):
    """Cards by their code, buttons by their label."""
    for thing in things:
        is_card = re.fullmatch(r"(10|[2-9AJQK])[SHDC]", thing)
        (page.locator(f'.hand [data-card="{thing}"]') if is_card else page.get_by_role("button", name=thing)).click()


@contextmanager
def party_held(table):
    """Taps queue up, as if they had come in the same instant."""
    let_go = threading.Event()
    table.party.call(let_go.wait)
    try:
        yield
    finally:
        let_go.set()


def join(window, page, name):
    phone = window(page.locator(".qr").first.get_attribute("alt"), PHONE)
    tap(phone, name)
    expect(phone.locator(".hand img")).to_have_count(5)
    return phone


def test_a_round_on_three_phones(evening, window, pace):
    table = evening(DECK)
    table.start("gabong", cards="dealt")
    page = window(table.url)
    expect(page.locator(".cloth")).to_contain_text("open for det lokale nettet")
    ola, ingrid, nils = (join(window, page, name) for name in HANDS)

    tap(nils, "Ta opp korta")  # before the dealer
    expect(nils.locator(".hand [data-card]")).to_have_count(6)
    tap(ola, "Ta opp korta")
    expect(ingrid.locator(".hand-actions")).to_contain_text("ligg klare")
    tap(ingrid, "Ta opp korta")
    expect(ingrid.locator(".hand [data-card]")).to_have_count(5)
    assert held(ingrid) == set(HANDS["Ingrid"].split())

    tap(ingrid, "5S", "Legg på")  # a spade on a heart
    expect(page.locator(".top")).to_have_attribute("data-card", "5S")
    shouts = [phone.get_by_role("button", name="Juks!") for phone in (ola, nils)]
    for shout in shouts:
        expect(shout).to_be_enabled()
    with party_held(table):  # both tap before either is answered, and only one counts
        for shout in shouts:
            shout.dispatch_event("click")
        pace.echo()
    expect(page.locator(".last-move")).to_have_text(re.compile("(Ola|Nils) tok Ingrid i juks"))
    expect(ingrid.locator(".hand [data-card]")).to_have_count(6)
    expect(ingrid.locator(".hand button", has_text="nytt")).to_have_count(2)  # the one taken back, and the penalty
    expect(ola.locator("#others li")).to_have_text(["Ingrid6", "Nils6"])

    nils.reload()
    expect(nils.locator("#status h1")).to_have_text("Din tur!")
    tap(nils, "4H", "Gøym eit kort", "KC", "Legg på")
    expect(nils.locator(".hand [data-card]")).to_have_count(4)
    expect(page.locator('.seat[data-name="Nils"] .bulb')).to_have_text("5")  # the table saw one card go

    expect(ola.locator("#status h1")).to_have_text("Din tur!")
    ola.get_by_role("button", name="Trekk").evaluate("button => { button.click(); button.click(); }")
    tap(ola, "Pass")
    expect(page.locator("#stage h1")).to_have_text("Ingrid sin tur")
    assert len(held(ola)) == table.state["hand_sizes"]["Ola"] == 6

    # Everybody sheds a card a turn, following or not, and nobody challenges.
    phones = {"Ola": ola, "Ingrid": ingrid, "Nils": nils}
    while not table.state["closing"]:
        phone, version = phones[table.state["turn"]], table.state["version"]
        expect(phone.locator("#status h1")).to_have_text("Din tur!")
        phone.locator(".hand button").first.click()
        phone.locator(".hand-actions .primary").first.click()
        wait_until(lambda: table.state["version"] > version)  # noqa: B023
    expect(page.locator("#stage h1")).to_have_text("Siste kort!")
    table.wait(10)
    for each in (page.locator("#stage h1"), ola.locator("#status h1")):
        expect(each).to_have_text("Nils gjekk ut")
    expect(page.locator('tr[data-name="Nils"] .total')).to_have_text(str(table.state["scores"]["Nils"]))

    page.keyboard.press("q")
    page.locator('#sheet [data-name="Ola"]').get_by_role("button").click()
    expect(ola.locator("#door h1")).to_have_text("Kven er du?")
    tap(nils, "Neste runde")
    expect(ingrid.locator(".hand img")).to_have_count(5)


def test_a_peek_lasts_while_its_key_is_held(evening, window):
    table = evening(DECK)
    table.start("gabong", cards="dealt")
    page = window(table.url)
    expect(page.locator(".top")).to_be_visible()
    page.keyboard.down("1")
    expect(page.locator("#peek [data-card]")).to_have_count(5)
    assert held(page) == set(HANDS["Ola"].split())
    page.keyboard.up("1")
    expect(page.locator("#peek [data-card]")).to_have_count(0)

    page.keyboard.down("k")
    tap(page, "6H", "Legg på")
    expect(page.locator(".top")).to_have_attribute("data-card", "6H")
    expect(page.locator("#peek")).to_be_hidden()
    assert table.state["hand_sizes"] == {"Ola": 5, "Ingrid": 4, "Nils": 5}


def test_one_person_sits_down_with_two_computers(evening, window):
    table = evening()
    page = window(table.url)
    page.locator(".newcomer").fill("Ola")
    page.locator("[data-key=game-dealt]").click()
    page.get_by_label("Dataspelarar").select_option("2")
    tap(page, "Start spelet")
    page.locator("[data-key=skip-lesson]").click()
    expect(page.locator(".seat")).to_have_count(3)
    page.keyboard.press("2")  # a computer's hand is nobody's to see
    version = table.state["version"]
    table.wait(20)
    assert table.state["version"] > version
    expect(page.locator("#peek h2")).to_have_text("Ola")  # his own is shown unasked
    expect(page.locator(".qr")).to_have_count(0)  # the network is closed until Ola asks
    page.keyboard.press("q")
    expect(page.locator("#sheet .qr")).to_be_visible()
    page.locator("[data-key=close-phones]").click()
    wait_until(lambda: "phones_open" not in table.party.notices)
    expect(page.locator("#peek [data-card]")).to_have_count(table.state["hand_sizes"]["Ola"])


def test_keeping_score_for_real_cards(evening, window):
    table = evening()
    table.start("gabong", cards="real", rules={"rounds": 1})
    page = window(table.url)
    expect(page.locator("#stage h1")).to_have_text("Ola gir, Ingrid byrjar")
    expect(page.locator(".crib li", has_text="Vel farge")).to_contain_text("50 p")
    page.keyboard.press("g")
    page.locator(".question").get_by_role("button", name="Ingrid").click()
    expect(page.locator("#stage h1")).to_have_text("Kva har Nils?")
    for rank in ("2", "2", "5"):
        page.get_by_role("button", name=rank, exact=True).click()
    expect(page.locator(".picked")).to_have_text("2 + 2 + 5 = 45 p")
    tap(page, "Tel opp")
    expect(page.locator("#stage h1")).to_have_text("Kva har Ola?")
    page.keyboard.type("25\n")
    expect(page.locator("#stage h1")).to_have_text("Ingrid vinn!")
    expect(page.locator("tbody tr").first).to_have_text("Ingrid170170")

    tap(page, "(25)")
    page.keyboard.type("30\n")
    expect(page.locator("tbody tr").first).to_have_text("Ingrid175175")
    expect(page.locator(".chart polyline")).to_have_count(3)
