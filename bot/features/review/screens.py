from dataclasses import replace
from typing import Any

from bot.features.history.actions import download_button, history, past_game
from bot.features.rematch.actions import after_a_game
from bot.features.result.announcements import GameResult
from bot.features.review import actions
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import as_text, plain_names
from bot.framework.screens.picturing import signs_explained, table_picture
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Button, Screen, styled
from bot.wording.results import stored_result
from bot.wording.verdicts import difference, percent, verdict
from games.kit.chat.text import in_rows, lines, paragraphs
from games.kit.game import Seat
from games.kit.pictures.chances_picture import ChancesPicture, Slip
from games.kit.record import RecordError
from games.kit.review import Judgement, Review
from table import reviewing
from table.model import Phase

BAR = 10
KEYCAP = "\ufe0f\u20e3"  # after a digit, it makes an emoji such as 1️⃣


@screen(actions.ReviewPage, after_the_end=True)
async def review_page(reader: Reader, scene: Scene, message: actions.ReviewPage) -> Screen:
    table, seat = scene.table, message.seat
    stored = await reader.tx.reviews.get(table.id, seat)
    if stored is None:
        again = actions.review.button(scene.words("button-go-over"), table, seat)
        return Screen(scene.words("review-failed"), [[again, _replay_button(scene, 0)]])
    if not stored.done:
        queued = await reader.tx.reviews.is_queued(stored)
        return progress_screen(scene, seat, len(stored.moves), stored.total, queued)
    record = await reader.tx.tables.record(table)
    try:
        turns = reviewing.own_decisions(table, record, seat)
    except RecordError:  # played under a rule that has since been mended
        return Screen(scene.words("history-unreadable"), [[download_button(scene)]])

    views, moves = {turn.at: turn.view for turn in turns}, []
    for move in stored.moves:
        by_code = {table.rules.move_code(legal): legal for legal in views[move.at].legal}
        moves.append(replace(move, played=by_code[move.played], other=by_code[move.other]))
    review = Review(moves)
    if page := next((move for move in _pages(review) if move.at == message.at), None):
        then = replace(scene.table_view, seat=seat, view=views[page.at], to_move=seat)
        return moment_screen(replace(scene, table_view=then), review, page, len(record.log) - 1)
    return overview_screen(scene, seat, review, views)


def progress_screen(scene: Scene, seat: Seat, done: int, total: int, queued: bool) -> Screen:
    if queued:
        progress = scene.words("review-queued")
    elif not total:
        progress = scene.words("review-starting")
    else:
        filled = BAR * done // total
        bar = "▰" * filled + "▱" * (BAR - filled)
        progress = scene.words("review-progress", bar=bar, done=done, total=total)
    # A link opens the replay as a new message, which leaves this one free to show the review.
    link = scene.bot_info.link(past_game.payload(scene.table))
    replay = Button(scene.words("button-replay"), url=link)
    return Screen(lines(_heading(scene, seat), progress), [[replay]], final=False)


@screen(actions.NoReview, after_the_end=True)
def no_review(scene: Scene, message: actions.NoReview) -> Screen:
    text = scene.words(f"refused-{message.why}", most=message.most)
    return Screen(text, [[_replay_button(scene, 0)]])


def overview_screen(scene: Scene, seat: Seat, review: Review[Any], views: dict[int, Any]) -> Screen:
    """`views` has the seat's view before each move, by its index in the log."""
    words, best, won = scene.words, review.best_move, _share_won(scene, seat)
    praise = None
    if best:
        label = _label(scene, views[best.at], best.played)
        praise = words("review-best", move=label, step=best.at)
    slips = (
        words(
            "review-slip" if _chances_differ(move) else "review-declined",
            mark=_mark(review, move),
            step=move.at,
            chance=percent(move.chance, words),
            better=percent(move.other_chance, words),
        )
        for move in review.costliest
    )
    summary = lines(praise, verdict(review, bool(won), words))
    text = paragraphs(_heading(scene, seat), summary, lines(*slips))
    pages = []
    for move in _pages(review):
        label = words("button-review-move", mark=_mark(review, move), step=move.at)
        pages.append(actions.moment.button(label, scene.table, seat, move.at))
    to_history = history.button(words("button-history"), "page", 0)
    rows = [pages[:1], *in_rows(pages[1:], 3)] if best else in_rows(pages, 3)
    rows += in_rows(_others_on_this_device(scene, seat), 2)
    rows += [[_replay_button(scene, 0), download_button(scene)], [to_history]]
    return Screen(text, rows, _chart(scene, review, won))


