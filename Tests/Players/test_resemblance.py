"""The measure for conversions forgives what players always differ in, and nothing that a viewer would see."""

import numpy as np
import pytest

from resemblance import MOST_WRONG, fitted_size, wrong_share

CLEAR, WHITE, RED = (0, 0, 0, 0), (255, 255, 255, 255), (255, 0, 0, 255)


def picture(*squares, backdrop=CLEAR):
    """Each square is its left edge, its side and its colour."""
    pixels = np.full((256, 256, 4), backdrop, np.uint8)
    for left, side, color in squares:
        pixels[100 : 100 + side, left : left + side] = color
    return pixels


@pytest.mark.parametrize("converted", [picture((51, 50, RED)), picture((50, 50, (230, 20, 0, 255)))])
def test_a_pixel_of_shift_and_a_slight_tint_are_forgiven(converted):
    assert wrong_share(picture((50, 50, RED)), converted) == 0


@pytest.mark.parametrize("converted", [picture((53, 50, RED)), picture((50, 50, (200, 0, 0, 255))), picture()])
def test_a_move_another_colour_and_a_missing_shape_are_not(converted):
    assert wrong_share(picture((50, 50, RED)), converted) > MOST_WRONG
    assert wrong_share(converted, picture((50, 50, RED))) > MOST_WRONG


def test_an_opaque_backdrop_does_not_hide_a_small_loss():
    original = picture((50, 50, RED), (150, 10, RED), backdrop=WHITE)
    assert wrong_share(original, picture((50, 50, RED), backdrop=WHITE)) == 100 / 2600


def test_one_stray_pixel_does_not_fail_an_empty_frame():
    assert 0 < wrong_share(picture(), picture((50, 1, RED))) < MOST_WRONG


def test_a_canvas_is_drawn_at_256_pixels_and_never_vanishes():
    assert fitted_size(24, 12) == (256, 128)
    assert fitted_size(1, 4000) == (1, 256)
