"""An owner who now and then bans a person or a group for a while."""

import asyncio

GROUPS_SHARE = 0.25
SECONDS_BETWEEN = (40, 240)


class Bans:
    def __init__(self, town, mischief, rng, on):
        """Unless `on`, the bot has no owner."""
        self._on = on
        self._town = town
        self._mischief = mischief
        self._rng = rng
        self._owner = town.telegram.add_user("Owner", "en")

    def appoint_the_owner(self):
        if self._on:
            self._town.machine.connection.raw.execute(
                "INSERT INTO owners VALUES (?)", [self._owner.id]
            )

    async def run(self):
        town, rng, mischief, owner = self._town, self._rng, self._mischief, self._owner
        while self._on:
            await town.pause(*SECONDS_BETWEEN)
            if not mischief.on:
                return
            if rng.random() < GROUPS_SHARE:
                name, (chat, _) = "group banned", rng.choice(town.places)
                mischief.shut.add(chat)
            else:
                name, chat = "person banned", rng.choice(list(town.people.values())).user.dm
            mischief.faults[name] += 1
            town.command(owner, owner.dm, f"owner ban {chat.id}")
            await asyncio.sleep(rng.uniform(5, 90))
            town.command(owner, owner.dm, f"owner unban {chat.id}")

    def evaded(self):
        """Each banned person and table at which they hold a seat, or are asked to take one."""
        machine = self._town.machine
        return [
            (person, table.id)
            for (person,) in machine.rows("SELECT chat_id FROM bans WHERE chat_id > 0")
            for table in machine.read(lambda tx, person=person: tx.tables.live_of(person))
            if table.seats_held_by(person) or table.invitee(person)
        ]
