"""The last five days. Each is drawn with an inked pen in a square from 0 to 100."""

from games.kit.art.signs import GOLD
from games.kit.pictures.pen import Pen
from games.twelve_days.art.birds import INK

SKIN, TAN, BROWN = "#ffd9b8", "#e3a977", "#b9784a"
WHITE, RED, BLACK = "#ffffff", "#e02b3a", "#2c2f45"


def milkmaid(pen: Pen) -> None:
    flat = pen.inked(None)
    _cow(pen.at(76, 34))
    pen.line("M28 88 L28 95 24 95 M40 88 L40 95 44 95", "#7a4520", 4)
    pen.line("M25 42 L13 53 24 59", SKIN, 4.5)
    pen.line("M43 42 L54 54 66 60", SKIN, 4.5)
    pen.shape("M25 38 L43 38 43 54 Q54 70 55 88 Q34 93 13 88 Q14 70 25 54 Z", "#3576d9")
    pen.shape("M27 55 L41 55 Q47 68 46 82 Q34 86 22 82 Q21 68 27 55", WHITE)
    for x in (24, 44):
        pen.dot(x, 41, 5, WHITE)
    pen.line("M23 26 L19 38 M45 26 L49 38", "#f2b93b", 4)
    pen.dot(34, 21, 14, WHITE)
    _face(pen.at(34, 25), SKIN, "#f2b93b")
    pen.line("M58 72 C58 55 84 55 84 72", "#aab4c4", 1.4)
    pen.shape("M57 72 L85 72 81 95 61 95 Z", ("#cfd8e6", "#8794aa"))
    pen.oval(71, 72, 14, 4, WHITE)
    flat.shape("M62 74 L70 75 Q69 84 66 82 Q63 82 62 74", WHITE)


def lady(pen: Pen) -> None:
    flat = pen.inked(None)
    pen.line("M50 78 L51 95 M62 76 L76 88", TAN, 4)
    pen.line("M51 94 L53 97 M76 88 L81 90", RED, 4)
    pen.line("M57 36 Q76 30 72 8", TAN, 4)
    pen.line("M45 36 Q32 46 17 42", TAN, 4)
    pen.shape(
        "M45 50 C34 58 22 66 7 66 Q10 80 24 79 Q32 88 44 83 Q56 88 64 80 Q78 82 82 72"
        " Q93 69 94 56 C80 60 66 56 56 50 Z",
        ("#ff7ab8", "#d92b84"),
    )
    flat.line(
        "M45 56 Q36 70 25 77 M50 57 L45 80 M55 56 Q58 68 64 78 M61 57 Q70 66 81 70", "#ffd0e6", 1.5
    )
    pen.shape("M43 34 L58 34 56 51 45 51 Z", "#d92b84")
    pen.line("M45 51 L56 51", "#ffd23f", 2.5)
    pen.dot(46, 7, 6.5, "#5a2f1c")
    _face(pen.at(49, 21, turn=-10), TAN, "#5a2f1c")
    pen.dot(57, 11, 3, "#ffd23f")


def lord(pen: Pen) -> None:
    flat = pen.inked(None)
    flat.oval(50, 95, 22, 2.6, "#00000030")
    flat.line("M36 80 L33 88 M50 79 L50 88 M64 80 L67 88", WHITE, 2)
    pen.line("M46 63 L29 71 13 66 M55 63 L72 61 86 71", WHITE, 7)
    pen.line("M17 67 L10 65 7 71 M83 69 L88 73 94 68", BLACK, 6)
    pen.shape("M44 52 Q32 60 22 54 Q28 66 46 64 Z", "#5b2aa6")
    for arm, x, y in (("M44 43 L30 44 19 35", 17, 33), ("M58 43 L72 39 81 27", 83, 25)):
        pen.line(arm, "#7d3fd6", 6.5)
        pen.dot(x, y, 3.8, WHITE)
    pen.shape("M41 39 L61 39 60 65 51 61 41 65 Z", "#7d3fd6")
    pen.shape("M46 39 L56 39 51 53 Z", WHITE)
    flat.line("M43 57 L59 57", "#ffd23f", 2.4)
    head = pen.at(53, 29, turn=8)
    _face(head, SKIN, "#9a9aa8")
    head.inked(None).line("M-7 2 Q-4 6 0 3 Q4 6 7 2", "#6b4a35", 2)
    head.box(-9, -26, 18, 18, 1.5, BLACK)
    head.inked(None).box(-9, -14, 18, 4, 0, RED)
    head.line("M-14 -8 L14 -8", BLACK, 2.5)


