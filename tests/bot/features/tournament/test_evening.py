import pytest

from bot.features.tournament.actions import reference
from table.model import Phase
from table.tournaments.model import Stage
from table.tournaments.rounds import BREAK
from table.tournaments.standings import standings
from tests.bot.features.privacy.test_privacy import where_stored
from tests.bot.miniapp.kit import AppEvening
from tests.support.evening import Evening, transcript, turn_message, with_button
from tests.support.tournaments import board, play_a_round, sign_up, stored


def quick(database, **settings):
    return Evening(database, validate=False, pace=0, **settings)


async def points_by_name(evening):
    tournament = await stored(evening)
    return {tournament.entrants[s.entrant].name: s.points for s in standings(tournament)}


async def test_an_evening_with_a_latecomer_runs_itself_to_the_podium(database):
    async with Evening(database, validate=False) as evening:
        group, _, people = await sign_up(evening, 6, "жемчужина 2", "ru", bystanders=1)
        organiser, late = people[0], people[-1]
        assert "2 тура, всего примерно" in board(group).text
        await evening.press(organiser, group, "button-begin")
        assert board(group).photo
        await evening.press(late, group, "button-join")
        assert f"Со следующего тура: {late.name}" in board(group).text

        await play_a_round(evening, people)
        for person in people:
            assert "место из 7" in person.dm.last.text and "Тур 2 из 2" in person.dm.last.text
            assert not person.dm.last.silent
        await evening.wait(BREAK)
        await play_a_round(evening, people)

        games = await evening.games()
        labels = [(r.to_json()["tournament"], r.to_json()["round"], r.players) for _, r in games]
        assert labels == [(1, 1, 3), (1, 1, 3), (1, 2, 4), (1, 2, 3)]
        assert not any(table.allows_hints for table, _ in games)
        assert sum((await points_by_name(evening)).values()) == 6 * (6 + 7)
        _, podium = (message for message in group.messages if message.from_bot and message.text)
        assert "🥇" in podium.text and podium.photo and not podium.silent

        await evening.say(late, group, "/top month")
        assert podium.text.count("🥇") == group.last.text.count("🥇")
        await evening.press(late, group, "button-again")
        await evening.press(organiser, group, "button-again")
        again = await stored(evening, 2)
        assert (again.organiser, again.people, again.rounds) == (
            late.id,
            {late.id, organiser.id},
            2,
        )


async def test_the_commands_of_a_lobby_work_for_the_sign_up(database):
    async with quick(database) as evening:
        group, (anna, boris, clara) = await evening.family(3)
        for typed, answer in (("chess", "I don't know that game"), ("pearls 0", "from 1 to 9")):
            await evening.say(boris, group, f"/tournament {typed}")
            assert answer in group.last.text
        await evening.say(boris, group, "/tournament 12")
        await evening.say(boris, group, "/begin")
        assert "2 more players are needed" in group.last.text
        for person, command in (
            (clara, "/addguest <Masha>"),
            (anna, "/join"),
            (anna, "/leave"),
            (boris, "/addbot easy"),
            (clara, "/begin"),
        ):
            await evening.say(person, group, command)
        assert "The organiser begins" in group.last.text
        assert "Boris, Clara, <Masha>, 🤖 Button" in board(group).text
        assert "not in /top" in board(group).text
        await evening.say(anna, group, "/begin")  # an admin
        table = await evening.table()
        assert (table.rules.id, len(table.players), table.turn_seconds) == ("twelve-days", 4, 60)
        assert (await stored(evening)).rounds == 3


async def test_a_full_lobby_becomes_a_tournament(database):
    async with quick(database) as evening:
        group, people = await evening.lobby("pearls", 6, bystanders=1)
        lobby = with_button(group, "overflow:")[-1]
        await evening.press(people[0], group, "button-tournament")
        await evening.say(people[6], group, "/join")
        assert (await stored(evening)).people == {person.id for person in people}
        assert evening.words("en", "lobby-closed") in lobby.text


