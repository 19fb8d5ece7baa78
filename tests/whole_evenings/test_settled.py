"""What people have settled stays settled, and they are told what happened to them."""

import pytest

from games.kit.game import Level
from table.model import Kind, Phase, SeriesWins
from table.series import wins_of, with_guest_renamed
from tests.support.company import invited, live_tables, names_at, says
from tests.support.evening import NO_LIMITS, table_message, turn_message
from tests.support.restoring import backed_up, restore_from
from tests.support.scenes import DAY, MINUTE, Scene, hand, said
from tests.table.test_outcomes import playing


async def test_a_rematch_takes_what_an_admin_has_set_and_keeps_the_rest(database):
    async with Scene(database) as scene:
        group, (anna, _) = await scene.lobby("pearls", 2)
        await scene.tap(anna, table_message(group), "option:1:hints:0")
        await scene.say(anna, group, "/begin")
        await scene.say(anna, group, "/settings")
        for data in ("set:clock:60", "set:friendly:1"):
            await scene.tap(anna, said(group, "settings")[-1], data)
        await scene.insist(anna, group, "/endgame")
        await scene.press(anna, group, "button-rematch")
        [table] = await live_tables(scene)
        assert (table.turn_seconds, table.friendly, table.allows_hints) == (60, True, False)


@pytest.mark.parametrize("hides_members", [True, False])
@pytest.mark.parametrize("caller", ["Anna", "Boris"])
async def test_whoever_has_come_back_to_the_group_is_in_its_rematch(
    database, hides_members, caller
):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        group.hides_members = hides_members
        await scene.insist(anna, group, "/endgame")
        boris.leave(group)
        await scene.settle()
        assert (await scene.tap(boris, boris.dm.last, "again:1")).text == scene.en(
            "not-in-the-group"
        )
        boris.join(group)
        await scene.settle()
        person = anna if caller == "Anna" else boris
        await scene.tap(person, person.dm.last, "again:1")
        assert (await scene.table_in(group)).expected == {anna.id, boris.id}


async def test_whoever_has_come_back_to_the_group_may_take_their_seat_again(database):
    async with Scene(database) as scene:
        group, (_, boris) = await scene.game("pearls", 2)
        for step in (boris.leave, boris.join):
            step(group)
            await scene.settle()
        await scene.press(boris, boris.dm, "button-back")
        assert (await scene.player(boris)).stays


