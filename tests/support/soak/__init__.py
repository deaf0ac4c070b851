"""Three days at a stall: its kiosk, its people, and a tally of what they did and saw."""

import pytest

pytest.register_assert_rewrite(f"{__name__}.audit", f"{__name__}.witness")  # to show what differs
