import glob
import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest

from noteret import Interceptor

PASSWORD = "s3cret-of-the-tests"


class PostgresServer:
    """A real server of the tests' own, on loopback."""

    def __init__(self, programs):
        self.programs = Path(programs)
        self.folder = Path(tempfile.mkdtemp(prefix="noteret-postgres-"))
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        (self.folder / "password").write_text(PASSWORD)
        self.account = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses to be root.
        if self.account:
            shutil.chown(self.folder, self.account)
        self.run("initdb", "-D", "data", "-U", "noteret", "-A", "password", "--pwfile=password", "-E", "UTF8", "-N")
        self.start()

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self.account, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -F"
        self.run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self):
        self.run("pg_ctl", "-D", "data", "-m", "fast", "-w", "stop")

    def url(self, database):
        return f"postgresql://noteret:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def execute(self, statement, database="postgres"):
        import psycopg

        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None


@pytest.fixture(scope="session")
def postgres_server():
    initdb = shutil.which("initdb") or max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None)
    if initdb is None:
        reason = "no PostgreSQL server is installed (Debian: apt-get install postgresql)"
        pytest.fail(reason) if os.environ.get("NOTERET_REQUIRE_POSTGRES") else pytest.skip(reason)
    server = PostgresServer(Path(initdb).parent)
    yield server
    server.stop()
    shutil.rmtree(server.folder)


@pytest.fixture
def postgres_url(postgres_server):
    """An empty schema of its own, which is quicker to make than a database."""
    schema = f"test_{uuid.uuid4().hex}"
    postgres_server.execute(f"CREATE SCHEMA {schema}")
    yield postgres_server.url(f"postgres?application_name={schema}&options=-csearch_path%3D{schema}")
    postgres_server.execute(
        f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = '{schema}'"
    )


@pytest.fixture(params=["folder", "postgres"])
def store(request, tmp_path):
    """An empty store's location, once for each kind of store."""
    return str(tmp_path / "store") if request.param == "folder" else request.getfixturevalue("postgres_url")


@pytest.fixture
def memory(store):
    with Interceptor(store) as interceptor:
        yield interceptor
