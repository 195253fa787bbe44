"""Other people's formats beyond a plain conversion: inside a scene, on the preview page, and in the corpus run."""

import base64
import json

import pytest
from PIL import Image

import corpus
import whorl
from comparison import assert_same
from server import serving
from subjects import Subject
from test_preview import Page, eventually, watching

LINEAR = {"o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}
#: A navy square crosses a canvas of 100 × 50 in 2 s. It is taller than the canvas, and starts and ends half outside.
LOTTIE = {
    **{"v": "5.7.0", "w": 100, "h": 50, "fr": 30, "ip": 0, "op": 60},
    "layers": [
        {
            **{"ty": 1, "sw": 60, "sh": 60, "sc": "#000080", "ip": 0, "op": 60, "st": 0},
            "ks": {"p": {"a": 1, "k": [{"t": 0, "s": [-30, 10], **LINEAR}, {"t": 60, "s": [70, 10]}]}},
        }
    ],
}
#: A red dot whose centre is at x = 50 + 100 t, among things that would each set `window.broken`.
SCRIPTED_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 100" onload="window.broken=1">
  <script>window.broken=1</script>
  <a href="javascript:window.broken=1"><circle cx="50" cy="50" r="10" fill="#f00" onclick="window.broken=1">
    <animate attributeName="cx" to="350" dur="3s" fill="freeze" onbegin="window.broken=1"/>
  </circle></a>
</svg>"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("animation")
    (folder / "square.json").write_text(json.dumps(LOTTIE))
    return folder


@pytest.fixture(scope="module")
def originals(folder, lottie_web_svg):
    """What lottie-web shows of the file at 0, 0.2 and 1.8 s, at twice its size."""
    return lottie_web_svg.frames(folder / "square.json", [0, 0.2, 1.8], 200, 100)


def test_a_node_shows_what_lottie_web_shows_of_its_file(play, folder, originals):
    node = {"type": "animation", "file": "square.json", "size": 200, "delay": 0.5, "speed": 2, "loop": 2}
    (folder / "scene.json").write_text(json.dumps({"whorl": 1, "size": [240, 140], "nodes": [node]}))

    # Before it starts, early in its first play, and late in its second.
    for frame, original in zip(play(Subject(folder / "scene.json"), [0.25, 0.6, 2.4]), originals, strict=True):
        assert_same(frame[20:-20, 20:-20], original)
        frame[20:-20, 20:-20] = 0
        assert not frame.any(), "nothing shows outside the file's canvas"


def test_a_lottie_becomes_a_gif_that_loops(folder, export):
    with Image.open(export(folder / "square.json", "--fps", "5", format="gif").path) as gif:
        assert (gif.size, gif.n_frames, gif.info["loop"]) == ((100, 50), 10, 0)
        assert [gif.convert("RGB").getpixel((x, 30)) for x in (10, 90)] == [(0, 0, 128), (255, 255, 255)]


def test_the_preview_plays_an_svg_and_holds_none_of_its_scripts(chromium, tmp_path):
    (tmp_path / "dot.svg").write_text(SCRIPTED_SVG)
    whorl.run("preview", "dot.svg", cwd=tmp_path)
    assert "window.broken" not in (tmp_path / "preview.html").read_text()

    page = Page(chromium, tmp_path / "preview.html")
    page.seek(1)
    assert page.dot() == 150
    assert "within 0.2 px" in page["$('.caption').textContent"]


def test_the_control_room_plays_and_converts_a_lottie(chromium, folder):
    with serving("square.json", cwd=folder) as server:
        page = Page(chromium, server.address)
        page.wait("svg()?.querySelector('[fill=\"#000080\"]')")
        download = server.post("file", format="dotlottie").body
    whorl.run("export", "square.json", "-f", "dotlottie", cwd=folder)
    assert download == (folder / "square.lottie").read_bytes()


def test_the_control_room_cannot_give_a_node_another_file(tmp_path):
    for name in ("own.json", "private.json"):
        (tmp_path / name).write_text(json.dumps(LOTTIE))
    scene = {"whorl": 1, "size": 99, "params": {"v": "own.json"}, "nodes": [{"type": "animation", "file": "$v"}]}
    (tmp_path / "scene.json").write_text(json.dumps(scene))

    with serving("scene.json", cwd=tmp_path) as server:
        assert server.ask("picture")["errors"] == []
        assert "the page may not name a file" in server.ask("picture", values={"v": "private.json"})["errors"][0]


def test_a_watch_sees_an_image_that_a_lottie_names(tmp_path):
    layer = {"ty": 2, "refId": "shot", "ip": 0, "op": 60, "st": 0, "ks": {}}
    assets = [{"id": "shot", "w": 9, "h": 9, "u": "", "p": "shot.png"}]
    (tmp_path / "shot.json").write_text(json.dumps(LOTTIE | {"assets": assets, "layers": [layer]}))
    page, image = tmp_path / "page.html", tmp_path / "shot.png"

    with watching(tmp_path / "shot.json", page):
        assert "shot.png" in page.read_text(), "a warning says that it is missing"
        Image.new("RGB", (9, 9), "teal").save(image)
        eventually(lambda: base64.b64encode(image.read_bytes()) in page.read_bytes())


def test_the_corpus_run_tells_right_conversions_from_others(chromium, lottie_web_svg, tmp_path):
    scripted = json.loads(json.dumps(LOTTIE))
    scripted["layers"][0]["ks"]["p"]["x"] = "var $bm_rt = [value[0] + random(20, 30), value[1]];"
    files = {"a.json": json.dumps(LOTTIE), "b.json": json.dumps(scripted), "c.json": json.dumps(LOTTIE)[:-9]}
    for name, text in (files | {"d.svg": SCRIPTED_SVG.replace("window.broken=1", "")}).items():
        (tmp_path / name).write_text(text)

    def verdicts(kind):
        return [outcome.verdict for outcome in corpus.survey(kind, tmp_path, chromium, lottie_web_svg)]

    assert verdicts("lottie") == [corpus.Verdict.RIGHT, corpus.Verdict.WARNED, corpus.Verdict.REFUSED]
    assert verdicts("svg") == [corpus.Verdict.RIGHT]
