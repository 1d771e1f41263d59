"""New puzzles."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeAlias

from . import _native
from ._errors import LimitError, PuzzleError
from ._puzzle import Value, read
from ._results import Exercise, Metadata, Record, loads

Bounds: TypeAlias = int | str | tuple[int | None, int | None] | range | None
Values: TypeAlias = Value | Iterable[Value]
Themes: TypeAlias = str | Iterable[str] | None
Split: TypeAlias = Literal["train", "test"] | None
Rows: TypeAlias = str | os.PathLike[str] | Iterable[Mapping[str, Any]] | None


def _bounds(bounds: Bounds) -> str | None:
    if isinstance(bounds, range):
        bounds = (bounds.start, bounds.stop - 1)
    if isinstance(bounds, tuple | list):
        return "..".join("" if end is None else str(end) for end in bounds)
    return None if bounds is None else str(bounds)


def _values(values: Values) -> str:
    return ",".join(map(str, values)) if isinstance(values, Iterable) and not isinstance(values, str) else str(values)


def _shapes(rows: Rows, lang: str) -> list[str]:
    if isinstance(rows, str | os.PathLike):
        return _native.shapes_in(rows, lang)
    return [row["metadata"].get("shape") or _native.shape(row["metadata"]["puzzle"], lang) for row in rows or []]


def check_whole(name: str, number: int) -> None:
    if not 0 <= number < 1 << 64:
        raise PuzzleError(f"`{name}` is a whole number from 0 to 2**64 - 1")


def options(
    *,
    seed: int,
    crossings: Bounds,
    travellers: Bounds,
    level: Bounds,
    impossible: float | None,
    theme: Themes,
    split: Split,
    exclude: Rows,
    lang: str,
) -> dict[str, Any]:
    """What `_native.Recipe` takes. It is plain data, so that it can be pickled."""
    check_whole("seed", seed)
    return {
        "seed": seed,
        "crossings": _bounds(crossings),
        "travellers": _bounds(travellers),
        "level": _bounds(level),
        "impossible": impossible,
        "themes": theme.split(",") if isinstance(theme, str) else list(theme or []),
        "split": split,
        "exclude": _shapes(exclude, lang),
        "count": None,
        "family": None,
    }


def exercise(row: Record) -> Exercise:
    return Exercise(row, metadata=Metadata(row.metadata))


def generate(
    count: int | None = None,
    seed: int = 0,
    *,
    crossings: Bounds = None,
    travellers: Bounds = None,
    level: Bounds = None,
    impossible: float | None = None,
    theme: Themes = None,
    split: Split = None,
    exclude: Rows = None,
    family: str | os.PathLike[str] | None = None,
    params: Mapping[str, Values] | None = None,
    lang: str = "en",
    timeout: float | None = None,
    max_memory: int | None = None,
    **settings: Values,
) -> list[Exercise]:
    """Makes new puzzles with their answers: the rows of `alcuin generate`.

    `crossings`, `travellers` and `level` are bounds such as `(9, 15)`, which includes both ends, or `(30, None)`.
    `impossible` is the share with no plan. `exclude` is rows, or a file of them, whose shapes are not wanted. With
    `family`, the rows are that puzzle for each combination of the keyword arguments, such as `n=range(2, 21)`.
    Raises LimitError, with the `rows` made, if the bounds or the time leave too few puzzles.
    """
    choices = [(name, _values(values)) for name, values in {**(params or {}), **settings}.items()]
    if choices and family is None:
        raise PuzzleError(f"`{choices[0][0]}` is not an option of generate; to set a param, give `family` too")
    check_whole("count", count or 0)
    recipe = options(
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
    recipe["count"] = count
    if family is not None:
        text, path = read(family, lang)
        recipe["family"] = (Path(path or "puzzle").stem, text, choices)
    made, shortfall = _native.Recipe(recipe, lang).generate((lang, timeout, max_memory))
    rows = [exercise(row) for row in loads(made)]
    if shortfall:
        error = LimitError(shortfall)
        error.rows = rows
        raise error
    return rows
