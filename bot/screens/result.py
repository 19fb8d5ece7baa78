"""How a game ended."""

from collections.abc import Sequence

from bot.handlers import (
    new_tables,
    preferences,
)
from bot.handlers.reviews import review
from bot.handlers.standings import stats, top
from bot.pictures.result_picture import SEAT_MARKS, ResultPicture
from bot.screens.buttons import (
    new_game_button,
)
from bot.screens.names import person_name
from bot.screens.picturing import nameplates
from bot.screens.scene import Scene, game_title
from bot.screens.screen import Button, Screen, lines, paragraphs, styled
from locales.loader import Words
from storage.standings import Result
from table.model import Ending, Kind


def result_screen(
    scene: Scene, scores: Sequence[Sequence[int]], results: Sequence[Result]
) -> Screen:
    """`scores` are the seats' scores after each entry of the log."""
    words, table = scene.words, scene.table
    text = paragraphs(
        f"<b>{game_title(scene.game_id, words)}</b>",
        standings(scene, SEAT_MARKS, results),
        series_line(scene) if table.series_games > 1 else None,
    )
    go_over = review.button(words("button-go-over"), table)
    if scene.viewer is None:
        go_over = Button(go_over.text, url=scene.bot_info.link(review.payload(table)))
    rows = [
        [
            styled(new_tables.rematch.button(words("button-rematch"), table), "success"),
            new_game_button(words),
        ]
    ]
    if table.kind is Kind.GROUP and scene.viewer is None:
        rows.append([go_over, top.button(words("button-top"))])
        rows.append([preferences.notify.button(words("button-notify"))])
    else:
        rows.append([go_over, stats.button(words("button-stats"))])
    if table.cut_off:  # a rematch would open in a group where the bot cannot write
        del rows[0][0]
    names = tuple(plate.name for plate in nameplates(scene))
    picture = ResultPicture(tuple(map(tuple, scores)), tuple(scene.table_view.places), names)
    return Screen(text, rows, picture if scores else None)


def standings(scene: Scene, marks: Sequence[str] = (), results: Sequence[Result] = ()) -> str:
    view, places, words = scene.view, scene.table_view.places, scene.words
    winners = [name for name, place in zip(scene.names, places, strict=True) if place == 1]
    ratings = {scene.table.seat_of(result.person): _rating(result, words) for result in results}
    rows = []
    for seat in sorted(range(len(places)), key=places.__getitem__):
        who = " ".join((f"{places[seat]}.", *marks[seat : seat + 1], f"<b>{scene.names[seat]}</b>"))
        total, _, sum_ = scene.game.score(view, seat, words).partition(": ")
        rows += [f"{who} · {total}", sum_, ratings.get(seat, "")]
        if scene.table.players[seat].walked_out:
            rows.append(words("result-walked-out"))
    *others, last = winners
    names = words("names-and", names=", ".join(others), last=last) if others else last
    verdict = words("result-winners", names=names, count=len(winners))
    return paragraphs(verdict, lines(*rows), scene.game.tie_break(view, words))


def series_line(scene: Scene) -> str:
    table = scene.table
    if not table.series_games:
        return ""
    wins = [f"{name} {p.series_wins}" for name, p in zip(scene.names, table.players, strict=True)]
    wins += [
        f"{person_name(g.name, scene.words)} {g.series_wins}" for g in table.invitees if g.asked
    ]
    return scene.words("series", count=table.series_games, wins=" · ".join(wins))


def how_it_stopped(scene: Scene) -> str:
    table, words = scene.table, scene.words
    if table.ending is Ending.DESERTED:
        return words("stopped-deserted")
    if table.ending is Ending.IDLE:
        return words("stopped-idle")
    seat = table.seat_of(table.ended_by)
    return words("stopped") if seat is None else words("stopped-by", name=scene.names[seat])


def _rating(result: Result, words: Words) -> str:
    if result.rating is None:
        return ""
    change = f"{result.rating_change:+}".replace("-", "−")
    return words("result-rating", points=str(result.rating), change=change)
