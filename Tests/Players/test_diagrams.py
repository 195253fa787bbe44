"""Diagrams and plots, imported by `whorl still`, against Chromium's picture of the original in the same font.

Graphviz and matplotlib draw theirs as the tests run. The files in diagrams/ are written as other editors write theirs.
"""

import base64
import io
import json
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

import whorl

EDITORS = sorted(Path(__file__).with_name("diagrams").glob("*.svg"))
FAILURES = whorl.ROOT / ".build/player-failures"
#: Chromium fits letters to its pixels, so drawings are enlarged, and an edge may lie one of those pixels off.
ZOOM = 3
MOST_WRONG = 0.01

GRAPH = """digraph {
  rankdir=LR; node [fontname="DejaVu Sans"]; edge [fontname="DejaVu Serif"]; graph [fontname="DejaVu Sans Mono"]
  subgraph cluster_ci { label="CI & <more>"; style=rounded; build [shape=box style=filled fillcolor=gold]; test }
  store [shape=record label="{<in> id|name\\lage\\r}"]
  ship [shape=cylinder label=<<b>Ship</b> <i>it</i><br/>Größe>]
  build -> test [label="on push" URL="https://example.com"]
  test -> ship [style=dashed color=red arrowhead=odiamond]
  test -> store [dir=both arrowtail=dot]
}"""

BOX = "<path d='M0 0H10V10H0Z' fill='context-stroke'/>"
ARROW = "<path d='M0 0L10 5L0 10Z' fill='context-fill' stroke='context-stroke'/>"
MARKED = "fill='gold' stroke='teal' stroke-width='2' style='marker: url(#m)'"

PAIR = "<circle cx='40' cy='30' r='20' fill='navy'/><rect x='50' y='15' width='40' height='25' fill='crimson'/>"
FADE = "<linearGradient id='g'><stop stop-color='#fff'/><stop offset='1' stop-color='#08f' stop-opacity='.3'/>"
FADE += "</linearGradient>"
BLENDS = "multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion "
BLENDS += "hue saturation color luminosity"


def image(format):
    """The address of a picture of 40 by 20, with a ramp and a dark corner."""
    pixels = np.zeros((20, 40, 3), np.uint8)
    pixels[..., 0] = np.linspace(0, 255, 40)
    pixels[8:, :, 2] = pixels[:, 12:, 1] = 160
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, format)
    return f"data:image/{format};base64,{base64.b64encode(file.getvalue()).decode()}"


def filtered(steps, attributes="x='-.5' y='-.5' width='2' height='2'", body=PAIR):
    return f"<filter id='f' {attributes}>{steps}</filter><g filter='url(#f)'>{body}</g>"


