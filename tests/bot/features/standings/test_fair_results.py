"""Points move only by what a person did, and the screens say so."""

import pytest

from table.model import Phase
from tests.support.evening import NO_LIMITS, table_message
from tests.support.scenes import DAY, HOUR, MINUTE, RARE_TIMERS, Scene, hand, said


async def under_way(scene, size=2, moves=3, **more):
    """Everyone has made so many moves. The players come in turn order."""
    group, people = await scene.pearls(size, **more)
    await scene.move(people, moves * size)
    return group, people


async def standings(scene):
    """By name: games, wins and points."""
    rows = await scene.rows(
        "SELECT people.name, tallies.games, wins, mu FROM tallies JOIN people ON id = person_id"
        " LEFT JOIN ratings USING (person_id)"
    )
    return {name: (games, wins, mu and round(500 + 20 * mu)) for name, games, wins, mu in rows}


def named(people, name):
    return next(person for person in people if person.name == name)


async def test_whoever_is_removed_before_their_first_move_is_neither_counted_nor_rated(database):
    async with Scene(database, pace=0, **NO_LIMITS) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        await scene.insist(anna, group, "/kick boris")
        assert scene.en("hand-removed") in boris.dm.last.text
        result = await scene.skip_to_result(group, [anna])
        assert await standings(scene) == {"Anna": (1, 1, None)}
        assert scene.en("note-removed") in result.text

        assert (await scene.press(boris, group, "button-rematch")).text == scene.en(
            "refused-barred"
        )
        assert (await scene.table_in(group)).phase is Phase.FINISHED


async def test_a_game_ended_as_stalled_costs_nobody_and_a_loss_needs_its_own_yes(database):
    async with Scene(database, turn_seconds=0, environment=RARE_TIMERS) as scene:
        group, people = await under_way(scene)
        anna = named(people, "Anna")
        await scene.press(anna, anna.dm, "button-more")
        await scene.press(anna, anna.dm, "button-end")
        question = anna.dm.last
        for_free = "ended:1:0"  # as under a question that named no loss
        assert scene.en("giving-up") in question.text
        assert scene.en("stopping-winner", name="Boris") in question.text
        await scene.tap(anna, question, for_free)
        assert (await scene.table()).live

        await scene.wait(10 * MINUTE)
        await scene.press(anna, anna.dm, "button-really-end")
        assert scene.en("stopped-stalled") in group.last.text
        assert await standings(scene) == {}


@pytest.mark.parametrize("paused", [False, True])
async def test_a_game_expires_a_day_after_a_warning_and_a_paused_one_costs_nobody(database, paused):
    async with Scene(database, turn_seconds=300 * paused, environment=RARE_TIMERS) as scene:
        group, (mover, other) = await under_way(scene)
        if paused:
            await scene.say(other, group, "/pause")
        await scene.wait_long(6 * DAY + HOUR)
        assert not mover.dm.last.silent
        assert scene.en("expiry-free" if paused else "expiry-costs") in mover.dm.last.text
        assert scene.en("expiry-free") in other.dm.last.text
        await scene.wait_long(DAY)
        await scene.settle()
        assert (await scene.table()).phase is Phase.ABANDONED
        counted = {} if paused else {mover.name: (1, 0, 947), other.name: (1, 1, 1053)}
        assert await standings(scene) == counted
        assert not said(mover.dm, scene.en("expiry-warning"))


async def test_coming_back_counts_as_activity(database):
    async with Scene(database, turn_seconds=0, environment=RARE_TIMERS) as scene:
        _, (_, other) = await scene.pearls()
        await scene.say(other, other.dm, "/leave")
        await scene.press(other, other.dm, "button-really-leave")
        await scene.wait_long(7 * DAY - 2 * HOUR)
        await scene.press(other, other.dm, "button-back")
        await scene.wait_long(3 * HOUR)
        assert (await scene.table()).live


async def test_giving_up_a_solo_game_is_told_before_and_after_and_is_in_the_history(database):
    async with Scene(database, pace=0) as scene:
        _, (anna,) = await scene.family(1)
        await scene.tap(anna, anna.dm.last, "play:pearls:easy:1")
        await scene.move([anna], 3)
        await scene.press(anna, anna.dm, "button-more")
        await scene.press(anna, anna.dm, "button-end")
        assert scene.en("giving-up") in anna.dm.last.text
        await scene.press(anna, anna.dm, "button-really-end")
        assert scene.en("note-gave-up") in anna.dm.last.text
        assert "no winner" not in anna.dm.last.text
        assert await standings(scene) == {"Anna": (1, 0, None)}
        await scene.say(anna, anna.dm, "/history")
        assert anna.dm.last.button(scene.en("history-gave-up"))


