"""Every count takes a game by one rule, and says why where it could surprise."""

from dataclasses import replace

import pytest

from bot.features.result.announcements import results
from bot.framework.info import BotInfo
from bot.framework.screens.scene import Scene as TableScene
from bot.wording.results import result_screen
from dealer.dealer import Origin, TableChange
from dealer.standings import count_game
from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.chat.text import plain
from games.kit.game import Level
from storage.standings import Result
from table import seats
from table.model import Presence
from table.view import table_view
from tests.support.evening import locales
from tests.support.scenes import Scene
from tests.table.test_outcomes import finished, playing

WORDS = locales()["en"]


async def counted(scene, table):
    async with scene.store().writing() as tx:
        table = await tx.tables.add(table)
        await tx.tables.save(None, table, scene.now())
        await count_game(tx, table)


def result_text(table, viewer=None, stored=()):
    bot_info = BotInfo(1, "bot", GAMES, SCREENS, locales(), turn_seconds=0)
    scene = TableScene(bot_info, table_view(table, viewer), WORDS, "Family", viewer)
    return plain(result_screen(scene, [], stored).text)


@pytest.mark.parametrize("seat", range(4))
async def test_someone_removed_is_in_every_count_or_in_none(database, seat):
    before = playing((4, 3, 2, 1)).with_player(seat, presence=Presence.REMOVED)
    table, won = finished(before), seat == 0
    async with Scene(database) as scene:
        await counted(scene, table)
        for place in ("tallies", "results", "ratings"):
            rows = await scene.rows(f"SELECT 1 FROM {place} WHERE person_id = ?", seat + 1)
            assert len(rows) == won, place
    assert WORDS("note-removed-won" if won else "note-removed") in result_text(table)
    told = results.requests_for(TableChange(before, table, None, Origin.CHAT, 0))
    assert (seat + 1 in [request.chat_id for request in told]) == won


def test_someone_removed_is_told_of_a_win_that_the_host_gives_up():
    before = seats.kick(playing((3, 2)), 1, False, 2, now=1)
    change = TableChange(before, seats.end(before, 1, False, now=2), 1, Origin.CHAT, 0)
    assert [request.chat_id for request in results.requests_for(change)] == [-1, 2]


@pytest.mark.parametrize("help_", [{}, {"hints": 30}, {"undos": 1}])
@pytest.mark.parametrize("won", [True, False])
async def test_help_keeps_a_win_out_of_the_record_but_never_a_loss(database, help_, won):
    table = finished(playing((3, 2) if won else (2, 3))).with_player(0, **help_)
    table = table.with_player(1, person=None, level=Level.HARD)
    left_out = bool(won and help_)
    async with Scene(database) as scene:
        await counted(scene, table)
        record = await scene.rows("SELECT games, wins FROM level_records")
        assert record == ([] if left_out else [(1, int(won))])
    assert (WORDS("note-off-the-record") in result_text(table)) == left_out


@pytest.mark.parametrize(("second", "said"), [(-9, True), (4, False)])
def test_a_better_place_that_gains_less_is_explained(second, said):
    first = Result(1, 1, "twelve-days", 0, 1, 3, 1000, 20)
    stored = [
        replace(first, person=place, place=place, rating_change=change)
        for place, change in enumerate((20, second, -5), 1)
    ]
    assert (WORDS("points-differ") in result_text(finished(playing()), None, stored)) == said


def test_a_result_in_private_names_its_group():
    assert "Family" in result_text(finished(playing()), viewer=1).splitlines()[0]
    assert "Family" not in result_text(finished(playing()))


async def test_the_history_says_why_a_game_was_won_without_the_cards(database):
    async with Scene(database, pace=0) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        await scene.move([anna, boris], 8)
        await scene.insist(anna, group, "/endgame")
        await scene.say(boris, boris.dm, "/history")
        [button] = boris.dm.last.buttons
        assert button.text.endswith(f"{scene.en('history-outlasted')} · Anna")
