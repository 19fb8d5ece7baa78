"""Who has lost a seat, or lent it to the computer, and what their page still gets."""

from tests.bot.miniapp.kit import AppEvening


async def test_whoever_was_removed_only_watches_and_whoever_left_the_group_has_no_page(database):
    async with AppEvening(database) as evening:
        group, (host, removed, gone) = await evening.game("pearls", 3)
        await evening.insist(host, group, f"/kick {removed.name}")
        gone.leave(group)
        await evening.settle()
        for person, status, listed in ((host, 200, 1), (removed, 200, 0), (gone, 404, 0)):
            page = await evening.page(person)
            answered, view = await page.ask()
            assert answered == status
            assert (view.get("board", {}).get("hand") is not None) == (person is host)
            answer = await evening.http.get("/app/api/tables", headers=page.headers)
            assert len((await answer.json())["tables"]) == listed


async def test_a_page_offers_no_move_while_the_stand_in_has_its_seat(database):
    async with AppEvening(database, pace=60) as evening:
        group, people = await evening.game("pearls", 2)
        page, _ = await evening.pages(people)
        await evening.say(page.person, group, "/leave")
        await evening.press(page.person, group, "button-really-leave")
        view = await page.look()
        assert view["to_move"] == view["home"]
        assert (view["legal"], view["choices"]) == ([], [])
