from tests.support.evening import Evening
from tests.support.tournaments import sign_up, stored


async def test_a_list_of_guests_enters_each_of_them(database):
    async with Evening(database, validate=False) as evening:
        group, _, (organiser, *_) = await sign_up(evening, 3)
        await evening.say(organiser, group, "/addguest Masha, Petya")
        assert [p.name for p in (await stored(evening)).entrants if p.guest] == ["Masha", "Petya"]
