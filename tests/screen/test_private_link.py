"""The phones' encrypted link, with the real page: what the network sees of it, and what happens when it breaks."""

import json
import re
import select
import socket
import socketserver
import threading
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from tests.screen.test_gabong_pages import DECK, HANDS, PHONE, held, tap
from tests.screen.wire import wait_until
from voice.ports.sound import Ear

DTLS_DATA = range(23, 64)  # the first byte of an encrypted record, in DTLS 1.2 and 1.3
IS_ANSWERED = "() => lastPeer.signalingState === 'stable' && lastPeer.remoteDescription"


@pytest.fixture
def table(dealt_gabong):
    return dealt_gabong(DECK)


@pytest.fixture
def air(table, monkeypatch):
    """All that passes between the phones and their server: TCP through a relay, and UDP at the server's sockets."""
    from aioice.ice import StunProtocol

    air = SimpleNamespace(streams=[], datagrams=[], addresses=set(), loses_datagrams=False)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", table.port)) as server:
                ways = {self.request: (server, bytearray()), server: (self.request, bytearray())}
                air.streams += [stream for _, stream in ways.values()]
                while data := (sender := select.select(list(ways), [], [])[0][0]).recv(65536):
                    receiver, stream = ways[sender]
                    stream += data
                    receiver.sendall(data)

    def recorded(carry):
        def record(data, address):
            air.datagrams.append(data)
            air.addresses.add(address[0])
            if not air.loses_datagrams:
                carry(data, address)

        return record

    def connection_made(protocol, transport, begin=StunProtocol.connection_made):
        air.addresses.add(transport.get_extra_info("sockname")[0])
        protocol.datagram_received = recorded(protocol.datagram_received)
        transport.sendto = recorded(transport.sendto)
        begin(protocol, transport)

    monkeypatch.setattr(StunProtocol, "connection_made", connection_made)
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads, relay.handle_error = True, lambda *_: None  # a page may hang up abruptly
        threading.Thread(target=relay.serve_forever, args=(0.05,), daemon=True).start()
        air.url = f"http://127.0.0.1:{relay.server_address[1]}/#{table.key}"
        yield air
        relay.shutdown()


def unmasked(stream):
    """A browser XORs its WebSocket frames with a mask that it sends along, which hides nothing."""
    head, _, frames = bytes(stream).partition(b"\r\n\r\n")
    if not head.startswith(b"GET /socket"):
        return bytes(stream)
    while frames:
        length, start = frames[1] & 127, 2
        if length == 126:
            length, start = int.from_bytes(frames[2:4]), 4
        mask, payload = frames[start : start + 4], frames[start + 4 : start + 4 + length]
        head += bytes(byte ^ mask[n % 4] for n, byte in enumerate(payload))
        frames = frames[start + 4 + length :]
    return head


def sit_down(window, url, name):
    page = window(url, PHONE)
    tap(page, name)
    expect(page.locator("#seat")).to_be_visible()
    return page


def wake(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_recording_of_the_network_holds_no_hand_token_or_key(table, air, window, home):
    ola = sit_down(window, air.url, "Ola")
    tap(ola, "Ta opp korta")
    expect(ola.locator(".hand [data-card]")).to_have_count(5)
    for come_back in (ola.reload, lambda: wake(ola)):  # each shows the token, and is sent the hand
        come_back()
        expect(ola.locator(".hand [data-card]").first).to_be_visible()
        assert held(ola) == set(HANDS["Ola"].split())

    (token,) = json.loads((home / "phones.json").read_text(encoding="utf-8"))["tokens"].values()
    assert ola.evaluate("localStorage.getItem('hagefyr-seat')") == token
    recording = b"\n".join([*map(unmasked, air.streams), *air.datagrams])
    # The recording is whole: it has both sides of three handshakes, and the encrypted messages.
    assert (recording.count(b'{"type":"offer","sdp":"v=0'), recording.count(b'{"type":"answer","sdp":"v=0')) == (3, 3)
    assert sum(len(datagram) for datagram in air.datagrams if datagram[0] in DTLS_DATA) > 3 * len(
        json.dumps(table.state)
    )
    secrets = [token, table.key, "Ingrid", *(f'"{card}"' for card in HANDS["Ola"].split())]
    assert [secret for secret in secrets if secret.encode() in recording] == []
    assert not [path for path in re.findall(rb"GET (\S+)", recording) if re.search(rb"(10|[2-9AJQK])[SHDC]", path)]


def test_no_host_is_looked_up_or_called_whatever_an_offer_names(table, air, phone, monkeypatch):
    import aioice.ice

    from tests.screen.phone import _Line

    asked, offer = [], _Line._offer

    async def refuse(*question):
        asked.append(question)
        raise OSError

    async def offer_with_names(line):
        named = ("127.0.0.2", "0b0e5f3c-7c1a-4c55-9d0e-6d1f0c8a2b11.local")
        lines = "".join(f"a=candidate:{n} 1 udp 2147483647 {host} 50000 typ host\r\n" for n, host in enumerate(named))
        return (await offer(line)).replace("a=candidate:", f"{lines}a=candidate:", 1)

    monkeypatch.setattr(aioice.ice, "server_reflexive_candidate", refuse)  # STUN
    monkeypatch.setattr(aioice.ice, "get_or_create_mdns_protocol", refuse)
    monkeypatch.setattr(_Line, "_offer", offer_with_names)
    guest = phone(table.port)
    guest.send("hello", key=table.key)
    guest.until("choose")
    assert (asked, air.addresses) == ([], {"127.0.0.1"})


def test_a_link_that_dies_in_silence_is_given_up_after_six_seconds_and_comes_back(table, air, window):
    ingrid = sit_down(window, air.url, "Ingrid")
    air.loses_datagrams = True
    ingrid.evaluate("letPass(5900)")
    expect(ingrid.locator("#seat")).to_be_visible()
    door = ingrid.locator("#door h1")
    wait_until(lambda: ingrid.evaluate("letPass(100)") or door.is_visible())  # a last ping may have been on its way
    expect(door).to_have_text("Ingen kontakt med maskina")
    expect(ingrid.locator("#seat")).to_be_hidden()

    ingrid.wait_for_function(IS_ANSWERED)  # and still nothing gets through
    ingrid.evaluate("letPass(6000)")
    expect(door).to_have_text("Får ikkje trygt samband")
    air.loses_datagrams = False
    expect(ingrid.locator("#status h1")).to_have_text("Din tur!")


def test_a_phone_stays_through_a_trial_of_a_phrase_and_shows_no_turn_once_closed(table, window):
    ingrid = sit_down(window, f"http://127.0.0.1:{table.port}/#{table.key}", "Ingrid")
    ingrid.evaluate("void (window.firstPeer = lastPeer)")
    table.party.call(lambda: setattr(table.party.microphone, "ear", Mock(spec=Ear)))
    for action in ("add", "try"):
        table.party.submit({"type": "teach", "action": action, "command": "undo", "phrase": "spol attende vene"})
    expect(ingrid.locator("#door h1")).to_contain_text("prøver lyden")
    table.party.submit({"type": "skip"})
    expect(ingrid.locator("#status h1")).to_have_text("Din tur!")
    expect(ingrid.locator("#seat")).to_be_visible()
    assert ingrid.evaluate("lastPeer === firstPeer")

    table.start("gabong", cards="real")
    expect(ingrid.locator("#door h1")).to_have_text("Ingen kontakt med maskina")
    expect(ingrid.get_by_text("Din tur!")).to_be_hidden()
