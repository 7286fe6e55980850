"""The page of saved games, in a real browser."""

from playwright.sync_api import expect

from tests.screen.test_slips import SWEDES, shot, typed

ROUND = ("Ola er ute", "30 poeng", "20 poeng")


def to_lobby(table):
    table.party.submit({"type": "lobby"})
    table.settle()


def test_every_unfinished_game_is_listed_and_can_be_opened_or_discarded(evening, window):
    table = evening()
    table.start("gabong", ["Ola", "Ingrid", "Nils"], rules={"rounds": 1})
    typed(table, *ROUND)
    for other in ("Kari", "Per"):
        table.start("gabong", ["Ola", other, "Nils"], rules={"rounds": 5})
        typed(table, *ROUND)
    for _ in range(2):
        table.start("hageleik", SWEDES)
        typed(table, "opp dealer vel")
    to_lobby(table)
    page = window(table.url, {"width": 1280, "height": 720})
    rows = page.locator(".others li")
    expect(page.locator(".welcome")).to_contain_text("Hageleik")
    expect(rows).to_contain_text(["Hageleik", "Ola, Per og Nils", "Ola, Kari og Nils", "Ferdig"])
    shot(page, "saved")
    rows.nth(1).get_by_role("button", name="Forkast").click()
    expect(rows).to_have_count(4)
    rows.nth(1).get_by_role("button", name="Ja, forkast").click()
    expect(rows).to_contain_text(["Hageleik", "Ola, Kari og Nils", "Ferdig"])
    expect(rows).to_have_count(3)
    rows.nth(1).get_by_role("button", name="Hald fram").click()
    expect(page.locator(".saved")).to_have_count(0)
    assert (table.state["round"], table.state["scores"]) == (2, {"Ola": 50, "Kari": 0, "Nils": 0})


def test_the_last_finished_game_is_reopened_from_set_up(evening, window):
    table = evening()
    table.start("gabong", rules={"rounds": 1})
    typed(table, "Ola er ute", "30 poeng", "200 poeng")
    to_lobby(table)
    page = window(table.url, {"width": 1280, "height": 720})
    expect(page.locator(".setup")).to_be_visible()
    shot(page, "setup-with-saved")
    page.get_by_role("button", name="Lagra spel (1)").click()
    shot(page, "finished")
    page.get_by_role("button", name="Opne att").click()
    expect(page.locator(".saved")).to_have_count(0)
    typed(table, "angre", "20 poeng")
    assert (table.state["phase"], table.state["scores"]["Ola"]) == ("over", 50)


def test_gabong_waits_on_the_page_for_one_who_is_on_a_break(evening, window):
    table = evening()
    table.start("hageleik")
    typed(table, "Nils tek pause", "Hagefyr, byt spel")
    page = window(table.url)
    expect(page.locator("main")).to_contain_text("De må vere minst tre")
    shot(page, "gabong-waits")
    page.keyboard.press("b")
    table.settle()
    assert (table.state["players"], table.state["paused"]) == (["Ola", "Ingrid", "Nils"], False)
