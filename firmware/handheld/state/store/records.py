"""Documents that hold a frozen dataclass."""

import logging

from firmware.base.records import Malformed, Record, from_plain

log = logging.getLogger(__name__)


def record_or_default(kind: type[Record], plain: object) -> Record:
    """Every field of `kind` must have a default."""
    try:
        return from_plain(kind, plain or {})
    except Malformed as why:
        log.warning("Store: a %s cannot be read (%s). It begins anew.", kind.__name__, why)
        return kind()
