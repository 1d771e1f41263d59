"""River-crossing puzzles: provably best plans, checked answers, new puzzles, and how the search works.

A puzzle is a built-in's name, TOML text or a path. Further keyword arguments are those of `Puzzle`:
the puzzle's params, `lang`, `timeout` and `max_memory`.

>>> solve("couples", n=5, seats=3).crossings
11
>>> check("actors", "impossible", n=6, seats=3).verdict
'rightly_impossible'
"""

from typing import Any

from . import _native
from ._dataset import Dataset, score_answer
from ._errors import LimitError, PuzzleError
from ._generate import generate
from ._puzzle import Answer, Puzzle, Source
from ._results import Count, Exercise, Explanation, Graph, Judgement, Metadata, Record, Solution, Trace

__version__ = _native.VERSION
__all__ = [
    "Count",
    "Dataset",
    "Exercise",
    "Explanation",
    "Graph",
    "Judgement",
    "LimitError",
    "Metadata",
    "Puzzle",
    "PuzzleError",
    "Record",
    "Solution",
    "Trace",
    "catalogue",
    "check",
    "count",
    "explain",
    "generate",
    "graph",
    "score_answer",
    "solve",
    "trace",
]


def solve(
    puzzle: Source, /, *, engine: str | None = None, strategy: str | None = None, no_plan: bool = False, **settings: Any
) -> Solution:
    """Finds a best plan, or says why there is none."""
    return Puzzle(puzzle, **settings).solve(engine=engine, strategy=strategy, no_plan=no_plan)


def count(puzzle: Source, /, **settings: Any) -> Count:
    """Counts the best plans and the reachable states."""
    return Puzzle(puzzle, **settings).count()


def explain(puzzle: Source, /, **settings: Any) -> Explanation:
    """Says the rules back in words, and finds out what they do."""
    return Puzzle(puzzle, **settings).explain()


def check(
    puzzle: Source,
    answer: Answer,
    /,
    *,
    shortest: bool = False,
    strict: bool = False,
    detail: bool = False,
    **settings: Any,
) -> Judgement:
    """Judges an answer. For many answers to one puzzle, `Puzzle.check` reads and solves it only once."""
    return Puzzle(puzzle, **settings).check(answer, shortest=shortest, strict=strict, detail=detail)


def trace(
    puzzle: Source,
    /,
    strategy: str = "bfs",
    *,
    heuristic: str | None = None,
    order: str | None = None,
    by_kind: bool = False,
    bits: bool = False,
    **settings: Any,
) -> Trace:
    """Records a textbook search: bfs, dfs, iddfs, ucs, greedy or astar."""
    return Puzzle(puzzle, **settings).trace(strategy, heuristic=heuristic, order=order, by_kind=by_kind, bits=bits)


def graph(
    puzzle: Source,
    /,
    *,
    by_kind: bool = False,
    bits: bool = False,
    unsafe: bool = False,
    direction: str | None = None,
    **settings: Any,
) -> Graph:
    """The reachable states and the crossings between them."""
    return Puzzle(puzzle, **settings).graph(by_kind=by_kind, bits=bits, unsafe=unsafe, direction=direction)


def catalogue() -> dict[str, str]:
    """The TOML text of each built-in puzzle, by name."""
    return dict(_native.builtins())
