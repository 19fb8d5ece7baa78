"""Every kind of table, and the tools beside the cards."""

from tests.bot.miniapp.kit import AppEvening


async def alone(evening, *steps, language="en"):
    """A person who says or taps these in private, and their page."""
    me = evening.telegram.add_user("Anna", language)
    for step in ("/start", *steps):
        if step.startswith("/"):
            await evening.say(me, me.dm, step)
        else:
            await evening.tap(me, me.dm.last, step)
    [(table_id,)] = await evening.rows("SELECT MAX(id) FROM tables")
    return await (await evening.page(me, table_id)).open()


async def test_a_hint_points_to_a_move_and_an_undo_sent_twice_takes_back_one(database):
    async with AppEvening(database) as evening:
        page = await alone(evening, "play:pearls:easy:1")
        await page.move()
        await evening.settle()
        before = page.view
        assert (await page.ask("hint", {"turn": before["turn"]}))[0] == 200
        await evening.settle()
        hinted = page.view["choices"][page.view["pointed"]]
        assert hinted["label"] in page.view["advice"]
        await page.move(hinted["move"])
        await evening.settle()

        assert "undo" in page.view["actions"]
        undo = {"acts": page.view["acts"], "agreed": True}
        assert [(await page.ask("undo", undo))[0] for _ in range(2)] == [200, 409]
        await evening.settle()
        assert page.view["board"] == before["board"] and page.view["steps"] == []
        assert (await page.move(view=before))[0] == 409

        await page.move(page.view["legal"][-1])
        await evening.settle()
        steps = [step for view in page.views[-2:] for step in view["steps"]]
        assert [step["number"] - before["number"] for step in steps] == [1, 2]
        assert steps[-1]["board"] == page.view["board"]


async def test_the_deal_of_the_day_has_no_hint_no_undo_and_no_moves_to_go_over(database):
    async with AppEvening(database) as evening:
        page = await alone(evening, "/daily pearls")
        await page.move()
        await evening.settle()
        assert page.view["legal"] and page.view["actions"] == []
        body = {"turn": page.view["turn"], "acts": page.view["acts"]}
        assert [(await page.ask(action, body))[0] for action in ("hint", "undo")] == [422, 422]
        assert (await page.ask("moves"))[0] == 200
        await evening.insist(page.person, page.person.dm, "/endgame")
        assert page.view["result"] and (await page.ask("moves"))[0] == 422
        assert (await page.open()).view["steps"] == []


async def test_a_lesson_offers_its_one_move_with_its_words(database):
    async with AppEvening(database) as evening:
        page = await alone(evening, "lesson:pearls", language="ru")
        step = 0
        while page.view["legal"]:
            step += 1
            assert page.view["advice"] == evening.words("ru", f"pearls-lesson-{step}")
            assert (len(page.view["legal"]), page.view["pointed"]) == (1, 0)
            await page.move()
            await evening.settle()
        assert step > 5
        assert page.view["result"]["headline"] == evening.words("ru", "app-lesson-over")
        assert page.view["result"]["notes"] == [evening.words("ru", "pearls-lesson-end")]


async def test_on_a_shared_phone_only_the_uncovered_hand_is_ever_sent(database):
    async with AppEvening(database) as evening:
        page = await alone(evening, "/invite twelve-days", "/addguest Masha", "/addguest Petya")
        await page.ask("begin", {})
        for _ in range(6):
            await evening.settle()
            table, covered = await evening.table(), page.view
            assert covered["actions"][0] == "uncover" and covered["awaited"]
            assert table.players[table.to_move].name in covered["advice"]
            for view in (covered, await page.look(), (await page.open()).view):
                boards = [view["board"], *(step["board"] for step in view.get("steps", ()))]
                assert view["legal"] == [] and all(board["hand"] is None for board in boards)
            move = table.rules.move_to_json(table.rules.legal(table.state)[0])
            assert (await page.move(move))[0] == 422

            await page.ask("uncover", {"turn": covered["turn"]})
            await evening.settle()
            assert page.view["board"]["hand"] == list(map(str, table.state.hands[table.to_move]))
            assert (await page.move(move))[0] == 200


async def test_the_clock_is_paused_and_a_seat_taken_back_from_the_page(database):
    async with AppEvening(database, turn_seconds=60) as evening:
        group, people = await evening.game("pearls", 2)
        mover, other = [await page.open() for page in await evening.pages(people)]
        left = (await other.look())["clock"]["left"]
        await other.ask("pause", {})
        await evening.wait(100)
        assert mover.view["clock"] is None and mover.view["actions"] == ["hint", "resume"]
        await mover.ask("resume", {})
        await evening.settle()
        assert other.view["clock"] == {"left": left, "seconds": 60}

        await evening.say(other.person, group, "/leave")
        await evening.press(other.person, group, "button-really-leave")
        assert mover.view["players"][other.view["home"]]["away"]
        await other.ask("back", {})
        await evening.settle()
        assert not mover.view["players"][other.view["home"]]["away"]


async def test_a_page_that_comes_back_gets_every_step_since_its_last_move(database):
    async with AppEvening(database) as evening:
        _, people = await evening.game("pearls", 4)
        page, *_ = await evening.pages(people)
        await evening.move(people, 7)
        await evening.restart()
        steps = (await page.open()).view["steps"]
        assert [step["number"] for step in steps] == [6, 7, 8]
        assert steps[0]["happenings"][0]["seat"] == page.view["home"]
        assert steps[-1]["board"] == page.view["board"]


async def test_whoever_has_blocked_the_bot_must_press_start_to_come_back(database):
    async with AppEvening(database, validate=False) as evening:
        _, (_, boris, _) = await evening.game("pearls", 3)
        page = await evening.page(boris)
        boris.block()
        await evening.settle()
        before = await evening.table()
        status, answer = await page.ask("back", {})
        assert (status, answer["message"]) == (422, evening.words("en", "app-unreachable"))
        assert await evening.table() == before
