"""What the system around a handheld offers it. The defaults suit a desktop."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from firmware.base.actions import Action, Post

if TYPE_CHECKING:  # the link is loaded only by a handheld that joins a room
    from datetime import datetime

    from firmware.hardware.voice import Voice
    from firmware.link.session import Channel, Session
    from firmware.link.ticket import Ticket
    from firmware.wifi.radio import Radio

_SYNCHRONISED = Path("/run/systemd/timesync/synchronized")


def _on_a_thread(work: Action) -> None:
    Thread(target=work, daemon=True).start()


def _over_mqtt(post: Post, ticket: Ticket, session: Session) -> Channel:
    from firmware.link.mqtt.channel import MqttChannel

    return MqttChannel(ticket, post, session)


def installed_radio() -> Radio:
    from firmware.wifi.radio import InstalledRadio

    return InstalledRadio()


def time_from_the_network() -> datetime | None:
    """Otherwise a Pi's clock goes on from where the power went."""
    from datetime import datetime

    return datetime.now() if _SYNCHRONISED.exists() else None


def installed_voice(on_lack: Action) -> Voice:
    from firmware.hardware.espeak import Espeak

    return Espeak(on_lack)


def _transcript(on_lack: Action) -> Voice:
    from firmware.hardware.voice import Transcript

    return Transcript()


class Services(NamedTuple):
    power_off: Action = lambda: None
    usb_root: Path | None = None
    deck_page_host: str = "127.0.0.1"
    spawn: Callable[[Action], None] = _on_a_thread
    open_channel: Callable[[Post, Ticket, Session], Channel] = _over_mqtt
    radio: Callable[[], Radio] | None = None
    """Called on first use. Without one, the menus offer neither Wi-Fi nor a room of its own."""
    voice: Callable[[Action], Voice] = _transcript
    """Called when read aloud is first on, with what to call when a part goes missing or comes."""
    always_reads_aloud: bool = False
    """For `replay`, whose `look` has the words whatever the setting."""
    local_time: Callable[[], datetime | None] = lambda: None
    """The system's, where it is known to be right. It dates a stall's days."""
