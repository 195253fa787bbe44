"""Shapes that players disagree about unless Whorl rewrites them. Each ends as a picture that is written out here."""

import json

import pytest

from comparison import assert_same
from subjects import Subject

TRIANGLE = "M30 80L60 25L90 80Z"
PEN = {"type": "path", "stroke": "navy", "lineWidth": 14}
INK = 'fill="none" stroke="navy" stroke-width="14"'

#: A node, what one step changes, the SVG that it ends as, and the players that Whorl's warnings excuse.
CASES = {
    "a drawn outline joins its ends": (
        PEN | {"d": TRIANGLE, "trimEnd": 0},
        {"trimEnd": 1},
        f'<path d="{TRIANGLE}" {INK}/>',
        (),
    ),
    "an outline drawn from its middle joins its ends": (
        PEN | {"d": TRIANGLE, "trimStart": 0.5, "trimEnd": 0.5},
        {"trimStart": 0, "trimEnd": 1},
        f'<path d="{TRIANGLE}" {INK}/>',
        (),
    ),
    "a drawn path keeps its dots": (
        PEN | {"d": "M30 20v40M30 85h.01M60 85h.2M90 85h0", "lineCap": "round", "trimEnd": 0},
        {"trimEnd": 1},
        f'<path d="M30 20v40M30 85h.01M60 85h.2M90 85h0" {INK} stroke-linecap="round"/>',
        (),
    ),
    "a translucent stroke paints its crossing once": (
        PEN | {"d": "M20 20L100 80M20 80L100 20", "stroke": "rgba(0, 0, 128, 0.5)", "trimEnd": 0},
        {"trimEnd": 1},
        f'<path d="M20 20L100 80M20 80L100 20" {INK} opacity=".5"/>',
        ("lottie_web_canvas",),
    ),
    "a gradient of no length is its last colour": (
        PEN | {"d": "M20 50H100", "stroke": {"linear": ["red", "navy"]}, "opacity": 0},
        {"opacity": 1},
        f'<path d="M20 50H100" {INK}/>',
        (),
    ),
    "an ellipse of no height is nothing": (
        PEN | {"type": "ellipse", "size": 40, "lineCap": "round"},
        {"size": [40, 0]},
        "",
        (),
    ),
    "a stroke blends with its own fill": (
        PEN | {"type": "rect", "size": 50, "fill": "red", "blend": "screen", "opacity": 0},
        {"opacity": 1},
        "".join(f'<path d="M35 25h50v50H35z" {paint} style="mix-blend-mode:screen"/>' for paint in ('fill="red"', INK)),
        ("rlottie",),
    ),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("corner cases")


@pytest.mark.parametrize("case", CASES)
def test_it_ends_as_written(play, case, folder, stage, export, request):
    node, changes, picture, excused = CASES[case]
    step = {"animation": "linear(duration: 0.5)", "set": {f"it.{name}": value for name, value in changes.items()}}
    scene = {"whorl": 1, "size": [120, 100], "background": "#402000", "nodes": [node | {"id": "it"}]}
    (folder / f"{case}.json").write_text(json.dumps(scene | {"timeline": [step, {"wait": 0.5}]}))
    (folder / "expected.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 100"><path d="M0 0h120v100H0z" fill="#402000"/>'
        f"{picture}</svg>"
    )
    subject = Subject(folder / f"{case}.json")
    if (player := request.node.callspec.params["play"]) in excused:
        assert player.replace("_web_", "-web's ") in export(subject.scene, format="lottie").warnings
        return
    assert_same(play(subject, [0.8])[0], stage.draw(subject, folder / "expected.svg"), case)
