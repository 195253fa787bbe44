"""Measurements of files that hold pixels."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import numpy.typing as npt
from PIL import Image, ImageSequence


def pictures(path: Path, milliseconds: int) -> Iterator[npt.NDArray[np.int16]]:
    """What an animated image shows on white, every so many milliseconds."""
    with Image.open(path) as image:
        for frame in ImageSequence.Iterator(image):
            page = Image.new("RGBA", frame.size, "white")
            picture = np.array(Image.alpha_composite(page, frame.convert("RGBA")).convert("RGB"), dtype=np.int16)
            for _ in range(round(frame.info["duration"] / milliseconds)):
                yield picture


def mean_error(lossy: Path, exact: Path, milliseconds: int) -> float:
    """In levels of 255, over every channel, pixel and frame."""
    pairs = zip(pictures(lossy, milliseconds), pictures(exact, milliseconds), strict=False)
    return float(np.mean([np.abs(first - second).mean() for first, second in pairs]))


def own_megabytes(command: list[str]) -> float:
    """The peak memory of the command's process without its children, which GNU time would count too."""
    peak = 0
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM:"):
                    peak = int(line.split()[1])
            time.sleep(0.01)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak / 1024
