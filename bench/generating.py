"""How fast rows are made, and how sound they are as measurements."""

import json
import re
from collections import Counter
from typing import Any

from measure import ALCUIN, best, once, ratio, row, table

RECIPES = [
    "--count 5000",
    "--count 500 --split test",
    "--count 500 --impossible 0.2",
    "--count 100 --level 10",
    "--count 20 --crossings 60.. --travellers 8..30",
]


def rows(options: str) -> list[dict[str, Any]]:
    made = once(ALCUIN, "generate", "--lang", "en", *options.split(), seconds=120)
    return [json.loads(line) for line in made.output.splitlines()]


def shapes(options: str) -> set[str]:
    return {made["metadata"]["shape"] for made in rows(options)}


def best_word(options: str) -> str:
    """How often the most telling word of the questions gives a row's status."""
    made = rows(options)
    leanings: Counter[str] = Counter()
    for one in made:
        sign = 1 if one["metadata"]["status"] == "solved" else -1
        leanings.update(dict.fromkeys(re.findall(r"\w+", one["question"].lower()), sign))
    return f"{0.5 + max(map(abs, leanings.values())) / len(made):.0%}"


def generating() -> None:
    table("`generate`", "seconds", "5,000 default rows take this many times as long")
    runs = [best(ALCUIN, "generate", *options.split()) for options in RECIPES]
    for options, run in zip(RECIPES, runs, strict=True):
        row(f"`{options}`", run, ratio(runs[0], run))
    table("measure", "found")
    shared = shapes("--count 300 --seed 22") & shapes("--count 3000 --seed 21")
    row("of 300 rows, those with the shape of one of 3,000 from another seed", len(shared))
    hard = "--count 400 --crossings 25.. --impossible 0.5 --seed 23"
    row(f"status told by the best single word, in `{hard}`", best_word(hard))
