"""SVG files in other people's pages: stripped, inlined, clicked, and holding other people's text."""

import json
import time as clock

import pytest

import pages
import whorl
from comparison import assert_same, faults
from players import WebKit
from stage import without
from subjects import SCENES, SUBJECTS, Subject

ANIMATIONS = {"animate", "animateTransform", "animateMotion", "set"}
SECOND = ("--id-prefix", "second")

# Where nothing animates, or styles are stripped


@pytest.mark.parametrize("subject", SUBJECTS, ids=str)
def test_a_static_viewer_shows_the_poster(subject, stage):
    poster = stage.exact(subject, stage.timeline(subject).file.get("poster", 0))
    assert_same(stage.draw(subject, stage.file(subject)), poster, limits=stage.limits(subject))


@pytest.mark.parametrize("name", ["ring", "flower-petals", "hero"])
def test_a_sanitised_file(browser, name, stage, tmp_path):
    subject = Subject(name)
    path, size, time = stage.file(subject), stage.timeline(subject).size, 0.4 if name == "ring" else 1.15
    assert faults(stage.exact(subject, time), stage.exact(subject)), "the time tells motion from the poster"
    [frame] = browser.frames(without(path, ANIMATIONS, tmp_path / "still.svg"), [time], *size)
    assert_same(frame, stage.exact(subject), "without animations, the poster")
    [frame] = browser.frames(without(path, {"style"}, tmp_path / "plain.svg"), [time], *size)
    assert_same(frame, stage.exact(subject, time), "without styles, the light motion")


# Inline

#: Pairs that differ only in what their ids and classes stand for.
TWINS = {
    "shared petals": (Subject("flower"), Subject("flower", {"color": "#c03", "duration": 2})),
    "digits": (Subject("countdown", {"seconds": 45}), Subject("countdown", {"seconds": 87, "size": 150})),
    "gradients": (Subject(SCENES / "linear-gradient.json"), Subject(SCENES / "radial-gradient.json")),
}


def assert_row(browser, stage, shown):
    row, left = pages.capture(browser, 500, 240), 0
    for subject, time in shown:
        width, height = stage.timeline(subject).size
        expected = pages.on_page(stage.exact(subject, time))
        assert_same(row[:height, left : left + width], expected, f"{subject} at {time} s")
        left += width


@pytest.mark.parametrize("kind", TWINS)
def test_two_files_in_one_page_keep_apart(browser, kind, stage):
    pages.show(browser, "".join(stage.file(subject).read_text() for subject in TWINS[kind]), 500, 240)
    names = browser.run("""return [...document.querySelectorAll("svg")].map(svg =>
        [...svg.querySelectorAll("*")].flatMap(element => [element.id, ...element.classList]).filter(Boolean))""")
    assert names[0]
    assert set(names[0]).isdisjoint(names[1])
    pages.seek(browser, 0.5, 1.5)
    assert_row(browser, stage, zip(TWINS[kind], [0.5, 1.5], strict=True))


#: Two copies of one file have the same ids, and a reference finds the first. Only `--id-prefix` can part them.
CROSSTALK = {
    ("gradients", "hidden"): {"chromium", "firefox"},
    ("shared petals", "paused"): {"chromium", "webkit"},
}


@pytest.mark.parametrize(
    ("first", "options"),
    [("in step", ()), ("hidden", ()), ("paused", ()), ("hidden", SECOND), ("paused", SECOND)],
    ids=lambda value: value if isinstance(value, str) else "id-prefix" if value else "same ids",
)
@pytest.mark.parametrize("kind", TWINS)
def test_one_file_twice(browser, kind, first, options, stage, request):
    if not options and request.node.callspec.params["browser"] in CROSSTALK.get((kind, first), ()):
        reason = f"the second copy takes its {kind} from the first, which is {first}"
        request.applymarker(pytest.mark.xfail(reason=reason, raises=AssertionError))
    subject = TWINS[kind][0]
    copies = [stage.file(subject).read_text(), stage.file(subject, *options).read_text()]
    pages.show(browser, f"<div {'hidden' * (first == 'hidden')}>{copies[0]}</div>{copies[1]}", 500, 240)
    times = [0 if first == "paused" else 1.5, 1.5]
    pages.seek(browser, *times)
    assert_row(browser, stage, [(subject, time) for time in times[first == "hidden" :]])


# Clicks


