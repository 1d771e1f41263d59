"""A task for Inspect: `inspect eval examples/inspect_task.py --model mockllm/model -T count=20`."""

import alcuin
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import TaskState, generate


@scorer(metrics=[accuracy(), stderr()])
def best_plan() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        judged = alcuin.check(state.metadata["puzzle"], state.output.completion, shortest=True)
        return Score(value=CORRECT if judged.score else INCORRECT, answer=judged.verdict, explanation=judged.reason)

    return score


@task
def river_crossings(count: int = 100, seed: int = 1) -> Task:
    rows = alcuin.generate(count, seed, impossible=0.2, split="test")
    samples = [Sample(row.question, target=row.answer, id=row.id, metadata=dict(row.metadata)) for row in rows]
    return Task(dataset=samples, solver=generate(), scorer=best_plan())
