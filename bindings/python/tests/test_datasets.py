import json
import pickle

import alcuin
import alcuin.gym
import datasets
import pytest
import reasoning_gym
from reasoning_gym.coaching import ScoreBoard
from reasoning_gym.composite import DatasetSpec
from reasoning_gym.factory import create_curriculum


def test_rows_of_every_sort_make_one_table():
    rows = alcuin.generate(6, impossible=0.5, travellers=(4, 6)) + alcuin.generate(family="couples", n=[40], seats=[4])
    assert int(rows[-1].metadata.plans) > 2**64
    table = datasets.Dataset.from_list(rows)
    assert table.to_list() == rows
    assert {row["metadata"]["crossings"] is None for row in rows} == {True, False}


def test_bounds_may_be_open_and_rows_excluded(tmp_path):
    rows = alcuin.generate(3, crossings=(30, None), theme=["guards", "feuds"], split="test")
    assert all(row.metadata.crossings >= 30 and row.metadata.theme in ("guards", "feuds") for row in rows)
    earlier = alcuin.generate(5, level=1)
    file = tmp_path / "rows.jsonl"
    file.write_text("\n".join(map(json.dumps, earlier)))
    unnamed = [{"metadata": {"puzzle": row.metadata.puzzle}} for row in earlier]
    for exclude in [earlier, unnamed, file]:
        again = alcuin.generate(5, level=1, exclude=exclude)
        assert not {row.metadata.shape for row in again} & {row.metadata.shape for row in earlier}


def test_a_data_set_is_made_as_it_is_indexed():
    endless = alcuin.Dataset(10**12, seed=3, level=2)
    assert len(endless) == 10**12 and endless[-1].id == f"s3-{10**12}"
    assert [endless[at] for at in range(4)] == alcuin.generate(4, seed=3, level=2)
    assert pickle.loads(pickle.dumps(endless))[7] == endless[7]
    assert len(list(alcuin.Dataset(3))) == 3
    with pytest.raises(IndexError):
        endless[10**12]
    with pytest.raises(alcuin.PuzzleError):
        alcuin.Dataset(level=11)


def test_a_score_falls_as_a_plan_wastes_more():
    [row] = alcuin.generate(family="farmer")
    padded = [row.answer.replace("[[", "[" + '["farmer", "goat"], ' * more + "[") for more in (0, 2, 40, 1000)]
    scores = [alcuin.score_answer(answer, row) for answer in padded]
    assert scores[0] == 1 and 0.5 > scores[1] > scores[2] > scores[3] > 0 and scores[3] < 0.001
    assert [alcuin.score_answer(answer, row) for answer in (None, "", "impossible", row.question)] == [0] * 4


def test_reasoning_gym_has_the_data_set_and_its_curriculum():
    name = alcuin.gym.register()
    assert alcuin.gym.register() == name
    made = reasoning_gym.create_dataset(name, size=4, seed=1, impossible=0.25, max_level=1)
    assert [made.score_answer(entry["answer"], entry) for entry in made] == [1] * 4
    assert reasoning_gym.get_score_answer_fn(name)("no idea", made[0]) == 0
    ScoreBoard().add_score(name, 1.0, made[0]["metadata"])

    curriculum = create_curriculum(name)
    assert curriculum.generate_configuration().max_level == 1
    curriculum.set_global_level(9)
    assert curriculum.generate_configuration().max_level == 10

    mixed = reasoning_gym.create_dataset("composite", size=2, seed=1, datasets=[DatasetSpec(name, 1, {"size": 1})])
    assert mixed.score_answer(mixed[1]["answer"], mixed[1]) == 1
