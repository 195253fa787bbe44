"""Pictures computed from formulas alone. They share no code, fitted key or rasteriser with Whorl or a player."""

from __future__ import annotations

import math
from functools import cache

import numpy as np
import numpy.typing as npt

from players import Pixels

Field = npt.NDArray[np.float64]
#: sRGB channels from 0 to 255, and alpha from 0 to 1.
Color = tuple[float, float, float, float]

CYAN: Color = (0x32, 0xAD, 0xE6, 1)
TRACK: Color = (0x8E, 0x8E, 0x93, 0.25)

# Motion


def ease_in_out(x: float) -> float:
    """The Bézier curve with handles (0.42, 0) and (0.58, 1), held outside 0 to 1."""
    u = np.linspace(0, 1, 4001)
    return float(np.interp(x, 3 * u * (1 - u) * (0.42 * (1 - u) + 0.58 * u) + u**3, 3 * u**2 * (1 - u) + u**3))


@cache
def spring_steps(duration: float, bounce: float) -> tuple[Field, Field]:
    """SwiftUI's spring, stepped 300 times a second, as the middle of each tread and the progress there."""
    h, omega = 1 / 300, 2 * math.pi / duration
    stiffness, damping = omega**2, 2 * (1 - bounce) * omega
    x = velocity = acceleration = 0.0
    times, values = [0.0], [0.0]
    for step in range(3000):
        half = velocity + acceleration * h / 2
        x += half * h
        acceleration = stiffness * (1 - x) - damping * half
        velocity = half + acceleration * h / 2
        times.append((step + 0.5) * h)
        values.append(x)
    return np.array(times), np.array(values)


def spring_end(duration: float, bounce: float) -> float:
    """The first whole millisecond from which on the spring stays within 1/10,000 of its travel."""
    milliseconds = np.arange(9000) / 1000
    left = np.abs(1 - np.interp(milliseconds, *spring_steps(duration, bounce)))
    return float(milliseconds[np.flatnonzero(left > 1e-4)[-1] + 1])


def spring(time: float, duration: float, bounce: float) -> float:
    return float(np.interp(time, *spring_steps(duration, bounce)))


def hero_progress(time: float, bounce: float = 0) -> float:
    """A second's rest, the flight, a second's rest, and the flight back."""
    back = 2 + spring_end(0.6, bounce)
    return spring(time - 1, 0.6, bounce) if time < back else 1 - spring(time - back, 0.6, bounce)


# Colour

_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)


def oklab_mix(first: Color, second: Color, share: Field | float) -> Field:
    """Two opaque colours mixed in Oklab. Its last matrix is linear, so mixing cube roots of cones is the same."""

    def roots(color: Color) -> Field:
        value = np.array(color[:3]) / 255
        return np.asarray(
            np.cbrt(_TO_CONES @ np.where(value > 0.04045, ((value + 0.055) / 1.055) ** 2.4, value / 12.92))
        )

    amount = np.clip(share, 0, 1)[..., None]
    light = (((1 - amount) * roots(first) + amount * roots(second)) ** 3 @ np.linalg.inv(_TO_CONES).T).clip(0, 1)
    return np.asarray(255 * np.where(light > 0.0031308, 1.055 * light ** (1 / 2.4) - 0.055, 12.92 * light))


# Drawing


class Canvas:
    """Shapes are signed distances from their edge, negative inside, which give each pixel its coverage."""

    def __init__(self, width: int, height: int) -> None:
        self.x, self.y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
        self._color, self._alpha = np.zeros((height, width, 3)), np.zeros((height, width, 1))

    def pixels(self) -> Pixels:
        return np.asarray(np.rint(255 * np.dstack([self._color, self._alpha])), np.uint8)

    def distance(self, x: float, y: float) -> Field:
        return np.asarray(np.hypot(self.x - x, self.y - y))

    def box(self, left: float, top: float, right: float, bottom: float) -> Field:
        return np.asarray(np.maximum.reduce([left - self.x, self.x - right, top - self.y, self.y - bottom]))

    def cover(self, coverage: Field, color: Color | Field, opacity: float = 1, blend: str = "normal") -> None:
        """Composites by the W3C's formulas. An array as `color` holds opaque RGB, for all pixels or for each."""
        source = np.asarray(color)[..., :3] / 255
        alpha = coverage[..., None] * min(max(opacity, 0), 1) * (color[3] if isinstance(color, tuple) else 1)
        if blend == "screen":
            source = source + self._color - source * self._color
        elif blend == "multiply":
            source = source * (1 - self._alpha + self._color)
        self._color = source * alpha + self._color * (1 - alpha)
        self._alpha = alpha + self._alpha * (1 - alpha)

    def fill(self, distance: Field, color: Color | Field, opacity: float = 1, blend: str = "normal") -> None:
        self.cover(np.clip(0.5 - distance, 0, 1), color, opacity, blend)

    def ring(
        self, x: float, y: float, size: float, width: float, progress: float, color: Color = CYAN, opacity: float = 1
    ) -> None:
        """A track, and for each lap an arc with round caps, clockwise from twelve o'clock."""
        radius = size / 2
        circle = np.abs(self.distance(x, y) - radius)
        self.fill(circle - width / 2, TRACK, opacity)
        turns = np.arctan2(self.x - x, y - self.y) / math.tau % 1
        for lap in range(math.ceil(progress - 1e-9)):
            sweep = min(progress - lap, 1)
            head = self.distance(x + radius * math.sin(math.tau * sweep), y - radius * math.cos(math.tau * sweep))
            caps = np.minimum(head, self.distance(x, y - radius))
            self.fill(np.where(turns <= sweep, circle, caps) - width / 2, color, opacity)


