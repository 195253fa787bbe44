"""A Lottie that Whorl has read moves as lottie-web plays the original.

Most cases share a sheet, each in a cell of its own, since loading a page takes longer than drawing it.
"""

import json

import numpy as np
import pytest
from PIL import Image

from lottie_cases import FRAME_RATE, SHAPES, SHEETS, SIDE, WHOLE_FILES, animation, box, precomposition
from resemblance import MOST_WRONG, wrong_share
from whorl import run

COLUMNS = 7
#: A little past whole frames, so as to miss jumps.
TIMES = [(frame + 0.15) / FRAME_RATE for frame in (7, 23, 38, 54)]


def corner(index):
    return index % COLUMNS * SIDE, index // COLUMNS * SIDE


class Sheet:
    def __init__(self, cases, folder, lottie_web):
        self.names, self.folder = list(cases), folder
        self.size = (COLUMNS * SIDE, corner(len(cases) - 1)[1] + SIDE)
        cells = [precomposition(name, {"p": [*corner(index), 0]}) for index, name in enumerate(cases)]
        assets = [{"id": name, "layers": layers} for name, layers in cases.items()]

        self.path = folder / "original.json"
        self.path.write_text(json.dumps(animation(cells, assets, w=self.size[0], h=self.size[1])))
        self.originals = lottie_web.frames(self.path, TIMES, *self.size)

    def converted(self, ending, *options):
        output = self.folder / f"converted{ending}"
        run("export", self.path, "-o", output, "--tolerance", "0.05", *options)
        return output

    def cells(self, pictures, name):
        x, y = corner(self.names.index(name))
        return [picture[y : y + SIDE, x : x + SIDE] for picture in pictures]

    def wrong_cases(self, player, path):
        """The worst share of each case that is wrong."""
        pictures = player.frames(path, TIMES, *self.size)
        shares = {
            name: max(map(wrong_share, self.cells(self.originals, name), self.cells(pictures, name)))
            for name in self.names
        }
        return {name: f"{share:.1%}" for name, share in shares.items() if share > MOST_WRONG}


@pytest.mark.parametrize("subject", SHEETS)
def test_each_case_moves_as_in_lottie_web(
    subject, chromium, firefox, webkit, lottie_web_svg, keyframe_player, tmp_path
):
    sheet = Sheet(SHEETS[subject], tmp_path, lottie_web_svg)
    for name in sheet.names:
        first, *later = sheet.cells(sheet.originals, name)
        assert any(wrong_share(first, picture) > MOST_WRONG for picture in later), f"{name} does not move"

    svg = sheet.converted(".svg", "--strict")
    wrong = {
        "Chromium": sheet.wrong_cases(chromium, svg),
        "Firefox": sheet.wrong_cases(firefox, svg),
        "WebKit": sheet.wrong_cases(webkit, svg),
        "Lottie again": sheet.wrong_cases(lottie_web_svg, sheet.converted(".lottie.json")),
        "keyframes": sheet.wrong_cases(keyframe_player, sheet.converted(".keyframes.json")),
    }
    assert not {player: cases for player, cases in wrong.items() if cases}


def test_a_png_has_the_highlight_that_lottie_web_draws(lottie_web_svg, tmp_path):
    original, still = tmp_path / "original.json", tmp_path / "still.png"
    original.write_text(json.dumps(animation(SHAPES["highlight"])))
    run("still", original, "--time", f"{TIMES[1]}", "-o", still)

    (expected,) = lottie_web_svg.frames(original, [TIMES[1]], SIDE, SIDE)
    premultiplied = np.asarray(Image.open(still).convert("RGBA").convert("RGBa"))
    assert wrong_share(expected, premultiplied) <= MOST_WRONG


@pytest.mark.parametrize("name", WHOLE_FILES)
def test_what_depends_on_the_whole_file_moves_as_in_lottie_web(name, chromium, lottie_web_svg, tmp_path):
    original, converted = tmp_path / "original.json", tmp_path / "converted.svg"
    original.write_text(json.dumps(WHOLE_FILES[name]))
    run("export", original, "-o", converted, "--strict")

    originals = lottie_web_svg.frames(original, TIMES, SIDE, SIDE)
    assert wrong_share(originals[0], originals[2]) > MOST_WRONG
    assert max(map(wrong_share, originals, chromium.frames(converted, TIMES, SIDE, SIDE))) <= MOST_WRONG


def test_a_wider_box_shows_nothing_beyond_the_canvas(chromium, tmp_path):
    original, converted = tmp_path / "original.json", tmp_path / "converted.svg"
    original.write_text(json.dumps(animation([box({"p": [SIDE, 50, 0]})])))
    run("export", original, "-o", converted)

    (picture,) = chromium.frames(converted, [0], 2 * SIDE, SIDE)
    edge = SIDE * 3 // 2
    assert picture[:, :edge, 3].any()
    assert not picture[:, edge + 1 :, 3].any()
