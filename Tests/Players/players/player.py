"""What every player has in common."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Self

import numpy as np
import numpy.typing as npt

Pixels = npt.NDArray[np.uint8]
File = str | os.PathLike[str]
TIMEOUT = 60.0


class PlayerError(RuntimeError):
    """A player did not start, or refused a file."""


class Player(ABC):
    """Use as a context manager: everything it starts ends with the block."""

    version: str

    def __enter__(self) -> Self:
        with ExitStack() as self._cleanup:
            self._start()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def frames(self, path: File, times: Sequence[float], width: int, height: int) -> list[Pixels]:
        """Render the file at each time, scaled to fit width x height."""


def flatten(image: Pixels, grey: int = 255) -> Pixels:
    """The RGB picture seen when `image` lies on a grey backdrop."""
    behind = np.rint((255 - image[..., 3:]) * (grey / 255))
    return np.asarray(np.minimum(image[..., :3] + behind, 255), np.uint8)
