"""Several tables in one group, and those who come late."""

import pytest

from table.model import Phase
from tests.bot.features.privacy.test_privacy import where_stored
from tests.support.company import live_tables, names_at, says
from tests.support.evening import table_message, transcript, turn_message, with_button
from tests.support.scenes import Scene

NAMES = ("🍒 Cherry table", "🍋 Lemon table", "🍉 Melon table", "🥥 Coconut table")


async def pairs(scene, count, bystanders=0, **kind):
    """A group in which that many pairs are playing."""
    group, people = await scene.family(2 * count + bystanders, **kind)
    for host, friend in zip(people[: 2 * count : 2], people[1::2], strict=False):
        await scene.say(host, group, "/newgame pearls")
        await scene.say(friend, group, "/join")
        await scene.say(host, group, "/begin")
    return group, people


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.usefixtures("short_games")
async def test_a_club_plays_both_games_at_once(database, language):
    async with Scene(database, rate_overall=3) as scene:
        group, people = await scene.lobby("pearls", 6, language, bystanders=3)
        first, second = people[:6], people[6:]
        for person in second:  # the first opens it, and the others sit down there
            await scene.press(person, group, "button-another-table")
        await scene.tap(second[0], table_message(group), "game:2:twelve-days")
        for host in (first[0], second[0]):
            await scene.say(host, group, "/begin")
        assert [names_at(t) for t in await live_tables(scene)] == [
            [p.name for p in first],
            [p.name for p in second],
        ]
        while await live_tables(scene):
            await scene.play_out(group)

        apple, lemon, *_ = scene.words(language, "table-names").split(", ")
        assert {m.text.splitlines()[0] for m in with_button(group, "again:")} == {apple, lemon}
        assert [(t.rules.id, t.phase) for t, _ in await scene.games()] == [
            ("pearls", Phase.FINISHED),
            ("twelve-days", Phase.FINISHED),
        ]
        assert await scene.rows("SELECT COUNT(*) FROM ratings") == [(9,)]


async def test_four_tables_are_told_apart_and_a_fifth_waits_for_a_free_place(database):
    async with Scene(database) as scene:
        group, people = await pairs(scene, 4, bystanders=1)
        assert sorted(m.text.splitlines()[0] for m in with_button(group, "hand:")) == sorted(NAMES)
        assert NAMES[1] in turn_message(scene.mover(people[2:4])).text
        await scene.say(people[8], group, "/newgame pearls")
        assert group.last.text == scene.en("refused-no-room-for-a-table", most=4)
        await scene.insist(people[2], group, "/endgame")
        await scene.say(people[8], group, "/newgame pearls")
        assert [table.number for table in await live_tables(scene)] == [1, 3, 4, 2]


async def test_a_bare_command_means_my_table_or_asks_and_is_then_carried_out(database):
    async with Scene(database) as scene:
        group, (anna, _, clara, _, eva) = await pairs(scene, 2, bystanders=1)
        await scene.say(clara, group, "/pause")
        assert [table.paused for table in await live_tables(scene)] == [False, True]
        await scene.say(anna, group, "/newgame")
        assert len(await live_tables(scene)) == 2
        group.promote(eva)
        await scene.insist(eva, group, "/endgame")
        assert group.last.text == scene.en("which-table")
        await scene.tap(eva, group.last, group.last.button("Lemon"))
        await scene.press(eva, group, "button-really-end")
        assert [table.number for table in await live_tables(scene)] == [1]


async def test_a_person_has_one_seat_in_a_topic_and_may_have_another_in_the_next(database):
    async with Scene(database) as scene:
        group, (anna, boris, clara) = await scene.family(3, forum=True)
        here, there = group.add_topic("Here"), group.add_topic("There")
        for person, text in (
            (anna, "/newgame pearls"),
            (boris, "/join"),
            (anna, "/begin"),
            (clara, "/newgame pearls"),
        ):
            await scene.say(person, group, text, thread=here)
        lobby = with_button(group, "join:2")[-1]
        for chat_message in (lobby, boris.dm.last):
            assert (await scene.tap(boris, chat_message, "join:2")).text == scene.en(
                "refused-seated-elsewhere"
            )
        await scene.tap(boris, boris.dm.last, f"left:1:{(await scene.table()).seat_of(boris.id)}")
        await scene.say(boris, group, "/join", thread=here)
        assert (await scene.press(boris, boris.dm, "button-back")).text == scene.en(
            "refused-seated-elsewhere"
        )
        await scene.say(boris, group, "/newgame pearls", thread=there)
        _, beside, apart = await live_tables(scene)
        assert (names_at(beside), names_at(apart), apart.number) == (
            ["Boris", "Clara"],
            ["Boris"],
            0,
        )


@pytest.mark.parametrize("next_game", ["rematch", "new"])
async def test_a_latecomer_is_asked_once_to_the_next_game(database, next_game):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        clara = scene.telegram.add_user("Clara", "en")  # who has never pressed Start
        clara.join(group)
        group.hides_members = True
        await scene.say(clara, group, "/join")
        assert group.last.text == scene.en("no-seat-begun")
        await scene.press(clara, group, "button-count-me-in")
        assert clara.dm.last.text == scene.en("counted-in")
        if next_game == "rematch":
            await scene.skip_to_result(group, [anna, boris])
            await scene.press(anna, group, "button-rematch")
            assert "Boris " in clara.dm.last.text and "Clara 0" not in clara.dm.last.text
        else:
            await scene.insist(anna, group, "/endgame")
            await scene.say(anna, group, "/newgame")
        assert "the next game is gathering" in clara.dm.last.text and not clara.dm.last.silent
        await scene.press(clara, clara.dm, "button-join")
        assert names_at((await live_tables(scene))[0]) == ["Anna", "Clara"]
        assert not await scene.rows("SELECT * FROM latecomers")


async def test_a_latecomer_who_leaves_or_is_forgotten_is_not_kept(database):
    async with Scene(database) as scene:
        group, (*_, clara, dima) = await scene.game("pearls", 2, bystanders=2)
        for person in (clara, dima):
            await scene.press(person, group, "button-more")
            await scene.press(person, group, "button-count-me-in")
        assert "latecomers" in await where_stored(scene, dima.id)
        clara.leave(group)
        await scene.say(dima, dima.dm, "/forgetme")
        await scene.press(dima, dima.dm, "button-really-forget")
        assert not await scene.rows("SELECT * FROM latecomers")


async def test_tables_guests_and_latecomers_move_to_the_supergroup(database):
    async with Scene(database) as scene:
        group, (*_, clara, dima) = await pairs(scene, 1, bystanders=2)
        await says(scene, clara, group, "/newgame pearls", "/addguest Masha", "/begin")
        await scene.press(dima, group, "button-more")
        await scene.press(dima, group, "button-count-me-in")
        supergroup = group.upgrade()
        await scene.settle()
        assert sorted(m.text.splitlines()[0] for m in with_button(supergroup, "hand:")) == sorted(
            NAMES[:2]
        )
        await scene.skip_to_result(supergroup, [clara])
        await scene.press(clara, supergroup, "button-rematch")
        assert "the next game is gathering" in transcript(dima.dm, last=1)
        assert [(t.chat_id, t.number) for t in await live_tables(scene)] == [
            (supergroup.id, 1),
            (supergroup.id, 2),
        ]
