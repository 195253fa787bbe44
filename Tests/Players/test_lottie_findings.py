"""`whorl validate --players` fails a Lottie file for exactly the players that draw it wrongly."""

import json

import numpy as np
import pytest

import whorl
from players import PlayerError

#: What `--players` calls each player here.
NAMES = {"lottie_web_svg": "lottie-web", "rlottie": "rlottie", "thorvg": "thorvg"}
#: The frames to compare. The overshoots below peak near one or the other.
FRAMES = [5, 21]
#: Smoothing of edges stays below this difference in a channel.
VISIBLE_DIFFERENCE = 32


def still(value):
    return {"a": 0, "k": value}


def fade(start, end, frames, handle_y):
    handles = {"o": {"x": 0.33, "y": 0}, "i": {"x": 0.62, "y": handle_y}}
    return {"a": 1, "k": [{"t": 0, "s": [start], **handles}, {"t": frames, "s": [end]}]}


ELLIPSE = {"ty": "el", "p": still([0, 0]), "s": still([60, 40])}
FILL = {"ty": "fl", "c": still([1, 0, 0]), "o": still(100)}
CAPLESS = {**FILL, "ty": "st", "w": still(8), "lj": 2}
STROKE = {**CAPLESS, "lc": 2}
TRIM = {"ty": "tm", "s": still(0), "e": still(40), "o": still(0), "m": 1}
TRIANGLE = {"c": True, "v": [[-30, 30], [0, -30], [30, 30]], "i": [[0, 0]] * 3, "o": [[0, 0]] * 3}
MASK = {"mode": "a", "inv": False, "pt": still(TRIANGLE), "o": still(100)}


def animation(shapes=(ELLIPSE, FILL), transform=None, **members):
    placement = {"p": still([50, 50]), **(transform or {})}
    layer = {"ddd": 0, "ty": 4, "ind": 1, "ip": 0, "op": 30, "st": 0, "ks": placement, "shapes": shapes, **members}
    return {"v": "5.7.0", "fr": 30, "ip": 0, "op": 30, "w": 100, "h": 100, "layers": [layer]}


def path(value):
    return animation([{"ty": "sh", "ks": value}, FILL])


def masked(mask):
    return animation(hasMask=True, masksProperties=[mask])


#: Each is a file with a slip, and the file that was meant.
SLIPS = {
    "rx alone": (animation(transform={"rx": still(0)}), animation()),
    "rz in a 2D layer": (animation(transform={"rz": still(0)}), animation()),
    "dangling parent": (animation(parent=9), animation()),
    "mask without expansion": (masked(MASK), masked({**MASK, "x": still(0)})),
    "one held path": (path({"a": 1, "k": [{"t": 0, "s": [TRIANGLE], "h": 1}]}), path(still(TRIANGLE))),
    "one held number": (animation(transform={"o": {"a": 1, "k": [{"t": 0, "s": [100], "h": 1}]}}), animation()),
    "direction first, filled": (animation([{"d": 3, **ELLIPSE}, FILL]), animation([{**ELLIPSE, "d": 3}, FILL])),
    "direction first, trimmed": (
        animation([{"d": 3, **ELLIPSE}, TRIM, STROKE]),
        animation([{**ELLIPSE, "d": 3}, TRIM, STROKE]),
    ),
    "no cap, closed": (animation([ELLIPSE, CAPLESS]), animation([ELLIPSE, STROKE])),
    "no cap, trimmed": (animation([ELLIPSE, TRIM, CAPLESS]), animation([ELLIPSE, TRIM, STROKE])),
    "overshoot between frames": (
        animation(transform={"o": fade(0, 99.4, 6, 1.14)}),
        animation(transform={"o": fade(0, 99.4, 6, 1)}),
    ),
    "overshoot at a frame": (
        animation(transform={"o": fade(0, 100, 25, 1.3)}),
        animation(transform={"o": fade(0, 100, 25, 1)}),
    ),
}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_an_error_for_the_players_that_show_it(slip, name, request, tmp_path):
    player = request.getfixturevalue(name)
    slipped, meant = tmp_path / "slipped.json", tmp_path / "meant.json"
    for file, content in zip([slipped, meant], SLIPS[slip], strict=True):
        file.write_text(json.dumps(content))

    def frames(file):
        return np.array(player.frames(file, [frame / 30 for frame in FRAMES], 100, 100), dtype=int)

    expected = frames(meant)
    try:
        shows = np.abs(frames(slipped) - expected).max() > VISIBLE_DIFFERENCE
    except PlayerError:
        shows = True
    assert whorl.run("validate", slipped, "--players", NAMES[name], check=False).returncode == int(shows)
