"""The simulator's TV."""

import asyncio
import threading
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from io import BytesIO

import aiohttp
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from firmware.cli.simulated import serve, start_handhelds
from firmware.stall.setup import StallSetup
from tests.support.logos import kept_logo
from tests.support.player import Player
from tests.support.school import eventually
from tests.support.simulator import OnThePage, simulator


def test_the_page_links_to_a_tv_that_shows_what_replay_writes(browser, tmp_path):
    with simulator(tmp_path, "--handhelds", "2") as address, closing(Player()) as player:
        page = browser.new_page()
        page.goto(address)
        OnThePage(page, 1).element.get_by_role("button", name="Statistics").click()
        with page.expect_popup() as opened:
            page.get_by_role("link", name="TV").click()
        tv = opened.value

        def picture():
            data = tv.get_by_role("img").evaluate("canvas => canvas.toDataURL()")
            return Image.open(BytesIO(b64decode(data.partition(",")[2]))).convert("RGB")

        player.choose("Statistics")
        eventually(lambda: picture() == player.tv_picture())
        OnThePage(page, 1).element.get_by_role("button", name="Back").click()
        player.choose("Back")
        eventually(lambda: picture() == player.tv_picture())
        page.goto(f"{address}tv?handheld=3")
        expect(page.get_by_role("alert")).to_contain_text("There is no such handheld")
    expect(tv.get_by_role("alert")).to_contain_text("The simulator has stopped")


def test_nothing_paints_unless_the_page_is_open(tmp_path):
    def is_painting():
        return "tv" in [thread.name for thread in threading.enumerate()]

    async def visit(address):
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{address}/wire") as wire,
        ):
            await wire.send_str("next")
            assert Image.open(BytesIO(await wire.receive_bytes())).size == (1280, 720)
            assert is_painting()

    with ExitStack() as stack:
        port = serve(stack, start_handhelds(stack, tmp_path, [tmp_path], None), 0)
        assert not is_painting()
        with ThreadPoolExecutor() as elsewhere:  # Playwright has this thread's event loop
            elsewhere.submit(asyncio.run, visit(f"http://127.0.0.1:{port}/tv")).result()
        eventually(lambda: not is_painting())


def test_a_kiosks_tv_shows_a_new_link_and_logo_without_a_press(tmp_path):
    link, ink = "https://example.org/fossils", (200, 0, 200)

    def is_branded(png):
        picture = Image.open(BytesIO(png))
        links = [code.text for code in zxingcpp.read_barcodes(picture)]
        return links == [link] and ink in [colour for _, colour in picture.getcolors(2**20)]

    async def visit(address, handheld):
        async with aiohttp.ClientSession() as session, session.ws_connect(address) as wire:

            async def picture():
                await wire.send_str("next")
                return await wire.receive_bytes(timeout=30)

            assert not is_branded(await picture())
            handheld.stall.logo.keep(kept_logo(ink))
            handheld.scheduler.post(partial(handheld.stall.set_up, StallSetup(link=link)))
            for _ in range(100):
                if is_branded(await picture()):
                    return True
            return False

    with ExitStack() as stack:
        handhelds = start_handhelds(stack, tmp_path, [tmp_path], "kiosk")
        address = f"http://127.0.0.1:{serve(stack, handhelds, 0)}/tv/wire"
        with ThreadPoolExecutor() as elsewhere:
            assert elsewhere.submit(asyncio.run, visit(address, handhelds[0].firmware)).result()
