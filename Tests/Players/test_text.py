"""Text against what other programs make of it: Pango's typesetting in librsvg, and Python's own tokenizer."""

import inspect
import io
import json
import keyword
import textwrap
import tokenize

import pytest

from comparison import assert_same
from subjects import Subject

FONT_SIZE = 80
#: From DejaVu Sans's tables. Whorl centres a line's capitals on its position.
CAP_HEIGHT = 1493 / 2048 * FONT_SIZE


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("text")


def test_half_typed_text_in_a_family_is_what_pango_sets(play, folder, stage):
    node = {
        "id": "it",
        "type": "text",
        "text": "Wave on, go",
        "font": "No Such Family, DejaVu Sans",
        "weight": "bold",
        "fontSize": FONT_SIZE,
        "fill": "navy",
        "spans": [{"match": "on", "fill": "crimson"}],
        "reveal": 0,
        "origin": "leading",
        "position": [10, 80 - CAP_HEIGHT / 2],
    }
    step = {"animation": "linear(duration: 1.1)", "set": {"it.reveal": 1}}
    scene = {"whorl": 1, "size": [600, 110], "background": "white", "nodes": [node], "timeline": [step]}
    (folder / "typed.json").write_text(json.dumps(scene))
    (folder / "expected.svg").write_text(
        f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 110"><path d="M0 0h600v110H0z" fill="#fff"/>
        <text x="10" y="80" font-family="DejaVu Sans" font-weight="bold" font-size="{FONT_SIZE}" fill="navy"
        text-rendering="geometricPrecision">Wave <tspan fill="crimson">on</tspan></text></svg>"""
    )
    subject = Subject(folder / "typed.json")
    assert_same(play(subject, [0.75])[0], stage.draw(subject, folder / "expected.svg"))


def test_python_is_coloured_as_its_tokenizer_reads_it(folder, export):
    code = inspect.getsource(textwrap.dedent) + "x = 0x1F + 2.5  # 'no string'\n"
    colors = {"comment": "gray", "string": "green", "number": "orange", "keyword": "purple"}
    line_starts = [0, *(index + 1 for index, character in enumerate(code) if character == "\n")]

    by_position = []
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        kind = "keyword" if keyword.iskeyword(token.string) else tokenize.tok_name[token.type].lower()
        if kind in colors:
            start, end = (line_starts[line - 1] + column for line, column in (token.start, token.end))
            # A prefix such as r is part of Python's token, and a name to Whorl.
            start += len(token.string) - len(token.string.lstrip("r")) if kind == "string" else 0
            by_position.append({"start": start, "end": end, "fill": colors[kind]})
    assert {span["fill"] for span in by_position} == set(colors.values())

    def picture(name, spans):
        node = {"type": "text", "text": code.replace("$", "$$"), "language": "python", "spans": spans}
        (folder / name).write_text(json.dumps({"whorl": 1, "title": "code", "size": "fit", "nodes": [node]}))
        return export(folder / name).path.read_text()

    by_syntax = [{"syntax": kind, "fill": color} for kind, color in colors.items()]
    assert picture("by-syntax.json", by_syntax) == picture("by-position.json", by_position)
