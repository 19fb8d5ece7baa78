"""Fills a database with open games: copies of those in it, each with its own group and people."""

import itertools
from dataclasses import replace

from games.catalogue import GAMES
from storage.store import Store
from table.model import Admission

APART = 10**13  # between a copy's ids and its original's


async def add_copies(database, count):
    async with Store(database, GAMES).writing() as tx:
        tables = [table async for table, _ in tx.tables.games(live=True)]
        copied = []
        for number, table in enumerate(itertools.islice(itertools.cycle(tables), count)):
            shift = APART * (1 + number // len(tables))
            copied.append((await _copy(tx, table, shift), shift, table.id))
    async with database.transaction(durable=True) as connection:
        await connection.run_many(
            "INSERT INTO log (table_id, number, entry)"
            " SELECT ?, number, entry FROM log WHERE table_id = ?",
            [(copy, original) for copy, _, original in copied],
        )
        same = (
            "thread_id, kind, facts, lasting, wanted, wanted_anew, shown, message_id, digest, reads"
        )
        await connection.run_many(
            f"INSERT INTO messages (table_id, topic, chat_id, {same})"
            " SELECT ?1, kind || ':' || ?1, chat_id + CASE WHEN chat_id > 0 THEN ?2 ELSE -?2 END,"
            f" {same} FROM messages WHERE table_id = ?3",
            copied,
        )


async def _copy(tx, table, shift):
    chat = replace(await tx.chats.get(table.chat_id), id=table.chat_id - shift)
    await tx.chats.enter(chat)
    for player in table.players:
        await tx.people.save(replace(await tx.people.get(player.person), id=player.person + shift))
    players = tuple(replace(player, person=player.person + shift) for player in table.players)
    copy = replace(
        table, chat_id=chat.id, players=players, host=table.host + shift, admission=Admission()
    )
    copy = await tx.tables.add(copy)
    await tx.tables.save(None, copy, table.times.touched_at)
    return copy.id