async def test_whoever_has_not_opened_the_chat_is_dealt_in_once_they_have(database):
    async with quick(database) as evening:
        group, (anna, boris, clara) = await evening.family(3, started=False)
        await evening.say(anna, group, "/tournament")
        await evening.press(anna, group, "button-join")
        await evening.press(boris, group, "button-join")
        await evening.say(clara, group, "/join")
        assert "Clara, tap Join, then Start" in board(group).text
        await evening.say(clara, clara.dm, "/start")
        await evening.press(anna, group, "button-begin")
        assert len((await evening.table()).players) == 3

        stranger = evening.telegram.add_user("Stranger")
        await evening.say(
            stranger, stranger.dm, f"/start t-join_{reference(await stored(evening))}"
        )
        assert "for the members of its group" in stranger.dm.last.text


async def test_the_board_leads_to_a_hand_and_to_any_table(database):
    async with quick(database) as evening:
        group, owner, people = await sign_up(evening, 6)
        await evening.press(people[0], group, "button-begin")
        before = people[1].dm.last
        await evening.press(people[1], group, "button-my-hand")
        assert people[1].dm.last is not before and "Round 1, table" in people[1].dm.last.text
        assert not group.only_for(people[1])
        tap = await evening.press(owner, group, "button-my-hand")
        assert tap.text == evening.words("en", "tournament-no-hand")
        await evening.press(owner, group, "button-watch-table", number=2)
        assert "Round 1, table 2" in owner.dm.last.text


async def test_no_player_can_hold_up_the_rest(database):
    async with quick(database) as evening:
        group, owner, people = await sign_up(evening, 4)
        organiser, player = people[:2]
        await evening.say(organiser, group, "/begin")
        for command in ("/pause", "/endgame", "/kick Dima"):
            await evening.say(player, group, command)
            assert group.last.text == evening.words("en", "refused-not-the-organiser")
        for data in ("pause:1:1", "clock:1:0", "ended:1:0"):
            tap = await evening.tap(player, player.dm.last, data)
            assert "organiser or an admin" in tap.text or "host or an admin" in tap.text

        await evening.say(owner, group, "/pause")
        await evening.move(people)
        turn = (await evening.table()).turn.number
        await evening.wait(600)
        assert (await evening.table()).turn.number == turn
        assert "paused" in board(group).text
        await evening.say(organiser, organiser.dm, "/resume")
        await evening.wait(70)
        assert (await evening.table()).turn.number > turn


async def test_those_who_leave_or_sleep_come_last_and_sit_out_until_they_say_so(database):
    async with quick(database) as evening:
        group, _, (organiser, player, sleeper, leaver) = await sign_up(evening, 4)
        await evening.say(organiser, group, "/begin")
        await evening.insist(leaver, group, "/leave")
        await play_a_round(evening, [organiser, player])
        points = await points_by_name(evening)
        assert (points[sleeper.name], points[leaver.name]) == (4, 0)
        assert (await stored(evening)).people_ready == [organiser.id, player.id]

        await evening.press(organiser, organiser.dm, "button-pause")
        await evening.wait(10 * BREAK)
        await evening.press(sleeper, sleeper.dm, "button-back")
        assert sleeper.name in player.dm.last.text
        skip = board(group).button(evening.words("en", "button-deal-now"))
        assert "Only the organiser" in (await evening.tap(player, board(group), skip)).text
        await evening.tap(organiser, board(group), skip)
        await evening.tap(organiser, board(group), skip)
        assert len(await evening.games()) == 2
        assert (await evening.table()).expected == {organiser.id, player.id, sleeper.id}


