"""Drafts about the deal of the day."""

from bot.drafts.draft import Draft, RenderContext, drafter
from bot.handlers.daily import Today
from bot.screens import daily as screens
from bot.screens.daily import Standing
from bot.screens.scene import Reader, Scene
from bot.screens.screen import Screen
from storage.daily import DailyTry
from storage.store import Transaction

MOST_NAMES = 20


@drafter(Today)
async def today(context: RenderContext, message: Today) -> Draft:
    tx, chat_id, day = context.tx, context.pending.chat_id, message.day
    reader, games = Reader(context.bot_info, context.words, chat_id), context.bot_info.games
    if not context.private:
        rankings = {g: await tx.daily.ranking_in(chat_id, day, g, MOST_NAMES) for g in games}
        return Draft(screens.group_screen(reader, day, rankings))

    over, under_way, yesterday = {}, [], []
    for game in games:
        for tried_on in (day, day - 1):
            tried = await tx.daily.try_of(chat_id, tried_on, game)
            if tried is None or (table := await tx.tables.get(tried.table_id)) is None:
                continue
            if tried_on < day:
                yesterday += [] if table.live else [table]
            elif table.live:
                under_way.append(game)
            else:
                over[game] = await _standing(tx, tried)
    streak = await tx.daily.streak(chat_id, day - 1, day)
    screen = screens.today_screen(reader, day, over, under_way, streak, yesterday)
    return Draft(screen, final=not any(each.hard_is_playing for each in over.values()))


async def daily_result(context: RenderContext, scene: Scene, result: Screen) -> Draft:
    assert scene.table.daily is not None
    tried = await context.tx.daily.try_of(context.pending.chat_id, scene.table.daily, scene.game_id)
    if tried is None:
        return Draft(result)
    standing = await _standing(context.tx, tried)
    return Draft(screens.result_screen(scene, result, standing), final=not standing.hard_is_playing)


async def _standing(tx: Transaction, tried: DailyTry) -> Standing:
    deal = await tx.daily.deal(tried.day, tried.game)
    assert deal is not None
    rank = None
    if tried.ranked and tried.margin is not None:
        rank = await tx.daily.rank(tried.day, tried.game, tried.margin)
    return Standing(
        tried.day, tried.game, tried.margin, rank, tried.streak, deal.hard_margin, deal.pending
    )
