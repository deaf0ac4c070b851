"""A paho client for an account, and plain words for why it cannot connect."""

import socket
import ssl
from typing import Any

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion

from firmware.link.ticket import Account

_STRICT_CHECKS = range(80, 95)
"""OpenSSL's codes for what only VERIFY_X509_STRICT refuses."""


def new_client(
    account: Account,
    client_id: str,
    protocol: MQTTProtocolVersion = MQTTProtocolVersion.MQTTv311,
) -> Client:
    client = Client(
        CallbackAPIVersion.VERSION2, client_id, protocol=protocol, reconnect_on_failure=False
    )
    client.username_pw_set(account.username, account.password)
    if account.tls:
        client.tls_set_context(tls_context(account))
    client.on_socket_open = _send_without_delay
    return client


def tls_context(account: Account) -> ssl.SSLContext:
    return ssl.create_default_context(cadata=account.ca or None)


def cause_of(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError) and error.verify_code in _STRICT_CHECKS:
        return (
            "Python 3.13 and later, as on Pi OS Trixie, refuse its certificate "
            f"({error.verify_message}). Make the CA and the broker's certificate again as "
            "docs/broker.md shows, and let the handhelds join again"
        )
    return str(error)


def _send_without_delay(_client: Client, _data: Any, wire: Any) -> None:
    wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
