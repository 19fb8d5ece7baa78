"""A newcomer's way is short, no way is a dead end, and a phone rings only for news."""

import pytest

from bot.framework.announcing import messages_for
from bot.framework.routing.catalogue import catalogue
from dealer.dealer import Origin, TableChange
from games.catalogue import GAMES
from table.model import Ending, Kind, Phase
from tests.support.company import follow, invited, link_of, live_tables, says, strangers
from tests.support.evening import NO_LIMITS, Evening, locales, move_buttons, turn_message
from tests.whole_evenings.test_plainness import rings

LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])


@LANGUAGES
@pytest.mark.parametrize("game", GAMES)
async def test_the_third_tap_after_start_is_a_move(database, game, language):
    async with Evening(database, validate=False) as evening:
        [anna] = strangers(evening, 1, language)
        await evening.say(anna, anna.dm, "/start")
        assert len(anna.dm.last.buttons) <= 6 + len(GAMES)
        for key in (f"{game}-title", "button-play-easy"):
            shown = anna.dm.last
            await evening.tap(anna, shown, shown.button(evening.words(language, key)))
        hand = anna.dm.last
        await evening.tap(anna, hand, move_buttons(hand)[0])
        table = await evening.table()
        assert table.players[table.seat_of(anna.id)].own_moves == 1
        assert rings(evening, anna.dm) == 0
        assert hand.button(evening.words(language, "button-undo"))


@LANGUAGES
def test_the_command_menus_are_short_and_help_has_the_rest(language):
    assert max(len(catalogue().menu(private)) for private in (True, False)) <= 10
    listed = locales()[language]("help-commands")
    unlisted = {name for name in catalogue().commands if f"/{name}" not in listed}
    assert unlisted == {"start", "help", "owner"}  # to anyone but an owner, the last does not exist


async def test_rules_read_in_a_game_lead_back_to_the_hand(database):
    async with Evening(database, validate=False) as evening:
        [anna] = strangers(evening, 1)
        await evening.say(anna, anna.dm, "/newgame pearls")
        for key in ("play-easy", "more", "rules", "fine-points", "back-to-the-game"):
            await evening.press(anna, anna.dm, f"button-{key}")
        assert anna.dm.last is turn_message(anna)


async def test_join_under_a_full_lobby_points_to_another_table(database):
    async with Evening(database, validate=False) as evening:
        group, (anna, *_, seventh) = await evening.lobby("pearls", 6, bystanders=1)
        await evening.unfold_options(anna, group)
        assert "Another table" in (await evening.press(seventh, group, "button-join")).text
        await evening.press(seventh, group, "button-another-table")
        assert len(await live_tables(evening)) == 2


async def test_friends_are_rung_for_their_turns_and_for_what_the_other_did(database):
    async with Evening(database, validate=False) as evening:
        anna, boris = await invited(evening, "pearls", 2)
        clara = evening.telegram.add_user("Clara")
        await follow(evening, clara, link_of(anna))
        await evening.say(clara, clara.dm, "/leave")
        assert [rings(evening, person.dm) for person in (anna, boris, clara)] == [2, 0, 0]

        await evening.press(anna, anna.dm, "button-youngest")
        await evening.press(anna, anna.dm, "button-begin")
        assert turn_message(anna).silent
        await evening.skip_to_result(anna.dm, [anna, boris])
        [(table, record)] = await evening.games()
        last = table.players[record.log[-1]["seat"]].person
        assert all(person.dm.last.silent == (person.id == last) for person in (anna, boris))


async def test_friends_with_no_group_hear_of_no_admins_and_can_play_again_after_a_stop(database):
    async with Evening(database, validate=False) as evening:
        anna, boris = await invited(evening, "pearls", 2)
        await evening.say(anna, anna.dm, "/begin")
        await evening.insist(boris, boris.dm, "/endgame")
        assert boris.dm.last.text == evening.words("en", "not-the-host", name="Anna")
        await evening.insist(anna, anna.dm, "/endgame")
        assert (anna.dm.last.silent, boris.dm.last.silent) == (True, False)
        await evening.press(boris, boris.dm, "button-rematch")
        [second] = await live_tables(evening)
        assert (second.kind, second.phase) == (Kind.INVITED, Phase.LOBBY)


async def test_a_name_goes_to_the_guest_whom_a_button_has_seated(database):
    async with Evening(database, validate=False) as evening:
        [anna] = strangers(evening, 1)
        await evening.say(anna, anna.dm, "/start")
        await evening.press(anna, anna.dm, "button-one-phone")
        await says(evening, anna, anna.dm, "/addguest Masha", "/addguest", "/addguest Petya")
        [table] = await live_tables(evening)
        assert [player.name for player in table.players] == ["Anna", "Masha", "", "Petya"]


async def test_on_one_phone_the_child_gets_the_first_move_without_opening_the_options(database):
    async with Evening(database, validate=False) as evening:
        [anna] = strangers(evening, 1)
        await evening.say(anna, anna.dm, "/addguest Masha")
        for label in ("Pearls", "Youngest: Masha"):
            await evening.tap(anna, anna.dm.last, anna.dm.last.button(label))
        assert evening.words("en", "lobby-starts", name="Masha") in anna.dm.last.text


async def test_one_phone_tapped_twice_seats_one_guest_and_closes_in_silence(database):
    async with Evening(database, validate=False) as evening:
        [anna] = strangers(evening, 1)
        await evening.say(anna, anna.dm, "/start")
        for _ in range(2):
            await evening.press(anna, anna.dm, "button-one-phone")
        [home] = await live_tables(evening)
        assert len(home.players) == 2
    for table, rung in ((home, False), (home.with_admission(invitation="a link"), True)):
        [closing] = messages_for(
            TableChange(table, table.stopped(Ending.IDLE), None, Origin.CHAT, 0)
        )
        assert closing.facts["rings"] == rung


async def test_old_buttons_and_stray_commands_leave_the_hand_in_play_in_sight(database):
    async with Evening(database, validate=False, pace=0, **NO_LIMITS) as evening:
        [anna] = strangers(evening, 1)
        await evening.say(anna, anna.dm, "/newgame pearls")
        await evening.press(anna, anna.dm, "button-lesson")
        await evening.press(anna, anna.dm, "button-play-easy")
        assert anna.dm.last is turn_message(anna)

        result = await evening.skip_to_result(anna.dm, [anna])
        [(played, record)] = await evening.games()
        at = next(at for at, entry in enumerate(record.log) if entry.get("seat") == 0)
        for data in ("again:{}", "retry:{}:{}", "retry:{}:{}", "again:{}"):
            await evening.tap(anna, result, data.format(played.id, at))
            assert anna.dm.last is turn_message(anna)
        assert "Against the computer" in anna.dm.last.text

        await evening.say(anna, anna.dm, "/addbot")  # at neither table can it work
        assert anna.dm.last.text == evening.words("en", "refused-under-way")
