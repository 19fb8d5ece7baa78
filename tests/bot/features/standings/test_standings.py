"""Totals and the ladder, through the chats."""

import asyncio
import re

import pytest

from storage.database import StorageUnavailable
from tests.support.evening import Evening, move_buttons, result_messages, turn_message
from tests.support.scenes import Scene


async def text_game(evening, language="en", size=2):
    group, people = await evening.lobby("pearls", size, language)
    group.forbid_photos()
    await evening.press(people[0], group, "button-begin")
    return group, people


async def by_place(evening, people):
    table = await evening.table()
    places = table.rules.places(table.state)
    assert len(set(places)) == len(places), "choose a seed without a tie"
    return sorted(people, key=lambda person: places[table.seat_of(person.id)])


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_result_reaches_the_stats_and_the_ladder(database, language):
    async with Evening(database, validate=False) as evening:
        group, people = await text_game(evening, language)
        await evening.say(people[0], group, "/top")
        assert evening.words(language, "top-none") in group.last.text
        result = await evening.skip_to_result(group)
        winner, loser = await by_place(evening, people)
        assert re.findall(r"🏅 (\d+) \((.\d+)\)", result.text) == [("1053", "+53"), ("947", "−53")]

        await evening.press(loser, group, "button-top")
        rungs = [(1, winner, "1053"), (2, loser, "947")]
        for place, person, points in rungs:
            rung = {"place": place, "name": person.name, "points": points, "games": 1}
            assert evening.words(language, "top-rung", **rung) in group.last.text

        table = await evening.table()
        for person, chat, wins in ((winner, winner.dm, 1), (loser, group, 0)):
            await evening.say(person, chat, "/stats")
            score = table.rules.scores(table.state)[table.seat_of(person.id)]
            assert chat.last.text.splitlines()[-3 - wins :] == [
                evening.words(language, "stats-with-people"),
                evening.words(language, "stats-games", games=1, wins=wins),
                evening.words(language, "stats-best", score=score),
                *[evening.words(language, "stats-streak", count=1)] * wins,
            ]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_rematch_keeps_the_table_asks_each_person_and_counts_the_series(database, language):
    async with Scene(database) as evening:
        group, (anna, boris, clara) = await evening.lobby("pearls", 3, language)
        group.forbid_photos()
        await evening.say(anna, group, "/addbot easy")
        await evening.press(anna, group, "pearls-option-open_scores", value="off")
        await evening.press(anna, group, "button-begin")
        await evening.skip_to_result(group)
        first = await evening.table()

        await evening.press(boris, group, "button-rematch")
        asked = ", ".join(p.name for p in first.players if p.name in ("Anna", "Clara"))
        assert evening.words(language, "lobby-asked", names=asked) in group.last.text
        assert not anna.dm.last.silent
        await evening.press(anna, anna.dm, "button-join")
        await evening.press(clara, clara.dm, "button-not-now")
        assert [i.name for i in (await evening.table_in(group)).admission.invitees] == []
        await evening.press(boris, group, "button-begin")
        result = await evening.skip_to_result(group)

        second = await evening.table()
        assert second.options == first.options
        assert {p.name or p.level for p in second.players} == {"Boris", "easy", "Anna"}
        wins = dict.fromkeys(("Boris", "", "Anna", "Clara"), 0)
        for table in (first, second):
            for player, place in zip(table.players, table.rules.places(table.state), strict=True):
                wins[player.name] += place == 1
        computer = "🤖 " + evening.words(language, "computer-names-easy").split(", ")[0]
        shown = [p.name for p in second.players] + ["Clara"] * wins["Clara"]
        score = " · ".join(f"{name or computer} {wins[name]}" for name in shown)
        assert evening.words(language, "series", count=2, wins=score) in result.text


async def test_a_result_counts_once_though_its_transaction_fails_and_the_bot_crashes(database):
    async with Evening(database, validate=False, rate_chat=0) as evening:
        group, people = await text_game(evening)
        while (await evening.table()).state.last_turns != 1:
            await evening.move(people)

        def fail_the_move_at_its_commit():
            calls.append(None)
            if len(calls) > 3:  # two calls store the update, and the third begins the move
                raise StorageUnavailable("disk full")

        calls, mover = [], evening.mover(people)
        evening.database.fault = fail_the_move_at_its_commit
        message = turn_message(mover)
        for _ in range(2):
            mover.tap(message, move_buttons(message)[0])
        await asyncio.sleep(1)
        assert await evening.rows("SELECT * FROM tallies") == []
        await evening.restart()
        await evening.restart()
        assert await evening.rows("SELECT games FROM tallies") == [(1,), (1,)]
        assert await evening.rows("SELECT games FROM ratings") == [(1,), (1,)]
        assert len(result_messages(group)) == 1


async def test_leaving_does_not_dodge_the_loss_and_the_stand_in_is_not_crowned(database):
    async with Evening(database, validate=False) as evening:
        group, (anna, boris) = await text_game(evening)
        await evening.move([anna, boris], 6)
        await evening.say(boris, group, "/leave")
        await evening.press(boris, group, "button-really-leave")
        result = await evening.skip_to_result(group, wander=1)
        table = await evening.table()
        assert await by_place(evening, [anna, boris]) == [boris, anna], "choose another seed"
        assert evening.words("en", "result-winners", names="Anna", count=1) in result.text
        assert result.text.count(evening.words("en", "note-gave-up")) == 1
        assert [(wins.name, wins.wins) for wins in table.series.wins] == [("Anna", 1)]
        await evening.say(boris, boris.dm, "/stats")
        assert evening.words("en", "stats-games", games=1, wins=0) in boris.dm.last.text
        await evening.say(anna, group, "/top")
        assert "2. Boris · 947" in group.last.text


async def test_ending_a_game_for_two_is_a_concession(database):
    async with Evening(database, validate=False, rate_chat=0) as evening:
        group, people = await text_game(evening)
        await evening.move(people, 8)
        ahead, behind = await by_place(evening, people)
        group.promote(behind)
        await evening.insist(behind, group, "/endgame")
        assert evening.words("en", "result-conceded", name=ahead.name) in group.last.text
        assert evening.words("en", "note-gave-up") in group.last.text
        assert (await evening.table()).phase == "abandoned"
        tallies = await evening.rows("SELECT person_id, games, wins FROM tallies ORDER BY wins")
        assert tallies == [(behind.id, 1, 0), (ahead.id, 1, 1)]
        await evening.say(behind, group, "/top")
        assert re.findall(r"\d\. (\w+) · (\d+)", group.last.text) == [
            (ahead.name, "1053"),
            (behind.name, "947"),
        ]


async def test_games_against_computers_are_counted_apart_and_not_rated(database):
    async with Evening(database, validate=False) as evening:
        group, (anna,) = await evening.lobby("pearls", 1)
        group.forbid_photos()
        await evening.say(anna, group, "/addbot easy")
        await evening.press(anna, group, "button-begin")
        assert "🏅" not in (await evening.skip_to_result(group)).text
        await evening.say(anna, anna.dm, "/stats")
        assert evening.words("en", "stats-with-computers") in anna.dm.last.text
        assert await evening.rows("SELECT * FROM ratings") == []


async def test_the_ladder_moves_with_its_group(database):
    async with Evening(database, validate=False) as evening:
        group, (anna, _) = await text_game(evening)
        await evening.skip_to_result(group)
        group.upgrade()
        await evening.say(anna, group, "/top")
        assert "1053" in group.last.text
