"""The room's broker: a private Mosquitto, or an existing one from the config."""

import re
import socket
import ssl
from collections.abc import Sequence
from dataclasses import replace
from ipaddress import IPv4Address
from pathlib import Path

from firmware.config.link import BrokerConfig
from firmware.errors import Fault
from firmware.host.mqtt.accounts import HOST, write_accounts
from firmware.host.mqtt.mosquitto import Mosquitto, find_mosquitto
from firmware.host.room.roster import Roster
from firmware.link.ticket import Account
from firmware.web.server import EVERYWHERE, LOOPBACK

_MQTT_PORT, _MQTTS_PORT = 1883, 8883
_CERTIFICATE = re.compile("-----BEGIN CERTIFICATE-----.*?-----END CERTIFICATE-----", re.DOTALL)


class PrivateBroker:
    def __init__(
        self, folder: Path, roster: Roster, binds: Sequence[str], address: str, port: int
    ) -> None:
        """It listens on `binds`, and handhelds find it at `address`. Port 0 is any free one."""
        find_mosquitto()  # without it, no accounts are written
        self._folder, self._roster = folder, roster
        # Handhelds remember the port, so a free one is picked only once.
        port = port or _free_port(binds[0], roster.identity.broker_port)
        roster.change(broker_port=port)
        roster.renew_free_accounts()
        write_accounts(folder, roster)
        self.mosquitto = Mosquitto(folder, binds, port)
        own_address = LOOPBACK if EVERYWHERE in binds else binds[0]
        self.account = Account((own_address,), port, roster.username(HOST), roster.password(HOST))
        # By its name the host is found again after the network has given it another address.
        may_move = list(binds) != [address] and not IPv4Address(address).is_loopback
        names = [f"{socket.gethostname().partition('.')[0]}.local"] * may_move
        self.for_handhelds = replace(self.account, addresses=(address, *names))

    def revoke(self) -> None:
        write_accounts(self._folder, self._roster)
        self.mosquitto.reload()

    def close(self) -> None:
        self.mosquitto.stop()


class ExistingBroker:
    def __init__(self, config: BrokerConfig, roster: Roster) -> None:
        if not roster.identity.seats_written:
            raise Fault(
                f"Broker {config.host}: it has no accounts for this room yet. Run "
                "`four-of-eight host --write-accounts FOLDER`, and give it the two files."
            )
        self.account = self.for_handhelds = Account(
            (config.host,),
            config.port or (_MQTTS_PORT if config.tls else _MQTT_PORT),
            config.username or roster.username(HOST),
            config.password if config.username else roster.password(HOST),
            config.tls,
            _read_certificates(config.ca_file) if config.ca_file else "",
        )

    def revoke(self) -> None:
        """Its files are not ours to change. The room ignores a removed seat in any case."""

    def close(self) -> None:
        """It outlives the host."""


def check(config: BrokerConfig) -> None:
    """A key that would have no effect is a mistake, and with `tls` a dangerous one."""
    for key, needed in (
        ("tls", "host"),
        ("username", "host"),
        ("ca_file", "tls"),
        ("password", "username"),
    ):
        if getattr(config, key) and not getattr(config, needed):
            raise Fault(f"Config: broker.{key} needs broker.{needed}. Set that too, or neither.")


def _read_certificates(name: str) -> str:
    """Only the certificates: they go to every handheld, and the file may also hold a key."""
    try:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_verify_locations(name)
        text = Path(name).read_text(encoding="ascii", errors="ignore")
    except OSError as error:
        raise Fault(
            f"Config: broker.ca_file {name} cannot be used ({error.strerror}). "
            "Give the path of a certificate in PEM format."
        ) from None
    return "\n".join(_CERTIFICATE.findall(text)) + "\n"


def _free_port(address: str, preferred: int) -> int:
    try:
        with socket.create_server((address, preferred)) as probe:
            return int(probe.getsockname()[1])
    except OSError:
        if not preferred:
            raise
        return _free_port(address, 0)
