import signal
import sys

import pytest

# A shell starts a background job with Ctrl-C ignored, which the processes that tests start would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def forget_users_bots(monkeypatch, tmp_path_factory):
    """Loading a bot imports it and adds its folder to the path. Another test's bot may have the same name."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    before = set(sys.modules)
    yield
    scratch = str(tmp_path_factory.getbasetemp())
    for name in set(sys.modules) - before:
        if str(getattr(sys.modules[name], "__file__", "")).startswith(scratch):
            del sys.modules[name]
