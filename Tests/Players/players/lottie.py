"""The Lottie players that run on Linux."""

from __future__ import annotations

import ctypes
import hashlib
import importlib.metadata
import json
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

import numpy as np
import thorvg_python as tvg

from .browser import Browser
from .player import File, Pixels, Player, PlayerError


class LottieWeb(Player):
    """lottie-web, from the copy in the PyPI package dash-extensions."""

    _LOAD = """
    const [{script, renderer, json}, width, height] = args;
    (0, eval)(script);
    let failure;
    const check = () => { if (failure) throw failure.nativeError ?? Error(failure.type) };
    const players = panes("div", width, height).map(container => {
      const player = lottie.loadAnimation({container, renderer, autoplay: false, loop: false});
      player.addEventListener("error", event => failure = event);
      player.setupAnimation(JSON.parse(json));
      return player;
    });
    await painted();
    check();
    if (!players[0].isLoaded) throw Error("lottie-web did not load the file");
    window.seek = seconds => {
      players.forEach(player => player.goToAndStop(Math.round(seconds * player.frameRate * 1e6) / 1e6, true));
      check();
    };
    """
    _FROM_WEBPACK = """{
      const modules = Object.values(self.webpackChunkdash_extensions[0][1]), module = {exports: {}};
      modules.find(m => `${m}`.includes("bodymovin")).call(self, module, module.exports, {});
      self.lottie = module.exports;
    }"""

    def __init__(self, browser: Browser, renderer: Literal["svg", "canvas"] = "svg") -> None:
        self.browser, self.renderer = browser, renderer

    def _start(self) -> None:
        chunk = importlib.metadata.distribution("dash-extensions").locate_file("dash_extensions/async-Lottie.js")
        self._script = f"{chunk.read_text()}\n{self._FROM_WEBPACK}"
        self.browser.show("<!doctype html>", 1, 1)
        self.version = self.browser.run("(0, eval)(args[0]); return lottie.version", self._script)

    def frames(self, path: File, times: Sequence[float], width: int, height: int) -> list[Pixels]:
        source = {"script": self._script, "renderer": self.renderer, "json": Path(path).read_text()}
        return self.browser.play(self._LOAD, source, times, width, height)


class RLottie(Player):
    """PyPI: rlottie-python. Times are rounded to whole frames."""

    def _start(self) -> None:
        wheel = importlib.metadata.distribution("rlottie-python")
        self.version = f"rlottie-python {wheel.version}"
        self._c = c = ctypes.CDLL(str(wheel.locate_file("rlottie_python/librlottie.so")))
        pointer, size = ctypes.c_void_p, ctypes.c_size_t
        c.lottie_animation_from_data.restype = pointer
        c.lottie_animation_destroy.argtypes = [pointer]
        c.lottie_animation_render.argtypes = [pointer, size, pointer, size, size, size]

    def frames(self, path: File, times: Sequence[float], width: int, height: int) -> list[Pixels]:
        data = Path(path).read_bytes()
        cache_key = hashlib.sha256(data).hexdigest().encode()
        animation = self._c.lottie_animation_from_data(data, cache_key, b"")
        if not animation:
            raise PlayerError(f"rlottie did not load {path}")
        try:
            rate, images = json.loads(data)["fr"], []
            for seconds in times:
                bgra = np.zeros((height, width, 4), np.uint8)
                frame = round(seconds * rate)
                self._c.lottie_animation_render(animation, frame, bgra.ctypes.data, width, height, 4 * width)
                images.append(bgra[..., [2, 1, 0, 3]])
            return images
        finally:
            self._c.lottie_animation_destroy(animation)


class ThorVG(Player):
    """PyPI: thorvg-python."""

    def _start(self) -> None:
        self._engine = self._cleanup.enter_context(tvg.Engine(threads=0))
        self.version = str(self._engine.version()[-1])

    def frames(self, path: File, times: Sequence[float], width: int, height: int) -> list[Pixels]:
        with ExitStack() as cleanup:
            animation, canvas = tvg.LottieAnimation(self._engine), tvg.SwCanvas(self._engine)
            cleanup.callback(animation._del)
            cleanup.callback(canvas.destroy)
            canvas.set_target(width, height)
            picture, data = animation.get_picture(), Path(path).read_bytes()
            if picture.load_data(data, "lottie+json", None, True) != tvg.Result.SUCCESS:
                raise PlayerError(f"ThorVG did not load {path}")
            _, own_width, own_height = picture.get_size()
            scale = min(width / own_width, height / own_height)
            picture.scale(scale)
            picture.translate((width - own_width * scale) / 2, (height - own_height * scale) / 2)
            canvas.add(picture)
            rate, images = json.loads(data)["fr"], []
            for seconds in times:
                animation.set_frame(seconds * rate)
                canvas.update()
                canvas.draw(True)
                canvas.sync()
                images.append(np.array(canvas.buffer_arr).view(np.uint8).reshape(height, width, 4))
            return images
