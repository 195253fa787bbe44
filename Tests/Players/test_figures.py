"""The details of rings, heroes and digits that a whole picture's limits are too coarse to see."""

import json
import re

import numpy as np
import pytest

import formulas
from comparison import FIGURE, assert_same, faults
from subjects import Subject

# Rings


@pytest.mark.parametrize("progress", [0, 0.001, 0.999, 1, 1.3])
def test_ring_is_clean_at_its_seam(play, progress, request, export):
    """The arc is translucent, so that a cap which is painted twice shows."""
    subject = Subject("ring", {"progress": progress, "showLabel": False, "color": "rgba(200,40,40,0.6)"})
    first, last = play(subject, [0, 1.05])
    if request.node.callspec.params["play"] == "lottie_web_canvas":
        warnings = export(subject.scene, format="lottie", **subject.parameters).warnings
        if re.search("'ring' is trimmed.*lottie-web's canvas renderer does not draw", warnings):
            progress = 0
    seam = np.s_[:40, 86:146]
    assert_same(first[seam], formulas.ring(0)[seam], "the empty ring")
    expected = formulas.ring(progress, (200, 40, 40, 0.6))
    assert_same(last, expected, "the ring", FIGURE)
    assert_same(last[seam], expected[seam], "the seam")


def test_a_stray_dot_would_fail():
    assert faults(formulas.ring(1e-6)[:40, 86:146], formulas.ring(0)[:40, 86:146])


# The hero


def painted_box(frame):
    """Width, height and centre of all that differs from the backdrop."""
    ink = np.abs(frame[..., :3].astype(int) - frame[-1, 0, :3]).max(axis=2) > 3
    columns, rows = np.flatnonzero(ink.any(axis=0)), np.flatnonzero(ink.any(axis=1))
    left, right, top, bottom = columns[0], columns[-1] + 1, rows[0], rows[-1] + 1
    return (right - left, bottom - top), ((left + right) / 2, (top + bottom) / 2)


FLIGHT = [1.05, 1.1, 1.15, 1.2, 1.3, 1.4, 1.6]


def measure_flight(stage, chromium, **parameters):
    """A full black arc makes the ring's whole outline visible, also while it fades."""
    subject = Subject("hero", {"showLabel": False, "progress": 1, "color": "#000", **parameters})
    return [painted_box(frame) for frame in stage.play(chromium, subject, [0.5, *FLIGHT, 2.5])]


def wrong_sizes(boxes, bounce=0):
    """In flight the small ring, scaled to the shared frame, is the wider: 54/50 of it."""
    flight = [1.08 * (220 - 170 * formulas.hero_progress(time, bounce)) for time in FLIGHT]
    # Each side's edge pixel counts whole, however little of it is painted.
    return [
        (size, expected)
        for (size, _), expected in zip(boxes, [232, *flight, 54], strict=True)
        if not all(expected - 0.5 <= side <= expected + 2 for side in size)
    ]


@pytest.mark.parametrize("bounce", [0, 0.4])
def test_hero_shrinks_as_it_flies(stage, chromium, bounce):
    boxes = measure_flight(stage, chromium, bounce=bounce)
    assert boxes[0] == ((232, 232), (195, 350))
    assert boxes[-1][0] == pytest.approx((54, 54), abs=1 if bounce else 0)
    assert not wrong_sizes(boxes, bounce)


def test_a_hero_that_only_slides_fails_by_size_alone(stage, chromium):
    sliding, scaling = measure_flight(stage, chromium, mode="position"), measure_flight(stage, chromium, bounce=0)
    assert len(wrong_sizes(sliding)) == len(FLIGHT)
    assert (sliding[0], sliding[-1]) == (scaling[0], scaling[-1]), "its ends are right"
    for (_, centre), (_, right) in zip(sliding[1:4], scaling[1:4], strict=True):
        assert centre == pytest.approx(right, abs=1), "and so is its centre, until the canvas cuts it off"


# Digits


@pytest.fixture(scope="module")
def label(stage, tmp_path_factory):
    """A text that never changes, in the place and size of a ring's label."""
    path = tmp_path_factory.mktemp("label") / "label.json"
    node = {"type": "text", "text": "$text", "fontSize": 52.8, "weight": "semibold"}
    path.write_text(json.dumps({"whorl": 1, "size": 220, "params": {"text": {"default": ""}}, "nodes": [node]}))
    return lambda text: stage.exact(Subject(path, {"text": text}))


def test_ten_minute_countdown_shows_the_time_left(play, label):
    shown = {0: "10:00", 0.95: "10:00", 1.05: "9:59", 61.5: "8:59", 299.95: "5:01", 412.5: "3:08", 599.95: "0:01"}
    shown |= {600: "0:00", 601: "0:00"}
    frames = play(Subject("countdown", {"seconds": 600, "lineWidth": 0, "labelColor": "black"}), list(shown))
    for frame, (time, text) in zip(frames, shown.items(), strict=True):
        assert_same(frame, label(text), f"{text} at {time} s")


def test_percentage_follows_the_ring(play, label):
    times = [0, 0.2, 0.4, 0.8, 1]
    frames = play(Subject("ring", {"progress": 1, "lineWidth": 0, "labelColor": "black"}), times)
    for frame, time in zip(frames, times, strict=True):
        assert_same(frame, label(f"{round(100 * formulas.ease_in_out(time))}%"), f"at {time} s")


@pytest.mark.parametrize(("text", "other"), [("3:08", "3:00"), ("3:08", "3:09"), ("9:59", "8:59"), ("0:05", "0:06")])
def test_a_wrong_digit_would_fail(label, text, other):
    assert faults(label(other), label(text))
