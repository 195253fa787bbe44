"""One SVG file, for viewers who ask for less motion or for a dark page."""

import uuid

import pytest

import formulas
import pages
import whorl
from comparison import assert_same, faults
from players import BROWSERS
from subjects import UNVARIED, Subject

DARK = ("--appearance", "dark")
BARE_HERO = Subject("hero", {"showLabel": False})
#: An image cannot be paused, so this one rests for an hour.
RESTING_HERO = Subject("hero", {"hold": 3600})
FLOWER = Subject("flower")


@pytest.mark.parametrize("subject", [FLOWER, Subject("ring"), BARE_HERO], ids=str)
def test_the_two_pictures_of_each_test_differ(subject, stage):
    """Otherwise a browser that ignored the viewer's wish would pass."""
    assert faults(stage.exact(subject, 0.5 if subject.scene == "ring" else 1.15), stage.exact(subject))
    assert subject is FLOWER or faults(stage.exact(subject, None, *DARK), stage.exact(subject))


class TestReducedMotion:
    @pytest.fixture(scope="class", params=BROWSERS)
    @classmethod
    def browser(cls, request):
        with BROWSERS[request.param](reduced_motion=True) as browser:
            yield browser

    def test_style_rules_hold_the_flower_at_its_poster(self, browser, stage):
        assert "display" not in stage.file(FLOWER).read_text(), "the file has no second copy"
        for frame in stage.play(browser, FLOWER, [0, 2, 4.2]):
            assert_same(frame, formulas.flower(5, 0))

    def test_a_still_copy_replaces_the_ring_and_its_digits(self, browser, stage):
        ring = Subject("ring")
        assert 'display="none"' in stage.file(ring).read_text()
        for frame in stage.play(browser, ring, [0, 0.5]):
            assert_same(frame, stage.exact(ring, 1))

    def test_the_hero_cross_fades(self, browser, stage):
        times = [0, 1.1, 1.2, 2.5, 3.35]
        for time, frame in zip(times, stage.play(browser, BARE_HERO, times), strict=True):
            assert_same(frame, formulas.hero(formulas.hero_progress(time), flies=False), f"at {time} s")

    def test_the_hero_cross_fades_on_a_click_too(self, browser, stage):
        pages.show(browser, stage.file(BARE_HERO, "--interactive").read_text(), 390, 700)
        pages.seek(browser, 0)
        browser.click(10, 10)
        pages.advance(browser, 0.15)
        assert_same(pages.capture(browser, 390, 700), formulas.hero(formulas.hero_progress(1.15), flies=False))

    def test_a_countdown_keeps_counting(self, browser, stage):
        countdown = Subject("countdown")
        assert_same(stage.play(browser, countdown, [20.5])[0], stage.exact(countdown, 20.5))

    def test_the_flag_overrides_the_scene(self, browser, stage):
        [kept] = stage.play(browser, FLOWER, [2], "--reduced-motion", "keep")
        assert_same(kept, formulas.breathing_flower(2), "keep")
        for subject, time in [(Subject("countdown"), 20.5), (BARE_HERO, 2.5)]:
            [held] = stage.play(browser, subject, [time], "--reduced-motion", "poster")
            assert_same(held, stage.exact(subject, 0), f"{subject}'s poster")

    def test_it_reaches_into_an_image(self, browser, stage):
        slow = Subject("ring", {"animation": ".linear(duration: 3600)", "showLabel": False})
        pages.show(browser, pages.embedded(browser, stage.file(slow), "img"), 232, 232)
        assert_same(pages.capture(browser, 232, 232), pages.on_page(formulas.ring(0.62)))

    @pytest.mark.parametrize("subject", UNVARIED, ids=str)
    def test_the_file_shows_what_reduce_motion_exports(self, browser, subject, stage):
        time = stage.timeline(subject).sample_times()[1]
        [frame] = stage.play(browser, subject, [time])
        assert_same(frame, stage.exact(subject, time, "--reduce-motion"), limits=stage.limits(subject))


def show_snippet(browser, folder):
    """Exports both appearances, pastes what the command prints into a page, and returns what shows."""
    name = f"{uuid.uuid4().hex} & co"
    arguments = ["hero", "--set", "hold=3600", "--appearance", "both", "--snippet", "html", "-o", f"{name}.svg"]
    snippet = whorl.run("export", *arguments, cwd=folder).stdout
    for path in folder.iterdir():
        browser.serve_as(path.name, path.read_bytes())
    pages.show(browser, snippet, 390, 700)
    return pages.capture(browser, 390, 700)


def test_the_snippet_is_light_on_a_light_page(browser, stage, tmp_path):
    assert_same(show_snippet(browser, tmp_path), stage.exact(RESTING_HERO, 0))


class TestDarkMode:
    @pytest.fixture(scope="class", params=BROWSERS)
    @classmethod
    def browser(cls, request):
        with BROWSERS[request.param](dark=True) as browser:
            yield browser

    @pytest.mark.parametrize("subject", UNVARIED, ids=str)
    def test_auto_shows_the_dark_scene(self, browser, subject, stage, tmp_path):
        if subject.scene in whorl.templates():
            # Only in a file of both appearances is `.legible` not `.primary`, as test_legibility.py shows.
            source = whorl.run("init", subject.scene, "-o", "-").stdout.replace(".legible", ".primary")
            subject = Subject(tmp_path / f"{subject.scene}.json")
            subject.scene.write_text(source)
        time, size = stage.timeline(subject).sample_times()[2], stage.timeline(subject).size
        pages.show(browser, stage.file(subject).read_text(), *size)
        pages.seek(browser, time)
        expected = pages.on_page(stage.exact(subject, time, *DARK))
        assert_same(pages.capture(browser, *size), expected, limits=stage.limits(subject))

    def test_light_stays_light(self, browser, stage):
        assert_same(stage.play(browser, RESTING_HERO, [0], "--appearance", "light")[0], stage.exact(RESTING_HERO, 0))

    def test_auto_in_an_image_is_dark_except_in_webkit(self, browser, stage):
        pages.show(browser, pages.embedded(browser, stage.file(RESTING_HERO), "img"), 390, 700)
        appearance = () if isinstance(browser, BROWSERS["webkit"]) else DARK
        assert_same(pages.capture(browser, 390, 700), stage.exact(RESTING_HERO, 0, *appearance))

    def test_the_snippet_is_dark_in_every_browser(self, browser, stage, tmp_path):
        assert_same(show_snippet(browser, tmp_path), stage.exact(RESTING_HERO, 0, *DARK))
