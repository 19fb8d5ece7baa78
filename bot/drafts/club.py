"""Drafts of the messages about standings, past games, settings and privacy."""

import json
from dataclasses import replace
from itertools import islice

from bot.drafts.draft import Draft, RenderContext, about_a_table
from bot.screens import history, preferences, standings
from bot.screens.names import plain_names
from bot.screens.scene import Scene
from bot.screens.screen import File, Screen
from games.record import RecordError, positions
from table.model import Phase

LADDER_LENGTH = 10
MOST_SUBSCRIPTIONS_SHOWN = 50


async def stats(context: RenderContext) -> Draft:
    tallies = await context.tx.standings.tallies(context.pending.person_id or 0)
    hosted = [tally for tally in tallies if tally.game in context.bot_info.games]
    name = context.pending.facts["name"]
    return Draft(standings.stats_screen(name, hosted, context.words, context.private))


async def top(context: RenderContext) -> Draft:
    ladders = {
        game: await context.tx.standings.ladder(context.pending.chat_id, game, LADDER_LENGTH)
        for game in context.bot_info.games
    }
    return Draft(standings.top_screen(ladders, context.words))


async def past_games(context: RenderContext) -> Draft:
    page, size = context.pending.facts["page"], history.PAGE
    results = await context.tx.standings.history(context.pending.chat_id, page * size, size + 1)
    return Draft(history.history_screen(results, page, context.words))


@about_a_table
async def past_game(context: RenderContext, scene: Scene) -> Draft:
    record = await context.tx.tables.record(scene.table)
    last = len(record.log) - 1
    step = min(context.pending.facts["step"], last)
    try:
        state, _ = next(islice(positions(record), step, None))
    except RecordError:  # played under a rule that has since been mended
        download = scene.button(context.words("button-record"), "record")
        return Draft(Screen(context.words("history-unreadable"), [[download]]))
    public, *hands = (
        record.game.view(state, seat, scene.table.options)
        for seat in (None, *range(record.players))
    )
    return Draft(history.step_screen(scene, public, hands, step, last))


@about_a_table
async def record_file(context: RenderContext, scene: Scene) -> Draft:
    table = scene.table
    record = (await context.tx.tables.record(table)).to_json()
    record |= {"status": table.phase, "names": plain_names(table, context.words)}
    content = (json.dumps(record, ensure_ascii=False) + "\n").encode()
    file = File(f"{table.rules.id}-{table.id}.json", content)
    return Draft(Screen(context.words("history-record"), file=file))


async def settings(context: RenderContext) -> Draft | None:
    if context.private:
        person = await context.tx.people.get(context.pending.chat_id)
        return Draft(preferences.private_settings(not person or person.pictures, context.words))
    chat = await context.tx.chats.get(context.pending.chat_id)
    if chat is None:
        return None
    # Refused pictures show as off, so that one tap tries them again.
    as_it_is = replace(chat, pictures=chat.gets_pictures)
    return Draft(preferences.group_settings(context.bot_info, as_it_is, context.words))


async def subscribed(context: RenderContext) -> Draft:
    name, reachable = context.pending.facts["name"], context.pending.facts["reachable"]
    chat_id = context.pending.chat_id
    return Draft(preferences.subscribed(context.bot_info, chat_id, name, reachable, context.words))


async def subscriptions(context: RenderContext) -> Draft:
    chat_ids = await context.tx.subscriptions.groups_of(context.pending.chat_id)
    groups = [await context.tx.chats.get(chat) for chat in chat_ids[:MOST_SUBSCRIPTIONS_SHOWN]]
    return Draft(preferences.subscriptions([chat for chat in groups if chat], context.words))


@about_a_table
async def call(context: RenderContext, scene: Scene) -> Draft | None:
    wanted = scene.table.phase is Phase.LOBBY and scene.table_view.seat is None
    return Draft(preferences.call_to_the_table(scene), ring=True) if wanted else None


async def privacy(context: RenderContext) -> Draft:
    return Draft(preferences.privacy(context.words))


async def confirm_forgetting(context: RenderContext) -> Draft:
    return Draft(preferences.confirm_forgetting(context.words))


async def in_private(context: RenderContext) -> Draft:
    return Draft(
        preferences.in_private(context.bot_info, context.pending.facts["payload"], context.words)
    )
