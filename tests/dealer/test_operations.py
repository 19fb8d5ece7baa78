"""The dealer's operations need no Telegram update, and a new option breaks no stored table."""

from random import Random
from types import SimpleNamespace

import pytest

from dealer import coaching, lobbies, new_tables, owners, rematches, seating, turns
from dealer.dealer import Dealer
from games.catalogue import GAMES
from games.kit.game import Level, Option
from storage.chats import Chat
from table import opening, options
from table.model import Phase, Player
from table.refusals import TableRefusal, Why
from tests.storage.kit import store_in
from tests.support.evening import Evening

PEARLS = GAMES["pearls"]


def a_dealer(*listeners):
    return Dealer(lambda: 1e9, SimpleNamespace(now=lambda: 0.0), Random(1), 0, 300, listeners)


async def test_a_whole_game_and_a_rematch_with_no_update(database):
    changes = []

    async def listen(tx, change):
        changes.append(change)

    dealer = a_dealer(listen)
    async with store_in(database) as store, store.writing() as tx:
        table = opening.group_lobby(-1, 0, Player(1, "Anna"), now=0)
        table = await new_tables.open_lobby(dealer, tx, table, PEARLS)
        table = await seating.join(dealer, tx, table, Player(2, "Boris"))
        table, ids = await lobbies.begin(dealer, tx, table, 1, admin=False, agreed=False), []
        while table.live:
            mover, turn = table.players[table.to_move].person, table.turn.id
            code = PEARLS.move_code(PEARLS.legal(table.state)[0])
            table = await turns.move(dealer, tx, table, mover, turn, code, tip="")
            with pytest.raises(TableRefusal):
                await turns.move(dealer, tx, table, mover, turn, code, tip="")
            ids.append(turn)
        assert table.phase is Phase.FINISHED
        assert ids == sorted(set(ids))
        assert [change.table.turn.number for change in changes][-1] == table.turn.number
        assert len(changes) == 3 + len(ids)
        second, opened = await rematches.call(dealer, tx, table, Player(2, "Boris"))
        assert second.phase is Phase.LOBBY and opened


async def test_the_dealer_refuses_a_second_solo_game(database):
    dealer, anna = a_dealer(), Player(1, "Anna")
    async with store_in(database) as store, store.writing() as tx:
        await new_tables.open_solo(dealer, tx, PEARLS, anna, Level.EASY, 1)
        with pytest.raises(TableRefusal) as refused:
            await new_tables.open_solo(dealer, tx, PEARLS, anna, Level.EASY, 1)
        assert refused.value.why is Why.TABLE_IN_USE


@pytest.mark.parametrize("asker", [1, 2], ids=["while it is played", "of another's seat"])
async def test_the_dealer_refuses_a_review(database, asker):
    dealer = a_dealer()
    async with store_in(database) as store, store.writing() as tx:
        table = await new_tables.open_solo(dealer, tx, PEARLS, Player(1, "Anna"), Level.EASY, 1)
        with pytest.raises(TableRefusal) as refused:
            await coaching.ask_for_review(dealer, tx, table, asker, seat=0)
        assert (refused.value.why is Why.NOT_SEATED) == (asker == 2)
        assert await tx.reviews.get(table.id, 0) is None


async def test_a_tip_does_not_turn_a_game_into_a_first_one(database):
    dealer = a_dealer()
    async with store_in(database) as store, store.writing() as tx:
        table = opening.solo_game(PEARLS, Player(1, "Anna"), Level.EASY, 1, dealer.moment())
        table = await dealer.open(tx, table, 1)
        assert table.to_move == 0
        code = PEARLS.move_code(PEARLS.legal(table.state)[0])
        table = await turns.move(dealer, tx, table, 1, table.turn.id, code, tip="take")
        assert table.players[0].explained is None


async def test_a_ban_by_a_groups_old_id_reaches_the_supergroup_that_it_became(database):
    dealer, old_id, new_id = a_dealer(), -1, -1_000_000_000_001
    async with store_in(database) as store, store.writing() as tx:
        await tx.chats.move(await tx.chats.enter(Chat(old_id, "Family", None, "en")), new_id)
        await owners.ban(dealer, tx, old_id)
        assert await tx.access.is_banned(new_id)
        await owners.unban(dealer, tx, old_id)
        assert not await tx.access.is_banned(new_id)


async def test_a_table_stored_before_an_option_was_added_gets_its_default(database, monkeypatch):
    async with Evening(database, validate=False) as evening:
        waiting, (anna, _) = await evening.lobby("pearls", 2)
        played, (clara, _) = await evening.game("pearls", 2)
        await evening.skip_to_result(played)

        added = Option("open_scores_too", (True, False))
        monkeypatch.setattr(options, "TABLE_OPTIONS", (*options.TABLE_OPTIONS, added))
        monkeypatch.setattr("bot.wording.options._key", lambda game, option: "option-hints")
        await evening.restart()
        await evening.say(anna, waiting, "/addbot")
        await evening.press(clara, played, "button-rematch")
        async with evening.store().reading() as tx:
            lobbies = [await tx.tables.get(table_id) for table_id in (1, 3)]
        assert [lobby.options[added.name] for lobby in lobbies] == [True, True]
        assert [len(lobby.players) for lobby in lobbies] == [3, 1]
