"""What the routes give a player, and what they refuse."""

import json
import logging
import re

import pytest

from bot.miniapp import limits
from games.displays import PAGES
from games.kit.record import last_position
from playground.launch_data import launch_data
from tests.bot.miniapp.kit import AppEvening
from tests.support.evening import Evening, result_messages, turn_message, with_button
from tests.support.pages import APP_URL, page_session, with_app

DAY = 24 * 3600


def app_buttons(chat):
    return [b.web_app for message in chat.messages for b in message.buttons if b.web_app]


async def test_the_hand_and_the_menu_button_open_the_page_until_it_is_switched_off(database):
    async with AppEvening(database, validate=True) as evening:
        group, people = await evening.game("pearls", 2)
        assert [app_buttons(p.dm) for p in people] == [[f"{APP_URL}?table=1"]] * 2
        assert not app_buttons(group)
        assert evening.telegram.profile.menu_button["web_app"] == {"url": APP_URL}

        await evening.restart()
        assert [call.method for call in evening.calls].count("setChatMenuButton") == 1
        await evening.switch_the_app_off()
        await evening.move(people, 2)
        assert evening.telegram.profile.menu_button == {"type": "commands"}
        assert not any(app_buttons(person.dm) for person in people)


async def test_without_the_setting_there_is_no_page(database):
    listen = with_app()["listen"]
    async with Evening(database, listen=listen) as evening, page_session(listen) as http:
        _, people = await evening.game("pearls", 2)
        assert (await http.get("/app/")).status == 404
        assert (await http.post("/app/api/tables/1/moves")).status == 404
        assert not app_buttons(people[0].dm)
        assert "setChatMenuButton" not in [call.method for call in evening.calls]


async def test_a_game_with_no_page_is_played_in_the_chat(database, monkeypatch):
    for module in ("bot.features.watching.actions", "bot.miniapp.view"):
        monkeypatch.setattr(f"{module}.PAGES", {"twelve-days": PAGES["twelve-days"]})
    async with AppEvening(database) as evening:
        _, people = await evening.game("pearls", 2)
        mover, _ = await evening.pages(people)
        view = (await mover.open()).view
        assert not app_buttons(mover.person.dm)
        assert (view["board"], view["prompt"]) == (None, evening.words("en", "app-no-page"))


@pytest.mark.parametrize(("game", "size"), [("pearls", 2), ("twelve-days", 3)])
async def test_a_game_moves_between_page_and_chat_to_its_result_and_a_rematch(database, game, size):
    async with AppEvening(database, rate_overall=0, rate_chat=0, rate_group=0) as evening:
        group, people = await evening.game(game, size)
        pages = {p.id: await (await evening.page(p)).open() for p in people}
        while (table := await evening.table()).live:
            page = pages[table.players[table.to_move].person]
            view = await page.look()
            legal = [table.rules.move_to_json(move) for move in table.rules.legal(table.state)]
            assert view["legal"] == legal == [choice["move"] for choice in view["choices"]]
            assert len({tuple(sorted(c["cards"])) for c in view["choices"]}) == len(legal)
            if table.turn.number % 25 == 3:
                await page.close()
                await evening.settle()
                await evening.move([page.person])
                await page.open()
            else:
                longest = max(view["choices"], key=lambda choice: len(choice["cards"]))
                assert (await page.move(longest["move"], view))[0] == 200
        await evening.settle()

        [(table, record)] = await evening.games()
        assert result_messages(group) and last_position(record) == table.state
        host, *others = pages.values()
        for page in pages.values():
            numbers = {step["number"] for view in page.views for step in view["steps"]}
            assert numbers == set(range(1, len(record.log) + 1))
            rows = page.view["result"]["rows"]
            assert sorted((row["seat"], row["place"]) for row in rows) == list(
                enumerate(table.rules.places(table.state))
            )
        assert len((await host.ask("moves"))[1]["moves"]) >= len(record.log)

        [second] = {(await page.ask("rematch", {}))[1]["table"] for page in (host, host, *others)}
        lobby = await (await evening.page(host.person, second)).open()
        await evening.settle()
        assert others[0].view["prompt"] == evening.words("en", "app-rematch-called")
        assert lobby.view["actions"] == ["begin"] and len(lobby.view["players"]) == size
        calls = len(evening.calls)
        assert (await lobby.ask("begin", {}))[0] == 200
        await evening.settle()
        assert lobby.view["board"]["hand"]
        [hand] = [c for c in evening.sent_to(host.person.dm, calls) if c.method.startswith("send")]
        assert hand.params["disable_notification"]


