"""Drafts of the messages about standings, past games, settings and privacy."""

import json
from dataclasses import replace
from itertools import islice

from bot.drafts.draft import Draft, Order, about_a_table
from bot.screens import history, preferences, standings
from bot.screens.names import plain_names
from bot.screens.scene import Scene
from bot.screens.screen import File, Screen
from games.record import RecordError, positions
from table.model import Phase

LADDER_LENGTH = 10
MOST_SUBSCRIPTIONS_SHOWN = 50


async def stats(order: Order) -> Draft:
    tallies = await order.tx.standings.tallies(order.owed.person_id or 0)
    hosted = [tally for tally in tallies if tally.game in order.house.games]
    name = order.owed.facts["name"]
    return Draft(standings.stats_screen(name, hosted, order.words, order.private))


async def top(order: Order) -> Draft:
    ladders = {
        game: await order.tx.standings.ladder(order.owed.chat_id, game, LADDER_LENGTH)
        for game in order.house.games
    }
    return Draft(standings.top_screen(ladders, order.words))


async def past_games(order: Order) -> Draft:
    page, size = order.owed.facts["page"], history.PAGE
    results = await order.tx.standings.history(order.owed.chat_id, page * size, size + 1)
    return Draft(history.history_screen(results, page, order.words))


@about_a_table
async def past_game(order: Order, scene: Scene) -> Draft:
    record = await order.tx.tables.record(scene.table)
    last = len(record.log) - 1
    step = min(order.owed.facts["step"], last)
    try:
        state, _ = next(islice(positions(record), step, None))
    except RecordError:  # played under a rule that has since been mended
        download = scene.button(order.words("button-record"), "record")
        return Draft(Screen(order.words("history-unreadable"), [[download]]))
    public, *hands = (
        record.game.view(state, seat, scene.table.options)
        for seat in (None, *range(record.players))
    )
    return Draft(history.step_screen(scene, public, hands, step, last))


@about_a_table
async def record_file(order: Order, scene: Scene) -> Draft:
    table = scene.table
    record = (await order.tx.tables.record(table)).to_json()
    record |= {"status": table.phase, "names": plain_names(table, order.words)}
    content = (json.dumps(record, ensure_ascii=False) + "\n").encode()
    file = File(f"{table.rules.id}-{table.id}.json", content)
    return Draft(Screen(order.words("history-record"), file=file))


async def settings(order: Order) -> Draft | None:
    if order.private:
        person = await order.tx.people.get(order.owed.chat_id)
        return Draft(preferences.private_settings(not person or person.pictures, order.words))
    chat = await order.tx.chats.get(order.owed.chat_id)
    if chat is None:
        return None
    # Refused pictures show as off, so that one tap tries them again.
    as_it_is = replace(chat, pictures=chat.gets_pictures)
    return Draft(preferences.group_settings(order.house, as_it_is, order.words))


async def subscribed(order: Order) -> Draft:
    name, reachable = order.owed.facts["name"], order.owed.facts["reachable"]
    chat_id = order.owed.chat_id
    return Draft(preferences.subscribed(order.house, chat_id, name, reachable, order.words))


async def subscriptions(order: Order) -> Draft:
    chat_ids = await order.tx.subscriptions.groups_of(order.owed.chat_id)
    groups = [await order.tx.chats.get(chat) for chat in chat_ids[:MOST_SUBSCRIPTIONS_SHOWN]]
    return Draft(preferences.subscriptions([chat for chat in groups if chat], order.words))


@about_a_table
async def call(order: Order, scene: Scene) -> Draft | None:
    wanted = scene.table.phase is Phase.LOBBY and scene.sight.seat is None
    return Draft(preferences.call_to_the_table(scene), ring=True) if wanted else None


async def privacy(order: Order) -> Draft:
    return Draft(preferences.privacy(order.words))


async def confirm_forgetting(order: Order) -> Draft:
    return Draft(preferences.confirm_forgetting(order.words))


async def in_private(order: Order) -> Draft:
    return Draft(preferences.in_private(order.house, order.owed.facts["payload"], order.words))
