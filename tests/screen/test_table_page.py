"""Hageleik and `count` in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.screen.wire import wait_until
from voice.dialog import catalogue
from voice.ports.sound import Notice
from voice.screen import texts

GRID = "KS 2H 3H 4H 5H 6H 7H 8H 2C 3C 4C 5C 6C 7C 8C 9C"
LONG_NAMES = [f"Anne-Marthe Øvrebø Haugland {n}" for n in range(40)]


def pile(page, row, column):
    return page.locator(f'[data-pile="{row},{column}"]')


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def boxes_of(page, selector):
    page.evaluate("document.fonts.ready.then(() => true)")
    return page.locator(selector).evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")


def title(page):
    return page.locator("#stage h1")


def test_set_up_then_a_move_a_drinking_round_a_reload_and_a_second_window(evening, window):
    table = evening(f"{GRID} 9H AD")
    page = window(table.url)
    page.get_by_role("button", name="Bokmål").click()
    expect(title(page)).to_have_text("Hva spiller vi i kveld?")
    page.keyboard.type("Ola\nTom\n")
    expect(page.locator(".problem").nth(1)).to_contain_text("Tom")  # it sounds like a command
    page.get_by_role("button", name="Start spillet").click()
    expect(page.locator(".error")).to_contain_text("tre")

    page.get_by_label("Spiller 2").fill("Nils")
    page.locator(".newcomer").fill("Ingrid,")
    page.get_by_role("button", name="Flytt opp").nth(2).click()
    page.get_by_label("Uttale").first.fill("Ula")
    page.locator("[data-key=rule-gris]").select_option("on")
    page.get_by_role("button", name="Start spillet").click()
    page.get_by_role("button", name="Vi er klare").click()  # a table's first game begins with its lesson
    expect(title(page)).to_have_text("Ola sin tur")
    assert (table.state["players"], table.state["rules"]["gris"]) == (["Ola", "Ingrid", "Nils"], "on")
    assert table.party.settings.sounds["Ola"] == "Ula"

    pile(page, 1, 1).click()
    page.get_by_role("button", name="Ned", exact=True).click()
    expect(pile(page, 1, 1).get_by_role("img")).to_have_accessible_name("hjerter 9")
    expect(pile(page, 1, 1).locator(".size")).to_have_text("2")
    expect(page.locator("#subtitles")).to_contain_text("Ingrid")

    press(page, "1", "1", "ArrowUp")
    expect(title(page)).to_have_text("Ingrid drikker")
    press(page, "ArrowRight")
    expect(page.locator(".next")).to_have_text("Olasier2")
    page.reload()
    second = window(table.url)
    for each in (page, second):
        expect(each.locator(".dial")).to_have_text("1av 3")
    press(second, "Space")
    expect(title(page)).to_have_text("Ola drikker")
    page.get_by_role("button", name="Ferdig telt", exact=True).click()
    expect(title(second)).to_have_text("Nils sin tur")

    press(page, "Escape")
    page.get_by_role("button", name="Til oppsettet").click()
    expect(page.get_by_label("Spiller 2")).to_have_value("Ingrid")


def test_a_killed_game_is_offered_and_goes_on_in_mid_count(hagefyr, evening, window, tmp_path):
    (tmp_path / "deck.txt").write_text(f"{GRID} AD")
    quiet = ("--typed", "--mute", "--lang", "nn", "--port")
    first, url = hagefyr("play", "hageleik", "--players", "Ola,Ingrid,Nils", "--deck", tmp_path / "deck.txt", *quiet, 0)
    page = window(url)
    expect(title(page)).to_have_text("Ola sin tur")
    press(page, "1", "2", "ArrowUp")
    page.locator(".dial").click()
    expect(page.locator(".dial")).to_have_text("1av 2")
    first.kill()
    expect(page.locator("#offline")).to_be_visible()

    second, _ = hagefyr("resume", *quiet, url.split(":")[2].strip("/"))
    expect(page.locator("#offline")).to_be_hidden()  # the open page finds its way back
    expect(page.locator("#subtitles")).to_contain_text("Vi held fram")
    press(page, "Space")
    expect(title(page)).to_have_text("Nils drikk")
    press(page, "ArrowRight")
    expect(page.locator(".dial")).to_have_text("1av 2")
    second.kill()
    second.wait()

    page = window(evening().url)
    expect(title(page)).to_have_text("Halde fram der de slapp?")
    press(page, "Enter")
    expect(title(page)).to_have_text("Nils drikk")
    expect(page.locator(".dial")).to_have_text("1av 2")


def test_a_right_likt_leaving_joining_and_undo_by_click_and_key(evening, window):
    table = evening(f"{GRID} KH")
    table.start("hageleik", ["Ola", "Ingrid", "Nils", "Sara"])
    page = window(table.url)
    expect(title(page)).to_have_text("Ola sin tur")
    press(page, "ArrowLeft")
    expect(page.locator(".half-move")).to_contain_text("Likt")
    press(page, "0")  # the dealer's choice
    page.locator('.seat[data-name="Ingrid"]').click()
    expect(page.locator(".question")).to_contain_text("Ingrid og …")
    press(page, "3")
    expect(title(page)).to_have_text("Ingrid og Sara drikk")
    press(page, "Enter")
    expect(title(page)).to_have_text("Ingrid sin tur")

    press(page, "l", "2")
    expect(title(page)).to_have_text("Nils sin tur")
    press(page, "y")
    page.keyboard.type("Åse\n")
    page.locator("#sheet").get_by_role("button", name="Nils").click()
    expect(page.locator(".seat")).to_have_count(5)
    press(page, "p")
    expect(title(page)).to_have_text("Pause")
    press(page, "p")
    expect(title(page)).to_have_text("Nils sin tur")
    press(page, "/")
    page.keyboard.type("Ingrid er tilbake\n")
    expect(page.locator("#heard")).to_contain_text("ngrid er tilbake")
    expect(page.locator(".seat.away")).to_have_count(0)
    press(page, "u")
    expect(page.locator(".seat.away")).to_have_count(1)
    expect(page.locator(".undone")).to_contain_text("Angra: at Ingrid kom tilbake.")
    page.locator(".undone button").click()
    expect(page.locator(".seat.away")).to_have_count(0)
    press(page, "Shift+N")
    expect(page.locator(".question")).to_contain_text("på nytt")
    press(page, "j")
    expect(page.locator("#deck")).to_have_text("36")


def test_count_starts_its_rounds_from_the_page(evening, window):
    table = evening()
    table.start("count", lang="sv")
    page = window(table.url)
    page.locator('.seat[data-name="Nils"]').click()
    page.keyboard.type("8\n")
    expect(title(page)).to_have_text("Nils dricker")
    expect(page.locator(".dial")).to_have_text("0av 8")
    press(page, "s")
    expect(title(page)).to_have_text("Vem ska dricka?")


def test_controls_notices_and_the_warm_up(evening, window):
    table = evening()
    table.start("hageleik", warm_up=True)
    page = window(table.url)
    expect(page.locator(".warm-up strong")).to_have_text("ein")
    press(page, "Space")
    expect(page.locator(".warm-up strong")).to_have_text("to")
    press(page, "Escape")
    expect(title(page)).to_have_text("Ola sin tur")

    volume = table.party.settings.volume
    press(page, "t", "-", "z")
    expect(page.locator("#listening")).to_have_text("Hald V og snakk")
    assert (table.party.settings.less_talk, table.party.settings.volume) == (True, pytest.approx(volume - 0.1))
    page.keyboard.down("v")
    wait_until(lambda: table.party.microphone.held)
    page.keyboard.up("v")
    wait_until(lambda: not table.party.microphone.held)
    press(page, "m")
    expect(page.locator("#listening")).to_have_text("Mikrofonen er av")

    table.party.type("skru opp lyden")
    expect(page.locator("#heard")).to_contain_text("ignorert")
    page.evaluate("letPass(3000)")
    expect(page.locator("#heard")).not_to_contain_text("ignorert")
    table.party.report(Notice("microphone_lost"))
    expect(page.locator("#notices")).to_contain_text("Mikrofonen fall ut")
    table.party.report(Notice("microphone_lost", cleared=True))
    expect(page.locator("#notices li")).to_have_count(0)


def test_names_stay_text(evening, window):
    names = ["<img/src=x>", "<img src=x onerror=alert(1)>", "<b>Åse</b> 🎉", "{name} $& \"'", "constructor"]
    table = evening()
    table.start("hageleik", names)
    page = window(table.url)
    expect(title(page)).to_have_text(f"{names[0]} sin tur")
    assert sorted(page.locator(".seat .name").all_text_contents()) == sorted(names)
    assert page.locator('img[src="x"], .name *').count() == 0


@pytest.mark.parametrize("seats", [3, 15, 40])
def test_everybody_fits_on_a_laptop_and_a_tv(evening, window, seats):
    table = evening()
    table.start("hageleik", LONG_NAMES[:seats])
    page = window(table.url)
    expect(page.locator(".seat")).to_have_count(seats)
    for width, height in ((1366, 768), (1366, 650), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        boxes = boxes_of(page, ".plate, .pile, #subtitles, aside")
        for n, box in enumerate(boxes):
            assert box["left"] >= 0 and box["right"] <= width and box["top"] >= 0 and box["bottom"] <= height + 1
            assert not any(overlap(box, other) for other in boxes[:n])


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


def test_set_up_has_words_for_every_house_rule():
    words = texts.load("nn")
    for game in catalogue.GAMES:
        for rule in catalogue.house_rules(game):
            assert rule.name in words["rules"]
            assert {value for value in rule.values if isinstance(value, str)} <= words["values"].keys()
