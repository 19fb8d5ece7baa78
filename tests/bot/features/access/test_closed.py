"""A closed bot serves its owner's people, and nobody else by any door."""

import re
from urllib.parse import unquote

import pytest

from bot.framework.routing.catalogue import catalogue
from tests.bot.features.privacy.test_privacy import where_stored
from tests.releases.test_snapshots import SNAPSHOTS, reopened
from tests.support.evening import move_buttons, transcript, turn_message
from tests.support.owners import OwnedScene, new_owner
from tests.support.scenes import HOUR, MINUTE, said


def invitation(person):
    urls = (unquote(b.url or "") for m in person.dm.messages for b in m.buttons)
    return re.findall(r"https://t\.me/\w+\?start=to_\w+", " ".join([transcript(person.dm), *urls]))[
        -1
    ]


async def strangers_group(scene):
    zed = scene.telegram.add_user("Zed", "en")
    group = scene.telegram.add_group("Pub", [zed])
    zed.add_bot(group)
    await scene.settle()
    return group, zed


async def test_a_stranger_gets_one_line_for_every_command_and_button_and_is_not_stored(database):
    async with OwnedScene(database) as scene:
        await scene.family(1)
        await scene.owner_command("closed")
        zed = await scene.stranger()
        line = zed.dm.last
        for command in catalogue().commands.keys() - {"privacy", "forgetme"}:
            zed.say(zed.dm, f"/{command}")
        taps = [
            zed.tap(line, verb)
            for verb, action in catalogue().buttons.items()
            if not action.open_to
        ]
        await scene.settle()
        assert {tap.text for tap in taps} == {scene.en("refused-bot-closed")}
        assert [m.text for m in zed.dm.messages if m.from_bot] == [scene.en("refused-bot-closed")]
        await scene.say(zed, zed.dm, "/privacy")
        assert scene.en("privacy-owner") in zed.dm.last.text
        assert not await where_stored(scene, zed.id, zed.name) and not await scene.tables()


@pytest.mark.parametrize("allowed", [True, False])
async def test_a_stranger_asks_once_and_hears_the_answer(database, allowed):
    async with OwnedScene(database) as scene:
        await scene.owner_command("closed")
        zed, owner = await scene.stranger("<b>Zed"), scene.owner
        await scene.press(zed, zed.dm, "button-ask-to-play")
        assert "<b>Zed" in owner.dm.last.text and not owner.dm.last.silent
        await scene.press(owner, owner.dm, f"button-owner-{'allow' if allowed else 'refuse'}")
        assert zed.dm.last.text == scene.en("access-allowed" if allowed else "access-refused")
        again = await scene.tap(zed, zed.dm.last, "knock")
        assert (again.text == scene.en("access-asked-before")) != allowed
        await scene.say(zed, zed.dm, "/daily pearls")
        assert await scene.tables() == allowed


async def test_a_flood_costs_the_owner_one_message_an_hour(database):
    async with OwnedScene(database) as scene:
        await scene.owner_command("closed")
        crowd = [scene.telegram.add_user(f"Bot{n}", "en") for n in range(12)]
        for person in crowd:
            person.say(person.dm, "/start")
        await scene.settle()
        since = len(scene.calls)
        for person in crowd:
            await scene.press(person, person.dm, "button-ask-to-play")
        await scene.wait(50 * MINUTE)
        assert len(scene.sent_to(scene.owner.dm, since)) == 1
        await scene.wait(2 * HOUR)
        assert len(scene.sent_to(scene.owner.dm, since)) == 2
        await scene.press(scene.owner, scene.owner.dm, "button-owner-refuse-all")
        assert await scene.rows("SELECT DISTINCT stage, name FROM access_requests") == [
            ("refused", "")
        ]


async def test_members_of_its_groups_play_in_private_until_they_leave(database):
    async with OwnedScene(database) as scene:
        group, (_, boris) = await scene.family(2, started=False)
        await scene.owner_command("closed")
        await scene.say(boris, boris.dm, "/start")
        assert scene.en("home-choose") in boris.dm.last.text
        boris.leave(group)
        await scene.settle()
        await scene.say(boris, boris.dm, "/daily pearls")
        assert boris.dm.last.text == scene.en("refused-bot-closed")


