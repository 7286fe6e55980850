"""Where phones can find this laptop. The interfaces are read; nothing is sent."""

import ipaddress

import ifaddr
import segno

from voice.screen.guard import is_local_address

# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "hyper-v", "tun", "utun", "tap")


def local_addresses() -> list[str]:
    """This laptop's addresses on local networks, the likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and is_local_address(ip.ip):
                address = ipaddress.IPv4Address(ip.ip)
                if not address.is_loopback:
                    found.append((is_virtual, address.is_link_local, not ip.ip.startswith("192.168."), ip.ip))
    return [address for *_, address in sorted(found)]


def qr_code(url: str) -> str:
    """As an image address that needs no request."""
    return segno.make(url, error="m").svg_data_uri(border=3, dark="#06171c", light="#fbf3df", omitsize=True)
