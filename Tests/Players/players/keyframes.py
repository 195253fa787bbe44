"""The reference player for keyframe JSON that ships with the docs."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from .browser import Browser
from .player import File, Pixels, Player

_SCRIPT = Path(__file__).parents[3] / "docs/keyframe-player.js"

_DRAW = """
const [script, json, times, width, height] = args, file = JSON.parse(json);
(0, eval)(script);
await WhorlPlayer.load(file);
const scale = Math.min(width / file.size[0], height / file.size[1]);
return times.map(seconds => {
  const canvas = Object.assign(document.createElement("canvas"), {width, height}), context = canvas.getContext("2d");
  context.setTransform(scale, 0, 0, scale, (width - file.size[0] * scale) / 2, (height - file.size[1] * scale) / 2);
  WhorlPlayer.draw(context, file, seconds);
  return canvas.toDataURL().split(",")[1];
});
"""


class KeyframePlayer(Player):
    def __init__(self, browser: Browser) -> None:
        self.browser = browser

    def _start(self) -> None:
        self.version, self._script = "1", _SCRIPT.read_text()

    def frames(self, path: File, times: Sequence[float], width: int, height: int) -> list[Pixels]:
        self.browser.show("<!doctype html>", 1, 1)
        encoded = self.browser.run(_DRAW, self._script, Path(path).read_text(), list(times), width, height)
        return [np.array(Image.open(io.BytesIO(base64.b64decode(png))).convert("RGBa")) for png in encoded]
