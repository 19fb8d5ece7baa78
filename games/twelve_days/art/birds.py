"""The first seven days. Each is drawn with an inked pen in a square from 0 to 100."""

from games.kit.art import signs
from games.kit.pictures import paths
from games.kit.pictures.pen import Pen

INK = "#33202a"
FEATHERS = ("#ffffff", "#dfe7f5")
BEAK = "#ff9420"
BRANCH = "#8a5a2b"
LEAF = "#4caf50"


def partridge(pen: Pen) -> None:
    flat = pen.inked(None)
    pen.shape("M45 70 L55 70 Q54 90 62 97 L38 97 Q46 90 45 70", BRANCH)
    crown = ((24, 60, 19), (76, 60, 19), (30, 34, 20), (68, 30, 22), (52, 18, 18), (50, 56, 26))
    for each in (pen, flat):
        for x, y, radius in crown:
            each.dot(x, y, radius, "#3d9a4b")
    for x, y in ((17, 62), (83, 62), (76, 22)):
        _pear(pen.at(x, y))
    pen.line("M32 74 L68 74", BRANCH, 3)
    pen.line("M46 66 L46 73 M54 66 L54 73", BEAK, 1.6)
    pen.shape("M30 29 L22 33 30 36 Z", "#e8452f")
    pen.shape(
        "M29 32 C28 18 47 17 48 32 C60 34 66 42 77 42 C74 60 64 68 50 68 C32 68 25 52 29 32",
        ("#c98d52", "#f0d3a4"),
    )
    flat.oval(36, 35, 6, 7, "#ff9a4d")
    pen.shape("M42 45 C52 38 62 45 69 49 C60 62 44 61 42 45", "#8d5630")
    flat.line("M49 46 L48 53 M55 47 L54 55 M61 49 L60 53", "#f0d3a4", 1.6)
    _eye(pen, 36, 29)


def doves(pen: Pen) -> None:
    pen.line("M5 84 Q50 76 95 84", BRANCH, 4)
    for side, plumage in ((pen, FEATHERS), (pen.at(100, 0, mirror=True), ("#f3e6ea", "#cdb8c8"))):
        side.line("M29 72 L29 80 M35 71 L35 79", "#f06a7a", 1.5)
        side.shape("M42 35 L49 39 42 42 Z", BEAK)
        side.shape(
            "M25 40 C23 25 45 26 43 42 C52 62 42 75 24 74 L10 90 4 80 12 66 C12 54 25 52 25 40",
            plumage,
        )
        side.shape("M33 53 C38 66 22 72 7 70 C14 58 24 46 33 53", "#b9a5c9")
        side.inked(None).line("M27 44 L32 46 M26 47 L31 49", INK, 1.2)
        _eye(side, 36, 36)
    pen.at(53, 13, 0.3).shape("M0 42 C-70 -6 -36 -62 0 -22 C36 -62 70 -6 0 42", "#f0333f")


def hen(pen: Pen) -> None:
    pen = pen.at(6, 2, 0.96)
    flat = pen.inked(None)
    pen.line("M45 78 L44 93 37 95 M44 93 L50 95 M58 78 L59 93 53 95 M59 93 L66 95", BEAK, 2.2)
    for turn, colour in ((60, "#7a3b1c"), (32, "#2f6b55"), (6, "#7a3b1c")):
        pen.at(32, 58, turn=-turn).shape("M0 0 C-14 -10 -14 -30 -2 -34 C8 -26 10 -10 0 0", colour)
    pen.shape("M80 27 L92 32 80 36 Z", "#ffc61a")
    pen.oval(79, 40, 3.6, 6, "#f0333f")
    pen.shape(
        "M56 28 C56 12 82 12 82 30 C80 42 84 48 83 58 C80 90 24 92 21 52 C36 52 56 54 56 28",
        ("#f2a14a", "#c9622a"),
    )
    pen.shape("M35 59 C48 52 66 56 64 66 C60 78 40 76 35 59", "#a84a20")
    flat.line("M44 63 L56 65 M47 68 L55 70", "#f2a14a", 1.5)
    pen.line("M56 42 Q67 49 77 47", "#ffffff", 6)
    flat.line("M56 42 L60 44.3", "#2563eb", 6)
    flat.line("M74 47.3 L77 47", "#f0333f", 6)
    beret = pen.at(66, 16, turn=-14)
    beret.line("M0 -6 L1 -11", "#27408f", 2)
    beret.oval(0, 0, 17, 7, "#27408f")
    _eye(pen, 73, 28)


