"""The page of `whorl preview --serve`, worked with the mouse and the keyboard."""

import json
import shlex

import pytest

from server import serving
from test_preview import BLUE, GREEN, HOSTILE, LEFT, RED, Page, eventually

DOT = {"id": "dot", "type": "circle", "size": "$size", "position": ["$start", 50], "fill": "$color"}
#: A dot that moves 100 px to the right from `start`, and a box that stands still.
SCENE = {
    "whorl": 1,
    "size": [400, 100],
    "title": "Dot$label",
    "params": {
        "start": {"default": 50, "min": 0, "max": 200},
        "seconds": {"default": 20, "min": 1, "max": 60},
        "color": "#f00",
        "shown": True,
        "size": {"default": 20, "choices": [20, 40]},
        "label": {"default": "", "help": HOSTILE},
    },
    "nodes": [
        {"id": "box", "type": "rect", "size": [40, 40], "position": [370, 50], "fill": "#888"},
        DOT | {"opacity": "$shown ? 1 : 0"},
    ],
    "timeline": [{"animation": "linear(duration: $seconds)", "set": {"dot.position": ["$start + 100", 50]}}],
}
PRESS, RELEASE = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


class Room(Page):
    def mouse(self, *steps):
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}
        self.browser.command("PerformActions", actions=[mouse])

    def move(self, expression, across, down=0.5):
        """The step that takes the mouse to a share of an element's width and height."""
        x, y, width, height = self.box(expression)
        return {"type": "pointerMove", "x": round(x + width * across), "y": round(y + height * down), "duration": 0}

    def enter(self, selector, text):
        self.browser.run(
            """const field = $(args[0]);
            field.value = args[1];
            for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));""",
            selector,
            text,
        )

    def wait_for_command(self, ending):
        self.wait(f"$('.command').textContent.endsWith({json.dumps(ending)})")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    (folder / "dot.json").write_text(json.dumps(SCENE))
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with serving("dot.json", cwd=folder) as server:
        yield server


@pytest.fixture
def room(browser, server):
    room = Room(browser, server.address)
    room.wait("svg()")
    return room


def test_a_slider_shows_its_change_before_it_is_let_go_and_the_scene_plays_on(room):
    slider = "$('[type=range][aria-label=start]')"
    room.wait("svg().getCurrentTime() > 0")
    before = room["svg().getCurrentTime()"]
    room.mouse(room.move(slider, 0.27), PRESS, room.move(slider, 0.5), room.move(slider, 0.999))
    room.wait_for_command("dot.json --set start=200")
    assert room["$('.play').ariaLabel"] == "Pause"
    assert room["svg().getCurrentTime()"] > before
    room.mouse(RELEASE)

    # An arrow key moves the slider, and not the time.
    room.seek(10)
    room.browser.run(f"{slider}.focus()")
    room.press(LEFT)
    room.wait_for_command("start=199")
    assert (room.time, room.dot()) == (10, 249)

    # Halfway stays halfway.
    room.enter("#parameter-seconds", "40")
    room.wait_for_command("seconds=40")
    assert (room.time, room.dot()) == (20, 249)


def test_each_kind_of_control_and_a_mistake(room):
    room.seek(0)
    room.enter("[type=color]", "#00ff00")
    room.enter("#parameter-size", "40")
    room.wait_for_command("--set color='#00ff00' --set size=40")
    assert room.dot(GREEN) == 50
    assert tuple(room.pixels()[50, 66]) == GREEN

    room.enter("#parameter-color", "bleu")
    room.wait("""$('.stage .errors').innerText.includes("unknown colour 'bleu'")""")
    assert room.dot(GREEN) == 50
    room.enter("#parameter-color", "blue")
    room.wait("!$('.stage .errors').textContent")
    assert (room.dot(BLUE), room["$('[type=color]').value"]) == (50, "#0000ff")

    room.click("#parameter-shown")
    room.wait_for_command("--set shown=false --set size=40")
    assert room.dot(BLUE) is None
    room.click(".reset")
    room.wait_for_command("whorl export dot.json")
    assert (room.dot(RED), room["$('#parameter-shown').checked"]) == (50, True)

    room.enter("#parameter-label", HOSTILE)
    room.wait("$('h2').textContent != 'Dot'")
    assert room["[$('h2').textContent, $('[for=parameter-label] small').textContent]"] == ["Dot" + HOSTILE, HOSTILE]
    assert shlex.split(room["$('.command').textContent"])[-1] == f"label={HOSTILE}"
    assert room["[document.images.length, 'broken' in window]"] == [0, False]


def test_pointing_names_the_place_and_the_node(room):
    room.seek(10)
    for x, node in [(100, "dot"), (50, ""), (370, "box")]:
        room.mouse(room.move("svg()", x / 400))
        room.wait(f"$('.node').textContent == '{node}'")
        place = [int(number) for number in room["$('.place').innerText"].split(",")]
        assert place == pytest.approx([x, 50], abs=1)
    room.mouse(room.move("$('h2')", 0.5))
    room.wait("$('.readout').hidden")


def test_a_download_is_the_exported_file_and_holds_up_no_slider(room, folder, export):
    # The file's answer is held back until `release`, and the file is noted instead of saved.
    room.browser.run("""
        const [realFetch, held] = [fetch, new Promise(done => window.release = done)];
        window.fetch = async (url, request) => {
          const response = await realFetch(url, request);
          if (url.endsWith("/file")) await held;
          return response;
        };
        URL.createObjectURL = blob => (window.blob = blob, "blob:noted");
        HTMLAnchorElement.prototype.click = function () { window.savedName = this.download };""")
    room.enter("#parameter-start", "70")
    room.enter(".format", "lottie")
    room.wait_for_command("--set start=70 -f lottie")
    room.browser.run("$('.download').click()")
    room.enter("#parameter-start", "80")
    room.wait_for_command("--set start=80 -f lottie")
    assert room["$('.download').disabled"]

    room.browser.run("release()")
    room.wait("window.savedName == 'dot.lottie.json'")
    assert room["await blob.text()"] == export(folder / "dot.json", format="lottie", start=70).path.read_text()


def test_the_gallery_leads_to_the_flower_whose_petals_glide_and_settle(browser):
    with serving("badge", "flower") as server:
        browser.show("", 1200, 800)
        browser.command("Navigate", url=server.address)
        eventually(lambda: browser.run("return Boolean(document.querySelector('.gallery'))"))
        names = browser.run("return [...document.querySelectorAll('.gallery a')].map(tile => tile.textContent)")
        assert names == ["badge", "flower"]
        address = browser.run(
            """const tile = document.querySelectorAll(".gallery a")[args[0]];
            await tile.firstChild.decode();
            return tile.href;""",
            names.index("flower"),
        )

        room = Room(browser, address)
        room.wait("svg()")
        slider = "$('[type=range][aria-label=petals]')"
        room.mouse(room.move(slider, 0.3), PRESS, room.move(slider, 0.466))
        room.wait(r"/flower --set petals=7\.\d+$/.test($('.command').textContent)")
        petals = room[f"{slider}.valueAsNumber"]
        room.mouse(RELEASE)
        room.wait_for_command(f"flower --set petals={int(petals + 0.5)}")
