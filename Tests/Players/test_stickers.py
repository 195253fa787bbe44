"""Telegram's stickers play in rlottie, as Telegram plays them, and are judged by python-lottie too."""

import gzip
import json

import numpy as np
import pytest
from lottie.exporters.tgs_validator import Severity, TgsValidator

import whorl
from comparison import assert_same

SIDE = 512
#: A bar that slides out of its wide canvas, into what is the margin of a sticker.
LEAVING = {
    "whorl": 1,
    "size": [256, 64],
    "nodes": [{"id": "bar", "type": "rect", "size": [100, 40], "position": [128, 32], "fill": "#ff3b30"}],
    "timeline": [{"animation": "linear(duration: 1)", "set": {"bar.position": [128, 72]}}],
}


def objections(path, severity=Severity.Note):
    validator = TgsValidator(severity)
    validator.check_file(str(path))
    return [str(error) for error in validator.errors]


def play(rlottie, path, times):
    unpacked = path.with_suffix(".json")
    unpacked.write_bytes(gzip.decompress(path.read_bytes()))
    return rlottie.frames(unpacked, times, SIDE, SIDE)


@pytest.mark.parametrize(
    ("template", "options"),
    [("ring", ()), ("checkmark", ()), ("pulse", ()), ("pop-in", ()), ("flower", ("--duration", "3"))],
)
def test_a_sticker_shows_the_scene_at_full_size(template, options, export, rlottie, rsvg):
    sticker = export(template, *options, format="tgs").path
    assert objections(sticker) == []

    times = [0.25, 0.9]
    for time, seen in zip(times, play(rlottie, sticker, times), strict=True):
        still = export.still(template, "--appearance", "light", time=time).path
        assert_same(seen, rsvg.frames(still, [0], SIDE, SIDE)[0], f"{template} at {time} s")


@pytest.mark.parametrize("is_tall", [False, True])
def test_an_oblong_scene_is_centred_and_still_ends_at_its_own_edge(is_tall, export, rlottie, tmp_path):
    scene = json.loads(json.dumps(LEAVING))
    if is_tall:
        (bar,), (step,) = scene["nodes"], scene["timeline"]
        for pair in [scene["size"], bar["size"], bar["position"], step["set"]["bar.position"]]:
            pair.reverse()
    (tmp_path / "leaving.json").write_text(json.dumps(scene))

    sticker = export(tmp_path / "leaving.json", format="tgs").path
    assert objections(sticker) == []

    # The scene is doubled and covers the rows from 192 to 320. In the end the bar would reach down to 376.
    for seen, rows in zip(play(rlottie, sticker, [0, 1]), [slice(216, 296), slice(296, 320)], strict=True):
        expected = np.zeros((SIDE, SIDE), bool)
        expected[rows, 156:356] = True
        assert np.array_equal(seen[..., 3] > 127, expected.T if is_tall else expected)


@pytest.mark.parametrize(
    ("root", "layer"),
    [
        ({}, {}),
        ({"w": 500}, {}),
        ({"fr": 50}, {}),
        ({"op": 181}, {}),
        ({}, {"ddd": 1}),
        ({}, {"ao": 1}),
        ({}, {"ef": [{"ty": 5, "nm": "controls", "ef": []}]}),
        ({"nm": np.random.default_rng(1).bytes(70_000).hex()}, {}),
    ],
    ids=["unchanged", "width", "rate", "length", "3D", "auto-orient", "effect", "bytes"],
)
def test_validate_agrees_with_python_lottie(root, layer, export, tmp_path):
    lottie = json.loads(gzip.decompress(export("ring", format="tgs").path.read_bytes()))
    lottie |= root
    lottie["layers"][0] |= layer
    path = tmp_path / "edited.tgs"
    path.write_bytes(gzip.compress(json.dumps(lottie).encode()))

    result = whorl.run("validate", path, check=False)
    is_broken = bool(root or layer)
    assert bool(objections(path, Severity.Warning)) == is_broken
    assert result.returncode == is_broken
    assert ("Telegram" in result.stderr) == is_broken
