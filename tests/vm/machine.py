"""A QEMU guest without a network, which can be given commands, a USB stick and a power cut."""

import json
import select
import socket
import subprocess
import time

from tests.support.programs import program
from tests.vm import image

PATIENCE = 900  # Seconds. Emulation on a busy host is slow, and no test measures time.


def eventually(condition, what, patience=300):
    """The first true value of `condition`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.5)
    return value


class Machine:
    def __init__(self, release, scratch):
        self.scratch = scratch
        self.console = scratch / "console.log"
        self.project = image.project_disk(release, scratch)
        self.disk = scratch / "root.img"
        image.run("cp", "--sparse=always", image.root_disk(release), self.disk)
        self.qemu = None
        self.boots = 0

    @property
    def is_on(self):
        return self.qemu is not None and self.qemu.poll() is None

    def boot(self, stick=None):
        self.cut_power()
        self.monitor, theirs = socket.socketpair()
        options = [
            ("-accel", "tcg"),
            ("-smp", "1"),
            ("-icount", "shift=1"),  # Time counts instructions: a busy host trips no watchdog.
            ("-cpu", "max"),  # The wheels use instructions that the default CPU lacks.
            ("-m", "512M"),  # As on a Pi Zero 2 W.
            ("-nic", "none"),
            ("-display", "none"),
            ("-kernel", image.kernel() / "vmlinuz"),
            ("-initrd", image.kernel() / "initrd.img"),
            ("-append", "root=/dev/vda console=ttyS0 mitigations=off"),
            ("-drive", f"file={self.disk},format=raw,if=virtio"),
            ("-drive", f"file={self.project},format=raw,if=virtio,readonly=on"),
            ("-chardev", f"file,id=console,path={self.console},append=on"),
            ("-serial", "chardev:console"),
            ("-chardev", "stdio,id=agent,signal=off"),
            ("-device", "virtio-serial"),
            ("-device", "virtserialport,chardev=agent,name=agent"),
            ("-chardev", f"socket,id=monitor,fd={theirs.fileno()}"),
            ("-mon", "monitor"),
            ("-device", "qemu-xhci"),
        ]
        qemu = program("qemu-system-x86_64", package="qemu-system-x86")
        with theirs:
            self.qemu = subprocess.Popen(
                ["nice", qemu, "-nodefaults", *(str(word) for pair in options for word in pair)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
            )
        self.boots += 1
        if stick:
            self.plug_in(stick)
        self._reply()

    def cut_power(self):
        """Whatever the guest has not sent to its disk is lost."""
        if self.qemu is not None:
            with self.qemu, self.monitor:
                self.qemu.kill()
            self.qemu = None

    def send(self, command):
        self.qemu.stdin.write(json.dumps(command).encode() + b"\n")
        self.qemu.stdin.flush()

    def attempt(self, command):
        """The status and output of a shell command, run as root."""
        self.send(command)
        status, output = self._reply()
        return status, output.strip()

    def run(self, command):
        status, output = self.attempt(command)
        assert status == 0, f"{command}\n{output}"
        return output

    def plug_in(self, stick):
        self.monitor.sendall(f"drive_add 0 if=none,id=stick,format=raw,file={stick}\n".encode())
        self.monitor.sendall(b"device_add usb-storage,id=stick,drive=stick,removable=on\n")

    def pull_out(self):
        self.monitor.sendall(b"device_del stick\n")

    def _reply(self):
        readable, _, _ = select.select([self.qemu.stdout], [], [], PATIENCE)
        line = self.qemu.stdout.readline() if readable else b""
        assert line, f"the guest does not answer; see {self.console}"
        return json.loads(line)
