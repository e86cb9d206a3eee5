"""A store in PostgreSQL: the same documents as in a folder, a row each."""

from __future__ import annotations

import hashlib
import json
import logging
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ..errors import InputError, StoreError, missing_extra
from .base import FORMAT, LOCK_TIMEOUT_SECONDS, refuse_newer, safe_name

try:
    import psycopg
    from psycopg.conninfo import conninfo_to_dict
    from psycopg_pool import ConnectionPool, PoolTimeout
except ImportError as error:
    raise missing_extra("postgres") from error

CONNECT_TIMEOUT_SECONDS = 5
_MOST_CONNECTIONS = 10
_CONNECTION_DEFAULTS = {"connect_timeout": CONNECT_TIMEOUT_SECONDS, "tcp_user_timeout": 15_000, "keepalives_idle": 10}
# Otherwise a database made under the C locale (SQL_ASCII) gives bytes for text, and no document is found by its name.
_AS_UTF8 = {"client_encoding": "UTF8"}
_SCHEMA = """
    CREATE TABLE noteret_format (version integer NOT NULL);
    CREATE TABLE noteret_users (owner text PRIMARY KEY, id_as_json text NOT NULL);
    CREATE TABLE noteret_documents (
        owner text NOT NULL,
        folder text NOT NULL,
        name text NOT NULL,
        digest bytea NOT NULL,
        content bytea NOT NULL,
        PRIMARY KEY (owner, folder, name)
    )
"""
_ONE_DOCUMENT = "FROM noteret_documents WHERE owner = %s AND folder = %s AND name = %s"

Connection = psycopg.Connection[tuple[Any, ...]]

# Without a handler, Python would print the pool's every retry.
logging.getLogger("psycopg.pool").addHandler(logging.NullHandler())


class PostgresStore:
    """Connects at first use, so that a bot can start while its database is down."""

    def __init__(self, url: str) -> None:
        self._settings: dict[str, Any] = _CONNECTION_DEFAULTS | _parse(url) | _AS_UTF8
        self._pool: ConnectionPool[Connection] | None = None
        self._process = os.getpid()
        self._opening = threading.Lock()

    def exists(self, user: str | None, path: str) -> bool:
        with self._connection() as connection:
            return PostgresFiles(connection, user).version(path) is not None

    @contextmanager
    def files(self, user: str | None) -> Iterator[PostgresFiles]:
        with self._connection() as connection, connection.transaction():
            connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield PostgresFiles(connection, user)

    @contextmanager
    def transaction(self, user: str | None) -> Iterator[PostgresFiles]:
        with self._connection() as connection, connection.transaction():
            files = PostgresFiles(connection, user)
            _lock(connection, f"user {files.owner}")
            yield files

    def users(self) -> list[str]:
        with self._connection() as connection:
            return sorted(json.loads(row[0]) for row in connection.execute("SELECT id_as_json FROM noteret_users"))

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool and self._process == os.getpid():
            pool.close()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self._opened().connection() as connection:
                yield connection
        except psycopg.errors.LockNotAvailable:
            raise StoreError(
                f"another writer has held this user's lock for over {LOCK_TIMEOUT_SECONDS} seconds"
            ) from None
        except UnicodeEncodeError:
            raise StoreError("PostgreSQL cannot hold a file name that is not UTF-8; rename the file") from None
        except PoolTimeout:
            raise StoreError(
                f"PostgreSQL: no connection within {CONNECT_TIMEOUT_SECONDS} seconds; the server is down or too busy"
            ) from None
        except psycopg.Error as error:
            cause = " ".join(str(error.diag.message_primary or error).split())
            if password := self._settings.get("password"):
                cause = cause.replace(str(password), "***")
            raise StoreError(f"PostgreSQL: {cause}") from None

    def _opened(self) -> ConnectionPool[Connection]:
        # A forked process must not use its parent's connections.
        if self._pool is None or self._process != os.getpid():
            # Outside the pool, which would report a wrong password or database as a mere timeout.
            with psycopg.connect(**self._settings) as connection:
                _prepare_schema(connection)
            with self._opening:
                if self._pool is None or self._process != os.getpid():
                    self._pool, self._process = self._new_pool(), os.getpid()
        return self._pool

    def _new_pool(self) -> ConnectionPool[Connection]:
        def check(connection: Connection) -> None:
            try:
                pool.check_connection(connection)
            except psycopg.Error:
                pool.drain()  # After a restart the others are dead too, and trying each would outlast the timeout.
                raise

        pool: ConnectionPool[Connection] = ConnectionPool(
            kwargs={**self._settings, "autocommit": True},
            min_size=1,
            max_size=_MOST_CONNECTIONS,
            timeout=CONNECT_TIMEOUT_SECONDS,
            reconnect_timeout=2,  # Giving up soon lets the next call try at once, however long the outage was.
            configure=_configure,
            check=check,
            open=True,
        )
        return pool


