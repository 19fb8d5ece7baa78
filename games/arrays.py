"""What the searches of both games need from NumPy."""

from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


def generator_from(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))
