"""The lesson in 12 Days of Christmas."""

from games.kit.chat.screens import Lesson

LESSON = Lesson(
    players=3,
    log=(
        {
            "deal": {
                "hands": [
                    [1, 3, 5, 7, 7, 8, 9, 10, 11, 12, 12, 12],
                    [4, 5, 6, 7, 9, 9, 9, 10, 10, 11, 12, 12],
                    [3, 6, 6, 8, 8, 10, 10, 11, 11, 12, 12, 12],
                ]
            }
        },
        {"seat": 0, "play": [8, 9, 10, 11]},
        {"seat": 1, "play": [6, 7]},
        {"seat": 2, "pass": True},
        {"seat": 1, "play": [4, 5]},
        {"seat": 2, "pass": True},
        {"seat": 0, "pass": True},
        {"seat": 1, "play": [9]},
        {"seat": 2, "play": [8]},
        {"seat": 0, "play": [5]},
        {"seat": 0, "play": [12, 12, 12]},
        {"seat": 1, "play": [10, 10]},
        {"seat": 2, "play": [11, 11]},
        {"seat": 1, "play": [9, 9]},
        {"seat": 2, "play": [6, 6]},
        {"seat": 0, "play": [7, 7]},
        {"seat": 2, "play": [3]},
        {"seat": 0, "play": [3]},
        {"seat": 1, "pass": True},
        {"seat": 0, "play": [1]},
    ),
)
