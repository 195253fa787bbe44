"""`whorl preview --serve`, asked without a browser. Every request goes to a server that the test has started."""

import json
import os
import re
import socket
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest

import whorl
from server import Reply, serving

FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
REFUSAL = "the page may not name a file"


def drawing(color):
    square = f'<rect width="9" height="9" fill="{color}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>'


def scene(params, node, **more):
    return json.dumps({"whorl": 1, "size": [512, 512], "params": params, "nodes": [node]} | more)


def picture(file, **more):
    return {"type": "svg", "file": file, "size": [9, 9]} | more


def description(server, path="0/"):
    """What a page is built from, by default the first scene's."""
    return json.loads(re.search(r'id="content">\n(.*)', server.get(path).body.decode())[1])


@pytest.fixture(scope="module")
def server():
    with serving("flower") as server:
        yield server


def test_it_listens_on_loopback_alone_with_a_new_token_each_time(server):
    sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    listening = [local for _, local, _, state, *_ in sockets if state == "0A" and local.endswith(f":{server.port:04X}")]
    assert listening == [f"0100007F:{server.port:04X}"]
    with serving("flower") as other:
        assert other.root != server.root
        assert len(other.root) > 20

    taken = whorl.run("preview", "flower", "--serve", "--port", str(server.port), check=False)
    assert (taken.returncode, taken.stdout) == (1, "")
    assert "address already in use" in taken.stderr


