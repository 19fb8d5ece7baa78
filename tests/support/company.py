"""Acting as the people of an invited table, or of one that shares a phone."""

import re

from tests.support.evening import NAMES, move_buttons, turn_message, with_button

HOUR, DAY = 3600, 24 * 3600


def strangers(evening, count, language="en"):
    return [evening.telegram.add_user(name, language) for name in NAMES[:count]]


def lobby_of(person):
    [lobby] = with_button(person.dm, "leave:")
    return lobby


def link_of(person):
    return re.search(r"https://t\.me/\S+", lobby_of(person).text)[0]


async def follow(evening, person, link):
    person.open_link(link)
    await evening.settle()


async def invited(evening, game, count, language="en"):
    """Friends in an invited lobby. The first is its host."""
    host, *friends = people = strangers(evening, count, language)
    await evening.say(host, host.dm, f"/invite {game}")
    for friend in friends:
        await follow(evening, friend, link_of(host))
    return people


async def says(evening, person, chat, *texts):
    for text in texts:
        await evening.say(person, chat, text)


async def uncover(evening, person):
    message = turn_message(person)
    [button] = move_buttons(message)
    assert button.data.startswith("c:") and button.data.endswith(":^")
    await evening.tap(person, message, button)


async def live_tables(evening):
    ids = await evening.rows("SELECT id FROM tables WHERE ended_at IS NULL ORDER BY id")
    async with evening.store().reading() as tx:
        return [await tx.tables.get(table_id) for (table_id,) in ids]


def names_at(table):
    return sorted(player.name for player in table.players)


def deadline_in(message):
    [moment] = [entity for entity in message.entities if entity["type"] == "date_time"]
    assert moment["date_time_format"] == "r"
    return moment["unix_time"]
