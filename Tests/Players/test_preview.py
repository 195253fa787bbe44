"""The preview page, opened from a file and worked with the mouse and the keyboard."""

import json
import math
import signal
import subprocess
import time
from contextlib import contextmanager, nullcontext

import numpy as np
import pytest

import players
import whorl

LEFT, RIGHT, HOME, END, SHIFT, TAB = "\ue012", "\ue014", "\ue011", "\ue010", "\ue008", "\ue004"
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)
HOSTILE = """</script><img src=x onerror="window.broken=1"><!--<script>'&amp;{{page.js}}"""

HELPERS = """
window.$ = selector => document.querySelector(selector);
window.svg = (index = 0) => document.querySelectorAll(".picture")[index].shadowRoot.firstChild;
window.painted = () => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
"""


def dot(light="#f00", **more):
    """A dot whose centre is at x = 50 + 100 t for three seconds. Its poster is at x = 250."""
    fill = {"light": light, "dark": "#00f"}
    steps = [("out", 1, 150), ("on", 2, 350)]
    scene = {
        "whorl": 1,
        "size": [400, 100],
        "poster": 2,
        "nodes": [{"id": "dot", "type": "circle", "size": 20, "position": [50, 50], "fill": fill}],
        "timeline": [
            {"name": name, "animation": f"linear(duration: {seconds})", "set": {"dot.position": [x, 50]}}
            for name, seconds, x in steps
        ],
    }
    return json.dumps(scene | more)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.05)


