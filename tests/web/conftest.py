import pytest

from tests.support.programs import program
from tests.support.school import HostProcess


@pytest.fixture
def host(tmp_path):
    program("mosquitto", package="mosquitto")
    host = HostProcess(tmp_path, "--port", 0)
    yield host
    host.close()
