"""All traffic to and from the phones' server, reached over loopback."""

import json
import re
import time
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.screen.wire import get, wait_until
from voice.language.language import Language
from voice.screen import guard

CODE = re.compile(r'"((?:10|[2-9AJQK])[SHDC])"')
NAMES = ("Ola", "Ingrid", "Nils")


@pytest.fixture
def table(dealt_gabong):
    return dealt_gabong()


@pytest.fixture
def seated(table, phone):
    def take_seat(name):
        guest = phone(table.port)
        guest.send("hello", key=table.key)
        guest.send("claim", seat=name)
        guest.token = guest.until("token")["token"]
        guest.until("state")
        return guest

    return take_seat


def flush(page):
    """Read all that the table's page has been sent so far."""
    page.send("check_names", players=[], game="gabong")
    page.until("names")


def test_nobody_is_sent_a_card_that_they_may_not_see(table, seated):
    phones = {name: seated(name) for name in NAMES}
    chance, words = Random(5), Language("nn", "gabong")
    public, own, moves = set(), {name: set() for name in NAMES}, set()

    def rules():
        return table.party.session.dialog.game.table

    def look():
        public.add(str(rules().top))
        for name in NAMES:
            own[name] |= set(map(str, rules().hands[name]))

    def act(name, intent, **slots):
        version = table.state["version"]
        phones[name].send("intent", intent=intent, slots=slots, version=version)
        wait_until(lambda: table.state["version"] > version)
        table.settle()
        moves.add("hide" if slots.get("hidden") else intent)
        look()
        for reader, phone in phones.items():
            phone.until("state", lambda state: state["version"] == table.state["version"])
            assert set(CODE.findall(json.dumps(phone.log))) <= public | own[reader]
            assert {each["view"]["seat"] for each in phone.log if each["type"] == "state"} == {reader}
        flush(table.page)
        assert set(CODE.findall(json.dumps([table.page.log, table.events]))) <= public
        spoken = " ".join(event["text"] for event in table.events if event["type"] in ("said", "heard")).lower()
        secret = {card for hand in rules().hands.values() for card in hand if str(card) not in public}
        assert not [card for card in secret if re.search(rf"{words.reply('played_one', card=card)}\b", spoken)]

    look()
    for name in NAMES:
        act(name, "touch")
    for _ in range(20):
        turn = table.state["turn"]
        hand = chance.sample([str(card) for card in rules().hands[turn]], len(rules().hands[turn]))
        if table.state["can_challenge"] and chance.random() < 0.4:
            act(next(name for name in NAMES if name != table.state["last_play"]["by"]), "challenge")
        elif len(hand) > 2:
            act(turn, "play", cards=hand[:1], hidden=hand[1:2] if chance.random() < 0.5 else [])
        else:
            act(turn, "pass" if table.state["has_drawn"] else "draw")
    assert moves >= {"play", "hide", "challenge", "draw"}
    assert all(own[name] - public for name in NAMES)  # there were secrets to keep
    tokens = [phone.token for phone in phones.values()]
    for reader in (table.page, *phones.values()):
        assert [token for token in tokens if token in json.dumps(reader.log)] in ([], [getattr(reader, "token", "")])


@pytest.mark.parametrize("hello", [{}, {"token": "guess"}, {"token": "", "key": ""}, {"token": ["å"], "key": "å"}])
def test_a_wrong_token_gets_nothing(table, seated, phone, hello):
    seated("Ola")
    stranger = phone(table.port)
    with pytest.raises(EOFError):
        stranger.send("hello", **hello)
        stranger.until("nothing")
    assert stranger.log == [{"type": "refused"}]


def test_a_seat_is_its_token_s_until_the_host_frees_it(table, seated, phone):
    ola = seated("Ola")
    rival = phone(table.port)
    rival.send("hello", key=table.key)
    rival.send("claim", seat="Ola")
    rival.send("claim", seat="Nils")
    assert rival.until("state")["view"]["seat"] == "Nils"

    ola.close()
    woken = phone(table.port)
    woken.send("hello", token=ola.token)
    assert woken.until("state")["view"]["seat"] == "Ola"

    table.page.send("free_seat", seat="Ola")
    woken.until("refused")
    again = phone(table.port)
    again.send("hello", token=ola.token)
    assert again.receive() == {"type": "refused"}


def test_a_phone_that_sleeps_through_a_break_keeps_its_seat(table, seated, phone):
    table.start("gabong", players=(*NAMES, "Sara"), cards="dealt")
    sara = seated("Sara")
    while not table.state["closing"]:
        table.party.type(str(table.party.session.dialog.game.table.hands[table.state["turn"]][0]))
        table.settle()
    table.wait(10)
    table.party.type("Sara tek pause")
    sara.until("state", lambda state: state["away"] == ["Sara"])
    sara.close()
    woken = phone(table.port)
    woken.send("hello", key=table.key, token=sara.token)
    woken.until("state")
    table.party.type("Sara er tilbake")
    assert woken.until("state", lambda state: not state["away"])["view"]["seat"] == "Sara"


def test_a_phone_whose_name_is_not_in_the_new_game_chooses_again(table, seated):
    nils = seated("Nils")
    table.start("gabong", players=("Ola", "Ingrid", "Sara"), cards="dealt")
    assert [seat["name"] for seat in nils.until("choose")["seats"]] == ["Ola", "Ingrid", "Sara"]


