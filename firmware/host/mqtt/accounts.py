"""The room's password file and access list, as Mosquitto reads them."""

import hashlib
import secrets
from base64 import b64encode
from pathlib import Path

from firmware.base.files import write_whole
from firmware.errors import Fault
from firmware.host.room.roster import Roster
from firmware.link.mqtt.topics import topic

HOST = "host"
PASSWORD_FILE, ACL_FILE = "passwords", "acl"
_ROUNDS = 101  # Mosquitto's own choice, and plenty for passwords of 128 random bits


def write_accounts(folder: Path, roster: Roster, host_username: str = "") -> None:
    """With `host_username`, the host uses an account that the broker already has."""
    room = roster.identity.room
    holders: list[int | str] = [*roster.accounts, *([] if host_username else [HOST])]
    passwords = [f"{roster.username(each)}:{_hashed(roster.password(each))}" for each in holders]
    rules = [
        f"user {host_username or roster.username(HOST)}",
        f"topic read {topic(room, '+', 'up')}",
        f"topic write {topic(room, '+', 'down')}",
    ]
    for seat in roster.accounts:
        rules += [
            f"user {roster.username(seat)}",
            f"topic write {topic(room, seat, 'up')}",
            f"topic read {topic(room, seat, 'down')}",
        ]
    write_private(folder / PASSWORD_FILE, passwords)
    write_private(folder / ACL_FILE, rules)


def write_private(path: Path, lines: list[str]) -> None:
    """Whole or not at all, and readable by this user alone."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, "".join(f"{line}\n" for line in lines).encode(), 0o600)
    except OSError as error:
        raise Fault(
            f"{path}: cannot be written ({error.strerror}). Check the folder and the free space."
        ) from None


def _hashed(password: str) -> str:
    """As `mosquitto_passwd` does it, which would need the passwords in the clear on the disk."""
    salt = secrets.token_bytes(12)
    digest = hashlib.pbkdf2_hmac("sha512", password.encode(), salt, _ROUNDS)
    return f"$7${_ROUNDS}${b64encode(salt).decode()}${b64encode(digest).decode()}"
