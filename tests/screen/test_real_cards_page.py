"""Hageleik with real cards, in a real browser."""

from playwright.sync_api import expect

from tests.screen.test_slips import FIVE, SWEDES, is_cut, shot, typed
from tests.screen.test_table_page import press, title


def test_from_set_up_through_a_turn_of_each_kind(evening, window):
    table = evening()
    page = window(table.url)
    page.locator("[data-key=game-hageleik_real]").click()
    page.get_by_placeholder("Skriv eit namn").click()
    page.keyboard.type("\n".join(FIVE) + "\n")
    page.locator("[data-key=intro]").uncheck()
    shot(page, "real-set-up")
    page.locator("[data-key=start]").click()
    expect(page.locator(".big-name")).to_have_text("Ola")
    press(page, "ArrowUp")
    expect(page.locator(".big-name")).to_have_text("Ingrid")
    shot(page, "real-turn")
    press(page, "ArrowDown")
    expect(page.locator(".sizes")).to_contain_text("Ingrid bomma")
    page.locator('.seat[data-name="Nils"] button').click()
    expect(page.locator(".sizes")).to_contain_text("Nils bomma")
    shot(page, "real-size")
    page.keyboard.type("18\n")
    expect(title(page)).to_have_text("Nils drikk")
    typed(table, "ein to tre")
    expect(page.locator(".dial")).to_have_text("3av 18")
    shot(page, "real-count")
    press(page, "Escape")
    expect(page.locator("#sheet button:has(kbd:text-is('Enter'))")).to_have_text(["Ferdig teltEnter"])
    press(page, "Escape")
    page.locator(".drinking [data-key=empty]").click()
    expect(title(page)).to_have_text("Ingrid drikk")
    press(page, "Enter")  # ends the count, and is no second click
    page.locator(".turn [data-key=equal_alone]").click()
    page.locator(".pad").get_by_text("6", exact=True).click()
    expect(page.locator(".seat.pickable")).to_have_count(4)
    expect(title(page)).to_have_text("Sara vel to som drikk")
    shot(page, "real-choose")
    typed(table, "Ola og Nils")
    expect(page.locator(".dial")).to_have_count(2)
    shot(page, "real-two")
    typed(table, "ferdig telt", "bom")
    expect(page.locator(".sizes")).to_be_visible()
    press(page, "Escape")
    expect(page.locator(".big-name")).to_have_text("Per")
    press(page, "x")
    expect(page.locator(".question")).to_contain_text("slutt")
    press(page, "j")
    expect(title(page)).to_have_text("Spelet er slutt")


def test_long_names_fit(evening, window):
    table = evening()
    table.start("hageleik", SWEDES, cards="real", lang="sv")
    page = window(table.url)
    expect(page.locator(".big-name")).to_contain_text("Ann-Charlotte")
    shot(page, "real-swedes")
    assert not is_cut(page.locator(".name, .big-name"))
    typed(table, "lika, 9", f"{SWEDES[1]} och {SWEDES[8]}")
    expect(page.locator(".dial")).to_have_count(2)
    shot(page, "real-swedes-two")
    cloth, drinking = page.locator(".cloth").bounding_box(), page.locator(".drinking > .row").bounding_box()
    assert drinking["y"] + drinking["height"] <= cloth["y"] + cloth["height"]
