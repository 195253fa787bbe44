"""Small Lottie animations, one for each feature and trap that the reader has to get right.

Each case is a list of layers, the first on top, that moves for 60 frames on a canvas of 100 by 100.
"""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from typing import Any

from PIL import Image

Json = dict[str, Any]

SIDE = 100
FRAMES = 60
FRAME_RATE = 30
RED, GREEN, BLUE, WHITE = [0.9, 0.1, 0.1, 1], [0.1, 0.7, 0.2, 1], [0.1, 0.2, 0.9, 1], [1, 1, 1, 1]
EASE: Json = {"o": {"x": 0.4, "y": 0}, "i": {"x": 0.3, "y": 1}}
STEADY: Json = {"o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}
OVERSHOOT: Json = {"o": {"x": 0.3, "y": 0.2}, "i": {"x": 0.4, "y": 1.9}}


def value(given: Any) -> Json:
    """A property, unless it is one already."""
    return given if isinstance(given, dict) and ("k" in given or "s" in given) else {"k": given}


def keys(*values: Any, at: Sequence[float] = (), **step: Any) -> Json:
    """Keys that are spread evenly over the whole time, unless `at` gives their frames."""
    frames = at or [FRAMES * index / (len(values) - 1) for index in range(len(values))]
    lists = [given if isinstance(given, list) else [given] for given in values]
    return {"k": [{"t": frame, "s": given, **EASE, **step} for frame, given in zip(frames, lists, strict=True)]}


def expression(script: str, own: Any) -> Json:
    return {**value(own), "a": int(isinstance(own, dict)), "x": f"var $bm_rt;\n{script}"}


def properties(defaults: Json, given: Json) -> Json:
    return {name: value(each) for name, each in (defaults | given).items()}


def transform(**given: Any) -> Json:
    return properties({"a": [0, 0, 0], "p": [0, 0, 0], "s": [100, 100, 100], "r": 0, "o": 100}, given)


def layer(kind: int, ks: Json | None = None, **members: Any) -> Json:
    placed = transform(**({"p": [50, 50, 0]} | (ks or {})))
    return {"ty": kind, "ip": 0, "op": FRAMES, "st": 0, "sr": 1, "bm": 0, "ks": placed, **members}


def shapes(*items: Json, ks: Json | None = None, **members: Any) -> Json:
    return layer(4, ks, shapes=list(items), **members)


def group(*items: Json, **given: Any) -> Json:
    return {"ty": "gr", "it": [*items, {"ty": "tr", **transform(**given)}]}


def rect(s: Any = (30, 20), p: Any = (0, 0), r: Any = 0, **members: Any) -> Json:
    return {"ty": "rc", "d": 1, "s": value(s), "p": value(p), "r": value(r), **members}


def ellipse(s: Any = (60, 40), p: Any = (0, 0), **members: Any) -> Json:
    return {"ty": "el", "s": value(s), "p": value(p), **members}


def bezier(*points: tuple[float, float], closed: bool = True, handle: float = 0) -> Json:
    return {"c": closed, "v": points, "i": [[-handle, 0]] * len(points), "o": [[handle, 0]] * len(points)}


def path(given: Json, **members: Any) -> Json:
    return {"ty": "sh", "ks": value(given), **members}


def star(kind: int = 1, inner_roundness: Any = 0, **given: Any) -> Json:
    defaults = {"p": [0, 0], "pt": 5, "r": 0, "or": 40, "os": 0} | (
        {"ir": 18, "is": inner_roundness} if kind == 1 else {}
    )
    return {"ty": "sr", "sy": kind, "d": given.pop("d", 1), **properties(defaults, given)}


def fill(c: Any = RED, o: Any = 100, **members: Any) -> Json:
    return {"ty": "fl", "c": value(c), "o": value(o), **members}


def stroke(w: Any = 6, c: Any = BLUE, o: Any = 100, **members: Any) -> Json:
    return {"ty": "st", "c": value(c), "o": value(o), "w": value(w), "lc": 1, "lj": 1, "ml": 4, **members}


def gradient(stops: Any, count: int = 2, kind: int = 1, ty: str = "gf", **given: Any) -> Json:
    ends = properties({"s": [-30, 0], "e": [30, 0], "o": 100}, given)
    return {"ty": ty, "t": kind, "g": {"p": count, "k": value(stops)}, **ends}


def trim(s: Any = 0, e: Any = None, o: Any = 0, m: int = 1, **members: Any) -> Json:
    return {"ty": "tm", "s": value(s), "e": value(keys(10, 95) if e is None else e), "o": value(o), "m": m, **members}


def dashes(*lengths: Any, offset: Any = 0) -> list[Json]:
    pattern = [{"n": "dg"[index % 2], "nm": f"d{index}", "v": value(each)} for index, each in enumerate(lengths)]
    return [*pattern, {"n": "o", "nm": "offset", "v": value(offset)}]


def repeater(c: Any = 4, offset: Any = 0, m: int = 1, **given: Any) -> Json:
    step = transform(**{"so": 100, "eo": 100, **given})
    return {"ty": "rp", "c": value(c), "o": value(offset), "m": m, "tr": step}


def mask(given: Json, mode: str = "a", o: Any = 100, x: Any = 0, inv: bool = False) -> Json:
    return {"mode": mode, "inv": inv, "pt": value(given), "o": value(o), "x": value(x)}


def masked(*masks: Json) -> Json:
    return shapes(rect((80, 80)), fill(), ks=SPIN, hasMask=True, masksProperties=list(masks))


def effect(kind: int, *values: Any, nm: str = "effect") -> Json:
    controls = [
        {"ty": 2 if isinstance(each, list) else 0, "nm": f"value {index}", "v": value(each)}
        for index, each in enumerate(values)
    ]
    return {"ty": kind, "nm": nm, "en": 1, "np": len(values), "ef": controls}


def precomposition(name: str = "runner", ks: Json | None = None, **members: Any) -> Json:
    return layer(0, {"p": [0, 0, 0]} | (ks or {}), refId=name, **({"w": SIDE, "h": SIDE} | members))


def document(words: str, **members: Any) -> Json:
    return {"t": words, "f": "Blocks", "s": 24, "lh": 26, "tr": 0, "j": 0, "ls": 0, "fc": BLUE[:3], **members}


def text(*documents: Json, animators: Sequence[Json] = (), grouping: int = 1, x: float = 10) -> Json:
    timed = [{"t": FRAMES * index / len(documents), "s": each} for index, each in enumerate(documents)]
    content = {"d": {"k": timed}, "p": {}, "m": {"g": grouping, "a": value([0, -40])}, "a": list(animators)}
    return layer(5, {"p": keys([x, 35, 0], [x, 45, 0])}, t=content)


def animator(values: Json, shape: int = 1, unit: int = 1, **selector: Any) -> Json:
    ranges = properties({"s": keys(0, 90), "a": 100}, selector)
    return {"s": {"t": 0, "b": unit, "rn": 0, "sh": shape, "r": 1, **ranges}, "a": properties({}, values)}


def glyph(character: str, *outlines: Json) -> Json:
    drawing = {"shapes": [{"ty": "gr", "it": [path(outline) for outline in outlines]}]} if outlines else {}
    return {"ch": character, "style": "Regular", "fFamily": "Blocks", "w": 70, "data": drawing}


def checkered_image() -> str:
    image = Image.new("RGB", (40, 20), "orange")
    image.paste("navy", (10, 0, 20, 10))
    file = io.BytesIO()
    image.save(file, "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


def box(ks: Json | None = None, color: Any = RED, **members: Any) -> Json:
    """A flag, which shows where it is, how it is turned and whether it is mirrored."""
    return shapes(path(bezier((-15, -10), (15, -10), (15, 0), (0, 0), (-15, 14))), fill(color), ks=ks, **members)


ACROSS = keys([20, 30, 0], [80, 70, 0])
SPIN = {"r": keys(0, 80)}
CURVE: Json = {"to": [50, 0, 0], "ti": [0, -50, 0]}
TRIANGLE = bezier((-30, 25), (0, -30), (30, 25))
SPIKE = bezier((-10, 35), (-35, -20), (38, -5), handle=12)
HOOK = bezier((-35, 30), (-10, -30), (35, 10), closed=False, handle=15)
SQUARE = bezier((-10, -35), (35, -35), (35, 10), (-10, 10))
RED_TO_BLUE = [0, 1, 0, 0, 1, 0, 0, 1]
SHORT_HOP = keys([20, 50, 0], [40, 30, 0], [50, 50, 0], at=(20, 26, 33))
BOUNCE = """var amp, freq, decay, n, t, v;
amp = div(effect('effect')('value 0'), 100); freq = 2; decay = 1.5; $bm_rt = n = 0;
if (numKeys > 0) { $bm_rt = n = nearestKey(time).index; if (key(n).time > time) { n--; } }
if (n == 0) { $bm_rt = t = 0; } else { $bm_rt = t = sub(time, key(n).time); }
if (n > 0) {
  v = velocityAtTime(sub(key(n).time, div(thisComp.frameDuration, 10)));
  $bm_rt = sum(value, div(mul(mul(v, amp), Math.sin(mul(mul(mul(freq, t), 2), Math.PI))), Math.exp(mul(decay, t))));
} else { $bm_rt = value; }"""
WIRE = "var wire = thisComp.layer('wire'); var line = wire.content('line').path;"

ASSETS = [
    {
        "id": "runner",
        "layers": [box({"p": keys([10, 20, 0], [90, 50, 0], [20, 85, 0], at=(-10, 25, 70))}, ip=-30, op=90)],
    },
    {"id": "nested", "layers": [precomposition(st=12, sr=0.8)]},
    {"id": "picture", "w": 50, "h": 40, "u": "", "e": 1, "p": checkered_image()},
]
FONTS = {
    "fonts": {"list": [{"fName": "Blocks", "fFamily": "Blocks", "fStyle": "Regular", "ascent": 70}]},
    "chars": [
        glyph("L", bezier((5, -70), (25, -70), (25, -20), (60, -20), (60, 0), (5, 0))),
        glyph("O", bezier((5, -70), (60, -70), (60, 0), (5, 0)), bezier((22, -50), (22, -20), (43, -20), (43, -50))),
        glyph(" "),
    ],
}

KEYS = {
    "hold": [box({"p": keys([20, 20, 0], [70, 30, 0], [40, 80, 0], [80, 80, 0], h=1)})],
    "an easing for each dimension": [
        box({"s": keys([50, 50, 0], [250, 300, 0], o={"x": [0.9, 0.1], "y": [0, 1]}, i={"x": [1], "y": [1]})})
    ],
    "overshoot is clamped": [box({"o": keys(20, 100, **OVERSHOOT), "p": keys([20, 30, 0], [65, 60, 0], **OVERSHOOT)})],
    "curved motion": [box({"p": keys([20, 20, 0], [80, 80, 0], **CURVE)})],
    "a curve stops at its end": [box({"p": keys([20, 20, 0], [80, 80, 0], **CURVE, **OVERSHOOT)})],
    "straight tangents overshoot": [
        box({"p": keys([20, 50, 0], [62, 50, 0], to=[7, 0, 0], ti=[-7, 0, 0], **OVERSHOOT)})
    ],
    "auto-orient": [box({"p": keys([20, 20, 0], [80, 80, 0], at=(10, 40), **CURVE)}, ao=1)],
    "auto-orient after its motion": [box({"p": keys([20, 20, 0], [70, 60, 0], at=(0, 10), **CURVE)}, ao=1, ip=15)],
    "split position": [box({"p": {"s": True, "x": keys(20, 80), "y": keys(20, 80, 30)}})],
    "baked keys": [box({"p": keys(*([15 + n, 50 + (n - 30) ** 2 / 30, 0] for n in range(61)), **STEADY)})],
    "st does not shift keys": [box({"p": ACROSS}, st=25)],
    "in and out": [box(ip=10, op=30), box(color=BLUE, ip=30, op=50)],
    "skew": [box({"sk": keys(-50, 40), "sa": keys(0, 70), "s": [150, 120, 100], "a": [5, 3, 0], "r": 20})],
    "turn in depth": [box({"rx": keys(0, 230), "ry": 0, "rz": 30, "or": [0, 0, 0], "a": [0, 0, 15], "s": [200] * 3})],
    "a skew repeats itself": [box({"sk": 200, "sa": 0, **SPIN})],
    "saved from a player": [
        shapes(
            path(TRIANGLE | {"i": TRIANGLE["v"], "o": SPIKE["v"][:1] + TRIANGLE["v"][1:]}),
            fill(),
            ks=SPIN,
            completed=True,
        )
    ],
    "fixed tilt": [box({"rx": 40, "ry": 35, "rz": keys(0, 90), "or": [10, 20, 30], "s": [200] * 3})],
    "slot": [box(SPIN, {"k": RED, "sid": "accent"})],
}

LAYERS = {
    "parents hand down only transforms": [
        box({"p": [25, 0, 0]}, ind=1, parent=3),
        shapes(ellipse(), fill(GREEN), ind=2),
        box({"p": [10, 0, 0], "o": 0, **SPIN}, ind=3, parent=5, op=5),
        box({"p": [-25, 0, 0]}, BLUE, ind=4, parent=3),
        layer(3, {"s": keys([80, 80, 0], [120, 100, 0])}, ind=5),
    ],
    "solid": [layer(1, SPIN, sc="#20a0c0", sw=40, sh=20)],
    "hidden": [box(SPIN), box(color=BLUE, hd=True)],
    "late and stretched": [precomposition(st=15, sr=1.5)],
    "nested clocks": [precomposition("nested", st=-8, sr=1.2)],
    "time remap": [precomposition(tm=keys(0, 2, 0.3))],
    "backwards": [precomposition(tm=keys(2, 0, **STEADY))],
    "held time": [precomposition(tm=keys(0.2, 1.5, 0.9, 0, h=1))],
    "cut to its size": [precomposition(w=60, h=55)],
    "used twice": [precomposition(), precomposition(ks={"p": [100, 0, 0], "s": [-100, 100, 100], "o": 50})],
    "image": [layer(2, {"a": [25, 20, 0], **SPIN}, refId="picture")],
    "blend": [box(SPIN, bm=1), shapes(ellipse(), fill(GREEN))],
    "difference": [box(SPIN, bm=10), shapes(ellipse(), fill(GREEN))],
    "mask": [masked(mask(TRIANGLE))],
    "moving mask": [masked(mask(keys(TRIANGLE, SPIKE)))],
    "subtract first": [masked(mask(TRIANGLE, "s"), mask(SQUARE, o=60))],
    "add and subtract": [masked(mask(TRIANGLE), mask(SQUARE, "s"), mask(SPIKE, "n"))],
    "intersect": [masked(mask(TRIANGLE), mask(SQUARE, "i"))],
    "inverted mask": [masked(mask(bezier((5, 5), (5, 30), (30, 30)), inv=True))],
    "expansion and an open mask": [masked(mask(SPIKE, x=keys(1, 5)), mask(HOOK))],
    "alpha matte": [box({"p": ACROSS, "o": 70}, td=1), shapes(ellipse((80, 80)), fill(BLUE), tt=1)],
    "inverted matte": [box({"p": ACROSS}, td=1, op=45), shapes(ellipse((80, 80)), fill(BLUE), tt=2)],
    "luma matte": [box(SPIN, GREEN, td=1), shapes(ellipse(), fill(BLUE), tt=3)],
    "matte by index, with a parent": [
        shapes(ellipse((90, 90)), fill(BLUE), tt=1, tp=3, ind=1),
        layer(3, SPIN, ind=2),
        box({"p": [20, 0, 0]}, td=1, ind=3, parent=2),
    ],
    "shadow": [shapes(ellipse(keys([50, 50], [80, 70])), fill(), ef=[effect(25, BLUE, 200, 135, 9, 8)])],
    "blur": [box(SPIN, ef=[effect(29, keys(2, 12), 1, 0)])],
    "fill effect": [box(SPIN, ef=[effect(21, 0, 0, GREEN, 0, 0, 0, 0.7)])],
    "tint": [box({"s": [250] * 3, **SPIN}, ef=[effect(20, BLUE, WHITE, 100)])],
    "tritone": [box(SPIN, ef=[effect(23, WHITE, GREEN, BLUE, 0)])],
    "levels": [
        box(SPIN, ef=[effect(24, 0, 0, 0, 0, 0.8, 2, 0.2, 1, 0, 0, *[0, 1, 1, 0, 0.6, 0, 0] * 3, 0, 1, 1, 0, 1)])
    ],
    "stroke effect": [
        shapes(
            hasMask=True,
            masksProperties=[mask(HOOK, "n"), mask(HOOK, "f")],
            ef=[effect(22, 2, 0, 0, BLUE, keys(2, 6), 1, 1, 0, 100, 15, 1)],
        )
    ],
}

SHAPES = {
    "morph": [shapes(path(keys(TRIANGLE, SPIKE, TRIANGLE)), stroke(), fill())],
    "a stroke after a fill lies under it": [shapes(rect(keys([20, 20], [70, 50]), r=14), fill(), stroke(12))],
    "winding makes holes": [shapes(ellipse((80, 80)), ellipse(keys([10, 10], [60, 40]), d=3), fill())],
    "a rectangle without a direction": [shapes(ellipse((80, 80)), rect(keys([10, 10], [50, 30]), d=None), fill())],
    "even-odd": [shapes(ellipse(), path(TRIANGLE), fill(r=2), ks=SPIN)],
    "overlaps are painted once": [shapes(ellipse(p=keys([-15, 0], [15, 0])), path(TRIANGLE), stroke(10, o=50))],
    "shapes that move apart": [shapes(group(rect(), p=keys([-25, 0], [25, 20]), **SPIN), ellipse(), fill(o=60, r=2))],
    "widths are the paint's": [shapes(group(rect(), s=keys([100, 100], [250, 150])), stroke())],
    "a fixed scale keeps the width": [shapes(group(rect(), s=[200, 200], **SPIN), stroke(d=dashes(12, 5)))],
    "a group fades as one": [shapes(group(rect((60, 40)), stroke(14), fill(), o=keys(90, 30)))],
    "hidden items": [shapes(rect(), ellipse(hd=True), fill(BLUE, hd=True), fill(), ks=SPIN)],
    "round by default": [shapes(path(HOOK), path(TRIANGLE), stroke(12, lc=None, lj=None), ks=SPIN)],
    "star": [shapes(star(r=keys(0, 90), os=30, inner_roundness=keys(0, 80)), fill())],
    "polygon counts round down": [shapes(star(2, pt=keys(3, 7.9), os=40), fill())],
    "round corners": [shapes(path(TRIANGLE), {"ty": "rd", "r": keys(2, 45)}, fill())],
    "an ellipse starts at its top": [shapes(ellipse(), trim(), stroke())],
    "a reversed ellipse": [shapes(ellipse(d=3), trim(), stroke())],
    "a rectangle starts at its right": [shapes(rect((70, 50), r=12), trim(), stroke())],
    "so does a sharp one": [shapes(rect((70, 50)), trim(), stroke())],
    "a reversed star": [shapes(star(d=3), trim(), stroke(4))],
    "only the start moves": [shapes(ellipse(), path(TRIANGLE), trim(keys(0, 97), 100), stroke(4))],
    "start and end swap": [shapes(path(HOOK), trim(keys(0, 100), 35), stroke())],
    "an offset wraps": [shapes(ellipse(), path(HOOK), trim(10, 45, keys(-100, 500)), stroke())],
    "in sequence": [shapes(path(HOOK), ellipse(), trim(m=2, o=40), stroke())],
    "a trim cuts a fill": [shapes(ellipse((80, 70)), trim(o=keys(0, 200)), fill())],
    "a trim reaches into groups": [shapes(group(path(keys(TRIANGLE, SPIKE)), stroke()), trim())],
    "stacked trims": [shapes(ellipse(), trim(20, 90, 70), trim(), trim(0, 70, 100), stroke())],
    "dashes count from the cut": [shapes(path(HOOK), trim(keys(0, 60), 100), stroke(d=dashes(14, 8)))],
    "moving dashes": [shapes(ellipse(), stroke(d=dashes(keys(8, 20), 9, 4, offset=keys(0, 30))))],
    "repeater": [shapes(rect((14, 8), (12, 0)), fill(), repeater(6, r=keys(10, 50), s=[112, 112], p=[2, 0], eo=30))],
    "repeater below, with an offset": [
        shapes(rect(), stroke(3), fill(), repeater(3, keys(0, 2), 2, p=[8, 9], s=[90, 70], r=9))
    ],
    "a count rounds up": [shapes(group(rect((9, 30), (-40, 0)), fill()), repeater(keys(0.2, 6), p=[15, 0]))],
    "a paint after a repeater": [shapes(rect(), repeater(3, p=[12, 9]), fill(o=50), ks=SPIN)],
    "which draws the original too": [shapes(rect((12, 12)), repeater(2, keys(1, 2), p=[14, 9]), fill())],
    "linear gradient": [shapes(rect((80, 60), (5, 5)), gradient(RED_TO_BLUE, e=keys([30, 0], [-10, 30])))],
    "opacity stops": [shapes(rect((80, 60)), gradient([*RED_TO_BLUE, 0, 1, 0.3, 0.1, 1, 1]), ks=SPIN)],
    "moving offsets": [shapes(rect((80, 60)), gradient(keys([0, 1, 0, 0, 0.3, 0, 0, 1], [0.6, 0, 1, 0, 1, 0, 0, 1])))],
    "highlight": [
        shapes(ellipse((90, 90)), gradient(RED_TO_BLUE, kind=2, s=[0, 0], e=keys([40, 0], [0, 40]), h=70, a=50))
    ],
    "gradient stroke": [shapes(ellipse(), trim(), gradient(RED_TO_BLUE, ty="gs", w=12))],
}

TEXTS = {
    "lines": [text(document("LO L\rOL", tr=120))],
    "centred, and changing": [text(document("LOL\rO", j=2), document("OO", j=1, sc=RED[:3], sw=2), x=55)],
    "wrapped in a box": [text(document("LO OL LOL", sz=[80, 90], ps=[0, -30]))],
    "letters rise": [text(document("LOLO"), animators=[animator({"p": [0, 30, 0], "o": 30})])],
    "letters turn along a ramp": [text(document("LOLO"), animators=[animator({"r": 80, "s": [60, 140, 0]}, 2, ne=40)])],
    "words take a colour": [text(document("LO OL"), animators=[animator({"fc": RED, "r": 30}, unit=3)], grouping=2)],
    "tracking stays centred": [text(document("LOL", j=2), animators=[animator({"t": 9}, 4)], x=50)],
    "loop": [box({"p": expression("$bm_rt = loopOut();", SHORT_HOP)})],
    "ping-pong": [box({"p": expression("$bm_rt = loopOut('pingpong', 1);", SHORT_HOP)})],
    "offset": [box({"r": expression("$bm_rt = loopOut('offset');", keys(0, 40, at=(0, 13)))})],
    "continue": [box({"r": expression("$bm_rt = loopOut('continue');", keys(0, 20, at=(0, 9), **STEADY))})],
    "loop in": [box({"r": expression("$bm_rt = loopIn('offset');", keys(0, 50, at=(41, 52)))})],
    "link": [
        box({"p": expression("$bm_rt = $bm_sum(thisComp.layer('lead').transform.position, [0, 18]);", [0, 0, 0])}),
        box({"p": ACROSS}, BLUE, nm="lead"),
    ],
    "link to a slider": [
        box({"r": expression("$bm_rt = effect('effect')('value 0') * 2;", 0)}, ef=[effect(5, keys(0, 60))])
    ],
    "link to a path": [
        shapes(path(expression("$bm_rt = thisComp.layer('wire').content('line').path;", TRIANGLE)), stroke()),
        shapes(path(keys(SPIKE, TRIANGLE), nm="line"), fill(), nm="wire"),
    ],
    "traced path": [
        box({"p": expression(f"{WIRE} $bm_rt = wire.toComp(line.pointOnPath(time / 2));", [0, 0, 0])}),
        shapes(path(HOOK, nm="line"), stroke(2), ks={"r": 20}, nm="wire"),
    ],
    "bounce": [box({"p": expression(BOUNCE, keys([20, 50, 0], [55, 50, 0], at=(0, 9), **STEADY))}, ef=[effect(5, 30)])],
}

SHEETS = {"keys": KEYS, "layers": LAYERS, "shapes": SHAPES, "texts and expressions": TEXTS}


def animation(layers: Sequence[Json], assets: Sequence[Json] = (), **members: Any) -> Json:
    header = {"v": "5.9.0", "fr": FRAME_RATE, "ip": 0, "op": FRAMES, "w": SIDE, "h": SIDE}
    slots = {"accent": {"p": value(GREEN)}}
    return {**header, **FONTS, "slots": slots, "assets": [*ASSETS, *assets], "layers": list(layers), **members}


def old_keys(start: list[Any], end: list[Any], **step: Any) -> Json:
    """Before version 5.5 a key has its own end, and the last key has only a time."""
    return {"k": [{"t": 5, "s": start, "e": end, **EASE, **step}, {"t": 50}]}


#: What depends on the file's own version, start or edges.
WHOLE_FILES = {
    "keys with ends": animation([box({"p": old_keys([20, 20, 0], [80, 80, 0], **CURVE)})], v="4.13.0"),
    "colours to 255, and closed outside the path": animation(
        [shapes(path(old_keys([TRIANGLE | {"c": False}], [SPIKE]), closed=True), stroke(c=[20, 120, 200, 255]))],
        v="4.0.0",
        chars=[],
    ),
    "a late start": animation([box({"p": ACROSS}, op=99)], ip=11.6, op=72),
}
