"""Makes a Lottie of any size, with what designers' large files have: many layers that move, morph and are trimmed."""

import json
import math
import random
from collections.abc import Callable
from typing import Any

SIDE, FRAME_RATE, FRAME_COUNT = 1000, 30, 150
KEYS_IN_A_TRACK, CORNERS_IN_A_PATH = 5, 8
EASING = {"o": {"x": 0.33, "y": 0}, "i": {"x": 0.67, "y": 1}}

Object = dict[str, Any]


class _Designer:
    def __init__(self) -> None:
        self._chance = random.Random(1)

    def numbers(self, count: int, low: float, high: float) -> list[float]:
        return [round(self._chance.uniform(low, high), 3) for _ in range(count)]

    def track(self, key: Callable[[], Object]) -> Object:
        frames = sorted(self._chance.sample(range(FRAME_COUNT), KEYS_IN_A_TRACK))
        return {"a": 1, "k": [{"t": frame, **EASING, **key()} for frame in frames]}

    def number_track(self, count: int, low: float, high: float) -> Object:
        return self.track(lambda: {"s": self.numbers(count, low, high)})

    def curved_position(self) -> Object:
        return {"s": self.numbers(2, 0, SIDE), "to": self.numbers(2, -60, 60), "ti": self.numbers(2, -60, 60)}

    def blob(self) -> Object:
        angles = [math.tau * corner / CORNERS_IN_A_PATH for corner in range(CORNERS_IN_A_PATH)]
        corners = [
            [round(radius * math.cos(angle), 3), round(radius * math.sin(angle), 3)]
            for angle, radius in zip(angles, self.numbers(CORNERS_IN_A_PATH, 20, 60), strict=True)
        ]
        handles = {side: [self.numbers(2, -10, 10) for _ in angles] for side in "io"}
        return {"c": True, "v": corners, **handles}

    def layer(self, index: int) -> Object:
        """Every second layer morphs, and the others are trimmed."""
        color, opaque = _fixed([*self.numbers(3, 0, 1), 1]), _fixed(100)
        shapes: list[Object]
        if index % 2:
            outline = {"ty": "sh", "ks": self.track(lambda: {"s": [self.blob()]})}
            shapes = [outline, {"ty": "fl", "c": color, "o": opaque}]
        else:
            trim = {"ty": "tm", "s": _fixed(0), "e": self.number_track(1, 0, 100), "o": _fixed(0), "m": 1}
            stroke = {"ty": "st", "c": color, "o": opaque, "w": _fixed(4), "lc": 2, "lj": 2}
            shapes = [{"ty": "sh", "ks": _fixed(self.blob())}, trim, stroke]

        transform = {
            "p": self.track(self.curved_position),
            "r": self.number_track(1, -180, 180),
            "s": self.number_track(2, 50, 150),
            "o": self.number_track(1, 30, 100),
        }
        return {"ty": 4, "ind": index + 1, "ip": 0, "op": FRAME_COUNT, "st": 0, "ks": transform, "shapes": shapes}


def _fixed(value: object) -> Object:
    return {"a": 0, "k": value}


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def text(least_bytes: int) -> str:
    """The same file on every run."""
    designer, size = _Designer(), 0
    layers: list[Object] = []
    while size < least_bytes:
        layers.append(designer.layer(len(layers)))
        size += len(_compact(layers[-1]))
    return _compact(
        {"v": "5.7.0", "w": SIDE, "h": SIDE, "fr": FRAME_RATE, "ip": 0, "op": FRAME_COUNT, "layers": layers}
    )
