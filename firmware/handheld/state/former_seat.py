"""What a kiosk keeps of the room that it left, so that coming back lists no score twice."""

from contextlib import suppress

from firmware.base.records import Malformed, from_plain, to_plain
from firmware.handheld.state.seat import read_outbox, read_seat
from firmware.handheld.state.store.documents import SHARED_KEY
from firmware.handheld.state.store.store import Store
from firmware.link.messages import Delivery, NewDay, Result
from firmware.link.ticket import Ticket
from firmware.link.wire import encode

_KEY, _OUTBOX_KEY = "former-room", "former-room/outbox"


def keep_former_seat(store: Store) -> None:
    """To be called before a room is forgotten. Without shared scores there is nothing to keep."""
    seat, shared = read_seat(store), store.recall(SHARED_KEY)
    if seat and shared:
        unsent = [encode(each) for each in read_outbox(store) if not isinstance(each, Result)]
        former = {"ticket": to_plain(seat.ticket), "shared": shared}
        store.remember({_KEY: former, _OUTBOX_KEY: unsent})


def former_ticket(store: Store) -> Ticket | None:
    """A host that is shown it gives the same seat again."""
    with suppress(KeyError, TypeError, Malformed):
        return from_plain(Ticket, store.recall(_KEY)["ticket"])
    return None


def take_up_former_seat(store: Store, ticket: Ticket, day: int) -> list[Delivery]:
    """Back in the same room: recall what was shared, and return what is still to be delivered."""
    former = former_ticket(store)
    if not former or former.room != ticket.room:
        return []
    unsent = read_outbox(store, _OUTBOX_KEY)
    if former.seat != ticket.seat:  # the host had removed it
        unsent.append(NewDay(f"seat.{former.seat}", day, former.seat))
    store.remember({SHARED_KEY: store.recall(_KEY).get("shared"), _KEY: None, _OUTBOX_KEY: None})
    return unsent
