"""The page on which a teacher brings, corrects, installs and prints decks."""

from firmware.web.deck_page.access import AccessCode
from firmware.web.deck_page.app import create_app

__all__ = ["AccessCode", "create_app"]
