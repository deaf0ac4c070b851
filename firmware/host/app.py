"""Puts the host together: the room, its pages, its broker and the link to it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address
from pathlib import Path
from random import Random
from typing import TypeVar

from firmware.config.link import BrokerConfig
from firmware.decks.library import Library
from firmware.errors import Fault
from firmware.host.http.auth_routes import AuthRoutes
from firmware.host.http.logins import Logins
from firmware.host.http.room_routes import add_room_routes
from firmware.host.mqtt import brokers
from firmware.host.mqtt.accounts import write_accounts
from firmware.host.mqtt.adapter import MqttAdapter
from firmware.host.room.admission import Admission
from firmware.host.room.archive import FILE_NAME, Archive
from firmware.host.room.backup import finish_restore
from firmware.host.room.place import Place
from firmware.host.room.room import Room
from firmware.host.room.roster import Roster
from firmware.web.server import LOOPBACK, Server, guarded_app, own_address

log = logging.getLogger(__name__)
Outcome = TypeVar("Outcome")

FOLDER = "host"
_TICK_SECONDS = 0.2
_GATHERING_SECONDS = 0.02
_TIME_TO_HEAR_OF_REMOVAL = 1.0


def room_file(state_dir: Path) -> Path:
    return state_dir / FOLDER / FILE_NAME


class Host:
    """It serves from when it is made until `close`. The room lives on the server's thread."""

    def __init__(
        self,
        state_dir: Path,
        bind: str = LOOPBACK,
        port: int = 0,
        config: BrokerConfig | None = None,
        *,
        new_password: bool = False,
        rng: Random | None = None,
    ) -> None:
        config = config or BrokerConfig()
        brokers.check(config)
        self.address = _network_address() if bind == brokers.EVERYWHERE else bind
        with ExitStack() as stack:
            finish_restore(room_file(state_dir))
            archive = Archive(room_file(state_dir), self._post_delayed)
            stack.callback(archive.close)
            self.room = room = Room(archive)
            self.logins = Logins(archive, room.roster)
            if new_password:
                self.logins.change_password()

            self.app = app = guarded_app()
            auth_routes = AuthRoutes(room, self.logins)
            auth_routes.add_to(app)
            add_room_routes(app, room, Library(state_dir), rng or Random(), self._revoke_soon)
            self._server = Server(app, bind, port)
            stack.callback(self._server.close)
            self.port = self._server.port
            self.url = f"http://{LOOPBACK if bind == brokers.EVERYWHERE else bind}:{self.port}/"

            self.broker: brokers.PrivateBroker | brokers.ExistingBroker
            self._broker_folder, self._bind = state_dir / FOLDER / "broker", bind
            if config.host:
                self.broker = brokers.ExistingBroker(config, room.roster)
            else:
                self.broker = self._private_broker(config.port or (port and port + 1))
            stack.callback(lambda: self.broker.close())
            self._adapter = self.call(lambda: self._open(auth_routes, not config.host))
            stack.callback(self._adapter.close)
            self._closing = stack.pop_all()

    @property
    def code(self) -> str:
        return self.room.roster.identity.code

    def call(self, action: Callable[[], Outcome]) -> Outcome:
        """Run something on the room's thread, from any other."""

        async def run() -> Outcome:
            return action()

        return asyncio.run_coroutine_threadsafe(run(), self._server.loop).result()

    def mend_broker(self) -> None:
        """A private broker whose folder was removed could never read its accounts again."""

        def start_anew() -> None:
            self.broker.close()
            self.broker = self._private_broker(self.broker.account.port)

        if isinstance(self.broker, brokers.PrivateBroker) and self._is_broker_folder_gone():
            log.warning("%s was removed. The broker starts again.", self._broker_folder)
            self.call(start_anew)

    def close(self) -> None:
        self._closing.close()

    def _open(self, auth_routes: AuthRoutes, is_private: bool) -> MqttAdapter:
        room = self.room
        place = (self.address, self.port)
        auth_routes.admit_with(Admission(room.roster, place, self.broker.for_handhelds, is_private))
        is_open = self._bind != LOOPBACK
        room.report_place(Place(*place, is_open=is_open, is_fixed=is_open))
        self._tick()
        return MqttAdapter(room, self.broker.account, self._post)

    def _private_broker(self, port: int) -> brokers.PrivateBroker:
        roster = self.room.roster
        return brokers.PrivateBroker(self._broker_folder, roster, self._bind, self.address, port)

    def _is_broker_folder_gone(self) -> bool:
        """Not before the room has made its own folder again, which shows that the disk works."""
        try:
            return self._broker_folder not in self._broker_folder.parent.iterdir()
        except OSError:
            return False

    def _post(self, action: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._server.loop.call_soon_threadsafe(action)

    def _post_delayed(self, action: Callable[[], None]) -> None:
        """Lets the projector be updated first, and more changes gather for one write."""

        def schedule() -> None:
            self._server.loop.call_later(_GATHERING_SECONDS, action)

        self._post(schedule)

    def _tick(self) -> None:
        self._server.loop.call_later(_TICK_SECONDS, self._tick)
        self.room.tick()

    def _revoke_soon(self) -> None:
        def revoke() -> None:
            try:
                self.broker.revoke()
            except Fault as fault:
                log.warning("%s", fault)

        self._server.loop.call_later(_TIME_TO_HEAR_OF_REMOVAL, revoke)


def export_accounts(state_dir: Path, config: BrokerConfig, folder: Path) -> None:
    """Write the files that an existing broker needs for this room."""
    brokers.check(config)
    archive = Archive(room_file(state_dir), lambda action: None)
    try:
        roster = Roster(archive)
        write_accounts(folder, roster, config.username)
        roster.change(seats_written=max(roster.accounts))
    finally:
        archive.close()


def _network_address() -> str:
    address = own_address()
    try:
        return str(IPv4Address(address))
    except ValueError:
        raise Fault(
            "host --listen: this computer is on no network with a router. Connect it, or give "
            "its address, as in --listen 10.42.0.1."
        ) from None