def calling_bird(pen: Pen) -> None:
    flat = pen.inked(None)
    pen.line("M6 88 Q40 80 84 88", BRANCH, 4)
    pen.shape("M74 86 Q80 72 94 74 Q90 86 74 86", LEAF)
    pen.line("M38 76 L38 83 M47 76 L47 83", BEAK, 1.8)
    pen.shape("M26 62 L4 70 8 79 30 72 Z", "#1f55b8")
    pen.shape("M58 33 L72 27 62 38 73 42 59 44 Z", "#ffc61a")
    pen.shape("M30 40 C28 18 62 18 62 40 C70 66 56 79 40 78 C14 76 18 58 30 40", "#3a8bf0")
    flat.shape("M60 46 C67 66 54 78 40 77 C46 68 42 50 60 46", ("#ff9a4d", "#ffe2b8"))
    pen.shape("M38 48 C48 62 32 72 15 69 C20 58 28 44 38 48", "#1f55b8")
    _eye(pen, 51, 35)
    flat.line("M72 16 L72 0 88 -4 88 12", INK, 2.4)
    flat.line("M72 1 L88 -3", INK, 4)
    flat.line("M88 56 L88 38 Q94 42 94 47", INK, 2.4)
    for x, y in ((68.5, 16), (84.5, 12), (84.5, 56)):
        flat.oval(x, y, 4.6, 3.6, INK)


def rings(pen: Pen) -> None:
    pen = pen.inked("#7a4a00", 1.3)
    for z in paths.around(5):
        ring = pen.at(50 + 27 * z.real, 53 + 28 * z.imag)
        ring.line(paths.oval(0, 0, 13.5, 13.5), ("#ffe36b", "#f0a000"), 5.5)
        ring.inked(None).line("M-12.5 -5 Q-10 -11 -4 -13", "#fffbe0", 2)
    pen.inked(INK, 1).shape("M45 2 L55 2 59 7 50 15 41 7 Z", "#f0333f")
    for x, y, scale in ((84, 16, 0.18), (50, 53, 0.15), (10, 72, 0.11)):
        signs.sparkle(pen.inked(None).at(x, y, scale))


def goose(pen: Pen) -> None:
    flat = pen.inked(None)
    pen.shape("M78 10 Q90 14 95 20 L78 22 Z", BEAK)
    pen.shape(
        "M61 16 C61 0 82 2 81 18 C78 22 74 23 74 28 C74 44 86 48 84 64 C80 88 14 90 8 42"
        " C24 52 40 42 60 48 C64 38 61 26 61 16",
        ("#f2efe9", "#b9b2a8"),
    )
    pen.shape("M22 54 C38 52 64 46 64 60 C60 74 30 72 22 54", "#8f877e")
    flat.line("M34 58 L54 58 M40 64 L54 63", "#e4dfd6", 1.5)
    pen.line("M62 33 L74 33", "#f0333f", 3.5)
    _eye(pen, 73, 13)
    for x, y in ((30, 76), (68, 76), (49, 77)):
        pen.oval(x, y, 8, 11, ("#ffffff", "#ffeec2"))
    pen.shape("M9 76 Q50 90 91 76 C88 102 12 102 9 76", ("#d9a04a", "#9a6424"))
    flat.line(
        "M16 83 L36 92 M32 86 L54 93 M52 87 L70 91 M66 88 L85 81 M44 93 L60 86", "#6e4415", 1.3
    )


def swan(pen: Pen) -> None:
    flat = pen.inked(None)
    flat.shape("M0 72 Q25 67 50 72 Q75 77 100 72 L100 102 0 102 Z", ("#4fb0f0", "#2470c9"))
    pen.shape("M81 19 L93 34 78 28 Z", "#ff7a1f")
    pen.shape(
        "M83 20 C80 -2 52 2 54 24 C56 42 72 50 70 60 L20 60 6 52 C8 76 24 82 50 82"
        " C84 82 90 64 78 48 C70 38 62 28 65 20 C68 14 72 26 78 28 Z",
        FEATHERS,
    )
    pen.shape(
        "M62 66 C62 44 36 48 22 30 Q18 40 24 47 L12 42 Q12 54 22 59 L14 59 C22 76 56 80 62 66",
        FEATHERS,
    )
    flat.line("M27 49 Q36 57 48 59 M25 61 Q36 67 48 66", "#a9b8d6", 1.4)
    flat.shape("M83 19 L78 28 74 18 Z", INK)
    flat.line("M10 84 Q18 88 26 84 Q34 88 42 84 M54 91 Q62 95 70 91 Q78 95 86 91", "#ffffff", 2)


def _pear(pen: Pen) -> None:
    pen.line("M0 -10 L1 -14", BRANCH, 1.2)
    pen.shape(
        "M0 -11 C6 -11 3 -4 7 1 C13 13 -13 13 -7 1 C-3 -4 -6 -11 0 -11", ("#e9f05a", "#ffc61a")
    )


def _eye(pen: Pen, x: float, y: float) -> None:
    pen.inked(None).dot(x, y, 2.3, INK)
    pen.inked(None).dot(x + 0.6, y - 0.7, 0.7, "#ffffff")
