"""Masks, images, shadows, dashes and the like. Half way through a step, each is a picture that is written out here."""

import base64
import functools
import io
import json
import math
import re

import numpy as np
import pytest
from PIL import Image

from comparison import BLURRED, SHARP, assert_same
from players import PlayerError
from stage import FORMATS, PLAYER_NAMES
from subjects import Subject

BLENDS = [
    *("multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn", "hard-light", "soft-light"),
    *("difference", "exclusion", "hue", "saturation", "color", "luminosity"),
]

SLAB = {"id": "it", "type": "rect", "size": [100, 70], "fill": "navy"}
LINE = {"id": "it", "type": "path", "d": "M10 50H110", "stroke": "navy", "lineWidth": 8}
RING = {"id": "it", "type": "circle", "size": 70, "stroke": "navy", "lineWidth": 10}
PAIR = {
    "id": "it",
    "type": "group",
    "compositingGroup": True,
    "nodes": [
        {"type": "rect", "size": 44, "position": [-14, -8], "fill": "navy"},
        {"type": "rect", "size": 44, "position": [14, 8], "fill": "crimson"},
    ],
}
PAIR_SVG = '<path d="M24 20h44v44H24z" fill="navy"/><path d="M52 36h44v44H52z" fill="crimson"/>'
#: A mask that is a tree: a white disc, and a translucent red bar that moves by itself, in a group that turns.
WINDOW = {
    "id": "window",
    "type": "group",
    "nodes": [
        {"type": "circle", "size": 40, "position": [0, -20], "fill": "white"},
        {"id": "bar", "type": "rect", "size": [60, 20], "position": [0, 0], "fill": "rgba(255, 0, 0, 0.6)"},
    ],
}
WINDOW_MOVES = {"window.rotation": 180, "bar.position": [0, 40]}
REGION = 'x="0" y="0" width="120" height="100"'


def through_window(disc, bar, rest):
    """The slab, with these opacities under the disc, under the bar and elsewhere."""
    disc_path, bar_path = "M60 50a20 20 0 0 0 40 0a20 20 0 0 0-40 0", "M30 20h20v60H30z"
    parts = [(disc_path, disc), (bar_path, bar), (f"M10 15h100v70H10z{disc_path}{bar_path}", rest)]
    return "".join(f'<path d="{d}" fill="navy" fill-rule="evenodd" opacity="{opacity}"/>' for d, opacity in parts)


def filtered(step, picture):
    region = f'filterUnits="userSpaceOnUse" {REGION} color-interpolation-filters="sRGB"'
    return f'<filter id="f" {region}>{step}</filter><g filter="url(#f)">{picture}</g>'


def arc(start, end, radius=35):
    """Clockwise from three o'clock, in turns."""
    [first, last] = (
        f"{60 + radius * math.cos(t * math.tau)} {50 + radius * math.sin(t * math.tau)}" for t in (start, end)
    )
    return f"M{first}A{radius} {radius} 0 {int(end - start > 0.5)} 1 {last}"


def strokes(d, width=8, more=""):
    return f'<path d="{d}" fill="none" stroke="navy" stroke-width="{width}" {more}/>'


def quadrants(format, orientation=1):
    """A 64 × 48 picture of four colours, as a file."""
    image, file = Image.new("RGB", (64, 48), "gold"), io.BytesIO()
    for box, color in [((0, 0, 32, 16), "crimson"), ((32, 0, 64, 16), "teal"), ((0, 16, 32, 48), "navy")]:
        image.paste(color, box)
    exif = Image.Exif()
    exif[0x0112] = orientation
    image.save(file, format, **({"quality": 100, "subsampling": 0, "exif": exif} if format == "JPEG" else {}))
    return file.getvalue()


QUADRANTS_SVG = (
    '<path d="M0 0h64v48H0z" fill="gold"/><path d="M0 0h32v16H0z" fill="crimson"/>'
    '<path d="M32 0h32v16H32z" fill="teal"/><path d="M0 16h32v32H0z" fill="navy"/>'
)


def conic(alpha):
    """A ring whose navy has this alpha at each part of a turn from six o'clock, pixel by pixel."""
    image, file = Image.new("RGBA", (120, 100)), io.BytesIO()
    turns = (math.atan2(y - 49.5, x - 59.5) / math.tau - 0.25 for y in range(100) for x in range(120))
    image.putdata([(0, 0, 128, round(255 * alpha(turn % 1))) for turn in turns])
    image.save(file, "PNG")
    ring = '<mask id="m"><circle cx="60" cy="50" r="35" fill="none" stroke="white" stroke-width="10"/></mask>'
    address = "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
    return f'{ring}<image {REGION} mask="url(#m)" href="{address}"/>'


def blended(mode):
    """A shape on the left, and a group on the right."""
    square = {"type": "rect", "size": 40, "fill": "#e6783c", "position": [30, 50], "blend": mode}
    group = PAIR | {"position": [80, 50], "scale": 0.5, "blend": mode}
    backdrop = {"type": "rect", "size": [120, 50], "align": "top", "fill": "#3c8cb4"}
    style = f'style="mix-blend-mode:{mode}"'
    picture = (
        f'<path d="M0 0h120v50H0z" fill="#3c8cb4"/><path d="M10 30h40v40H10z" fill="#e6783c" {style}/>'
        f'<g transform="translate(60 25)scale(.5)" {style}>{PAIR_SVG}</g>'
    )
    return [backdrop, square, group], {"it.offset": [20, 0]}, picture


