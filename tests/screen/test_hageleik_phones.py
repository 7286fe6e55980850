"""Phones in Hageleik: their server over loopback, and their page in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.screen.test_slips import FIVE, shot, typed
from tests.screen.test_table_page import GRID, press, title
from tests.screen.wire import get, wait_until

PHONE = {"width": 390, "height": 720}


def open_phones(table, client):
    page = client(table.screen.port)
    page.send("switch_phones", on=True)
    overview = page.until("phones", lambda phones: phones["open"])
    return page, overview["port"], overview["key"]


def is_closed(port):
    try:
        return not get(port)
    except ConnectionError:
        return True


def test_the_server_is_open_only_while_the_host_wants_it(evening, client):
    table = evening()
    table.start("hageleik")
    assert client(table.screen.port).until("phones") == {"type": "phones", "open": False}
    page, port, _ = open_phones(table, client)
    typed(table, "Hagefyr, nytt spel")
    assert get(port).status == 200
    page.send("switch_phones", on=False)
    wait_until(lambda: is_closed(port))

    page, port, _ = open_phones(table, client)
    typed(table, "Hagefyr, byt til gabong", "Hagefyr, byt til hageleik")
    wait_until(lambda: is_closed(port))
    assert "phones_open" not in table.party.notices


@pytest.mark.parametrize("left_open", [True, False])
def test_a_resumed_game_has_its_phones_as_the_host_left_them(evening, client, left_open):
    table = evening()
    table.start("hageleik", cards="real")
    page, port, key = open_phones(table, client)
    typed(table, "rett")
    if not left_open:
        page.send("switch_phones", on=False)
        wait_until(lambda: is_closed(port))
    table.close()

    table = evening()
    table.party.submit({"type": "resume"})
    wait_until(lambda: table.settle() or table.state.get("turn") == "Ingrid")
    overview = client(table.screen.port).until("phones", lambda phones: phones["open"] or not left_open)
    assert (overview["open"], overview.get("key")) == (left_open, key if left_open else None)


def test_a_phone_follows_a_name_that_is_put_right(evening, client, phone):
    table = evening()
    table.start("hageleik")
    _, port, key = open_phones(table, client)
    guest = phone(port)
    guest.send("hello", key=key)
    guest.send("claim", seat="Nils")
    token = guest.until("token")["token"]
    for line, seat in [("Nils heiter Niels", "Niels"), ("angre", "Nils"), ("det var rett likevel", "Niels")]:
        typed(table, line)
        guest.until("state", lambda state, seat=seat: (state["view"] or {}).get("seat") == seat)
    assert "choose" not in [message["type"] for message in guest.log[2:]]
    woken = phone(port)
    woken.send("hello", token=token)
    assert woken.until("state")["view"]["seat"] == "Niels"


def test_twenty_phones_that_sleep_and_return_lose_nothing_and_hold_up_nobody(evening, client, phone):
    table, names = evening(), [f"Spelar {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    table.start("hageleik", names, cards="real")
    page, port, key = open_phones(table, client)
    tokens, awake = {}, [name for number, name in enumerate(names) if number % 5 in (1, 3)]
    for name in names:
        guest = phone(port)
        guest.send("hello", key=key)
        guest.send("claim", seat=name)
        tokens[name] = guest.until("token")["token"]
        if name not in awake:
            guest.close()
    settled = [{"name": name, "taken": True, "awake": name in awake} for name in names]
    page.until("phones", lambda phones: phones["seats"] == settled)
    typed(table, "bom, 30")
    for number, name in enumerate(names[1:], start=1):
        if number % 5 == 0:
            continue  # sleeps through its number
        guest = phone(port)
        guest.send("hello", token=tokens[name])
        (own,) = guest.until("state")["view"]["numbers"]
        assert (own["number"], own["due"]) == (number, number % 5 != 1 or number == 1)
        guest.send("intent", intent="seat_move", slots={"move": "count", "name": own["drinker"], "number": number})
        wait_until(lambda number=number: table.wait(0.5) or table.state["drinking"][0]["counted"] == number)
        guest.close()
    assert table.state["drinking"] == [{"drinker": names[0], "to": 30, "counted": 19, "counter": names[1]}]


def test_a_tap_is_dated_by_the_phone_s_clock_and_is_its_own_seat_s(evening, client, phone, monkeypatch):
    table, taken = evening(), []
    table.start("hageleik")
    _, port, key = open_phones(table, client)
    monkeypatch.setattr(table.party.inputs, "take", taken.append)
    guest = phone(port)
    guest.send("hello", key=key)
    guest.send("claim", seat="Nils")
    guest.send("pong", sent=guest.until("ping")["sent"], at=5100)
    guest.send("intent", intent="guess", slots={"direction": "up"})
    guest.send("intent", intent="seat_move", speaker="Ola", age=0, at=5099)
    (tap,) = wait_until(lambda: taken)
    assert (tap.name, tap.speaker, tap.start) == ("seat_move", "Nils", -1)


@pytest.fixture
def phones(window):
    def join(table, names):
        """Returns the table's page and the phones."""
        page = window(table.url)
        expect(page.locator("[data-key=phones]")).to_be_visible()
        press(page, "q")
        url, joined = page.locator(".phones .url").inner_text(), {}
        for name in names:
            joined[name] = window(url, PHONE, has_touch=True, is_mobile=True)
            joined[name].evaluate("() => { navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1) }")
            joined[name].get_by_role("button", name=name).tap()
            expect(joined[name].locator("#doing")).to_contain_text(name)
        shot(page, "phones-sheet")
        press(page, "Escape")
        return page, joined

    return join


