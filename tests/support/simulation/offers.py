"""Finds the messages that still offer a seat or a move that has passed."""

from math import inf

from table.model import Phase
from tests.support.buttons import table_named_by

TIME_TO_NOTE = 15  # seconds after a send, in which a crash may lose its id or the old copy's
OF_LIVE_TABLES = """SELECT chat_id, message_id FROM messages
    WHERE table_id IN (SELECT id FROM tables WHERE ended_at IS NULL)"""


class Offers:
    """A message is excused if the bot could no longer edit it: it is deleted, its chat was shut or
    upgraded, or its id was lost with Telegram's answer, in a crash or in a restore."""

    def __init__(self, telegram, machine, machine_faults, request_checks, shut, bot_info):
        self._telegram = telegram
        self._machine = machine
        self._machine_faults = machine_faults
        self._request_checks = request_checks
        self._shut = shut
        languages = bot_info.locales.languages.values()
        self._ways_back = {words("button-back") for words in languages}
        self._which_table = tuple(words("which-table") for words in languages)
        self._written_at = {}  # by chat and id
        self._lost = set()
        self._sent_at = {}  # by chat
        self._crashed_at = -inf
        telegram.watchers.append(self._note_send)
        machine.on_crash.append(self._note_crash)

    def passed(self):
        """Gives how many offers were looked at, and those that are no longer true."""
        looked_at, found = 0, []
        for (chat_id, message_id), message in self._request_checks.messages.items():
            chat = self._telegram.chats[chat_id]
            out_of_reach = message.deleted or chat in self._shut or chat.id != chat_id
            if out_of_reach or (chat_id, message_id) in self._lost:
                continue
            for button in message.buttons:
                data = button.data or ""
                if data.startswith(("m:", "c:", "join:")):
                    looked_at += 1
                    if not self._stands(message, button):
                        found.append(f"{data} in {chat_id} has passed: {message.text!r}")
        return looked_at, found

    def note_restore(self, backed_up_at):
        """Of what was written since, the backup can only know the messages of its live tables."""
        known = set(self._machine.rows(OF_LIVE_TABLES))
        since = {place for place, at in self._written_at.items() if at >= backed_up_at}
        self._lost |= since - known

    def _stands(self, message, button):
        table = self._machine.read(lambda tx: tx.tables.get(table_named_by(button.data)))
        if table is None or not table.live:
            return False
        if not button.data.startswith("join:"):
            return table.is_at(int(button.data.split(":")[2]))
        if message.text.endswith(self._which_table):  # it only names the table
            return True
        return (table.phase is Phase.PLAYING) == (button.text in self._ways_back)

    def _note_send(self, call):
        if "Ephemeral" in call.method:
            return
        if call.carried_out and call.method.startswith(("send", "edit")):
            self._written_at[call.chat_id, call.result["message_id"]] = call.at
        if call.carried_out and call.method.startswith("send"):
            self._sent_at[call.chat_id] = self._machine.wall()
            if call.fault or call.at <= self._crashed_at or self._machine.down_since is not None:
                self._lost.add((call.chat_id, call.result["message_id"]))

    def _note_crash(self):
        self._crashed_at = now = self._machine.wall()
        known = set(map(tuple, self._machine.rows("SELECT chat_id, message_id FROM messages")))
        disk_failing = now - self._machine_faults.disk_failed_at < TIME_TO_NOTE
        for chat_id, message_id in self._request_checks.messages.keys() - known:
            if disk_failing or now - self._sent_at[chat_id] < TIME_TO_NOTE:
                self._lost.add((chat_id, message_id))
