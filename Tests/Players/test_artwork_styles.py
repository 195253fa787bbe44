"""Drawings that lean on the finer rules of CSS and SVG, imported by `whorl still`, against Chromium's own picture."""

import json

import numpy as np
import pytest

import players
import whorl

SIDE = 100
SHAPE = "<path d='M5 5L35 12L10 30Z' {}/>"
STOPS = "<stop stop-color='yellow'/><stop offset='1' stop-color='green'/>"
BOTH_SCHEMES = "style='color-scheme: light dark'"

#: The root's attributes and its content, in a `viewBox` of 50 units.
DRAWINGS = {
    "mirrored root": ("transform='matrix(-1, 0, 0, 1, 0, 0)'", SHAPE.format("")),
    "turned root": ("transform='rotate(30) scale(.8)'", "<circle r='60' fill='teal'/>"),
    "clipped root": (
        "clip-path='url(#c)' style='transform: translate(20px) skewY(10deg); transform-origin: top left'",
        "<clipPath id='c'><circle cx='30' cy='30' r='20'/></clipPath>" + SHAPE.format(""),
    ),
    "upper case": ("", SHAPE.format("style='FILL:BLUE;STROKE:RED;STROKE-WIDTH:3PT;STROKE-LINEJOIN:ROUND'")),
    "upper-case transform": ("", SHAPE.format("style='TRANSFORM:TRANSLATEX(1EM) ROTATE(20GRAD) SKEW(5DEG,9DEG)'")),
    "rem": ("font-size='20'", "<g font-size='smaller'><rect width='2rem' height='2em' fill='green'/></g>"),
    "wrong units": ("", SHAPE.format("opacity='0.2px' transform='translate(9px)' style='transform: rotate(20)'")),
    "gradient of the other kind": (
        "",
        f"<radialGradient id='a' y2='1'/><linearGradient id='b' href='#a'>{STOPS}</linearGradient>"
        "<rect width='50' height='50' fill='url(#b)'/>",
    ),
    "wide colours": (
        "",
        SHAPE.format("style='fill:blue; fill:color(display-p3 .81 .21 .3); stroke:oklch(70% .3 150); stroke-width:5'"),
    ),
    "light-dark": (BOTH_SCHEMES, SHAPE.format("style='fill: light-dark(rgb(255, 0, 0), var(--dark, #00f))'")),
    "light-dark in a gradient": (
        BOTH_SCHEMES,
        "<linearGradient id='g'><stop stop-color='yellow'/><stop offset='1' stop-color='light-dark(red, blue)'/>"
        "</linearGradient><rect width='50' height='50' fill='url(#g)'/>",
    ),
    "light-dark without a scheme": ("", SHAPE.format("fill='light-dark(red, blue)'")),
}


def imported(path):
    scene = path.with_suffix(".json")
    scene.write_text(json.dumps({"whorl": 1, "size": [SIDE, SIDE], "nodes": [{"type": "svg", "file": path.name}]}))
    return whorl.run("still", scene, "--strict", "-o", "-").stdout


@pytest.mark.parametrize("dark", [False, True])
def test_imported_drawings_look_as_in_chromium(dark, tmp_path):
    originals, copies = [], []
    for number, (root, body) in enumerate(DRAWINGS.values()):
        path = tmp_path / f"{number}.svg"
        head = f"xmlns='http://www.w3.org/2000/svg' width='{SIDE}' height='{SIDE}' viewBox='0 0 50 50'"
        path.write_text(f"<svg {head} {root}>{body}</svg>")
        originals.append(path.read_text())
        copies.append(imported(path))

    width = SIDE * len(DRAWINGS)
    with players.Chromium(dark=dark) as browser:
        images = "".join(f"<img src='{browser.serve('a.svg', svg.encode())}'>" for svg in originals + copies)
        style = f"margin:0; width:{width}px; font-size:0; background:#fff; color-scheme:light dark"
        browser.show(f"<body style='{style}'>{images}", width, 2 * SIDE)
        shot = browser.screenshot().astype(int)

    for number, name in enumerate(DRAWINGS):
        column = shot[:, number * SIDE : (number + 1) * SIDE]
        expected, found = column[:SIDE], column[SIDE : 2 * SIDE]
        ink = np.count_nonzero(expected.min(axis=2) < 255)
        wrong = np.count_nonzero(np.abs(expected - found).max(axis=2) > 32)
        assert ink > 0, name
        assert wrong <= 0.02 * ink, name
