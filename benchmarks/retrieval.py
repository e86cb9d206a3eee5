"""Times search and context for one user with 500 and with 5,000 memories.

python benchmarks/retrieval.py [--sizes 500 5000] [--calls 30]
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial

from noteret import Interceptor

QUERIES = (
    "where does my sister work",
    "Can you find a restaurant for Friday that is safe for someone with a shellfish allergy?",
    "hvor meget har jeg i opsparingen til sommerhuset",
    "민지한테 알레르기 있었나",
    "thanks, that was helpful",
)
THINGS = ("shellfish", "hiking", "sommerhus", "rugbrød", "등산", "커피", "jazz", "peanuts")
PREDICATES = ("likes", "food_allergy", "project", "note")


def made_up_word(chance: random.Random) -> str:
    return "".join(chance.choice("bdfgklmnprstv") + chance.choice("aeiou") for _ in range(4))


def fill(memory: Interceptor, size: int) -> None:
    """Per 50 memories: a rule, 9 merchants, and 40 facts about 4 people. Each has a word of its own."""
    chance, people = random.Random(size), []
    for index in range(size):
        word, thing = made_up_word(chance), chance.choice(THINGS)
        if index % 50 == 0:
            memory.remember("rule", {"rule": f"Never mention {word} when we talk about {thing}"})
            people = [f"{made_up_word(chance)} {made_up_word(chance)}".title() for _ in range(4)]
        elif index % 50 < 10:
            memory.remember("category_correction", {"merchant": word.upper(), "category": thing})
        else:
            fact = {"subject": people[index % 4], "predicate": chance.choice(PREDICATES), "content": f"{word} {thing}"}
            memory.remember("fact", fact)


def milliseconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1000


def measure(size: int, calls: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        with Interceptor(folder) as memory:
            fill(memory, size)
            assert len(memory.recall()) == size and memory.search("shellfish")
        with Interceptor(folder) as memory:
            figures = {"first call (reads every file)": milliseconds(partial(memory.search, QUERIES[0]))}
            for name, call in {
                "search": memory.search,
                "context with a query": lambda query: memory.context(query=query),
                "context without": lambda _: memory.context(),
            }.items():
                times = [milliseconds(partial(call, QUERIES[turn % len(QUERIES)])) for turn in range(calls)]
                figures[f"{name}, median"] = statistics.median(times)
            times = []
            for turn in range(calls):
                memory.remember("emergency_fund", {"amount": 1000 + turn})
                times.append(milliseconds(partial(memory.context, query=QUERIES[turn % len(QUERIES)])))
            figures["context after a write, median"] = statistics.median(times)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sizes", type=int, nargs=2, default=[500, 5000], metavar=("SMALL", "LARGE"))
    parser.add_argument("--calls", type=int, default=30)
    arguments = parser.parse_args()
    small, large = (measure(size, arguments.calls) for size in arguments.sizes)
    few, many = arguments.sizes
    print(f"{'memories':32}{few:>10,}{many:>10,}{many / few:>9.1f}x")
    for name in small:
        print(f"{name:32}{small[name]:>7.1f} ms{large[name]:>7.1f} ms{large[name] / small[name]:>9.1f}x")


if __name__ == "__main__":
    main()
