"""A template in an image can be read on a light and on a dark page, whichever the reader's system prefers."""

from contextlib import nullcontext

import numpy as np
import pytest

import pages
from players import BROWSERS
from stage import LIGHT
from subjects import Subject

PAGES = {"white": (255, 255, 255), "dark": (13, 17, 23)}
#: What the web's accessibility guidelines ask of large text and of graphics.
LEAST_CONTRAST = 3
#: The templates that draw text or lines straight on the page.
INKED = [
    "ring",
    "countdown",
    "draw-on",
    "box-breathing",
    "spring-compare",
    "hero-compare",
    "bar-chart",
    "line-chart",
    "typewriter",
    "flow",
]


def luminance(rgb):
    channels = np.asarray(rgb, dtype=float)[..., :3] / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4) @ [
        0.2126,
        0.7152,
        0.0722,
    ]


@pytest.fixture(scope="module", params=[(name, dark) for name in BROWSERS for dark in (False, True)], ids=str)
def reader(request):
    """Reduced motion would not hold every template still, so the tests show stills."""
    name, dark = request.param
    with BROWSERS[name](dark=True) if dark else nullcontext(request.getfixturevalue(name)) as browser:
        yield browser


def least_contrast(browser, stage, subject, page):
    """Of the pixels that are black in the light appearance and white in the dark one, against the page."""
    light, dark = stage.exact(subject, None, *LIGHT), stage.exact(subject, None, "--appearance", "dark")
    ink = (light[..., :3].max(axis=2) < 8) & (dark[..., :3].min(axis=2) > 247) & (light[..., 3] == 255)
    assert ink.sum() > 20, "the template has no such ink"

    size = stage.timeline(subject).size
    image = pages.embedded(browser, stage.still(subject, None), "img")
    pages.show(browser, f'<div style="display:flex;background:rgb{page}">{image}</div>', *size)
    shown, around = np.median(luminance(pages.capture(browser, *size))[ink]) + 0.05, luminance(page) + 0.05
    return max(shown, around) / min(shown, around)


@pytest.mark.parametrize("name", INKED)
def test_a_template_can_be_read_on_both_pages(reader, name, stage):
    for page in PAGES.values():
        assert least_contrast(reader, stage, Subject(name), page) >= LEAST_CONTRAST, page


def test_primary_vanishes_on_one_of_them(reader, stage):
    ring = Subject("ring", {"labelColor": ".primary"})
    assert min(least_contrast(reader, stage, ring, page) for page in PAGES.values()) < 1.5
