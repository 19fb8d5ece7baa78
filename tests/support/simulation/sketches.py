"""Pictures that cost nothing to draw, and still differ whenever the real ones would."""

import functools
import io
from dataclasses import dataclass

from PIL import Image

from games.displays import SCREENS


@functools.cache
def _blank():
    Image.new("RGB", (16, 16)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


@dataclass(frozen=True)
class Sketch:
    of: object

    def draw(self):
        return _blank() + repr(self.of).encode()


class Sketched:
    def __init__(self, screens):
        self._screens = screens

    def __getattr__(self, name):
        return getattr(self._screens, name)

    def picture(self, *arguments):
        return Sketch(self._screens.picture(*arguments))

    def replay_picture(self, *arguments):
        return Sketch(self._screens.replay_picture(*arguments))


def sketched():
    return {game_id: Sketched(screens) for game_id, screens in SCREENS.items()}
