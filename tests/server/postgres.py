"""A private PostgreSQL cluster on loopback, which a test may also stop and start."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support import missing


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _programs():
    """Debian keeps them off the PATH."""
    candidates = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True),
        shutil.which("initdb"),
    ]
    if not candidates[0]:
        missing("PostgreSQL is not installed (on Debian: apt-get install postgresql)")
    return Path(candidates[0]).resolve().parent


class Postgres:
    def __init__(self):
        self._programs = _programs()
        self._folder = Path(tempfile.mkdtemp(prefix="hanpan-postgres-"))
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._names = (f"hanpan_{number}" for number in itertools.count())
        self.port = free_port()
        self.run(
            "initdb", "-D", "data", "-U", "hanpan", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )
        self.start()

    def run(self, program, *arguments, stdin=None):
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user,
            input=stdin,
            capture_output=True,
        )
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, name):
        return f"postgresql://hanpan@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = next(self._names)
        self.sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def sql(self, url, statement):
        import psycopg

        with psycopg.connect(url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None