async def test_a_hint_says_what_many_of_them_cost_and_so_does_the_result(database):
    async with Scene(database, environment={"workers": 0}, **NO_LIMITS) as scene:
        group, people = await scene.pearls()
        first = people[0]
        for turn in range(8):
            await scene.press(first, first.dm, "button-hint")
            if turn == 2:
                assert scene.en("confirm-hint", rated="yes") in first.dm.last.text
                await scene.press(first, first.dm, "button-really-hint")
            await scene.move(people, 2)
        result = await scene.skip_to_result(group)
        assert result.text.count(scene.en("note-helped-rated")) == 1
        assert (await standings(scene))[first.name][2] <= 1000


async def test_a_friendly_table_gives_no_points_and_shows_none(database):
    async with Scene(database, **NO_LIMITS) as scene:
        group, (anna, boris) = await scene.family(2)
        await scene.say(anna, group, "/settings")
        await scene.press(anna, group, "option-friendly", value="off")
        await scene.say(anna, group, "/newgame pearls")
        assert scene.en("option-friendly-about", value="on") in table_message(group).text
        await scene.say(boris, group, "/join")
        await scene.say(anna, group, "/begin")
        result = await scene.skip_to_result(group)
        assert "🏅" not in result.text + "".join(button.text for button in result.buttons)
        assert sorted((await standings(scene)).values()) == [(1, 0, None), (1, 1, None)]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_ladder_leads_to_the_rule_which_fits_a_phone(database, language):
    async with Scene(database) as scene:
        group, (anna,) = await scene.family(1, language)
        for chat in (group, anna.dm):
            await scene.say(anna, chat, "/top")
            await scene.press(anna, chat, "button-counting")
            assert chat.last.text == scene.words(language, "how-it-counts")
        assert sum(1 + len(line) // 38 for line in group.last.text.splitlines()) <= 24


# What belongs to the company outlives one lobby


async def conceded_to_boris(scene, game="pearls", size=2):
    group, people = await scene.game(game, size)
    await scene.move(people, 3 * size)
    await scene.insist(people[0], group, "/endgame")
    return group, people


async def test_a_series_outlives_not_now_a_closed_lobby_and_a_game_ended_early(database):
    async with Scene(database, rate_group=0) as scene:
        group, (anna, boris) = await conceded_to_boris(scene)
        notice, score = group.last, scene.en("series", count=1, wins="Anna 0 · Boris 1")
        rematch = notice.button("Rematch")

        await scene.tap(anna, notice, rematch)
        await scene.press(boris, boris.dm, "button-not-now")
        for command in ("/join", "/leave", "/join", "/leave"):
            await scene.say(boris, group, command)
            assert score in table_message(group).text
        await scene.say(anna, group, "/leave")

        await scene.tap(anna, notice, rematch)
        for command in ("/addbot easy", "/begin", "/endgame"):
            await scene.say(anna, group, command)
        await scene.tap(boris, notice, rematch)
        assert "after one game: Boris 1" in table_message(group).text


async def test_the_begin_button_asks_once_and_whoever_is_left_behind_is_told(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await conceded_to_boris(scene)
        dima = scene.telegram.add_user("Dima", "en")
        dima.join(group)
        await scene.press(anna, group, "button-rematch")
        asked, lobby = boris.dm.last, table_message(group)
        await scene.tap(dima, lobby, lobby.button("Join"))
        await scene.say(anna, group, "/addbot easy")

        await scene.tap(anna, lobby, lobby.button("Begin"))
        question = group.last
        assert question.text == scene.en("confirm-beginning", names="Boris, Dima")
        await scene.press(anna, group, "button-begin-anyway")
        assert (await scene.table_in(group)).phase is Phase.PLAYING
        assert question.deleted
        assert scene.en("since-begun-without-you") in asked.text
        assert [button.data.partition(":")[0] for button in asked.buttons] == ["beside", "next"]
        assert said(group, scene.en("left-behind", names="Dima"))


async def test_an_admins_clock_stands_and_the_host_changes_a_running_one(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 2)
        await scene.say(anna, group, "/settings")
        settings = group.last
        tap = await scene.tap(anna, settings, "set:clock:60")
        assert tap.text == "For new tables: ⏱ 1 min a turn"
        await scene.say(anna, group, "/begin")
        assert (await scene.table()).turn_seconds == 300
        assert await scene.rows("SELECT presets LIKE '%\"clock\": 60%' FROM chats") == [(True,)]

        refused = await scene.tap(boris, hand(boris), "clock:1:0")
        assert refused.text == scene.en("not-in-charge", name="Anna")
        await scene.press(anna, anna.dm, "button-more")
        await scene.press(anna, anna.dm, "button-change-clock")
        await scene.press(anna, anna.dm, "no-clock")
        assert said(group, scene.en("clock-changed", value=scene.en("no-clock")))
        turn = await scene.turn()
        await scene.wait(6 * MINUTE)
        assert await scene.turn() == turn
