import pytest

from tests.web.stall_page.site import stall_site


@pytest.fixture
def site(tmp_path):
    """A kiosk whose games have five cards. The test's own requests are logged in."""
    with stall_site(tmp_path) as site:
        site.log_in()
        yield site
