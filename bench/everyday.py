"""Races the command against plain C on everyday puzzles, and compares their answers."""

import json
import os
import statistics
import subprocess
import sys
from collections import defaultdict
from random import Random

import plain
import twists
from measure import ALCUIN, WORK, once, row, saved, table

# Give another first seed to race on puzzles that no change has been tried on.
FIRST_SEED = int(os.environ.get("FIRST_SEED", 5000))
PUZZLES_A_KIND = 8
# Where both are quicker than this, the race is mostly to start a process.
TIMED_FROM = 0.05


def as_plain_prints(answer: plain.Document) -> list[str]:
    best = [answer["cost"], answer["crossings"]] if answer["status"] == "solved" else ["impossible"]
    counts = [int(answer[key]) % plain.PRIME for key in ("plans", "reachable") if key in answer]
    return [str(word) for word in best + counts]


def race(command: str, document: plain.Document) -> float | None:
    """How many times as fast alcuin is, or None if the puzzle is too quick to say."""
    flags = ["-O2", "-march=native", "-w", *["-DCOUNT"] * (command == "count")]
    subprocess.run(["cc", *flags, saved("plain.c", plain.program(document)), "-o", WORK / "plain"], check=True)
    theirs = once(WORK / "plain")
    puzzle = saved("puzzle.toml", twists.text(document))
    ours = once(ALCUIN, command, puzzle, "--json")
    if theirs.finished and ours.finished and as_plain_prints(json.loads(ours.output)) != theirs.output.split():
        sys.exit(f"the answers differ on {puzzle}: {ours.output[:200]} against {theirs.output}")
    return theirs.seconds / ours.seconds if max(theirs.seconds, ours.seconds) > TIMED_FROM else None


def everyday() -> None:
    sys.set_int_max_str_digits(0)
    for command in ("solve", "count"):
        ratios: dict[str, list[float]] = defaultdict(list)
        for maker in twists.MAKERS:
            for seed in range(FIRST_SEED, FIRST_SEED + PUZZLES_A_KIND):
                if ratio := race(command, maker(Random(seed))):
                    ratios[maker.__name__].append(ratio)
        ratios["all"] = [ratio for of_kind in ratios.values() for ratio in of_kind]
        table(f"`{command}`", "timed", "slower", "twice as fast", "worst", "geometric mean")
        for name, found in ratios.items():
            slower = sum(ratio < 1 for ratio in found)
            twice = sum(ratio >= 2 for ratio in found)
            row(name, len(found), slower, twice, f"{min(found):.1f}", f"{statistics.geometric_mean(found):.1f}")
