"""A press acts once, on what the person saw when they began it. The pages' clock is the test's (`pace.js`)."""

import pytest
from playwright.sync_api import expect

from tests.screen.test_gabong_pages import DECK, party_held
from tests.screen.test_hageleik_phones import phones as phones
from tests.screen.test_hageleik_phones import touch
from tests.screen.test_slips import FIVE, shot, typed
from tests.screen.test_table_page import GRID, press, title


def gap(page, ms):
    """From now on, this long passes before each press."""
    page.evaluate(f"msBetweenPresses = {ms}")


def just_after(table, pace, page, *lines):
    """Somebody else changes the game, and the next press lands 0.3 s after the page shows it."""
    page.evaluate("moveClock(2000)")
    typed(table, *lines)
    table.wait(0.5)
    pace.catch_up()
    gap(page, 300)


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def thumb(table, pace, phone, place):
    phone.touchscreen.tap(*place)
    pace.catch_up()
    table.wait(0.4)
    pace.catch_up()


def drinkers(table):
    return [each["drinker"] for each in table.state["drinking"]]


def opened(window, table):
    page = window(table.url)
    expect(title(page)).to_be_visible()
    return page


# Keys


def test_names_keep_their_digits_and_quick_keys_are_not_lost(evening, window, pace):
    table = evening(f"{GRID} KH")
    table.start("hageleik", FIVE)
    page = opened(window, table)
    gap(page, 100)
    press(page, "1", "1", "ArrowLeft")
    digits = page.locator(".pickable .bulb")
    expect(digits).to_have_text(["1", "2", "3", "4"])
    press(page, "1")
    expect(title(page)).to_contain_text("Ingrid og …")
    expect(digits).to_have_text(["1", "2", "3", "4"])
    press(page, "3")
    assert drinkers(table) == ["Ingrid", "Sara"]


def test_keys_that_outrun_the_page_all_count(evening, window, pace):
    table = evening()
    table.start("hageleik", FIVE, cards="real", rules={"likt": "in_turn"})
    page = opened(window, table)

    def ten_a_second(*keys):
        pace.catch_up()
        page.evaluate("moveClock(2000); msBetweenPresses = 100")
        with party_held(table):
            for key in keys:
                page.locator("body").dispatch_event("keydown", {"key": key})
            pace.echo()
        pace.catch_up()

    typed(table, "likt, 12")
    ten_a_second("1", "3")
    assert (drinkers(table), table.state["waiting"]) == (["Ingrid"], ["Sara"])
    ten_a_second(*["ArrowRight"] * 10)
    assert table.state["drinking"][0]["counted"] == 10
    press(page, *["ArrowRight"] * 4)  # two too many
    assert [(each["drinker"], each["counted"]) for each in table.state["drinking"]] == [("Sara", 0)]


def test_a_key_that_bounces_or_is_held_stays_out_of_what_it_brought_up(evening, window):
    table = evening()
    table.start("hageleik", FIVE, cards="real")
    page = opened(window, table)
    page.keyboard.down("ArrowDown")
    expect(page.locator(".sizes input")).to_be_focused()
    gap(page, 30)
    page.keyboard.down("ArrowDown")
    page.keyboard.up("ArrowDown")
    press(page, "ArrowDown")
    gap(page, 200)
    press(page, "8", "Enter", "Enter")
    assert table.state["drinking"] == [{"drinker": "Ola", "to": 8, "counted": 0, "counter": "Ingrid"}]

    table.start("count")
    gap(page, 2000)
    press(page, "Enter")
    gap(page, 30)
    press(page, "Enter")
    expect(page.locator("#sheet .choices")).to_be_visible()
    page.keyboard.down("2")
    page.keyboard.down("2")
    page.keyboard.up("2")
    gap(page, 100)
    press(page, "1", "1", "Enter")
    assert [(each["drinker"], each["to"]) for each in table.state["drinking"]] == [("Ingrid", 11)]


