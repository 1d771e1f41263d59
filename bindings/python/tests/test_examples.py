import doctest
import runpy
from pathlib import Path

import alcuin
from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model

ROOT = Path(__file__).parents[3]


def test_the_manual_and_the_docstrings():
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
    page = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0))
    assert all(result.attempted and not result.failed for result in [page, doctest.testmod(alcuin)])


def test_the_manual_shows_the_examples_as_they_are():
    page = (ROOT / "docs/evaluators.md").read_text(encoding="utf-8")
    for name in ["inspect_task.py", "reward.py"]:
        assert (ROOT / "examples" / name).read_text().split('"""\n\n', 1)[1] in page


def test_the_inspect_task(tmp_path):
    rows = alcuin.generate(4, 1, impossible=0.2, split="test")
    answers = [row.answer for row in rows]
    roundabout = [alcuin.solve(row.metadata.puzzle, strategy="dfs").format("moves") for row in rows]
    longer = next(at for at, row in enumerate(rows) if 0 < alcuin.score_answer(roundabout[at], row) < 1)
    answers[longer], answers[longer - 1] = roundabout[longer], "No idea."
    replies = [ModelOutput.from_content("mock", text) for text in answers]
    for reply in replies:
        reply.usage = ModelUsage()  # Without this the mock model downloads a tokenizer.
    task = runpy.run_path(ROOT / "examples/inspect_task.py")["river_crossings"](count=4)
    model = get_model("mockllm/model", custom_outputs=replies)
    [log] = eval(task, model=model, max_samples=1, log_dir=str(tmp_path), display="none")
    assert log.results.scores[0].metrics["accuracy"].value == 0.5


def test_the_reward_as_a_trainer_calls_it():
    example = runpy.run_path(ROOT / "examples/reward.py")
    batch = example["training_set"](2)[:]
    right = [alcuin.solve(metadata["puzzle"]).format("moves") for metadata in batch["metadata"]]
    completions = [[{"role": "assistant", "content": right[0]}], right[1] + "\nBut I am not sure."]
    arguments = {"prompts": batch.pop("prompt"), "completion_ids": [[], []], "trainer_state": None}
    assert example["reward"](completions=completions, **arguments, **batch) == [1, 0]
