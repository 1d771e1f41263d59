"""A reward for reinforcement learning, in the form that TRL's trainers call."""

from typing import Any

import alcuin
from datasets import Dataset


def training_set(size: int = 1000) -> Dataset:
    rows = alcuin.generate(size, seed=1, level=(1, 3), impossible=0.1, split="train")
    return Dataset.from_list([{"prompt": row.question, "metadata": row.metadata} for row in rows])


def reward(completions: list[Any], metadata: list[alcuin.Metadata], **_: Any) -> list[float]:
    pairs = zip(completions, metadata, strict=True)
    return [alcuin.score_answer(completion, {"metadata": own}, strict=True) for completion, own in pairs]
