"""Every subject in every player, against a picture that neither the fitter nor that player had a hand in."""

import json
import re
from xml.etree import ElementTree

import pytest

import formulas
import whorl
from comparison import BLURRED, FIGURE, SHARP, assert_same, faults
from stage import FORMATS, LIGHT, PLAYER_NAMES, read_svg
from subjects import SCENES, SUBJECTS, Subject


def drop_blur(root):
    for element in root.iter():
        element.attrib.pop("filter", None)


def drop_blending(root):
    for element in root.iter():
        element.attrib.pop("style", None)


def fade_each_shape(element, inherited=1.0):
    opacity = inherited * float(element.attrib.pop("opacity", 1))
    if element.tag.endswith(("}g", "}svg")):
        for child in element:
            fade_each_shape(child, opacity)
    else:
        element.set("opacity", str(opacity))


def lessen_blur(root):
    """ThorVG reads Lottie's blur as 0.235 of a deviation, where lottie-web reads 0.3."""
    for effect in root.iterfind(".//{*}feGaussianBlur"):
        effect.set("stdDeviation", str(float(effect.get("stdDeviation")) * 0.235 / 0.3))


#: A warning's words around a player's name, and what it says that the player does to the picture.
SHORTFALLS = {
    "is blurred.*{}.* sharp": drop_blur,
    "is blurred.*{} blurs it less": lessen_blur,
    "has the blend mode.*{} ignores": drop_blending,
    "fades as one picture.*{}": fade_each_shape,
}

#: Where a player is wrong in a way that no picture here describes, and the words that Whorl must warn of it in.
#: Each must fail, so that a mended one is noticed.
UNDRAWN = {("blend,mode=multiply", "thorvg"): "ThorVG lightens where the canvas is clear"}


def announced_shortfalls(warnings, name):
    return [
        change
        for words, change in SHORTFALLS.items()
        if name in PLAYER_NAMES and re.search(words.format(PLAYER_NAMES[name]), warnings)
    ]


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("subject", SUBJECTS, ids=str)
def test_player_shows_the_scene(subject, name, request, stage, export, tmp_path):
    if reason := UNDRAWN.get((str(subject), name)):
        warnings = export(subject.scene, format=FORMATS[name], **subject.parameters).warnings
        assert re.search(f"warning: '.+' has the blend mode.*{reason}", warnings)
        request.applymarker(pytest.mark.xfail(reason=reason, raises=AssertionError))
    times = stage.timeline(subject).sample_times()
    frames = stage.play(request.getfixturevalue(name), subject, times, format=FORMATS[name])
    shortfalls = announced_shortfalls(export(subject.scene, format=FORMATS[name], **subject.parameters).warnings, name)
    limits = SHARP if drop_blur in shortfalls else stage.limits(subject)
    for time, frame in zip(times, frames, strict=True):
        expected = stage.exact_as(FORMATS[name], subject, time)
        # A warning excuses a player from that one feature. It must still draw the rest.
        if shortfalls and faults(frame, expected, limits):
            root = read_svg(stage.still(subject, time, *LIGHT))
            for change in shortfalls:
                change(root)
            (tmp_path / "lesser.svg").write_bytes(ElementTree.tostring(root))
            expected = stage.draw(subject, tmp_path / "lesser.svg")
        assert_same(frame, expected, f"at {time} s", limits)


@pytest.mark.parametrize("name", [name for name, format in FORMATS.items() if format != "lottie"])
def test_later_loops_repeat_the_first(name, request, stage):
    """A track with a period of its own must start again with the scene. Lottie leaves looping to its player."""
    repeats = Subject(SCENES / "repeats.json")
    for subject, time, same in [
        (repeats, 2.45, 0.45),
        (repeats, 5.6, 1.6),
        (repeats, 7, 7),
        (Subject("flower"), 86, 2),
    ]:
        [frame] = stage.play(request.getfixturevalue(name), subject, [time], format=FORMATS[name])
        assert_same(frame, stage.exact(subject, same), f"{subject} at {time} s")


@pytest.mark.parametrize("subject", [subject for subject in SUBJECTS if subject.formula], ids=str)
def test_still_agrees_with_the_formula(subject, stage):
    """This is what lets `whorl still` stand in where there is no formula."""
    limits = stage.limits(subject)
    for time in stage.timeline(subject).sample_times():
        assert_same(stage.draw(subject, stage.still(subject, time)), subject.formula(time), f"at {time} s", limits)


@pytest.fixture(scope="module")
def moved_rings(tmp_path_factory):
    """The templates with one ring a pixel out of place, each with a time and the picture that it should then show."""
    folder, cases = tmp_path_factory.mktemp("moved"), []
    for name, ring, time, expected in [("ring", "ring", 1, formulas.ring(0.62)), ("hero", "big", 0, formulas.hero(0))]:
        scene = json.loads(whorl.run("init", name, "-o", "-").stdout)
        next(node for node in scene["nodes"] if node["id"] == ring)["offset"] = [1, 0]
        (folder / f"moved-{name}.json").write_text(json.dumps(scene))
        cases.append((Subject(folder / f"moved-{name}.json", {"showLabel": False}), time, expected))
    return cases


def test_a_ring_moved_by_one_pixel_fails(play, moved_rings):
    for subject, time, expected in moved_rings:
        [frame] = play(subject, [time])
        assert any("moved" in fault for fault in faults(frame, expected))
        assert not faults(frame[:, 1:], expected[:, :-1]), "the move is all that is wrong"


@pytest.mark.parametrize(("size", "width", "move", "extra"), [(220, 16, 0.5, 0), (50, 4, 0.5, 0), (220, 16, 0, 0.01)])
def test_the_limits_see_smaller_errors_too(size, width, move, extra):
    right, wrong = formulas.Canvas(260, 260), formulas.Canvas(260, 260)
    right.ring(130, 130, size, width, 0.7)
    wrong.ring(130 + move, 130, size, width, 0.7 + extra)
    assert faults(wrong.pixels(), right.pixels(), FIGURE)
    assert not move or faults(wrong.pixels(), right.pixels(), SHARP)


def test_colours_mixed_in_srgb_would_fail():
    canvas = formulas.Canvas(160, 100)
    canvas.fill(canvas.distance(40, 50) - 30, (127.5, 0, 127.5, 1))
    assert faults(canvas.pixels()[:, :80], formulas.oklab(0.5)[:, :80])
    assert formulas.oklab_mix(formulas.RED, formulas.BLUE, 0.5).round().tolist() == [140, 83, 162], "as SwiftUI draws"


def test_half_the_blur_would_fail():
    assert faults(formulas.blur(0.5), formulas.blur(1), BLURRED)