def test_a_phone_has_none_of_the_host_s_powers(table, seated, client):
    ingrid, ola = seated("Ingrid"), seated("Ola")
    for kind in ("quit", "lobby", "forget_voices", "microphone", "settings", "text", "free_seat", "peek", "claim"):
        ola.send(kind, on=False, volume=0, text="pause", seat="Ingrid")
    for intent in ("pause", "undo", "quit", "penalty", "set_total", "yes"):
        ola.send("intent", intent=intent, slots={"name": "Ingrid", "points": 9})
    ola.socket.send(bytes(640))
    before = table.state
    ola.send("intent", intent="touch", slots={"name": "Ingrid"}, speaker="Ingrid")
    after = ingrid.until("state", lambda state: state["touched"])
    assert (after["touched"], after["version"], after["question"]) == (["Ola"], before["version"] + 1, None)
    assert table.party.microphone.on and table.party.settings.volume > 0
    assert get(table.port, "/table/main.js").status == 404
    assert get(table.port, Host="rebound.invalid").status == 403
    with pytest.raises(InvalidStatus):
        client(table.port, origin="http://other.invalid")


def test_the_laptop_shows_no_hand_that_is_on_a_phone(table, seated):
    seated("Ola").send("intent", intent="touch")
    table.page.send("peek", seat="Ola")
    flush(table.page)
    assert "peek" not in [message["type"] for message in table.page.log]

    table.page.send("peek", seat="Nils")
    assert table.page.until("peek")["view"]["seat"] == "Nils"
    seated("Nils").send("intent", intent="touch")
    table.page.until("state", lambda state: "Nils" in state["touched"])
    flush(table.page)
    assert not any(each["view"] and each["view"]["hand"] for each in table.page.log if each["type"] == "peek")


def test_the_network_is_open_only_while_the_laptop_deals(table):
    assert get(table.port).status == 200
    assert f"port {table.port} is open" in wait_until(lambda: table.party.notices.get("phones_open"))
    table.start("gabong", cards="real")
    table.page.until("phones", lambda phones: not phones["open"])

    def is_closed():
        try:
            return not get(table.port)
        except ConnectionError:
            return True

    wait_until(is_closed)
    wait_until(lambda: "phones_open" not in table.party.notices)


def test_a_seat_from_an_earlier_game_locks_nobody_out_of_the_laptop(table, seated, phone):
    ola = seated("Ola")
    ola.close()
    table.page.until("phones", lambda phones: phones["seats"][0]["taken"] and not phones["seats"][0]["awake"])
    table.start("gabong", cards="dealt")
    table.page.until("phones", lambda phones: not phones["seats"][0]["taken"])
    table.page.send("peek", seat="Ola")
    assert table.page.until("peek")["view"]["seat"] == "Ola"

    woken = phone(table.port)
    woken.send("hello", token=ola.token)
    assert woken.until("state")["view"]["seat"] == "Ola"
    table.page.until("phones", lambda phones: phones["seats"][0]["taken"])


def test_one_person_against_computers_opens_the_network_only_by_asking(evening, client):
    table = evening()
    table.start("gabong", ["Ola"], cards="dealt", rules={"computers": 2})
    page = client(table.screen.port)
    page.send("peek", seat=table.state["computers"][0])
    page.send("peek", seat="Ola")
    assert page.until("peek")["view"]["seat"] == "Ola"
    assert [each["open"] for each in page.log if each["type"] == "phones"] == [False]
    assert "phones_open" not in table.party.notices
    page.send("switch_phones", on=True)
    assert get(page.until("phones")["port"]).status == 200


def test_a_seat_stored_in_the_first_format_is_found_again(evening, client, phone, home):
    home.mkdir(exist_ok=True)
    stored = {"format": 1, "at": time.time(), "key": "k", "tokens": {"Nils": "t"}, "games": {}, "open_in": ""}
    (home / "phones.json").write_text(json.dumps(stored))
    table = evening()
    table.start("gabong", cards="dealt")
    nils = phone(client(table.screen.port).until("phones", lambda phones: phones["open"])["port"])
    nils.send("hello", key="k", token="t")
    assert nils.until("state")["view"]["seat"] == "Nils"


def test_a_phone_is_back_in_its_seat_when_a_removal_is_undone(table, seated):
    table.start("hageleik", (*NAMES, "Sara"))
    table.page.send("switch_phones", on=True)
    table.page.until("phones", lambda phones: not phones["open"])
    table.port = table.page.until("phones", lambda phones: phones["open"])["port"]
    ingrid = seated("Ingrid")
    table.party.type("Hagefyr, fjern Ingrid")
    assert "Ingrid" not in [seat["name"] for seat in ingrid.until("choose")["seats"]]
    table.party.type("angre")
    assert ingrid.until("state")["view"]["seat"] == "Ingrid"


def test_the_laptop_lets_go_of_a_phone_that_falls_silent(table, seated, monkeypatch):
    seated("Ola")
    monkeypatch.setattr("voice.screen.phones.server.SILENCE_SECONDS", 2)
    seated("Nils")  # and answers no ping
    nils_is_gone = [(True, True), (False, False), (True, False)]
    table.page.until("phones", lambda phones: [(s["taken"], s["awake"]) for s in phones["seats"]] == nils_is_gone)


def test_nothing_is_served_over_the_plain_socket(table, seated, client):
    token, plain = seated("Ola").token, client(table.port)
    with pytest.raises(ConnectionClosed):
        plain.send("hello", key=table.key, token=token)
        plain.until("nothing")
    assert plain.log == []


def test_an_oversized_message_ends_a_phone_s_line(table, seated):
    ola = seated("Ola")
    with pytest.raises(EOFError):
        ola.send("claim", seat="x" * guard.MAX_MESSAGE_BYTES)
        ola.until("nothing")
