"""librsvg, which stands for every viewer that does not animate."""

from __future__ import annotations

import io
import os
import subprocess
from collections.abc import Sequence

import numpy as np
from PIL import Image

from .player import TIMEOUT, File, Pixels, Player, PlayerError


class Rsvg(Player):
    """Debian: librsvg2-bin. Ignores SMIL: every time gives the picture that static viewers show."""

    def _start(self) -> None:
        self.version = subprocess.check_output(["rsvg-convert", "--version"], text=True).split()[-1]

    def frames(self, path: File, times: Sequence[float], width: int, height: int) -> list[Pixels]:
        argv = ["rsvg-convert", "--keep-aspect-ratio", "-w", str(width), "-h", str(height), os.fspath(path)]
        result = subprocess.run(argv, capture_output=True, timeout=TIMEOUT)
        if result.returncode:
            raise PlayerError(result.stderr.decode().strip())
        image, page = Image.open(io.BytesIO(result.stdout)).convert("RGBA"), Image.new("RGBA", (width, height))
        page.paste(image, ((width - image.width) // 2, (height - image.height) // 2))
        return [np.array(page.convert("RGBa")) for _ in times]
