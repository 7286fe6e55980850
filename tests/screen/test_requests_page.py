"""Requests on the table's page: seats and house rules by button, and the QR code when it is asked for."""

from playwright.sync_api import expect

from tests.screen.test_table_page import press


def test_seats_rules_and_the_code_in_a_dealt_round(evening, window):
    table = evening()
    table.start("gabong", ["Ola", "Ingrid", "Nils", "Sara"], cards="dealt")
    page = window(table.url)
    sheet = page.locator("#sheet")
    expect(page.locator(".seat")).to_have_count(4)

    press(page, "Shift+C")
    sheet.get_by_role("button", name="Åttar stoppar toar: Nei").click()
    sheet.get_by_role("button", name="Ja").click()
    expect(page.locator("#subtitles")).to_contain_text("Ein åttar stoppar ein toar.")
    press(page, "Shift+S", "1", "3")
    expect(page.locator(".seat").first).to_have_attribute("data-name", "Sara")

    for line in ("Nils tek pause", "Kari blir med", "Hagefyr, vis QR-koden"):
        table.party.type(line)
    expect(sheet.locator(".qr")).to_be_visible()
    table.party.type("Hagefyr, skjul QR-koden")
    expect(sheet).to_be_hidden()
    expect(page.locator('.seat[data-name="Nils"]')).to_contain_text("tek pause")
    expect(page.locator('.seat[data-name="Kari"]')).to_contain_text("ventar på plass")
