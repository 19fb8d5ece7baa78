"""People: getting a seat, and beginning."""

import pytest

from table.model import Ending, Phase
from tests.support.evening import table_message, turn_message
from tests.support.scenes import MINUTE, Scene, hand, said, tap_on_table


async def lobby_with_a_stranger(scene, **kind):
    """Anna's lobby, and Boris, who has never started the bot."""
    group, (anna,) = await scene.lobby("pearls", 1, **kind)
    boris = scene.telegram.add_user("Boris")
    boris.join(group)
    return group, anna, boris


@pytest.mark.parametrize("supergroup", [False, True])
async def test_join_leads_a_stranger_to_the_private_chat_and_start_seats_them(database, supergroup):
    async with Scene(database, validate=True) as scene:
        group, _, boris = await lobby_with_a_stranger(scene, supergroup=supergroup)
        tap = tap_on_table(boris, group, "Join")
        await scene.settle()
        assert await scene.seated(group) == ["Anna"]

        boris.open_link(tap.url)
        await scene.settle()
        [reply] = said(boris.dm, "")
        assert scene.en("seated") in reply.text
        assert "Boris" in table_message(group).text
        assert await scene.seated(group) == ["Anna", "Boris"]
        ways_back = [button.url for button in reply.buttons if button.url]
        link = f"https://t.me/c/4000000001/{table_message(group).id}"
        assert ways_back == [link] * supergroup


async def test_the_join_command_says_what_to_do_and_nobody_is_dealt_an_unseen_hand(database):
    async with Scene(database) as scene:
        group, anna, boris = await lobby_with_a_stranger(scene)
        await scene.say(boris, group, "/join")
        assert group.last.text == scene.en("open-the-chat", name="Boris")
        tap = await scene.press(anna, group, "button-begin")
        assert tap.text == scene.en("refused-too-few", missing=1)

        await scene.press(boris, group, "button-open-chat")
        await scene.press(anna, group, "button-begin")
        assert hand(boris).photo


