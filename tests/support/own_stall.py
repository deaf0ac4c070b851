"""Stalls with a name, a link and prizes of their own."""

import zxingcpp

from firmware.stall.limits import checked
from firmware.stall.setup import Greeting, PrizeOffer, StallSetup

SHORT_SETUP = StallSetup(
    "Sea Museum",
    "https://museum.example/quiz",
    (
        Greeting("en", "Know your fish?", "Thanks! See the whale in hall 2."),
        Greeting("de", "Kennst du die Fische?", "Danke! Der Wal wartet in Saal 2."),
    ),
)
LONGEST_SETUP = StallSetup(
    "Museum of Natural History and of Life in the Deep Sea",
    "https://www.naturalhistory.example/visit/quiz-2026-ab",
    (
        Greeting(
            "en",
            "Do you know what lives at the bottom of the sea? Find out in ten quick cards!",
            "Thank you for playing. Our new show on whales opens in May, and children come in "
            "for free.",
        ),
    ),
)


def open_stall(kiosk, setup, prizes=3):
    """36 of 40 points win."""
    kiosk.handheld.stall.set_up(checked(setup))
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(36, 40, prizes))
    kiosk.go_home()
    return kiosk


def scanned(picture):
    """What a phone would read from the display's picture."""
    larger = picture.convert("L").resize((512, 256), 0)
    return [code.text for code in zxingcpp.read_barcodes(larger)]
