"""Tells a right picture from a wrong one, although no two rasterisers agree on the pixels of an edge."""

from __future__ import annotations

import math
import os
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
from PIL import Image

from players import Pixels, flatten

Levels = npt.NDArray[np.int16]

#: Players round each translucent layer to 8 bits in their own way, which adds up to this many levels.
_ROUNDING = 3
#: No measure looks further than this many pixels from a pixel that differs from the backdrop.
_REACH = 6


@dataclass(frozen=True)
class Limits:
    """A pixel's ink is its distance from the backdrop, the picture's commonest colour, in its worst channel."""

    #: How far the picture may have moved, in pixels, judged by its edges.
    shift: float = 0.4
    #: How far the ink's centroid may move, in pixels.
    centroid: float = math.inf
    #: By what share the amount of ink may differ.
    area: float = 0.03
    #: What share of the inked pixels may be more than 32 levels off.
    outliers: float = 0.08
    #: How many levels a colour may be off, away from edges.
    color: int = 8


SHARP = Limits()
#: The centroid suits one figure on a clear canvas. Among far-flung parts, slightly bolder text already moves it.
FIGURE = Limits(centroid=0.4)
#: Players only approximate a Gaussian, each in its own way.
BLURRED = Limits(area=0.06, color=24)


def _neighbourhood_range(image: Levels) -> Levels:
    height, width, _ = image.shape
    padded = np.pad(image, ((1, 1), (1, 1), (0, 0)))
    shifts = [padded[y : y + height, x : x + width] for y in range(3) for x in range(3)]
    return _worst(np.maximum.reduce(shifts) - np.minimum.reduce(shifts))


def _worst(difference: Levels) -> Levels:
    return np.asarray(np.maximum.reduce(np.abs(np.moveaxis(difference, 2, 0)).copy()))


def _centroid(ink: Levels) -> complex:
    columns, rows = ink.sum(axis=0), ink.sum(axis=1)
    return complex(columns @ np.arange(len(columns)), rows @ np.arange(len(rows))) / int(ink.sum())


def _shift(seen: Levels, expected: Levels) -> float:
    """The length of the move that best explains the difference, by least squares (Lucas and Kanade, 1981)."""

    def smoothed(image: Levels) -> npt.NDArray[np.float32]:
        result = image.astype(np.float32)
        for _ in range(2):
            result = result[:-2] + result[1:-1] + result[2:]
            result = result[:, :-2] + result[:, 1:-1] + result[:, 2:]
        return result

    down, across = (slope.ravel() for slope in np.gradient(smoothed(seen + expected) / 2, axis=(0, 1)))
    is_sloped = (down != 0) | (across != 0)
    slopes = np.stack([across[is_sloped], down[is_sloped]], axis=1)
    return float(np.hypot(*np.linalg.lstsq(slopes, smoothed(expected - seen).ravel()[is_sloped], rcond=0.05)[0]))


def _busy_part(seen: Pixels, expected: Pixels, backdrop: np.uint32) -> tuple[slice, slice]:
    """The rows and columns outside which both pictures are only backdrop, and so add nothing to any measure."""
    is_busy = (_packed(seen) != backdrop) | (_packed(expected) != backdrop)
    rows, columns = (np.flatnonzero(is_busy.any(axis=axis)) for axis in (1, 0))
    return np.s_[
        max(rows[0] - _REACH, 0) : rows[-1] + _REACH + 1, max(columns[0] - _REACH, 0) : columns[-1] + _REACH + 1
    ]


def _packed(picture: Pixels) -> npt.NDArray[np.uint32]:
    """One number for each pixel."""
    return np.ascontiguousarray(picture).view(np.uint32)[..., 0]


def faults(seen: Pixels, expected: Pixels, limits: Limits = SHARP) -> list[str]:
    """Each limit that `seen` breaks; empty when it shows the expected picture."""
    if seen.shape != expected.shape:
        raise ValueError(f"a picture of {seen.shape} cannot be compared with one of {expected.shape}")
    if np.array_equal(seen, expected):
        return []
    colors, counts = np.unique(_packed(expected), return_counts=True)
    backdrop: Levels = colors[[counts.argmax()]].view(np.uint8).astype(np.int16)
    part = _busy_part(seen, expected, colors[counts.argmax()])
    seen, reference = seen[part], expected[part].astype(np.int16)

    signed: Levels = seen.astype(np.int16) - reference
    # One level of rounding on a wide faint part, such as a ring's track, would move the centroid by half a pixel.
    signed -= signed.clip(-_ROUNDING, _ROUNDING)
    if not signed.any():
        return []
    seen_ink, expected_ink = _worst(reference + signed - backdrop), _worst(reference - backdrop)
    difference, inked = _worst(seen.astype(np.int16) - reference), np.count_nonzero(np.maximum(seen_ink, expected_ink))

    found = []
    if (outliers := np.count_nonzero(difference > 32)) > limits.outliers * inked:
        found.append(f"{outliers} pixels are over 32 levels off, and {inked} are inked")
    is_off = (difference > limits.color) & (_neighbourhood_range(reference) <= 24)
    if is_off.sum() > 0.005 * inked:
        found.append(f"{is_off.sum()} pixels away from edges are up to {difference[is_off].max()} levels off")
    amounts = int(seen_ink.sum()), int(expected_ink.sum())
    if abs(amounts[0] - amounts[1]) > limits.area * amounts[1]:
        found.append(f"the amount of ink is {amounts[0]}, not {amounts[1]}")
    if (shift := _shift(reference + signed, reference)) > limits.shift:
        found.append(f"it has moved by {shift:.2f} px")
    if min(amounts) and (moved := abs(_centroid(seen_ink) - _centroid(expected_ink))) > limits.centroid:
        found.append(f"the centroid is {moved:.2f} px off")
    return found


def assert_same(seen: Pixels, expected: Pixels, what: str = "the picture", limits: Limits = SHARP) -> None:
    """On failure, saves what was seen, what was expected and their difference side by side."""
    if not (found := faults(seen, expected, limits)):
        return
    test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition("::")[2].removesuffix(" (call)")
    path = Path(__file__).parents[2] / ".build/player-failures" / (re.sub(r"[^\w.]+", "-", f"{test} {what}") + ".png")
    path.parent.mkdir(parents=True, exist_ok=True)
    difference = np.dstack([_worst(seen.astype(np.int16) - expected).astype(np.uint8)] * 3)
    Image.fromarray(np.hstack([flatten(seen), flatten(expected), difference])).save(path)
    raise AssertionError(f"{what}: {'; '.join(found)} (see {path})")
