"""`four-of-eight host`: the teacher's or stallholder's page for several handhelds."""

import subprocess
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import ExitStack
from ipaddress import IPv4Address
from pathlib import Path

from firmware.base.paths import default_state_dir
from firmware.cli.serving import MOST_HANDHELDS, number_between, open_in_browser, stop_request
from firmware.config import load_config
from firmware.errors import Fault
from firmware.host.app import Host, export_accounts
from firmware.host.mqtt.accounts import ACL_FILE, PASSWORD_FILE
from firmware.host.mqtt.brokers import EVERYWHERE
from firmware.link.code import DEFAULT_PORT, in_groups
from firmware.web.server import LOOPBACK


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--listen",
        nargs="?",
        type=_address,
        const=EVERYWHERE,
        default=LOOPBACK,
        metavar="ADDRESS",
        help="let handhelds join over the network: on one IPv4 address, or without it on all",
    )
    parser.add_argument(
        "--port",
        type=number_between(0, 65534),
        default=DEFAULT_PORT,
        metavar="N",
        help="for the pages; the private broker takes the next (default: %(default)s, 0 is any)",
    )
    parser.add_argument(
        "--sim",
        type=number_between(1, MOST_HANDHELDS),
        metavar="N",
        help="also open the simulator, with N handhelds that have joined",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help="where decks and reports go")
    parser.add_argument("--config", type=Path, metavar="FILE", help="its [broker] section is read")
    parser.add_argument(
        "--new-password", action="store_true", help="replace the password, and log everyone out"
    )
    parser.add_argument(
        "--write-accounts",
        type=Path,
        metavar="DIR",
        help="write the password file and access list for an existing broker, and stop",
    )


def run(args: Namespace) -> int:
    state_dir, broker = args.state_dir or default_state_dir(), load_config(args.config).broker
    if folder := args.write_accounts:
        export_accounts(state_dir, broker, folder)
        print(f"Add the lines of {folder / PASSWORD_FILE} to the broker's password_file,")
        print(f"and those of {folder / ACL_FILE} to its acl_file. Then reload the broker.")
        return 0
    stopped = stop_request()
    with ExitStack() as stack:
        host = Host(state_dir, args.listen, args.port, broker, new_password=args.new_password)
        stack.callback(host.close)
        _announce(host)
        if not args.no_browser:
            address = f"{host.url}#{host.logins.first_key}"
            open_in_browser(address)
        if args.sim:
            simulator = stack.enter_context(_simulator(host, state_dir, args))
            stack.callback(simulator.terminate)
        while not stopped.wait(1):  # a signal may not end a wait that has no time limit
            pass
    return 0


def _announce(host: Host) -> None:
    print(f"The teacher's page is at {host.url} (Ctrl+C stops it)")
    if host.address not in host.url:
        print(f"From other computers: http://{host.address}:{host.port}/")
    print(f"Password: {host.room.roster.identity.password}")
    print(
        f"Join code: {' '.join(in_groups(host.code)) or 'none, as joining is closed'}", flush=True
    )


def _simulator(host: Host, state_dir: Path, args: Namespace) -> subprocess.Popen[bytes]:
    if not host.code:
        raise Fault("host --sim: joining is closed. Start without --sim, and press “New code”.")
    options = ["--handhelds", str(args.sim), "--join", host.code, "--state-dir", str(state_dir)]
    options += ["--no-browser"] * args.no_browser
    return subprocess.Popen([sys.executable, "-m", "firmware", "sim", "--port", "0", *options])


def _address(text: str) -> str:
    try:
        return str(IPv4Address(text))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is no IPv4 address, such as 192.168.1.20") from None