#: The nodes, what one linear step changes, and the SVG half way through it.
CASES = {
    "alpha mask": ([SLAB | {"mask": "window"}, WINDOW], WINDOW_MOVES, through_window(1, 0.6, 0)),
    "inverted alpha mask": (
        [SLAB | {"mask": "window", "maskInverted": True}, WINDOW],
        WINDOW_MOVES,
        through_window(0, 0.4, 1),
    ),
    "luminance mask": (
        [SLAB | {"mask": "window", "maskChannel": "luminance"}, WINDOW],
        WINDOW_MOVES,
        through_window(1, 0.6 * 0.2125, 0),
    ),
    "inverted luminance mask": (
        [SLAB | {"mask": "window", "maskChannel": "luminance", "maskInverted": True}, WINDOW],
        WINDOW_MOVES,
        through_window(0, 1 - 0.6 * 0.2125, 1),
    ),
    "a mask inside its group moves with it": (
        [PAIR | {"mask": "disc", "nodes": [*PAIR["nodes"], {"id": "disc", "type": "circle", "size": 50}]}],
        {"it.offset": [40, 0]},
        f'<clipPath id="c"><circle cx="60" cy="50" r="25"/></clipPath>'
        f'<g transform="translate(20)" clip-path="url(#c)">{PAIR_SVG}</g>',
    ),
    "a translucent mask fades its group as one picture": (
        [PAIR | {"mask": "veil"}, SLAB | {"id": "veil"}],
        {"veil.opacity": 0},
        f'<g opacity=".5">{PAIR_SVG}</g>',
    ),
    "a mask within a mask moves": (
        [SLAB | {"mask": "pane"}, SLAB | {"id": "pane", "mask": "window"}, WINDOW],
        WINDOW_MOVES,
        through_window(1, 0.6, 0),
    ),
    "png, scaled down": (
        [{"id": "it", "type": "image", "file": "four.png", "size": 48}],
        {"it.offset": [20, 0]},
        f'<g transform="translate(46 32)scale(.75)">{QUADRANTS_SVG}</g>',
    ),
    "png, turning and fading": (
        [{"id": "it", "type": "image", "file": "four.png", "opacity": 0.2}],
        {"it.rotation": 180, "it.opacity": 1},
        f'<g transform="translate(84 18)rotate(90)" opacity=".6">{QUADRANTS_SVG}</g>',
    ),
    "jpeg that was taken sideways, with round corners": (
        [{"id": "it", "type": "image", "file": "sideways.jpg", "cornerRadius": 12}],
        {"it.offset": [20, 0]},
        '<clipPath id="c"><rect width="64" height="48" rx="12"/></clipPath>'
        f'<g transform="translate(94 18)rotate(90)" clip-path="url(#c)">{QUADRANTS_SVG}</g>',
    ),
    "shadow": (
        [PAIR | {"shadowColor": "rgba(0, 0, 0, 0.8)", "shadowRadius": 1, "shadowOffset": [0, 0]}],
        {"it.shadowRadius": 5, "it.shadowOffset": [-12, 16]},
        filtered('<feDropShadow dx="-6" dy="8" stdDeviation="3" flood-opacity=".8"/>', PAIR_SVG),
    ),
    "a shadow turns and scales with its node": (
        [SLAB | {"size": 20, "scale": 2, "shadowColor": "teal", "shadowRadius": 1, "shadowOffset": [8, -6]}],
        {"it.rotation": 180, "it.shadowOffset": [8, 14]},
        filtered(
            '<feDropShadow dx="-8" dy="16" stdDeviation="2" flood-color="teal"/>',
            '<path d="M40 30h40v40H40z" fill="navy"/>',
        ),
    ),
    "a group fades as one picture": ([PAIR], {"it.opacity": 0}, f'<g opacity=".5">{PAIR_SVG}</g>'),
    "a group blurs as one picture": ([PAIR], {"it.blur": 8}, filtered('<feGaussianBlur stdDeviation="4"/>', PAIR_SVG)),
    "dashes march and grow": (
        [LINE | {"dash": [10, 10]}],
        {"it.dash": [30, 10], "it.dashPhase": -10},
        strokes("M15 50h20m10 0h20m10 0h20m10 0h5"),
    ),
    "dashes under a trim": (
        [LINE | {"dash": [15, 10], "trimEnd": 0.5}],
        {"it.trimStart": 0.2, "it.trimEnd": 0.86},
        strokes("M20 50h15m10 0h15m10 0h8"),
    ),
    "dashes on a rounded rectangle start on its right": (
        [RING | {"type": "rect", "size": [80, 60], "cornerRadius": 10, "dash": [20, 300]}],
        {"it.dashPhase": -10},
        strokes("M100 55V70A10 10 0 0 1 98.776 74.794", 10),
    ),
    "trim offset on a loop": (
        [RING | {"trimEnd": 0.3, "lineCap": "round", "stroke": "rgba(0, 0, 128, 0.5)"}],
        {"it.trimOffset": 3.7},
        strokes(arc(0.85, 1.15), 10, 'stroke-linecap="round" opacity=".5"'),
    ),
    "trim offset on an open line": ([LINE | {"trimEnd": 0.4}], {"it.trimOffset": -0.5}, strokes("M85 50h25M10 50h15")),
    "capsule": (
        [SLAB | {"type": "capsule", "size": [20, 40]}],
        {"it.size": [160, 40]},
        '<path d="M35 30h50a20 20 0 0 1 0 40H35a20 20 0 0 1 0-40" fill="navy"/>',
    ),
    "continuous corners": (
        [SLAB | {"cornerStyle": "continuous"}],
        {"it.cornerRadius": 40},
        '<path id="q" fill="navy" d="M59 49H110V54.427C110 63.23 110 67.632 108.502 72.37C106.619 77.544 '
        '102.544 81.619 97.37 83.502C92.632 85 88.23 85 79.427 85H59z"/>'
        + "".join(
            f'<use href="#q" transform="matrix({x} 0 0 {y} {60 - 60 * x} {50 - 50 * y})"/>'
            for x, y in [(-1, 1), (1, -1), (-1, -1)]
        ),
    ),
    "arrowheads follow the trim": (
        [LINE | {"arrowhead": "both", "arrowSize": 20, "lineWidth": 4, "trimEnd": 0.6}],
        {"it.trimEnd": 1},
        strokes("M25 50h50", 4) + '<path d="M10 50l20 9V41zM90 50l-20 9V41z" fill="navy"/>',
    ),
    "angular gradient": (
        [RING | {"stroke": {"angular": ["rgba(0, 0, 128, 0.1)", "navy"]}}],
        {"it.rotation": 180},
        conic(lambda turn: 0.1 + 0.9 * turn),
    ),
    "opaque angular gradient": (
        [RING | {"stroke": {"angular": ["navy", "navy"]}, "trimEnd": 0}],
        {"it.trimEnd": 1},
        strokes(arc(0, 0.5), 10),
    ),
    **{f"blend {mode}": blended(mode) for mode in BLENDS},
}

