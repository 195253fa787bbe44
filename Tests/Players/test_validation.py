"""What `whorl validate` calls an error in other people's SVG is what Chromium does not play."""

import pytest

import pages
import whorl
from comparison import faults


def animate(name, values, more=""):
    return f'<animate attributeName="{name}" values="{values}" dur="1s" {more}/>'


TURN = '<animateTransform attributeName="transform" type="rotate" values="0;60" dur="1s"/>'

#: Each is an animation that shows 1.25 s in, and a slip in it.
SLIPS = {
    "element's case": (TURN.replace("1s", "2s"), "animateTransform", "animatetransform"),
    "attribute's case": (animate("x", "0;80", 'repeatCount="2"'), "repeatCount", "repeatcount"),
    "commas": (animate("x", "0;40;0", 'repeatCount="2"'), ";", ", "),
    "not a number": (animate("opacity", "0;0.5", 'repeatCount="2"'), "0.5", "NaN"),
    "not a colour": (animate("fill", "red;Teal", 'repeatCount="2"'), "Teal", "notacolor"),
    "five hex digits": (animate("fill", "red;#123456", 'repeatCount="2"'), "56", "5"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_that_stops_the_motion_is_an_error(slip, chromium, tmp_path):
    def judge(animation):
        path = tmp_path / "file.svg"
        path.write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">'
            f'<rect width="50" height="50" fill="green">{animation}</rect></svg>'
        )
        pages.show(chromium, pages.embedded(chromium, path, "object"), 99, 99)
        pages.seek(chromium, 1.25)
        return pages.capture(chromium, 99, 99), whorl.run("validate", path, check=False).returncode

    good, right, wrong = SLIPS[slip]
    (still, _), (moving, passed), (dropped, failed) = map(judge, ["", good, good.replace(right, wrong)])
    assert faults(moving, still)
    assert not faults(dropped, still)
    assert (passed, failed) == (0, 1)
