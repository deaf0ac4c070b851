from types import SimpleNamespace

import pytest

from firmware.decks.library import Library
from firmware.web.deck_page import create_app
from firmware.web.server import LOOPBACK, Server, guarded_app


@pytest.fixture
def serve(tmp_path):
    """Starts the page by itself, as the device mounts it."""
    servers = []

    def start(code=None, can_try=True):
        site = SimpleNamespace(library=Library(tmp_path), changes=[], tried=[])
        on_try = site.tried.append if can_try else None
        site.app = create_app(site.library, lambda: site.changes.append(1), on_try, code)
        root = guarded_app()
        root.add_subapp("/decks/", site.app)
        servers.append(Server(root, LOOPBACK, 0))
        site.port = servers[-1].port
        site.address = f"http://{LOOPBACK}:{site.port}/decks/"
        return site

    yield start
    for server in servers:
        server.close()
