"""Where the device keeps what it must remember."""

import os
from pathlib import Path


def default_state_dir() -> Path:
    """systemd's `StateDirectory` under the service, and the user's own state folder elsewhere."""
    if given := os.environ.get("STATE_DIRECTORY"):
        return Path(given)
    home = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state"
    return Path(home) / "four-of-eight"
