"""Everyday puzzles of middle size. Each is a familiar kind with a twist or two, drawn from a seed."""

import json
from random import Random

from plain import Document


def toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + " }"
    return "[" + ", ".join(map(toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


def aboard(rule: str) -> Document:
    return {"when": rule, "at": "boat"}


def walkers(rng: Random) -> Document:
    seats = rng.choice([2, 2, 3])
    n = rng.randint(16, 20) if seats == 2 else rng.randint(14, 17)
    doc: Document = {
        "travellers": [{"name": "w", "count": n, "time": sorted(rng.sample(range(1, 70), n))}],
        "boat": {"seats": seats},
    }
    for twist in rng.sample(["cost", "refusal", "rowers", "land"], rng.randint(1, 2)):
        a, b = rng.sample(range(1, 5), 2)
        if twist == "cost":
            doc["boat"]["cost"] = rng.choice(["slowest + 2", "slowest * (2 + to.near)", "slowest + everyone"])
        elif twist == "refusal":
            doc.setdefault("forbid", []).append(aboard(f"w[1] and w[{max(a, b)}]"))
        elif twist == "rowers":
            doc["boat"]["rowers"] = [f"w[{k}]" for k in range(2, n + 1, 2)]
        else:
            doc.setdefault("forbid", []).append({"when": f"w[{a + 4}] and w[{n}] and not w[{b}]", "at": "land"})
    return doc


def hikers(rng: Random) -> Document:
    n = rng.randint(15, 19)
    weights = sorted(rng.sample(range(30, 115), n))
    doc: Document = {
        "travellers": [{"name": "h", "count": n, "weight": weights}],
        "boat": {"max_weight": rng.randint(150, 210)},
    }
    twist = rng.choice(["none", "fare", "rowers", "feud"])
    if twist == "fare":
        doc["boat"]["cost"] = "50 + weight"
    elif twist == "rowers":
        doc["boat"]["rowers"] = [f"h[{k}]" for k in range(3, n + 1, 2)]
    elif twist == "feud":
        doc["forbid"] = [
            f"h[{a}] and h[{b}] and not h[1]" for a, b in (rng.sample(range(2, n + 1), 2) for _ in range(2))
        ]
    return doc


def crowds(rng: Random) -> Document:
    kinds: list[Document] = [{"name": name, "count": rng.randint(60, 170)} for name in ("adult", "youth", "child")]
    doc: Document = {"travellers": kinds, "boat": {}}
    measure = rng.choice(["weight", "time", "fare"])
    if measure == "weight":
        for kind, low in zip(kinds, (75, 50, 25), strict=True):
            kind["weight"] = rng.randint(low, low + 20)
        doc["boat"]["max_weight"] = rng.randint(180, 280)
    else:
        doc["boat"]["seats"] = rng.randint(3, 5)
    if measure == "time":
        for kind, time in zip(kinds, rng.sample(range(1, 10), 3), strict=True):
            kind["time"] = time
    if measure == "fare":
        doc["boat"]["cost"] = f"{rng.randint(1, 5)} + 3 * adult + 2 * youth + child"
    if rng.random() < 0.6:
        doc["boat"]["rowers"] = rng.choice([["adult"], ["adult", "youth"]])
    if rng.random() < 0.5:
        doc["forbid"] = [
            rng.choice(["child > 3 * (adult + youth)", "0 < adult and 4 * adult < youth", "child and not adult"])
        ]
    return doc


def islands(rng: Random) -> Document:
    doc: Document = {
        "places": ["near", "island", "far"],
        "routes": rng.choice(["line", "all"]),
        "boat": {"seats": rng.choice([2, 3])},
    }
    if rng.random() < 0.5:
        n = rng.randint(10, 12)
        doc["travellers"] = [{"name": "w", "count": n, "time": sorted(rng.sample(range(1, 40), n))}]
        doc["boat"]["cost"] = "slowest" if doc["routes"] == "line" else "slowest * (3 - 2 * (to.island or from.island))"
    else:
        n = rng.randint(35, 60)
        doc["travellers"] = [{"name": "guard", "count": n + rng.randint(0, 6)}, {"name": "convict", "count": n}]
        doc["boat"]["rowers"], doc["forbid"] = ["guard"], ["0 < guard < convict"]
    return doc


def memory(rng: Random) -> Document:
    n = rng.randint(150, 400)
    kinds: list[Document] = [
        {"name": "crew", "count": rng.randint(3, 6), "weight": 2},
        {"name": "car", "count": n, "weight": 3},
        {"name": "van", "count": n // 2, "weight": rng.randint(4, 7)},
    ]
    doc: Document = {"travellers": kinds, "boat": {"max_weight": rng.randint(16, 24), "rowers": ["crew"]}}
    period = rng.randint(4, 8)
    if rng.random() < 0.5:
        doc["counters"] = [{"name": "tide", "next": f"(tide + 1) % {period}", "max": period - 1}]
        doc["forbid"] = [aboard(f"tide >= {period - 2} and weight > 10")]
    else:
        doc["counters"] = [{"name": "heat", "next": "(heat + van) * (weight > 2)", "max": period}]
        doc["boat"]["cost"] = "4 + heat"
    return doc


def neighbours(rng: Random) -> Document:
    n = rng.randint(17, 21)
    doc: Document = {"travellers": [{"name": "g", "count": n}], "boat": {"seats": rng.choice([2, 3])}}
    doc["forbid"] = [
        aboard(
            rng.choice(
                [f"g[i] and g[i % {n} + 1]", "g[i] and g[j] and j - i > 3", "g[i] and everyone == 1 and i % 3 > 0"]
            )
        )
    ]
    if rng.random() < 0.6:
        doc["forbid"].append(
            {
                "when": rng.choice(["g[i] and g[i + 1] and g[i + 2] and not g[1]", "everyone % 4 == 3 and not g[2]"]),
                "at": "behind",
            }
        )
    return doc


def swaps(rng: Random) -> Document:
    """Two crowds change banks, and mules go with one of them."""
    eastbound = {"name": "pilgrim", "count": rng.randint(80, 160), "weight": rng.randint(5, 8)}
    westbound = {"name": "trader", "count": rng.randint(60, 140), "weight": rng.randint(7, 11)}
    mules = {"name": "mule", "count": rng.randint(30, 70), "weight": rng.randint(12, 16)}
    doc: Document = {
        "travellers": [eastbound, westbound | {"start": "far", "goal": "near"}, mules],
        "boat": {"max_weight": rng.randint(26, 36), "rowers": ["pilgrim", "trader"]},
    }
    if rng.random() < 0.5:
        doc["boat"]["cost"] = f"{rng.randint(4, 9)} + mule * (1 + to.far)"
    if rng.random() < 0.5:
        doc["forbid"] = [{"when": "mule > 2 * (pilgrim + trader)", "at": "land"}]
    return doc


def majorities(rng: Random) -> Document:
    """Crowds that a rule on land keeps in proportion, so that the best mix of loads may not be allowed."""
    guards = rng.randint(110, 170)
    counts = {"guard": guards, "thief": rng.randint(50, guards // 2 + 10), "rebel": rng.randint(30, guards // 2 - 10)}
    times = rng.sample(range(1, 8), 3)
    kinds = [{"name": name, "count": counts[name], "time": time} for name, time in zip(counts, times, strict=True)]
    rule = rng.choice(["0 < guard < thief + rebel", "0 < guard < thief", "thief > 2 * guard + 5"])
    return {"travellers": kinds, "boat": {"seats": rng.randint(3, 5)}, "forbid": [rule]}


def tired(rng: Random) -> Document:
    """Walkers of whom the quickest may make only so many crossings, or whose lamp must cool."""
    n = rng.randint(14, 17)
    times = sorted(rng.sample(range(1, 60), n))
    counter = rng.choice(
        [
            {"name": "spent", "next": "spent + w[1]", "max": rng.randint(5, 9)},
            {"name": "run", "next": "(run + 1) * w[1]", "max": rng.randint(1, 3)},
        ]
    )
    return {"travellers": [{"name": "w", "count": n, "time": times}], "boat": {"seats": 2}, "counters": [counter]}


def zoo(rng: Random) -> Document:
    """Animals that all differ, with feuds and a fare, and two keepers."""
    n = rng.randint(15, 18)
    weights = sorted(rng.sample(range(10, 90), n))
    feuds = [(a, rng.randint(4, n)) for a in (1, 2, 3) for _ in range(rng.randint(1, 3))]
    return {
        "travellers": [{"name": "keeper", "count": 2, "weight": 70}, {"name": "a", "count": n, "weight": weights}],
        "boat": {"seats": rng.randint(3, 4), "rowers": ["keeper"], "cost": rng.choice(["1", "200 + weight"])}
        | {"max_weight": rng.randint(220, 280)},
        "forbid": [f"a[{a}] and a[{b}] and not keeper" for a, b in feuds],
    }


MAKERS = [walkers, hikers, crowds, islands, memory, neighbours, swaps, majorities, tired, zoo]


def text(document: Document) -> str:
    return "".join(f"{key} = {toml(value)}\n" for key, value in document.items())
