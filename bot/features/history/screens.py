import json

from bot.features.history import actions
from bot.features.new_game.actions import new_game_button
from bot.features.review import actions as review
from bot.framework.screens.dates import day_and_month
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import plain_names
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, File, Screen
from bot.wording.transcript import step_screen
from games.kit.chat.text import cut
from storage.standings import Result
from table.model import Phase, Table
from table.outcomes import Note, outcomes

PAGE = 8
LONGEST_LABEL = 64


@screen(actions.PastGame, after_the_end=True)
async def past_game(reader: Reader, scene: Scene, message: actions.PastGame) -> Screen:
    table, words, record = scene.table, scene.words, await reader.tx.tables.record(scene.table)

    def to_step(label: str, step: int) -> Button:
        return actions.past_game.button(label, table, step)

    tools = [
        actions.download_button(scene),
        *[review.review.button(words("button-go-over"), table)] * table.rules.reviewable,
        actions.history.button(words("button-history"), "page", 0),
    ]
    shown = step_screen(scene, record, message.step, to_step, tools, with_hands=True)
    return shown or Screen(words("history-unreadable"), [[actions.download_button(scene)]])


@screen(actions.RecordFile, after_the_end=True)
async def record_file(reader: Reader, scene: Scene) -> Screen:
    table = scene.table
    record = (await reader.tx.tables.record(table)).to_json()
    record |= {"status": table.phase, "names": plain_names(table, reader.words)}
    content = (json.dumps(record, ensure_ascii=False) + "\n").encode()
    file = File(f"{table.rules.id}-{table.id}.json", content)
    return Screen(reader.words("history-record"), file=file)


@screen(actions.History)
async def past_games(reader: Reader, message: actions.History) -> Screen:
    tx, words, page = reader.tx, reader.words, message.page
    results = [  # one more than a page, if there are older ones
        (result, await tx.people.named_as_today(table))
        for result in await tx.standings.history(reader.chat_id, page * PAGE, PAGE + 1)
        if (table := await tx.tables.get(result.table_id))
    ]
    if not results:
        return Screen(words("history-none"), [[new_game_button(words)]])
    labels = [await _label(reader, *entry, timed=False) for entry in results[:PAGE]]
    rows = [
        [review.review.button(await _label(reader, result, table, labels.count(label) > 1), table)]
        for label, (result, table) in zip(labels, results, strict=False)
    ]
    turns = []
    if page:
        turns.append(actions.history.button(words("button-newer"), "page", page - 1))
    if results[PAGE:]:
        turns.append(actions.history.button(words("button-older"), "page", page + 1))
    return Screen(words("history"), [*rows, turns])


async def _label(reader: Reader, result: Result, table: Table, timed: bool) -> str:
    """The day, the place, the score against the best of the others, and the company."""
    words, calendar = reader.words, reader.bot_info.calendar
    ended, seat = calendar.local(result.ended_at), table.seat_of(result.person) or 0
    day = day_and_month(ended, words)
    if ended.year != calendar.local(reader.pending.due_at).year:
        day += f" {ended.year}"
    if timed:
        day += f" {ended:%H:%M} {calendar.offset_name(result.ended_at)}"
    scores, names = list(table.rules.scores(table.state)), plain_names(table, words)
    own = scores.pop(seat)
    place = words("history-place", place=result.place, players=result.players)
    score = f"{own}:{max(scores)}"
    if result.place == 1 and (own < max(scores) or table.phase is not Phase.FINISHED):
        place, score = words("history-outlasted"), ""
    if result.place > 1 and outcomes(table)[seat].note is Note.GAVE_UP:
        place = words("history-gave-up")
    people_first = sorted(range(len(names)), key=lambda at: bool(table.players[at].level))
    parts = (
        f"{words(f'{result.game}-emblem')} {day}",
        place,
        score,
        await _daily_place(reader, table)
        or ", ".join(names[at] for at in people_first if at != seat),
    )
    return cut(" · ".join(filter(None, parts)), LONGEST_LABEL)


async def _daily_place(reader: Reader, table: Table) -> str | None:
    """Among all who played that deal of the day, once it can no longer change."""
    if table.daily is None:
        return None
    tried = await reader.tx.daily.try_of(reader.chat_id, table.daily.day, table.rules.id)
    rank = await reader.tx.daily.rank(tried) if tried else None
    if rank and rank.final:
        return reader.words("history-daily-rank", place=str(rank.place), of=str(rank.of))
    return reader.words("place-daily")
