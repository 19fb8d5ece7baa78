"""Round, bold digits and a few signs, drawn with the same pen as the cards."""

from games.kit.pictures.pen import Paint, Pen

HEIGHT = 100
STROKE = 21
GAP = 7

# Each sign's width, and the line that a round pen follows.
SIGNS = {
    "0": (74, "M37 10 C3 10 3 90 37 90 C71 90 71 10 37 10"),
    "1": (46, "M10 27 L33 10 33 90"),
    "2": (70, "M12 26 C18 2 60 4 57 33 C55 52 26 68 12 90 L60 90"),
    "3": (70, "M13 19 C34 -3 78 24 33 47 C80 50 56 112 11 81"),
    "4": (78, "M53 90 L53 10 10 68 68 68"),
    "5": (70, "M56 10 L19 10 15 47 C72 25 76 113 11 83"),
    "6": (72, "M52 11 C24 8 11 34 11 62 C11 99 62 99 62 65 C62 38 20 36 12 60"),
    "7": (68, "M10 10 L58 10 26 90"),
    "8": (72, "M36 46 C6 42 8 10 36 10 C64 10 66 42 36 46 C0 52 4 90 36 90 C68 90 72 52 36 46"),
    "9": (72, "M20 89 C48 92 61 66 61 38 C61 1 10 1 10 35 C10 62 52 64 60 40"),
    "+": (68, "M10 52 L58 52 M34 28 L34 76"),
    "-": (52, "M10 54 L42 54"),
    "=": (68, "M10 36 L58 36 M10 70 L58 70"),
    "×": (60, "M10 40 L50 80 M50 40 L10 80"),
    "/": (44, "M34 10 L10 90"),
    "?": (66, "M11 24 C18 2 58 6 55 31 C53 46 32 44 32 60 M32 89 L32 90"),
}


def width_of(text: str, height: float) -> float:
    return (sum(SIGNS[sign][0] + GAP for sign in text) - GAP) * height / HEIGHT


def write(pen: Pen, text: int | str, x: float, y: float, height: float, paint: Paint) -> None:
    """Write with the middle of the text here."""
    text, scale = str(text), height / HEIGHT
    pen = pen.at(x - width_of(text, height) / 2, y - height / 2, scale)
    pen = pen.inked(pen.ink, pen.ink_width / scale)
    for sign in text:
        width, line = SIGNS[sign]
        pen.line(line, paint, STROKE)
        pen = pen.at(width + GAP, 0)