async def test_a_host_whose_private_chat_is_closed_is_led_there_before_the_deal(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.lobby("pearls", 1, started=False)
        await scene.say(anna, group, "/addbot easy")
        assert scene.en("lobby-open-chat", name="Anna") in table_message(group).text

        await scene.press(anna, group, "button-begin")
        assert (await scene.table_in(group)).phase is Phase.LOBBY
        assert scene.en("seated-host") in anna.dm.last.text
        await scene.press(anna, group, "button-begin")
        assert turn_message(anna)


@pytest.mark.parametrize("hidden", [False, True], ids=["members known", "members hidden"])
async def test_a_forwarded_link_seats_no_outsider_and_nobody_banned(database, hidden):
    async with Scene(database) as scene:
        group, anna, boris = await lobby_with_a_stranger(scene)
        group.hides_members = hidden
        clara, outsider = scene.telegram.add_user("Clara"), scene.telegram.add_user("Dima")
        clara.join(group)
        tap, _ = (tap_on_table(person, group, "Join") for person in (boris, clara))
        await scene.settle()
        anna.ban(group, boris)
        await scene.settle()

        for person in (outsider, boris, clara):
            person.open_link(tap.url)
        await scene.settle()
        assert outsider.dm.last.text == boris.dm.last.text == scene.en("not-in-the-group")
        assert await scene.seated(group) == ["Anna", "Clara"]


async def test_a_link_opened_too_late_says_so(database):
    async with Scene(database) as scene:
        group, anna, boris = await lobby_with_a_stranger(scene)
        tap = tap_on_table(boris, group, "Join")
        await scene.say(anna, group, "/addbot easy")
        await scene.insist(anna, group, "/begin")
        boris.open_link(tap.url)
        await scene.settle()
        assert boris.dm.last.text == scene.en("refused-begun")


async def test_a_bystander_changes_nothing_and_is_told_who_may(database):
    async with Scene(database) as scene:
        group, (anna, _, clara) = await scene.lobby("pearls", 2, bystanders=1)
        lobby, before = table_message(group), await scene.table_in(group)
        not_theirs = [b for b in lobby.buttons if b.data and not b.data.startswith("join:")]
        taps = [clara.tap(lobby, button) for button in not_theirs]
        await scene.settle()
        assert {tap.text for tap in taps} == {scene.en("refused-not-seated")}
        assert await scene.table_in(group) == before

        await scene.press(anna, group, "button-begin")
        before = await scene.table()
        for command, reply in (
            ("/endgame", scene.en("not-in-charge", name="Anna")),
            ("/kick", scene.en("not-in-charge", name="Anna")),
            ("/pause", scene.en("refused-not-seated")),
            ("/leave", scene.en("refused-not-seated")),
            ("/hand", scene.en("watch-instead")),
            ("/join", scene.en("no-seat-begun")),
        ):
            await scene.say(clara, group, command)
            assert group.last.text == reply, command
        assert await scene.table() == before


async def test_seated_players_may_begin_a_minute_after_the_host_was_last_seen(database):
    async with Scene(database) as scene:
        group, (_, boris) = await scene.lobby("pearls", 2)
        tap = await scene.press(boris, group, "button-begin")
        assert tap.text.startswith("The host begins the game.")
        assert not await scene.games()

        await scene.wait(MINUTE)
        await scene.press(boris, group, "button-begin")
        assert (await scene.table()).phase is Phase.PLAYING


async def test_an_idle_lobby_expires_after_half_an_hour(database):
    async with Scene(database) as scene:
        group, _ = await scene.lobby("pearls", 2)
        lobby = table_message(group)
        await scene.wait(29 * MINUTE)
        assert (await scene.table_in(group)).live
        await scene.wait(MINUTE)
        assert lobby.text == scene.en("lobby-expired")
        assert [button.text for button in lobby.buttons] == [scene.en("button-new-game")]
        assert (await scene.table_in(group)).stop.ending is Ending.IDLE


async def test_an_idle_lobby_gives_way_to_a_new_game_after_five_minutes(database):
    async with Scene(database) as scene:
        group, (_, boris) = await scene.lobby("pearls", 1, bystanders=1)
        await scene.say(boris, group, "/newgame 12")
        assert group.last.text == scene.en("running-lobby")
        old = table_message(group)

        await scene.wait(5 * MINUTE)
        await scene.say(boris, group, "/newgame 12")
        assert old.text == scene.en("lobby-expired")
        assert await scene.seated(group) == ["Boris"]


async def test_the_next_person_hosts_a_lobby_and_the_last_one_closes_it(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 1, bystanders=1)
        await scene.say(anna, group, "/addbot")
        await scene.say(boris, group, "/join")
        lobby = table_message(group)

        await scene.press(anna, group, "button-leave")
        assert "Boris · host" in lobby.text
        assert "Anna" not in lobby.text
        await scene.say(boris, group, "/leave")
        assert lobby.text == scene.en("lobby-closed")
        assert (await scene.table_in(group)).phase is Phase.CLOSED


@pytest.mark.parametrize("disguise", ["anonymously", "as_channel"])
async def test_a_sender_who_is_no_person_opens_a_lobby_and_takes_no_seat(database, disguise):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.family(2, supergroup=True)
        await scene.say(anna, group, "/newgame pearls", **{disguise: True})
        assert scene.en("lobby-empty") in table_message(group).text
        await scene.say(anna, group, "/join", **{disguise: True})
        assert group.last.text == scene.en("not-a-person")
        assert await scene.seated(group) == []

        await scene.press(boris, group, "button-join")
        assert "Boris · host" in table_message(group).text
        await scene.insist(anna, group, "/endgame", **{disguise: True})
        assert (await scene.table_in(group)).live == (disguise == "as_channel")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_any_name_is_shown_as_text_cut_to_fit_and_told_apart(database, language):
    names = (
        ("<b>x</b> & _y_", None, "<b>x<∕b> & _y_"),
        ("🐙" * 64, None, "🐙" * 7 + "…"),
        ("\u202eשרה\u200f", None, "שרה"),
        ("\u200b\u3164\u2800\ufe0f", None, {"en": "Player 4", "ru": "Игрок 4"}[language]),
        ("Sasha", None, "Sasha"),
        ("Sasha", "Popov", "Sasha Popov"),
        ("sasha\ufe0f", None, "sasha\ufe0f 2"),
        ("🤖 /endgame @all", None, "∕endgame ＠all"),
    )
    async with Scene(database, validate=True) as scene:
        people = [scene.telegram.add_user(n, language, last_name=last) for n, last, _ in names]
        group = scene.telegram.add_group("<i>Us</i> & co", people)
        group.forbid_photos()
        for person in people:
            person.say(person.dm, "/start")
        people[0].add_bot(group)
        await scene.settle()
        await scene.say(people[0], group, "/newgame 12")
        for person in people[1:]:
            await scene.press(person, group, "button-join")
        lobby = table_message(group).text
        await scene.press(people[0], group, "button-begin")

        shown = [name for _, _, name in names]
        await scene.tap(people[0], hand(people[0]), "set:pictures:0")
        await scene.say(people[0], people[0].dm, "/hand")
        assert [name for name in shown if name not in lobby] == []
        assert "\u202e" not in lobby
        shown[3] = shown[3].replace("4", str(1 + (await scene.table()).seat_of(people[3].id)))
        for text in (table_message(group).text, hand(people[0]).text):
            assert [name for name in shown if name not in text] == []
            assert "\u202e" not in text
        assert "<i>Us<∕i> & co" in hand(people[0]).text
        await scene.say(people[0], group, "/kick")
        assert sorted(button.text for button in group.last.buttons[:-1]) == sorted(shown[1:])

        await scene.insist(people[1], group, "/endgame")
        assert shown[0] in group.last.text
        tap = await scene.tap(people[1], group.last, "end:1")
        assert shown[0] in tap.text
