"""Grading and checking, beside the plain Python of actors.py."""

import csv
import json
import random
import re
import sys
from pathlib import Path

import peers
from measure import ALCUIN, ROOT, WORK, best, megabytes, once, ratio, row, saved, table

THOUGHT = "If actor a_{} crosses with agent A_{}, the left bank [a_2, A_2] is still safe; so who rows back?\n"


def exercises() -> list[dict[str, str]]:
    made = once(ALCUIN, "generate", "--from", "actors", "--set", "n=3..8", "--set", "seats=4", "--lang", "en")
    return [json.loads(line) for line in made.output.splitlines()]


def response(answer: str, rng: random.Random, spoil: bool) -> str:
    """About 3 kB of thinking, then the answer, perhaps with one load spoiled."""
    # The plain Python knows only the file's names, and the key has the question's.
    moves = json.loads(answer.removeprefix("moves = ").replace("actor_", "a_").replace("agent_", "A_"))
    if spoil:
        rng.choice(moves)[0] = "a_1"
    thinking = "".join(THOUGHT.format(rng.randrange(9), rng.randrange(9)) for _ in range(32))
    return f"<think>{thinking}</think>\nEvery crossing below keeps the rule.\n\nmoves = {json.dumps(moves)}\n"


def answered(count: int) -> Path:
    rng, known = random.Random(count), list(enumerate(exercises(), 3))
    with (WORK / f"answers-{count}.jsonl").open("w") as file:
        for number, (n, exercise) in enumerate(rng.choices(known, k=count)):
            reply = response(exercise["answer"], rng, spoil=number % 3 == 0)
            print(json.dumps({**exercise, "id": number, "n": n, "response": reply}), file=file)
    return Path(file.name)


def evaluating() -> None:
    table("task", "alcuin", "plain Python", "times as fast")
    for file in map(answered, (10_000, 100_000)):
        mine, theirs = best(ALCUIN, "grade", file), once(peers.PYTHON, ROOT / "bench/actors.py", file, seconds=300)
        verdicts = [re.findall(r'"verdict": ?"(\w+)"', run.output) for run in (mine, theirs)]
        if verdicts[0] != verdicts[1]:
            sys.exit("the verdicts differ")
        size, peak = file.stat().st_size >> 20, megabytes(ALCUIN, "grade", file)
        row(
            f"grade {len(verdicts[0]):,} answers ({size} MB of text, {peak} MB of memory)",
            mine,
            theirs,
            ratio(theirs, mine),
        )
    for n, exercise in list(enumerate(exercises(), 3))[::3]:
        text = once(ALCUIN, "show", "actors").output
        text = text.replace("value = 2", "value = 4").replace("n = { value = 3", f"n = {{ value = {n}")
        files = saved("puzzle.toml", text), saved("answer.txt", response(exercise["answer"], random.Random(n), False))
        mine, theirs = (peers.from_python(task, *files, n) for task in ("Puzzle.check", "plain"))
        row(
            f"`Puzzle.check`, {n} pairs",
            f"{mine.seconds * 1e6:.1f} µs",
            f"{theirs.seconds * 1e6:.1f} µs",
            ratio(theirs, mine),
        )


TEXTS = {
    "musing": "Maybe the farmer could take the wolf, but then the goat eats the cabbage (no!).\n",
    "steps": "Take the goat across. Bring the goat back.\n",
    "one line": "the wolf and the goat, [then] the farmer (who rows), ",
    "drafts": 'moves = [["farmer", "goat"], ["farmer"]]\nWait, that is wrong.\n',
    "Chinese": "农夫带羊过河，然后带羊返回，因为狼会吃羊。\n",
}


def reading() -> None:
    table("text", "200 kB", "2 MB", "ratio")
    for name, piece in TEXTS.items():
        files = (saved(f"answer-{size}.txt", piece * (size // len(piece.encode()))) for size in (200_000, 2_000_000))
        short, long = (best(ALCUIN, "check", "farmer", file, "--json") for file in files)
        row(name, short, long, ratio(long, short))


def marking() -> None:
    """The same short answers to 40 puzzles, as a table with a key and as rows that each hold their puzzle."""
    made = once(ALCUIN, "generate", "--count", 40, "--crossings", 9, "--lang", "zh").output
    known = [json.loads(line) for line in made.splitlines()]
    chosen = random.Random(0).choices(known, k=10_000)
    lines = saved("class.jsonl", "".join(json.dumps({**one, "response": one["answer"]}) + "\n" for one in chosen))
    with (WORK / "class.csv").open("w", newline="") as file:
        rows = ([f"{number:05}", one["id"], one["answer"]] for number, one in enumerate(chosen))
        csv.writer(file).writerows([["number", "puzzle", "answer"], *rows])
    from_lines = best(ALCUIN, "grade", lines)
    from_table = best(ALCUIN, "grade", "class.csv", "--key", saved("key.jsonl", made), "--csv")
    table("task", "from CSV", "from JSON Lines", "times as long")
    row("mark 10,000 rows", from_table, from_lines, ratio(from_table, from_lines))
