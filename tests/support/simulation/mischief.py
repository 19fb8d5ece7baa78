"""All that people do to a game apart from playing it, and to the chats that it lives in."""

import asyncio
from collections import Counter

from bot.framework.table_references import reference_to
from playground.people import deep_link
from tests.support.evening import with_button

COMMANDS = ("table", "hand", "pause", "join", "begin", "addbot easy", "newgame", "help", "rules")
NOISE = ("", "m", "m:1", "c:1:1:?", "join:99999", "peek:1", "hand:2", "kicked:1:1", "x" * 64)
SECONDS_A_PRANK = 25  # in each group
GATECRASHING = 8  # its weight among the pranks


class Mischief:
    def __init__(self, town, rng):
        self.pranks = Counter()  # which a bot should take in its stride
        self.faults = Counter()  # which take a chat or a message away from it
        self.shut = set()  # chats in which the bot has at some time been unable to write
        self.on = True
        self._town = town
        self._rng = rng
        self._to_undo = {}

    async def run(self):
        town, rng = self._town, self._rng
        deeds = {
            self._tap_an_old_button: 20,
            self._tap_any_button: 20,
            self._peek: 10,
            self._tap_noise: 4,
            self._gatecrash: GATECRASHING,
            self._ask_for_anothers_page: 8,
            self._give_a_command: 12,
            self._leave_the_game: 3,
            self._kick: 1,
            self._end_the_game: 0.5,
            self._delete_a_message: 10,
            self._block_the_bot: 2,
            self._leave_the_group: 2,
            self._delete_the_account: 0.3,
            self._upgrade: 3,
            self._mute_the_bot: 2,
            self._remove_the_bot: 2,
            self._forbid_photos: 2,
            self._close_the_topic: 4,
        }
        while True:
            await town.pause(0, 2 * SECONDS_A_PRANK / len(town.places))
            if not self.on:
                return
            group, thread = rng.choice(town.places)
            if members := town.members(group):
                rng.choices(list(deeds), deeds.values())[0](rng.choice(members), group, thread)

    def stop(self):
        self.on = False
        for key in list(self._to_undo):
            self._undo(key)

    def _for_a_while(self, name, key, undo):
        self.faults[name] += 1
        self._to_undo[name, key] = undo
        asyncio.get_running_loop().call_later(self._rng.uniform(1, 90), self._undo, (name, key))

    def _undo(self, key):
        self._to_undo.pop(key, lambda: None)()

    def _tap_an_old_button(self, user, group, thread):
        person = self._town.people[user.id]
        if person.buttons_seen and person.in_touch:
            self.pranks["old button"] += 1
            self._town.tap(user, *self._rng.choice(person.buttons_seen))

    def _tap_any_button(self, user, group, thread):
        chat = self._a_chat_of(user, group)
        offered = [(m, b) for m in chat.messages[-6:] for b in m.buttons]
        if not offered:
            return
        message, button = self._rng.choice(offered)
        self.pranks["random button"] += 1
        if button.data and "forget" not in button.data:  # the ledger needs to know whose seat it is
            self._town.tap(user, message, button.data)
        elif button.url and (deep_link(button.url, user.telegram.username) or "?")[0] == "start":
            user.open_link(button.url)

    def _peek(self, user, group, thread):
        if pressed := self._last_button(group, "hand:"):
            self.pranks["peek"] += 1  # the button of earlier releases
            self._town.tap(user, pressed[0], pressed[1].replace("hand:", "peek:"))

    def _tap_noise(self, user, group, thread):
        self.pranks["noise"] += 1
        self._town.tap(user, group.last, self._rng.choice(NOISE)) if group.messages else None

    def _gatecrash(self, user, group, thread):
        machine = self._town.machine
        lobbies = machine.rows("SELECT id FROM tables WHERE kind = 'invited' AND phase = 'lobby'")
        if lobbies and user.dm.messages and not user.blocked:
            self.pranks["no invitation"] += 1
            table = machine.read(lambda tx: tx.tables.get(self._rng.choice(lobbies)[0]))
            self._town.tap(user, user.dm.last, f"join:{reference_to(table)}")
            user.say(user.dm, f"/start to_{'0' * 32}t{table.id}")

    def _ask_for_anothers_page(self, user, group, thread):
        if self._town.visitors:
            self._town.visitors.pry(user)

    def _give_a_command(self, user, group, thread):
        self.pranks["command"] += 1
        chat = self._a_chat_of(user, group)
        words = self._rng.choice(COMMANDS)
        self._town.command(user, chat, words, thread if chat is group else None)

    def _leave_the_game(self, user, group, thread):
        self.pranks["leaving"] += 1
        self._town.command(user, group, "leave", thread)
        self._then_press(user, group, "left:", 8)
        self._then_press(user, group, "join:", self._rng.uniform(15, 60))

    def _kick(self, user, group, thread):
        self.pranks["kick"] += 1
        self._town.command(user, group, "kick", thread)
        self._then_press(user, group, "kick-ask:", 8)
        self._then_press(user, group, "kicked:", 16)

    def _end_the_game(self, user, group, thread):
        self.pranks["ending"] += 1
        self._town.command(user, group, "endgame", thread)
        self._then_press(user, group, "ended:", 8)

    def _delete_a_message(self, user, group, thread):
        chat = self._a_chat_of(user, group)
        if messages := [message for message in chat.messages if message.from_bot]:
            self.faults["message deleted"] += 1
            user.delete(message := self._rng.choice(messages[-2:]))
            self._town.deleted[chat.id, message.id] = message
            self._town.people[user.id].lost_a_message |= chat is user.dm

    def _block_the_bot(self, user, group, thread):
        def unblock():
            if not user.deleted:
                user.say(user.dm, "/start")
                self._town.people[user.id].lost_a_message = True
                self._then_press(user, group, "join:", 5)

        if user.started and not user.blocked:
            self.shut.add(user.dm)
            user.block()
            self._for_a_while("bot blocked", user, unblock)

    def _leave_the_group(self, user, group, thread):
        def come_back():
            user.join(group)
            self._then_press(user, group, "join:", 5)

        if user is not group.owner:
            user.leave(group)
            self._for_a_while("member left", (user, group), come_back)

    def _delete_the_account(self, user, group, thread):
        if not any(user is other.owner for other in user.telegram.groups):
            self.faults["account deleted"] += 1
            self.shut.add(user.dm)
            user.delete_account()

    def _upgrade(self, user, group, thread):
        if not group.supergroup:
            self.faults["upgrade to a supergroup"] += 1
            group.upgrade(announce=self._rng.random() < 0.6)

    def _mute_the_bot(self, user, group, thread):
        if not group.muted:
            self.shut.add(group)
            group.mute_bot()
            self._for_a_while("bot muted", group, lambda: group.mute_bot(False))

    def _remove_the_bot(self, user, group, thread):
        if group.has_bot:
            self.shut.add(group)
            user.remove_bot(group)
            self._for_a_while("bot removed", group, lambda: group.owner.add_bot(group))

    def _forbid_photos(self, user, group, thread):
        if group.photos_allowed:
            self.faults["photos forbidden"] += 1
            group.forbid_photos()

    def _close_the_topic(self, user, group, thread):
        if thread and thread not in group.closed_topics:
            self.shut.add(group)
            group.close_topic(thread)
            self._for_a_while("topic closed", (group, thread), lambda: group.reopen_topic(thread))

    def _a_chat_of(self, user, group):
        return user.dm if not user.blocked and self._rng.random() < 0.5 else group

    def _last_button(self, chat, prefix):
        for message in with_button(chat, prefix)[-1:]:
            datas = [b.data for b in message.buttons if (b.data or "").startswith(prefix)]
            return message, self._rng.choice(datas)
        return None

    def _then_press(self, user, chat, prefix, seconds):
        def press():
            if self.on and not user.deleted and (found := self._last_button(chat, prefix)):
                self._town.tap(user, *found)

        asyncio.get_running_loop().call_later(seconds, press)
