"""A Python without what Windows lacks, and without Mosquitto.

As `sitecustomize`, it also holds for every child that such a Python starts.
"""

import mimetypes
import os
import select
import shutil
import signal
import socket
import sys
import time
from pathlib import Path

MODULES = "fcntl resource pwd grp termios tty pty syslog readline crypt"
NAMES = {
    os: "fork forkpty geteuid getuid getegid getgid setsid setpgid getpgid killpg nice chown fchown"
    " fchmod fchdir fdatasync sync uname mkfifo statvfs sysconf getloadavg sched_getaffinity pread"
    " pwrite lockf sendfile O_PATH O_DIRECTORY O_NOFOLLOW O_CLOEXEC O_NONBLOCK",
    signal: "SIGHUP SIGKILL SIGUSR1 SIGUSR2 SIGPIPE SIGALRM SIGCHLD SIGQUIT SIGSTOP SIGCONT"
    " SIGWINCH alarm pause setitimer siginterrupt pthread_kill pthread_sigmask sigwait",
    select: "epoll poll",
    socket: "AF_UNIX SO_REUSEPORT",
    time: "tzset clock_gettime",
}
_UNIX_FOLDERS = ("/proc/", "/sys/", "/run/")


def environment(folder):
    """For a subprocess. `folder` is a new one, for the `sitecustomize`."""
    folder.mkdir()
    shutil.copy(__file__, folder / "sitecustomize.py")
    paths = [folder, Path(__file__).parents[2]]
    return {
        "PYTHONPATH": os.pathsep.join(map(str, paths)),
        "PATH": str(folder),
        # Nor is UTF-8 the default there. Any text file that is opened without saying so fails.
        "PYTHONWARNDEFAULTENCODING": "1",
        "PYTHONWARNINGS": "error::EncodingWarning",
    }


def _refuse(event, arguments):
    if event == "open" and str(arguments[0]).startswith(_UNIX_FOLDERS):
        raise FileNotFoundError(arguments[0])


def _take_away():
    # asyncio's Unix half needs AF_UNIX to wake its loop, where its Windows half uses loopback.
    unix = socket.AF_UNIX
    pair = socket.socketpair
    socket.socketpair = lambda: pair(unix)

    sys.modules.update(dict.fromkeys(MODULES.split()))
    for module, names in NAMES.items():
        for name in names.split():
            vars(module).pop(name, None)
    sys.addaudithook(_refuse)

    which = shutil.which
    shutil.which = lambda name, *more, **named: (
        None if name == "mosquitto" else which(name, *more, **named)
    )
    for ending in (".js", ".css", ".svg"):  # as some programs leave the registry
        mimetypes.add_type("text/plain", ending)


if __name__ == "sitecustomize":
    _take_away()
