"""Says how much of a converted animation's picture is not what the original shows.

Two different players draw the two pictures, so the measure forgives their smoothing of edges and a pixel of shift. It
finds what is missing, misplaced or miscoloured. `comparison.py` has the finer limits for Whorl's own scenes.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import numpy.typing as npt
from numpy.lib.stride_tricks import sliding_window_view

from players import Pixels

Marks = npt.NDArray[np.bool_]

#: A conversion is right if no more than this share of any of its frames is wrong.
MOST_WRONG = 0.01
#: The pictures to compare are this many pixels long on their longer side.
SIDE = 256

#: How many levels of 255 a channel may lie outside all that the other picture has nearby.
_SLACK = 32
#: A pixel within this many levels of the commonest colour is backdrop.
_FAINTEST_INK = 8
#: A nearly empty frame is judged as if this share of it were inked, so that one stray pixel does not fail it.
_LEAST_INK = 0.01


def fitted_size(width: float, height: float) -> tuple[int, int]:
    """The whole pixels in which to draw a canvas of this size."""
    scale = SIDE / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def wrong_share(original: Pixels, converted: Pixels) -> float:
    """The pixels that either picture has and the other has nowhere near, as a share of the inked pixels."""
    # The outermost pixels are left out, since players smooth the canvas's own edge in different ways.
    inside = np.s_[1:-1, 1:-1]
    original, converted = original[inside], converted[inside]

    backdrop = _commonest_color(original)
    is_inked = _differs(original, backdrop) | _differs(converted, backdrop)
    is_wrong = _is_unexplained(original, by=converted) | _is_unexplained(converted, by=original)
    return float(is_wrong.sum()) / max(float(is_inked.sum()), _LEAST_INK * is_inked.size)


def worst_share(originals: Sequence[Pixels], conversions: Sequence[Pixels]) -> float:
    """The `wrong_share` of the worst frame."""
    return max(wrong_share(*pair) for pair in zip(originals, conversions, strict=True))


def _commonest_color(picture: Pixels) -> Pixels:
    packed = picture.copy().view(np.uint32).ravel()
    _, firsts, counts = np.unique(packed, return_index=True, return_counts=True)
    return np.asarray(picture.reshape(-1, 4)[firsts[counts.argmax()]])


def _differs(picture: Pixels, color: Pixels) -> Marks:
    return np.asarray(np.any(np.abs(picture.astype(int) - color) > _FAINTEST_INK, axis=2))


def _is_unexplained(picture: Pixels, by: Pixels) -> Marks:
    """Where a channel is far above or below all nine pixels around the same place in the other picture."""
    padded = np.pad(by.astype(np.int16), ((1, 1), (1, 1), (0, 0)), mode="edge")
    neighbours = sliding_window_view(padded, by.shape).reshape(9, *by.shape)
    is_too_low = picture < neighbours.min(axis=0) - _SLACK
    is_too_high = picture > neighbours.max(axis=0) + _SLACK
    return np.asarray(np.any(is_too_low | is_too_high, axis=2))
