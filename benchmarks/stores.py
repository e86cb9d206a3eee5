"""What the number of users costs: time in PostgreSQL, and a process's memory.

python benchmarks/stores.py postgres postgresql://…    an empty database, which is left full
python benchmarks/stores.py memory                     Linux only
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from noteret import Interceptor

CALLS = 300
CLONE_USERS = """
    INSERT INTO noteret_documents
    SELECT 'u' || n, folder, name, digest, content FROM noteret_documents, generate_series({0}, {1}) n
    WHERE owner = 'model';
    INSERT INTO noteret_users SELECT 'u' || n, '"u' || n || '"' FROM generate_series({0}, {1}) n;
    ANALYZE
"""


def postgres(url: str) -> None:
    import psycopg

    calls = {
        "quiet message": lambda user, _: memory.process("What is the weather like today?", user_id=user),
        "saving message": lambda user, n: memory.process(f"I owe ${1000 + n} to Chase", user_id=user),
        "context": lambda user, _: memory.context(user_id=user),
    }
    with Interceptor(url) as memory, psycopg.connect(url, autocommit=True) as connection:
        memory.warm_up()
        memory.process("I work at Tesco. Sarah lives in Oslo. From now on, cite your sources.", user_id="model")
        held = 0
        for users in (100, 100_000):
            connection.execute(CLONE_USERS.format(held, users - 1))
            for name, call in calls.items():
                times = []
                for number in range(CALLS):
                    user, started = f"u{random.randrange(held, users)}", time.perf_counter()
                    call(user, number)
                    times.append(time.perf_counter() - started)
                print(f"{users:>7,} users  {name:<15} {statistics.median(times) * 1000:.2f} ms")
            held = users


def resident_memory() -> None:
    with tempfile.TemporaryDirectory() as folder:
        memory = Interceptor(folder)
        bot = memory.wrap(lambda message, user_id, context: "Hello")
        for number in range(1, 100_001):
            bot(f"I owe ${number} to Chase", user_id=f"u{number}")
            if number in (10_000, 100_000):
                pages = int(Path("/proc/self/statm").read_text().split()[1])
                print(f"{number:>7,} users served  {pages * os.sysconf('SC_PAGESIZE') / 1e6:.0f} MB")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["postgres", url]:
            postgres(url)
        case ["memory"]:
            resident_memory()
        case _:
            sys.exit(__doc__)