class Page:
    """The page at a file's path, or at a server's address."""

    def __init__(self, browser, path):
        self.browser = browser
        try:
            self._open(path)
        except players.PlayerError as error:
            # On leaving a busy page, WebKitGTK sometimes dies, or loses the result of the next page's first script.
            # No test has begun by then. `show` starts a dead browser again, and warns.
            if not any(sign in str(error) for sign in ("invalid session id", "Could not parse script result")):
                raise
            self._open(path)

    def _open(self, path):
        self.browser.show("", 1200, 800)
        self.browser.command("Navigate", url=path if isinstance(path, str) else path.as_uri())
        self.browser.run(HELPERS)
        self.wait("$('.scene')")

    def __getitem__(self, expression):
        return self.browser.run(f"return {expression}")

    def wait(self, expression):
        eventually(lambda: self[f"Boolean({expression})"])

    def box(self, expression):
        return self[f"(b => [b.x, b.y, b.width, b.height])({expression}.getBoundingClientRect())"]

    def click(self, selector, across=0.5):
        x, y, width, height = self.box(f"$({selector!r})")
        self.browser.click(round(x + width * across), round(y + height / 2))

    def press(self, *chord):
        steps = [{"type": "keyDown", "value": key} for key in chord]
        steps += [{"type": "keyUp", "value": key} for key in reversed(chord)]
        self.browser.command("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

    def seek(self, seconds, index=0):
        scrubber = f"document.querySelectorAll('.scrubber')[{index}]"
        self.browser.run(f"{scrubber}.value = {seconds}; {scrubber}.dispatchEvent(new Event('input'))")

    def pixels(self, expression="svg()"):
        self.browser.run("await painted()")
        # Browsers snap a box's halves upward, where `round` would take the even neighbour.
        x, y, width, height = (math.floor(side + 0.5) for side in self.box(expression))
        return self.browser.screenshot()[y : y + height, x : x + width].astype(int)

    def dot(self, color=RED):
        """Where the screen shows the dot, in the scene's pixels, or None."""
        _, columns = np.nonzero(np.abs(self.pixels() - color).max(axis=2) < 40)
        return pytest.approx(columns.mean() + 0.5, abs=0.4) if len(columns) > 200 else None

    @property
    def time(self):
        return pytest.approx(self["svg().getCurrentTime()"], abs=0.002)


@pytest.fixture
def preview(tmp_path):
    def write(*arguments, scene=None, name="dot.json"):
        (tmp_path / name).write_text(scene or dot())
        whorl.run("preview", *(arguments or [name]), cwd=tmp_path)
        return tmp_path / "preview.html"

    return write


@pytest.mark.parametrize("left", [140, 140.25, 140.5, 141.5])
def test_the_dot_is_measured_alike_wherever_the_window_puts_the_picture(browser, preview, left):
    page = Page(browser, preview())
    page.seek(0.123)
    browser.run("svg().style.cssText = `position: fixed; left: ${args[0]}px; top: 200px; z-index: 9`", left)
    assert page.dot() == 62.3


def test_play_pause_and_repeat(browser, preview):
    page = Page(browser, preview())
    page.wait("svg().getCurrentTime() > 0")
    page.click(".play")
    assert page["$('.play').ariaLabel"] == "Play"
    paused = page["svg().getCurrentTime()"]
    time.sleep(0.2)
    assert page.dot() == 50 + 100 * min(paused, 3)

    page.seek(2.9)
    page.press(" ")
    page.wait("svg().getCurrentTime() < 2")
    page.click("[name=repeat]")
    page.wait("$('.play').ariaLabel == 'Play'")
    assert page.dot() == 350


def test_scrubber_markers_steps_and_curves(browser, preview):
    page = Page(browser, preview())
    page.click(".scrubber")
    assert page["svg().getCurrentTime()"] == pytest.approx(1.5, abs=0.02)
    page.click(".markers button:last-child")
    assert (page.time, page.dot()) == (1, 150)
    page.click(".forward")
    assert page.time == 61 / 60
    page.click(".back")
    page.press(LEFT)
    assert page.time == 59 / 60
    page.press(SHIFT, RIGHT)
    assert (page.time, page.dot(), page["$('.frame').textContent"]) == (69 / 60, 165, "frame 69 / 180")

    page.click(".scrubber")
    page.press(END)
    assert page.dot() == 350
    page.press(HOME)
    page.press(LEFT)
    assert page.dot() == 50
    page.browser.run("$('[name=fps]').value = 24; $('form').dispatchEvent(new Event('change'))")
    page.press(RIGHT)
    assert page.time == 1 / 24

    # The chart's band for the first marker ends at one second.
    x, _, width, _ = page.box("$('.chart rect')")
    page.seek(1)
    assert page.box("$('.playhead')")[0] == pytest.approx(x + width, abs=2)
    page.click(".chart rect")
    assert page["svg().getCurrentTime()"] == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("speed", [1, 0.1])
def test_slow_motion(browser, preview, speed):
    page = Page(browser, preview())
    page.click(f"[name=speed][value='{speed}']")
    page.seek(0)
    # Frames that the test hands out, so that the machine's pace does not matter.
    played = browser.run("""
        await painted();
        let pending;
        window.requestAnimationFrame = callback => pending = callback;
        $(".play").click();
        for (let frame = 0; frame <= 100; frame++) pending(frame * 20);
        return svg().getCurrentTime();""")
    assert played == pytest.approx(2 * speed, abs=0.002)


@pytest.mark.parametrize("asks", [False, True], ids=["plain system", "dark and calm system"])
@pytest.mark.parametrize("name", players.BROWSERS)
def test_appearance_and_reduced_motion_switch_whatever_the_system_asks(request, preview, name, asks):
    launch = players.BROWSERS[name]
    with launch(dark=True, reduced_motion=True) if asks else nullcontext(request.getfixturevalue(name)) as browser:
        page = Page(browser, preview())
        assert page["[$('[value=dark]').checked, $('[name=reduced]').checked]"] == [asks, asks]
        assert page["$('.play').ariaLabel"] == ("Play" if asks else "Pause")
        page.seek(0.5)
        for is_reduced in (asks, not asks):
            for appearance, color in [("dark", BLUE), ("light", RED)]:
                page.click(f"[value={appearance}]")
                assert page.dot(color) == (250 if is_reduced else 100)
            page.click("[name=reduced]")


def test_a_file_for_each_appearance(browser, preview):
    page = Page(browser, preview("dot.json", "--appearance", "both"))
    page.seek(1)
    assert page.dot(RED) == 150
    page.click("[value=dark]")
    assert page.dot(BLUE) == 150


@pytest.mark.parametrize(
    ("template", "seconds", "options"),
    [("countdown", 12.5, ()), ("flower", 2, ()), ("hero", 1.15, ()), ("hero", 1.15, ("--reduce-motion",))],
)
def test_it_shows_the_exact_scene_beside_a_copy_of_it(browser, preview, export, template, seconds, options):
    page = Page(browser, preview(template, template))
    if options:
        page.click("[name=reduced]")
    page.seek(0)
    page.seek(seconds, index=1)
    # On whole pixels, whatever the window's size, since browsers snap moving and still pictures differently.
    place = "position: fixed; left: 0; top: 100px; z-index: 9; width: 390px; height: 700px; background: #fff"
    browser.run("svg(1).style.cssText = args[0]", place)
    seen = page.pixels("svg(1)")
    browser.run(
        """const still = new DOMParser().parseFromString(args[0], "image/svg+xml").documentElement;
        still.style.cssText = svg(1).style.cssText;
        svg(1).replaceWith(still);""",
        export.still(template, *options, time=seconds).path.read_text(),
    )
    expected = page.pixels("svg(1)")
    assert (np.abs(expected - expected[0, 0]).max(axis=2) > 48).mean() > 0.01
    assert (np.abs(seen - expected).max(axis=2) > 48).mean() < 0.001


def test_sizes_warnings_and_labels(browser, preview, export):
    path = preview(scene=dot(title="Dot", loop=True))
    page = Page(browser, path)
    formats = ["svg", "keyframes", "lottie", "dotlottie"]
    files = [export(path.with_name("dot.json"), format=format).path for format in formats]
    assert page["$('.warnings li').textContent"].startswith("dot.json:")
    assert page["$('.warnings').offsetHeight"] > 0
    sizes = page["[...document.querySelectorAll('dd')].map(size => size.textContent)"]
    assert sizes == [f"{file.stat().st_size:,} B" for file in files]
    unnamed = "e => !(e.ariaLabel || e.labels[0]?.textContent)"
    assert page[f"[...document.querySelectorAll('button, input, select')].filter({unnamed}).length"] == 0
    page.click(".back")
    page.press(TAB)
    assert page["document.activeElement.className"] == "play"
    # Without a window manager WebKitGTK's window is never active, and so draws no focus ring.
    ring = "solid" if page["document.hasFocus()"] else "none"
    assert page["getComputedStyle(document.activeElement).outlineStyle"] == ring
    assert page["performance.getEntriesByType('resource').length"] == 0


def test_markup_stays_text(browser, preview):
    name = """<img src=x onerror="window.broken=1">'.json"""
    scene = json.loads(dot(title=HOSTILE, description=HOSTILE, loop=True))
    scene["timeline"][0]["name"] = HOSTILE
    scene["nodes"].append({"id": "label", "type": "text", "text": HOSTILE})
    page = Page(browser, preview(scene=json.dumps(scene), name=name))
    for selector in ["h2", ".description", ".markers button"]:
        assert page[f"$({selector!r}).textContent"] == HOSTILE
    assert page["svg().querySelector('title').textContent"] == HOSTILE
    assert page["$('.source').textContent"] == name
    assert page["$('.warnings li').textContent"].startswith(name)
    assert page["[document.images.length, 'broken' in window]"] == [0, False]


@pytest.mark.parametrize("name", players.BROWSERS)
def test_it_fits_a_phone(request, name, preview):
    page = preview("hero", "dot.json", scene=dot(title="long" * 40)).read_bytes()
    # WebKitGTK gets a browser of its own, since it sometimes dies on leaving this page.
    with players.WebKit() if name == "webkit" else nullcontext(request.getfixturevalue(name)) as browser:
        browser.show(f"<iframe src='{browser.serve('phone.html', page)}' width=340 height=700></iframe>", 400, 720)
        eventually(lambda: browser.run("return frames[0].document.querySelectorAll('.scene').length == 2"))
        assert browser.run(
            "const root = frames[0].document.documentElement; return root.scrollWidth <= root.clientWidth"
        )
        if name != "webkit":
            # The page would go on playing, and slow the tests of the other browsers.
            browser.show("", 1, 1)


@contextmanager
def watching(scene, page):
    process = subprocess.Popen([whorl.BINARY, "preview", scene, "--watch", "-o", page], stderr=subprocess.DEVNULL)
    try:
        eventually(page.exists)
        yield
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    finally:
        process.kill()
        process.wait()


def test_watch(browser, tmp_path):
    scene, draft, path = tmp_path / "dot.json", tmp_path / "draft", tmp_path / "a #1? 'page'.html"
    scene.write_text("{")
    with watching(scene, path):
        page = Page(browser, path)
        assert "dot.json:1:" in page["$('.stage .errors').innerText"]
        scene.write_text(dot())
        page.wait("svg() && !$('.stage .errors').textContent")
        page.click("[name=speed][value='0.25']")
        page.click(".markers button:last-child")

        # Notes the time that each frame is about to show, through a save by rename.
        browser.run("""window.shown = new Set();
            (function note() { shown.add(svg()?.getCurrentTime()); requestAnimationFrame(note); })();""")
        draft.write_text(dot("#0f0", title="Green"))
        draft.rename(scene)
        page.wait("$('h2').textContent == 'Green'")
        assert page.dot(GREEN) == 150
        assert page["[[...shown], $('form').speed.value, document.activeElement.textContent]"] == [[1], "0.25", "on"]

        scene.write_text(dot(**{"<b>": 1}))
        page.wait("""$('.stage .errors').innerText.includes("'<b>'")""")
        assert page.dot(GREEN) == 150
        scene.unlink()
        page.wait("$('.stage .errors').innerText.includes('does not exist')")
        scene.write_text(dot())
        page.wait("!$('.stage .errors').textContent")
        assert page.dot(RED) == 150

    page.wait("$('#status').textContent == 'No longer watching'")
    assert sorted(tmp_path.iterdir()) == [path, scene]
    scene.write_text(dot("#0f0"))
    with watching(scene, path):
        eventually(lambda: page.dot(GREEN) == 150)
    page = Page(browser, path)
    page.seek(2)
    assert (page.dot(GREEN), page["$('#status').textContent"]) == (250, "")
