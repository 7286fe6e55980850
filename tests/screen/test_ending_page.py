"""A finished game shows its recap whole, and a button starts the rematch."""

import pytest
from playwright.sync_api import expect

from tests.screen.test_legibility import NAMES, act, look  # noqa: F401 (a fixture)


@pytest.mark.parametrize("lang", ["sv"])
def test_hageleik_s_recap_and_rematch(evening, window, look, lang):  # noqa: F811
    table = evening()
    table.start("hageleik", NAMES, cards="real", lang=lang)
    act(table, "equal", name=NAMES[12], number=14)
    table.party.submit({"type": "intent", "intent": "last_card", "slots": {}})
    act(table, "yes")
    page = window(table.url)
    expect(page.locator(".highlights small")).to_have_text(["Största högen", "Modigast"])
    expect(page.locator("[data-kind=boldest_likt]")).to_contain_text("Lika, med 14 kort")
    look(page, "recap")
    page.locator(".ending [data-key=rematch]").click()
    expect(page.locator(".big-name")).to_contain_text(NAMES[1].split()[0])
