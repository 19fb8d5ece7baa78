"""What real people do off the straight path, and mean: unlike a prank, each is seen through."""

import asyncio
from collections import Counter

from table.model import Phase
from tests.support.evening import NAMES, with_button

SECONDS_A_WHIM = 30  # in each group
WHIMS = {
    "think_better_of_leaving": 2,
    "leave_and_come_back": 3,
    "be_removed": 2,
    "bring_a_guest": 2,
    "sit_at_another_table": 2,
    "pause_and_resume": 2,
    "look_something_up": 8,
    "ask_to_be_called": 2,
    "change_a_setting": 3,
    "change_language": 2,
    "change_a_name": 2,
}
LOOKS = ("games", "games", "games", "settings", "daily", "notify", "stats", "history", "forgetme")


class Whims:
    def __init__(self, town, rng):
        self.counts = Counter()
        self._town = town
        self._rng = rng

    async def run(self):
        town, rng = self._town, self._rng
        async with asyncio.TaskGroup() as doing:
            while True:
                await town.pause(0, 2 * SECONDS_A_WHIM / len(town.places))
                group, thread = rng.choice(town.places)
                if town.careless and (members := town.members(group)):
                    deed = rng.choices(list(WHIMS), WHIMS.values())[0]
                    self.counts[deed.replace("_", " ")] += 1
                    doing.create_task(getattr(self, deed)(rng.choice(members), group, thread))

    async def think_better_of_leaving(self, user, group, thread):
        await self._say(user, group, "leave", thread)
        await self._press(user, group, "close", beside="left:")

    async def leave_and_come_back(self, user, group, thread):
        await self._say(user, group, "leave", thread)
        await self._press(user, group, "left:")
        await asyncio.sleep(self._rng.uniform(0, 40))
        await self._say(user, group, "join", thread)

    async def be_removed(self, user, group, thread):
        for table in self._tables(group, thread):
            if table.seat_of(user.id) is not None and table.host not in (None, user.id):
                host = self._town.people[table.host].user
                await self._say(host, group, f"kick {user.name}", thread)
                await self._press(host, group, "kicked:")

    async def bring_a_guest(self, user, group, thread):
        gathering = any(table.phase is Phase.LOBBY for table in self._tables(group, thread))
        if gathering or self._town.opening:
            chat, thread = (group, thread) if gathering else (user.dm, None)
            await self._say(user, chat, f"addguest {self._rng.choice(NAMES)}", thread)

    async def sit_at_another_table(self, user, group, thread):
        if self._town.opening:
            await self._say(user, user.dm, f"newgame {self._town.a_game()}")
            await self._press(user, user.dm, "play:")
        await self._say(user, user.dm, self._rng.choice(("table", "undo", "games")))
        await self._press(user, user.dm, "table:", "goto:")

    async def pause_and_resume(self, user, group, thread):
        await self._say(user, group, "pause", thread)
        await asyncio.sleep(self._rng.uniform(0, 30))
        await self._say(user, group, "resume", thread)

    async def look_something_up(self, user, group, thread):
        if self._rng.random() < 0.25:
            await self._say(user, group, self._rng.choice(("top", "daily", "stats")), thread)
        else:
            await self._say(user, user.dm, self._rng.choice(LOOKS))

    async def ask_to_be_called(self, user, group, thread):
        await self._say(user, group, "notify", thread)
        if self._rng.random() < 0.4:
            await self._say(user, user.dm, "notify")
            await self._press(user, user.dm, "hush:")

    async def change_a_setting(self, user, group, thread):
        user, chat, thread = self._rng.choice(((group.owner, group, thread), (user, user.dm, None)))
        await self._say(user, chat, "settings", thread)
        await self._press(user, chat, "set:")

    async def change_language(self, user, group, thread):
        chat, thread = self._rng.choice(((group, thread), (user.dm, None)))
        await self._say(user, chat, f"language {self._rng.choice(('en', 'ru'))}", thread)

    async def change_a_name(self, user, group, thread):
        if self._rng.random() < 0.5:
            user.rename(self._rng.choice(NAMES))
        else:
            group.rename(self._rng.choice(("Family", "Work")))

    def _tables(self, group, thread):
        return self._town.machine.read(lambda tx: tx.tables.live_at(group.id, thread or 0))

    async def _say(self, user, chat, words, thread=None):
        if self._may_act(user, chat):
            self._town.command(user, chat, words, thread)
        await asyncio.sleep(self._rng.uniform(4, 10))

    async def _press(self, user, chat, *prefixes, beside=None):
        for message in with_button(chat, *([beside] if beside else prefixes))[-1:]:
            datas = [b.data for b in message.buttons if (b.data or "").startswith(prefixes)]
            if datas and self._may_act(user, chat):
                self._town.tap(user, message, self._rng.choice(datas))
        await asyncio.sleep(self._rng.uniform(2, 6))

    def _may_act(self, user, chat):
        town, shut = self._town, user.deleted or (chat is user.dm and user.blocked)
        return town.careless and town.awake and chat.has(user) and not shut
