"""Real SVG, Lottie and keyframe players behind one interface.

    with Firefox() as player:
        images = player.frames("ring.svg", [0.0, 0.25], 400, 300)

Times are seconds from the start. Images are (height, width, 4) uint8 RGBA with premultiplied alpha, so invisible
colour never counts as a difference.
"""

from .browser import Browser
from .engines import Chromium, Firefox, WebKit
from .keyframes import KeyframePlayer
from .lottie import LottieWeb, RLottie, ThorVG
from .player import Pixels, Player, PlayerError, flatten
from .rsvg import Rsvg

BROWSERS: dict[str, type[Browser]] = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}

__all__ = [
    "BROWSERS",
    "Browser",
    "Chromium",
    "Firefox",
    "KeyframePlayer",
    "LottieWeb",
    "Pixels",
    "Player",
    "PlayerError",
    "RLottie",
    "Rsvg",
    "ThorVG",
    "WebKit",
    "flatten",
]
