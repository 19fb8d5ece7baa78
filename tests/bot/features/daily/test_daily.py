"""The deal of the day in the chat."""

from urllib.parse import parse_qs, urlsplit

import pytest

from bot.framework.table_references import reference_to
from table.daily import margin
from tests.bot.features.daily.test_days import put_away
from tests.bot.features.privacy.test_privacy import where_stored
from tests.support.coaching import button_for, player, quick_evening, solo_game, tomorrow
from tests.support.evening import transcript, turn_message


async def play_daily(evening, person, game="pearls", wander=1):
    await evening.say(person, person.dm, f"/daily {game}")
    return await evening.skip_to_result(person.dm, [person], wander)


def signed(number):
    return f"{number:+}".replace("-", "−") if number else "0"


@pytest.mark.parametrize(("game", "language"), [("pearls", "en"), ("twelve-days", "ru")])
async def test_everyone_gets_the_same_cards_and_is_ranked_by_margin(database, game, language):
    async with quick_evening(database) as evening:
        anna, boris = [await player(evening, name, language) for name in ("Anna", "Boris")]
        await play_daily(evening, anna, game, wander=0)
        result = await play_daily(evening, boris, game)
        (hers, her_record), (his, his_record) = await evening.games()
        deals = [[e for e in record.log if "deal" in e] for record in (her_record, his_record)]
        assert deals[0] == deals[1] and margin(hers) != margin(his)

        [(hard,)] = await evening.rows("SELECT hard_margin FROM daily_deals")
        place = 1 + (margin(hers) > margin(his))
        for key, facts in (
            ("daily-margin", {"margin": signed(margin(his))}),
            ("daily-hard", {"margin": signed(hard)}),
            ("daily-rank", {"place": str(place), "of": "2"}),
            ("daily-streak", {"count": 1}),
        ):
            assert evening.words(language, key, **facts) in result.text
        share = result.button(evening.words(language, "button-daily-share"))
        [shared] = parse_qs(urlsplit(share.url).query)["text"]
        assert f": {signed(margin(his))} " in shared

        await evening.say(anna, anna.dm, f"/daily {game}")
        rank = evening.words(language, "daily-rank", place=str(3 - place), of="2")
        assert rank in anna.dm.last.text and len(await evening.games()) == 2
        assert "Boris" not in transcript(anna.dm)