def piper(pen: Pen) -> None:
    flat = pen.inked(None)
    for x, y in ((72, 9), (84, 19), (92, 35)):
        pen.line(f"M60 50 L{x} {y}", "#6e4415", 2.8)
        pen.dot(x, y, 3.2, "#fff3d6")
    flat.line("M70 17 Q72 28 79 26 Q80 38 86 38", "#ffd23f", 1.5)
    pen.line("M35 78 L34 93 M48 78 L49 93", WHITE, 6)
    pen.line("M35 95 L28 95 M48 95 L55 95", BLACK, 4.5)
    pen.shape("M28 62 L54 62 59 81 23 81 Z", RED)
    flat.line(
        "M33 63 L30 80 M41 63 L41 80 M49 63 L52 80 M27 68 L55 68 M25 76 L57 76", "#17553a", 2.2
    )
    pen.shape("M29 37 L52 37 54 62 28 62 Z", "#1f7a4d")
    pen.oval(58, 53, 16, 12, RED)
    flat.line("M52 43 L52 63 M62 43 L62 63 M44 50 L72 50 M45 57 L71 57", "#17553a", 2)
    pen.line("M47 55 L17 69", "#6e4415", 3)
    pen.shape("M19 66 L9 68 13 76 20 70 Z", "#fff3d6")
    pen.line("M29 41 L19 52 29 61", "#1f7a4d", 6)
    pen.dot(31, 62, 3.6, SKIN)
    _face(pen.at(40, 25), SKIN, "#d9662b")
    pen.line("M42 31 L54 43", "#6e4415", 2)
    pen.dot(37, 6, 3.4, RED)
    pen.at(39, 13, turn=-10).oval(0, 0, 14, 5.5, "#27408f")


def drummer(pen: Pen) -> None:
    flat = pen.inked(None)
    for side in (pen, pen.at(100, 0, mirror=True)):
        side.line("M39 47 L24 54 20 44", RED, 7)
        side.line("M14 36 L36 60", "#f5deb0", 2.4)
        side.dot(36, 60, 2.6, "#f5deb0")
        side.dot(20, 43, 4, WHITE)
    pen.shape("M37 42 L63 42 63 70 37 70 Z", RED)
    flat.line("M40 45 L60 64 M60 45 L40 64", WHITE, 2.6)
    pen.line("M34 43 L41 42 M59 42 L66 43", "#ffd23f", 3)
    _face(pen.at(50, 31), BROWN, INK)
    pen.shape("M38 25 L36 5 Q50 -2 64 5 L62 25 Q50 21 38 25", BLACK)
    flat.line("M38 21 Q50 17 62 21", "#ffd23f", 1.8)
    flat.dot(50, 10, 3.5, GOLD)
    pen.shape("M23 69 L77 69 77 90 C70 100 30 100 23 90 Z", "#2f6fe0")
    flat.line("M24 74 L32 92 41 77 50 94 59 77 68 92 76 74", WHITE, 1.8)
    pen.line("M23 90 C30 99 70 99 77 90", "#ffd23f", 2.6)
    pen.oval(50, 69, 28, 8, "#ffd23f")
    flat.oval(50, 68.5, 25, 5.8, "#fffaf0")


def _face(pen: Pen, skin: str, hair: str) -> None:
    flat = pen.inked(None)
    pen.dot(0, 0, 11, skin)
    flat.shape("M-11 1 C-13 -15 13 -15 11 1 Q7 -3 2 -7 Q-4 -3 -11 1", hair)
    for x in (-1, 1):
        flat.dot(4 * x, 0.5, 1.4, INK)
        flat.dot(7 * x, 4.5, 2.2, "#ff6b6b66")
    flat.line("M-2.6 5.5 Q0 8 2.6 5.5", "#8a2a2a", 1.1)


def _cow(pen: Pen) -> None:
    flat = pen.inked(None)
    pen.line("M9 26 L9 45 M20 26 L20 45", WHITE, 5)
    pen.box(0, 0, 40, 32, 13, WHITE)
    flat.oval(21, 14, 7, 9, BLACK)
    for side in (pen, pen.at(0, 0, mirror=True)):
        side.shape("M5 -13 Q12 -15 11 -23 Q16 -14 9 -9 Z", "#f5deb0")
        side.at(14, -7, turn=15).oval(0, 0, 5.5, 3.2, BLACK)
    pen.oval(0, -1, 11.5, 14, WHITE)
    flat.shape("M1 -15 Q11 -13 11.5 -2 Q2 -2 1 -15", BLACK)
    pen.oval(0, 10, 11.5, 7.5, "#ffb3c1")
    for x in (-1, 1):
        flat.dot(5 * x, -2, 1.6, INK)
        flat.dot(4.5 * x, 10, 1.5, "#a84a5e")
