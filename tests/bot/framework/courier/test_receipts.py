import asyncio

from bot.framework.courier.receipts import Receipts
from tests.storage.kit import store_in


async def test_messages_about_no_table_share_a_commit_and_one_tables_do_not(database):
    async def commits_for(table_ids):
        transactions = []

        async def note(tx):
            transactions.append(tx)

        await asyncio.gather(*(receipts.make(table_id, note) for table_id in table_ids))
        assert len(transactions) == len(table_ids)
        return len(set(transactions))

    async with store_in(database) as store:
        receipts = Receipts(store)
        assert await commits_for([None] * 50) <= 2
        assert await commits_for([7] * 3) == 3
