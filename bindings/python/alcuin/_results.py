"""What calls return: the command's JSON, as dictionaries whose keys are also attributes."""

import json
from collections.abc import Callable
from typing import Any, Literal

Status = Literal["solved", "impossible"]


class Record(dict[str, Any]):
    """A JSON object. A field that does not apply is not a key, and as an attribute it is None."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        key = "from" if name == "from_" else name
        if key in self or name in getattr(type(self), "__annotations__", ()):
            return self.get(key)
        raise AttributeError(f"{type(self).__name__} has no field {name!r}")


loads: Callable[[str], Any] = json.JSONDecoder(object_hook=Record).decode


class Report(Record):
    """A result that `str` gives as the command prints it for people."""

    _write: Callable[[str], str]

    def __init__(self, write: Callable[[str], str]) -> None:
        super().__init__(loads(write("json")))
        self._write = write

    def __str__(self) -> str:
        return self._write("text").rstrip()

    def __reduce__(self) -> tuple[Any, ...]:
        return Record, (dict(self),)


class Solution(Report):
    """A best plan, or why there is none. A notebook shows it as a table."""

    status: Status
    crossings: int | None
    cost: float | None
    engine: str | None
    plan: list[Record] | None
    """Each crossing has `from_`, `to` and `aboard`."""
    reason: str | None

    def format(self, layout: Literal["text", "moves", "svg", "pta", "bits"]) -> str:
        """What `solve --format` prints. As there, `pta` and `bits` show the queue search by default."""
        return self._write(layout)

    def _repr_html_(self) -> str:
        return self._write("html")


class Count(Report):
    """How many best plans and reachable states a puzzle has."""

    status: Status
    crossings: int | None
    cost: float | None
    plans: int
    distinct_plans: int
    reachable: int

    def __repr__(self) -> str:
        # Python refuses to print an int of over 4,300 digits.
        return self._write("json")


class Explanation(Report):
    """The rules in words, and what they do. Rules are numbered from 1."""

    status: Status
    crossings: int | None
    cost: float | None
    rules: list[str]
    smallest_boat: int | None
    blocking_rules: list[int] | None
    idle_rules: list[int]
    furthest: int | None


class Trace(Report):
    """A textbook search, step by step. A notebook shows it as a table."""

    strategy: str
    status: Status
    steps: list[Record]
    predecessors: list[Record] | None
    expanded: int
    generated: int
    largest_frontier: int
    crossings: int | None
    cost: float | None
    optimal: bool | None
    path: list[Record] | None
    heuristic: Record | None

    def markdown(self) -> str:
        """A table with a row for each step, for a handout."""
        return self._write("markdown")

    _repr_markdown_ = markdown


class Graph(Report):
    """The reachable states and the crossings between them. A notebook shows it as a picture."""

    nodes: list[Record]
    edges: list[Record]

    def format(self, layout: Literal["svg", "dot", "json", "matrix"]) -> str:
        """The graph in one of the layouts of `graph --format`."""
        return self._write(layout)

    def __str__(self) -> str:
        return self._write("dot")

    def _repr_svg_(self) -> str:
        return self._write("svg")


class Judgement(Record):
    """The verdict on an answer."""

    verdict: Literal[
        "solved", "illegal", "unfinished", "rightly_impossible", "wrongly_impossible", "unknown", "no_plan"
    ]
    score: int | None
    """1 if the answer is right, 0 if it is wrong, None if a limit kept that unknown."""
    crossings: int | None
    cost: float | None
    optimal: bool | None
    step: int | None
    fault: str | None
    rule: int | None
    reason: str | None
    plan: list[Record] | None
    """With `detail`, the crossings as they were read."""
    to_go: float | None
    """With `detail`, the least cost from the last legal state."""


class Metadata(Record):
    """What the solver found of a generated puzzle."""

    puzzle: str
    status: Status
    crossings: int | None
    cost: float | None
    plans: str
    """In decimal digits, as it may not fit 64 bits."""
    difficulty: float
    travellers: int
    theme: str
    level: int | None
    shape: str


class Exercise(Record):
    """A generated puzzle, with its answer."""

    id: str
    question: str
    answer: str
    metadata: Metadata