def touch(table, phone, target):
    """A number or a glass is held for a moment before it is played."""
    phone.locator(target).first.tap()
    table.wait(1)


def test_dealt_turns_on_three_phones(evening, phones):
    table = evening(f"{GRID} AH 9S")
    table.start("hageleik")
    page, joined = phones(table, ["Ola", "Ingrid", "Nils"])
    ola, ingrid, nils = joined.values()
    ola.locator('[data-pile="1,1"]').tap()
    shot(ola, "phone-guess")
    touch(table, ola, "[data-direction=up]")
    expect(ingrid.locator(".huge")).to_have_text("1")
    assert ingrid.evaluate("buzzes") == 1
    for name, each in {"phone-empty": ola, "phone-number": ingrid, "phone-ahead": nils, "phones-table": page}.items():
        shot(each, name)
    touch(table, ingrid, ".huge")
    expect(nils.locator(".huge")).to_have_text("2")
    touch(table, ola, "[data-move=empty]")
    expect(title(page)).to_have_text("Nils drikk")
    ola.reload()
    touch(table, ola, "[data-move=count].huge")
    touch(table, ingrid, "[data-move=count].huge")
    ingrid.locator("[data-direction=same]").tap()
    touch(table, ingrid, '[data-pile="4,4"]')
    touch(table, ingrid, "[data-move=name]")
    expect(ingrid.locator("[aria-pressed=true]")).to_have_text("Ola")
    shot(ingrid, "phone-names")
    touch(table, ingrid, "[data-move=name]")
    touch(table, ola, "[data-move=sit_out]")
    expect(title(page)).to_have_text("Nils drikk")


def test_real_cards_and_two_counts_on_phones(evening, phones):
    table = evening()
    table.start("hageleik", FIVE[:4], cards="real")
    page, joined = phones(table, ["Ola", "Sara"])
    ola, sara = joined.values()
    shot(sara, "phone-waiting")
    touch(table, sara, "[data-move=turn_is]")
    expect(sara.locator(".large")).to_have_count(3)
    shot(sara, "phone-result")
    touch(table, sara, "[data-move=equal_alone]")
    touch(table, sara, ".pad button:text-is('5')")
    expect(sara.locator(".names button")).to_have_count(3)
    typed(table, "Ingrid og Nils")
    expect(sara.locator(".huge")).to_have_count(2)
    shot(sara, "phone-two")
    touch(table, sara, ".huge")
    touch(table, ola, ".huge")
    expect(page.locator(".dial")).to_have_text(["2av 5", "5tel hit"])
    shot(page, "phones-two")
    typed(table, "ferdig telt", "bom")
    expect(ola.locator(".pad")).to_be_visible()
    shot(ola, "phone-size")


def test_a_phone_on_its_side_shows_the_usual_sizes_and_the_names_without_scrolling(evening, phones):
    table = evening()
    table.start("hageleik", FIVE, cards="real")
    _, joined = phones(table, ["Ola"])
    ola = joined["Ola"]
    ola.set_viewport_size({"width": 640, "height": 320})
    typed(table, "likt")
    expect(ola.locator(".pad button:text-is('16')")).to_be_in_viewport(ratio=0.9)
    shot(ola, "phone-sideways")
    typed(table, "fire")
    expect(ola.locator(".names button").last).to_be_in_viewport(ratio=0.9)


def test_a_phone_that_is_back_in_its_seat_shows_no_old_line(evening, phones):
    table = evening()
    table.start("hageleik", FIVE, cards="real")
    _, joined = phones(table, ["Sara"])
    sara = joined["Sara"]
    typed(table, "fjern Sara")
    expect(sara.locator("#door h1")).to_have_text("Kven er du?")
    assert sara.locator("#told").text_content() == ""
    typed(table, "angre")
    expect(sara.locator("#doing")).to_contain_text("Sara")
