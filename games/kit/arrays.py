"""What the searches of both games need from NumPy."""

from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

# glibc gives freed memory back at once, and getting it again takes a quarter of a search's time.
# Once it has seen a block this large freed, it keeps up to twice as much at hand.
np.empty(16 << 20, np.int8)


def generator_from(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))
