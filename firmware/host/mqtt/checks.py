"""Finds the mistakes in a broker's set-up that leave the host connected and the room silent."""

import logging
import secrets
import socket
import ssl
import time
from contextlib import suppress

from paho.mqtt.enums import MQTTErrorCode, MQTTProtocolVersion
from paho.mqtt.reasoncodes import ReasonCode

from firmware.link.mqtt.client import cause_of, new_client, tls_context
from firmware.link.ticket import Account

log = logging.getLogger(__name__)
_PATIENCE = 5.0


def refuses_to_carry(account: Account, topic: str) -> bool:
    """Whether the broker's access list keeps the account from the topic. It blocks.

    Mosquitto grants every subscription and drops a forbidden message in silence. Only MQTT 5
    has an answer that says so, and a broker without it gets the benefit of the doubt.
    """
    answers: list[ReasonCode] = []
    with suppress(OSError, ValueError):
        client = new_client(account, secrets.token_hex(11), MQTTProtocolVersion.MQTTv5)
        client.on_publish = lambda _client, _data, _id, answer, _more: answers.append(answer)
        client.connect(account.addresses[0], account.port)
        client.publish(topic, qos=1)
        give_up_at = time.monotonic() + _PATIENCE
        while not answers and time.monotonic() < give_up_at:
            if client.loop() != MQTTErrorCode.MQTT_ERR_SUCCESS:
                break
        client.disconnect()
    return any(answer == "Not authorized" for answer in answers)


def warn_of_a_lax_certificate(account: Account) -> None:
    """The handhelds' Python may be newer than the host's, and refuse what it takes. It blocks."""
    address, context = account.addresses[0], tls_context(account)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    try:
        with socket.create_connection((address, account.port), _PATIENCE) as wire:
            context.wrap_socket(wire, server_hostname=address).close()
    except ssl.SSLCertVerificationError as error:
        log.warning("Broker %s:%d: %s.", address, account.port, cause_of(error))
    except OSError:
        pass  # the connection itself reports that
