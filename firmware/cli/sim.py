"""`four-of-eight sim`: the firmware on fake hardware, shown in a browser."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from firmware.base.paths import default_state_dir
from firmware.cli.serving import MOST_HANDHELDS, number_between, open_in_browser, stop_request
from firmware.decks.library import Library
from firmware.errors import Fault
from firmware.handheld.state.settings import MODES
from firmware.sim.app import create_app
from firmware.sim.handheld import SimulatedHandheld
from firmware.web.server import LOOPBACK, PortInUse, Server

DEFAULT_PORT = 8480


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=number_between(0, 65535),
        metavar="N",
        help=f"0 is any free one (default: {DEFAULT_PORT}, or a free one)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help="where games and decks go")
    parser.add_argument("--mode", choices=MODES, help="start in this mode")
    parser.add_argument(
        "--handhelds",
        type=number_between(1, MOST_HANDHELDS),
        default=1,
        metavar="N",
        help="show several",
    )
    parser.add_argument("--join", metavar="CODE", help="join the room that `host` shows")


def run(args: Namespace) -> int:
    stopped = stop_request()
    with ExitStack() as stack:
        handhelds = _handhelds(args)
        for handheld in handhelds:
            handheld.start()
            stack.callback(handheld.stop)
        server = _serve(handhelds, args.port)
        stack.callback(server.close)
        address = f"http://{LOOPBACK}:{server.port}/"
        print(f"The simulator is at {address} (Ctrl+C stops it)", flush=True)
        if not args.no_browser:
            open_in_browser(address)
        while not stopped.wait(1):
            if not all(handheld.is_running for handheld in handhelds):
                raise Fault("sim: the firmware has stopped. Please report the error above.")
    return 0


def _handhelds(args: Namespace) -> list[SimulatedHandheld]:
    """They share the decks. In a room each is a team, with a state of its own."""
    root = args.state_dir or default_state_dir()
    if args.join:
        from firmware.link.code import checked

        code = checked(args.join)
    settings = {"mode": args.mode or ("classroom" if args.join else None)}
    handhelds = []
    for number in range(1, args.handhelds + 1):
        folder = root / f"handheld-{number}" if args.join or number > 1 else root
        handheld = SimulatedHandheld(folder, Library(root), settings)
        if args.join:
            handheld.firmware.scheduler.post(partial(handheld.firmware.join, code))
        handhelds.append(handheld)
    return handhelds


def _serve(handhelds: Sequence[SimulatedHandheld], port: int | None) -> Server:
    app = create_app(handhelds)
    try:
        return Server(app, LOOPBACK, DEFAULT_PORT if port is None else port)
    except PortInUse:
        if port is not None:
            raise
        return Server(app, LOOPBACK, 0)
