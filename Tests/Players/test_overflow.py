"""Nothing is cut off at the edge of the canvas, overshoot included."""

import numpy as np
import pytest

import pages
import whorl
from subjects import Subject

MARGIN = 24
#: Drawn at twice its size, so that to ignore the antialiased row along the edge is to ignore half a pixel.
ZOOM = 2


def telling_times(timeline):
    """Easings never overshoot, so a property's extremes are at keys. Even steps catch what properties do together."""
    keys = sorted({key["t"] for track in timeline.tracks for key in track["keys"]})
    return [*keys[:: len(keys) // 40 + 1], *np.linspace(0, timeline.duration, 16).tolist()]


def paint_outside(browser, width, height, level, blend):
    """How far the margin of the open page strays from a backdrop of this grey, when its copies blend in this mode."""
    backdrop = f"rgb({level} {level} {level})"
    browser.run(
        """document.body.style.background = args.shift();
           for (const {style} of document.querySelectorAll("div")) [style.background, style.mixBlendMode] = args""",
        backdrop,
        "none" if blend == "normal" else backdrop,
        blend,
    )
    paint = np.abs(pages.capture(browser, width, height)[..., :3].astype(int) - level)
    assert paint.shape[:2] == (height, width)
    paint[MARGIN - 1 : 1 - MARGIN, MARGIN - 1 : 1 - MARGIN] = 0
    return paint.max()


def overflow(browser, stage, subject):
    """The strongest paint outside the canvas at any of the times, in levels. All times are stacked in one page."""
    timeline = stage.timeline(subject)
    times, (width, height) = telling_times(timeline), (ZOOM * side + 2 * MARGIN for side in timeline.size)
    svg = stage.file(subject, "--id-prefix", "copy").read_text()
    layers = "".join(f"<div>{svg.replace('copy_', f'copy{index}_')}</div>" for index in range(len(times)))
    style = f"""<style>div {{ position: absolute; padding: {MARGIN}px }}
        svg {{ display: block; overflow: visible; width: {ZOOM * timeline.size[0]}px; height: auto }}</style>"""
    pages.show(browser, style + layers, width, height)
    pages.seek(browser, *times)

    # Blending is slow, and is needed only to weigh what a plain stack shows to be there.
    if not any(paint_outside(browser, width, height, level, "normal") for level in (255, 0)):
        return 0
    # White paint shows only on black. Blending keeps each pixel's strongest paint, where stacking would add it up.
    return max(
        paint_outside(browser, width, height, level, blend) for level, blend in [(255, "darken"), (0, "lighten")]
    )


@pytest.mark.parametrize("name", whorl.templates())
def test_template_stays_on_its_canvas(browser, name, stage):
    if stage.exact(Subject(name))[[0, 0, -1, -1], [0, -1, 0, -1], 3].all():
        pytest.skip("it has a background, so its canvas is a screen that things may leave")
    assert overflow(browser, stage, Subject(name)) <= 3


def test_an_overshoot_of_two_pixels_would_fail(browser, stage, tmp_path):
    """The dot rests against the edge, and its spring carries it 4% of 50 px further."""
    (tmp_path / "overshoot.json").write_text(
        """{"whorl": 1, "size": [70, 30],
            "nodes": [{"id": "dot", "type": "circle", "size": 20, "position": [10, 15], "fill": "#fff"}],
            "timeline": [{"animation": ".bouncy", "set": {"dot.position": [60, 15]}}]}"""
    )
    assert overflow(browser, stage, Subject(tmp_path / "overshoot.json")) > 128
