"""The time that a call spends on the network."""

from random import Random

from playground.errors import Json
from playground.files import Upload


class Latency:
    """Seconds are drawn evenly from each range. The defaults are those of a usual day."""

    def __init__(
        self,
        call: tuple[float, float] = (0.1, 0.3),
        upload: tuple[float, float] = (0.3, 0.7),
        seed: int = 0,
    ) -> None:
        self._call = call
        self._upload = upload
        self._rng = Random(seed)

    def draw(self, params: Json) -> tuple[float, float]:
        """The seconds before the server sees this call, and before the bot sees its answer."""
        each_way = self._rng.uniform(*self._call) / 2
        uploads = any(isinstance(value, Upload) for value in params.values())
        uploading = self._rng.uniform(*self._upload) if uploads else 0
        return each_way + uploading, each_way
