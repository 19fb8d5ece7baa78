"""Members with no seat, on the page."""

import asyncio

import pytest

from bot.miniapp import api
from bot.miniapp.limits import WATCHERS_REACTIONS
from tests.bot.miniapp.kit import AppEvening
from tests.bot.miniapp.test_no_leak import lead_singles_and_pass, take
from tests.support.databases import QuickSqliteFile
from tests.support.evening import table_message
from tests.support.pages import APP_URL
from tests.whole_evenings.test_no_leak import (
    SAME_TIME,
    dealt,
    stacked,
    swap_hand_with_bottom_of_pile,
)

LOW, HIGH = [1, 2, 2, 3, 4, 10, 10, 11, 11, 12, 12, 12], [11] * 6 + [12] * 6


async def test_a_member_watches_and_cheers_but_cannot_act(database):
    async with AppEvening(database) as evening:
        _, (*players, clara) = await evening.game("pearls", 2, bystanders=1)
        mover, _ = await evening.pages(players)
        watcher = await (await evening.page(clara)).open()
        await mover.open()
        view = await watcher.look()
        assert (view["legal"], view["actions"], view["board"]["hand"]) == ([], [], None)
        assert (await watcher.move(view=await mover.look()))[0] == 404
        assert (await watcher.ask("pause", {}))[0] == 404

        await mover.ask("hint", {"turn": view["turn"]})
        await mover.move()
        await watcher.ask("reactions", {"sign": "👏"})
        await evening.settle()
        assert [len(view["steps"]) for view in watcher.views] == [0, 1]
        assert mover.reactions == [{"seat": None, "name": "Clara", "sign": "👏"}]
        assert (await watcher.ask("moves"))[1] == (await mover.ask("moves"))[1]


@pytest.mark.parametrize("telegram_says", [True, False])
async def test_only_members_watch_and_whoever_leaves_sees_no_more(database, telegram_says):
    async with AppEvening(database) as evening:
        group, (*players, clara) = await evening.game("pearls", 2, bystanders=1)
        group.hides_members = not telegram_says
        stranger = await evening.page(evening.telegram.add_user("Zed"))
        watcher = await evening.page(clara)
        asked = (
            ("", None),
            ("moves", None),
            ("reactions", {"sign": "👏"}),
            ("events?page=a", None),
        )
        assert {(await stranger.ask(*request))[0] for request in asked} == {404}
        assert (await watcher.ask())[0] == (200 if telegram_says else 404)

        await evening.tap(clara, table_message(group), "hand:1")
        await watcher.open()
        clara.leave(group)
        await evening.settle()
        await evening.move(players)
        assert len(watcher.views) == 1 and not watcher.connected
        assert (await watcher.ask())[0] == 404


@pytest.mark.parametrize("main_app", [True, False])
async def test_watch_leads_to_the_page_with_a_main_mini_app_or_without(database, main_app):
    evening = AppEvening(database)
    evening.telegram.main_app_url = APP_URL if main_app else None
    async with evening:
        group, (*_, clara) = await evening.game("pearls", 2, bystanders=1)
        button = table_message(group).button("👀 Watch")
        if main_app:
            assert "start_param=1" in evening.telegram.open_app(clara, button.url)
        else:
            await evening.press(clara, group, "button-watch")
            assert clara.dm.last.button("👀 Watch live").web_app == f"{APP_URL}?table=1"


async def test_a_watcher_who_sits_down_gets_a_hand(database):
    async with AppEvening(database) as evening:
        group, (anna, _, clara) = await evening.lobby("pearls", 2, bystanders=1)
        page = await (await evening.page(clara, table_id=1)).open()
        await evening.say(clara, group, "/join")
        await evening.say(anna, group, "/begin")
        assert page.views[0]["watching"] and len(page.view["board"]["hand"]) == 6


async def what_a_watcher_gets(path, games, choose):
    [game] = games
    async with AppEvening(
        QuickSqliteFile(path), environment={"games": games}, starts_at=SAME_TIME
    ) as evening:
        group, (anna, boris, clara) = await evening.lobby(game, 2, bystanders=1)
        await evening.say(anna, group, "/addguest Mia")
        if game == "twelve-days":  # quick passes tell who had no answer
            await evening.press(anna, group, "twelve-days-option-quick_passes", value="on")
        await evening.say(anna, group, "/begin")
        watcher = await (await evening.page(clara)).open()
        watcher.frozen = True
        for move in range(6):
            table = await evening.table()
            page = await evening.page(evening.telegram.users[table.mover.holder])
            await page.ask("uncover", {"turn": str(table.turn.id)})
            await evening.settle()
            await watcher.ask()
            assert (await page.move(table.rules.move_to_json(choose(table))))[0] == 200
            await evening.settle()
            await watcher.ask("moves")
            if move == 2:
                await evening.restart()
                await watcher.open()
        assert len(watcher.views) == 8
        assert all(view["board"]["hand"] is None for view in watcher.views)
        heard = b"".join(watcher.heard)
        assert not any(str(abs(one.id)).encode() in heard for one in (anna, boris, clara, group))
        return heard


@pytest.mark.parametrize(
    ("game", "changes", "choose"),
    [
        ("pearls", (lambda deal: None, swap_hand_with_bottom_of_pile), take),
        ("twelve-days", (dealt(LOW), dealt(HIGH)), lead_singles_and_pass),
    ],
)
async def test_hidden_cards_change_no_byte_with_guests_and_across_a_restart(
    tmp_path, game, changes, choose
):
    one, other = [
        await what_a_watcher_gets(tmp_path / str(at), stacked(game, change), choose)
        for at, change in enumerate(changes)
    ]
    assert one == other


async def test_500_watchers_cost_one_view_a_move_made_after_the_players(tmp_path, monkeypatch):
    async with AppEvening(QuickSqliteFile(tmp_path / "bot")) as evening:
        group, players = await evening.game("pearls", 2)
        crowd = []
        for number in range(500):
            person = evening.telegram.add_user(f"Fan {number}")
            group.statuses[person.id] = "member"
            crowd.append(await evening.page(person, table_id=1))
            crowd[-1].frozen = True
            await crowd[-1].open()
        mover, other = [await page.open() for page in await evening.pages(players)]
        view, made, table_json, since = await mover.look(), [], api.table_json, len(evening.calls)
        monkeypatch.setattr(
            api,
            "table_json",
            lambda scene, now: made.append(scene.viewer) or table_json(scene, now),
        )
        await mover.move(view=view)
        await evening.settle()
        assert made == [mover.person.id, other.person.id, None]
        assert {page.view["number"] for page in crowd} == {view["number"] + 1}
        assert len(evening.calls) - since < 5

        cheering = [page.ask("reactions", {"sign": "👏"}) for page in crowd[:20]]
        statuses = [status for status, _ in await asyncio.gather(*cheering)]
        assert statuses.count(200) == WATCHERS_REACTIONS.at_once
