"""A lesson's picture and its offer, and what a card in a hand tells of itself."""

from playwright.sync_api import expect

from tests.screen.test_legibility import every_language, look  # noqa: F401 (a fixture)
from tests.screen.test_slips import shot

KINDS = [("hageleik", "dealt"), ("hageleik", "real"), ("gabong", "dealt"), ("gabong", "real"), ("count", "real")]


@every_language
def test_every_picture_can_be_read(evening, window, look, lang):  # noqa: F811
    table = evening()
    table.start("hageleik", lang=lang)
    page = window(table.url)
    for game, cards in KINDS:
        table.party.submit({"type": "intent", "intent": "lesson", "slots": {"game": game, "cards": cards}})
        table.settle()
        expect(page.locator("#lesson ol li")).to_have_count(3)
        look(page, f"lesson-{game}-{cards}", [(1280, 720)])
    page.keyboard.press("Escape")
    expect(page.locator("#lesson")).to_be_hidden()


def test_a_lone_newcomer_takes_the_offer_and_reads_a_card(evening, window):
    table = evening("KH 9H 4D 8S 5D 6C 5C 7C 7D 2D 9D 10C 3D JC JD 6H")
    table.start("gabong", ["Ola"], cards="dealt", rules={"computers": 2})
    table.party.call(table.party.dialog.lessons.offer)
    page = window(table.url)
    expect(page.locator("#peek .does")).to_have_text(["+2", "Hopp", "Farge", "Snu"])
    shot(page, "lesson-offer")
    page.locator("#notices [data-key=yes]").click()
    page.locator("[data-key=skip-lesson]").click()
    for card, tells in (("KH", "Snur retninga · 10 poeng"), ("5C", "Vanleg kort · 5 poeng")):
        page.locator(f"#peek [data-action='{card}']").click()
        expect(page.locator("#peek .hand-actions p")).to_have_text(tells)
    shot(page, "lone-hand")
