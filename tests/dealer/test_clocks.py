from tests.support.evening import Evening


async def test_a_deadline_that_calls_for_nothing_is_put_right(database):
    """Else it would be woken four times a second until the table changed."""
    async with Evening(database, validate=False) as evening:
        await evening.lobby("pearls", 2)
        right = await evening.rows("SELECT id, due_at FROM tables")
        [(table_id, due_at)] = right
        async with evening.store().writing() as tx:
            await tx.tables.set_due_at(table_id, due_at - 24 * 3600)
        await evening.wait(60)
        assert await evening.rows("SELECT id, due_at FROM tables") == right
