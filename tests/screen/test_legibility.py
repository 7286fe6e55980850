"""No text is cut or covered: every kind of screen is measured, with 15 long names, in each language and size."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.screen.test_slips import SWEDES, shot, typed
from tests.screen.test_table_page import GRID, pile, press, title
from voice.screen import texts

MEASURE = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")
TABLE_SIZES = [(1280, 720), (1280, 800), (1920, 1080)]
PHONE_SIZES = [(360, 640)]
SMALLEST_PX = 11
NAMES = ["Kristoffer", *SWEDES[1:]]

every_language = pytest.mark.parametrize("lang", texts.LANGUAGES)


@pytest.fixture
def look(pace, lang):
    """Measures a page at each size. All that was wrong is told at the end, so that one run shows it all."""
    faults = []

    def measure(page, name, sizes=TABLE_SIZES):
        pace.catch_up()
        if "HAGEFYR_SHOTS" not in os.environ:  # painting takes most of the time, and changes no measure
            page.evaluate("document.body.style.opacity = 0; document.body.style.background = 'none'")
        # The size that it has comes first, which saves a change.
        for width, height in sorted(sizes, key=lambda size: size != tuple(page.viewport_size.values())):
            page.set_viewport_size({"width": width, "height": height})
            faults.extend(f"{name} at {width}x{height}: {each}" for each in page.evaluate(MEASURE, SMALLEST_PX))
            if (width, height) == sizes[0]:
                shot(page, f"{name}-{lang}")

    yield measure
    assert not faults, "\n".join(faults)


def act(table, intent, seat=None, **slots):
    """The same in every language."""
    version = table.state["version"]
    table.party.submit({"type": "intent", "intent": intent, "slots": slots}, seat=seat)
    table.wait(0.5)
    assert table.state["version"] > version, intent


def phone_of(window, page, name):
    page.locator(".headline [data-key=phones]").click()
    url = page.locator(".phones .url").inner_text()
    phone = window(url, {"width": 360, "height": 640})
    phone.get_by_role("button", name=name).click()
    expect(phone.locator("#door")).to_be_hidden()
    return phone


def labels(page, selector):
    return page.locator(selector).all_text_contents()


@every_language
def test_hageleik_as_the_laptop_deals_it(evening, window, look, lang):
    table = evening(f"{GRID} 5S 6S 7S 8S 9S 10S JS QS KC QC JC 10C 2D")
    table.start("hageleik", NAMES, lang=lang)
    page = window(table.url)
    for direction in ["up"] * 9 + ["down"] * 3:
        act(table, "guess", direction=direction, row=1, column=4)
    expect(pile(page, 1, 4).locator(".size")).to_have_text("13")
    look(page, "grid")
    hints = [hint["text"] for hint in table.state["can_say"] if hint["intent"] == "help"]
    expect(page.locator("#hints [data-key=help] span")).to_have_text(hints)
    assert len(set(labels(page, ".seat .name"))) == len(NAMES)
    press(page, "ArrowUp")
    look(page, "half-move")
    press(page, "Escape", "Escape")
    look(page, "menu")
    press(page, "l")
    look(page, "choices")
    press(page, "Escape")
    act(table, "guess", direction="same", row=1, column=4)
    act(table, "join", new="Maximilian Alexander Nykomling", name=NAMES[2])
    expect(page.locator("[data-name$=Nykomling]")).to_contain_text(texts.load(lang)["table"]["joining"])
    look(page, "count")
    press(page, "Shift+N")
    look(page, "question")


@every_language
def test_hageleik_with_real_cards_and_a_phone(evening, window, look, lang):
    table = evening()
    table.start("hageleik", NAMES, cards="real", lang=lang)
    page, me = window(table.url), NAMES[12]
    phone = phone_of(window, page, me)
    look(page, "phones")
    press(page, "Escape")

    def both(name):
        look(page, name)
        look(phone, f"phone-{name}", PHONE_SIZES)

    act(table, "turn_is", name=NAMES[11])
    both("turn")
    expect(phone.locator("#doing h1")).to_contain_text("Maximilian Lindström")
    act(table, "equal_alone", name=me)
    both("size")
    phone.locator(".pad button:text-is('13')").click()
    both("names")
    places = [each.bounding_box() for each in phone.locator(".names button").all()]
    phone.locator(".names button").nth(11).click()
    expect(phone.locator(".names [aria-pressed=true]")).to_have_count(1)
    assert [each.bounding_box() for each in phone.locator(".names button").all()] == places
    both("picked")
    act(table, "name", name=NAMES[2])
    expect(phone.locator(".lesser [data-move=count]")).to_have_count(1)
    both("two-counts")
    act(table, "empty", name=NAMES[2])
    expect(title(page)).to_contain_text(table.state["question"])
    both("unsure")
    act(table, "count_done")
    act(table, "equal", name=me, number=30)
    for name in NAMES[1:3]:
        act(table, "name", name=name)
    expect(phone.locator(".lesser [data-move=count]")).to_have_count(2)
    look(phone, "phone-two-hops", PHONE_SIZES)
    act(table, "count_done")
    act(table, "wrong", name=NAMES[10], number=30)
    for intent in ("count_next", "empty"):
        act(table, intent)
    look(page, "one-count")


@every_language
def test_set_up_and_the_score_sheet(evening, window, look, lang):
    table = evening()
    table.party.submit({"type": "settings", "lang": lang})
    page = window(table.url)
    page.locator(".newcomer").fill(",".join(NAMES) + ",")
    expect(page.locator(".roster li")).to_have_count(len(NAMES))
    look(page, "set-up")
    table.start("gabong", NAMES, cards="real", lang=lang)
    look(page, "crib")
    press(page, "g")
    look(page, "whose-gabong")
    press(page, "n")
    for out in NAMES[11:13]:
        act(table, "out", name=out)
        for n in range(len(NAMES) - 1):
            act(table, "points", points=10 + 5 * n)
    act(table, "set_total", name=NAMES[3], points=75)
    look(page, "chart")
    expect(page.locator("caption")).to_be_in_viewport(ratio=0.99)
    for selector in (".chart .label", "tbody th"):
        assert len(set(labels(page, selector))) == len(NAMES)
    act(table, "out", name=NAMES[10])
    act(table, "points", points=30)
    look(page, "hands")
    table.party.submit({"type": "lobby"})
    table.settle()
    page = window(table.url)
    expect(page.locator(".saved")).to_be_visible()
    look(page, "saved")


@every_language
def test_dealt_gabong_and_a_phone(evening, window, look, lang):
    table = evening()
    table.start("gabong", NAMES, cards="dealt", lang=lang)
    page = window(table.url)
    look(page, "gathering")
    phone = phone_of(window, page, NAMES[12])
    press(page, "Escape")
    for name in NAMES:
        act(table, "touch", seat=name)
    look(page, "dealt")
    look(phone, "phone-hand", PHONE_SIZES)
    page.keyboard.down("k")
    expect(page.locator("#peek")).to_be_visible()
    look(page, "peek")
    page.keyboard.up("k")
    press(page, "Shift+Q", "j")
    look(page, "over")
    look(phone, "phone-ranking", PHONE_SIZES)


@pytest.mark.parametrize("lang", ["sv"])
def test_a_headline_beside_a_button_is_whole(evening, window, look, lang):
    table = evening(f"{GRID} AD")
    table.start("hageleik", ["Ola", "Kristoffer", "Nils"], lang=lang)
    page = window(table.url)
    typed(table, "upp på kung", "ett två")
    expect(page.locator(".headline [data-key=drinks]")).to_be_visible()
    expect(title(page)).to_have_text("Kristoffer står på tur")
    look(page, "headline")


def test_the_measure_finds_each_kind_of_fault(window):
    page = window("about:blank")
    page.set_content(
        """<p style="width: 40px; overflow: hidden; white-space: nowrap" id="box">Kristoffer står på tur</p>
        <p style="position: absolute; top: 100px">13</p><p style="position: absolute; top: 100px">Ola</p>
        <p style="font-size: 6px">hjelp</p><p style="position: absolute; left: -9px; top: 200px">Nils</p><p>Hel</p>"""
    )
    assert page.evaluate(MEASURE, SMALLEST_PX) == [
        '"Kristoffer står på tur" leaves its box',
        '"Ola" overlaps "13"',
        '"hjelp" is only 6.0 px',
        '"Nils" is off the screen',
    ]
