import sys

import pytest

from tests.systemd.pretend_pi import PretendPi


@pytest.fixture
def pi(tmp_path):
    if sys.platform != "linux":
        pytest.skip("the scripts are for Linux")
    return PretendPi(tmp_path / "a pi")
