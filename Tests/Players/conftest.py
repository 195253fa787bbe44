"""Players and exports are shared by the whole run. A test opens its own page, and leaves nothing that others need."""

from functools import partial

import pytest

import players
from stage import FORMATS, Stage
from whorl import Exporter


@pytest.fixture(scope="session")
def export(tmp_path_factory):
    """`export("ring", "--pretty", format="svg", progress=0.5).path`, and `export.still("ring", time=0.5).path`."""
    return Exporter(tmp_path_factory.mktemp("exports"))


def shared(name, make):
    @pytest.fixture(scope="session", name=name)
    def fixture(request):
        with make(request.getfixturevalue) as player:
            yield player

    return fixture


chromium = shared("chromium", lambda _: players.Chromium())
firefox = shared("firefox", lambda _: players.Firefox())
webkit = shared("webkit", lambda _: players.WebKit())
rsvg = shared("rsvg", lambda _: players.Rsvg())
lottie_web_svg = shared("lottie_web_svg", lambda fixture: players.LottieWeb(fixture("chromium"), "svg"))
lottie_web_canvas = shared("lottie_web_canvas", lambda fixture: players.LottieWeb(fixture("chromium"), "canvas"))
rlottie = shared("rlottie", lambda _: players.RLottie())
thorvg = shared("thorvg", lambda _: players.ThorVG())
keyframe_player = shared("keyframe_player", lambda fixture: players.KeyframePlayer(fixture("chromium")))


@pytest.fixture(params=list(players.BROWSERS))
def browser(request):
    """Each of the three browsers in turn."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def stage(export, rsvg):
    return Stage(export, rsvg)


@pytest.fixture(params=list(FORMATS))
def play(request, stage):
    """`play(subject, times)` in each of the eight players in turn, in the format that it takes."""
    return partial(stage.play, request.getfixturevalue(request.param), format=FORMATS[request.param])
