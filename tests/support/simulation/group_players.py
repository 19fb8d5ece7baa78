"""People who also play from a hand in the group, on whatever server the seed gives them."""

import asyncio
from collections import Counter

from tests.support.evening import move_buttons, with_button

SERVERS = (("supports", 0), ("supports", 0), ("supports", 0.5), ("ignores", 0), ("refuses", 0))


class GroupPlayers:
    def __init__(self, town, rng):
        self.counts = Counter()
        self._town = town
        self._rng = rng
        support = town.telegram.ephemeral
        support.server, support.loss = rng.choice(SERVERS)
        for person in town.people.values():
            person.user.shows_ephemeral = rng.random() < 0.85
        town.telegram.watchers.append(self._watch)

    async def run(self):
        town, rng = self._town, self._rng
        while True:
            await town.pause(0, 30 / len(town.places))
            group, _ = rng.choice(town.places)
            tables, members = with_button(group, "hand:"), town.members(group)
            if not (town.careless and tables and members):
                continue
            if rng.random() < 0.1:
                group.expire_ephemeral()
            user, table = rng.choice(members), rng.choice(tables)
            if not group.only_for(user) or rng.random() < 0.2:
                self.counts["taps on My hand"] += 1
                data = next(b.data for b in table.buttons if (b.data or "").startswith("hand:"))
                town.tap(user, table, data)

    def _watch(self, call):
        if call.carried_out and call.method.startswith("editEphemeral"):
            town = self._town
            person = town.people[call.params["receiver_user_id"]]
            group = town.telegram.chats[call.chat_id]
            self.counts["hands shown in a group"] += 1
            if town.careless and self._rng.random() < 0.7:
                person.look_away(self._rng.uniform(0, 25))
                loop = asyncio.get_running_loop()
                loop.call_later(self._rng.uniform(0.1, 2), self._play, person.user, group)

    def _play(self, user, group):
        buttons = [(hand, b.data) for hand in group.only_for(user) for b in move_buttons(hand)]
        if buttons and self._town.awake and group.has(user) and not user.deleted:
            self.counts["taps on a hand in a group"] += 1
            self._town.tap(user, *self._rng.choice(buttons[:3]))
