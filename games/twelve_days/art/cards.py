"""The twelve cards, 100 by 140 and drawn round the origin."""

from PIL import Image, ImageChops

from games.kit.art.signs import WHITE
from games.kit.pictures import digits
from games.kit.pictures.pen import Pen, mixed
from games.twelve_days.art import birds, people

DAYS = (
    (birds.partridge, "#ffe08a"),
    (birds.doves, "#ffb8cf"),
    (birds.hen, "#b5dcff"),
    (birds.calling_bird, "#d3f09a"),
    (birds.rings, "#d99af0"),
    (birds.goose, "#8fe0c0"),
    (birds.swan, "#a8c0ff"),
    (people.milkmaid, "#b5e88f"),
    (people.lady, "#ffd49a"),
    (people.lord, "#8fdcf0"),
    (people.piper, "#e0cdfa"),
    (people.drummer, "#ffb3a3"),
)


def card(pen: Pen, number: int, small: bool = False) -> None:
    """A small card has a larger number, to be read on a phone."""
    subject, tint = DAYS[number - 1]
    pen.soft(1.5).box(-51, -69, 100, 140, 10, "#00000099")
    pen.box(-50, -70, 100, 140, 10, WHITE)
    # The scene is drawn apart and cut to the card's window, so that water can run to its edge.
    scene, window = (Pen(Image.new("RGBA", (400, 560)), unit=4) for _ in range(2))
    scene.box(0, 0, 100, 140, 0, (mixed(tint, WHITE, 0.75), tint))
    subject((scene.at(16, 58, 0.8) if small else scene.at(2, 38, 0.96)).inked(birds.INK, 1.2))
    window.box(3, 3, 94, 134, 7, WHITE)
    pen.image_at(ImageChops.multiply(scene.image, window.image), 0, 0, 100)
    # Two digits are set smaller, to show in the strip that a fan leaves of the card.
    height = (33 if number < 10 else 28) * (1.5 if small else 1)
    x = -44 + digits.width_of(str(number), height) / 2 + (3 if number < 10 else 0)
    digits.write(pen, number, x, -63 + height / 2, height, "#a3122a")


def back(pen: Pen) -> None:
    pen.inked("#3b1d06", 4).box(-50, -70, 100, 140, 14, WHITE)
    pen.box(-38, -58, 76, 116, 7, "#3a63c9")
    snowflake = pen.at(0, 0, 0.55)
    for turn in range(0, 360, 60):
        snowflake.at(0, 0, turn=turn).line("M0 0 L0 -50 M-13 -42 L0 -29 13 -42", WHITE, 8)
