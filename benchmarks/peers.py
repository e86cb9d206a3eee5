"""Times noteret beside Memvara and mem0, and prints each speed target with whether it is met.

    pip install -r benchmarks/requirements.txt
    python benchmarks/peers.py [QUIET.jsonl ...]

The contenders take turns on the same messages, in a shuffled order, so that a busy moment costs them all alike.
"""

import argparse
import os
import platform
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple
from unittest.mock import patch

import yaml
from contenders import QUIET_USER, Send, open_contenders

from noteret import Interceptor, NoteretError
from noteret.evaluation.corpus import Case, bundled_files, read_corpora
from noteret.matching.library import load_library

WORKLOAD = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
FEW = 50
WARMING_MESSAGES = 20
chance = random.Random(1)

STARTUP = "import noteret; noteret.Interceptor(sys.argv[1]).process(sys.argv[2])"
RESIDENT = """
import sys, noteret, psutil
memory = noteret.Interceptor(sys.argv[1])
memory.warm_up()
for number, text in enumerate(sys.stdin.buffer.read().decode().split("\\0")):
    memory.process(text, user_id=f"u{number % 20}")
print(psutil.Process().memory_info().rss / 1e6)
"""


class Row(NamedTuple):
    measure: str
    figures: str
    target: str = ""
    met: bool | None = None


