"""The buttons for questions, in a real browser."""

from playwright.sync_api import expect

from tests.screen.test_slips import shot
from tests.screen.test_table_page import press


def choose(page, text):
    page.locator("#sheet .choices button").filter(has_text=text).first.click()


def test_questions_about_the_game_and_about_the_other_games_rules(evening, window):
    table = evening()
    table.start("hageleik")
    page = window(table.url)
    expect(page.locator(".card").first).to_be_visible()
    press(page, "?")
    shot(page, "questions")
    choose(page, "Kor mange kort er att?")
    expect(page.locator("#subtitles")).to_contain_text("Stokken har trettiseks kort att")
    press(page, "?")
    choose(page, "Reglane i Gabong")
    shot(page, "questions-gabong")
    choose(page, "Kva er kortet verdt")
    shot(page, "questions-card")
    choose(page, "8")
    expect(page.locator("#subtitles")).to_contain_text("I Gabong: Åttar gir femti poeng.")
