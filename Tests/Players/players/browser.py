"""A browser as a player: serving files to it, running scripts in it and capturing what it shows."""

from __future__ import annotations

import base64
import http.server
import io
import math
import os
import subprocess
import tempfile
import threading
import time
import warnings
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from .player import File, Pixels, Player, PlayerError
from .processes import LOOPBACK, stop

_STAGE = """<!doctype html><body style="margin:0;overflow:hidden">
<div id=stage style="display:flex;width:max-content">
<div style="background:#000"></div><div style="background:#fff"></div></div>
<script>
var panes = (tag, width, height) => [...stage.children].map(backdrop => {
  const pane = backdrop.appendChild(document.createElement(tag));
  pane.style = `display:block;border:0;isolation:isolate;width:${width}px;height:${height}px`;
  return pane;
});
var painted = () => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
</script>"""

_LOAD_SVG = """
const [url, width, height] = args;
const roots = await Promise.all(panes("iframe", width, height).map(frame => new Promise(done => {
  frame.onload = () => done(frame.contentDocument.documentElement);
  frame.src = url;
})));
for (const svg of roots) {
  if (!svg.pauseAnimations || svg.querySelector("parsererror")) throw Error("not well-formed SVG");
  svg.pauseAnimations();
  const ownBox = () => `0 0 ${svg.width.baseVal.value} ${svg.height.baseVal.value}`;
  if (!svg.hasAttribute("viewBox")) svg.setAttribute("viewBox", ownBox());
  svg.style.width = svg.style.height = "100%";
}
const cssAnimations = roots.flatMap(svg => svg.ownerDocument.getAnimations()).filter(a => a.playState != "paused");
for (const animation of cssAnimations) animation.pause();
window.seek = seconds => {
  for (const svg of roots) svg.setCurrentTime(seconds);
  for (const animation of cssAnimations) animation.currentTime = seconds * 1000;
};
"""

#: A window may have this many times the area that it needs before it is worth resizing.
_MOST_SPARE_ROOM = 1.5


def _window_around(width: int, height: int) -> tuple[int, int]:
    """The size of a window whose viewport is at least this large, with room for the browser's own bars."""
    return max(width + 100, 600), max(height + 200, 400)


class Browser(Player):
    """Plays SMIL and CSS animations.

    Screenshots are opaque, so the file is shown on black and on white side by side
    and alpha is recovered from the difference.
    """

    def __init__(self, *, reduced_motion: bool = False, dark: bool = False) -> None:
        self.reduced_motion, self.dark = reduced_motion, dark
        self._window_area = math.inf

    def frames(self, path: File, times: Sequence[float], width: int, height: int) -> list[Pixels]:
        url = self.serve("animation.svg", Path(path).read_bytes())
        return self.play(_LOAD_SVG, url, times, width, height)

    def play(self, loader: str, source: Any, times: Sequence[float], width: int, height: int) -> list[Pixels]:
        """Run `loader`, a script that fills the panes and defines `seek`, and capture each time."""
        self._shrink_window(2 * width, height)
        self.show(_STAGE, 2 * width, height)
        self.run(loader, source, width, height)
        images = []
        for seconds in times:
            self.run("seek(args[0]); await painted()", float(seconds))
            shot = self.screenshot().astype(np.int16)
            black, white = shot[:height, :width], shot[:height, width : 2 * width]
            alpha = 255 - np.rint((white - black).mean(axis=2))
            images.append(np.dstack([black, alpha.clip(0, 255)]).astype(np.uint8))
        return images

    def serve(self, name: str, content: bytes) -> str:
        """Publish a file to the browser and return its URL."""
        self._served += 1  # a new name each time defeats the browser's cache
        (self._site / f"{self._served}-{name}").write_bytes(content)
        return f"{self._origin}/{self._served}-{name}"

    def serve_as(self, name: str, content: bytes) -> None:
        """Publish a file under the name by which a page asks for it. Use each name once: browsers cache."""
        (self._site / name).write_bytes(content)

    def open_site(self, folder: Path, page: str) -> None:
        """Publish a whole folder under a name of its own, and open the page at that path inside it."""
        self._served += 1
        (self._site / f"{self._served}-site").symlink_to(folder)
        self.command("Navigate", url=f"{self._origin}/{self._served}-site/{page}")

    def click(self, x: int, y: int, count: int = 1) -> None:
        """Press and release the mouse at a point of the viewport, as a user does."""
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            *[{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}] * count,
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}
        self.command("PerformActions", actions=[mouse])

    def show(self, html: str, width: int, height: int) -> None:
        """Open a page in a viewport of at least width x height."""
        url = self.serve("page.html", html.encode())
        try:
            self.command("Navigate", url=url)
        except PlayerError as error:
            # WebKitGTK sometimes dies between tests on a busy machine. A test starts here, so nothing is lost.
            if "invalid session id" not in str(error):
                raise
            warnings.warn(f"{type(self).__name__} was restarted: {error}", stacklevel=2)
            self._launch()
            self.command("Navigate", url=url)
        fits = "return innerWidth >= args[0] && innerHeight >= args[1]"
        if not self.run(fits, width, height):
            self._resize_window(*_window_around(width, height))
            deadline = time.monotonic() + 5
            while not self.run(fits, width, height):
                if time.monotonic() > deadline:
                    raise PlayerError(f"no room for a {width}x{height} viewport")
                time.sleep(0.05)

    def run(self, script: str, *args: Any) -> Any:
        """Run the body of an async JavaScript function; its arguments are in `args`."""
        wrapped = f"""const args = [...arguments], done = args.pop();
            (async () => {{ {script}\n}})().then(value => done({{value}}), e => done({{thrown: `${{e}}`}}))"""
        result = self.command("ExecuteAsyncScript", script=wrapped, args=args)
        if "thrown" in result:
            raise PlayerError(result["thrown"])
        return result.get("value")

    def screenshot(self) -> Pixels:
        """The viewport, as RGB."""
        png = base64.b64decode(self.command("TakeScreenshot"))
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))

    @abstractmethod
    def command(self, name: str, **body: Any) -> Any:
        """Send one WebDriver command."""

    @abstractmethod
    def _launch(self) -> dict[str, Any]:
        """Start a session and return its capabilities."""

    def _resize_window(self, width: int, height: int) -> None:
        self.command("SetWindowRect", width=width, height=height)
        self._window_area = width * height

    def _shrink_window(self, width: int, height: int) -> None:
        """A screenshot takes as long as the window is large, so a window that an earlier page needed is given up."""
        window = _window_around(width, height)
        if self._window_area > _MOST_SPARE_ROOM * window[0] * window[1]:
            # If the browser has died, `show` starts it again.
            with suppress(PlayerError):
                self._resize_window(*window)

    def _start(self) -> None:
        self._home = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self._site, self._served = self._home / "site", 0
        self._site.mkdir()
        server = http.server.ThreadingHTTPServer((LOOPBACK, 0), lambda *a: _Files(*a, directory=str(self._site)))
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        self._cleanup.callback(server.server_close)
        self._cleanup.callback(server.shutdown)
        self._origin = f"http://{LOOPBACK}:{server.server_port}"
        self.version = self._launch()["browserVersion"]

    def _spawn(self, *argv: str, **env: str) -> subprocess.Popen[bytes]:
        """Start a process group with a throwaway home; the whole group ends on exit."""
        process = subprocess.Popen(
            argv,
            env={"PATH": os.environ["PATH"], "HOME": str(self._home), "TMPDIR": str(self._home), **env},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._cleanup.callback(stop, process)
        return process


class _Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass
