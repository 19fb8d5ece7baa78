"""Outlines, as runs of points. A point is a complex number: x + y·i, with y downwards."""

import cmath
import math
import re

Run = list[complex]

POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}
CURVE_STEPS = 10


def parse(path: str) -> list[Run]:
    """Read the absolute M, L, Q, C and Z commands of SVG's path notation.

    >>> parse("M0 0 L4 0 4 3 Z")
    [[0j, (4+0j), (4+3j), 0j]]
    """
    runs: list[Run] = []
    for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        if command == "Z":
            runs[-1].append(runs[-1][0])
            continue
        values = [float(number) for number in numbers.split()]
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if command == "M":
            runs.append([])
        taken = POINTS_TAKEN[command]
        for at in range(0, len(points), taken):
            controls = points[at : at + taken]
            runs[-1] += controls if taken == 1 else _curve([runs[-1][-1], *controls])
    return runs


def oval(x: float, y: float, across: float, down: float) -> Run:
    return [complex(x + across * z.real, y + down * z.imag) for z in around(64, closed=True)]


def box(x: float, y: float, width: float, height: float, radius: float) -> Run:
    left, right, top, bottom = x + radius, x + width - radius, y + radius, y + height - radius
    centres = ((right, bottom), (left, bottom), (left, top), (right, top))
    run = [
        complex(*centre) + cmath.rect(radius, (quarter + step / 8) * math.pi / 2)
        for quarter, centre in enumerate(centres)
        for step in range(9)
    ]
    return [*run, run[0]]


def star(points: int, outer: float, inner: float) -> Run:
    return [z * (inner if n % 2 else outer) for n, z in enumerate(around(2 * points, closed=True))]


def around(count: int, closed: bool = False) -> Run:
    """Points spread evenly round the unit circle, clockwise from the top."""
    return [cmath.rect(1, math.tau * (n / count - 0.25)) for n in range(count + closed)]


def _curve(controls: Run) -> Run:
    degree = len(controls) - 1
    return [
        sum(
            math.comb(degree, n) * t**n * (1 - t) ** (degree - n) * control
            for n, control in enumerate(controls)
        )
        for t in (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1))
    ]
