import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import alcuin
import pytest

COMMAND = Path(sys.executable).with_name("alcuin")
ENDLESS = "counters = { name = 'c', next = 'c + 1', max = 1e15 }\n" + alcuin.catalogue()["couples"].replace(
    "value = 3", "value = 4"
)


def command(*args):
    return subprocess.run([COMMAND, *args, "--lang", "en"], capture_output=True, text=True)


@pytest.mark.parametrize("name", ["solve", "explain", "trace", "graph"])
def test_results_are_the_commands_json(name):
    assert getattr(alcuin, name)("couples", n=2) == json.loads(
        command(name, "couples", "--set", "n=2", "--json").stdout
    )


def test_fields_are_attributes():
    solved, impossible = alcuin.solve("farmer"), alcuin.solve("couples", n=4)
    assert (solved.plan[0].from_, solved.plan[0].aboard, solved.reason) == ("south", ["farmer", "goat"], None)
    assert (impossible.status, impossible.crossings) == ("impossible", None)
    assert not hasattr(solved, "crosings")
    assert str(solved) == command("solve", "farmer").stdout.rstrip()
    assert alcuin.solve("tide").cost == 14.5


def test_counts_are_ints_of_any_size():
    counted = alcuin.count("missionaries")
    assert (counted.plans, counted.distinct_plans, counted.reachable) == (8100, 4, 64)
    huge = alcuin.count("missionaries", n=1000, seats=4)
    assert huge.plans > 10**4300 and "reachable" in repr(huge)


def test_a_puzzle_is_a_name_a_text_or_a_path(tmp_path):
    text, path = alcuin.catalogue()["couples"], tmp_path / "mine.toml"
    path.write_text(text, encoding="utf-16")
    for source in ["couples", text, path, str(path), alcuin.Puzzle("couples", n=4)]:
        assert alcuin.solve(source, n=5, params={"seats": 3}).crossings == 11


def test_bad_input_has_the_commands_message(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(alcuin.catalogue()["farmer"].replace("goat and cabbage", "goat and cabage"), encoding="utf-8")
    for source in [path, tmp_path / "missing.toml", "farmr"]:
        with pytest.raises(alcuin.PuzzleError) as raised:
            alcuin.solve(source)
        # The command may add advice about its own subcommands.
        assert command("solve", source).stderr.startswith(str(raised.value))
        assert "alcuin list" not in str(raised.value)
    for wrong in [{"n": "many"}, {"size": 3}, {"lang": "fr"}, {"engine": "steam"}]:
        with pytest.raises(ValueError):
            alcuin.solve("couples", **wrong)


def test_check_scores_answers():
    puzzle = alcuin.Puzzle("actors", n=2)
    best = [crossing.aboard for crossing in puzzle.solve().plan]
    longer = f"\ud83d moves = {best[:1] * 2 + best}"
    assert [puzzle.check(answer, shortest=True).score for answer in (best, longer, "")] == [1, 0, 0]
    assert (puzzle.check(longer).score, puzzle.check(longer).optimal) == (1, False)


def test_generate_gives_the_commands_rows():
    rows = alcuin.generate(count=5, seed=3, crossings=(7, 9), impossible=0.2)
    printed = command("generate", "--count=5", "--seed=3", "--crossings=7..9", "--impossible=0.2").stdout
    assert [row.question for row in rows] == [json.loads(line)["question"] for line in printed.splitlines()]
    assert all(alcuin.check(row.metadata.puzzle, row.answer, shortest=True).score for row in rows)
    assert [row.metadata.crossings for row in alcuin.generate(family="actors", n=range(2, 5))] == [5, 11, None]
    with pytest.raises(alcuin.LimitError) as raised:
        alcuin.generate(count=9, family="actors", n=[2, 3])
    assert len(raised.value.rows) == 2


def test_a_limit_is_never_an_answer():
    for limit in [{"timeout": 0.05}, {"max_memory": 1 << 20}]:
        with pytest.raises(alcuin.LimitError):
            alcuin.count(ENDLESS, **limit)
        assert alcuin.check(ENDLESS, "impossible", **limit).score is None


def test_other_threads_run_and_ctrl_c_stops_a_search():
    # The timer's thread needs the GIL to send the signal.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        alcuin.solve(ENDLESS)


def test_puzzles_and_results_pass_between_threads_and_processes():
    puzzle, rows = alcuin.Puzzle("couples", n=4), alcuin.generate(10)
    assert {judged.score for judged in ThreadPoolExecutor().map(puzzle.check, ["impossible"] * 20)} == {1}
    assert pickle.loads(pickle.dumps(puzzle)).solve() == pickle.loads(pickle.dumps(puzzle.solve()))
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(alcuin.generate, (10,)).get(timeout=60) == rows


def test_notebooks_show_tables_and_pictures():
    text = "travellers = ['<b>']\nboat = { seats = 1 }"
    table = alcuin.solve(text)._repr_html_()
    assert table.count("<tr>") == 3 and "&lt;b&gt;" in table and "<b>" not in table
    assert alcuin.graph(text)._repr_svg_().startswith("<svg")
    assert "| --- |" in alcuin.trace(text)._repr_markdown_()


def test_check_takes_chats_and_options():
    reply = {"choices": [{"message": {"content": "Take the goat across.", "reasoning_content": "moves = impossible"}}]}
    judged = alcuin.check("farmer", reply, detail=True)
    assert (judged.verdict, judged.to_go, judged.plan[0].aboard) == ("unfinished", 6, ["farmer", "goat"])
    assert alcuin.check("farmer", reply, strict=True).verdict == "no_plan"
    assert alcuin.check("farmer", [["farmer"]]).fault == "rule"
    with pytest.raises(alcuin.PuzzleError):
        alcuin.check("farmer", {"log": "moves = impossible"})


def test_an_exercise_layout_is_the_commands():
    command = [sys.executable, "-m", "alcuin", "solve", "family", "--format", "pta"]
    assert alcuin.solve("family").format("pta") == subprocess.run(command, capture_output=True, text=True).stdout