async def test_a_slow_game_changes_no_default(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.family(1)
        for table_id, options in ((1, ["clock:60"]), (2, [f"clock:{DAY}", "hints:0"])):
            await says(scene, anna, group, "/newgame pearls", "/addbot")
            for option in options:
                await scene.tap(anna, table_message(group), f"option:{table_id}:{option}")
            await scene.say(anna, group, "/begin")
            await scene.insist(anna, group, "/endgame")
        await scene.say(anna, group, "/newgame pearls")
        [table] = await live_tables(scene)
        assert (table.turn_seconds, table.allows_hints) == (60, True)


async def after_a_game(scene, guests=()):
    """Anna has called a rematch. Boris played, with these guests, and Clara is waiting."""
    group, (anna, boris, clara) = await scene.lobby("pearls", 2, bystanders=1)
    await says(scene, boris, group, *(f"/addguest {name}" for name in guests))
    await scene.say(anna, group, "/begin")
    await scene.tap(clara, table_message(group), "next:1")
    await scene.insist(anna, group, "/endgame")
    await scene.press(anna, group, "button-rematch")
    return group, anna, boris, clara


async def fill(scene, group, host, but=0):
    [table] = await live_tables(scene)
    for _ in range(table.rules.players[-1] - len(table.players) - but):
        await scene.tap(host, table_message(group), f"addbot:{table.id}")


async def test_whoever_finds_the_next_table_full_is_offered_another(database):
    async with Scene(database) as scene:
        group, anna, boris, clara = await after_a_game(scene)
        await fill(scene, group, anna)
        assert scene.en("since-full") in boris.dm.last.text
        await scene.press(boris, boris.dm, "button-another-table")
        assert "the next game is gathering" in clara.dm.last.text
        await scene.press(clara, clara.dm, "button-join")
        assert names_at((await live_tables(scene))[1]) == ["Boris", "Clara"]
        assert not await scene.rows("SELECT * FROM latecomers")


@pytest.mark.parametrize("what", ["fills", "closes", "is declined", "is let pass"])
async def test_a_latecomer_waits_until_they_have_had_a_seat_to_take(database, what):
    async with Scene(database) as scene:
        group, anna, boris, clara = await after_a_game(scene)
        if what == "is declined":
            await scene.press(clara, clara.dm, "button-not-now")
        elif what != "closes":
            await fill(scene, group, anna, but=what == "is let pass")
            await scene.insist(anna, group, "/begin")
        await scene.insist(anna, group, "/endgame")
        await scene.say(boris, group, "/newgame pearls")
        asked = "the next game is gathering" in clara.dm.last.text
        assert asked == (what in ("fills", "closes"))


@pytest.mark.parametrize("way", ["question", "group", "rematch"])
async def test_the_last_seat_is_not_taken_without_a_word_about_the_guest(database, way):
    async with Scene(database) as scene:
        group, anna, boris, clara = await after_a_game(scene, ["Gosha"])
        await fill(scene, group, anna, but=1)
        chat = group if way == "group" else boris.dm
        await scene.tap(boris, chat.last, "again:1" if way == "rematch" else "join:2")
        assert "no seat left for your guest Gosha" in chat.last.text
        assert "Boris" not in await scene.seated(group)
        if way == "group":
            tap = await scene.press(clara, group, "button-join-anyway")
            assert tap.text == scene.en("not-your-button")
        await scene.press(boris, chat, "button-join-anyway")
        assert {"Boris", "Gosha"} & set(await scene.seated(group)) == {"Boris"}
        assert not said(chat, "no seat left")


@pytest.mark.parametrize("moves_meanwhile", [0, 3])
async def test_ending_a_solo_game_for_another_begins_that_one(database, moves_meanwhile):
    async with Scene(database, pace=0) as scene:
        _, (anna,) = await scene.family(1)
        await scene.tap(anna, anna.dm.last, "play:pearls:easy:1")
        await scene.tap(anna, anna.dm.last, "play:twelve-days:normal:2")
        assert scene.en("giving-up") not in anna.dm.last.text
        if moves_meanwhile:  # it becomes a loss, which was not agreed to
            await scene.move([anna], moves_meanwhile)
            await scene.press(anna, anna.dm, "button-replace")
            assert scene.en("giving-up") in anna.dm.last.text
        await scene.press(anna, anna.dm, "button-replace")
        [table] = await live_tables(scene)
        assert table.rules.id == "twelve-days"
        assert [player.level for player in table.players] == [None, Level.NORMAL, Level.NORMAL]
        assert anna.dm.last is hand(anna)


async def test_a_second_invite_shows_the_open_lobby(database):
    async with Scene(database) as scene:
        (anna,) = await invited(scene, "pearls", 1)
        await says(scene, anna, anna.dm, "/invite", "/invite pearls")
        assert len(await live_tables(scene)) == len(said(anna.dm, "https://t.me/")) == 1


async def test_guests_come_in_a_list_can_be_renamed_and_join_no_running_game(database):
    async with Scene(database) as scene:
        _, (anna,) = await scene.family(1)
        await scene.say(anna, anna.dm, "/addguest Masha, Petya, Masha")
        await scene.tap(anna, anna.dm.last, "game:1:pearls")
        await says(scene, anna, anna.dm, "/begin", "/addguest Olya")
        assert anna.dm.last.text == scene.en("too-late-for-a-guest")
        await scene.say(anna, anna.dm, "/renameguest Anna, Olya")
        assert anna.dm.last.text == scene.en("which-guest")
        await scene.say(anna, anna.dm, "/renameguest masha 2, Maria")
        [table] = await live_tables(scene)
        assert table.phase is Phase.PLAYING
        guests = {player.guest: player.name for player in table.players}
        assert guests == {0: "Anna", 1: "Masha", 2: "Petya", 3: "Maria"}


def test_a_renamed_guest_and_their_namesake_keep_their_wins():
    table = playing()
    for seat in (1, 2):
        table = table.with_player(seat, person=None, guest=seat, guest_of=1, name="Sasha")
    wins = (SeriesWins.of(table.players[1], 4), SeriesWins.of(table.players[2], 7, namesakes=1))
    table = with_guest_renamed(table.with_series(wins=wins), 1, "Shura")
    assert [wins_of(table, player) for player in table.players] == [0, 4, 7]


async def test_undo_means_the_game_last_played_or_asks(database):
    async with Scene(database, pace=0) as scene:
        group, (anna, boris) = await scene.family(2)
        await scene.tap(anna, anna.dm.last, "play:pearls:easy:1")
        await scene.move([anna], 2)
        await scene.tap(anna, anna.dm.last, "daily:pearls")
        await scene.move([anna])
        await scene.say(anna, anna.dm, "/undo")
        assert anna.dm.last.text == scene.en("refused-daily-unaided")
        for person, text in ((anna, "/newgame pearls"), (boris, "/join"), (anna, "/begin")):
            await scene.say(person, group, text)
        await scene.say(anna, anna.dm, "/undo")
        assert anna.dm.last.text == scene.en("which-table")
        assert not any(p.undos for table in await live_tables(scene) for p in table.players)


async def test_undo_does_not_ask_which_table_if_none_has_a_move_to_take_back(database):
    async with Scene(database, pace=0) as scene:
        group, (anna, boris) = await scene.family(2)
        await scene.tap(anna, anna.dm.last, "daily:pearls")
        for person, text in ((anna, "/newgame pearls"), (boris, "/join"), (anna, "/begin")):
            await scene.say(person, group, text)
        await scene.say(anna, anna.dm, "/undo")
        assert anna.dm.last.text == scene.en("refused-undo-with-people")


async def test_a_table_button_shows_the_hand_of_a_game_that_has_no_other_message(database):
    async with Scene(database, pace=0) as scene:
        _, (anna,) = await scene.family(1)
        await scene.tap(anna, anna.dm.last, "play:pearls:easy:1")
        await scene.say(anna, anna.dm, "/help")
        tap = await scene.tap(anna, anna.dm.last, "table:1")
        assert not tap.text
        assert anna.dm.last is turn_message(anna)


async def test_a_restore_redraws_what_is_kept_about_a_closed_table(database, tmp_path):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.family(2)
        await scene.say(boris, group, "/notify")
        await says(scene, anna, group, "/newgame pearls")
        await scene.wait(MINUTE)
        await says(scene, anna, group, "/endgame")
        call, backup = boris.dm.last, await backed_up(scene, tmp_path / "backup.db")
        group.rename("Work")
        await scene.wait(MINUTE)
        assert "Work" in call.text and scene.en("lobby-closed") in call.text
        await restore_from(scene, backup)
        await scene.wait(2 * MINUTE)
        assert "Family" in call.text


async def test_a_call_keeps_its_stop_button_whatever_becomes_of_the_lobby(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.family(2)
        await scene.say(boris, group, "/notify")
        await says(scene, anna, group, "/newgame pearls", "/addbot")
        await scene.wait(MINUTE)
        await scene.say(anna, group, "/begin")
        assert scene.en("since-begun-without-you") in boris.dm.last.text
        await scene.press(boris, boris.dm, "button-stop-calling")
        assert not await scene.rows("SELECT * FROM subscriptions")


async def test_a_pause_that_another_ends_leaves_time_to_come_back(database):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        await scene.until(turn_message(first).sent_at + 5 * MINUTE - 10)
        await scene.say(second, group, "/pause")
        assert f"Paused by {second.name}" in turn_message(first).text
        await scene.say(second, group, "/resume")
        assert not turn_message(first).silent
        await scene.wait(4 * MINUTE)
        assert (await scene.player(first)).misses == 0


async def test_the_group_is_told_whose_phone_a_guest_plays_on(database):
    async with Scene(database, **NO_LIMITS) as scene:
        group, (anna,) = await scene.family(1)
        await says(scene, anna, group, "/newgame pearls", "/addguest Gosha", "/begin")
        while (await scene.table()).mover.name != "Gosha":
            await scene.move([anna])
        await scene.wait(MINUTE)
        assert scene.en("turn-of-guest", name="Gosha", keeper="Anna") in table_message(group).text


async def test_the_host_hears_that_a_friend_declines_the_rematch(database):
    async with Scene(database) as scene:
        anna, boris = await invited(scene, "pearls", 2)
        await scene.say(anna, anna.dm, "/begin")
        await scene.insist(anna, anna.dm, "/endgame")
        await scene.press(anna, anna.dm, "button-rematch")
        await scene.press(boris, boris.dm, "button-not-now")
        assert anna.dm.last.text == scene.en("rematch-declined", name="Boris")
        assert not anna.dm.last.silent
        assert [table.kind for table in await live_tables(scene)] == [Kind.INVITED]