@pytest.mark.parametrize(
    ("status", "lines"),
    [
        (200, "GET {root} HTTP/1.1|Host: localhost:{port}|Origin: http://localhost:{port}"),
        (403, "GET / HTTP/1.1|Host: {host}"),
        (403, "GET /0/ HTTP/1.1|Host: {host}"),
        (403, "GET {short}/ HTTP/1.1|Host: {host}"),
        (403, "GET {short}-/ HTTP/1.1|Host: {host}"),
        (403, "GET {root} HTTP/1.1"),
        (403, "GET {root} HTTP/1.1|Host: example.test:{port}"),
        (403, "GET {root} HTTP/1.1|Host: 127.0.0.1"),
        (403, "GET {root} HTTP/1.1|Host: example.test|Host: {host}"),
        (403, "GET {root} HTTP/1.1|Host: {host}|Origin: http://example.test"),
        (404, "GET {root}1/ HTTP/1.1|Host: {host}"),
        (404, "GET {root}-1/ HTTP/1.1|Host: {host}"),
        (404, "GET {root}0/../../README.md HTTP/1.1|Host: {host}"),
        (404, "DELETE {root} HTTP/1.1|Host: {host}"),
        (400, ""),
        (400, "\xff\x00 nonsense"),
        (400, "GET {root} HTTP/1.1|no colon"),
        (400, "POST {root}0/file HTTP/1.1|Host: {host}|Content-Length: -1"),
        (400, "POST {root}0/file HTTP/1.1|Host: {host}|Content-Length: 99999999999999999999"),
        (411, "POST {root}0/file HTTP/1.1|Host: {host}|Transfer-Encoding: chunked"),
        (431, "GET {root} HTTP/1.1|Host: {host}|Cookie: {long}"),
    ],
)
def test_who_may_ask_and_how(server, status, lines):
    head = lines.format(root=server.root, short=server.root[:-2], host=server.host, port=server.port, long="a" * 70_000)
    reply = server.send(head.replace("|", "\r\n").encode("latin-1") + b"\r\n\r\n")
    assert reply.status == status
    assert (server.root.encode() in reply.body) == (status == 200)
    assert server.get("").status == 200


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (b"", 400, "error"),
        (b"[]", 400, "must be an object"),
        (b"[" * 100_000, 400, "limit"),
        (b'{"scene": "other.json"}', 400, "unknown key 'scene'"),
        (b'{"format": "bmp"}', 400, "format must be svg"),
        (b'{"point": [1]}', 400, "two numbers"),
        (b'{"values": {"petals": 3}}', 400, "must be text"),
        (b'{"values": {"color": "\\u0000"}}', 400, "zero byte"),
        (b'{"values": {"petal": "3"}}', 400, "did you mean 'petals'?"),
        (b'{"values": {"petals": "0"}}', 422, "out of range"),
        (b" " * 2_000_000, 413, "limit of 1 MiB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_is_explained(server, body, status, message):
    reply = server.send(server.request("file", body))
    assert reply.status == status
    assert message in reply.body.decode()
    assert server.get("").status == 200


def test_slow_and_vanishing_clients_hold_up_nobody(server):
    whole = server.request("picture", b"{}")
    slow = [server.begin(whole[:length]) for length in (5, -1)]
    server.begin(whole).close()
    cut = server.begin(whole[:-1])
    cut.shutdown(socket.SHUT_WR)

    assert Reply.read(cut).status == 400
    assert "scene" in server.ask("picture")
    assert [Reply.read(connection).status for connection in slow] == [408, 408]


def test_the_command_makes_the_download_in_every_format(tmp_path):
    name = "-it's $HOME é.json"
    node = {"id": "dot", "type": "circle", "size": "$size", "fill": {"light": "#f00", "dark": "#00f"}}
    steps = [{"animation": "linear(duration: 0.1)", "set": {"dot.size": 50}}]
    params = {"size": 10, "first": "", "second": "", "third": "three"}
    (tmp_path / name).write_text(scene(params, node, title="$first $second $third", timeline=steps))
    # A quote with an accent on it, and a letter that takes the next sign into its character.
    values = {"size": "30", "first": 'a\'\u0301 "b" $(touch made) `touch made` \\ !\n-c', "second": "\u0d4e;d"}
    environment = os.environ | {"PATH": f"{whorl.BINARY.parent}:{os.environ['PATH']}"}

    with serving("--set", "size=20", "--set", "third=", "--description=--a b", "--", name, cwd=tmp_path) as server:
        formats = description(server)["formats"]
        assert set(formats) >= set(whorl.ENDINGS)
        views = [{"format": format, "isDark": True} for format in formats] + [{"format": "lottie", "isReduced": True}]
        for view in views:
            command = server.ask("picture", values=values, **view)["command"]
            subprocess.run(["sh", "-c", command], cwd=tmp_path, env=environment, check=True, capture_output=True)
            reply = server.post("file", values=values, **view)
            saved = tmp_path / unquote(reply.headers["Content-Disposition"].split("''")[1])
            assert reply.body == saved.read_bytes(), command
            saved.unlink()

        def lottie(**view):
            return server.post("file", format="lottie", **view).body

        assert len({lottie(), lottie(isDark=True), lottie(isReduced=True)}) == 3
    assert [path.name for path in tmp_path.iterdir()] == [name]


#: The parameter's default, a scene's node and further keys, and a value by which they reach a file called `private`.
WAYS_TO_A_FILE = {
    "a picture": ("own.svg", picture("$v"), {}, "private.svg"),
    "a part of a path": ("own", picture("./$v.svg"), {}, "private"),
    "a number in a path": (1, picture("private$v.svg"), {}, "2"),
    "a count of repeats": (1, picture("private$(1 + $i).svg", repeat="$v"), {}, "2"),
    "let": ("own.svg", picture("$w"), {"let": {"w": "$v"}}, "private.svg"),
    "an expression": (["own.svg"], picture("$($v[0])"), {}, '["private.svg"]'),
    "a list": (["own.svg"], picture("$item", repeat="$v"), {}, '["private.svg"]'),
    "a measure": ("", {"type": "circle", "size": 9}, {"let": {"w": {"picture": "$v"}}}, "private.svg"),
    "a table": ([["a"], [1]], {"type": "circle", "size": 9}, {"let": {"w": {"table": "$v"}}}, "private.csv"),
    "a text": ("", {"type": "circle", "size": 9}, {"let": {"w": {"file": "$v", "text": "a"}}}, "private.csv"),
    "a font": ("", {"type": "text", "text": "a", "font": "$v"}, {}, "private.ttf"),
    "reduced motion": ("own.svg", picture("$w"), {"reducedMotion": {"w": "$v"}}, "private.svg"),
}


@pytest.fixture
def folder(tmp_path):
    for name in ("own.svg", "private1.svg"):
        (tmp_path / name).write_text(drawing("#123456"))
    for name in ("private.svg", "private2.svg"):
        (tmp_path / name).write_text(drawing("#abcdef"))
    (tmp_path / "private.csv").write_text("a\n1\n")
    for name in ("private.ttf", "private"):
        (tmp_path / name).symlink_to(FONT)
    return tmp_path


@pytest.mark.parametrize("way", WAYS_TO_A_FILE)
def test_the_page_cannot_name_a_file_that_the_command_line_can(folder, way):
    default, node, more, value = WAYS_TO_A_FILE[way]
    params = {"v": default} | ({"w": "own.svg"} if "reducedMotion" in more else {})
    (folder / "scene.json").write_text(scene(params, node, **more))

    with serving("scene.json", cwd=folder) as server:
        assert server.ask("picture")["errors"] == []
        for what in ("picture", "everything", "file", "node"):
            body = server.post(what, values={"v": value}, isReduced=True).body.decode()
            assert REFUSAL in body
            assert "abcdef" not in body
    with serving("scene.json", "--set", f"v={value}", cwd=folder) as server:
        assert server.ask("picture", values={"v": value})["errors"] == []


def test_an_answer_does_not_tell_whether_a_file_exists(folder):
    with serving("badge", cwd=folder) as server:
        for ending in ("", ".ttf"):
            there, missing = (
                server.ask("picture", values={"font": name + ending})["errors"] for name in ("private", "primate")
            )
            assert there
            assert there == [error.replace("primate", "private") for error in missing]
        assert server.ask("picture", values={"font": "DejaVu Sans"})["errors"] == []


def test_a_drawing_in_a_value_cannot_take_in_a_file(folder):
    (folder / "scene.json").write_text(scene({"v": ""}, {"type": "svg", "source": "$v", "size": [9, 9]}))
    (folder / "part.xml").write_text('<rect width="9" height="9" fill="#abcdef"/>')
    root = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
    sources = [
        f'<!DOCTYPE svg [<!ENTITY part SYSTEM "{folder}/part.xml">]>' + root.format("&part;"),
        root.format('<image href="private.svg" width="9" height="9"/>'),
    ]
    with serving("scene.json", cwd=folder) as server:
        assert b"abcdef" in server.post("file", values={"v": drawing("#abcdef")}).body
        for source in sources:
            assert b"abcdef" not in server.post("file", values={"v": source}).body


@pytest.mark.parametrize(
    ("params", "node", "value"),
    [
        ({"v": {"default": "own", "choices": ["own", "private"]}}, picture("$v.svg"), "private"),
        ({"v": False}, picture("$($v ? 'private' : 'own').svg"), "true"),
        ({"v": 0}, picture("private.svg", repeat="$v"), "1"),
        ({"v": 0, "w": "private.svg"}, picture("$w", repeat="$v"), "1"),
    ],
    ids=["a choice", "a switch", "a name in the node", "a default"],
)
def test_the_page_can_bring_out_a_file_that_the_scene_names(folder, params, node, value):
    (folder / "scene.json").write_text(scene(params, node))
    with serving("scene.json", cwd=folder) as server:
        assert b"abcdef" not in server.post("file").body
        assert b"abcdef" in server.post("file", values={"v": value}).body


def test_without_a_scene_the_gallery_has_every_template(export):
    with serving() as server:
        names = [tile["source"] for tile in description(server, "")["gallery"]]
        assert names == whorl.templates()
        picture = server.get(f"{names.index('spinner')}/dark.svg")
        assert picture.body == export("spinner", "--appearance", "dark").path.read_bytes()


def test_loading_the_page_reads_the_files_again(folder):
    (folder / "scene.json").write_text(scene({}, picture("own.svg")))
    with serving("scene.json", cwd=folder) as server:
        assert b"123456" in server.post("file").body
        (folder / "own.svg").write_text(drawing("#654321"))
        (folder / "scene.json").write_text(scene({"new": 1}, picture("own.svg")))
        assert [control["name"] for control in description(server)["controls"]] == ["new"]
        assert b"654321" in server.post("file").body

        (folder / "scene.json").write_text("{")
        assert description(server)["errors"][0].startswith("scene.json:1:")
        assert b"654321" in server.post("file").body


def test_sliders_suit_their_parameters(tmp_path):
    params = {
        "copies": {"default": 1, "min": 0, "max": 3},
        "petals": {"default": 5, "min": 1, "max": 1000},
        "bounce": {"default": 0, "min": -0.9, "max": 0.95},
        "turn": -20,
        "huge": 1e308,
    }
    (tmp_path / "scene.json").write_text(scene(params, {"type": "circle", "size": 9, "repeat": "$copies"}))
    with serving("scene.json", cwd=tmp_path) as server:
        sliders = [[each[key] for key in ("low", "high", "step", "glides")] for each in description(server)["controls"]]
    assert sliders == [
        [0, 3, 1, False],
        [1, 15, 1, True],
        [-0.9, 0.95, 0.01, False],
        [-60, 60, 1, False],
        [0, 3e9, 1, False],
    ]


def test_the_node_at_a_point_is_the_topmost_that_shows_there(tmp_path):
    def node(id, type, size, **more):
        return {"id": id, "type": type, "size": size, "position": [100, 100], "fill": "#000"} | more

    nodes = [
        node("back", "rect", [180, 180]),
        node("disc", "circle", 100),
        node("hoop", "circle", 60, fill="none", stroke="#f00", lineWidth=10),
        node("ghost", "rect", [200, 200], opacity=0),
        node("cut", "rect", [200, 200], mask="window"),
        node("window", "circle", 10, position=[20, 20]),
    ]
    (tmp_path / "scene.json").write_text(json.dumps({"whorl": 1, "size": [200, 200], "nodes": nodes}))
    expected = {(100, 100): "disc", (133, 100): "hoop", (145, 145): "back", (20, 20): "cut", (195, 195): ""}
    with serving("scene.json", cwd=tmp_path) as server:
        assert {point: server.ask("node", point=point)["id"] for point in expected} == expected