async def test_computers_finish_a_deserted_table_and_an_empty_tournament_ends(database):
    async with quick(database) as evening:
        group, _, people = await sign_up(evening, 2)
        await evening.say(people[0], group, "/addbot easy")
        await evening.say(people[0], group, "/begin")
        for person in people:
            await evening.insist(person, person.dm, "/leave")
        assert (await evening.table()).phase is Phase.FINISHED
        assert await points_by_name(evening) == {"": 12, "Boris": 3, "Clara": 3}
        assert "Everyone is sitting out" in board(group).text
        await evening.wait(31 * 60)
        assert (await stored(evening)).stage is Stage.FINISHED
        assert len(await evening.games()) == 1


async def test_ending_early_keeps_the_standings_so_far(database):
    async with quick(database) as evening:
        group, _, people = await sign_up(evening, 2)
        await evening.say(people[0], group, "/begin")
        await play_a_round(evening, people)
        points = await points_by_name(evening)
        await evening.say(people[0], group, "/begin")
        await evening.move(people, 2)
        await evening.insist(people[0], group, "/endgame")
        assert await points_by_name(evening) == points
        assert "ended early" in board(group).text
        assert (await evening.table()).phase is Phase.ABANDONED
        assert not any(map(turn_message, people))


async def test_a_removed_player_cannot_come_back(database):
    async with quick(database) as evening:
        group, _, (organiser, _, pest) = await sign_up(evening, 3)
        await evening.say(organiser, group, "/begin")
        await evening.insist(organiser, group, f"/kick {pest.name}")
        assert "removed" in pest.dm.last.text
        assert "removed" in (await evening.press(pest, group, "button-join")).text


@pytest.mark.parametrize("rounds_played", [0, 1])
async def test_forgetting_the_organiser_leaves_no_name(database, rounds_played):
    async with quick(database) as evening:
        group, _, (organiser, *others) = await sign_up(evening, 3)
        await evening.say(organiser, group, "/addguest Masha")
        if rounds_played:
            await evening.say(organiser, group, "/begin")
            await play_a_round(evening, [organiser, *others])
            await evening.say(organiser, group, "/begin")
        await evening.insist(organiser, organiser.dm, "/forgetme")
        await evening.wait(10)
        assert await where_stored(evening, organiser.id, organiser.name, "Masha") == set()
        shown = board(group).text + "".join(transcript(p.dm, last=2) for p in others)
        assert organiser.name not in shown and "Masha" not in shown
        assert (await stored(evening)).organiser == others[0].id


async def test_a_group_that_becomes_a_supergroup_takes_its_tournament_along(database):
    async with quick(database) as evening:
        group, _, people = await sign_up(evening, 2, "pearls 2", supergroup=False)
        await evening.say(people[0], group, "/begin")
        supergroup = group.upgrade()
        await evening.settle()
        await play_a_round(evening, people)
        await evening.press(people[0], supergroup, "button-deal-now")
        assert "Round 2 of 2" in board(supergroup).text
        assert {table.chat_id for table, _ in await evening.games()} == {supergroup.id}


async def test_its_tables_leave_the_group_its_own_four(database):
    async with quick(database) as evening:
        group, _, (organiser, _, other, friend) = await sign_up(evening, 2, bystanders=2)
        await evening.say(organiser, group, "/begin")
        for person, command in ((other, "/newgame pearls"), (friend, "/join"), (other, "/begin")):
            await evening.say(person, group, command)
        table = await evening.table()
        assert (table.expected, table.number, table.tournament) == ({other.id, friend.id}, 0, None)


async def test_a_sign_up_leaves_a_game_in_play_its_commands(database):
    async with quick(database) as evening:
        group, (anna, _) = await evening.game("pearls", 2)
        await evening.say(anna, group, "/tournament")
        await evening.say(anna, group, "/pause")
        assert (await evening.table()).paused
        await evening.say(anna, anna.dm, "/resume")
        assert not (await evening.table()).paused


