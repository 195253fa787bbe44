"""What the player matrix plays: every template, variations that have a formula, and the scenes in scenes/."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import formulas
import whorl
from players import Pixels

SCENES = Path(__file__).with_name("scenes")
#: Whole frames at 60 a second, for rlottie, and whole milliseconds, for Firefox.
GRID = 0.05


@dataclass(frozen=True)
class Subject:
    scene: str | Path
    parameters: dict[str, Any] = field(default_factory=dict)
    #: The picture at a time. Without one, the exact scene from `whorl still` stands in.
    formula: Callable[[float], Pixels] | None = None

    def __str__(self) -> str:
        return ",".join([Path(self.scene).stem, *(f"{name}={value}" for name, value in self.parameters.items())])


def _subjects() -> list[Subject]:
    bare = {"showLabel": False}
    known: dict[str, Callable[[float], Pixels]] = {
        "flower": formulas.breathing_flower,
        "flower-petals": formulas.counting_flower,
        "oklab": formulas.oklab,
        "linear-gradient": formulas.linear_gradient,
        "radial-gradient": formulas.radial_gradient,
        "blur": formulas.blur,
    }
    scenes: list[str | Path] = [*whorl.templates(), *sorted(SCENES.glob("*.json"))]
    return [
        *(Subject(scene, formula=known.get(Path(scene).stem)) for scene in scenes if Path(scene).stem != "blend"),
        Subject("ring", bare, lambda time: formulas.ring(0.62 * formulas.ease_in_out(time))),
        Subject("countdown", bare, lambda time: formulas.ring(1 - time / 45)),
        Subject("flower", {"petals": 7.4}, partial(formulas.breathing_flower, petals=7.4)),
        Subject("hero", bare, lambda time: formulas.hero(formulas.hero_progress(time))),
        Subject("hero", {**bare, "bounce": 0.4}, lambda time: formulas.hero(formulas.hero_progress(time, 0.4))),
        *(
            Subject(SCENES / "blend.json", {"mode": mode}, partial(formulas.blended, mode=mode))
            for mode in ("screen", "multiply")
        ),
        Subject(
            SCENES / "blend.json",
            {"mode": "multiply", "background": "gray"},
            partial(formulas.blended, mode="multiply", background=(128, 128, 128, 1)),
        ),
    ]


SUBJECTS = _subjects()
#: Each template and scene once, as it is written.
UNVARIED = [subject for subject in SUBJECTS if not subject.parameters]


class Timeline:
    """A scene's size and times, read from its keyframe file."""

    def __init__(self, path: Path) -> None:
        self.file: dict[str, Any] = json.loads(path.read_text())
        self.size: tuple[int, int] = (math.ceil(self.file["size"][0]), math.ceil(self.file["size"][1]))
        self.duration: float = self.file["duration"]
        self.tracks = list(_tracks(self.file["nodes"]))

    def is_near_jump(self, time: float) -> bool:
        for track in self.tracks:
            period = track.get("period", math.inf)
            for key, following in zip(track["keys"], track["keys"][1:], strict=False):
                gap = abs(time % period - following["t"])
                if (key.get("ease") == "hold" or key["t"] == following["t"]) and min(gap, abs(period - gap)) < 0.002:
                    return True
        return False

    def sample_times(self) -> list[float]:
        """The first moment, the last, three between them, and early in two markers, where springs are fastest."""
        loops = bool(self.file.get("loop"))
        last = math.ceil(self.duration / GRID - 1e-6) - loops
        wanted = [self.duration * share for share in (0.15, 0.45, 0.8)]
        wanted += [marker["time"] + 0.15 for marker in self.file.get("markers", [])[:2]]
        steps = {0, max(last, 0)}
        for time in wanted:
            clear = (step for step in range(round(time / GRID), last) if not self.is_near_jump(step * GRID))
            steps.add(next(clear, 0))
        return [round(step * GRID, 3) for step in sorted(steps)]


def _tracks(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and "keys" in value:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _tracks(inner)
