"""The benchmark: `python3 bench/run.py [SECTION…]` prints the tables of docs/performance.md."""

import json
import sys
from collections.abc import Callable

import families
import measure
import peers
from evaluating import evaluating, marking, reading
from everyday import everyday
from generating import generating
from interfaces import browser, interfaces
from measure import ALCUIN, ROOT, WORK, Run, best, megabytes, once, ratio, row, saved, table
from variations import VARIATIONS

LADDERS = {
    "couples {} 4": [100, 1000, 10_000, 100_000, 400_000, 1_000_000],
    "missionaries {} 4": [100, 1000, 10_000, 100_000, 1_000_000],
    "floors {}": [8, 12, 16, 20, 28],
    "feuds {} 7": [16, 18, 20, 22, 24],
    "bridge {}": [10, 14, 16, 18, 20],
}


def ours(name: str, *options: str) -> Run:
    return best(ALCUIN, "solve", saved("puzzle.toml", families.make(name)), "--json", *options)


def agree(mine: Run, theirs: Run) -> None:
    if theirs.finished and json.loads(mine.output)["cost"] != int(theirs.output):
        sys.exit(f"the answers differ: {mine.output[:100]} against {theirs.output}")


def handwritten() -> None:
    table("puzzle", "alcuin", "hand-written Rust", "times as fast")
    lines = {}
    for form, sizes in LADDERS.items():
        runs = [(n, ours(form.format(n), "--no-plan"), peers.handwritten(form.format(n))) for n in sizes]
        for n, mine, theirs in runs:
            agree(mine, theirs)
            if theirs.seconds > 0.1:
                row(form.format(f"{n:,}"), mine, theirs, ratio(theirs, mine))
        lines[form.format("n")] = {
            "alcuin": [(n, mine.seconds) for n, mine, _ in runs],
            "hand-written Rust": [(n, theirs.seconds) for n, _, theirs in runs if theirs.finished],
        }
    once(peers.PYTHON, ROOT / "bench/plot.py", saved("points.json", json.dumps(lines)), ROOT / "docs/img/speed.svg")


def general() -> None:
    table("puzzle", "alcuin", "best general tool", "times as fast")
    for name in ["couples 12 4", "floors 7", "bridge 20", "feuds 26 8", "missionaries 1000000 4"]:
        mine, (tool, theirs) = ours(name, "--no-plan"), peers.best_general(name)
        agree(mine, theirs)
        row(name, mine, f"{theirs} ({tool})" if theirs.finished else "none finishes", ratio(theirs, mine))


def scale() -> None:
    table("task", "seconds", "beside", "seconds", "ratio")

    def compare(task: str, first: Run, other: str, second: Run) -> None:
        row(task, first, other, second, ratio(first, second))

    farmer = best(ALCUIN, "solve", "farmer")
    compare("solve farmer", farmer, "an empty C program", best(WORK / "empty"))
    compare("floors 7", ours("floors 7"), "solve farmer", farmer)
    for family in ("couples", "missionaries"):
        small, large = ours(f"{family} 10000 4"), ours(f"{family} 100000 4")
        peak = megabytes(ALCUIN, "solve", "puzzle.toml", "--json")
        compare(f"{family} 100,000 with its plan ({peak} MB)", large, "10,000", small)
    solved = ours("missionaries 1000 4")
    compare("count missionaries 1,000", best(ALCUIN, "count", "puzzle.toml"), "its solve", solved)
    compare("baseline.c on feuds 22 7", peers.baseline(22, 7), "alcuin", ours("feuds 22 7"))
    table("puzzle, with its plan", "seconds", "MB", "times as fast as baseline.c on feuds 20 6")
    unit = peers.baseline(20, 6)
    for name in ["spelled 30 4", "spelled 7 3", "walkers 1000", "missionaries 1000 1000", "cargo 60 220", "feuds 28 9"]:
        mine = ours(name)
        row(name, mine, megabytes(ALCUIN, "solve", "puzzle.toml", "--json"), ratio(unit, mine))


def variations() -> None:
    table("variation", "seconds", "cost", "engine")
    for name, text in VARIATIONS.items():
        run = once(ALCUIN, "solve", saved("puzzle.toml", text), "--json", "--no-plan", "--timeout", 5)
        answer = json.loads(run.output)
        row(name, run, answer.get("cost", answer["status"]), answer.get("engine", ""))


SECTIONS: list[Callable[[], None]] = [
    everyday,
    handwritten,
    general,
    scale,
    variations,
    generating,
    evaluating,
    marking,
    reading,
    interfaces,
    browser,
]

if __name__ == "__main__":
    chosen = [{section.__name__: section for section in SECTIONS}[name] for name in sys.argv[1:]] or SECTIONS
    measure.prepare()
    if set(chosen) - {everyday, generating, marking, variations, browser}:
        peers.install()
    for section in chosen:
        section()
