"""The config's `[broker]` section. Only `host` reads it: handhelds learn all this as they join."""

from typing import Annotated, NamedTuple


class BrokerConfig(NamedTuple):
    host: str = ""
    """An existing broker, by a name that the handhelds can reach too. Empty: a private one."""
    port: Annotated[int, range(65_536)] = 0
    """0 is 1883, or 8883 with TLS; for the private broker, the port after the pages' port."""
    tls: bool = False
    ca_file: str = ""
    """The certificate that signed the broker's. Empty: the system's certificates."""
    username: str = ""
    """The host's own account. Empty: the one that `host --write-accounts` makes."""
    password: str = ""

    def __repr__(self) -> str:
        """Without the password, since a config may end up in a log."""
        return f"BrokerConfig{self[:-1]}"
