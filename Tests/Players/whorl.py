"""Runs the `whorl` binary that the environment variable WHORL names."""

from __future__ import annotations

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
BINARY = Path(os.environ.get("WHORL", ROOT / ".build/debug/whorl")).absolute()
ENDINGS = {"svg": ".svg", "keyframes": ".keyframes.json", "lottie": ".lottie.json", "dotlottie": ".lottie"}
ENDINGS |= {name: f".{name}" for name in ("tgs", "png", "gif", "apng", "webp", "mp4", "webm")}

# Every `whorl record` of a test run shares one cache of built modules. Whorl's own lock lets one worker fill it.
os.environ["XDG_CACHE_HOME"] = str(ROOT / ".build/cache")


def run(*arguments: str | Path, cwd: Path | None = None, check: bool = True) -> subprocess.CompletedProcess[str]:
    result = subprocess.run([BINARY, *arguments], capture_output=True, text=True, cwd=cwd, timeout=300)
    if check and result.returncode:
        raise RuntimeError(f"whorl {' '.join(map(str, arguments))} exited {result.returncode}:\n{result.stderr}")
    return result


def templates() -> list[str]:
    """The names that `whorl templates` lists. A long summary continues on indented lines."""
    return [line.split()[0] for line in run("templates").stdout.splitlines() if line[:1].strip()]


@dataclass(frozen=True)
class Export:
    path: Path
    #: What the command wrote to standard error.
    warnings: str


class Exporter:
    """Exports into one folder, each distinct command once. Keyword arguments are the scene's parameters."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._done: dict[tuple[str, ...], Export] = {}

    def __call__(self, scene: str | Path, *options: str, format: str = "svg", **parameters: object) -> Export:
        return self._write(("export", str(scene), "-f", format, *options), ENDINGS[format], parameters)

    def still(
        self, scene: str | Path, *options: str, time: float | None = None, format: str = "svg", **parameters: object
    ) -> Export:
        """The exact scene at `time`, by default its poster."""
        moment = () if time is None else ("--time", f"{time:.6f}")
        return self._write(("still", str(scene), "-f", format, *moment, *options), ENDINGS[format], parameters)

    def _write(self, arguments: tuple[str, ...], ending: str, parameters: dict[str, object]) -> Export:
        for name, value in parameters.items():
            arguments += ("--set", f"{name}={value}")
        if arguments not in self._done:
            path = self._folder / f"{len(self._done)}-{Path(arguments[1]).stem}{ending}"
            self._done[arguments] = Export(path, run(*arguments, "-o", path).stderr)
        return self._done[arguments]
