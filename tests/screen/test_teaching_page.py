"""Teaching words, in a real browser."""

import itertools
import json
from contextlib import suppress

from playwright.sync_api import expect

from models.material import synthetic
from tests.fakes import wait_until
from tests.room import open_room
from tests.table import FakeEar
from voice.downloads import catalogue, models
from voice.ports.sound import Notice


def open_teaching(page):
    page.locator('[data-key="menu"]').click()
    page.locator('[data-key="teach"]').click()
    return page.locator("#teach")


def test_teach_an_ignored_line_be_refused_and_try_it(evening, window):
    table = evening()
    table.start("hageleik")
    table.party.type("spol attende vene")
    page = window(table.url)
    box = open_teaching(page)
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


def test_gabong_opens_on_its_own_commands_and_a_trial_with_no_microphone_says_so(evening, window):
    table = evening()
    table.start("gabong")
    table.party.microphone.ear = FakeEar()
    table.party.report(Notice("microphone_missing"))
    box = open_teaching(window(table.url))
    expect(box.locator("select")).to_have_value("gabong")
    expect(box.get_by_role("option", name="Tomt glas")).to_have_count(0)
    box.locator("select").select_option(label="Neste runde")
    box.locator("input").fill("stokk om igjen")
    box.get_by_role("button", name="Lær det").click()
    box.get_by_role("button", name="Prøv høgt").click()
    expect(box.get_by_role("status")).to_contain_text("Eg finn ingen mikrofon. Kople til")


def test_a_phrase_that_is_taught_on_the_page_is_heard_through_the_microphone(need, hagefyr, window, tmp_path):
    voice = synthetic.TRAINING_VOICES[0]
    need(models.is_installed(catalogue.find(voice)), f"needs 'hagefyr models fetch {voice}'")
    takes = itertools.cycle([synthetic.steady("Tio minuter på balkongen", "sv", speed) for speed in (0.9, 0.8, 1.0)])
    events = tmp_path / "events.jsonl"

    def logged(kind):
        lines = events.read_text(encoding="utf-8").split("\n")[:-1]
        return [event for event in map(json.loads, lines) if event["type"] == kind]

    with open_room(need) as room:
        table = ("--players", "Ola,Sara,Nils", "--lang", "sv", "--port", 0, "--mute", "--events", events)
        page = window(hagefyr("play", "hageleik", *table, **room.variables)[1])
        box = open_teaching(page)
        box.locator("select").select_option("pause")
        box.locator("input").fill("10 minuter på balkongen")
        page.keyboard.press("Enter")
        expect(box.get_by_role("status")).to_contain_text("Nu förstår jag")
        expect(page.locator("#listening")).to_have_text("Lyssnar", timeout=120_000)

        def is_heard_on_trial():
            """A busy machine may skip sound; so repeat, as a player would."""
            box.get_by_role("button", name="Prova högt").click()
            expect(box.get_by_role("status")).to_contain_text("Säg")
            room.say(next(takes))
            expect(box.get_by_role("status")).to_contain_text("Jag hörde")
            return "hörde inte" not in box.get_by_role("status").inner_text()

        wait_until(is_heard_on_trial, seconds=120)
        assert logged("state")[-1]["phase"] != "paused", "a trial makes no move"
        page.keyboard.press("Escape")

        def is_paused():
            room.say(next(takes))
            with suppress(AssertionError):
                return wait_until(lambda: logged("state")[-1]["phase"] == "paused", seconds=4)

        wait_until(is_paused, seconds=120)
    assert {(event["intent"], event["text"]) for event in logged("heard")} == {("pause", "tio minuter på balkongen")}
