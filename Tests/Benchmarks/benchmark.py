"""Times a release build of whorl, alone and beside its peers. docs/performance.md gives the method.

    python benchmark.py WHORL [single|peers|scaling|badges|gifs|video|artwork|lottie|sliders|record]...

Each figure is the median of whole-process runs that write into an empty folder in memory-backed storage.
If the variable LOTTIE_FOLDER names a folder, the part `lottie` also converts each .json file under it.
"""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import growth
import large_lottie
import pixels
import slider

PEERS = str(Path(__file__).with_name("peers.py"))
GIF_PEER = str(Path(__file__).with_name("gif_peer.py"))
#: CI only shows that the benchmark runs, so it takes everything once, at a tenth of the size.
IS_TRIAL = bool(os.environ.get("CI"))
FORMATS = ("svg", "keyframes", "lottie", "dotlottie")


@dataclass
class Run:
    seconds: float
    megabytes: float
    bytes_written: int

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.1f} ms, {self.megabytes:.0f} MB"


@dataclass
class Bench:
    whorl: str
    scratch: Path

    @property
    def out(self) -> str:
        return str(self.scratch / "out")

    def seconds(self, command: list[str]) -> float:
        shutil.rmtree(self.out, ignore_errors=True)
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        return time.perf_counter() - start

    def run(self, *arguments: str, repeats: int = 5) -> Run:
        """Memory comes from a run under GNU time, since a child of this process would inherit its peak."""
        command, report = [self.whorl, *arguments, "-o", self.out + "/"], self.scratch / "peak"
        self.seconds(["/usr/bin/time", "-f", "%M", "-o", str(report), *command])
        return Run(
            statistics.median(self.seconds(command) for _ in range(1 if IS_TRIAL else repeats)),
            int(report.read_text()) / 1024,
            sum(path.stat().st_size for path in Path(self.out).iterdir()),
        )

    def file(self, name: str, text: str) -> str:
        (self.scratch / name).write_text(text)
        return str(self.scratch / name)

    def table(self, template: str, rows: int) -> str:
        return self.file(
            "table.csv", subprocess.check_output([sys.executable, PEERS, "table", template, str(rows)], text=True)
        )


def single(bench: Bench) -> None:
    print("| Template | " + " | ".join(FORMATS) + " |")
    for line in subprocess.check_output([bench.whorl, "templates"], text=True).splitlines():
        name = line.split(" ")[0]
        if (Path(__file__).parents[2] / "Templates" / f"{name}.json").exists():
            print(
                f"| {name} | " + " | ".join(str(bench.run("export", name, "-f", f, repeats=11)) for f in FORMATS) + " |"
            )


