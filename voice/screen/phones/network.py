"""Where phones can find this laptop. The interfaces are read; nothing is sent."""

import ipaddress
import re

import ifaddr
import segno

from voice.screen.guard import is_local_address

# Containers, virtual machines, VPNs and the laptop's own hotspot have private addresses too, where no phone is.
# Linux and macOS give short names, and Windows describes the adapter.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|vmnet|vmenet|vnic|vbox|u?tun|tap|wg|zt|ppp|ipsec|p2p|ap\d)"
    r"|virtual|vmware|hyper-v|wi-?fi direct|bluetooth|vpn|tunnel|tailscale|wireguard|zerotier|nordlynx|anyconnect",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def local_addresses() -> list[str]:
    """This laptop's addresses on local networks, the likeliest first.

    Windows gives even an unplugged adapter a link-local address, so those come last, and alone they are no network.
    """
    found = [
        (_doubts(adapter.nice_name, ipaddress.IPv4Interface((ip.ip, ip.network_prefix))), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and is_local_address(ip.ip) and not ipaddress.IPv4Address(ip.ip).is_loopback
    ]
    if all(ipaddress.IPv4Address(address).is_link_local for _, address in found):
        return []
    return [address for _, address in sorted(found)]


def _doubts(adapter: str, address: ipaddress.IPv4Interface) -> tuple[bool, ...]:
    """A sort key: the reasons to doubt that phones can reach this address, the strongest first."""
    return (
        address.is_link_local,
        bool(_VIRTUAL.search(adapter)) or address.network.num_addresses == 1,  # a VPN's network is often only us
        not _WIRELESS.search(adapter),
        address.ip == address.network.network_address + 1,  # the router's place: we made this network ourselves
        not str(address).startswith("192.168."),
    )


def qr_code(url: str) -> str:
    """The QR code, as a data URI."""
    return segno.make(url, error="m").svg_data_uri(border=3, dark="#06171c", light="#fbf3df", omitsize=True)
