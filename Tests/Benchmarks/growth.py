"""Scenes that can be made at any size, for the benchmark of how Whorl's costs grow."""

import math
import random
from collections.abc import Callable, Mapping, Sequence

Scene = Mapping[str, object]

WARM = {"linear": ["red", "blue"]}
COOL = {"linear": ["lime", "yellow"]}


def scene(nodes: Sequence[object], timeline: Sequence[object], **root: object) -> Scene:
    return {"whorl": 1, "size": 1000, "nodes": nodes, "timeline": timeline, **root}


def dots(count: int, **more: object) -> list[object]:
    return [{"id": "n$i", "repeat": count, "type": "circle", "size": 8, "position": ["mod($i * 7, 1000)", 20], **more}]


def hops(nodes: int, steps: int) -> Scene:
    change = {f"n$(mod($i, {nodes})).offset": [0, "100 + mod($i * 37, 800)"]}
    return scene(dots(nodes), [{"repeat": steps, "animation": ".bouncy", "set": change}])


def morph_steps(count: int) -> Scene:
    def blob(seed: int) -> str:
        chance = random.Random(seed)
        radii = [chance.uniform(200, 400) for _ in range(chance.randint(8, 12))]
        angles = [2 * math.pi * corner / len(radii) for corner in range(len(radii))]
        corners = [
            f"{500 + r * math.cos(a):.1f} {500 + r * math.sin(a):.1f}" for r, a in zip(radii, angles, strict=True)
        ]
        return "M" + "L".join(corners) + "Z"

    steps = [{"animation": ".easeInOut", "set": {"p.d": blob(step + 1)}} for step in range(count)]
    return scene([{"id": "p", "type": "path", "d": blob(0), "fill": "red"}], steps)


def trimmed_contours(count: int) -> Scene:
    def triangles(side: int) -> str:
        chance = random.Random(side)
        return "".join(f"M{chance.randrange(990)} {chance.randrange(990)}h{side}v{side}z" for _ in range(count))

    node = {"id": "p", "type": "path", "d": triangles(5), "stroke": "red", "trimEnd": 0.1}
    return scene([node], [{"animation": ".bouncy", "set": {"p.d": triangles(9), "p.trimEnd": 1}}])


def gradients(count: int) -> Scene:
    step = {"repeat": count, "at": "0.01 * $i", "animation": ".bouncy", "set": {"n$i.fill": COOL}}
    return scene(dots(count, fill=WARM), [step])


def cycles(count: int) -> Scene:
    step = {"animation": ".easeInOut(duration: 1).repeatForever().delay(0.3)", "set": {"n0.fill": COOL, "n0.scale": 9}}
    return scene(dots(1, fill=WARM), [step], duration=2 * count)


def stack(count: int, at: str) -> Scene:
    children = [{"id": "n$i", "repeat": count, "type": "circle", "size": 2, "fill": "red"}]
    group = {"type": "group", "stack": "horizontal", "spacing": 1, "nodes": children}
    return scene([group], [{"repeat": count, "at": at, "animation": ".easeInOut", "set": {"n$i.size": 4}}])


#: What grows, its smaller number, and the scene for a number.
SCENES: list[tuple[str, int, Callable[[int], Scene]]] = [
    ("Nodes, a step each", 500, lambda count: hops(count, count)),
    ("Steps on one node", 500, lambda count: hops(1, count)),
    ("Morph steps", 50, morph_steps),
    ("Contours that morph under a trim", 30, trimmed_contours),
    ("Gradients that change", 10, gradients),
    ("Cycles of a gradient", 10, cycles),
    ("Children of a stack that change size together", 100, lambda count: stack(count, at="0")),
    ("Children of a stack that change size in turn", 10, lambda count: stack(count, at="$i")),
]