class PostgresFiles:
    def __init__(self, connection: Connection, user: str | None) -> None:
        self._execute, self._user = connection.execute, user
        self.owner = "" if user is None else safe_name(user)

    def _key(self, path: str) -> tuple[str, str, str]:
        folder, _, name = path.rpartition("/")
        return self.owner, folder, name

    def version(self, path: str) -> object | None:
        row = self._execute(f"SELECT digest {_ONE_DOCUMENT}", self._key(path)).fetchone()
        return row and row[0]

    def versions(self, folder: str) -> dict[str, object]:
        query = "SELECT name, digest FROM noteret_documents WHERE owner = %s AND folder = %s"
        return {f"{folder}/{name}": digest for name, digest in self._execute(query, (self.owner, folder))}

    def read(self, path: str) -> bytes | None:
        row = self._execute(f"SELECT content {_ONE_DOCUMENT}", self._key(path), binary=True).fetchone()
        return bytes(row[0]) if row else None

    def commit(self, changes: Mapping[str, bytes | None]) -> None:
        for path, data in changes.items():
            if data is None:
                self._execute(f"DELETE {_ONE_DOCUMENT}", self._key(path))
            else:
                self._execute(
                    "INSERT INTO noteret_documents VALUES (%s, %s, %s, %s, %b) ON CONFLICT (owner, folder, name)"
                    " DO UPDATE SET digest = excluded.digest, content = excluded.content",
                    (*self._key(path), hashlib.sha256(data).digest(), data),
                )
        if self._user is None:
            return
        if any(data is not None for data in changes.values()):
            query = "INSERT INTO noteret_users VALUES (%s, %s) ON CONFLICT DO NOTHING"
            self._execute(query, (self.owner, json.dumps(self._user)))
        else:
            unused = "NOT EXISTS (SELECT FROM noteret_documents WHERE owner = %s)"
            self._execute(f"DELETE FROM noteret_users WHERE owner = %s AND {unused}", (self.owner, self.owner))


def _parse(url: str) -> dict[str, Any]:
    """libpq's own errors would quote the URL, or take a part of the password for the host and quote that."""
    credentials = url.partition("://")[2].rpartition("@")[0]
    try:
        if "@" not in credentials and not ("/" in credentials and ":" in credentials.partition("/")[0]):
            return dict(conninfo_to_dict(url))
    except (psycopg.Error, ValueError):
        pass
    raise InputError(
        "the postgresql:// URL is malformed; percent-encode any @, /, % or space in its password or options"
    )


def _lock(connection: Connection, name: str) -> None:
    key = int.from_bytes(hashlib.sha256(f"noteret {name}".encode()).digest()[:8], signed=True)
    connection.execute("SELECT pg_advisory_xact_lock(%s)", (key,))


def _configure(connection: Connection) -> None:
    settings = {
        "default_transaction_isolation": "read committed",  # A writer must see what the lock's last holder wrote.
        "lock_timeout": f"{round(LOCK_TIMEOUT_SECONDS * 1000)}ms",
        "idle_in_transaction_session_timeout": "120s",  # A holder that has lost its network must not block for ever.
    }
    for name, value in settings.items():
        connection.execute("SELECT set_config(%s, %s, false)", (name, value))


def _prepare_schema(connection: Connection) -> None:
    connection.autocommit = True
    if (encoding := connection.info.parameter_status("server_encoding")) not in ("UTF8", "SQL_ASCII"):
        raise StoreError(f"the database's encoding is {encoding}; make one with: createdb -E UTF8 -T template0")
    _configure(connection)
    with connection.transaction():
        _lock(connection, "schema")
        exists = (
            "SELECT FROM pg_tables WHERE tablename = 'noteret_format' AND schemaname = ANY (current_schemas(false))"
        )
        if not connection.execute(exists).rowcount:
            connection.execute(_SCHEMA)
            connection.execute("INSERT INTO noteret_format VALUES (%s)", (FORMAT,))
        for (version,) in connection.execute("SELECT version FROM noteret_format"):
            refuse_newer(version, "the database")
