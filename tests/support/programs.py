"""System programs that some tests need."""

import os
import shutil

import pytest


def missing(what, install):
    """Skip the test by name. In CI everything is installed, so there it fails."""
    message = f"{what} is missing; install it with: {install}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def program(*names, package):
    """The path of the first of these programs that is installed."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/usr/local/sbin"])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    return missing(names[0], f"sudo apt install {package}")
