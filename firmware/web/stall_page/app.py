"""The stall's page as an application."""

from aiohttp import web

from firmware.stall.control import StallControl
from firmware.web.deck_page.access import Access
from firmware.web.deck_page.locked_app import locked_app
from firmware.web.stall_page.days import DaysApi
from firmware.web.stall_page.downloads import DownloadsApi
from firmware.web.stall_page.logo import LogoApi
from firmware.web.stall_page.setup import SetupApi


def create_app(control: StallControl, code: Access) -> web.Application:
    """To be mounted beside the deck page."""
    app = locked_app("stall", code, {}, polls=True)
    app.add_routes(SetupApi(control).routes())
    app.add_routes(LogoApi(control).routes())
    app.add_routes(DaysApi(control).routes())
    app.add_routes(DownloadsApi(control).routes())
    return app
