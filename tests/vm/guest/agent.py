"""Runs in the guest: a shell command in, its status and output back, as one line of JSON each."""

import json
import subprocess
import sys

print(json.dumps([0, "up"]), flush=True)
for line in sys.stdin:
    done = subprocess.run(
        ["bash", "-ec", json.loads(line)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    print(json.dumps([done.returncode, done.stdout.decode(errors="replace")]), flush=True)
