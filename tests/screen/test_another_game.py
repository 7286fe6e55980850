"""A game with no stage of its own still has a page."""

from playwright.sync_api import expect

from tests.another_game import list_the_game


def test_it_shows_the_turn_and_obeys_keys(evening, window, monkeypatch):
    list_the_game(monkeypatch, "another")
    table = evening()
    table.start("another", intro=True)
    page = window(table.url)
    expect(page.locator("#stage h1")).to_contain_text("Ola")
    page.keyboard.press("p")
    expect(page.locator("#stage h1")).to_have_text("Pause")
