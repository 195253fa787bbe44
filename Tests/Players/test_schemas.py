"""Every output against its format's own definition."""

import json
import re
import subprocess
from pathlib import Path

import jsonschema
import lottie_specs
import pytest

import whorl
from subjects import SCENES, SUBJECTS

DTD = Path("/usr/share/xml/w3c-sgml-lib/schema/dtd/REC-SVG11-20110816/svg11.dtd")
#: How many of some choices a value has matched. A Lottie has the same few transforms and paints many times over.
MATCH_COUNTS = {}


def one_of(validator, choices, instance, schema):
    """The library's rule lists every fault of every wrong choice, which is slow. The first one settles a choice."""
    key = repr((choices, instance))
    if key not in MATCH_COUNTS:
        MATCH_COUNTS[key] = sum(next(validator.descend(instance, choice), None) is None for choice in choices)
    if MATCH_COUNTS[key] != 1:
        yield jsonschema.ValidationError(f"it matches {MATCH_COUNTS[key]} of the {len(choices)} choices, and not one")


Validator = jsonschema.validators.extend(jsonschema.Draft202012Validator, {"oneOf": one_of})


def violations(schema, document):
    errors = Validator(schema).iter_errors(document)
    return [f"{error.json_path}: {error.message[-200:]}" for error in errors]


def dtd_complaints(texts, folder):
    """SVG 1.1 is older than ARIA, so the root's `role` and `aria-*` are taken off first."""
    paths = [folder / f"{index}.svg" for index in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(
            re.sub(r"<svg[^>]*>", lambda root: re.sub(r'\s(role|aria-\w+)="[^"]*"', "", root[0]), text, count=1)
        )
    result = subprocess.run(
        ["xmllint", "--nonet", "--noout", "--dtdvalid", DTD, *paths], capture_output=True, text=True
    )
    return result.stderr or result.returncode


@pytest.fixture(scope="module")
def schemas():
    own = {name: json.loads(whorl.run("schema", name).stdout) for name in ("scene", "keyframes")}
    for schema in own.values():
        jsonschema.Draft202012Validator.check_schema(schema)
    return {**own, "lottie": lottie_specs.load_specs()}


@pytest.mark.parametrize("format", ["lottie", "keyframes"])
@pytest.mark.parametrize("subject", SUBJECTS, ids=str)
def test_json_passes_its_schema(subject, format, stage, schemas):
    assert not violations(schemas[format], json.loads(stage.file(subject, format=format).read_text()))


@pytest.mark.parametrize("name", whorl.templates())
def test_template_passes_the_scene_schema(name, schemas):
    assert not violations(schemas["scene"], json.loads(whorl.run("init", name, "-o", "-").stdout))


@pytest.mark.parametrize("path", sorted(SCENES.glob("*.json")), ids=lambda path: path.stem)
def test_scene_passes_the_scene_schema(path, schemas):
    assert not violations(schemas["scene"], json.loads(path.read_text()))


@pytest.mark.parametrize("subject", SUBJECTS, ids=str)
def test_svg_is_valid_svg_1_1(subject, stage, tmp_path):
    paths = [stage.file(subject), stage.file(subject, "--pretty"), stage.still(subject, None)]
    if stage.timeline(subject).file.get("markers"):
        paths.append(stage.file(subject, "--interactive"))
    assert not dtd_complaints([path.read_text() for path in paths], tmp_path)


@pytest.mark.parametrize(("value", "is_valid"), [(1.5, True), (1, False), ("text", False)])
def test_one_of_takes_exactly_one(value, is_valid):
    assert (not violations({"oneOf": [{"type": "number"}, {"type": "integer"}]}, value)) == is_valid


def test_each_definition_refuses_a_broken_file(export, schemas, tmp_path):
    assert dtd_complaints([export("flower").path.read_text().replace("<circle ", '<circle radius="1" ')], tmp_path)
    for format, key in [("lottie", "layers"), ("keyframes", "nodes")]:
        assert violations(schemas[format], {**json.loads(export("flower", format=format).path.read_text()), key: [7]})
    assert violations(schemas["scene"], {"whorl": 1, "size": 10, "nodes": [{"type": "circel"}]})
