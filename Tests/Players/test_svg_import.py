"""Animated SVG, converted to Lottie, looks in lottie-web as the original does in Chromium.

Each case is a drawing of 40 x 40 with one feature or trap. The cases of a subject lie side by side on one sheet, since
a file takes longer to load than to draw, and each is judged by itself. `$` stands for a prefix that is a case's own.
"""

import pytest

from resemblance import MOST_WRONG, wrong_share
from whorl import run

TIMES = [0.137, 0.617, 1.371, 2.219, 3.283]
SIDE, ZOOM, COLUMNS = 40, 3, 6
EVER = 'repeatCount="indefinite"'


def box(inside="", attributes=""):
    return f'<rect x="4" y="6" width="16" height="10" fill="#d22" {attributes}>{inside}</rect>'


def animate(name, attributes):
    return f'<animate attributeName="{name}" {attributes}/>'


def transform(kind, attributes):
    return f'<animateTransform attributeName="transform" type="{kind}" {attributes}/>'


def line(attributes, inside, d="M5 32C5 0 35 0 35 32"):
    return f'<path d="{d}" fill="none" stroke="#06c" stroke-width="4" {attributes}>{inside}</path>'


def css(animation, keyframes, more="", drawing=None):
    drawing = drawing or box(attributes='class="$c"')
    return f"<style>.$c{{animation:$k {animation};{more}}}@keyframes $k{{{keyframes}}}</style>{drawing}"


def gradient(attributes="", inside="", stop="", kind="linear"):
    stops = f'<stop stop-color="#f00">{stop}</stop><stop offset="1" stop-color="#00f"/>'
    return f'<{kind}Gradient id="$g" {attributes}>{stops}{inside}</{kind}Gradient>'


SLIDE = 'values="2;22" dur="1s"'
RISE = animate("offset", 'values="0;1" dur="4s"')
PAINTED = '<rect x="4" y="4" width="32" height="32" fill="url(#$g)"/>'
SQUARE = '<rect x="4" y="4" width="32" height="32" fill="#d22" {}/>'

TIMING = {
    "freeze": box(animate("x", f'{SLIDE} begin="0.5s" fill="freeze"')),
    "remove": box(animate("x", f'{SLIDE} begin="500ms"')),
    "negative begin": box(animate("x", f'{SLIDE} begin="-1.3s" {EVER}')),
    "list of begins": box(animate("x", f'{SLIDE} begin="0;0.5;2s"')),
    "restart when not active": box(animate("x", f'{SLIDE} begin="0;0.5;2s" restart="whenNotActive"')),
    "part of a repeat": box(animate("x", f'{SLIDE} repeatCount="1.5" fill="freeze"')),
    "repeatDur": box(animate("x", f'{SLIDE} repeatDur="2.1s" fill="freeze"')),
    "end": box(animate("x", f'{SLIDE} {EVER} end="1.7s" fill="freeze"')),
    "chain": box(
        animate("x", f'id="$a" {SLIDE} begin="0;$b.end+0.1s"')
        + animate("y", 'id="$b" values="6;26" dur="0.9s" begin="$a.end-0.3s"')
    ),
    "restarts itself": box(animate("x", f'id="$a" {SLIDE} begin="0.1s;$a.end+0.5s" fill="freeze"')),
    "timer": box('<animate id="$t" dur="1.2s"/>' + animate("x", f'{SLIDE} begin="$t.end"')),
    "later begin wins": box(animate("x", 'values="20;20" begin="1s" dur="1s"') + animate("x", f"{SLIDE} {EVER}")),
    "set": box('<set attributeName="fill" to="#0a0" begin="0.5s" dur="1s"/>'),
    "href": box(attributes='id="$r"') + animate("x", f'href="#$r" {SLIDE} {EVER}'),
    "keyTimes": box(animate("x", f'values="2;22;10" keyTimes="0;.2;1" dur="2s" {EVER}')),
    "keySplines": box(animate("x", f'{SLIDE} calcMode="spline" keySplines=".8 0 .9 .4" {EVER}')),
    "discrete": box(animate("x", f'values="2;12;22" calcMode="discrete" dur="1.5s" {EVER}')),
    "paced": box(animate("x", f'values="2;4;22" calcMode="paced" dur="1.5s" {EVER}')),
    "to over another": box(animate("x", f"{SLIDE} {EVER}") + animate("x", 'to="0" dur="3s" fill="freeze"')),
    "by": box(animate("y", 'by="18" dur="3s" fill="freeze"')),
    "additive": box(
        animate("x", f'values="0;10" dur="2s" {EVER}') + animate("x", 'values="0;9" dur="3s" additive="sum"')
    ),
    "accumulate": box(animate("x", 'values="0;7" dur="1s" repeatCount="3" accumulate="sum" fill="freeze"')),
    "faulty keyTimes": box(animate("x", f'{SLIDE} keyTimes="0;.5;1" {EVER}')),
    "words do not blend": box(animate("visibility", f'values="hidden;visible;hidden" dur="3s" {EVER}')),
}