async def test_only_a_sign_up_that_nobody_wanted_gives_way(database):
    async with quick(database) as evening:
        group, owner, (_, other) = await sign_up(evening, 1, bystanders=1)
        for _ in range(2):
            await evening.wait(10 * 60)
            await evening.say(other, group, "/tournament 12")
            await evening.say(owner, group, "/join")
        assert (await stored(evening, 1)).stage is Stage.CLOSED
        assert (await stored(evening, 2)).people == {other.id, owner.id}
        assert await stored(evening, 3) is None


async def test_a_banned_group_is_dealt_no_more_rounds(database):
    async with quick(database) as evening:
        group, _, people = await sign_up(evening, 2)
        await evening.say(people[0], group, "/begin")
        owner = evening.telegram.add_user("Olga")
        await evening.say(owner, owner.dm, "/start")
        async with evening.store().writing() as tx:
            await tx.owners.add(owner.id)
        await evening.insist(owner, owner.dm, f"/owner ban {group.id}")
        await evening.wait(2 * BREAK)
        assert [table.phase for table, _ in await evening.games()] == [Phase.ABANDONED]
        assert not (await stored(evening)).live


async def test_help_has_its_button(database):
    async with quick(database) as evening:
        group, (anna,) = await evening.family(1)
        await evening.say(anna, group, "/help")
        await evening.press(anna, group, "button-tournament")
        assert (await stored(evening)).organiser == anna.id


async def test_a_table_that_everyone_leaves_gives_no_points(database):
    async with quick(database) as evening:
        group, _, people = await sign_up(evening, 6)
        await evening.say(people[0], group, "/begin")
        tournament = await stored(evening)
        leavers = [person for person in people if tournament.table_of(person.id) == 1]
        for person in leavers:
            await evening.insist(person, person.dm, "/leave")
        await evening.wait(30)
        assert "Table 1: everyone left" in board(group).text
        points = await points_by_name(evening)
        assert [points[person.name] for person in leavers] == [0, 0, 0]


async def test_it_stays_in_its_topic(database):
    async with quick(database) as evening:
        group, people = await evening.family(2, forum=True)
        topic, since = group.add_topic("Cards"), len(group.messages)
        commands = ("/tournament pearls 2", "/join", "/begin")
        for person, command in zip(people * 2, commands, strict=False):
            await evening.say(person, group, command, thread=topic)
        await play_a_round(evening, people)
        await evening.press(people[0], group, "button-deal-now")
        await evening.insist(people[0], group, "/endgame", thread=topic)
        assert "🥇" in board(group).text
        await evening.press(people[1], group, "button-again")
        assert (await stored(evening, 2)).thread_id == topic
        assert {message.thread for message in group.messages[since:]} == {topic}


async def test_a_table_is_played_and_watched_on_the_page_and_offers_no_rematch(database):
    async with AppEvening(database, pace=0) as evening:
        group, owner, people = await sign_up(evening, 2)
        await evening.say(people[0], group, "/begin")
        pages = {page.person.id: page for page in await evening.pages(people)}
        watcher = await evening.page(owner)
        assert (await watcher.look())["board"]["hand"] is None
        for page in pages.values():
            assert (await page.look())["actions"] == []
            assert (await page.ask("pause", {}))[0] != 200
        while (table := await evening.table()).live:
            assert (await pages[table.players[table.to_move].person].move())[0] == 200
            await evening.wait(1)
        for page in (*pages.values(), watcher):
            assert (await page.look())["actions"] == []
            assert (await page.ask("rematch", {}))[0] != 200
        await evening.settle()
        assert (await stored(evening)).stage is Stage.BREAK
        assert sum((await points_by_name(evening)).values()) == 12


async def test_again_joins_a_tournament_that_a_restore_has_brought_back(database):
    async with Evening(database, validate=False) as evening:
        group, _, (*_, late) = await sign_up(evening, 2, bystanders=1)
        tap = late.tap(board(group), f"t-again:{reference(await stored(evening))}")
        await evening.settle()
        assert tap.text == evening.words("en", "tournament-you-are-in")
        assert late.id in (await stored(evening)).people
