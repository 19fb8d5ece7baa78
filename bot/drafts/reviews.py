"""The draft of a review, at whatever stage it is."""

from dataclasses import replace

from bot.drafts.draft import Draft, RenderContext, table_drafter
from bot.handlers.reviews import ReviewPage
from bot.screens import history
from bot.screens import review as screens
from bot.screens.scene import Scene
from games.protocol import Seat
from games.record import RecordError
from games.review import Review
from table import reviewing
from table.model import Phase


@table_drafter(ReviewPage)
async def review_page(context: RenderContext, scene: Scene, message: ReviewPage) -> Draft:
    table, seat = scene.table, message.seat
    stored = await context.tx.reviews.get(table.id, seat)
    if stored is None:
        return Draft(screens.failed_screen(scene, seat))
    if not stored.done:
        progress = screens.progress_screen(scene, seat, len(stored.moves), stored.total)
        return Draft(progress, final=False)
    try:
        turns = reviewing.own_decisions(table, await context.tx.tables.record(table), seat)
    except RecordError:  # played under a rule that has since been mended
        return Draft(history.unreadable_screen(scene))

    views, moves = {turn.at: turn.view for turn in turns}, []
    for move in stored.moves:
        by_code = {table.rules.move_code(legal): legal for legal in views[move.at].legal}
        moves.append(replace(move, played=by_code[move.played], other=by_code[move.other]))
    review = Review(moves)
    if page := screens.find_page(review, message.at):
        then = replace(scene.table_view, seat=seat, view=views[page.at], to_move=seat)
        return Draft(screens.moment_screen(replace(scene, table_view=then), review, page))
    return Draft(screens.overview_screen(scene, seat, review, views, _share_won(scene, seat)))


def _share_won(scene: Scene, seat: Seat) -> float | None:
    if scene.table.phase is not Phase.FINISHED:
        return None
    won = [outcome.won for outcome in scene.table_view.outcomes]
    return 1 / sum(won) if won[seat] else 0.0
