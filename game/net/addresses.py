"""This machine's addresses. They are read from its adapters: nothing is sent to find them out."""

import os
from collections.abc import Sequence
from ipaddress import IPv4Interface, ip_address, ip_network

import ifaddr

EVERYWHERE, LOOPBACK = "0.0.0.0", "127.0.0.1"
HOME_NETWORKS = ip_network("192.168.0.0/16"), ip_network("10.0.0.0/8"), ip_network("172.16.0.0/12")
VIRTUAL = (
    "docker",
    "br-",
    "virbr",
    "vmnet",
    "vbox",
    "virtualbox",
    "vmware",
    "hyper-v",
    "bridge",
    "tun",
    "utun",
)


def desktop_listens_on() -> str:
    return os.environ.get("CROKINOLE_LISTEN") or EVERYWHERE


def is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"


def own_networks() -> list[IPv4Interface]:
    """Those that a friend is likeliest to share come first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if isinstance(each.ip, str):
                own = IPv4Interface((each.ip, each.network_prefix))
                unlikely = own.is_loopback, own.is_link_local, adapter.nice_name.lower().startswith(VIRTUAL)
                ranked.append(((*unlikely, *(own.ip not in network for network in HOME_NETWORKS)), own))
    return [own for _, own in sorted(ranked)]


def reached_at(listen: str) -> list[str]:
    """The addresses at which a socket bound to `listen` answers, the likeliest first."""
    if listen not in (EVERYWHERE, "::"):
        return [listen]
    return [str(own.ip) for own in own_networks() if not own.is_loopback] or [LOOPBACK]


def nearest_first(addresses: Sequence[str]) -> list[str]:
    """Another machine's. One on a network of ours comes first, and one that is also ours comes last."""
    ours = own_networks()

    def distance(address: str) -> tuple[bool, bool]:
        theirs = ip_address(address)
        return any(theirs == own.ip for own in ours), not any(theirs in own.network for own in ours)

    return sorted(addresses, key=distance)
