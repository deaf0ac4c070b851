"""The teacher opens the host to the network, or closes it again."""

from aiohttp import web

from firmware.host.http import forms
from firmware.host.http.network import Network


def add_network_route(app: web.Application, network: Network) -> None:
    async def choose(request: web.Request) -> web.Response:
        await network.choose((await forms.read(forms.OpenOrClosed, request)).open)
        return web.Response(status=204)

    app.router.add_put("/api/network", choose)