MOVES = {
    "rotate about a point": box(transform("rotate", f'from="0 20 20" to="360 20 20" dur="3s" {EVER}')),
    "replaces the attribute": box(transform("scale", 'values="1;1.8 2" dur="2s"'), 'transform="translate(10 20)"'),
    "adds to the attribute": box(
        transform("rotate", 'values="0;60" dur="3s" additive="sum"')
        + transform("scale", f'values="1;.4" dur="1s" additive="sum" {EVER}'),
        'transform="translate(16 2)"',
    ),
    "to alone": box(transform("scale", 'to="1.8" dur="3s"')),
    "skewX": box(transform("skewX", f'values="-10;45" dur="3s" {EVER}')),
    "skewY": box(transform("skewY", f'values="40;-10" dur="3s" {EVER}')),
    "origin": box(
        transform("rotate", 'values="0;200" dur="4s"'), 'style="transform-box:fill-box;transform-origin:80%"'
    ),
    "motion": '<path d="M-7-7L9-3V3L-7 7z">'
    f'<animateMotion path="M8 30C8 0 32 0 32 30" rotate="auto" dur="3s" {EVER}/></path>',
    "mpath and keyPoints": '<path id="$p" d="M8 8H32V32H8z" fill="none"/><circle r="6">'
    '<animateMotion keyPoints="0;.8;.3" keyTimes="0;.4;1" calcMode="linear" dur="4s">'
    '<mpath href="#$p"/></animateMotion></circle>',
    "motion by values": box('<animateMotion values="0,0;2,0;16,20" dur="3s" fill="freeze"/>', 'transform="scale(.8)"'),
    "circle": '<circle cy="20" stroke="#0a0" stroke-width="3">'
    + animate("r", 'values="3;12" dur="3s"')
    + animate("cx", 'values="14;24" dur="3s" fill="freeze"')
    + "</circle>",
    "corners": '<rect x="4" y="4" width="32" rx="9">'
    + animate("height", 'values="6;32" dur="3s" fill="freeze"')
    + "</rect>",
    "line": '<line x1="5" y1="5" x2="35" stroke="#000" stroke-width="4">'
    + animate("y2", 'to="35" dur="4s"')
    + "</line>",
    "points": '<polygon points="4,4 36,4 20,36">' + animate("points", 'to="20,4 36,36 4,36" dur="4s"') + "</polygon>",
    "relative path": line("", animate("d", 'to="m5 5c0 40 30 40 30 0" dur="2s" fill="freeze"')),
    "paths that jump": line("", animate("d", f'values="M5 5L35 35;M5 30H35V5" dur="2s" {EVER}')),
    "arc": line("", animate("d", 'to="M6 20A14 14 0 0 1 34 20" dur="3s" fill="freeze"'), "M6 20A40 40 0 0 1 30 34"),
    "use": f'<defs><g id="$u">{box(animate("x", f"{SLIDE} {EVER}"))}</g></defs><use href="#$u"/>'
    f'<use href="#$u">' + animate("y", 'values="10;22" dur="4s"') + "</use>",
    "href of use": '<defs><circle id="$a" cx="20" cy="20" r="9"/><path id="$b" d="M4 4H30V30z"/></defs>'
    '<use href="#$a"><set attributeName="href" to="#$b" begin="1s" dur="2s"/></use>',
    "display": f'<g display="none">{box()}<set attributeName="display" to="inline" begin="1s" end="3s"/></g>',
}

