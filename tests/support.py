"""What tests of every part share."""

import os

import pytest


def missing(what):
    """Skip for want of a program; where everything is meant to be installed, fail instead."""
    if os.environ.get("HANPAN_REQUIRE_TOOLS") == "1":
        pytest.fail(f"{what} (HANPAN_REQUIRE_TOOLS=1 forbids skipping)")
    pytest.skip(what)
