"""A puzzle that is read once and asked many things."""

import json
import os
from collections.abc import Mapping
from decimal import Decimal
from functools import partial
from typing import Any, TypeAlias

from . import _native
from ._results import Count, Explanation, Graph, Judgement, Record, Solution, Trace, loads

Source: TypeAlias = "str | os.PathLike[str] | Puzzle"
Answer: TypeAlias = str | list[Any] | dict[str, Any]
Value: TypeAlias = float | Decimal | str


def read(source: str | os.PathLike[str], lang: str) -> tuple[str, str | None]:
    """A puzzle's text, and the path or name that it came by."""
    if not isinstance(source, str) or source.endswith(".toml") and "\n" not in source:
        return _native.read(source, lang), os.fspath(source)
    return (source, None) if "=" in source else (_native.builtin(source, lang), source)


class Puzzle:
    """A built-in's name, TOML text or a path, read and checked.

    Keyword arguments set the puzzle's params; `params` sets those whose names clash with an option.
    `lang` is "en" or "zh". `timeout`, in seconds, and `max_memory`, in bytes, bound each call.
    """

    text: str
    """The puzzle's TOML."""
    _params: dict[str, str]

    def __init__(
        self,
        puzzle: Source,
        /,
        *,
        params: Mapping[str, Value] | None = None,
        lang: str = "en",
        timeout: float | None = None,
        max_memory: int | None = None,
        **settings: Value,
    ) -> None:
        if isinstance(puzzle, Puzzle):
            params, puzzle = {**puzzle._params, **(params or {})}, puzzle.text
        text, path = read(puzzle, lang)
        self.text = text
        self._params = {name: str(value) for name, value in {**(params or {}), **settings}.items()}
        self._call = (lang, timeout, max_memory)
        self._native = _native.Puzzle(text, path, list(self._params.items()), lang)

    def __reduce__(self) -> tuple[Any, ...]:
        lang, timeout, max_memory = self._call
        return partial(Puzzle, params=self._params, lang=lang, timeout=timeout, max_memory=max_memory), (self.text,)

    def question(self) -> str:
        """The whole puzzle in words, and how to write the answer."""
        return self._native.question(self._call)

    def solve(self, *, engine: str | None = None, strategy: str | None = None, no_plan: bool = False) -> Solution:
        """Finds a best plan, or says why there is none. `no_plan` finds the numbers alone."""
        return Solution(self._native.solve(self._call, engine, strategy, no_plan).write)

    def count(self) -> Count:
        """Counts the best plans and the reachable states, without listing them."""
        fields, text, counts = self._native.count(self._call)
        count = Count({"json": fields, "text": text}.__getitem__)
        count["plans"], count["distinct_plans"], count["reachable"] = (int(digits, 16) for digits in counts)
        return count

    def explain(self) -> Explanation:
        """Says the rules back in words, and finds the smallest boat and the rules that block or never matter."""
        fields, text = self._native.explain(self._call)
        return Explanation({"json": fields, "text": text}.__getitem__)

    def check(self, answer: Answer, *, shortest: bool = False, strict: bool = False, detail: bool = False) -> Judgement:
        """Judges a text that holds an answer, a list of loads, a chat or an API's reply, or a solution.

        With `shortest`, only a best plan scores 1. With `strict`, only a `moves = …` that ends the text is an answer.
        `detail` adds `plan` and `to_go`. The puzzle is solved once, when an answer first needs that.
        """
        text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        marking = {"shortest": shortest, "strict": strict, "detail": detail}
        found, score = self._native.check(self._call, text, not isinstance(answer, str), marking)
        return Judgement(loads(found), score=score)

    def trace(
        self,
        strategy: str = "bfs",
        *,
        heuristic: str | None = None,
        order: str | None = None,
        by_kind: bool = False,
        bits: bool = False,
    ) -> Trace:
        """Records a textbook search: bfs, dfs, iddfs, ucs, greedy or astar."""
        return Trace(partial(self._native.trace, self._call, (strategy, heuristic, order, by_kind, bits)))

    def compare(self, *, heuristic: str | None = None, order: str | None = None, by_kind: bool = False) -> list[Record]:
        """Runs every textbook search, and gives a row for each."""
        return list(loads(self._native.compare(self._call, ("bfs", heuristic, order, by_kind, False))))

    def graph(
        self, *, by_kind: bool = False, bits: bool = False, unsafe: bool = False, direction: str | None = None
    ) -> Graph:
        """The state graph, with alike members counted together if `by_kind`."""
        drawing: dict[str, object] = {"by_kind": by_kind, "bits": bits, "unsafe_states": unsafe, "direction": direction}
        return Graph(partial(self._native.graph, self._call, drawing))
