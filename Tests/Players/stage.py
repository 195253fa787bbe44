"""Joins Whorl to the players: exports a subject for one, plays it, and draws the exact picture to compare with."""

from __future__ import annotations

import json
import xml.etree.ElementTree as ElementTree
from collections.abc import Sequence
from pathlib import Path

from comparison import BLURRED, FIGURE, SHARP, Limits
from players import Pixels, Player, Rsvg
from subjects import Subject, Timeline
from whorl import Exporter

#: Each player's fixture, and the format that it plays.
FORMATS = {
    "chromium": "svg",
    "firefox": "svg",
    "webkit": "svg",
    "keyframe_player": "keyframes",
    "lottie_web_svg": "lottie",
    "lottie_web_canvas": "lottie",
    "rlottie": "lottie",
    "thorvg": "lottie",
}

#: How Whorl's warnings name a player. "lottie-web" alone means both of its renderers.
PLAYER_NAMES = {
    "lottie_web_svg": r"lottie-web(?!'s canvas)",
    "lottie_web_canvas": r"lottie-web(?!'s SVG)",
    "rlottie": "rlottie",
    "thorvg": "ThorVG",
}

LIGHT = ("--appearance", "light")


class Stage:
    def __init__(self, export: Exporter, rsvg: Rsvg) -> None:
        self._export, self._rsvg = export, rsvg
        self._exact: dict[tuple[str, float | None, tuple[str, ...]], Pixels] = {}

    def file(self, subject: Subject, *options: str, format: str = "svg") -> Path:
        return self._export(subject.scene, *options, format=format, **subject.parameters).path

    def timeline(self, subject: Subject) -> Timeline:
        return Timeline(self.file(subject, format="keyframes"))

    def limits(self, subject: Subject) -> Limits:
        if "blur" in self.timeline(subject).file.get("requires", []):
            return BLURRED
        return FIGURE if subject.formula and not self.exact(subject, 0)[0, 0, 3] else SHARP

    def play(
        self, player: Player, subject: Subject, times: Sequence[float], *options: str, format: str = "svg"
    ) -> list[Pixels]:
        path = self.file(subject, *options, format=format)
        if format == "lottie":
            # Playback stops a frame before `op`, and what a player shows beyond that is not defined.
            lottie = json.loads(path.read_text())
            times = [min(time, (lottie["op"] - 1) / lottie["fr"]) for time in times]
        return player.frames(path, times, *self.timeline(subject).size)

    def still(self, subject: Subject, time: float | None, *options: str) -> Path:
        return self._export.still(subject.scene, *options, time=time, **subject.parameters).path

    def draw(self, subject: Subject, path: Path) -> Pixels:
        return self._rsvg.frames(path, [0], *self.timeline(subject).size)[0]

    def exact_as(self, format: str, subject: Subject, time: float) -> Pixels:
        """Only an SVG holds both appearances, and so has `.legible` as a grey."""
        if format == "svg" or subject.formula:
            return self.exact(subject, time)
        return self.exact(subject, time, *LIGHT)

    def exact(self, subject: Subject, time: float | None = None, *options: str) -> Pixels:
        """The subject's formula if that applies, else `whorl still` drawn by librsvg. No time means the poster."""
        key = (f"{subject.scene} {subject.parameters}", time, options)
        if key not in self._exact:
            if subject.formula and time is not None and not options:
                self._exact[key] = subject.formula(time)
            else:
                self._exact[key] = self.draw(subject, self.still(subject, time, *options))
        return self._exact[key]


def read_svg(path: Path) -> ElementTree.Element:
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    return ElementTree.parse(path).getroot()


def without(path: Path, tags: set[str], destination: Path) -> Path:
    """A copy of an SVG that lacks some kinds of element, as a sanitiser leaves it."""
    root = read_svg(path)
    for parent in root.iter():
        parent[:] = [child for child in parent if child.tag.rpartition("}")[2] not in tags]
    destination.write_bytes(ElementTree.tostring(root))
    return destination