PAINTS = {
    "colour": box(animate("fill", f'values="red;#00f;rgb(0,200,0)" dur="3s" {EVER}')),
    "transparent": box(animate("fill", 'values="#f00;transparent" dur="4s"')),
    "stroke from none": box('<set attributeName="stroke" to="blue" begin="1s"/>', 'stroke-width="5"'),
    "inherited": '<g fill="#f80"><circle cx="12" cy="12" r="8"/><circle cx="28" cy="28" r="8" fill="#0a0"/>'
    + animate("fill", 'to="#00f" dur="3s" fill="freeze"')
    + "</g>",
    "currentColor": '<g><circle cx="20" cy="20" r="12" fill="currentColor"/>'
    + animate("color", 'to="#0f0" dur="4s"')
    + "</g>",
    "group opacity": f'<g>{box()}<circle cx="20" cy="20" r="10"/>'
    + animate("opacity", 'values="1;.2" dur="4s"')
    + "</g>",
    "stroke width": box(
        animate("stroke-width", 'values="0;7" dur="3s" fill="freeze"'), 'stroke="#000" stroke-width="0"'
    ),
    "cap": line('transform="scale(1 .9)"', '<set attributeName="stroke-linecap" to="square" begin="1s"/>'),
    "draws a line": line('stroke-dasharray="70"', animate("stroke-dashoffset", 'values="70;-70" dur="4s"')),
    "pathLength": line('pathLength="1" stroke-dasharray="1"', animate("stroke-dashoffset", 'values="1;0" dur="3s"')),
    "each contour": line(
        'stroke-dasharray="32"', animate("stroke-dashoffset", 'values="32;0" dur="3s"'), "M5 8H35M5 20H20M5 32H28"
    ),
    "one dash, many laps": line('stroke-dasharray="20 70"', animate("stroke-dashoffset", 'values="0;-400" dur="4s"')),
    "marching dashes": line('stroke-dasharray="6 4"', animate("stroke-dashoffset", f'to="-10" dur="1s" {EVER}')),
    "growing dashes": line('stroke-linecap="round"', animate("stroke-dasharray", 'values="0 16;9 7" dur="4s"')),
    "dashed rectangle": '<rect x="5" y="5" height="28" rx="6" fill="none" stroke="#000" stroke-width="3" '
    'stroke-dasharray="22 9">' + animate("width", 'values="14;30" dur="4s"') + "</rect>",
    "stop colour": gradient(stop=animate("stop-color", 'to="#0f0" dur="3s"')) + PAINTED,
    "stops that slide together": '<linearGradient id="$g">'
    + "".join(f'<stop stop-color="{color}">{RISE}</stop>' for color in ("red", "blue"))
    + "</linearGradient>"
    + PAINTED,
    "gradient's end": gradient(inside=animate("x2", 'values="20%;100%" dur="4s"')) + PAINTED,
    "gradientTransform": gradient(
        inside='<animateTransform attributeName="gradientTransform" type="rotate" values="0 .5 .5;270 .5 .5" dur="4s"/>'
    )
    + PAINTED,
    "gradient on a growing box": gradient(kind="radial")
    + '<circle cx="20" cy="20" fill="url(#$g)">'
    + animate("r", 'values="8;18" dur="4s"')
    + "</circle>",
    "clip": '<clipPath id="$c"><circle cx="20" cy="20">'
    + animate("r", 'values="6;20" dur="4s"')
    + "</circle></clipPath>"
    + SQUARE.format('clip-path="url(#$c)"'),
    "turning clip": '<clipPath id="$c">'
    + box(transform("rotate", 'to="300 20 20" from="0 20 20" dur="4s"'))
    + "</clipPath>"
    + SQUARE.format('clip-path="url(#$c)"'),
    "mask": '<mask id="$m"><path d="M0 0H40V40H0z" fill="#fff"/><circle cy="20" r="9">'
    + animate("cx", f'values="4;36" dur="2s" {EVER}')
    + "</circle></mask>"
    + SQUARE.format('mask="url(#$m)"'),
    "blur": '<filter id="$f" x="-1" y="-1" width="3" height="3"><feGaussianBlur>'
    + animate("stdDeviation", 'values="0;3" dur="4s"')
    + '</feGaussianBlur></filter><circle cx="20" cy="20" r="9" filter="url(#$f)"/>',
}

TURN = "to{transform:rotate(360deg)}"
SHIFT = "to{transform:translate(18px,20px)}"
OWN_BOX = "transform-box:fill-box;transform-origin:center"
SECOND = '<g><circle class="$c" cx="8" cy="8" r="6"/><circle class="$c" cx="8" cy="22" r="6"/></g>'

