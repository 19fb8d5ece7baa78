"""How a game ended."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bot.framework.screens.names import as_text, person_name, told_apart
from bot.framework.screens.picturing import nameplates
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Screen
from games.kit.chat.story import Step, decided_at, margin, steps_of
from games.kit.chat.text import lines, paragraphs
from games.kit.game import Seat
from games.kit.pictures.result_picture import ResultPicture
from games.kit.pictures.seats import SEAT_MARKS
from games.kit.record import RecordError, positions
from locales.loader import Words
from storage.standings import Result
from table.model import Ending, PersonId, Player
from table.outcomes import Note, level_faced
from table.series import takes_part, wins_of, wins_of_the_absent

Steps = Sequence[Step[Any]]


async def stored_result(reader: Reader, scene: Scene) -> Screen:
    """The text and the picture of a finished game's result, without buttons."""
    record, scores, steps = await reader.tx.tables.record(scene.table), [], []
    with suppress(RecordError):  # played under a rule since mended: the result goes without a chart
        scores = [record.game.scores(state) for state, _ in positions(record)]
        steps = steps_of(record, scene.table.options)
    results = await reader.tx.standings.results_of_table(scene.table.id)
    return result_screen(scene, scores, results, steps)


def result_screen(
    scene: Scene, scores: Sequence[Sequence[int]], results: Sequence[Result], steps: Steps = ()
) -> Screen:
    """`scores` are the seats' scores after each entry of the log."""
    places, words, rows = scene.table_view.places, scene.words, []
    ratings, story = _ratings(scene, results), _how_it_was_won(scene, steps)
    moments = [_best_moment(scene, steps, seat) for seat in range(len(places))]
    for seat in sorted(range(len(places)), key=places.__getitem__):
        who = f"{places[seat]}. {SEAT_MARKS[seat]} <b>{scene.names[seat]}</b>"
        total, _, sum_ = scene.game.score(scene.view, seat, words).partition(": ")
        rows += [f"{who} · {total}", sum_, moments[seat], ratings.get(seat, ""), note(scene, seat)]
    where = f" · {scene.heading}" if scene.viewer and scene.table.shared else ""
    text = paragraphs(
        f"<b>{game_title(scene.game_id, words)}</b>{where}",
        lines(_verdict(scene), story),
        lines(*rows),
        tie_break(scene),
        _why_points_differ(scene, results),
        series_line(scene) if scene.table.series.games > 1 else None,
    )
    names = tuple(plate.name for plate in nameplates(scene))
    picture = ResultPicture(tuple(map(tuple, scores)), tuple(places), names)
    return Screen(text, picture=picture if scores else None, spare=(lines(*moments), story))


def tie_break(scene: Scene) -> str | None:
    """How the game broke a tie, unless something other than the cards decided the places."""
    by_the_cards = all(
        o.note in (None, Note.HELPED, Note.UNDONE) for o in scene.table_view.outcomes
    )
    return scene.game.tie_break(scene.view, scene.words) if by_the_cards else None


def note(scene: Scene, seat: Seat) -> str:
    """Why a seat's result is not simply what the cards say."""
    outcome, words = scene.table_view.outcomes[seat], scene.words
    aided_win = outcome.won and level_faced(scene.table, seat)
    off_the_record = words("note-off-the-record") if aided_win else None
    match outcome.note:
        case Note.GAVE_UP:
            return words("note-gave-up")
        case Note.NOT_PLAYED:
            return words("note-not-played")
        case Note.REMOVED:
            return words("note-removed-won" if outcome.won else "note-removed")
        case Note.UNDONE if outcome.counts:
            return lines(words("note-undone"), off_the_record)
        case Note.HELPED if outcome.counts and not scene.table.players[seat].guest:
            helped = words("note-helped-rated" if scene.table.rated else "note-helped")
            return lines(helped, off_the_record)
    return ""


def series_line(scene: Scene) -> str:
    table, words = scene.table, scene.words
    if not table.series.games:
        return ""
    seats = zip(scene.names, table.players, strict=True)
    wins = [f"{name} {wins_of(table, player)}" for name, player in seats if takes_part(player)]
    wins += [f"{person_name(w.name, words)} {w.wins}" for w in wins_of_the_absent(table)]
    asked = (
        i
        for i in table.admission.invitees
        if i.asked and not (i.latecomer or wins_of(table, Player(i.person)))
    )
    wins += [f"{person_name(invitee.name, words)} 0" for invitee in asked]
    return words("series", count=table.series.games, wins=" · ".join(wins))


