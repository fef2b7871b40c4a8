"""Where other devices reach the parlour."""

from ipaddress import IPv4Address, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from .selectors import current_club
from .services import update_club


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses on its networks, a home router's range first."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = [str(address) for address in sorted(found) if not (address.is_loopback or address.is_link_local)]
    return sorted(usable, key=lambda address: not address.startswith("192.168."))


def parlour_address(request: HttpRequest) -> str:
    """The address that staff set, or else one that a phone can reach: never the request's `localhost`."""
    if address := current_club().address or settings.PUBLIC_URL:
        return address.rstrip("/")
    host, port = split_domain_port(request.get_host())
    if _is_loopback(host) and not _is_loopback(settings.LISTEN_HOST):
        host = next(iter(lan_addresses()), host)
    return f"{request.scheme}://{host}{':' if port else ''}{port}"


def public_url(request: HttpRequest, path: str) -> str:
    return parlour_address(request) + path


def remember_address(request: HttpRequest) -> None:
    """Call when a tablet is given the address, so that staff can be warned if it changes."""
    update_club(last_link_address=parlour_address(request))


def address_has_changed() -> bool:
    """Whether tablets were paired with a LAN address that this computer no longer has."""
    club = current_club()
    host, _port = split_domain_port(club.last_link_address.partition("://")[2])
    try:
        paired_with = IPv4Address(host)
    except ValueError:
        return False
    return (
        not (club.address or settings.PUBLIC_URL)
        and not paired_with.is_loopback
        and host not in lan_addresses()
    )


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