async def test_a_move_sent_twice_or_from_two_devices_is_made_once(database):
    async with AppEvening(database) as evening:
        _, people = await evening.game("pearls", 2)
        phone, _ = await evening.pages(people)
        tablet = await (await evening.page(phone.person, name="tablet")).open()
        view, hand = await phone.look(), turn_message(phone.person)
        button = hand.button("Take")

        answers = [await phone.move(view=view), await phone.move(view=view)]
        answers.append(await tablet.move(view["legal"][-1], view))
        await evening.tap(phone.person, hand, button)

        assert [status for status, _ in answers] == [200, 409, 409]
        assert (await evening.table()).turn.number == 2
        assert tablet.view["legal"] == [] and tablet.view["turn"] != view["turn"]


async def test_a_move_may_be_written_any_way_that_the_record_allows(database):
    async with AppEvening(database) as evening:
        _, people = await evening.game("twelve-days", 3)
        page, *_ = await evening.pages(people)
        straight = next(m["play"] for m in (await page.look())["legal"] if len(set(m["play"])) > 1)
        assert (await page.move({"play": straight[::-1], "seat": 7}))[0] == 200
        assert (await evening.games())[0][1].log[1]["play"] == straight


async def test_a_bad_request_is_told_its_cause_and_changes_nothing(database):
    async with AppEvening(database) as evening:
        _, people = await evening.game("pearls", 2, "ru")
        mover, waiting = await evening.pages(people)
        view, before = await mover.look(), await evening.table()
        turn, take = view["turn"], view["legal"][0]

        for body, status, cause in [
            ({"move": take}, 400, '"turn"'),
            ({"turn": [turn], "move": take}, 400, '"turn"'),
            ({"turn": "1", "move": take}, 409, "turn-is-over"),
            ({"turn": "²" * 40, "move": take}, 409, "turn-is-over"),
            ({"turn": turn, "move": "take"}, 400, '"move"'),
            ({"turn": turn, "move": {}}, 422, ""),
            ({"turn": turn, "move": {"take": "pink\ud83d"}}, 422, "not a colour"),
            ({"turn": turn, "move": {"pass": True}}, 422, "before the last round"),
            ({"turn": turn, "move": {"bank": "red", "count": 10**30}}, 422, ""),
            ({"turn": turn, "move": {"deal": {"hands": []}}}, 422, "deal"),
            ({"turn": turn, "move": take, "more": "x" * limits.LARGEST_BODY}, 413, "bytes"),
            ([turn], 400, "JSON object"),
        ]:
            got, answer = await mover.ask("moves", body)
            assert (got, cause in answer["error"]) == (status, True), (body, answer)
            assert re.search("[а-я]", answer["message"])
        for raw in (b"", b"\xff", b"[" * 2000):
            assert (await mover.ask("moves", method="POST", data=raw))[0] == 400
        assert (await waiting.move(take, view))[1]["error"] == "not-your-turn"
        assert (await mover.ask("reactions", {"sign": "<b>"}))[0] == 400
        assert (await mover.ask("seen", {"page": "../"}))[0] == 400
        assert (await mover.ask("dance", {}))[0] == 404
        assert await evening.table() == before


async def test_forged_stale_and_strangers_requests_get_nothing(database, caplog):
    caplog.set_level(logging.DEBUG)
    async with AppEvening(database) as evening:
        group, people = await evening.game("pearls", 3, bystanders=1)
        host, removed, _, bystander = people
        await evening.insist(host, group, "/kick", reply_to=await evening.say(removed, group, "hi"))
        bystander.leave(group)
        removed.leave(group)
        await evening.settle()
        page, token, now = await evening.page(host), evening.telegram.token, evening.now()
        view, before = await page.look(), await evening.table()
        honest = launch_data(token, host, now)
        body = {"turn": view["turn"], "move": {"take": "red"}, "page": "a", "sign": "👏", "acts": 0}
        posts = ("moves", "hint", "undo", "uncover", "pause", "resume", "back", "rematch", "begin")
        routes = [(part, None) for part in ("", "moves", "events?page=a")]
        routes += [(part, body) for part in (*posts, "seen", "reactions")]

        for header, status in [
            ("", 401),
            (honest, 401),
            (
                f"tma {launch_data(token, bystander, now)}".replace(
                    str(bystander.id), str(host.id)
                ),
                401,
            ),
            (f"tma {launch_data('1:another-bot', host, now)}", 401),
            (f"tma {launch_data(token, host, now - 2 * DAY - 1)}", 401),
            (f"tma {launch_data(token, bystander, now)}", 404),
            (f"tma {launch_data(token, removed, now)}", 404),
        ]:
            for part, sent in routes:
                got, answer = await page.ask(part, sent, headers={"Authorization": header})
                assert (got, set(answer)) == (status, {"error", "message"}), (header, part)

        stranger, nowhere = await evening.page(bystander), await evening.page(bystander, 10**17)
        assert await stranger.ask() == await nowhere.ask()
        assert (await page.ask(params={"initData": honest}, headers={}))[0] == 401
        assert await evening.table() == before
        assert not await evening.rows("SELECT * FROM pages")
        assert "auth_date" not in caplog.text


