"""Drafts of the messages about standings, past games, settings and privacy."""

import json
from dataclasses import replace
from itertools import islice

from bot.drafts.draft import Draft, RenderContext, drafter, table_drafter
from bot.handlers.preferences import Settings, Subscribed, Subscriptions
from bot.handlers.standings import History, PastGame, RecordFile, Stats, Top
from bot.screens import history, preferences, standings
from bot.screens.names import plain_names
from bot.screens.scene import Reader, Scene
from bot.screens.screen import File, Screen
from games.record import RecordError, positions

LADDER_LENGTH = 10
MOST_SUBSCRIPTIONS_SHOWN = 50


@drafter(Stats)
async def stats(context: RenderContext, message: Stats) -> Draft:
    tallies = await context.tx.standings.tallies(context.pending.person_id or 0)
    hosted = [tally for tally in tallies if tally.game in context.bot_info.games]
    records = await context.tx.level_records.of(context.pending.person_id or 0)
    return Draft(
        standings.stats_screen(message.name, hosted, records, context.words, context.private)
    )


@drafter(Top)
async def top(context: RenderContext) -> Draft:
    if context.private:
        return Draft(standings.top_in_private(context.words))
    chat_id, asker = context.pending.chat_id, context.pending.person_id or 0
    ladders = {
        game: await context.tx.standings.ladder(chat_id, game, LADDER_LENGTH, asker)
        for game in context.bot_info.games
    }
    return Draft(standings.top_screen(ladders, context.words))


@drafter(History)
async def past_games(context: RenderContext, message: History) -> Draft:
    page, size = message.page, history.PAGE
    results = await context.tx.standings.history(context.pending.chat_id, page * size, size + 1)
    entries = [
        (result, await context.tx.people.named_as_today(table))
        for result in results
        if (table := await context.tx.tables.get(result.table_id))
    ]
    return Draft(history.history_screen(entries, page, context.words, context.pending.due_at))


@table_drafter(PastGame)
async def past_game(context: RenderContext, scene: Scene, message: PastGame) -> Draft:
    record = await context.tx.tables.record(scene.table)
    last = len(record.log) - 1
    step = min(message.step, last)
    try:
        state, events = next(islice(positions(record), step, None))
    except RecordError:  # played under a rule that has since been mended
        return Draft(history.unreadable_screen(scene))
    public, *hands = (
        record.game.view(state, seat, scene.table.options)
        for seat in (None, *range(record.players))
    )
    return Draft(history.step_screen(scene, public, hands, events, step, last))


@table_drafter(RecordFile)
async def record_file(context: RenderContext, scene: Scene) -> Draft:
    table = scene.table
    record = (await context.tx.tables.record(table)).to_json()
    record |= {"status": table.phase, "names": plain_names(table, context.words)}
    content = (json.dumps(record, ensure_ascii=False) + "\n").encode()
    file = File(f"{table.rules.id}-{table.id}.json", content)
    return Draft(Screen(context.words("history-record"), file=file))


@drafter(Settings)
async def settings(context: RenderContext) -> Draft | None:
    if context.private:
        person = await context.tx.people.get(context.pending.chat_id)
        pictures, confirm = not person or person.pictures, bool(context.confirm_moves)
        return Draft(preferences.private_settings(pictures, confirm, context.words), final=False)
    chat = await context.tx.chats.get(context.pending.chat_id)
    if chat is None:
        return None
    # Refused pictures show as off, so that one tap tries them again.
    as_it_is = replace(chat, pictures=chat.gets_pictures)
    return Draft(preferences.group_settings(context.bot_info, as_it_is, context.words), final=False)


@drafter(Subscribed)
async def subscribed(context: RenderContext, message: Subscribed) -> Draft:
    chat_id, person_id = context.pending.chat_id, context.pending.person_id or 0
    if chat_id not in await context.tx.subscriptions.groups_of(person_id):
        return Draft(preferences.unsubscribed(message.name, context.words))
    person = await context.tx.people.get(person_id)
    reader = Reader(context.bot_info, context.words, chat_id)
    screen = preferences.subscribed(reader, message.name, bool(person and person.reachable))
    return Draft(screen, final=False)


@drafter(Subscriptions)
async def subscriptions(context: RenderContext) -> Draft:
    chat_ids = await context.tx.subscriptions.groups_of(context.pending.chat_id)
    groups = [
        replace(chat, title=await context.tx.members.title_for(context.pending.chat_id, chat))
        for chat_id in chat_ids[:MOST_SUBSCRIPTIONS_SHOWN]
        if (chat := await context.tx.chats.get(chat_id))
    ]
    return Draft(preferences.subscriptions(groups, context.words), final=False)