def peers(bench: Bench) -> None:
    print("| Table | Peer | Whorl | The peer | Ratio | Goal |")
    for template, size, kind, goal in [
        ("flower", 1, "svg", 8),
        ("flower", 10_000, "svg", 5),
        ("hero", 5_000, "svg", 3),
        ("flower", 3_000, "lottie", 20),
        ("hero", 300, "lottie", 80),
    ]:
        rows = max(1, size // 10) if IS_TRIAL else size
        table, peer = bench.table(template, rows), "drawsvg" if kind == "svg" else "lottie"
        commands = (
            [bench.whorl, "batch", table, "-f", kind, "-o", bench.out],
            [sys.executable, PEERS, peer, table, bench.out],
        )
        times: tuple[list[float], list[float]] = [], []
        for _ in range(1 if IS_TRIAL else 5):  # in turn, so that both meet the same machine
            for command, series in zip(commands, times, strict=True):
                series.append(bench.seconds(command))
                if len(os.listdir(bench.out)) != rows:
                    sys.exit(f"{command} did not write {rows} files")
        ours, theirs = map(statistics.median, times)
        print(
            f"| {rows:,} {template}, {kind} | {peer} | {ours * 1000:,.1f} ms | {theirs * 1000:,.0f} ms"
            f" | {theirs / ours:.1f}× | {goal}× |"
        )


def scaling(bench: Bench) -> None:
    def compare(what: str, small: int, run: Callable[[int], Run]) -> None:
        first, second = run(small), run(small * 10)
        print(
            f"| {what} | {small:,}: {first} | {small * 10:,}: {second} | {second.seconds / first.seconds:.1f}×"
            f" | {second.bytes_written / first.bytes_written:.1f}× |"
        )

    def export(scene: Callable[[int], growth.Scene], count: int) -> Run:
        return bench.run("export", bench.file("scene.json", json.dumps(scene(count))), "-f", "svg,keyframes,lottie")

    print("| Input | Smaller | Ten times as large | Time | Bytes |")
    compare(
        "Rows", 1_000 if IS_TRIAL else 10_000, lambda rows: bench.run("batch", bench.table("flower", rows), repeats=3)
    )
    for what, small, scene in growth.SCENES:
        compare(what, max(2, small // 10) if IS_TRIAL else small, partial(export, scene))


def badges(bench: Bench) -> None:
    rows = [f"b{row},check {row},{row / 10}%" for row in range(100 if IS_TRIAL else 1000)]
    table = bench.file("badges.csv", "\n".join(["name,label,value", *rows]))
    print(f"| {len(rows):,} badges | {bench.run('batch', table, '--template', 'badge')} |")


def gifs(bench: Bench) -> None:
    print("| Template | Whorl | The peer | Ratio | Bytes | The peer's | Ratio | Mean error |")
    for name in ["flower"] if IS_TRIAL else ["hero", "flower", "rest-timer"]:
        lottie, exact, ours, theirs = (
            bench.scratch / file for file in ("a.lottie.json", "a.apng", "a.gif", "peer.gif")
        )
        bench.seconds([bench.whorl, "export", name, "-o", str(lottie)])
        bench.seconds([bench.whorl, "export", name, "-o", str(exact)])
        commands = {
            ours: [bench.whorl, "export", name, "-o", str(ours)],
            theirs: [sys.executable, GIF_PEER, str(lottie), str(theirs), "50"],
        }
        times: dict[Path, list[float]] = {ours: [], theirs: []}
        for _ in range(1 if IS_TRIAL else 5):
            for path, command in commands.items():
                path.unlink(missing_ok=True)
                times[path].append(bench.seconds(command))

        our_time, their_time = map(statistics.median, times.values())
        our_bytes, their_bytes = ours.stat().st_size, theirs.stat().st_size
        print(
            f"| {name} | {our_time:.2f} s | {their_time:.2f} s | {their_time / our_time:.1f}×"
            f" | {our_bytes:,} | {their_bytes:,} | {our_bytes / their_bytes:.2f}"
            f" | {pixels.mean_error(ours, exact, milliseconds=20):.2f} |"
        )


def video(bench: Bench) -> None:
    ring = {"type": "circle", "id": "it", "size": 600, "position": [400, 540], "stroke": "#ff2d55", "lineWidth": 60}
    step = {"animation": "easeInOut(duration: 2).repeatForever()", "set": {"it.position": [1520, 540]}}
    scene = bench.file("hd.json", json.dumps({"whorl": 1, "size": [1920, 1080], "nodes": [ring], "timeline": [step]}))
    for seconds in ["0.5"] if IS_TRIAL else ["6", "60"]:
        start = time.perf_counter()
        megabytes = pixels.own_megabytes(
            [bench.whorl, "export", scene, "--loop", "once", "--duration", seconds, "-o", f"{bench.out}/hd.mp4"]
        )
        print(f"| {seconds} s of 1920 × 1080 as MP4 | {time.perf_counter() - start:.1f} s | {megabytes:.0f} MB |")


def artwork(bench: Bench) -> None:
    chance, shapes, size = random.Random(1), [], 0
    while size < 1_000_000:
        curves = " ".join(f"{chance.uniform(-30, 30):.2f}" for _ in range(6 * 8))
        start = f"{chance.uniform(0, 1000):.2f} {chance.uniform(0, 1000):.2f}"
        shapes.append(f'<path fill="#{chance.randrange(1 << 24):06x}" d="M{start}c{curves}z"/>')
        size += len(shapes[-1])
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000">{"".join(shapes)}</svg>'
    drawing = bench.file("drawing.svg", svg)
    for template in ("pop-in", "draw-on"):
        runs = [bench.run("export", template, "--set", f"file={drawing}", "-f", kind, repeats=3) for kind in FORMATS]
        print(f"| 1 MB drawing, {template} | " + " | ".join(map(str, runs)) + " |")


def lottie(bench: Bench) -> None:
    print("| Lottie to SVG | Result | Goal |")
    large = bench.file("large.json", large_lottie.text(100_000 if IS_TRIAL else 1_000_000))
    print(f"| {os.path.getsize(large) / 1e6:.1f} MB, generated | {bench.run('export', large)} | 2 s, 300 MB |")

    if folder := os.environ.get("LOTTIE_FOLDER"):
        paths, times = sorted(Path(folder).rglob("*.json")), []
        for path in paths:
            with suppress(subprocess.CalledProcessError):
                times.append(bench.seconds([bench.whorl, "export", str(path), "-o", bench.out + "/"]))
        if not times:
            sys.exit(f"no file under {folder} was converted")
        print(
            f"| The median of the {len(times):,} files that converted, of {len(paths):,}"
            f" | {statistics.median(times) * 1000:,.1f} ms, and the slowest {max(times):.2f} s | 50 ms |"
        )


def sliders(bench: Bench) -> None:
    moves = [("flower", "petals"), ("flower", "duration"), ("hero", "bounce"), ("rest-timer", "nudge")]
    print("| Template | Slider | Median | Slowest | Goal |")
    with slider.Chromium() as browser:
        for template, parameter in moves[:1] if IS_TRIAL else moves:
            delays = slider.delays(browser, bench.whorl, template, parameter, count=4 if IS_TRIAL else 40)
            print(f"| {template} | {parameter} | {statistics.median(delays):.0f} ms | {max(delays):.0f} ms | 100 ms |")


def record(bench: Bench) -> None:
    command = [bench.whorl, "record", str(Path(__file__).with_name("Loader.swift")), "-o", bench.out + "/"]
    # A trial keeps the cache that the tests have filled.
    if not IS_TRIAL:
        command = ["env", f"XDG_CACHE_HOME={bench.scratch / 'cache'}", *command]

    first = bench.seconds(command)
    later = statistics.median(bench.seconds(command) for _ in range(1 if IS_TRIAL else 5))
    print("| Recording a loader | Time | Goal |")
    print(f"| The first run, which fills the cache | {first:.0f} s | 90 s |")
    print(f"| A later run | {later:.2f} s | 3 s |")


def main() -> None:
    every_part = (single, peers, scaling, badges, gifs, video, artwork, lottie, sliders, record)
    parts = {part.__name__: part for part in every_part}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= parts.keys():
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.path.isdir("/dev/shm") else None) as scratch:
        for name in sys.argv[2:] or parts:
            parts[name](Bench(sys.argv[1], Path(scratch)))
            print()


if __name__ == "__main__":
    main()
