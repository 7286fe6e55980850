"""Teaching words, in a real browser."""

from playwright.sync_api import expect


def test_teach_an_ignored_line_be_refused_and_try_it(evening, window):
    table = evening()
    table.start("hageleik")
    table.party.type("spol attende vene")
    page = window(table.url)
    page.locator('[data-key="menu"]').click()
    page.locator('[data-key="teach"]').click()
    box = page.locator("#teach")
    box.locator("select").select_option("undo")
    box.locator("input").fill("tomt glas")
    page.keyboard.press("Enter")
    expect(box.get_by_role("status")).to_have_text("«tomt glas» tyder allereie noko anna: Tomt glas.")
    box.get_by_role("button", name="spol attende vene").click()
    page.keyboard.press("Enter")
    expect(box.locator("li")).to_contain_text("spol attende veneAngre")
    box.get_by_role("button", name="Prøv høgt").click()
    expect(box.get_by_role("status")).to_contain_text("Sei «spol attende vene» no")
    table.party.type("spol attende vene")
    expect(box.get_by_role("status")).to_contain_text("Eg høyrde")
    assert table.state["game"] == "hageleik"
    box.get_by_role("button", name="Gløym").click()
    expect(box.locator("li")).to_have_count(0)
