"""People who play. They choose their moves from what their chats show, and from nothing else."""

import asyncio

from bot.framework.table_references import reference_to
from games.catalogue import GAMES
from table.model import Kind, Phase
from table.several import sits_at
from tests.support.buttons import table_named_by
from tests.support.evening import NAMES, locales, move_buttons, with_button
from tests.support.simulation.invitations import Invitations

DOUBLE_TAPS = 0.05
INVITES = 0.04  # the chance that a person opens a table with no group, each time that they look in


class Town:
    """Everyone, and the groups that they share."""

    def __init__(self, telegram, machine, ledger, rng, groups):
        self.telegram = telegram
        self.machine = machine
        self.rng = rng
        self.opening = True  # new games are still called
        self.careless = True  # people dawdle, double-tap and wander in menus
        self.awake = True
        self.taps = {}
        self.too_quick = {words("double-tap") for words in locales().languages.values()}
        self.deleted = {}  # the bot's messages that people have deleted, by chat and id
        self.invitations = Invitations(machine)
        self.visitors = None  # those on the Mini App's page, if there is one
        self.people = {}
        self.places = []  # (group, thread)
        self._ledger = ledger
        telegram.watchers.append(self._watch)
        for number in range(groups):
            self._found_a_group(number)

    def lives(self):
        return [
            *(person.live() for person in self.people.values()),
            *(self._keep_a_table_going(*place) for place in self.places),
        ]

    def tap(self, user, message, data):
        for _ in range(1 + (self.careless and self.rng.random() < DOUBLE_TAPS)):
            tap = self._ledger.note(user.tap(message, data))
            self.taps[tap.id] = tap
        return tap

    def command(self, user, chat, words, thread=None):
        name, _, argument = words.partition(" ")
        self._ledger.typed_undos[user.id] += name == "undo"
        user.say(chat, f"/{name}@{self.telegram.username} {argument}".strip(), thread)

    def members(self, group):
        return [user for user in group.members if not user.deleted]

    async def pause(self, shortest, longest):
        """Those who find the bot silent look in less and less often."""
        while True:
            down_since = self.machine.down_since
            silent_for = 0 if down_since is None else self.machine.wall() - down_since
            await asyncio.sleep(self.rng.uniform(shortest, longest) + min(silent_for, 600) / 2)
            if self.awake:
                return

    def _found_a_group(self, number):
        rng, users = self.rng, []
        for name in rng.sample(NAMES, rng.choice((1, 1, 1, 2, 2, 2, 3, 4))):
            user = self.telegram.add_user(name, rng.choice(("en", "ru")))
            self.people[user.id] = Person(self, user)
            users.append(user)
            if rng.random() < 0.8:
                user.say(user.dm, "/start")
        neighbour = rng.choice(list(self.people.values())).user
        if neighbour not in users and rng.random() < 0.5:
            users.append(neighbour)
        group = self.telegram.add_group(f"Group {number}", users, forum=rng.random() < 0.2)
        group.hides_members = rng.random() < 0.3
        group.owner.add_bot(group)
        threads = [group.add_topic(name) for name in "AB"] if group.forum else [None]
        self.places += [(group, thread) for thread in threads]

    async def _keep_a_table_going(self, group, thread):
        """Lobbies are steered by a look at the database, though only through their buttons."""
        while True:
            await self.pause(2, 8)
            members = self.members(group)
            if not (members and group.has_bot and self.opening):
                continue
            here = self.machine.read(lambda tx: tx.tables.live_at(group.id, thread or 0))
            playing = [table for table in here if table.phase is Phase.PLAYING]
            free = [user for user in members if not any(sits_at(t, user.id) for t in playing)]
            if lobbies := [table for table in here if table.phase is Phase.LOBBY]:
                self._fill(self.rng.choice(lobbies), free, group, thread)
            elif free and (not here or self.rng.random() < 0.5):
                self._call_a_game(self.rng.choice(free), group, thread)
            else:
                await self.pause(10, 20)

    def _call_a_game(self, user, group, thread):
        results = [m for m in with_button(group, "again:") if m.thread == thread]
        if results and self.rng.random() < 0.6:
            again = next(b.data for b in results[-1].buttons if b.data.startswith("again:"))
            self.tap(user, results[-1], again)
        else:
            self.command(user, group, f"newgame {self.a_game()}", thread)

    def a_game(self):
        """Mostly the first, which is the shortest."""
        return self.rng.choice(list(GAMES)) if self.rng.random() < 0.3 else next(iter(GAMES))

    def _fill(self, table, members, group, thread):
        rng, shown = self.rng, with_button(group, f"join:{reference_to(table)}")
        if not shown:
            if members and rng.random() < 0.2:
                self.command(rng.choice(members), group, "table", thread)
            return
        lobby = shown[-1]
        ready = {player.person for player in table.players if player.reachable}
        standing = [user for user in members if user.id not in ready and rng.random() < 0.6]
        for user in standing:
            self.tap(user, lobby, f"join:{reference_to(table)}")
        seated = [user for user in members if user.id in ready]
        if standing or not seated:
            return
        if rng.random() < 0.15:
            self.tap(rng.choice(seated), lobby, f"guest:{reference_to(table)}")
        host = next((user for user in seated if user.id == table.host), seated[0])
        self.get_going(host, lobby, table)

    def get_going(self, host, lobby, table):
        rng = self.rng
        if table.game is None:
            self.tap(host, lobby, f"game:{reference_to(table)}:{self.a_game()}")
            return
        for _ in range(table.game.players[0] - len(table.players) + rng.choice((0, 0, 1, 2))):
            self.tap(host, lobby, f"addbot:{reference_to(table)}:{rng.choice(('easy', 'normal'))}")
        self.tap(host, lobby, f"option:{reference_to(table)}:clock:{rng.choice((60, 60, 300, 0))}")
        self.tap(host, lobby, f"begin:{reference_to(table)}")

    def _watch(self, call):
        if not call.carried_out:
            return
        if call.method == "answerCallbackQuery":
            tap = self.taps[call.params["callback_query_id"]]
            if tap.url:
                self.people[tap.user.id].follow(tap.url)
        elif call.method.startswith(("send", "edit")) and call.chat_id in self.people:
            person = self.people[call.chat_id]
            if message := person.user.dm.find(call.result["message_id"]):
                person.notice(message)
                if self.visitors:
                    self.visitors.notice(person.user, message)


