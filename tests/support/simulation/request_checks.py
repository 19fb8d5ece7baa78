"""Checks each request as it reaches Telegram, against what is committed at that instant."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, islice
from math import inf
from random import Random

from bot.features.turn.actions import UNCOVER
from games.displays import PAGES
from games.kit.chat.text import plain
from games.kit.record import RecordError, positions
from playground.faults import Delay
from playground.files import Upload
from tests.support.buttons import table_and_turn, table_named_by

WRITES = ("send", "edit")
TIME_TO_STORE = 3.0  # after a 429, or after the database is back
OLDEST_DRAWING = 12  # log entries by which a screen on its way may lag
EVER_STORED = """SELECT 1 FROM log WHERE table_id = ?1 AND number = ?2
    UNION SELECT 1 FROM undone WHERE table_id = ?1 AND number = ?2"""
UNDONE = "SELECT stamp, number, entry FROM undone WHERE table_id = ? ORDER BY stamp, number"
TABLES_OF = "SELECT table_id FROM table_people WHERE person_id = ? ORDER BY table_id DESC"


class RequestChecks:
    def __init__(self, telegram, machine, machine_faults, town, bot_info):
        self.problems = []
        self.counts = Counter()
        self.trace = hashlib.sha256()
        self.messages = {}  # all that the bot has sent and not removed, by chat and id
        self.buttons_came_at = {}  # by table and turn
        self.deadlines = defaultdict(list)  # the same: when each was shown, and what it said
        self.results = set()  # ids of tables
        self.reviews_offered = set()  # the same
        self._telegram = telegram
        self._machine = machine
        self._machine_faults = machine_faults
        self._taps = town.taps
        self._town = town
        self._bot_info = bot_info
        self._a_hand = _pattern_of_hands(bot_info)
        self._bans = {}  # by chat, and `None` for polls: from when, until when, for what
        self._fetched = set()
        self._delayed_call_landed_at = -inf
        telegram.faults.insert(0, self._arrives)
        telegram.watchers.append(self._leaves)
        machine.on_crash.append(self._forgive_what_could_not_be_stored)

    def _arrives(self, call):
        if call.method == "getUpdates":
            self._check_retry_after(call)
            self._check_confirmed(call.params.get("offset") or 0)
        elif call.method.startswith("delete") and call.chat_id:
            self._check_retry_after(call)
        elif call.method == "answerCallbackQuery":
            self._check_answer(self._taps[call.params["callback_query_id"]], call.params)
        elif call.method.startswith(WRITES):
            self._check_retry_after(call)
            self._check_hand(call)
            self._check_invitation(call)

    def _leaves(self, call):
        now = self._machine.wall()
        self.counts["requests"] += 1
        told = (call.at, now, call.method, call.chat_id, call.status, _text(call), _datas(call))
        self.trace.update(repr(told).encode())
        if isinstance(call.fault, Delay) and not call.fault.after:
            self._delayed_call_landed_at = now
        if call.status == 429:
            self._meet_429(call, now)
        if not call.carried_out:
            return
        if call.method == "getUpdates":
            self._fetched.update(u["update_id"] for u in call.result if _is_a_move(u))
        elif call.method == "deleteMessage":
            self.messages.pop((call.chat_id, call.params["message_id"]), None)
        elif call.method.startswith(WRITES) and "Ephemeral" not in call.method:
            self._note_message(call)

    def _note_message(self, call):
        chat, message_id = self._telegram.chats[call.chat_id], call.result["message_id"]
        place = call.chat_id, message_id
        # It may be gone before Telegram's answer has reached the bot.
        message = chat.find(message_id) or self._town.deleted.get(place)
        if message and call.method.startswith("send"):
            self.messages[place] = message
        for data in _datas(call):
            if data.startswith(("m:", "c:")):
                self.buttons_came_at.setdefault(table_and_turn(data), call.at)
                self._note_deadline(table_and_turn(data), _text(call))
            elif data.startswith("again:"):
                self.results.add(table_named_by(data))
            elif data.startswith("review:"):
                self.reviews_offered.add(table_named_by(data))

    def _note_deadline(self, turn, text):
        if promised := re.search(r'<tg-time unix="(\d+)"', text):
            ends_at = int(promised[1]) + self._machine.clock_behind
            if ends_at < self._machine.wall() + 1800:  # else the clock has only just been set back
                self.deadlines[turn].append((self._machine.wall(), ends_at))

    # Flood limits

    def _meet_429(self, call, now):
        answered_late = isinstance(call.fault, Delay) and call.fault.after
        refused_at = call.at if answered_late else now
        if call.fault and not isinstance(call.fault, Delay):
            heard = self._machine.down_since is None
            if heard and call.method.startswith(
                (*WRITES, "deleteMessage", "deleteEphemeral", "getUpdates")
            ):
                self._bans[call.chat_id] = (now, now + call.fault.retry_after, call.method)
        elif refused_at - self._delayed_call_landed_at < 1:
            # The bot cannot wait for every slow request before it sends to other chats.
            self.counts["429s caused by a delayed request"] += 1
        else:
            self.problems.append(f"a flood limit was broken: {call.method} in {call.chat_id}")

    def _check_retry_after(self, call):
        _, until, refused = self._bans.get(call.chat_id, (0, 0, ""))
        if call.at < until:
            early = f"{call.method} in {call.chat_id}, {until - call.at:.1f} s early"
            self.problems.append(f"the retry_after of a {refused} was not obeyed: {early}")

    def _forgive_what_could_not_be_stored(self):
        self._bans.pop(None, None)  # a new process has no way to know of it
        stored = dict(self._machine.rows("SELECT chat_id, until FROM pauses"))
        for chat_id, (since, until, _) in list(self._bans.items()):
            could_store_from = max(since, self._machine_faults.disk_failed_at) + TIME_TO_STORE
            if stored.get(chat_id, 0) < until and self._machine.wall() < could_store_from:
                del self._bans[chat_id]

    # Nothing is confirmed or answered before it is stored

    def _check_confirmed(self, offset):
        for update_id in sorted(u for u in self._fetched if u < offset):
            self._fetched.remove(update_id)
            stored = self._machine.rows("SELECT 1 FROM inbox WHERE update_id = ?", update_id)
            if not stored and update_id in self._telegram.updates.pending:
                self.problems.append(f"update {update_id} was confirmed before it was stored")

    def check_made(self, data):
        if not self._machine.rows(EVER_STORED, *table_and_turn(data)):
            self.problems.append(f"{data} was answered as made before it was stored")

    def _check_answer(self, tap, params):
        text = params.get("text", "")
        if tap.data.startswith("m:") and not text:
            self.check_made(tap.data)
        elif self._a_hand.search(text):
            # A peek is drawn once, at the tap, however long its answer is held up.
            table_id = table_named_by(tap.data)
            self._check_owner(tap.user.id, table_id, text, self._worded("peek"), lag=None)

    # No hand reaches the wrong chat

    def _check_hand(self, call):
        text, datas, pictured = plain(_text(call)), _datas(call), _hand_pictured(call)
        # Whatever a send asks for, the whole chat may get it.
        for_one = call.method.startswith("editEphemeral")
        reader = call.params["receiver_user_id"] if for_one else call.chat_id
        table_id = next(filter(None, map(table_named_by, datas)), None)
        if (pictured or self._a_hand.search(text)) and call.method.startswith("send") and table_id:
            table = self._machine.read(lambda tx: tx.tables.get(table_id))
            if table and table.passes_the_phone(call.chat_id):
                self.problems.append(f"a shared device's hand came in a notification: {text!r}")
        if any(data.endswith(f":{UNCOVER}") for data in datas):
            self.counts["covered hands"] += 1
            if pictured or self._a_hand.search(text):
                self.problems.append(f"a covered hand shows its cards: {text!r}")
        elif pictured:
            self._check_owner(reader, table_id, pictured, lambda _, view: [repr(view.hand)])
        elif self._a_hand.search(text):
            self._check_owner(reader, table_id, text, self._worded("hand"))
        elif any(data.startswith(("m:", "c:")) for data in datas):  # the picture has stayed
            self._check_owner(reader, table_id, text, lambda _, view: [""] * len(view.legal))

    def check_page(self, person, table_id, view, visible=False):
        """A view that the Mini App has sent."""
        self.counts["views sent to a page"] += 1
        self.trace.update(repr((self._machine.wall(), person, view)).encode())
        if view["watching"]:
            self._check_watcher(person, table_id, view)
        elif not self._machine.rows(
            f"SELECT 1 FROM ({TABLES_OF}) WHERE table_id = ?", person, table_id
        ):
            self.problems.append(f"a page of table {table_id} reached a stranger: {person}")
        if visible and view["awaited"]:
            self.buttons_came_at.setdefault((table_id, view["number"]), self._machine.wall())
        if view["board"] and view["board"]["hand"] is not None:
            if "uncover" in view["actions"]:
                self.problems.append(f"a covered hand shows its cards: {view}")
            self._check_owner(person, table_id, json.dumps(view["board"]), _as_a_board)

    def _check_watcher(self, person, table_id, view):
        self.counts["views sent to a watcher"] += 1
        for (chat_id,) in self._machine.rows("SELECT chat_id FROM tables WHERE id = ?", table_id):
            if chat_id >= 0 or person not in self._town.telegram.chats[chat_id].statuses:
                self.problems.append(f"a page of table {table_id} reached a stranger: {person}")
        boards = [shown["board"] for shown in (view, *view.get("steps", ())) if shown["board"]]
        if view["legal"] or view["actions"] or any(board["hand"] is not None for board in boards):
            self.problems.append(f"a watcher of table {table_id} got a player's view: {view}")

    def _check_invitation(self, call):
        if self._town.invitations.leaked(_text(call), call.chat_id):
            self.problems.append(f"an invitation reached the wrong chat: {call.chat_id}")

    def _worded(self, drawing):
        def looks(game_id, view):
            draw = getattr(self._bot_info.screens[game_id], drawing)
            return [plain(draw(view, words)) for words in self._bot_info.locales.languages.values()]

        return looks

    def _check_owner(self, person, table_id, shown, looks, lag=OLDEST_DRAWING):
        """`looks` gives the ways in which a view's hand may be shown."""
        self.counts["hands"] += 1
        # The last hand of a game has no button to name its table.
        rows = [(table_id,)] if table_id else self._machine.rows(TABLES_OF, person)
        for (table_id,) in rows:
            table = self._machine.read(lambda tx, table_id=table_id: tx.tables.get(table_id))
            if not table or table.state is None:
                continue
            seats = [seat for seat, player in enumerate(table.players) if player.holder == person]
            for state in self._latest_states(table, lag):
                for seat in seats:
                    if table.passes_the_phone(person) and seat != table.rules.to_move(state):
                        continue
                    view = table.rules.view(state, seat, table.options)
                    if any(look in shown for look in looks(table.rules.id, view)):
                        return
        self.problems.append(f"a hand reached the wrong chat: {person} got {shown!r}")

    def _latest_states(self, table, lag):
        yield table.state
        record = self._machine.read(lambda tx: tx.tables.record(table))
        yield from islice(reversed([state for state, _ in positions(record)]), lag)
        # It may have been drawn just before an Undo.
        for _, rows in groupby(self._machine.rows(UNDONE, table.id), key=lambda row: row[0]):
            _, numbers, entries = zip(*rows, strict=True)
            log = [*record.log[: numbers[0]], *map(json.loads, entries)]
            with suppress(RecordError):  # a later Undo went further back
                yield from (state for state, _ in positions(replace(record, log=log)))


