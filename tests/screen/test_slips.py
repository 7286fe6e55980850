"""Slips that people make at the laptop and on their phones, in a real browser."""

import os

import pytest
from playwright.sync_api import expect

from tests.screen.test_gabong_pages import DECK, HANDS, join, tap
from tests.screen.test_table_page import GRID, boxes_of, overlap, press, title
from tests.screen.wire import wait_until
from voice.ports.sound import Listened, Notice

FIVE = ["Ola", "Ingrid", "Nils", "Sara", "Per"]
SWEDES = [
    f"{first} {last}"
    for first in ("Ann-Charlotte", "Carl-Fredrik", "Maximilian Alexander")
    for last in ("Lindqvist", "Lindström", "Silfverstolpe", "Öfverström", "Gyllenhammar")
]


def shot(page, name):
    """With HAGEFYR_SHOTS=FOLDER, for looking at."""
    if folder := os.environ.get("HAGEFYR_SHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def typed(table, *lines):
    for line in lines:
        table.party.type(line)
    table.settle()


def double_click(table, pace, page, target):
    """The second click comes once the page has shown what the first did. Tells how many moves were made."""
    pace.catch_up()
    expect(target).to_be_enabled()
    version, box = table.state["version"], target.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for count, ms in ((1, 2000), (2, 150)):
        page.evaluate(f"msBetweenPresses = {ms}")
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        assert table.state["version"] > version
    page.evaluate("msBetweenPresses = 2000")
    return table.state["version"] - version


def is_cut(names):
    names.page.evaluate("document.fonts.ready.then(() => true)")
    is_too_big = "e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight * 1.3"
    return names.evaluate_all(f"all => all.some(e => e.clientWidth && ({is_too_big}))")


def test_a_double_click_acts_once(evening, window, pace):
    table = evening(f"{GRID} KH")
    table.start("hageleik", FIVE, rules={"likt": "in_turn"})
    page = window(table.url)
    typed(table, "likt på konge")
    assert double_click(table, pace, page, page.locator('.seat[data-name="Ingrid"] button')) == 1
    press(page, "2")
    expect(title(page)).to_have_text("Ingrid drikk")
    for target in (".drinking [data-key=dial]", ".drinking [data-key=count_done]", "#hints [data-key=undo]"):
        assert double_click(table, pace, page, page.locator(target)) == 1, target

    table.start("gabong", cards="dealt")
    typed(table, "trekk", "pass")
    for name in HANDS:
        table.party.submit({"type": "intent", "intent": "touch"}, seat=name)
    expect(page.locator(".stock")).to_be_visible()
    assert double_click(table, pace, page, page.locator(".stock")) == 1


def test_a_key_that_bounces_picks_one_name(evening, window):
    table = evening(f"{GRID} KH")
    table.start("hageleik", FIVE)
    page = window(table.url)
    typed(table, "likt på konge")
    expect(page.locator(".pickable")).to_have_count(4)
    page.evaluate("msBetweenPresses = 100")
    press(page, "1")
    expect(title(page)).to_contain_text("Ingrid og …")
    press(page, "1", "p")
    expect(title(page)).to_have_text("Pause")
    assert table.state["choosing"]["picked"] == ["Ingrid"]


def test_one_arrow_too_many_arms_nothing_and_escape_cancels_half_a_move(evening, window):
    table = evening(GRID)
    table.start("hageleik")
    page = window(table.url)
    expect(title(page)).to_have_text("Ola sin tur")
    press(page, "ArrowRight", "w")
    expect(page.locator("#subtitles")).to_have_text("Ola.")
    assert table.state["pending"] is None
    press(page, "ArrowUp")
    expect(page.locator(".half-move")).to_be_visible()
    press(page, "Escape")
    expect(title(page)).to_have_text("Ola sin tur")
    expect(page.locator("#sheet")).to_be_hidden()


def test_a_name_is_put_right_and_a_player_removed(evening, window):
    table = evening()
    table.start("hageleik", ["Olla", *FIVE[1:]])
    page = window(table.url)
    expect(title(page)).to_have_text("Olla sin tur")
    press(page, "Shift+R", "1")
    page.keyboard.type("Ola\n")
    expect(title(page)).to_have_text("Ola sin tur")
    press(page, "Shift+L", "5")
    expect(page.locator(".seat")).to_have_count(4)
    press(page, "Escape")
    shot(page, "menu")
    page.get_by_role("button", name="Tikk for kvart tal").click()
    wait_until(lambda: not table.party.settings.tick)
    page.get_by_role("button", name="Til oppsettet").click()
    expect(page.locator(".roster .name").first).to_have_value("Ola")
    expect(page.locator(".roster li")).to_have_count(4)


def test_long_names_are_told_apart_and_two_drinkers_can_be_disputed(evening, window):
    table = evening(f"{GRID} KH")
    table.start("hageleik", SWEDES, lang="sv")
    page = window(table.url)
    typed(table, "lika på kung")
    expect(page.locator(".pickable")).to_have_count(14)
    shot(page, "likt")
    assert not overlap(*boxes_of(page, ".question, .grid"))
    assert len(set(page.locator(".seat .name").all_text_contents())) == 15
    assert not is_cut(page.locator(".seat .name, h1"))
    for name in (SWEDES[1], SWEDES[11]):
        page.locator(f'.seat[data-name="{name}"]').click()
    expect(page.locator(".count h2")).to_have_text(["Ann-Charlotte Lindström", "Maximilian Lindström"])
    shot(page, "two")
    assert not is_cut(page.locator(".count h2, .count bdi"))
    assert len({round(dial.bounding_box()["y"]) for dial in page.locator(".dial").all()}) == 1

    page.locator(".drinking [data-key=drinks]").click()
    shot(page, "picker")
    assert not is_cut(page.locator("#sheet .choices span"))
    page.locator("#sheet").get_by_role("button", name=SWEDES[5]).click()
    expect(page.locator(".question")).to_contain_text("i stället för vem?")
    shot(page, "dispute")
    page.locator(".question .choices button").last.click()
    wait_until(lambda: [each["drinker"] for each in table.state["drinking"]] == [SWEDES[1], SWEDES[5]])


def test_an_advance_call_leaves_the_dispute_button(evening, window):
    table = evening(f"{GRID} AD 5D")
    table.start("hageleik", FIVE, rules={"advance_call": "on"})
    page = window(table.url)
    typed(table, "eg melder opp", "opp på rad 1 kolonne 2", "ein")
    expect(page.locator(".dial")).to_have_text("1av 2")
    shot(page, "count")
    typed(table, "to")
    page.locator(".headline [data-key=drinks]").click()
    page.locator("#sheet").get_by_role("button", name="Nils").click()
    expect(title(page)).to_have_text("Nils drikk")


def test_no_microphone_is_told_once_and_a_recording_has_a_sign(evening, window):
    class NoSound:
        def attach(self, send):
            send({"microphone": True})

        def detach(self, send):
            pass

    table = evening(sound=NoSound())
    page = window("about:blank")
    page.add_init_script("navigator.mediaDevices.getUserMedia = () => Promise.reject(new Error())")
    page.goto(table.url)
    table.party.report(Notice("microphone_missing"))
    table.party.report(Listened(0, 0, 0))
    table.party.report(Notice("recording", "recording to a folder"))
    expect(page.locator("[data-notice=recording]")).to_contain_text("Opptak")
    expect(page.locator("[data-notice=recording] button")).to_have_count(0)
    expect(page.locator("#notices li", has_text="mikrofon")).to_have_count(1)
    expect(page.locator("#listening")).to_have_text("Lyttar ikkje")
    shot(page, "notices")


def test_set_up_outlives_a_reload_and_refuses_a_name_twice_as_it_is_typed(evening, window):
    table = evening()
    table.start("hageleik")
    table.party.submit({"type": "lobby"})
    table.settle()
    page = window(table.url)
    expect(page.locator(".welcome")).to_be_visible()
    shot(page, "offer")
    tap(page, "Forkast spelet", "Tøm lista")
    assert table.party.session is None
    page.locator("[data-key=game-dealt]").click()
    expect(page.locator(".few")).to_contain_text("Dataspelarar")
    page.locator(".newcomer").press_sequentially("Kari\nÅse\nkari")
    expect(page.locator(".players .refusal")).to_contain_text("kari står alt på lista")
    press(page, "Enter")
    shot(page, "setup")
    page.reload()
    expect(page.locator(".roster .name")).to_have_count(2)
    expect(page.get_by_label("Spelar 2")).to_have_value("Åse")
    tap(page, "Start spelet")
    expect(page.locator("footer .error")).to_contain_text("kan fylle")


@pytest.mark.parametrize(("scoring", "winner"), [("book", "175"), ("lowest", "-100")])
def test_the_score_sheet_keeps_what_is_typed_and_what_is_right(evening, window, scoring, winner):
    table = evening()
    table.start("gabong", cards="real", rules={"scoring": scoring})
    page = window(table.url)
    typed(table, "Ingrid har gabong", "tretti poeng")
    expect(title(page)).to_have_text("Kva har Ola?")
    page.keyboard.type("4")
    table.wait(10)
    wait_until(lambda: "rather_hand" not in table.state["intents"])
    wait_until(lambda: page.evaluate("import('/table/app.js').then(({ can }) => !can('rather_hand'))"))
    page.keyboard.type("5\n")
    assert wait_until(lambda: table.state["history"])[0]["hands"] == {"Ola": 45, "Ingrid": 0, "Nils": 30}

    first, version = table.state["history"], table.state["version"]
    page.locator("td .out").click()
    expect(page.locator("#sheet input")).to_have_value(winner)
    press(page, "Enter")
    wait_until(lambda: table.state["version"] > version)
    typed(table, "Nils er ute", "ti poeng")
    expect(title(page)).to_have_text("Kva har Ingrid?")
    press(page, "e")
    tap(page, "Runde 2")
    page.locator("#sheet").get_by_role("button", name="Ola").click()
    page.keyboard.type("20\n")
    wait_until(lambda: table.state["hands"] == {"Ola": 20})
    assert table.state["history"] == first

    press(page, "Shift+O")
    page.locator("#sheet").get_by_role("button", name="Nils").click()
    tap(page, "Med siste kort")
    wait_until(lambda: (table.state["history"][0]["out"], table.state["history"][0]["gabong"]) == ("Nils", False))


def test_a_halving_is_marked(evening, window):
    table = evening()
    table.start("gabong", cards="real", rules={"halve_on_hundred": "on"})
    page = window(table.url)
    typed(table, "Ingrid er ute", "50 poeng", "50 poeng")
    expect(page.locator('tr[data-name="Ingrid"]')).to_have_text("Ingrid100/250")
    shot(page, "halved")


@pytest.mark.parametrize("seats", [3, 12])
def test_the_score_sheet_s_legend_is_large_and_in_view(evening, window, seats):
    table = evening()
    table.start("gabong", SWEDES[:seats], cards="real", lang="sv", rules={"halve_on_hundred": "on"})
    page = window(table.url)
    typed(table, f"{SWEDES[0]} är ute", *["100 poäng"] * (seats - 1))
    legend = page.locator("caption")
    expect(legend).to_contain_text("halverades")
    shot(page, f"legend-{seats}")
    sheet, caption = boxes_of(page, ".scores .sheet, caption")
    assert caption["bottom"] <= sheet["bottom"]
    assert legend.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 20


def test_a_lone_player_s_hand_stays_up_beside_the_top_card(evening, window):
    table = evening(DECK)
    table.start("gabong", ["Ola"], cards="dealt", rules={"computers": 2, "cheating": "off"})
    page = window(table.url)
    expect(page.locator(".top")).to_be_visible()
    press(page, "1")
    expect(page.locator("#peek [data-card]")).to_have_count(5)
    while table.state["turn"] != "Ola":
        table.wait(7)
    page.locator("#peek [data-key=draw]").click()
    page.locator("#peek [data-key=pass]").click()
    wait_until(lambda: table.state["turn"] != "Ola")
    expect(page.locator("#peek [data-card]")).to_have_count(6)
    shot(page, "peek")
    assert not overlap(*boxes_of(page, "#peek, .top"))


def test_a_phone_in_a_pause_after_a_while_and_after_sleep(evening, window):
    table = evening(DECK)
    table.start("gabong", cards="dealt")
    ola = join(window, window(table.url), "Ola")
    tap(ola, "Ta opp korta")
    expect(ola.get_by_role("button", name="Gabong!")).to_be_visible()
    typed(table, "pause")
    expect(ola.locator("#said")).to_have_text("Pause.")
    expect(ola.locator(".hand-actions button")).to_have_count(0)
    shot(ola, "phone")
    ola.evaluate("letPass(10_000)")
    expect(ola.locator("#said")).to_be_empty()

    ola.evaluate("heldFromMs = 0")  # asleep: no timer of its own brings it back
    for guest in list(table.screen._phones._guests):
        guest.window.close()
    expect(ola.locator("#door")).to_be_visible()
    typed(table, "hald fram")
    ola.mouse.click(100, 100)
    expect(ola.get_by_role("button", name="Gabong!")).to_be_visible()


def test_with_no_phone_in_the_page_says_what_to_try(evening, window):
    table = evening()
    page = window(table.url)
    expect(page.locator(".setup")).to_be_visible()
    table.start("gabong", cards="dealt")
    expect(page.locator(".qr")).to_be_visible()
    expect(page.locator(".trouble")).to_have_count(0)
    page.evaluate("letPass(31_000)")
    expect(page.locator(".trouble li")).to_contain_text(["Wi-Fi", "brannmuren", "VPN"])
    shot(page, "trouble")
    join(window, page, "Ola")
    expect(page.locator(".trouble")).to_have_count(0)
