"""The table's server, with a stand-in for the party."""

import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.screen.pace import stop_clock
from tests.screen.wire import get, wait_until
from voice.screen import guard, windows
from voice.screen.server import Screen


class StandIn:
    def __init__(self):
        self.submitted, self.notices, self.blocks, self.speakers = [], [], [], []

    def subscribe(self, listener, seat=None):
        self.emit = listener
        listener({"type": "state", "game": None, "version": 0})
        return lambda: None

    def submit(self, message, seat=None, reply=None):
        self.submitted.append(message)
        if reply:
            reply({"type": "reply"})

    def report(self, notice):
        self.notices.append(notice)

    def attach(self, send):
        self.speakers.append(send)

    def detach(self, send):
        self.speakers.remove(send)

    def receive(self, send, pcm, rate):
        self.blocks.append((pcm, rate))


@pytest.fixture
def party():
    return StandIn()


@pytest.fixture
def port(party):
    screen = Screen(0)
    screen.start()
    screen.attach(party, party)
    yield screen.port
    screen.close()


def test_the_page_may_load_nothing_from_elsewhere(port):
    page = get(port)
    assert page.status == 200
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "javascript" in get(port, "/table/main.js").headers["content-type"]
    assert get(port, "/shared/../../server.py").status == 404


def test_strange_hosts_and_origins_are_turned_away(port, client):
    for host in ("rebound.invalid", f"localhost.rebound.invalid:{port}", f"x@127.0.0.1:{port}", "[", ""):
        assert get(port, Host=host).status in (400, 403), host
    assert get(port, Origin="http://other.invalid").status == 403
    assert get(port, Host=f"localhost:{port}").status == 200
    strangers = [{"host": f"rebound.invalid:{port}"}, {"origin": None}, {"origin": "null"}]
    for headers in [*strangers, {"origin": f"http://127.0.0.1:{port + 1}"}]:
        with pytest.raises(InvalidStatus):
            client(port, **headers)


@pytest.mark.parametrize(
    ("peer", "table", "phones"),
    [("127.0.0.1", True, True), ("192.168.1.7", False, True), ("172.20.10.2", False, True), ("1.2.3.4", False, False)],
)
def test_which_peers_are_let_in(peer, table, phones):
    def is_let_in(is_welcome):
        reached = []

        async def note(*_):
            reached.append(True)

        async def discard(_):
            pass

        scope = {"type": "http", "client": (peer, 50000), "headers": [(b"host", b"127.0.0.1:8417")]}
        # The guard never waits, so no event loop or socket is needed.
        with pytest.raises(StopIteration):
            guard.Guard(note, is_welcome)(scope, None, discard).send(None)
        return bool(reached)

    assert (is_let_in(guard.names_this_machine), is_let_in(guard.is_local_address)) == (table, phones)


def test_an_oversized_message_ends_the_connection(port, party, client):
    page = client(port)
    with pytest.raises(ConnectionClosed):
        page.send("text", text="x" * guard.MAX_MESSAGE_BYTES)
        page.until("reply")
    assert party.submitted == []


def test_a_flood_ends_that_connection_only(port, party, client, monkeypatch):
    stop_clock(monkeypatch, windows)
    flooder, other = client(port), client(port)
    with pytest.raises(ConnectionClosed):
        for _ in range(5000):
            flooder.send("text", text="opp")
        flooder.until("nothing")
    assert len(party.submitted) == guard.MESSAGE_BURST
    other.send("text", text="ned")
    other.until("reply")


def test_an_allowance_refills_up_to_its_burst():
    allowance = guard.Allowance(a_second=2, burst=3)
    assert [allowance.spend(0) for _ in range(4)] == [True, True, True, False]
    assert [allowance.spend(0.5) for _ in range(2)] == [True, False]
    assert [allowance.spend(100) for _ in range(4)] == [True, True, True, False]


def test_nonsense_is_ignored(port, party, client):
    page = client(port)
    for text in ("", "{", "[]", "7", '{"type": 1}', "[" * 20000, '{"type": "peek", "seat": []}'):
        page.socket.send(text)
    page.send("text", text="opp")
    page.until("reply")
    assert party.submitted == [{"type": "text", "text": "opp"}]


def test_a_late_window_gets_the_latest_but_no_old_moments(port, party, client):
    party.emit({"type": "cue", "cue": "hageluking"})
    party.emit({"type": "state", "game": None, "version": 1})
    page = client(port)
    page.send("text")
    page.until("reply")
    assert [message.get("version") for message in page.log if message["type"] in ("state", "cue")] == [1]


def test_a_stuck_window_slows_nobody_and_catches_up(port, party, client):
    stuck, lively = client(port, max_queue=1), client(port)
    for version in range(1, 201):  # 40 MB, far more than the sockets hold
        party.emit({"type": "cue", "cue": "dealt"})
        party.emit({"type": "state", "game": None, "version": version, "filling": "x" * 200_000})
        lively.until("state", lambda state: state["version"] == version)  # noqa: B023
    stuck.until("state", lambda state: state["version"] == 200)
    assert len(stuck.log) < 200 + windows.MAX_WAITING


def test_sound_goes_both_ways(port, party, client):
    page = client(port)
    page.send("sound_rate", rate=48000)
    page.socket.send(b"\x01\x00")
    assert wait_until(lambda: party.blocks) == [(b"\x01\x00", 48000)]
    party.speakers[0](b"RIFF")
    assert page.until("bytes")["data"] == b"RIFF"
    page.close()
    wait_until(lambda: not party.speakers)


def test_a_window_that_closes_lets_go_of_push_to_talk(port, party, client):
    page = client(port)
    page.send("talk", held=True)
    page.close()
    wait_until(lambda: party.submitted[-1:] == [{"type": "talk", "held": False}])


def test_a_taken_port_gives_another_and_a_notice(party):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = squatter.getsockname()[1]
        screen = Screen(taken)
        url = screen.start()
        screen.attach(party)
        try:
            assert screen.port != taken
            assert get(screen.port).status == 200
            assert [(notice.key, url in notice.detail) for notice in party.notices] == [("port_taken", True)]
        finally:
            screen.close()