def listed_names(people: Sequence[tuple[PersonId, str, str]], words: Words) -> list[str]:
    """Distinct names in HTML for a ranking, from each person's id, name and other name."""
    named = [((person,), name or words("somebody"), other) for person, name, other in people]
    return [as_text(name) for name in told_apart(named)]


def how_it_stopped(scene: Scene, results: Sequence[Result] = ()) -> str:
    """For a game that was not finished: why, and what that means for whom."""
    words, outcomes = scene.words, scene.table_view.outcomes
    winner = next((scene.names[o.seat] for o in outcomes if o.won), None)
    ratings = _ratings(scene, results)
    rows = [
        lines(f"<b>{scene.names[o.seat]}</b>", note(scene, o.seat), ratings.get(o.seat))
        for o in sorted(outcomes, key=lambda outcome: outcome.place)
        if o.counts and (note(scene, o.seat) or ratings.get(o.seat))
    ]
    verdict = words("result-conceded", name=winner) if winner else None
    return paragraphs(lines(_why_it_stopped(scene, bool(winner or rows)), verdict), lines(*rows))


def _verdict(scene: Scene) -> str:
    words = scene.words
    winners = [scene.names[outcome.seat] for outcome in scene.table_view.outcomes if outcome.won]
    if not winners:
        return words("result-no-winner")
    *others, last = winners
    names = words("names-and", names=", ".join(others), last=last) if others else last
    return words("result-winners", names=names, count=len(winners))


def _why_it_stopped(scene: Scene, counted: bool) -> str:
    table, words = scene.table, scene.words
    if table.stop.ending is Ending.DESERTED:
        return words("stopped-deserted")
    if table.stop.ending is Ending.IDLE:
        return words("stopped-idle")
    seat = table.seat_of(table.stop.by)
    name = as_text(table.stop.by_name) if seat is None else scene.names[seat]
    if counted:
        return words("stopped-won-by", name=name) if name else words("stopped-won")
    return lines(
        words("stopped-by", name=name) if name else words("stopped"),
        words("stopped-stalled") if table.stop.ending is Ending.STALLED else None,
    )


def _why_points_differ(scene: Scene, results: Sequence[Result]) -> str | None:
    """If a better place has gained less than a worse one, and no note beside it says why."""
    plain = {outcome.person for outcome in scene.table_view.outcomes if outcome.note is None}
    changes = [
        (r.place, r.rating_change)
        for r in results
        if r.rating_change is not None and r.person in plain
    ]
    odd = any(place < worse and gain < more for place, gain in changes for worse, more in changes)
    return scene.words("points-differ") if odd else None


def _ratings(scene: Scene, results: Sequence[Result]) -> dict[Seat | None, str]:
    """Each rated seat's points on the ladder, and their change."""
    return {
        scene.table.seat_of(result.person): scene.words(
            "result-rating",
            points=str(result.rating),
            change=f"{result.rating_change:+}".replace("-", "−"),
        )
        for result in results
        if result.rating is not None
    }


def _how_it_was_won(scene: Scene, steps: Steps) -> str:
    """Empty for a shared win, a tie that was broken, or a win that was not on the cards."""
    game, words = scene.game, scene.words
    winners = [outcome.seat for outcome in scene.table_view.outcomes if outcome.won]
    scores = [known for step in steps if (known := game.public_scores(step.view))]
    if len(winners) != 1 or not scores or len(scores) != len(steps):
        return ""
    [winner] = winners
    if (at := decided_at(scores, winner)) is None:
        return ""
    by = margin(scores[-1], winner)
    return lines(
        words("story-margin", close="yes" if by == 1 else "no", amount=game.amount(by, words)),
        game.deciding_move(steps[at], winner, scene.names, words),
    )


def _best_moment(scene: Scene, steps: Steps, seat: Seat) -> str:
    """Among the moves that the player made themselves."""
    stood_in = scene.table.players[seat].stand_in_turns
    own = [step for step in steps if step.seat == seat and step.at not in stood_in]
    best = scene.game.best_moment(own, scene.words)
    return best and scene.words("story-best", moment=best)
