import pytest

from tests.server.launch import Server
from tests.server.postgres import Postgres


@pytest.fixture(scope="session")
def running_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), timing={"bot_pause": (0, 1)}, metrics=True) as server:
        yield server


@pytest.fixture
def server(running_server):
    """Shared between tests, so none may stop it. Any fault that it logs fails the test."""
    running_server.prepare()
    logged = len(running_server.log)
    yield running_server
    assert '"level": "error"' not in running_server.log[logged:]


@pytest.fixture(scope="session")
def postgres():
    cluster = Postgres()
    yield cluster
    cluster.remove()


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "hanpan.sqlite3")
    return request.getfixturevalue("postgres").new_database()