async def test_a_strangers_group_is_not_stored_until_it_is_allowed(database):
    async with OwnedScene(database) as scene:
        await scene.owner_command("closed")
        group, zed = await strangers_group(scene)
        for command in ("/newgame", "/notify", "/addguest Mia", "/start"):
            await scene.say(zed, group, command)
        assert [m.text for m in group.messages if m.from_bot] == [
            scene.en("refused-group-not-served")
        ]
        assert not await where_stored(scene, group.id, group.title)
        await scene.press(zed, group, "button-ask-to-play")
        group.upgrade()
        await scene.settle()
        await scene.owner_command("")
        await scene.press(scene.owner, scene.owner.dm, "button-owner-requests", count=1)
        await scene.press(scene.owner, scene.owner.dm, "button-owner-allow")
        await scene.say(zed, group, "/newgame")
        assert await scene.tables() == 1


@pytest.mark.parametrize("member_first", [False, True])
async def test_a_group_that_an_owner_adds_is_served_as_a_supergroup_too(database, member_first):
    async with OwnedScene(database) as scene:
        await scene.owner_command("closed")
        anna = scene.telegram.add_user("Anna", "en")
        group = scene.telegram.add_group("Family", [anna, scene.owner])
        scene.owner.open_link(scene.owner.dm.last.buttons[0].url, group)
        await scene.settle()
        assert said(group, scene.en("hello"))
        group.upgrade(member_first=member_first)
        await scene.settle()
        await scene.say(anna, group, "/newgame")
        assert await scene.tables() == 1 and not said(group, scene.en("refused-group-not-served"))

        anna.remove_bot(group)
        anna.add_bot(group)
        await scene.settle()
        assert group.last.text == scene.en("refused-group-not-served")


async def test_a_link_lets_in_a_members_friend_but_not_the_friends_friend(database):
    async with OwnedScene(database) as scene:
        _, [anna] = await scene.family(1)
        await scene.owner_command("closed")
        await scene.say(anna, anna.dm, "/invite pearls")
        link = invitation(anna)
        guesser = await scene.stranger("Guesser", f"/start to_{'0' * 32}t1")
        assert not await where_stored(scene, guesser.id, guesser.name)
        friend = await scene.stranger("Friend", f"/start {link.partition('=')[2]}")
        await scene.say(anna, anna.dm, "/begin")
        assert {p.name for p in (await scene.table()).players} == {"Anna", "Friend"}

        await scene.say(friend, friend.dm, "/invite pearls")
        far = await scene.stranger("Far", f"/start {invitation(friend).partition('=')[2]}")
        assert far.dm.last.text == scene.en("refused-bot-closed")
        assert not await where_stored(scene, far.id, far.name)


async def test_a_strangers_game_finishes_and_is_the_last(database):
    async with OwnedScene(database) as scene:
        zed = await scene.stranger()
        await scene.tap(zed, zed.dm.last, "play:pearls:easy:1")
        await scene.owner_command("closed")
        for command in ("/daily pearls", "/invite", "/addguest Mia"):
            await scene.say(zed, zed.dm, command)
            assert said(zed.dm, scene.en("refused-bot-closed"))
        assert move_buttons(turn_message(zed))
        await scene.skip_to_result(zed.dm, [zed])
        tap = await scene.press(zed, zed.dm, "button-rematch")
        assert tap.text == scene.en("refused-bot-closed") and await scene.tables() == 1
        await scene.owner_command("open")
        await scene.press(zed, zed.dm, "button-rematch")
        assert await scene.tables() == 2


@pytest.mark.parametrize("name", SNAPSHOTS)
async def test_an_upgraded_bot_is_open_and_keeps_its_groups_when_it_closes(name, tmp_path):
    async with await reopened(name, tmp_path) as evening:
        zed = evening.telegram.add_user("Zed", "en")
        await evening.say(zed, zed.dm, "/start")
        assert said(zed.dm, evening.words("en", "home-choose"))
        owner = await new_owner(evening)
        await evening.say(owner, owner.dm, "/owner closed")
        groups = {(group.id,) for group in evening.telegram.groups if group.has_bot}
        assert groups == set(await evening.rows("SELECT chat_id FROM served_groups"))
