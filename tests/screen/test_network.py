import json
import time

import ifaddr
import pytest

from voice.screen.phones import network, seats
from voice.screen.phones.seats import SeatTokens


def test_the_likeliest_address_comes_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "1.2.3.4", "en5": "169.254.3.3", "wlan0": "10.0.0.9"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    adapters.append(ifaddr.Adapter("v6", "v6", [ifaddr.IP(("fe80::1", 0, 0), 64, "v6")]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.local_addresses() == ["10.0.0.9", "172.17.0.1", "169.254.3.3"]


def test_windows_unplugged_adapters_come_last_and_alone_are_no_network(monkeypatch):
    found = {"Intel(R) Wi-Fi 6 AX201": "169.254.7.7", "Realtek PCIe GbE Family Controller": "169.254.8.8"}
    monkeypatch.setattr(
        ifaddr,
        "get_adapters",
        lambda: [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 16, name)]) for name, ip in found.items()],
    )
    assert network.local_addresses() == []
    found["Microsoft Wi-Fi Direct Virtual Adapter #2"] = "192.168.137.1"  # the laptop's own hotspot
    assert network.local_addresses() == ["192.168.137.1", "169.254.7.7", "169.254.8.8"]


@pytest.mark.parametrize(
    ("wifi", "other"),
    [
        (("en0", "10.0.0.9", 24), ("bridge100", "192.168.64.1", 24)),
        (("en1", "172.20.10.2", 28), ("utun4", "100.70.1.2", 32)),
        (("wlp3s0", "172.20.10.2", 28), ("tailscale0", "100.70.1.2", 32)),
        (("wlan0", "10.0.0.9", 24), ("office", "192.168.0.5", 32)),
        (("wlan0", "192.168.1.9", 24), ("enp0s31f6", "192.168.0.5", 24)),
        (("eth0", "10.0.0.9", 24), ("lab0", "192.168.0.1", 24)),
        (("Intel(R) Wi-Fi 6 AX201", "10.0.0.9", 8), ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1", 24)),
        (("Realtek RTL8822CE 802.11ac", "192.168.1.9", 24), ("Hyper-V Virtual Ethernet Adapter", "192.168.0.7", 20)),
        (("Killer E2600 Gigabit Ethernet", "172.16.0.9", 24), ("Tailscale Tunnel", "100.70.1.2", 10)),
    ],
)
def test_the_real_network_comes_before_bridges_hotspots_and_vpns(monkeypatch, wifi, other):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, bits, name)]) for name, ip, bits in (other, wifi)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.local_addresses() == [wifi[1], other[1]]


def test_seats_outlive_a_restart_but_not_the_evening(monkeypatch):
    first = SeatTokens()
    token = first.claim("Åse")
    assert (SeatTokens().owner(token), SeatTokens().key) == ("Åse", first.key)
    assert SeatTokens().owner(token[:-1]) is SeatTokens().owner("å") is SeatTokens().owner("") is None
    tomorrow = time.time() + seats.EVENING_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert SeatTokens().owner(token) is None


def test_the_first_format_opens_and_a_damaged_file_frees_every_seat(home):
    home.mkdir()
    text = json.dumps({"format": 1, "at": time.time(), "key": "k", "tokens": {"Ola": "t"}})
    (home / "phones.json").write_text(text)
    assert SeatTokens().owner("t") == "Ola"
    for damaged in (text[:30], "[]", '{"format": 1, "at": "x"}'):
        (home / "phones.json").write_text(damaged)
        assert "Ola" not in SeatTokens()
