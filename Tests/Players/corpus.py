"""Converts a folder of other people's animations, and counts those that still look like their originals.

    python corpus.py lottie FOLDER    each .json file to SVG: Chromium plays ours, and lottie-web the original
    python corpus.py svg FOLDER       each .svg file to Lottie: lottie-web plays ours, and Chromium the original

The variable WHORL names the binary. Each file that is not right gets a line, and the totals come last.
"""

from __future__ import annotations

import argparse
import gzip
import json
import re
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from xml.etree import ElementTree

import whorl
from players import Browser, Chromium, LottieWeb, Player, PlayerError
from resemblance import MOST_WRONG, fitted_size, worst_share

#: The frames of a Lottie that are compared, as shares of its length.
LOTTIE_MOMENTS = (0.1, 0.3, 0.5, 0.7, 0.9)
#: Values jump on whole frames, and players differ on the side of a jump, so each is shown this many frames late.
LATENESS = 0.15
#: An SVG states no length, so this many seconds of it are converted.
SVG_SECONDS = 2.5
#: The seconds at which an SVG is compared. None is a round number, at which a value might jump.
SVG_MOMENTS = (0.113, 0.379, 0.643, 0.971, 1.433, 2.287)


class Verdict(StrEnum):
    RIGHT = "right"
    WARNED = "wrong with a warning"
    SILENT = "wrong without a warning"
    REFUSED = "refused"
    CRASHED = "crashed"
    UNPLAYABLE = "not played"


@dataclass(frozen=True)
class Viewing:
    """When to look at a file, and at which size."""

    times: Sequence[float]
    size: tuple[int, int]


def lottie_viewing(path: Path) -> Viewing:
    animation = json.loads(path.read_bytes())
    frame_count = int(animation["op"] - animation["ip"])
    frames = [int(frame_count * moment) + LATENESS for moment in LOTTIE_MOMENTS]
    return Viewing([frame / animation["fr"] for frame in frames], fitted_size(animation["w"], animation["h"]))


def svg_viewing(path: Path) -> Viewing:
    attributes = ElementTree.parse(path).getroot().attrib
    if "viewBox" in attributes:
        sides = re.split(r"[\s,]+", attributes["viewBox"].strip())[2:]
    else:
        sides = [attributes[name].removesuffix("px") for name in ("width", "height")]
    return Viewing(SVG_MOMENTS, fitted_size(*map(float, sides)))


@dataclass(frozen=True)
class Direction:
    pattern: str
    output_format: str
    options: tuple[str, ...]
    viewing: Callable[[Path], Viewing]


DIRECTIONS = {
    "lottie": Direction("*.json", "svg", (), lottie_viewing),
    "svg": Direction("*.svg", "lottie", ("--loop", "once", "--duration", str(SVG_SECONDS)), svg_viewing),
}


@dataclass(frozen=True)
class Cost:
    """What a conversion took. Sizes are shares of the original's."""

    seconds: float
    size: float
    gzipped_size: float


@dataclass(frozen=True)
class Outcome:
    path: Path
    verdict: Verdict
    reason: str = ""
    #: Only a right conversion has one, since a wrong one may be small and quick for what it leaves out.
    cost: Cost | None = None


@dataclass(frozen=True)
class Judge:
    direction: Direction
    original_player: Player
    converted_player: Player
    output: Path

    def outcome(self, path: Path) -> Outcome:
        start = time.perf_counter()
        try:
            run = whorl.run("export", path, "-o", self.output, *self.direction.options, check=False)
        except subprocess.TimeoutExpired as error:
            return Outcome(path, Verdict.CRASHED, f"it ran for over {error.timeout:.0f} s")
        seconds = time.perf_counter() - start

        messages = run.stderr.splitlines()
        if run.returncode == 1:
            return Outcome(path, Verdict.REFUSED, next((line for line in messages if "error:" in line), ""))
        if run.returncode:
            return Outcome(path, Verdict.CRASHED, f"its status was {run.returncode}")

        try:
            wrong = self._wrong_share(path)
        except (PlayerError, KeyError, ValueError, ElementTree.ParseError) as error:
            return Outcome(path, Verdict.UNPLAYABLE, repr(error))

        if wrong <= MOST_WRONG:
            return Outcome(path, Verdict.RIGHT, cost=self._cost(path, seconds))
        is_warned = any("warning:" in line for line in messages)
        return Outcome(path, Verdict.WARNED if is_warned else Verdict.SILENT, f"{wrong:.1%} of a frame is wrong")

    def _wrong_share(self, path: Path) -> float:
        viewing = self.direction.viewing(path)
        originals = self.original_player.frames(path, viewing.times, *viewing.size)
        return worst_share(originals, self.converted_player.frames(self.output, viewing.times, *viewing.size))

    def _cost(self, path: Path, seconds: float) -> Cost:
        before, after = path.read_bytes(), self.output.read_bytes()
        return Cost(seconds, len(after) / len(before), len(gzip.compress(after)) / len(gzip.compress(before)))


def survey(kind: str, folder: Path, browser: Browser, lottie_web: LottieWeb) -> Iterator[Outcome]:
    """Judges each file of this kind in the folder and its subfolders."""
    direction = DIRECTIONS[kind]
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / f"converted{whorl.ENDINGS[direction.output_format]}"
        if kind == "lottie":
            judge = Judge(direction, original_player=lottie_web, converted_player=browser, output=output)
        else:
            judge = Judge(direction, original_player=browser, converted_player=lottie_web, output=output)
        yield from map(judge.outcome, sorted(folder.rglob(direction.pattern)))


def totals(outcomes: Sequence[Outcome]) -> list[str]:
    counts = Counter(outcome.verdict for outcome in outcomes)
    lines = [f"{count} of {len(outcomes)} {name} ({count / len(outcomes):.1%})" for name, count in counts.most_common()]

    if costs := [outcome.cost for outcome in outcomes if outcome.cost]:
        size = statistics.median(cost.size for cost in costs)
        gzipped_size = statistics.median(cost.gzipped_size for cost in costs)
        seconds = statistics.median(cost.seconds for cost in costs)
        lines.append(f"medians of the right ones: {size:.2f}× the size, {gzipped_size:.2f}× gzipped, {seconds:.3f} s")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=DIRECTIONS)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()

    outcomes = []
    with ExitStack() as players:
        browser = players.enter_context(Chromium())
        lottie_web = players.enter_context(LottieWeb(browser))
        for outcome in survey(arguments.kind, arguments.folder, browser, lottie_web):
            outcomes.append(outcome)
            if outcome.verdict != Verdict.RIGHT:
                print(f"{outcome.path}: {outcome.verdict}: {outcome.reason}", flush=True)

    if not outcomes:
        parser.error(f"{arguments.folder} holds no {DIRECTIONS[arguments.kind].pattern} file")
    print("\n".join(totals(outcomes)))


if __name__ == "__main__":
    main()