async def test_there_is_one_try_with_no_help_and_all_stays_locked_until_tomorrow(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        await evening.say(anna, anna.dm, "/daily жемчужина")
        await evening.move([anna])
        [(table, record)] = await evening.games()
        name, hand = reference_to(table), turn_message(anna)
        assert not [b for b in hand.buttons if (b.data or "").startswith(("hint:", "undo:"))]
        tap = await evening.tap(anna, hand, f"hint:{name}:{table.turn.id}")
        assert tap.text == evening.words("en", "refused-daily-unaided")

        tap = await evening.tap(anna, hand, f"undo:{name}:1")
        assert tap.text == evening.words("en", "refused-daily-unaided")

        await evening.say(anna, anna.dm, "/daily pearls")
        await evening.press(anna, anna.dm, "button-more")
        await evening.press(anna, anna.dm, "button-end")
        assert evening.words("en", "daily-only-try") in anna.dm.last.text
        await evening.press(anna, anna.dm, "button-really-end")
        await evening.say(anna, anna.dm, "/daily pearls")
        assert evening.words("en", "daily-given-up") in anna.dm.last.text
        assert len(await evening.games()) == 1

        at = next(at for at, entry in enumerate(record.log) if entry.get("seat") == 0)
        ways = [f"{verb}:{name}" for verb in ("past", "record", "review")]
        ways += [f"past:{name}:2", f"moment:{name}:0", f"retry:{name}:{at}"]
        locked = evening.words("en", "refused-daily-locked")
        for data in ways:
            assert (await evening.tap(anna, anna.dm.last, data)).text == locked, data
        for verb in ("past", "review"):
            await evening.say(anna, anna.dm, f"/start {verb}_{name}")
            assert anna.dm.last.text == locked

        since = len(evening.calls)
        await tomorrow(evening)
        assert [call.method for call in evening.sent_to(anna.dm, since)] == ["editMessageText"]
        for data in ways:
            assert not (await evening.tap(anna, anna.dm.last, data)).text, data
        await evening.say(anna, anna.dm, "/daily pearls")
        assert (await evening.games())[-1][1].log[0] != record.log[0]


async def test_a_streak_needs_every_day_and_a_late_finish_has_no_place(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        await evening.say(anna, anna.dm, "/daily pearls")
        await tomorrow(evening)
        late = await evening.skip_to_result(anna.dm, [anna])
        assert evening.words("en", "daily-late") in late.text
        second = await play_daily(evening, anna)
        assert evening.words("en", "daily-streak", count=2) in second.text
        await tomorrow(evening)
        await evening.say(anna, anna.dm, "/daily")
        assert evening.words("en", "daily-streak", count=2) in anna.dm.last.text
        assert button_for(anna.dm.last, "review")
        await evening.say(anna, anna.dm, "/daily pearls")  # and left unfinished
        await tomorrow(evening)
        put_away(anna)
        fourth = await play_daily(evening, anna)
        assert evening.words("en", "daily-streak", count=1) in fourth.text
        assert [table.live for table, _ in await evening.games()] == [False, False, True, False]

        assert {"daily_tries", "level_records"} <= await where_stored(evening, anna.id)
        await evening.say(anna, anna.dm, "/forgetme")
        await evening.press(anna, anna.dm, "button-really-forget")
        assert await where_stored(evening, anna.id) == set()


async def test_a_group_sees_the_names_of_those_who_play_in_it(database):
    async with quick_evening(database) as evening:
        group, (anna, _, clara) = await evening.lobby("pearls", 2, bystanders=1)
        for person in (anna, clara):
            await play_daily(evening, person)
        await evening.say(clara, group, "/daily pearls")
        hers = (await evening.games())[0][0]
        assert group.last.text.endswith(f"1. Anna · {signed(margin(hers))}")
        await evening.press(anna, group, "button-daily-join")
        assert button_for(anna.dm.last, "daily").data == "daily:twelve-days"
        anna.leave(group)
        await evening.say(clara, group, "/daily")
        assert group.last.text.endswith(evening.words("en", "daily-nobody"))


async def test_both_deals_and_a_solo_game_go_on_side_by_side(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        for text in ("/daily 12", "/daily pearls", "/newgame pearls"):
            await evening.say(anna, anna.dm, text)
        await evening.press(anna, anna.dm, "button-play-easy")
        await evening.insist(anna, anna.dm, "/endgame")
        assert len({button.text for button in anna.dm.last.buttons[:-1]}) == 3


async def test_hards_margin_is_filled_in_when_it_comes(database, background):
    background.most = 0
    async with quick_evening(database) as evening:
        anna = await player(evening)
        result = await play_daily(evening, anna)
        assert evening.words("en", "daily-hard-playing") in result.text
        await evening.restart()
        background.most = 1000
        await evening.settle()
        [(hard,)] = await evening.rows("SELECT hard_margin FROM daily_deals")
        assert evening.words("en", "daily-hard", margin=signed(hard)) in result.text


async def test_stats_show_the_record_against_each_level(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        for level in ("easy", "hard", "easy"):
            await solo_game(evening, anna, level=level)
        won = [t.rules.places(t.state)[t.seat_of(anna.id)] == 1 for t, _ in await evening.games()]
        await evening.say(anna, anna.dm, "/stats")
        stats = anna.dm.last.text
        assert stats.endswith(
            f"Against Easy: {won[0] + won[2]} won of 2\nAgainst Hard: {int(won[1])} won of 1"
        )

        # As the migration leaves the games of an older release.
        async with evening.database.transaction(durable=False) as connection:
            await connection.run("DELETE FROM level_records")
            await connection.run("INSERT INTO level_backlog SELECT id FROM tables")
        for _ in range(2):
            await evening.restart()
        await evening.say(anna, anna.dm, "/stats")
        assert anna.dm.last.text == stats