#: The content of drawings of 120 by 60.
DETAILS = {
    "anchors": "".join(
        f"<text x='60' y='{16 + 18 * row}' text-anchor='{anchor}'>AV <tspan fill='red'>fit</tspan> 1</text>"
        for row, anchor in enumerate(["start", "middle", "end"])
    ),
    "baselines": "".join(
        f"<text x='{2 + 19 * column}' y='30' font-size='24' dominant-baseline='{baseline}'>x</text>"
        for column, baseline in enumerate(
            ["middle", "central", "hanging", "mathematical", "text-before-edge", "text-after-edge"]
        )
    ),
    "placed letters": "<text x='5 25 40' y='20' dy='0 5 -5' rotate='0 30 0'>abcd<tspan dx='9' dy='9'>e</tspan>f"
    "<tspan x='5' dy='1.4em'>next</tspan></text>",
    "white space": "<text y='15'>\n  a \t <tspan> b </tspan> c\nd </text><text y='35' xml:space='preserve'> a  b</text>"
    "<text y='55'><tspan>a</tspan> <tspan display='none'>x</tspan><tspan visibility='hidden'>y</tspan>b</text>",
    "fonts": "<text y='20' style='font: bold 18px/2 Missing, \"DejaVu Serif\"'>Bold</text>"
    "<text y='45' font-weight='bolder' font-size='120%'>a<tspan font-weight='normal'>b</tspan></text>",
    "spacing": "<text y='15' letter-spacing='3'>AVfine</text><text y='35' word-spacing='12'>a b c</text>"
    "<text y='55' textLength='110'>wide</text>"
    "<text x='70' y='35' textLength='45' lengthAdjust='spacingAndGlyphs'>ab</text>",
    "painted letters": "<linearGradient id='g'><stop stop-color='red'/><stop offset='1' stop-color='blue'/>"
    "</linearGradient><text y='26' font-size='30' fill='url(#g)'>Fill<tspan opacity='.5'>ed</tspan></text>"
    "<text x='4' y='56' font-size='30' fill='gold' stroke='black' stroke-width='3' paint-order='stroke'>Edge</text>",
    "text as a clip": "<clipPath id='c'><text y='45' font-size='50'>Cut</text></clipPath>"
    "<circle cx='50' cy='30' r='36' fill='teal' clip-path='url(#c)'/>",
    "markers on corners": f"<marker id='m' viewBox='0 0 10 10' refX='5' refY='5' markerWidth='6' markerHeight='6' "
    f"orient='auto-start-reverse'>{ARROW}</marker><path d='M10 50L20 10A20 20 0 1 1 50 40' {MARKED}/>"
    f"<polygon points='80 10 110 20 85 50' {MARKED}/>",
    "marker units and clips": "<marker id='m' markerUnits='userSpaceOnUse' markerWidth='8' markerHeight='5' refX='4' "
    f"orient='.5rad'>{BOX}</marker><marker id='n' overflow='visible' orient='90'>{BOX}</marker>"
    f"<line x1='10' y1='10' x2='50' y2='30' {MARKED}/><path d='M70 10H110' stroke='red' marker-end='url(#n)'/>",
    "luminance mask": f"{FADE}<mask id='m'><rect width='120' height='35' fill='url(#g)'/></mask>"
    f"<g mask='url(#m)'>{PAIR}</g>",
    "alpha mask in a box": f"{FADE}<mask id='m' mask-type='alpha' maskContentUnits='objectBoundingBox' width='.9'>"
    f"<circle cx='.5' cy='.5' r='.5' fill='url(#g)'/></mask><g mask='url(#m)' transform='rotate(9)'>{PAIR}</g>",
    "images": f"<image href='{image('png')}' x='2' y='2'/><image href='{image('jpeg')}' x='2' y='26' height='30'/>"
    f"<image href='{image('png')}' x='70' width='40' height='50' preserveAspectRatio='xMinYMid slice' opacity='.7'/>",
    "blur cut by its region": filtered("<feGaussianBlur stdDeviation='4'/>", "", "<circle cx='60' cy='30' r='20'/>"),
    "feDropShadow": filtered("<feDropShadow dx='8' dy='6' flood-color='green' flood-opacity='.8'/>"),
    "merged shadow": filtered(
        "<feGaussianBlur in='SourceAlpha' stdDeviation='2'/><feOffset dx='-8' dy='5'/><feComponentTransfer>"
        "<feFuncA type='linear' slope='.6'/></feComponentTransfer>"
        "<feMerge><feMergeNode/><feMergeNode in='SourceGraphic'/></feMerge>"
    ),
    "flooded shadow": filtered(
        "<feFlood flood-color='teal'/><feComposite in2='SourceGraphic' operator='in'/><feOffset dx='9' result='o'/>"
        "<feComposite in='SourceGraphic' in2='o'/>"
    ),
    "shadow in linear RGB": filtered(
        "<feOffset dy='9'/><feColorMatrix values='0 0 0 0 .2 0 0 0 0 .5 0 0 0 0 0 0 0 0 1 0' result='o'/>"
        "<feBlend in='SourceGraphic' in2='o'/>"
    ),
    "CSS filters": f"<g style='filter: drop-shadow(6px 4px 2px rgb(0 90 0)) blur(1px)'>{PAIR}</g>",
    "blend modes": "<rect width='120' height='60' fill='#3a6'/>"
    + "".join(
        f"<rect x='{8 * column}' width='8' height='30' fill='#c4e' style='mix-blend-mode: {mode}'/>"
        for column, mode in enumerate(BLENDS.split())
    )
    + "<g style='isolation: isolate'><circle cx='20' cy='45' r='12' fill='red' style='mix-blend-mode: screen'/></g>"
    + f"<g style='mix-blend-mode: difference' transform='translate(50 30) scale(.5)'>{PAIR}</g>",
}


def graphviz():
    return subprocess.run(["dot", "-Tsvg"], input=GRAPH, capture_output=True, text=True, check=True).stdout