def timed(call: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    result = call(*arguments)
    return 1000 * (time.perf_counter() - start), result


def word() -> str:
    return "".join(chance.choice("bdfgklmnprtvz") + chance.choice("aeiou") for _ in range(5))


def fill(template: Any, people: list[str] | None = None) -> Any:
    makers = {"word": word, "Word": lambda: word().title(), "person": lambda: chance.choice(people or [])}
    return re.sub(r"\{(\w+)\}", lambda gap: makers[gap[1]](), template) if isinstance(template, str) else template


def race(contenders: dict[str, Send], text: str, user: str) -> Iterator[tuple[str, float, bool]]:
    for name in chance.sample(list(contenders), len(contenders)):
        yield name, *timed(contenders[name], text, user)


def beside_peers(times: dict[str, list[float]], average: Callable[[list[float]], float]) -> tuple[str, float]:
    """Everyone's time, and noteret's speed as a multiple of Memvara's."""
    ms = {name: average(times[name]) for name in ("noteret", "Memvara", "mem0")}
    speed = ms["Memvara"] / ms["noteret"]
    return ", ".join(f"{name} {value:.3f} ms" for name, value in ms.items()) + f": {speed:.2f}x Memvara's speed", speed


def passing(contenders: dict[str, Send], cases: list[Case], block: int) -> Iterator[Row]:
    """The contenders take turns of `block` messages. With turns of one, each starts with the others' CPU caches."""
    user = f"{QUIET_USER}-{block}"  # Memvara skips a text that it has seen from the same user.
    for _ in range(WARMING_MESSAGES):
        list(race(contenders, WORKLOAD["ordinary"], user))
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    shuffled = chance.sample(cases, len(cases))
    for start in range(0, len(shuffled), block):
        for name in chance.sample(list(contenders), len(contenders)):
            for case in shuffled[start : start + block]:
                times[case.language][name].append(timed(contenders[name], case.text, user)[0])
    english = times.pop("en")
    for average, least in ((median, 20), (mean, 8)):
        figures, speed = beside_peers(english, average)
        measure = f"nothing to save, turns of {block}, en, {average.__name__} of {len(english['noteret']):,}"
        yield Row(measure, figures, f"at least {least}x", speed >= least)
    for language, own in sorted(times.items()):
        for average in (median, mean):
            ratio = average(own["noteret"]) / average(english["noteret"])
            figures = f"{beside_peers(own, average)[0]}, {ratio:.2f}x the English time"
            measure = f"nothing to save, turns of {block}, {language}, {average.__name__} of {len(own['noteret']):,}"
            yield Row(measure, figures, "at most 2x the English time", ratio <= 2)


def saving(contenders: dict[str, Send], users: int, folder: Path) -> Iterator[Row]:
    first: dict[str, list[float]] = defaultdict(list)
    later: dict[str, list[float]] = defaultdict(list)
    for number in range(users):
        for template in (WORKLOAD["first_save"], *WORKLOAD["saves"]):
            text = fill(template)
            for name, ms, saved in race(contenders, text, f"u{number}"):
                if not saved:
                    sys.exit(f"{name} did not save {text!r}, so there is no save to time")
                (first if template == WORKLOAD["first_save"] else later)[name].append(ms)
    figures, speed = beside_peers(later, median)
    yield Row(f"a message that saves, median of {len(later['noteret'])}", figures, "at least 0.5x", speed >= 0.5)
    yield Row(f"a new user's first save, median of {users}", beside_peers(first, median)[0])
    flush = median(timed(write_and_flush, folder / "probe")[0] for _ in range(users))
    yield Row("one write and fsync on this disk", f"{flush:.3f} ms; Memvara does not flush at each save, noteret does")


def write_and_flush(path: Path) -> None:
    with path.open("ab", buffering=0) as file:
        file.write(b"x" * 200)
        os.fsync(file.fileno())


def stock(folder: Path, memories: list[dict[str, Any]], count: int) -> list[str]:
    """Fills a store with `count` memories, and returns the people they are about."""
    people = [fill("{Word} {Word}") for _ in range(max(1, count // WORKLOAD["memories_a_person"]))]
    known = set()
    with Interceptor(folder) as memory, patch("os.fsync"):  # Stocking is not timed, and need not be durable.
        for spec in chance.choices(memories, [spec["share"] for spec in memories], k=count):
            slots = {name: fill(value, people) for name, value in spec["slots"].items()}
            memory.remember(spec["kind"], slots)
            known.add(slots.get("subject"))
        if (held := len(memory.recall())) != count:
            sys.exit(f"the store holds {held} memories, not {count}")
    return [person for person in people if person in known]


def time_save(memory: Interceptor, text: str) -> float:
    ms, result = timed(memory.process, text)
    if not result.saved:
        sys.exit(f"noteret did not save {text!r}, so there is no save to time")
    return ms


def scaling(folder: Path, many: int, rounds: int) -> Iterator[Row]:
    for shape, spec in WORKLOAD["held"].items():
        small, large = folder / shape / "small", folder / shape / "large"
        few_people, many_people = stock(small, spec["memories"], FEW), stock(large, spec["memories"], many)
        times: dict[str, list[tuple[float, float]]] = defaultdict(list)
        with Interceptor(large) as full:
            for number in range(rounds):
                # A fresh copy each round keeps the small store small.
                with Interceptor(shutil.copytree(small, f"{small}{number}")) as sparse:
                    stores = ((sparse, few_people), (full, many_people))
                    for name, template in spec["saves"].items():
                        for _ in range(2):  # The first save parses the files; the second is the one that counts.
                            few_ms, many_ms = (time_save(memory, fill(template, people)) for memory, people in stores)
                        times[name].append((few_ms, many_ms))
        for name, pairs in times.items():
            few_ms, many_ms = map(median, zip(*pairs, strict=True))
            figures = f"{many_ms:.2f} ms against {few_ms:.2f} ms: {many_ms / few_ms:.2f}x the time"
            yield Row(f"{many:,} held against {FEW}, {shape}, {name}", figures, "at most 5x", many_ms <= 5 * few_ms)


def in_new_process(code: str, *arguments: object, stdin: str = "") -> float:
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return float(subprocess.run(command, input=stdin.encode(), stdout=subprocess.PIPE, check=True).stdout)


def starting(folder: Path, rounds: int) -> Iterator[Row]:
    def ms(code: str) -> float:
        clocked = f"import sys, time; start = time.perf_counter(); {code}; print(time.perf_counter() - start)"
        return 1000 * in_new_process(clocked, folder / "startup", WORKLOAD["ordinary"])

    pairs = [(ms(STARTUP), ms("import spacy")) for _ in range(rounds + 1)][1:]  # The first fills the caches.
    ours, spacy = map(median, zip(*pairs, strict=True))
    figures = f"{ours:.0f} ms against {spacy:.0f} ms for import spacy: {ours / spacy:.2f}x the time"
    yield Row("import, open a store, pass a message", figures, "under 0.5x", ours < spacy / 2)


def resident(folder: Path, cases: list[Case]) -> Iterator[Row]:
    megabytes = in_new_process(RESIDENT, folder / "resident", stdin="\0".join(case.text for case in cases))
    languages = ", ".join(sorted({case.language for case in cases}))
    measure = f"resident memory, warm, after {len(cases)} messages ({languages})"
    yield Row(measure, f"{megabytes:.0f} MB", "under 250 MB", megabytes < 250)


def measure_all(quiet: list[Case], bundled: list[Case], folder: Path, small: bool) -> Iterator[Row]:
    with ExitStack() as stack:
        contenders = open_contenders(folder, stack)
        for block in (1, 100):
            yield from passing(contenders, chance.sample(quiet, min(len(quiet), 150)) if small else quiet, block)
        yield from saving(contenders, 5 if small else 100, folder)
    yield from scaling(folder, 200 if small else 5000, 2 if small else 15)
    yield from starting(folder, 1 if small else 9)
    yield from resident(folder, chance.sample(bundled, 30 if small else 3000))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("quiet", nargs="*", help="corpora whose nothing-to-save messages are timed (the bundled one)")
    parser.add_argument("--dir", help="a folder on the disk to measure (the temporary folder)")
    parser.add_argument("--small", action="store_true", help="only show that the script runs; the figures are noise")
    arguments = parser.parse_args()
    try:
        bundled = read_corpora(bundled_files(), load_library())
        given = read_corpora(arguments.quiet, load_library()) if arguments.quiet else bundled
    except NoteretError as error:
        parser.error(str(error))
    quiet = [case for case in given if not case.expect and not case.allow]
    if not any(case.language == "en" for case in quiet):
        parser.error('the corpora need messages with "language": "en" and nothing to save')
    print(", ".join(f"{name} {version(name)}" for name in ("noteret", "memvara", "mem0ai", "spacy")))
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores\n")
    print("| measure | measured | target | met |\n|---|---|---|---|")
    verdicts = []
    with tempfile.TemporaryDirectory(dir=arguments.dir) as folder:
        for row in measure_all(quiet, bundled, Path(folder), arguments.small):
            verdicts.append(row.met)
            verdict = "" if row.met is None else "yes" if row.met else "NO"
            print(f"| {row.measure} | {row.figures} | {row.target} | {verdict} |", flush=True)
    return int(False in verdicts)


if __name__ == "__main__":
    sys.exit(main())
