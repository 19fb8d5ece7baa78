from tests.miniapp.kit import AppEvening


async def test_smoke(database):
    async with AppEvening(database) as evening:
        _, people = await evening.game("pearls", 2)
        first, second = [
            await (await evening.page(p)).open() for p in await evening.in_turn(people)
        ]
        assert (await first.move())[0] == 200
        await evening.settle()
        assert second.view["legal"]
