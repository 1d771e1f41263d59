"""Puzzles that are made as they are asked for, and a score for answers to them."""

import operator
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, SupportsIndex

from . import _native
from ._generate import Bounds, Rows, Split, Themes, check_whole, exercise, options
from ._puzzle import Answer, Puzzle
from ._results import Exercise, loads

_read = lru_cache(maxsize=4096)(Puzzle)


def score_answer(answer: Answer | None, row: Mapping[str, Any], *, strict: bool = False) -> float:
    """1 for a best plan or a right `impossible`, and 0 for a wrong answer or none.

    A legal plan that is not a best one gets under a half, and less the more it wastes: half the square of the best
    cost over its own, or of the best crossings over its own if that is less.
    """
    if answer is None:
        return 0.0
    best = row["metadata"]
    judged = _read(best["puzzle"]).check(answer, shortest=True, strict=strict)
    if judged.verdict != "solved" or judged.optimal:
        return float(judged.score or 0)
    thrift = min(best[key] / judged[key] for key in ("cost", "crossings") if judged[key])
    return float(thrift**2 / 2)


class Dataset:
    """`size` rows, each made when it is indexed, in any order and any process. The options are `generate`'s.

    Row `i` is the row that `generate` gives there, except that `generate` draws again if a shape repeats.
    """

    def __init__(
        self,
        size: int = 500,
        seed: int = 0,
        *,
        crossings: Bounds = None,
        travellers: Bounds = None,
        level: Bounds = None,
        impossible: float | None = None,
        theme: Themes = None,
        split: Split = None,
        exclude: Rows = None,
        lang: str = "en",
    ) -> None:
        check_whole("size", size)
        self._size = size
        self._lang = lang
        self._options = options(
            seed=seed,
            crossings=crossings,
            travellers=travellers,
            level=level,
            impossible=impossible,
            theme=theme,
            split=split,
            exclude=exclude,
            lang=lang,
        )
        self._recipe = _native.Recipe(self._options, lang)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_recipe"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._recipe = _native.Recipe(self._options, self._lang)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: SupportsIndex) -> Exercise:
        return self.row(range(self._size)[operator.index(index)])

    def row(self, number: int) -> Exercise:
        """Row `number`, from 0, be it within the size or not."""
        check_whole("number", number)
        return exercise(loads(self._recipe.row((self._lang, None, None), number)))

    def __iter__(self) -> Iterator[Exercise]:
        return map(self.__getitem__, range(self._size))

    score_answer = staticmethod(score_answer)
