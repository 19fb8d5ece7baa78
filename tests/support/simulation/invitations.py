"""Keeps count of who may know of an invited table: its openers, and those given its link."""

import json
import re
from collections import defaultdict

from table.model import Kind

LINK = re.compile(r"start=to_[0-9a-f]{32}t(\d+)")


def note_openings(machine):
    machine.connection.raw.executescript(
        """CREATE TABLE openings (table_id PRIMARY KEY, document);
        CREATE TRIGGER note_openings AFTER UPDATE OF document ON tables
        WHEN old.document = '' AND new.kind = 'invited' BEGIN
            REPLACE INTO openings VALUES (new.id, new.document);
        END"""
    )


class Invitations:
    def __init__(self, machine):
        self._machine = machine
        self._handed = defaultdict(set)

    def hand_over(self, link, user):
        self._handed[int(LINK.search(link)[1])].add(user.id)

    def leaked(self, text, chat_id):
        return any(chat_id not in self._welcome(int(table)) for table in LINK.findall(text))

    def gatecrashed(self, tables):
        """The ids of those games, given oldest first, at which a stranger sat."""
        companies, found = [], []
        for table in (table for table in tables if table.kind is Kind.INVITED):
            seated = {player.person for player in table.players if player.person}
            openers = self._openers(table.id)
            a_rematch = any(openers <= company for company in companies)
            if not (seated <= self._welcome(table.id) and (len(openers) == 1 or a_rematch)):
                found.append(table.id)
            companies.append(seated)
        return found

    def _welcome(self, table_id):
        return self._openers(table_id) | self._handed[table_id]

    def _openers(self, table_id):
        """The host and, for a rematch, those who are asked to it."""
        [(text,)] = self._machine.rows("SELECT document FROM openings WHERE table_id = ?", table_id)
        opened = json.loads(text)
        return {each["person"] for each in opened["players"] + opened["guests"]} - {None}