STYLES = {
    "ease": css("2s infinite", SHIFT),
    "alternate": css("1s ease-in infinite alternate-reverse", SHIFT),
    "backwards": css("2s 1s backwards", "from{transform:scale(1.7)}"),
    "forwards": css("1.5s linear 1.5 reverse forwards", SHIFT),
    "negative delay": css("2s -.7s infinite", SHIFT),
    "paused": css("2s -.7s paused", SHIFT),
    "overshoot": css("3s cubic-bezier(.5,-.4,.4,1.5)", "to{transform:translate(12px,14px)}"),
    "steps": css("3s steps(4) infinite", SHIFT),
    "jump-both": css("3s steps(2,jump-both) both", SHIFT),
    "linear()": css("3s linear(0,1 30%,.2,.6)", SHIFT),
    "easing of a keyframe": css("4s linear", "40%{x:20px;animation-timing-function:ease-in}90%{y:24px}"),
    "view-box origin": css("3s linear infinite", TURN, "transform-origin:20px 20px"),
    "fill-box origin": css("3s linear infinite", "to{transform:translate(80%,150%) rotate(1turn)}", OWN_BOX),
    "origin of what moves": css(
        "4s",
        "to{transform:scale(.4)}",
        OWN_BOX,
        '<g class="$c">' + box(animate("y", 'to="26" dur="4s"')) + "</g>",
    ),
    "lists that differ": css("4s linear", "from{transform:scale(.6) rotate(20deg)}to{transform:translate(9px,9px)}"),
    "matrix": css("4s linear", "to{transform:matrix(0,1.2,-1,.4,30,4)}"),
    "single properties": css("4s linear", "to{translate:14px 18px;rotate:100deg;scale:.7 1.3}", OWN_BOX),
    "flip": css("4s linear", "to{transform:translate3d(8px,8px,0) rotateY(360deg)}", OWN_BOX),
    "two animations": css("3s infinite,$o 2s 1s", SHIFT) + "<style>@keyframes $o{50%{fill:blue;opacity:.5}}</style>",
    "var and nth-child": css("3s calc(var(--i,0)*-1s) infinite", "to{cx:var(--to)}", "--to:30px", SECOND)
    + "<style>.$c:nth-child(2n){--i:1}</style>",
    "colour by alpha": css("4s linear", "from{fill:transparent}to{fill:#0f0}"),
    "visibility": css("4s", "20%,40%{visibility:hidden}30%{visibility:hidden}"),
    "offset-path": css("4s linear", "to{offset-distance:100%}", "offset-path:path('M4 4Q30 0 30 16')"),
    "d": css("4s", 'to{d:path("M5 5C5 40 35 40 35 5")}', drawing=line('class="$c"', "")),
}

CELL = f'<clipPath id="cell"><rect width="{SIDE}" height="{SIDE}"/></clipPath>'
SHEETS = {"timing": TIMING, "moves": MOVES, "paints": PAINTS, "styles": STYLES}


def document(body, width, height):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def pictures(chromium, lottie, folder, text, width, height):
    """For each time, the picture of the original and that of its conversion."""
    original, converted = folder / "original.svg", folder / "converted.lottie.json"
    original.write_text(text)
    run("export", original, "-o", converted, "--loop", "once", "--duration", "3.5")

    size = (width * ZOOM, height * ZOOM)
    return list(zip(chromium.frames(original, TIMES, *size), lottie.frames(converted, TIMES, *size), strict=True))


@pytest.mark.parametrize("subject", SHEETS)
def test_each_case_moves_as_in_chromium(subject, chromium, lottie_web_svg, tmp_path):
    cases = SHEETS[subject]
    corners = [(index % COLUMNS * SIDE, index // COLUMNS * SIDE) for index in range(len(cases))]
    cells = [
        f'<g transform="translate({x} {y})" clip-path="url(#cell)">{body.replace("$", f"n{x}_{y}")}</g>'
        for (x, y), body in zip(corners, cases.values(), strict=True)
    ]
    size = (COLUMNS * SIDE, corners[-1][1] + SIDE)
    pairs = pictures(chromium, lottie_web_svg, tmp_path, document("\n".join([CELL, *cells]), *size), *size)

    wrong = []
    for name, (x, y) in zip(cases, corners, strict=True):
        cell = (slice(y * ZOOM, (y + SIDE) * ZOOM), slice(x * ZOOM, (x + SIDE) * ZOOM))
        originals = [original[cell] for original, _ in pairs]
        stays = all(wrong_share(originals[0], later) == 0 for later in originals)
        assert stays == (name in ("paused", "faulty keyTimes")), name

        shares = [wrong_share(original[cell], converted[cell]) for original, converted in pairs]
        if max(shares) > MOST_WRONG:
            wrong.append(f"{name}: " + ", ".join(f"{share:.1%}" for share in shares))
    assert not wrong, "\n".join(wrong)


WHOLE_FILES = {
    "the root turns about its centre": css("3s linear infinite", TURN, "overflow:hidden", box()).replace(".$c", "svg"),
    "origin in the view box": css("3s linear infinite", TURN, "transform-origin:center").replace("@k", "@-webkit-k"),
    "viewBox": box() + animate("viewBox", 'to="2 2 20 16" dur="3s" fill="freeze"'),
}


@pytest.mark.parametrize("name", WHOLE_FILES)
def test_what_depends_on_the_root_moves_as_in_chromium(name, chromium, lottie_web_svg, tmp_path):
    text = document(WHOLE_FILES[name].replace("$", "n"), SIDE, SIDE)
    pairs = pictures(chromium, lottie_web_svg, tmp_path, text, SIDE, SIDE)

    assert wrong_share(pairs[0][0], pairs[2][0]) > MOST_WRONG
    assert max(wrong_share(*pair) for pair in pairs) <= MOST_WRONG
