"""A ban holds in the chat, on the page and through links."""

from table.model import Presence
from tests.bot.features.access.test_closed import invitation
from tests.bot.features.privacy.test_privacy import where_stored
from tests.bot.miniapp.kit import AppEvening
from tests.support.evening import table_message
from tests.support.owners import OwnedScene, address_answers, new_owner
from tests.support.scenes import a_move, said


async def test_a_banned_players_table_goes_on_without_them_or_their_guest(database):
    async with OwnedScene(database) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 2)
        await scene.say(boris, group, "/addguest Mia")
        await scene.say(boris, group, "/notify")
        await scene.say(anna, group, "/begin")
        await scene.owner_command(f"ban {boris.id}")
        table = await scene.table()
        assert {p.name for p in table.players if p.presence is Presence.REMOVED} == {"Boris", "Mia"}
        for data in ("join:1", "hand:1", "watch:1", "next:1", "notify", "knock"):
            tap = await scene.tap(boris, table_message(group), data)
            assert tap.text == scene.en("refused-banned")
        await scene.skip_to_result(group, [anna])
        since = len(scene.calls)
        await scene.press(anna, group, "button-rematch")
        for command in ("/join", "/addguest Mia", "/notify"):
            await scene.say(boris, group, command)
        assert (await scene.table_in(group)).expected == {anna.id}
        assert not scene.sent_to(boris.dm, since) and not said(group, scene.en("refused-banned"))

        await scene.owner_command(f"unban {boris.id}")
        await scene.say(boris, group, "/join")
        assert await scene.seated(group) == ["Anna", "Boris"]


async def test_someone_banned_after_a_game_is_not_asked_to_its_rematch(database):
    async with OwnedScene(database) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        await scene.insist(anna, group, "/endgame")
        await scene.owner_command(f"ban {boris.id}")
        since = len(scene.calls)
        await scene.tap(anna, group.last, "again:1")
        lobby = await scene.table_in(group)
        assert lobby.live and lobby.expected == {anna.id}
        assert not [
            call for call in scene.sent_to(boris.dm, since) if call.method.startswith("send")
        ]


async def test_neither_a_link_nor_being_forgotten_gets_round_a_ban(database):
    async with OwnedScene(database) as scene:
        _, (anna, boris) = await scene.family(2)
        await scene.say(anna, anna.dm, "/invite pearls")
        await scene.owner_command(f"ban {boris.id}")
        await scene.say(boris, boris.dm, "/forgetme")
        await scene.press(boris, boris.dm, "button-really-forget")
        assert boris.dm.last.text == scene.en("forgotten")
        boris.open_link(invitation(anna))
        await scene.settle()
        assert boris.dm.last.text == scene.en("refused-banned")
        assert set(await where_stored(scene, boris.id, boris.name)) == {"bans"}


async def test_a_banned_groups_game_goes_on_in_private_and_the_ban_follows_an_upgrade(database):
    async with OwnedScene(database) as scene:
        group, (first, second) = await scene.pearls()
        old_id, old_table = group.id, table_message(group)
        await scene.owner_command(f"ban {group.id}")
        group.upgrade(member_first=True)
        await scene.settle()
        turn = await scene.turn()
        await scene.tap(first, *a_move(first))
        assert await scene.turn() > turn
        await scene.say(second, group, "/newgame")
        assert [m.text for m in group.messages if m.from_bot] == [
            scene.en("refused-group-not-served")
        ]
        assert (await scene.tap(second, old_table, "new")).text == group.last.text
        await scene.insist(first, first.dm, "/leave")
        await scene.insist(second, second.dm, "/leave")
        tap = await scene.tap(second, second.dm.last, "again:1")
        assert tap.text == scene.en("refused-group-not-served") and await scene.tables() == 1

        await scene.owner_command(f"unban {old_id}")
        await scene.say(second, group, "/newgame")
        assert await scene.tables() == 2


async def test_the_page_is_shut_to_the_banned_and_to_strangers(database):
    async with AppEvening(database, environment={"check_address": address_answers}) as evening:
        owner = await new_owner(evening)
        group, people = await evening.game("pearls", 2, bystanders=2)
        people.append(evening.telegram.add_user("Zed", "en"))
        anna, boris, clara, dima, zed = [await evening.page(person) for person in people]
        await boris.open()
        await clara.open()
        await evening.say(owner, owner.dm, "/owner closed")
        for page in (boris, clara):
            await evening.say(owner, owner.dm, f"/owner ban {page.person.id}")
        await evening.wait(20)
        for page in (boris, clara):
            assert not page.connected
            for part, body in (("", None), ("moves", None), ("back", {}), ("rematch", {})):
                status, answer = await page.ask(part, body)
                assert (status, answer["error"]) == (403, "banned")
        assert [(await page.ask())[0] for page in (anna, dima, zed)] == [200, 200, 404]
        zed.path = "/app/api/tables"
        assert (await zed.ask())[0] == 403
        await evening.say(owner, owner.dm, f"/owner ban {group.id}")
        assert [(await page.ask())[0] for page in (anna, dima)] == [200, 404]


async def test_a_ban_takes_a_person_out_of_a_tournament_and_ends_a_groups(database):
    async with OwnedScene(database) as scene:
        group, (anna, boris, clara) = await scene.family(3)
        await scene.say(anna, group, "/tournament pearls 2")
        for person in (boris, clara):
            await scene.say(person, group, "/join")
        await scene.owner_command(f"ban {boris.id}")
        await scene.say(boris, group, "/join")
        await scene.insist(anna, group, "/begin")
        assert (await scene.table()).expected == {anna.id, clara.id}
        since = len(scene.calls)
        await scene.owner_command(f"ban {group.id}")
        assert not await scene.rows("SELECT id FROM tournaments WHERE ended_at IS NULL")
        assert not [call for call in scene.sent_to(group, since) if call.method.startswith("send")]
