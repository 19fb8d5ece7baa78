"""What the scenes share."""

import asyncio

from igroteka.service.app import Intervals
from playground.faults import Delay
from tests.support.evening import Evening, move_buttons, table_message, turn_message, with_button

MINUTE, HOUR, DAY = 60, 3600, 86_400
# For scenes that last for days.
RARE_TIMERS = {"intervals": Intervals(heartbeat=HOUR, sweep=DAY, poll=DAY, grace=0)}


class Scene(Evening):
    """An evening without the group's pictures or aiogram's checks, unless asked for."""

    def __init__(self, database, *, pictures=False, validate=False, **more):
        super().__init__(database, validate=validate, **more)
        self.pictures = pictures

    async def family(self, *args, **kind):
        group, people = await super().family(*args, **kind)
        group.forbid_photos(not self.pictures)
        return group, people

    def en(self, key, **facts):
        return self.words("en", key, **facts)

    async def pearls(self, size=2, **more):
        """A game under way: the group, and its players in turn order followed by the rest."""
        group, people = await self.game("pearls", size, **more)
        table = await self.table()
        seated = [self.telegram.users[player.person] for player in table.players]
        return group, seated[table.first :] + seated[: table.first] + people[size:]

    async def table_in(self, chat, thread=0):
        """The latest table of a chat, lobby or game."""
        [(table_id,)] = await self.rows(
            "SELECT MAX(id) FROM tables WHERE chat_id = ? AND thread_id = ?", chat.id, thread
        )
        async with self.store().reading() as tx:
            return table_id and await tx.tables.get(table_id)

    async def seated(self, group):
        return [player.name for player in (await self.table_in(group)).players]

    async def player(self, person):
        table = await self.table()
        return table.players[table.seat_of(person.id)]

    async def turn(self):
        return (await self.table()).turn.number

    async def pending(self):
        return await self.rows("SELECT chat_id, kind FROM messages WHERE due_at IS NOT NULL")

    async def until(self, moment):
        await asyncio.sleep(moment - self.now())

    async def wait_long(self, seconds):
        """A long wait in which nobody acts, spent in one poll and not in thousands."""
        end = self.now() + seconds - 2 * MINUTE

        def slow_poll(call):
            waits = call.method == "getUpdates" and call.params.get("timeout")
            return Delay(min(end - call.at, HOUR)) if waits else None

        self.telegram.faults.append(slow_poll)
        await self.until(end)
        self.telegram.faults.remove(slow_poll)
        await asyncio.sleep(2 * MINUTE)

    def attempts(self, chat_id, since=0):
        """All requests about a chat, failed ones too."""
        return [call for call in self.calls[since:] if call.chat_id == chat_id]


def said(chat, text):
    """The bot's messages that hold this text."""
    return [message for message in chat.messages if message.from_bot and text in message.text]


def hand(person):
    """The latest message that shows the person's cards."""
    return with_button(person.dm, "more:")[-1]


def a_move(person):
    """The message and the button for a move that takes one tap."""
    message = turn_message(person)
    return message, next(b for b in move_buttons(message) if b.data.startswith("m:"))


def tap_on_table(person, group, label, thread=None):
    """Without waiting for the answer."""
    message = table_message(group, thread)
    return person.tap(message, message.button(label))


def shows_turn_of(message, person):
    marks = ("▶", "👉", "Waiting for", "Сейчас ходит")
    return any(line.startswith(marks) and person.name in line for line in message.text.splitlines())


def failing(fault, fits):
    """A hook that spoils every call that fits."""
    return lambda call: fault if fits(call) else None
