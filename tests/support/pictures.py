"""Reference pictures of the OLED. `UPDATE_PICTURES=1` writes them anew: look before you commit."""

import os
from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).parents[1] / "reference"


def assert_picture(player, name):
    """Compare the display with tests/reference/<language>/<name>.png."""
    assert player.sees.text or player.display.brightness == 0
    path = FOLDER / player.handheld.ui.language / f"{name}.png"
    if os.environ.get("UPDATE_PICTURES") and not os.environ.get("CI"):
        path.parent.mkdir(parents=True, exist_ok=True)
        player.display.picture.save(path, optimize=True)
    with Image.open(path) as reference:
        assert player.display.picture.tobytes() == reference.tobytes(), f"{path} differs"