class Person:
    def __init__(self, town, user):
        self.user = user
        self.buttons_seen = []  # (message, data), to be pressed when they are long out of date
        self.lost_a_message = False
        self._town = town
        self._rng = town.rng
        self._latest = {}  # for each table, the message that the bot wrote last
        self._pressed = {}  # for each table: how that message looked, and the tap
        self._dawdling_until = 0

    @property
    def in_touch(self):
        return not (self.user.blocked or self.user.deleted)

    def notice(self, message):
        datas = [button.data for button in message.buttons if table_named_by(button.data)]
        if not datas:
            return
        table_id = table_named_by(datas[0])
        known = self._latest.get(table_id)
        if datas[0].startswith("join:") and known and move_buttons(known) and not known.deleted:
            return  # an old question about a seat does not make them forget their turn
        if datas[0].startswith(("m:", "c:", "join:")):
            self._latest[table_id] = message
            self.buttons_seen = [*self.buttons_seen[-20:], (message, self._rng.choice(datas))]
            if self._town.careless and self._rng.random() < 0.01:
                self._dawdling_until = self._town.machine.wall() + self._rng.uniform(30, 200)
            self._later(self._rng.uniform(0.1, 2), self._look_at, table_id)

    def look_away(self, seconds):
        """From their private chat."""
        self._dawdling_until = max(self._dawdling_until, self._town.machine.wall() + seconds)

    def follow(self, url):
        self._later(self._rng.uniform(1, 5), self._open, url)

    async def live(self):
        town = self._town
        while not self.user.deleted:
            await town.pause(15, 40)
            for table_id in list(self._latest):
                self._look_at(table_id)
            if self.in_touch and self.lost_a_message and self._rng.random() < 0.5:
                self.lost_a_message = False
                town.command(self.user, self.user.dm, "hand")
            if self.in_touch and town.opening and self._rng.random() < 0.02:
                self._play_alone()
            if self.in_touch and town.opening:
                self._keep_company()

    def _keep_company(self):
        """Opens a table with no group now and then; or passes its link on, or begins it."""
        town, rng, user = self._town, self._rng, self.user
        mine = town.machine.read(lambda tx: tx.tables.live_of(user.id))
        lobbies = [t for t in mine if t.kind is Kind.INVITED and t.phase is Phase.LOBBY]
        if not lobbies and rng.random() < INVITES:
            town.command(
                user, user.dm, rng.choice((f"invite {town.a_game()}",) * 2 + ("addguest Masha",))
            )
        for table in (table for table in lobbies if table.host == user.id):
            for lobby in with_button(user.dm, f"leave:{reference_to(table)}")[-1:]:
                links = [link for link in lobby.links if "start=to_" in link]
                if links and len(table.players) == 1:
                    for friend in rng.sample(list(town.people.values()), min(2, len(town.people))):
                        town.invitations.hand_over(links[0], friend.user)
                        friend.follow(links[0])
                else:
                    town.get_going(user, lobby, table)

    def _play_alone(self):
        game = GAMES[self._town.a_game()]
        menu = self.user.say(self.user.dm, f"/newgame {game.id}")
        level = self._rng.choice(("easy", "normal"))
        self._town.tap(self.user, menu, f"play:{game.id}:{level}:{game.players[0] - 1}")

    def _open(self, url):
        if not self.user.deleted:
            self.user.open_link(url)

    def _look_at(self, table_id):
        """Press a button, unless that has been done and answered, so a stale screen is an end."""
        town, message = self._town, self._latest.get(table_id)
        if not (message and town.awake and self.in_touch):
            return
        now = town.machine.wall()
        look, tap = self._pressed.get(table_id, (None, None))
        pressed = look == (message, message.edits) and tap.text not in town.too_quick
        if now < self._dawdling_until or (pressed and not tap.answered and now < tap.made_at + 15):
            return
        data = self._choose(message)
        if data is None or message.deleted or (pressed and tap.answered):
            del self._latest[table_id]
        elif not data.startswith("join:") or not town.careless or self._rng.random() < 0.5:
            self._pressed[table_id] = (message, message.edits), town.tap(self.user, message, data)

    def _choose(self, message):
        if menu := [button.data for button in move_buttons(message)]:
            if self._town.careless and self._rng.random() < 0.15:
                return self._rng.choice(menu)
            return next((data for data in menu if data.startswith("m:")), menu[0])
        return next((b.data for b in message.buttons if (b.data or "").startswith("join:")), None)

    def _later(self, seconds, act, *arguments):
        asyncio.get_running_loop().call_later(seconds, act, *arguments)