# The built-in figures, with their default parameters and without labels


def ring(progress: float, color: Color = CYAN) -> Pixels:
    canvas = Canvas(232, 232)
    canvas.ring(116, 116, 220, 12, progress, color)
    return canvas.pixels()


def flower(petals: float, minimized: float) -> Pixels:
    canvas, whole, scale = Canvas(160, 160), math.floor(petals), 1 - 0.7 * minimized
    reach = 40 * (1 - minimized) * scale
    for index in range(whole + 1):
        angle = math.radians(240 + 90 * minimized - 360 * index / petals)
        opacity = 1 if index < whole else (petals - whole) * (whole + 1) / petals
        distance = canvas.distance(80 + reach * math.cos(angle), 80 + reach * math.sin(angle)) - 40 * scale
        canvas.fill(distance, (0, 255, 255, 0.6), opacity)
    return canvas.pixels()


def breathing_flower(time: float, petals: float = 5) -> Pixels:
    return flower(petals, ease_in_out(time / 4.2) - ease_in_out(time / 4.2 - 1))


def counting_flower(time: float) -> Pixels:
    """From 2 petals to 10 and back, half a second for each."""
    return flower(2 + sum(ease_in_out(2 * time - step) * (1 if step < 8 else -1) for step in range(16)), 0)


def hero(progress: float, flies: bool = True) -> Pixels:
    canvas = Canvas(390, 700)
    canvas.cover(np.ones_like(canvas.x), (0xF2, 0xF2, 0xF7, 1))
    canvas.cover(np.ones_like(canvas.x), (0, 0, 0, 1), 0.4 * (1 - progress))
    for own_size, width, opacity, home in [(220, 12, 1 - progress, 0), (50, 4, progress, 1)]:
        along = progress if flies else home
        size = max(220 - 170 * along, 0)
        canvas.ring(195 + 146 * along, 350 - 301 * along, size, width * size / own_size, 0.62, opacity=opacity)
    return canvas.pixels()


# The scenes in scenes/, each of which changes linearly over one second

RED: Color = (255, 0, 0, 1)
BLUE: Color = (0, 0, 255, 1)
GOLD: Color = (255, 200, 40, 1)
TEAL: Color = (20, 130, 140, 1)


def oklab(time: float) -> Pixels:
    canvas = Canvas(160, 100)
    canvas.fill(canvas.distance(40, 50) - 30, oklab_mix(RED, BLUE, time))
    canvas.fill(np.abs(canvas.distance(120, 50) - 25) - 6, oklab_mix(GOLD, TEAL, time))
    return canvas.pixels()


def linear_gradient(time: float) -> Pixels:
    canvas, top = Canvas(160, 100), 10 + 20 * min(time, 1)
    canvas.fill(canvas.box(20, top, 140, top + 60), oklab_mix(RED, BLUE, (canvas.x - 20) / 120))
    return canvas.pixels()


def radial_gradient(time: float) -> Pixels:
    canvas, radius = Canvas(160, 100), 25 + 20 * min(time, 1)
    canvas.fill(canvas.distance(80, 50) - radius, oklab_mix(GOLD, TEAL, canvas.distance(80, 50) / radius))
    return canvas.pixels()


def blur(time: float) -> Pixels:
    """A square under a Gaussian is a product of two differences of error functions."""
    canvas, sigma = Canvas(160, 160), max(16 * min(time, 1), 1e-6)
    across = np.array([math.erf((x - 55) / sigma / 2**0.5) - math.erf((x - 105) / sigma / 2**0.5) for x in canvas.x[0]])
    canvas.cover(np.outer(across, across) / 4, TEAL)
    return canvas.pixels()


def blended(time: float, mode: str, background: Color = (0, 0, 0, 0)) -> Pixels:
    canvas = Canvas(160, 100)
    canvas.cover(np.ones_like(canvas.x), background)
    canvas.fill(canvas.distance(60, 50) - 40, TEAL)
    canvas.fill(canvas.distance(120 - 40 * min(time, 1), 50) - 30, (230, 90, 60, 0.8), blend=mode)
    return canvas.pixels()
