"""What a handheld stores about its seat in a room."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass

from firmware.base.records import Malformed, from_plain, to_plain
from firmware.handheld.state.store.documents import OUTBOX_KEY, SEAT_KEY
from firmware.handheld.state.store.store import Store
from firmware.link.messages import Delivery
from firmware.link.ticket import Ticket
from firmware.link.wire import decode_up, encode

log = logging.getLogger(__name__)
FORMAT = 1


@dataclass(frozen=True)
class StoredSeat:
    format: int
    ticket: Ticket
    team: str = "…"
    run: int = 0
    """How often the handheld has connected. It tells new glimpses and scores from old ones."""


def read_seat(store: Store) -> StoredSeat | None:
    if (stored := store.recall(SEAT_KEY)) is None:
        return None
    try:
        seat = from_plain(StoredSeat, stored)
        if seat.format > FORMAT:
            raise Malformed(f"its format is {seat.format}, and this version reads {FORMAT}")
    except Malformed as why:
        log.warning("Store: the room cannot be read (%s). Join it again.", why)
        return None
    return seat


def write_seat(store: Store, seat: StoredSeat) -> StoredSeat:
    store.remember({SEAT_KEY: to_plain(seat)})
    return seat


def read_outbox(store: Store, key: str = OUTBOX_KEY) -> list[Delivery]:
    stored, deliveries = store.recall(key), []
    for text in stored if isinstance(stored, list) else ():
        try:
            if isinstance(message := decode_up(str(text)), Delivery):
                deliveries.append(message)
        except Malformed as why:
            log.warning("Store: a result that was not delivered cannot be read (%s).", why)
    return deliveries


def write_outbox(store: Store, deliveries: Iterable[Delivery]) -> None:
    outbox = list(map(encode, deliveries))
    if outbox != (store.recall(OUTBOX_KEY) or []):
        store.remember({OUTBOX_KEY: outbox})
