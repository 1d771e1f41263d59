"""The puzzles as a data set of Reasoning Gym. It needs the extra: `pip install ".[gym]"`."""

from dataclasses import dataclass
from typing import Any

from reasoning_gym.coaching import BaseCurriculum, RangeAttributeDefinition
from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import DATASETS, register_dataset

from ._dataset import Dataset, score_answer
from ._generate import Split, Themes

NAME = "river_crossing"
LEVELS = range(1, 11)


@dataclass
class RiverCrossingConfig:
    min_level: int = 1
    max_level: int = 3
    impossible: float = 0.0
    theme: Themes = None
    split: Split = None
    lang: str = "en"
    seed: int | None = None
    size: int = 500

    def rows(self, seed: int) -> Dataset:
        level = (self.min_level, self.max_level)
        return Dataset(
            self.size, seed, level=level, impossible=self.impossible, theme=self.theme, split=self.split, lang=self.lang
        )

    def validate(self) -> None:
        self.rows(self.seed or 0)


class RiverCrossingDataset(ProceduralDataset):  # type: ignore[misc]
    def __init__(self, config: RiverCrossingConfig) -> None:
        super().__init__(config=config, seed=config.seed, size=config.size)
        self._rows = config.rows(self.seed)

    def __getitem__(self, idx: int) -> dict[str, Any]:
        # A composite data set asks with its own indexes, which may lie past `size`.
        row = self._rows.row(idx)
        metadata = {
            **row.metadata,
            "source_dataset": NAME,
            "source_index": idx,
            # The gym keeps this key for the settings of its curriculum.
            "difficulty": {"level": (self.config.min_level, self.config.max_level)},
            "bits": row.metadata.difficulty,
        }
        return {"question": row.question, "answer": row.answer, "metadata": metadata}

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        return score_answer(answer, entry)


class RiverCrossingCurriculum(BaseCurriculum):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(type(self).__name__, RiverCrossingConfig)
        level = RangeAttributeDefinition(
            name="level",
            levels=list(LEVELS),
            description="From five crossings to over sixty",
            lower_field_name="min_level",
            upper_field_name="max_level",
        )
        self._define_attributes(level)


def register() -> str:
    """Registers the data set and its curriculum, unless that is done, and returns their name."""
    if NAME not in DATASETS:
        register_dataset(NAME, RiverCrossingDataset, RiverCrossingConfig, RiverCrossingCurriculum)
    return NAME
