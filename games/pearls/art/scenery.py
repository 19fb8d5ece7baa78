"""The sea bed that the game lies on, and the signs of its end."""

from random import Random

from games.kit.art import signs
from games.kit.pictures import paths
from games.kit.pictures.pen import Pen
from games.kit.pictures.table import WIDTH

DAY = ("#137fa8", "#082a4d")
SUNSET = ("#d9683f", "#3a1a52")


def water(pen: Pen, width: int, height: int, depths: tuple[str, str]) -> None:
    pen.box(0, 0, width, height, 0, depths)
    for x, spread in ((90, 30), (250, 50), (430, 26), (590, 44)):
        ray = f"M{x} -20 L{x + spread} -20 {x + 2.4 * spread - 90} 380 {x - 110} 380 Z"
        pen.soft(8).shape(ray, ("#ffffff30", "#ffffff00"))
    rng = Random(4)
    for _ in range(26):
        radius = rng.uniform(2, 7)
        bubble = paths.oval(rng.uniform(0, width), rng.uniform(0, height * 0.6), radius, radius)
        pen.line(bubble, "#ffffff38", 1.3)
    for x, scale in ((8, 1.3), (26, 0.8), (160, 0.9), (176, 0.6), (width - 10, 1.4)):
        weed = "M-7 0 C-22 -40 14 -60 -4 -130 C30 -64 -4 -44 9 0 Z"
        pen.at(x, height, scale).shape(weed, "#2fbf9a44")


def ribbon(pen: Pen, over: bool) -> None:
    """One more turn each, or the finish. The picture adds the words, right of the sign."""
    half = WIDTH / 2
    pen.soft(3).box(-half, -16, 2 * half, 40, 0, "#00000088")
    if over:
        pen.box(-half, -20, 2 * half, 40, 0, "#ffffff")
        for n in range(36):
            pen.box(-half + 20 * n, -20 * (n % 2), 20, 20, 0, "#1b1f33")
    else:
        pen.box(-half, -20, 2 * half, 40, 0, "#ffd23f")
        for n in range(-10, 10):
            pen.at(40 * n, 0).shape("M20 -20 L40 -20 20 20 0 20 Z", "#d81f2e")
    pen.inked("#ffffff", 4).box(-230, -42, 460, 84, 42, ("#3f2a70", "#231545"))
    (signs.finish_flag if over else signs.hourglass)(pen.at(-178, 0, 0.66))
