"""Asking for a review only queues it. The game is replayed in the background."""

from storage.tables import Tables
from tests.bot.features.review.test_reviews import barely_begun
from tests.support.coaching import button_for, player, quick_evening


async def test_the_request_reads_no_log(database, background, monkeypatch):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        review = await barely_begun(evening, anna)
        log, readers = Tables.log, []

        async def watched(tables, table, start=0):
            readers.append(tables)
            return await log(tables, table, start)

        monkeypatch.setattr(Tables, "log", watched)
        background.most = 0
        await evening.tap(anna, anna.dm.last, review)
        assert len(readers) == 1  # the background work
        assert anna.dm.last.text.endswith(evening.words("en", "review-starting"))

        background.most = 1
        await evening.wait(10)
        assert button_for(anna.dm.last, "history")


async def test_a_game_that_no_longer_replays_says_so(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        review = await barely_begun(evening, anna)
        async with evening.database.transaction(durable=True) as connection:
            await connection.run("UPDATE log SET entry = '{}' WHERE number = 1")
        await evening.tap(anna, anna.dm.last, review)
        await evening.wait(10)
        assert anna.dm.last.text == evening.words("en", "history-unreadable")