def _pattern_of_hands(bot_info):
    """How a hand begins, in any game and language: its words up to the number of cards."""
    openings = []
    for game in bot_info.games.values():
        state = game.start(game.players[0], 0, {})
        view = game.view(game.apply(state, game.deal(state, Random(0)))[0], 0, {})
        screens = bot_info.screens[game.id]
        for words in bot_info.locales.languages.values():
            drawn = (plain(screens.hand(view, words)), screens.peek(view, words))
            openings += [re.escape(re.match(r"\D+", text)[0]) for text in drawn]
    return re.compile(rf"^(?:{'|'.join(openings)})\d", re.MULTILINE)


def _as_a_board(game_id, view):
    return [json.dumps(PAGES[game_id].board(view))]


def _hand_pictured(call):
    """The cards in the hand of an uploaded sketch, if it has any."""
    for upload in (value for value in call.params.values() if isinstance(value, Upload)):
        hand = re.search(rb"\bhand=(\([\d, ]*[1-9][\d, ]*\))", upload.content)
        return hand and hand[1].decode()
    return None


def _is_a_move(update):
    return update.get("callback_query", {}).get("data", "").startswith("m:")


def _text(call):
    params = call.params
    return params.get("text") or params.get("media", params).get("caption", "")


def _datas(call):
    rows = call.params.get("reply_markup", {}).get("inline_keyboard", ())
    return [button["callback_data"] for row in rows for button in row if "callback_data" in button]
