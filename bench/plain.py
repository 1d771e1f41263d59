"""Writes the C program that a capable person would write for one puzzle.

It is least-cost search over an array of states, with alike members counted and the loads listed once: no bound, no
vectors, one thread. It prints `cost crossings` or `impossible`. Compiled with -DCOUNT it goes on through every
reachable state, and adds `plans reachable`, each modulo 1,000,000,007.

It takes whole numbers, costs from 1 to 4,095, plans under 4,096 crossings, at most 32 lone members and under 2^32
states. It shares nothing with alcuin, so it is a check of the answers too.
"""

import ast
import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PRIME = 1_000_000_007
SIGNS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
}

Document = dict[str, Any]


@dataclass(frozen=True)
class Traits:
    weight: int
    time: int
    start: int
    goal: int
    rows: int


def parse(text: object) -> ast.expr:
    return ast.parse(re.sub(r"\b(from|to)\.", r"\1_", str(text)), mode="eval").body


def row(values: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, [*values, 0])) + "}"


class Writer:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.boat = document["boat"]
        self.counters = document.get("counters", [])
        self.places = document.get("places", ["near", "far"])
        self.rules = [{"when": rule} if isinstance(rule, str) else rule for rule in document.get("forbid", [])]
        self.sizes: dict[str, int] = {}
        self.crowds: dict[str, Traits] = {}
        self.lone: dict[tuple[str, int], Traits] = {}
        for kind in document["travellers"]:
            self.add_kind({"name": kind} if isinstance(kind, str) else kind)
        self.bits = {member: bit for bit, member in enumerate(self.lone)}
        self.words = self.words_in_c()

    def place(self, name: str) -> int:
        return -1 if name == "any" else int(self.places.index(name))

    def add_kind(self, kind: Document) -> None:
        name = kind["name"]
        self.sizes[name] = kind.get("count", 1)
        members = {(name, index): self.traits(kind, index) for index in range(1, self.sizes[name] + 1)}
        is_singled_out = re.search(rf"\b{name}\[", str([self.rules, self.boat, self.counters]))
        if len(members) > 1 and len(set(members.values())) == 1 and not is_singled_out:
            self.crowds[name] = members[name, 1]
        else:
            self.lone |= members

    def traits(self, kind: Document, index: int) -> Traits:
        own = {key: value[index - 1] if isinstance(value, list) else value for key, value in kind.items()}
        rowers = self.boat.get("rowers", [kind["name"]])
        return Traits(
            weight=own.get("weight", 0),
            time=own.get("time", 0),
            start=self.place(own.get("start", self.places[0])),
            goal=self.place(own.get("goal", self.places[-1])),
            rows=int(kind["name"] in rowers or f"{kind['name']}[{index}]" in rowers),
        )

    def words_in_c(self) -> dict[str, str]:
        words = {"everyone": "heads(c)", "weight": "weight(c)", "slowest": "slowest(c)", "boat": "boat"}
        for end, (at, name) in itertools.product(("from", "to"), enumerate(self.places)):
            words[f"{end}_{name}"] = f"({end} == {at})"
        for name in self.sizes:
            mask = sum(1 << bit for (kind, _), bit in self.bits.items() if kind == name)
            words[name] = f"__builtin_popcount(c->lone & {mask}u)"
        words |= {name: f"c->crowd[{at}]" for at, name in enumerate(self.crowds)}
        return words | {counter["name"]: f"memo[{at}]" for at, counter in enumerate(self.counters)}

    def in_c(self, node: ast.expr, indexes: dict[str, int]) -> str:
        def part(inner: ast.expr) -> str:
            return self.in_c(inner, indexes)

        match node:
            case ast.Constant(value):
                return str(value)
            case ast.Name(name):
                return str(indexes[name]) if name in indexes else self.words[name]
            case ast.Subscript(ast.Name(kind), index):
                bit = self.bits.get((kind, eval(ast.unparse(index), {}, indexes)))
                return "0" if bit is None else f"(int)(c->lone >> {bit} & 1)"
            case ast.BoolOp(sign, parts):
                return "(" + (" && " if isinstance(sign, ast.And) else " || ").join(map(part, parts)) + ")"
            case ast.UnaryOp(sign, operand):
                return f"({'!' if isinstance(sign, ast.Not) else '-'}{part(operand)})"
            case ast.BinOp(left, ast.Mod(), right):
                return "(({0} % {1} + {1}) % {1})".format(part(left), part(right))
            case ast.BinOp(left, sign, right):
                return f"({part(left)} {SIGNS[type(sign)]} {part(right)})"
            case ast.Compare(first, signs, rest):
                pairs = zip(signs, itertools.pairwise(map(part, [first, *rest])), strict=True)
                return "(" + " && ".join(f"{a} {SIGNS[type(sign)]} {b}" for sign, (a, b) in pairs) + ")"
        raise ValueError(f"no C for {ast.unparse(node)}")

    def broken(self, rule: str) -> str:
        tree = parse(rule)
        lasts: dict[str, int] = {}
        for member in (node for node in ast.walk(tree) if isinstance(node, ast.Subscript)):
            for variable in (node.id for node in ast.walk(member.slice) if isinstance(node, ast.Name)):
                lasts[variable] = max(lasts.get(variable, 0), self.sizes[ast.unparse(member.value)])
        choices = itertools.product(*(range(1, last + 1) for last in lasts.values()))
        return "(" + " || ".join(self.in_c(tree, dict(zip(lasts, choice, strict=True))) for choice in choices) + ")"

    def rule_defines(self) -> dict[str, str]:
        afloat = ["0"]
        ashore = ["0"]
        for rule in self.rules:
            for where in [rule["at"]] if "at" in rule else ["land", "boat"]:
                if where == "boat":
                    afloat.append(self.broken(rule["when"]))
                else:
                    covers = {"land": "1", "behind": "!boat"}.get(where) or f"place == {self.place(where)}"
                    ashore.append(f"({covers} && {self.broken(rule['when'])})")
        return {"AFLOAT": " || ".join(afloat), "ASHORE": " || ".join(ashore)}

    def defines(self) -> dict[str, object]:
        everyone = [*self.lone.values(), *self.crowds.values()]
        usual_cost = "slowest" if any(traits.time for traits in everyone) else 1
        is_line = self.document.get("routes", "line") == "line"
        ends = itertools.product(range(len(self.places)), repeat=2)
        return {
            "LONE": len(self.lone),
            "CROWDS": len(self.crowds),
            "PLACES": len(self.places),
            "COUNTERS": len(self.counters),
            "SEATS": self.boat.get("seats", 10**6),
            "MAX_WEIGHT": self.boat.get("max_weight", 10**9),
            "BUDGET": self.document.get("budget", 10**9),
            "BOAT_START": self.place(self.boat.get("start", self.places[0])),
            "BOAT_GOAL": self.place(self.boat.get("goal", "any")),
            "COST": self.in_c(parse(self.boat.get("cost", usual_cost)), {}),
            "NEXT": row(self.in_c(parse(counter["next"]), {}) for counter in self.counters),
            "JOINED": row(int(abs(a - b) == 1 if is_line else a != b) for a, b in ends),
            "SIZE": row(self.sizes[name] for name in self.crowds),
            "MEMO_START": row(counter.get("start", 0) for counter in self.counters),
            "MEMO_MAX": row(counter["max"] for counter in self.counters),
            **{key.upper(): row(getattr(traits, key) for traits in everyone) for key in Traits.__dataclass_fields__},
            **self.rule_defines(),
        }


def program(document: Document) -> str:
    defines = "".join(f"#define {key} {value}\n" for key, value in Writer(document).defines().items())
    return defines + Path(__file__).with_name("plain.c").read_text()
