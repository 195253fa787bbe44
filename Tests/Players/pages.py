"""Web pages that embed SVG files as people do."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from players import Browser, Pixels, flatten

_STYLE = "body{margin:0;display:flex;align-items:start;width:max-content;overflow:hidden;background:#fff}"
_PAINTED = "await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def show(browser: Browser, body: str, width: int, height: int) -> None:
    """Opens a white page that lays its children out in a row, from the top left corner."""
    browser.show(f"<!doctype html><meta charset=utf-8><style>{_STYLE}</style><body>{body}", width, height)


def embedded(browser: Browser, path: Path, how: str) -> str:
    """The markup that shows a file `inline`, in an `img` or in an `object`."""
    if how == "inline":
        return path.read_text()
    url = browser.serve("picture.svg", path.read_bytes())
    return f'<img src="{url}">' if how == "img" else f'<object type="image/svg+xml" data="{url}"></object>'


def seek(browser: Browser, *times: float) -> None:
    """Pauses the page's inline and `object` SVGs, each at its own time."""
    browser.run(
        """document.querySelectorAll("svg, object").forEach((element, index) => {
             const svg = element.contentDocument?.documentElement ?? element;
             svg.pauseAnimations();
             svg.setCurrentTime(args[index]);
           })""",
        *times,
    )


def advance(browser: Browser, seconds: float) -> None:
    """Moves the clock of the page's paused inline SVG on, once it has taken note of any click."""
    browser.run(
        f"""{_PAINTED}; const svg = document.querySelector("svg");
            svg.setCurrentTime(svg.getCurrentTime() + args[0])""",
        seconds,
    )


def capture(browser: Browser, width: int, height: int) -> Pixels:
    """The top left of the open page, as opaque RGBA."""
    browser.run(_PAINTED)
    return _opaque(browser.screenshot()[:height, :width])


def on_page(picture: Pixels) -> Pixels:
    """What `capture` gives where the page shows this picture."""
    return _opaque(flatten(picture))


def _opaque(rgb: Pixels) -> Pixels:
    return np.dstack([rgb, np.full(rgb.shape[:2], 255, np.uint8)])
