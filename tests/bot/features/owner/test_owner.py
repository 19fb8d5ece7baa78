"""The link that makes an owner, and the panel."""

from bot.features.owner.chart import WeekChart
from bot.framework.routing.catalogue import catalogue
from games.kit.pictures.canvas import MAX_BYTES
from igroteka.service.app import Intervals
from tests.bot.features.privacy.test_privacy import where_stored
from tests.support.evening import table_message
from tests.support.owners import OwnedScene, new_owner, owner_link
from tests.support.pages import APP_URL, with_app
from tests.support.restoring import backed_up, restore_from
from tests.support.scenes import HOUR, Scene, said


async def test_a_link_that_is_guessed_raced_for_and_used_again_makes_one_owner(database):
    async with Scene(database) as scene:
        earlier, link = await owner_link(scene), await owner_link(scene)
        assert not await where_stored(scene, link[-32:])
        guesser, *rivals = [scene.telegram.add_user(name, "en") for name in ("G", "A", "B")]
        for guess in ("0" * 32, link[-32:-1], "open", "1"):
            guesser.open_link(link[:-32] + guess)
        await scene.settle()
        assert not await scene.rows("SELECT * FROM owners")
        for person in rivals:
            person.open_link(link)
        await scene.settle()
        [winner] = [p for p in rivals if said(p.dm, scene.en("owner-welcome"))]
        for used in (link, earlier):
            guesser.open_link(used)
            await scene.settle()
            assert guesser.dm.last.text == scene.en("owner-link-gone")
        assert await scene.rows("SELECT * FROM owners") == [(winner.id,)]


async def test_a_lost_account_is_replaced_from_the_shell_even_at_a_closed_bot(database):
    async with OwnedScene(database) as scene:
        lost = scene.owner
        await scene.press(lost, lost.dm, "button-owner-closed")
        owner = await new_owner(scene, name="Nina")
        await scene.say(owner, owner.dm, f"/owner ban {lost.id}")
        assert owner.dm.last.text == scene.en("refused-owner-not-banned")
        await scene.say(owner, owner.dm, "/owner")
        await scene.press(owner, owner.dm, "button-owner-owners")
        await scene.tap(owner, owner.dm.last, owner.dm.last.button("Olga"))
        for _ in ("asks", "does"):
            await scene.press(owner, owner.dm, "button-owner-dismiss")
        assert (await scene.owner_command("open")).text == scene.en("refused-bot-closed")


async def test_to_anyone_else_the_command_and_its_buttons_do_not_exist(database):
    async with OwnedScene(database) as scene:
        group, [anna] = await scene.family(1)
        for chat, suffix in ((anna.dm, ""), (group, f"@{scene.telegram.username}")):
            answers = []
            for command in ("/nonsense", "/owner"):
                await scene.say(anna, chat, f"{command}{suffix} closed")
                answers.append((chat.last.from_bot, chat.last.text))
            assert answers[0] == answers[1]
        arguments = {
            "panel-policy": ":closed",
            "panel-list": ":people:0",
            "panel-card": f"::{group.id}",
            "panel-do": f":ban:{group.id}",
            "panel-answer": ":refuse-all:",
        }
        for verb in (verb for verb in catalogue().buttons if verb.startswith("panel")):
            tap = await scene.tap(anna, anna.dm.last, verb + arguments.get(verb, ""))
            assert tap.text == scene.en("unknown-button")


async def test_the_panel_counts_games_and_leaves_a_group(database):
    async with OwnedScene(database, validate=True) as scene:
        owner = scene.owner
        group, _ = await scene.pearls()
        activity = scene.en("owner-activity", games=1, people=2)
        playing, week = f"Pearls: {activity}", f"{scene.en('owner-week')}\n{activity}"
        panel = await scene.owner_command("")
        assert panel.photo and playing in panel.text and week not in panel.text
        await scene.skip_to_result(group)
        panel = await scene.owner_command("")
        assert week in panel.text and playing not in panel.text
        assert (await scene.owner_command("ban Anna")).text == scene.en("owner-usage")

        await scene.press(owner, owner.dm, "button-owner-health")
        assert f"✅ {scene.en('health-token')}" in owner.dm.last.text
        await scene.press(owner, owner.dm, "button-owner-panel")
        await scene.press(owner, owner.dm, "button-owner-groups")
        await scene.tap(owner, owner.dm.last, owner.dm.last.button("Family"))
        await scene.press(owner, owner.dm, "button-owner-leave")
        assert group.has_bot
        await scene.press(owner, owner.dm, "button-owner-leave")
        assert not group.has_bot
        await scene.press(owner, owner.dm, "button-owner-groups")
        assert owner.dm.last.text == scene.en("owner-no-groups")


def test_the_chart_draws_an_empty_week_and_a_busy_one():
    empty, busy = (
        WeekChart(("Games", "People"), (("Mon", n, 1 if n else 0),) * 7) for n in (0, 12345)
    )
    assert empty.draw() != busy.draw() and len(busy.draw()) < MAX_BYTES


async def test_a_bot_with_no_picture_gets_ours_once(database):
    async with Scene(database, profile=True) as scene:
        await scene.settle()
        ours = scene.telegram.profile.photo
        await scene.restart()
        assert ours and scene.telegram.profile.photo is ours


async def test_a_new_username_is_noticed_without_a_restart(database):
    async with Scene(database) as scene:
        group, [anna] = await scene.family(1, started=False)
        scene.telegram.rename_bot("renamed_bot")
        await scene.wait(HOUR)
        await scene.say(anna, group, "/newgame@renamed_bot pearls")
        tap = await scene.tap(anna, table_message(group), "join:1")
        assert tap.url.startswith("https://t.me/renamed_bot?")
        assert await scene.rows("SELECT username FROM installation") == [("renamed_bot",)]


async def test_so_is_a_main_mini_app_and_live_tables_link_to_it(database):
    usual = {"intervals": Intervals(heartbeat=20, grace=0)}
    async with Scene(database, environment=usual, **with_app()) as scene:
        group, _ = await scene.pearls()

        def opens_the_page():
            return any("?startapp=" in (b.url or "") for b in table_message(group).buttons)

        assert not opens_the_page()
        scene.telegram.main_app_url = APP_URL
        await scene.wait(70)
        assert opens_the_page()


async def test_a_restore_undoes_no_decision_of_an_owner_and_revives_no_link(
    database, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    async with OwnedScene(database) as scene:
        lost, pest, link = scene.owner, await scene.stranger(), await owner_link(scene)
        backup = await backed_up(scene, tmp_path / "before.db")
        scene.owner = await new_owner(scene, name="Nina")
        async with scene.store().writing() as tx:
            await tx.owners.remove(lost.id)
        await scene.owner_command(f"ban {pest.id}")
        await scene.owner_command("closed")

        await restore_from(scene, backup)
        lost.open_link(link)
        await scene.settle()
        assert lost.dm.last.text == scene.en("owner-link-gone")
        async with scene.store().reading() as tx:
            assert await tx.owners.all() == [scene.owner.id]
            assert await tx.access.is_banned(pest.id) and await tx.access.is_closed()
