"""Other people's SVG, imported and drawn by `whorl still`, against rsvg-convert's picture of the original.

The drawings come from Debian's packages. Run this file with folders as arguments to measure any other artwork.
"""

import io
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image

BINARY = Path(os.environ.get("WHORL", Path(__file__).parents[2] / ".build/debug/whorl")).absolute()
ADWAITA = Path("/usr/share/icons/Adwaita")
SIDE = 256


@dataclass(frozen=True)
class Verdict:
    path: Path
    #: The share of the ink that is off by more than 32 in 255.
    wrong: float
    messages: str

    @property
    def matches(self):
        return self.wrong <= 0.02


def picture(svg):
    """Premultiplied RGBA, so that invisible colour is no difference, in a square with the drawing's long side."""
    command = ["rsvg-convert", "--keep-aspect-ratio", "-w", str(SIDE), "-h", str(SIDE)]
    png = subprocess.run(command, input=svg, capture_output=True, check=True, timeout=120).stdout
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA").convert("RGBa")).astype(int)


def wrong_share(expected, found):
    ink = (expected[..., 3] > 0) | (found[..., 3] > 0)
    return np.count_nonzero(np.abs(expected - found).max(axis=2) > 32) / max(np.count_nonzero(ink), 1)


def fitted_size(path):
    """The drawing's size at 256 px, unrounded: rsvg-convert stretches both pictures alike to whole pixels."""
    try:
        _, root = next(ElementTree.iterparse(path, ["start"]))
        sides = [float(root.get(name, "").removesuffix("px")) for name in ("width", "height")]
    except (ValueError, ElementTree.ParseError):
        return None
    return [side * SIDE / max(sides) for side in sides]


def judge(path):
    expected = picture(path.read_bytes())
    size = fitted_size(path) or [expected.shape[1], expected.shape[0]]
    node = {"type": "svg", "file": str(path), "size": size, "color": "black"}
    scene = json.dumps({"whorl": 1, "size": size, "nodes": [node]}).encode()
    result = subprocess.run([BINARY, "still", "-", "-o", "-"], input=scene, capture_output=True, timeout=120)
    found = picture(result.stdout) if result.returncode == 0 else None
    wrong = wrong_share(expected, found) if found is not None and found.shape == expected.shape else 1
    return Verdict(path, wrong, result.stderr.decode())


def survey(folder):
    paths = sorted(path for path in folder.rglob("*.svg") if not path.is_symlink())
    # An icon set holds many drawings under several names.
    paths = {path.read_bytes(): path for path in paths}.values()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(judge, paths))


def test_adwaita_icons_match_or_get_a_warning():
    verdicts = survey(ADWAITA)
    assert len(verdicts) > 300, "install Debian's adwaita-icon-theme"
    misses = [verdict for verdict in verdicts if not verdict.matches]
    assert len(misses) <= 0.05 * len(verdicts), misses
    assert [miss for miss in misses if f"{miss.path}:" not in miss.messages or "warning:" not in miss.messages] == []


def test_the_comparison_sees_a_shift_of_three_pixels():
    def disc(x):
        head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256">'
        return picture(f'{head}<circle cx="{x}" cy="128" r="100"/></svg>'.encode())

    assert wrong_share(disc(128), disc(131)) > 0.02


if __name__ == "__main__":
    for name in sys.argv[1:]:
        results = survey(Path(name))
        for result in results:
            if not result.matches:
                print(f"{result.wrong:6.1%} {result.path}: {(result.messages or 'no warning').splitlines()[0]}")
        print(f"{name}: {sum(result.matches for result in results)} of {len(results)} match")
