"""How a game ended."""

from collections.abc import Sequence

from bot.screens.result_picture import SEAT_MARKS, ResultPicture
from bot.screens.scene import Scene, game_title, new_game_button
from bot.screens.screen import Screen, lines, paragraphs
from table.model import Ending


def result_screen(scene: Scene, scores: Sequence[Sequence[int]]) -> Screen:
    """`scores` are the seats' scores after each entry of the log."""
    words, places = scene.words, tuple(scene.sight.places)
    text = paragraphs(
        f"<b>{game_title(scene.game_id, words)}</b>",
        standings(scene, marks=SEAT_MARKS),
        series_line(scene) if scene.table.series_games > 1 else None,
    )
    rows = [
        [scene.button(words("button-rematch"), "again", style="success"), new_game_button(words)]
    ]
    picture = ResultPicture(tuple(map(tuple, scores)), places) if scores else None
    return Screen(text, rows, picture)


def standings(scene: Scene, marks: Sequence[str] = ()) -> str:
    view, places, words = scene.sight.view, scene.sight.places, scene.words
    winners = [name for name, place in zip(scene.names, places, strict=True) if place == 1]
    rows = (
        lines(
            " ".join((f"{places[seat]}.", *marks[seat : seat + 1], f"<b>{scene.names[seat]}</b>")),
            scene.game.score(view, seat, words),
        )
        for seat in sorted(range(len(places)), key=places.__getitem__)
    )
    return paragraphs(
        lines(
            words("result-winners", names=", ".join(winners), count=len(winners)),
            scene.game.tie_break(view, words),
        ),
        lines(*rows),
    )


def series_line(scene: Scene) -> str:
    table = scene.table
    if not table.series_games:
        return ""
    wins = (f"{name} {p.series_wins}" for name, p in zip(scene.names, table.players, strict=True))
    return scene.words("series", count=table.series_games, wins=" · ".join(wins))


def how_it_stopped(scene: Scene) -> str:
    table, words = scene.table, scene.words
    if table.ending is Ending.DESERTED:
        return words("stopped-deserted")
    if table.ending is Ending.IDLE:
        return words("stopped-idle")
    seat = table.seat_of(table.ended_by)
    return words("stopped") if seat is None else words("stopped-by", name=scene.names[seat])