async def test_a_stream_ends_with_its_seat_and_with_its_launch_data(database):
    async with AppEvening(database) as evening:
        group, (host, removed, late) = await evening.game("pearls", 3)
        kicked, expiring = await (await evening.page(removed)).open(), await evening.page(late)
        old = launch_data(evening.telegram.token, late, evening.now() - 2 * DAY + 30)
        expiring.headers = {"Authorization": f"tma {old}"}
        await expiring.open()

        await evening.insist(host, group, "/kick", reply_to=await evening.say(removed, group, "hi"))
        assert (kicked.connected, expiring.connected, len(kicked.views)) == (False, True, 1)
        await evening.wait(30)
        assert not expiring.connected
        assert [(await page.open()).status for page in (kicked, expiring)] == [200, 401]
        assert kicked.view["watching"] and kicked.view["board"]["hand"] is None


async def test_one_person_can_use_up_only_their_own_share(database, monkeypatch):
    monkeypatch.setattr("bot.miniapp.streams.STREAMS_IN_ALL", limits.STREAMS_EACH + 1)
    async with AppEvening(database) as evening:
        _, people = await evening.game("pearls", 2)
        eager, other = await evening.pages(people)
        names = [f"tab{n}" for n in range(limits.STREAMS_EACH + 1)]
        tabs = [await (await evening.page(eager.person, name=name)).open() for name in names]
        assert [tab.status for tab in tabs] == [200] * limits.STREAMS_EACH + [429]
        assert (await (await evening.page(eager.person, name="tab0")).open()).status == 200
        assert (await other.open()).status == 200
        assert (await (await evening.page(other.person, name="second")).open()).status == 503

        reactions = [(await eager.ask("reactions", {"sign": "👏"}))[0] for _ in range(6)]
        assert reactions == [200] * limits.REACTIONS.at_once + [429] * 2
        looks = [(await eager.ask())[0] for _ in range(limits.REQUESTS.at_once)]
        assert (looks[0], looks[-1], (await other.ask())[0]) == (200, 429, 200)

        await evening.wait(5)
        seat = (await eager.look())["home"]
        assert other.reactions == [{"seat": seat, "sign": "👏"}] * limits.REACTIONS.at_once
        assert (await eager.move())[0] == 200


async def test_the_page_is_served_under_a_strict_policy_and_only_its_own_files(database):
    async with AppEvening(database) as evening:
        await evening.settle()
        index = await evening.http.get("/app?table=5")
        assert index.url.path_qs == "/app/?table=5"
        policy = index.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert "https://web.telegram.org" in policy.partition("frame-ancestors")[2]
        script = re.search(r'src="(.*?)"', await index.text())[1]
        assert "immutable" in (await evening.http.get(f"/app/{script}")).headers["Cache-Control"]
        for path in ("static/x/%2e%2e/files.py", "static/x/types.d.ts", "static", "x/y/main.js"):
            assert (await evening.http.get(f"/app/{path}")).status == 404


async def test_my_tables_come_with_my_turns_first(database):
    async with AppEvening(database) as evening:
        _, people = await evening.game("pearls", 2)
        _, waiting = await evening.pages(people)
        me = waiting.person
        await evening.tap(me, with_button(me.dm, "more:")[-1], "lesson:twelve-days")
        await evening.say(me, me.dm, "/language")
        await evening.press(me, me.dm, "language-name", "ru")

        answer = await evening.http.get("/app/api/tables", headers=waiting.headers)
        listed = json.loads(await answer.read())
        assert listed["language"] == "ru"
        assert [(t["id"], t["awaited"]) for t in listed["tables"]] == [(2, True), (1, False)]