def test_a_key_is_about_the_table_as_it_was_seen(evening, window, pace):
    table = evening()
    table.start("hageleik", FIVE, cards="real")
    page = opened(window, table)
    just_after(table, pace, page, "rett")
    press(page, "ArrowUp")
    assert table.state["turn"] == "Ingrid"
    just_after(table, pace, page, "pause")
    press(page, "p")
    assert table.state["paused"]
    typed(table, "hald fram", "bom, 8")
    just_after(table, pace, page, "tomt glas")
    press(page, "Space")
    assert drinkers(table) == ["Nils"]
    just_after(table, pace, page, "ein")  # the glass is still Nils's
    press(page, "Space")
    assert drinkers(table) == ["Per"]


def test_a_dialog_keeps_the_keys(evening, window):
    table = evening()
    table.start("gabong", cards="real")
    page = opened(window, table)
    typed(table, "Ola er ute", "30 poeng", "20 poeng")
    version = table.state["version"]

    press(page, "Escape")
    page.locator("[data-key=teach]").click()
    page.keyboard.type("no er det nok")
    page.get_by_role("button", name="Lær det").click()
    page.locator("#teach input").fill("")
    page.get_by_role("button", name="Lær det").click()
    page.keyboard.type("ugo")
    expect(page.locator("#teach input")).to_have_value("ugo")
    press(page, "Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)

    press(page, "Escape")
    page.locator("[data-key=sound-check]").click()
    page.get_by_role("button", name="Prøv lyden").click()
    press(page, "u", "g", "Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)

    press(page, "l", "u", "Shift+U", "p", "Escape")
    assert table.state["version"] == version
    press(page, "Escape", "p")  # the menu shows the commands' keys
    assert table.state["paused"]


# The mouse


def test_a_click_outlives_a_number_but_not_the_round(evening, window, pace):
    table = evening()
    table.start("hageleik", FIVE, cards="real")
    page = opened(window, table)
    typed(table, "bom, 8")
    for line, drinker in [("ein", "Nils"), ("tomt glas", "Sara")]:
        pace.catch_up()
        page.mouse.move(*middle(page.locator(".drinking [data-key=empty]")))
        page.mouse.down()
        typed(table, line)
        page.mouse.up()
        assert drinkers(table) == [drinker]


def test_two_counts_are_tapped_and_the_wrong_player_is_put_right(evening, window):
    table = evening()
    table.start("hageleik", FIVE, cards="real")
    page = opened(window, table)
    for line, name, field in [("rett", "Nils", "turn"), ("bom", "Sara", "awaited"), ("likt, 6", "Per", "choosing")]:
        typed(table, line)
        page.get_by_role("button", name="Nei, ein annan").click()
        page.locator("#sheet").get_by_role("button", name=name).click()
        named = table.state[field]
        assert (named if field == "turn" else named.get("player") or named["by"]) == name
    expect(page.locator(".turn")).to_contain_text("Tel til 6")
    press(page, "1", "2", "4")
    page.locator(".dial").last.click()
    assert [each["counted"] for each in table.state["drinking"]] == [0, 2]


def test_a_hand_that_is_counted_is_clicked_and_a_total_set_by_hand_is_marked(evening, window):
    table = evening()
    table.start("gabong", cards="real")
    page = opened(window, table)
    typed(table, "Ola er ute", "30 poeng")
    page.locator(".counting button").click()
    page.keyboard.type("35\n")
    assert table.state["hands"] == {"Ingrid": 35}
    typed(table, "20 poeng")
    page.locator('tr[data-name="Nils"] .total button').click()
    page.keyboard.type("40\n")
    expect(page.locator("tr:has(.by-hand) th")).to_have_text(["Nils"])
    expect(page.locator("caption")).to_contain_text("*: Summen er sett for hand.")


def test_a_peek_that_would_cost_a_card_warns_first(evening, window):
    table = evening(DECK)
    table.start("gabong", cards="dealt")
    page = opened(window, table)
    page.locator('.seat[data-name="Nils"] button').click()
    expect(page.locator("#peek")).to_contain_text("Tek du opp korta før Ola, får du straffekort.")
    assert (table.state["touched"], table.state["hand_sizes"]["Nils"]) == ([], 5)
    table.party.submit({"type": "intent", "intent": "touch"}, seat="Ola")
    expect(page.locator("#peek [data-card]")).to_have_count(5)


# Phones


def test_the_second_of_two_taps_lands_on_nothing(evening, phones, pace):
    table = evening()
    table.start("hageleik", FIVE[:4], cards="real")
    _, joined = phones(table, ["Ingrid"])
    ingrid = joined["Ingrid"]

    def twice(target):
        pace.catch_up()
        place = middle(ingrid.locator(target).first)
        for ms in (2000, 400):
            gap(ingrid, ms)
            thumb(table, pace, ingrid, place)

    typed(table, "bom, 4", "ein to tre")
    twice(".huge")  # the last number, and then it is her turn
    assert (table.state["phase"], table.state["turn"], table.state["awaited"]) == ("guess", "Ingrid", None)
    typed(table, "bom, 5")
    twice("[data-move=empty]")
    assert [(each["drinker"], each["counted"]) for each in table.state["drinking"]] == [("Nils", 0)]
    typed(table, "ferdig telt", "Ingrid hadde likt, 5", "Ola og Sara")
    twice(".huge")  # one of two that she owes
    assert [each["counted"] for each in table.state["drinking"]] == [1, 0]


def test_a_late_hop_lands_on_nothing_and_a_quick_number_counts(evening, phones, pace):
    table = evening()
    table.start("hageleik", FIVE, cards="real")
    _, joined = phones(table, ["Sara"])
    sara = joined["Sara"]
    typed(table, "bom, 5")
    hop = middle(sara.get_by_role("button", name="Hopp fram til 3"))
    just_after(table, pace, sara, "ferdig telt")
    assert middle(sara.locator("[data-move=turn_is]"))[1] == hop[1]
    thumb(table, pace, sara, hop)
    assert table.state["turn"] == "Ingrid"

    typed(table, "bom, 5")
    just_after(table, pace, sara, "ein")
    thumb(table, pace, sara, middle(sara.locator(".huge")))
    assert table.state["drinking"][0]["counted"] == 2


@pytest.mark.parametrize("ms", [100, 1000])
def test_space_just_after_a_phone_s_last_number_covers_nothing(evening, window, pace, ms):
    table = evening(f"{GRID} 2D")
    table.start("hageleik")
    page = opened(window, table)
    typed(table, "opp på konge", "ein")
    tap = {"move": "count", "name": "Ola", "number": 2}
    table.party.submit({"type": "intent", "intent": "seat_move", "slots": tap}, seat="Nils")
    table.settle()
    just_after(table, pace, page)
    assert "empty" in table.state["intents"]
    gap(page, ms)
    press(page, "Space")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(title(page)).to_have_text("Ingrid sin tur")


def test_a_size_and_a_hop_are_taken_back_from_the_phone(evening, phones):
    table = evening()
    table.start("hageleik", FIVE, cards="real")
    _, joined = phones(table, ["Ola"])
    ola = joined["Ola"]
    for target in ("[data-move=equal_alone]", ".pad button:text-is('18')"):
        touch(table, ola, target)
    ola.get_by_role("button", name="18 kort. Rett opp").tap()
    shot(ola, "phone-resize")
    touch(table, ola, ".pad button:text-is('8')")
    assert table.state["choosing"]["to"] == 8
    typed(table, "Ingrid og Nils", "ferdig telt", "Nils bomma, 9")
    touch(table, ola, ".lesser [data-move=count]")
    assert table.state["drinking"][0]["counted"] == 3
    touch(table, ola, "[data-move=undo]")
    assert table.state["drinking"][0]["counted"] == 0
