"""`whorl validate` refuses each spelling of a value that changes what rlottie draws."""

import json

import numpy as np

import whorl
from players import PlayerError
from subjects import SCENES


def spellings(key, value):
    if key == "nm":
        return [None, 3]
    if type(value) is bool:
        return [int(value)]
    if type(value) is int:
        return [float(value), [value]] if key == "k" else [float(value)]
    return []


def respell(parent):
    """Changes one member at a time, in place, and yields its key and its new value."""
    for key, value in list(parent.items() if isinstance(parent, dict) else enumerate(parent)):
        if isinstance(value, dict | list):
            yield from respell(value)
        elif isinstance(parent, dict):
            for other in spellings(key, value):
                parent[key] = other
                yield key, other
            parent[key] = value


def test_a_spelling_that_breaks_rlottie_is_refused(export, rlottie, tmp_path):
    source, path = export(SCENES / "artwork.json", format="lottie").path, tmp_path / "respelled.json"
    lottie, [expected] = json.loads(source.read_text()), rlottie.frames(source, [0.5], 50, 40)
    broken = set()
    for key, value in respell(lottie):
        path.write_text(json.dumps(lottie))
        try:
            if np.array_equal(rlottie.frames(path, [0.5], 50, 40)[0], expected):
                continue
        except PlayerError:
            pass
        broken.add(key)
        assert whorl.run("validate", path, check=False).returncode == 1, f"{key}: {value}"
    assert broken >= {"ty", "w", "nm", "k"}