#: The cases that each Lottie player gets wrong. Each must fail, and must have a warning that names the player.
SHORTFALLS = {
    "lottie_web_svg": "blurs",
    "lottie_web_canvas": "luminance|^angular|shadow|^a group|^blend",
    "rlottie": "luminance|^angular|shadow|blurs|^blend",
    "thorvg": "turning|sideways|shadow turns|^blend (soft-light|hue|saturation|color|luminosity)$",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("picture")
    (folder / "four.png").write_bytes(quadrants("PNG"))
    (folder / "sideways.jpg").write_bytes(quadrants("JPEG", orientation=6))
    return folder


def write(case, folder):
    """The case as a subject, and the file of its expected picture."""
    nodes, changes, picture = CASES[case]
    step = {"animation": "linear(duration: 1)", "set": changes}
    scene = {"whorl": 1, "size": [120, 100], "background": "#f0e6c8", "nodes": nodes, "timeline": [step]}
    (folder / f"{case}.json").write_text(json.dumps(scene))
    (folder / f"{case}.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 100"><path d="M0 0h120v100H0z" fill="#f0e6c8"/>'
        f"{picture}</svg>"
    )
    return Subject(folder / f"{case}.json"), folder / f"{case}.svg"


def limits(case):
    return BLURRED if "stdDeviation" in CASES[case][2] else SHARP


@pytest.fixture(scope="module")
def expected(folder, chromium):
    """Each case's subject and picture. Chromium draws the picture, since Debian's librsvg has no `feDropShadow`."""

    @functools.cache
    def prepare(case):
        subject, picture = write(case, folder)
        return subject, chromium.frames(picture, [0], 120, 100)[0]

    return prepare


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("case", CASES)
def test_it_plays_as_written(case, name, expected, stage, export, request):
    subject, picture = expected(case)

    def check():
        [seen] = stage.play(request.getfixturevalue(name), subject, [0.5], format=FORMATS[name])
        assert_same(seen, picture, case, limits(case))

    if not re.search(SHORTFALLS.get(name, "^$"), case):
        return check()
    assert re.search(f"warning: .*{PLAYER_NAMES[name]}", export(subject.scene, format="lottie").warnings)
    with pytest.raises((AssertionError, PlayerError)):
        check()


@pytest.mark.parametrize("case", CASES)
def test_its_stills_and_its_keyframes_read_back_are_as_written(case, expected, stage, export):
    subject, picture = expected(case)
    with Image.open(export.still(subject.scene, time=0.5, format="png").path) as drawn:
        assert_same(np.array(drawn), picture, f"{case}, as PNG", limits(case))
    for source in (subject, Subject(stage.file(subject, format="keyframes"))):
        assert_same(stage.draw(subject, stage.still(source, 0.5)), picture, case, limits(case))