def plot(fonttype):
    """`fonttype` is "path" for letters as outlines, and "none" for text."""
    with rc_context({"svg.fonttype": fonttype}):
        figure = Figure(figsize=(4, 2.4), layout="constrained")
        axes = figure.subplots()
        axes.plot([1, 2, 3, 4], [-1, 4, 2, 8], "o--", label="cold start")
        axes.bar([1, 2, 3, 4], [3, 1, 5, 2], color="tab:orange", alpha=0.6, label="warm")
        axes.set(title="Build time\nby week", xlabel="Week", ylabel=r"$\mathrm{m^2}$ a second")
        axes.legend()
        return saved(figure)


def heat_map():
    figure = Figure(figsize=(3, 2.4), layout="constrained")
    axes = figure.subplots()
    figure.colorbar(axes.imshow(np.arange(20).reshape(4, 5) % 7))
    return saved(figure)


def saved(figure):
    text = io.StringIO()
    figure.savefig(text, format="svg")
    return text.getvalue()


def detail(body):
    root = "xmlns='http://www.w3.org/2000/svg' viewBox='0 0 120 60' font-family='DejaVu Sans' font-size='14'"
    return f"<svg {root}>{body}</svg>"


def size_of(svg):
    """The size of the `viewBox`, in whole pixels."""
    return [round(float(side)) * ZOOM for side in re.search(r"viewBox=[\"']([^\"']+)", svg)[1].split()[2:]]


def imported(svg, folder):
    (folder / "drawing.svg").write_text(svg)
    node = {"type": "svg", "file": "drawing.svg", "size": size_of(svg), "color": "black"}
    (folder / "scene.json").write_text(json.dumps({"whorl": 1, "size": size_of(svg), "nodes": [node]}))
    result = whorl.run("still", folder / "scene.json", "--strict", "--appearance", "light", "-o", "-")
    assert result.stderr == ""
    return result.stdout


def picture(chromium, svg, size):
    # Without this, Chromium rounds the width of each letter to whole pixels.
    exact = svg.replace("<svg ", "<svg text-rendering='geometricPrecision' ", 1)
    width, height = size
    element = f"<img src='{chromium.serve('a.svg', exact.encode())}' width={width} height={height}>"
    chromium.show(f"<body style='margin:0; background:#fff'>{element}", width, height)
    return chromium.screenshot()[:height, :width].astype(int)


def wrong_share(expected, found):
    """The share of the ink that is more than 32 levels beyond all that the other picture has within a pixel."""

    def is_stray(picture, other):
        around = sliding_window_view(np.pad(other, [(1, 1), (1, 1), (0, 0)], "edge"), (3, 3), axis=(0, 1))
        return ((picture < around.min(axis=(3, 4)) - 32) | (picture > around.max(axis=(3, 4)) + 32)).any(axis=2)

    # Pale boxes are large, and would hide a wrong label if they counted as ink.
    ink = np.count_nonzero(expected.min(axis=2) < 128)
    assert ink > 0
    return np.count_nonzero(is_stray(expected, found) | is_stray(found, expected)) / ink


@pytest.fixture
def check(chromium, tmp_path, request):
    def check(svg):
        expected = picture(chromium, svg, size_of(svg))
        found = picture(chromium, imported(svg, tmp_path), size_of(svg))
        wrong = wrong_share(expected, found)
        if wrong > MOST_WRONG:
            FAILURES.mkdir(exist_ok=True)
            strip = np.vstack([expected, found, 255 - np.abs(expected - found)]).astype(np.uint8)
            Image.fromarray(strip).save(FAILURES / f"{request.node.name}.png")
        assert wrong <= MOST_WRONG

    return check


def test_graphviz(check):
    check(graphviz())


@pytest.mark.parametrize("fonttype", ["path", "none"])
def test_matplotlib(check, fonttype):
    check(plot(fonttype))


def test_matplotlib_image(check):
    check(heat_map())


@pytest.mark.parametrize("path", EDITORS, ids=lambda path: path.stem)
def test_editors(check, path):
    check(path.read_text())


@pytest.mark.parametrize("name", DETAILS)
def test_details(check, name):
    check(detail(DETAILS[name]))


def test_the_comparison_sees_one_label_that_is_a_pixel_off(chromium):
    svg = graphviz()
    moved = re.sub(r"<text([^>]*>on push)", r"<text dx='1' dy='1'\1", svg)
    assert wrong_share(picture(chromium, svg, size_of(svg)), picture(chromium, moved, size_of(svg))) > MOST_WRONG