def moment_screen(scene: Scene, review: Review[Any], move: Judgement[Any], last: int) -> Screen:
    """The scene has the seat's view before the move. Steps are counted as in the replay."""
    words, view, game = scene.words, scene.view, scene.table.rules
    mistake, mark = move.is_mistake, _mark(review, move)
    better, worse = (move.other, move.played) if mistake else (move.played, move.other)
    title_key = "review-moment" if mistake else "review-best-moment"
    other_key = "review-better" if mistake else "review-tempting"
    title = words(title_key, mark=mark, step=move.at, last=last)
    played = words("review-played", move=_label(scene, view, move.played))
    other = words(other_key, move=_label(scene, view, move.other))
    if _chances_differ(move):
        title = words("review-with-chances", title=title)
        played = f"<b>{percent(move.chance, words)}</b> {played}"
        other = f"<b>{percent(move.other_chance, words)}</b> {other}"
    why = as_text(difference(game, view, better, worse, words))
    comparison = lines(played, other, why) if mistake else lines(played, why, other)

    pages, table = _pages(review), scene.table
    turning = [actions.moment.button(words("button-review-back"), table, move.seat)]
    for following in pages[pages.index(move) + 1 :][:1]:
        label = words("button-review-next")
        turning.append(actions.moment.button(label, table, move.seat, following.at))
    again = actions.try_again.button(words("button-try-again"), table, move.at)
    rows = [[styled(again, "primary")], turning, [_replay_button(scene, move.at)]]

    def in_words() -> str:
        seen = scene.game.table(view, scene.names, words), scene.game.hand(view, words)
        return paragraphs(*seen, lines(title, comparison))

    if not scene.game.illustrated:
        return Screen(in_words(), rows)
    caption = lines(title, signs_explained(scene), comparison)
    return Screen(caption, rows, table_picture(scene, view, better), in_words=in_words)


@screen(GameResult, after_the_end=True, when=lambda table: table.practice)
async def practice_result(reader: Reader, scene: Scene) -> Screen:
    words, table, result = scene.words, scene.table, await stored_result(reader, scene)
    assert table.retry is not None
    again = actions.try_again.button(words("button-try-once-more"), table, table.retry.from_entry)
    rows = [[again, actions.review.button(words("button-review-back"), table)], after_a_game(scene)]
    return replace(result, text=paragraphs(result.text, words("practice-uncounted")), rows=rows)


def _share_won(scene: Scene, seat: Seat) -> float | None:
    if scene.table.phase is not Phase.FINISHED:
        return None
    won = [outcome.won for outcome in scene.table_view.outcomes]
    return 1 / sum(won) if won[seat] else 0.0


def _pages(review: Review[Any]) -> list[Judgement[Any]]:
    return [*filter(None, [review.best_move]), *review.costliest]


def _chart(scene: Scene, review: Review[Any], won: float | None) -> ChancesPicture | None:
    if not review.moves:
        return None
    best, index = review.best_move, review.moves.index
    return ChancesPicture(
        title=scene.words("review-chart"),
        start=1 / len(scene.table.players),
        chances=tuple(move.chance for move in review.moves),
        end=won,
        best=index(best) if best else None,
        slips=tuple(Slip(index(move), move.other_chance) for move in review.costliest),
    )


def _heading(scene: Scene, seat: Seat) -> str:
    heading = scene.words("review-heading", game=game_title(scene.game_id, scene.words))
    shared = _others_on_this_device(scene, seat)
    return f"<b>{heading} · {scene.names[seat]}</b>" if shared else f"<b>{heading}</b>"


def _others_on_this_device(scene: Scene, seat: Seat) -> list[Button]:
    assert scene.viewer is not None
    names = plain_names(scene.table, scene.words)
    return [
        actions.review.button(f"🔎 {names[other]}", scene.table, other)
        for other in reviewing.seats_of(scene.table, scene.viewer)
        if other != seat
    ]


def _label(scene: Scene, view: Any, move: Any) -> str:
    return as_text(scene.game.move_label(view, move, scene.words))


def _mark(review: Review[Any], move: Judgement[Any]) -> str:
    return f"{review.costliest.index(move) + 1}{KEYCAP}" if move.is_mistake else "🌟"


def _chances_differ(move: Judgement[Any]) -> bool:
    """In whole percents. In a game that is decided, a sure gain may change nothing."""
    return not move.declined or round(100 * move.other_chance) > round(100 * move.chance)


def _replay_button(scene: Scene, step: int) -> Button:
    return past_game.button(scene.words("button-replay"), scene.table, step)
