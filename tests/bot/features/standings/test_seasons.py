from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

from storage.people import Person
from storage.standings import Rating
from tests.support.evening import Evening, table_message

MOSCOW = ZoneInfo("Europe/Moscow")


async def month_rows(evening, person, group):
    await evening.say(person, group, "/top month")
    return [line for line in group.last.text.splitlines() if line[:1].isdigit()]


async def test_a_month_ranks_people_alone_and_ends_at_the_owners_midnight(database):
    start = datetime(2026, 12, 31, 22, tzinfo=MOSCOW).timestamp()
    async with Evening(database, validate=False, starts_at=start, timezone=MOSCOW) as evening:
        group, people = await evening.lobby("pearls", 2)
        await evening.say(people[0], group, "/addbot normal")
        await evening.say(people[0], group, "/begin")
        await evening.skip_to_result(group, wander=1)
        table = await evening.table()
        places = dict(zip(table.players, table.rules.places(table.state), strict=True))
        winner, loser = sorted((p for p in places if p.person), key=places.get)
        assert places[winner] > 1, "the seed must let the computer win"
        assert await month_rows(evening, people[0], group) == [
            f"1. {winner.name} · 12 · 1 game",
            f"2. {loser.name} · 0 · 1 game",
        ]
        await evening.wait(start + 2 * 3600 - evening.now())
        assert await month_rows(evening, people[0], group) == []
        assert f"👑 December: {winner.name} · 12" in group.last.text


async def test_a_guest_makes_a_table_friendly_and_it_says_so(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.lobby("pearls", 2)
        note = evening.words("en", "lobby-friendly-by-guest")
        assert note not in table_message(group).text
        await evening.say(people[0], group, "/addguest Masha")
        assert note in table_message(group).text
        await evening.say(people[0], group, "/begin")
        await evening.skip_to_result(group)
        assert await month_rows(evening, people[0], group) == []


async def test_both_lists_page_past_ten_rows(database):
    async with Evening(database, validate=False) as evening:
        group, (anna, _) = await evening.game("pearls", 2)
        await evening.insist(anna, group, "/endgame")
        async with evening.store().writing() as tx:
            for n in range(1, 13):
                await tx.people.save(Person(n, f"P{n}", "en"))
                await tx.seasons.add(1, {n: Fraction(13 - n)})
                await tx.standings.save_ratings(group.id, "pearls", [Rating(n, "", 40 - n)])
        for command in ("/top", "/top month"):
            await evening.say(anna, group, command)
            shown = group.last
            assert "10. P10" in shown.text and "P11" not in shown.text
            await evening.press(anna, group, "button-lower")
            assert "11. P11" in shown.text and "12. P12" in shown.text and "P10" not in shown.text
            assert evening.words("en", "button-lower") not in [b.text for b in shown.buttons]
            await evening.press(anna, group, "button-higher")
            assert "1. P1 " in shown.text
