"""Screens that tell of the same thing must tell it alike."""

import json
import re
from collections import Counter, defaultdict

from bot.features.history.actions import History
from bot.features.history.screens import PAGE
from bot.features.result.announcements import GameResult, GameStopped
from bot.features.standings.actions import Stats, Top
from bot.features.turn.announcements import Hand
from bot.framework.screens.drawing import screen_of
from bot.framework.screens.names import seat_names
from bot.miniapp.snapshots import has_seat, snapshot_of
from bot.miniapp.view import table_json
from games.kit.chat.text import plain
from storage.deliveries import PendingMessage, Shown
from table.model import Kind, Phase
from tests.support.buttons import table_named_by

WINNERS = re.compile(r"^🏆 .*?<b>(.*)</b>", re.MULTILINE)
RATING = re.compile(r"🏅 (\d+) \(")
# The lines of a hand about a missed turn, an absence or a pause. The page has a clock of its own.
ABOUT_A_SEAT = re.compile(r"^[⏰💤⏸](?!.*<tg-time).*", re.MULTILINE)
# And others, with the page's words for them.
ALSO_TOLD = {
    "hand-your-turn": "app-your-turn",
    "hand-left": "hand-left",
    "status-cut-off": "status-cut-off",
}


class Screens:
    """Draws any message as the courier would."""

    def __init__(self, bot_info, tx, now):
        self.bot_info = bot_info
        self.tx = tx
        self._now = now

    async def draw(self, message, chat_id, table=None, person=None):
        where = chat_id, 0, message.kind, table and table.id, person
        asked = PendingMessage(0, *where, vars(message), False, 0, False, self._now, Shown())
        return await screen_of(self.bot_info, self.tx, asked)

    async def words(self, chat_id):
        chat = await (self.tx.people if chat_id > 0 else self.tx.chats).get(chat_id)
        return self.bot_info.locales[chat and chat.language]


async def counts_that_disagree(screens, people):
    """`/history` is held against each game's result, and `/stats` and `/top` against both."""
    games = {table.id: table async for table, _ in screens.tx.tables.games(live=False)}
    found = []
    for person in people:
        if await screens.tx.people.get(person):
            listed = await _history(screens, person)
            found += await _history_against_results(screens, person, listed, games)
            found += await _stats_against_history(screens, person, listed, games)
    found += await _ladders(screens, games.values())
    return [f"the counts disagree: {each}" for each in found]


async def _history(screens, person):
    """By table: whether it is listed as a win."""
    listed = {}
    for page in range(100):
        rows = (await screens.draw(History(page), person)).rows
        entries = [row[0] for row in rows if row and table_named_by(row[0].callback_data)]
        listed |= {table_named_by(entry.callback_data): "🏆" in entry.text for entry in entries}
        if len(entries) < PAGE:
            break
    return listed


async def _result(screens, table, chat_id):
    message = GameResult() if table.phase is Phase.FINISHED else GameStopped()
    return (await screens.draw(message, chat_id, table)).text


async def _names(screens, table, chat_id):
    return seat_names(await screens.tx.people.named_as_today(table), await screens.words(chat_id))


async def _history_against_results(screens, person, listed, games):
    found = []
    for table in games.values():
        if (seat := table.seat_of(person)) is None or table.practice:
            continue
        winners = WINNERS.search(await _result(screens, table, person))
        name = re.escape((await _names(screens, table, person))[seat])
        won = bool(winners and re.search(rf"(^| ){name}($|,| \D)", winners[1]))
        if won != listed.get(table.id, False):
            found.append(f"did {person} win at table {table.id}? The result says {won}")
    return found


async def _stats_against_history(screens, person, listed, games):
    played, won = Counter(), Counter()
    for table_id, is_a_win in listed.items():
        table = games[table_id]
        heading = table.rules.id, sum(player.level is None for player in table.players) > 1
        played[heading] += 1
        won[heading] += is_a_win
    words = await screens.words(person)
    expected = Counter(words("stats-games", games=played[h], wins=won[h]) for h in played)
    pattern = re.sub(r"\d+", r"\\d+", re.escape(words("stats-games", games=1, wins=1)))
    shown = Counter(re.findall(pattern, (await screens.draw(Stats(""), person, None, person)).text))
    return [] if shown == expected else [f"/stats of {person} has {shown}, /history {expected}"]


async def _ladders(screens, tables):
    points = defaultdict(list)  # by group, game and person: each change, as its result says
    for table in (table for table in tables if table.kind is Kind.GROUP):
        text = await _result(screens, table, table.chat_id)
        results = await screens.tx.standings.results_of_table(table.id)
        rated = [result for result in results if result.rating is not None]
        if sorted(map(int, RATING.findall(text))) != sorted(result.rating for result in rated):
            return [f"the result of table {table.id} leaves out a change on the ladder: {text!r}"]
        for result in rated:
            points[table.chat_id, table.rules.id, result.person].append(result.rating_change)
    found = []
    for (chat_id, game, person), changes in points.items():
        ladder = await screens.tx.standings.ladder(chat_id, game, 100, person)
        if all(rung.rating.person != person for rung in ladder):  # they have left the group
            continue
        facts = {"place": 1, "name": "|", "points": str(1000 + sum(changes)), "games": len(changes)}
        rung = (await screens.words(chat_id))("top-rung", **facts).partition("|")[2]
        if rung not in (text := (await screens.draw(Top(), chat_id, None, person)).text):
            found.append(f"/top in {chat_id} lacks {rung!r} for {person}: {text!r}")
    return found


async def untold_on_the_page(screens, table):
    """Gives how much the hands at a table say of their own seats, and what the page omits."""
    told, found = 0, []
    snapshot = await snapshot_of(screens.tx, table)
    for person in (player.person for player in table.players if has_seat(table, player.person)):
        words = await screens.words(person)
        hand = (await screens.draw(Hand(), person, table)).text
        view = table_json(snapshot.scene(screens.bot_info, person, words), table.turn.clock_from)
        page = json.dumps(view, ensure_ascii=False)
        lines = [line for line in ABOUT_A_SEAT.findall(hand) if line != words("status-stand-in")]
        lines += [words(same) for key, same in ALSO_TOLD.items() if words(key) in hand]
        told += len(lines)
        untold = (line for line in map(plain, lines) if line not in page)
        found += [
            f"the page of table {table.id} does not tell {person} {line!r}" for line in untold
        ]
    return told, found
