import json
import time

import ifaddr

from voice.screen import network, seats
from voice.screen.seats import Seats


def test_the_likeliest_address_comes_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "1.2.3.4", "en5": "169.254.3.3", "wlan0": "10.0.0.9"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    adapters.append(ifaddr.Adapter("v6", "v6", [ifaddr.IP(("fe80::1", 0, 0), 64, "v6")]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.local_addresses() == ["10.0.0.9", "169.254.3.3", "172.17.0.1"]


def test_seats_outlive_a_restart_but_not_the_evening(monkeypatch):
    first = Seats()
    token = first.claim("Åse")
    assert (Seats().owner(token), Seats().key) == ("Åse", first.key)
    assert Seats().owner(token[:-1]) is Seats().owner("å") is Seats().owner("") is None
    tomorrow = time.time() + seats.EVENING_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert Seats().owner(token) is None


def test_the_first_format_opens_and_a_damaged_file_frees_every_seat(home):
    home.mkdir()
    text = json.dumps({"format": 1, "at": time.time(), "key": "k", "tokens": {"Ola": "t"}})
    (home / "phones.json").write_text(text)
    assert Seats().owner("t") == "Ola"
    for damaged in (text[:30], "[]", '{"format": 1, "at": "x"}'):
        (home / "phones.json").write_text(damaged)
        assert "Ola" not in Seats()