def await_picture(browser, expected, what):
    """Events start motion on the real clock, so this waits for the picture to come, and to stay."""
    deadline, height, width = clock.monotonic() + 15, *expected.shape[:2]
    while faults(pages.capture(browser, width, height), expected) and clock.monotonic() < deadline:
        clock.sleep(0.1)
    clock.sleep(0.3)
    assert_same(pages.capture(browser, width, height), expected, what)


@pytest.mark.parametrize("how", ["inline", "object"])
def test_clicks_collapse_and_expand_the_hero(browser, how, stage):
    """With no hold, a file that played by itself would never stay at either end."""
    hero = Subject("hero", {"duration": 0.2, "hold": 0})
    expanded, collapsed = (stage.exact(Subject("hero"), time) for time in (0, 2.5))
    pages.show(browser, pages.embedded(browser, stage.file(hero, "--interactive"), how), 390, 700)
    await_picture(browser, expanded, "before any click")
    for count, expected in enumerate([collapsed, expanded, collapsed, expanded], 1):
        browser.click(100, 200)
        await_picture(browser, expected, f"after click {count}")


def test_a_double_click_does_not_select_the_picture(browser, stage):
    ring = Subject("ring", {"showLabel": False, "animation": ".linear(duration: 0.05)"})
    pages.show(browser, stage.file(ring, "--interactive").read_text(), 232, 232)
    browser.click(116, 116, count=2)
    await_picture(browser, pages.on_page(stage.exact(ring)), "after the clicks")


CLICKABLE = [Subject(scene) for scene in ("hero", "rest-timer", SCENES / "adaptive.json", SCENES / "repeats.json")]


@pytest.mark.parametrize("subject", CLICKABLE, ids=str)
def test_each_click_plays_its_step(browser, subject, stage):
    """The clock is paused and moved by hand. One click more than there are steps plays the first again."""
    timeline = stage.timeline(subject)
    starts = sorted({marker["time"] for marker in timeline.file["markers"]})
    steps = list(zip(starts, [*starts[1:], timeline.duration], strict=True))
    pages.show(browser, stage.file(subject, "--interactive").read_text(), *timeline.size)
    pages.seek(browser, 1)
    # After a seek, WebKit does not start a step a second time. On the real clock it does, as the test above shows.
    again = [] if isinstance(browser, WebKit) else steps[:1]
    for count, (start, end) in enumerate(steps + again, 1):
        elapsed = next(time for time in (0.15, 0.16, 0.17) if not timeline.is_near_jump(start + time))
        browser.click(10, 10)
        pages.advance(browser, elapsed)
        expected = pages.on_page(stage.exact(subject, start + elapsed))
        assert_same(pages.capture(browser, *timeline.size), expected, f"click {count}", stage.limits(subject))
        pages.advance(browser, end - start)


# Text

HOSTILE = [
    "</title></svg><script>window.broken = 1</script><b>",
    '"><img src="" onerror="window.broken = 1"> \'',
    "]]> <!-- &amp; &#60; <?x",
]


@pytest.mark.parametrize("text", HOSTILE, ids=["tags", "quotes", "entities"])
def test_markup_in_a_title_stays_text(browser, text, tmp_path):
    nodes = [{"type": "circle", "size": 20}]
    (tmp_path / "dot.json").write_text(
        json.dumps({"whorl": 1, "size": 40, "title": text, "nodes": nodes, "description": text})
    )
    snippet = whorl.run("export", "dot.json", "--snippet", "html", cwd=tmp_path).stdout
    svg = (tmp_path / "dot.svg").read_text()
    pages.show(browser, svg + snippet, 100, 100)
    page = browser.run(
        """const tags = root => [...root.querySelectorAll("*")].map(element => element.localName);
           const texts = root => ["title", "desc"].map(name => root.querySelector(name).textContent);
           const alone = new DOMParser().parseFromString(args[0], "image/svg+xml");
           const image = document.querySelector("img");
           return {tags: tags(document.body), texts: [...texts(document), ...texts(alone)], alt: image.alt,
                   attributes: image.getAttributeNames(), broken: "broken" in window}""",
        svg,
    )
    assert [tag for tag in page["tags"] if tag != "style"] == ["svg", "title", "desc", "circle", "img"]
    assert page["texts"] == [text] * 4
    assert page["alt"].count(text) == 2
    assert (sorted(page["attributes"]), page["broken"]) == (["alt", "height", "src", "width"], False)
