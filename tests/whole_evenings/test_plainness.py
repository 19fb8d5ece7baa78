"""At each moment it is plain whose turn it is, what can be done, and what it costs."""

import re

from games.kit.game import winners
from tests.support.evening import Evening, table_message, turn_message, with_button


def last_line(message):
    return message.text.splitlines()[-1]


def rings(evening, chat):
    sent = (call for call in evening.sent_to(chat) if call.method.startswith("send"))
    return sum(not call.params["disable_notification"] for call in sent)


async def test_a_caption_says_whose_turn_it_is_and_where_to_move(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.game("pearls", 2)
        for _ in range(2):
            mover = evening.mover(people)
            [other] = [person for person in people if person is not mover]
            assert last_line(table_message(group)) == f"👉 {mover.name}, your turn: tap My hand."
            assert other.dm.last.text.startswith(f"Waiting for {mover.name}… · 👥 Family")
            await evening.move(people)
        await evening.insist(people[0], group, "/endgame")
        assert not any("your turn" in message.text for message in group.messages)


async def test_a_lobby_names_whoever_has_tapped_join_but_not_start(database):
    async with Evening(database, validate=False) as evening:
        group, (anna, boris) = await evening.family(2, started=False)
        await evening.say(anna, group, "/newgame pearls")
        lobby = table_message(group)
        tap = await evening.tap(boris, lobby, lobby.button(evening.words("en", "button-join")))
        assert "Still to tap Start in our private chat: Boris" in lobby.text
        boris.open_link(tap.url)
        await evening.settle()
        assert "Still to tap" not in lobby.text


async def test_a_full_lobby_invites_nobody_else(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.lobby("pearls", 5)
        assert "Tap Join" in last_line(table_message(group))
        await evening.say(people[0], group, "/addbot easy")
        assert last_line(table_message(group)) == "👉 The table is full. Anna, tap Begin."


async def test_a_game_rings_for_turns_alone_and_leads_on_to_a_rematch(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.lobby("pearls", 2)
        group.forbid_photos()
        await evening.press(people[0], group, "button-begin")
        await evening.play_out(group)

        players = (await evening.table()).players
        assert rings(evening, group) == 2
        assert [rings(evening, person.dm) for person in people] == [p.own_moves for p in players]
        assert people[0].dm.last.button("Rematch")

        await evening.press(people[0], group, "button-rematch")
        assert rings(evening, group) == 2
        played = await evening.table()
        won = {players[seat].name for seat in winners(played.rules, played.state)}
        wins = " · ".join(f"{person.name} {int(person.name in won)}" for person in people)
        assert last_line(people[1].dm.last) == f"Wins after one game: {wins}"


async def test_a_hand_that_is_asked_for_comes_silently(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.game("pearls", 2)
        mover = evening.mover(people)
        await evening.press(mover, group, "button-my-hand")
        assert mover.dm.last is turn_message(mover)
        assert rings(evening, mover.dm) == 1
        await evening.move(people, 2)
        assert rings(evening, mover.dm) == 2


async def test_a_notification_says_why_it_came(database):
    async with Evening(database, validate=False) as evening:
        _, people = await evening.game("pearls", 2)
        mover = evening.mover(people)
        assert mover.dm.last.text.splitlines()[0] == "▶️ Your turn · 👥 Family"
        await evening.move(people)
        assert "Your turn" not in mover.dm.last.text


async def test_the_only_person_at_a_table_is_rung_only_when_they_may_have_looked_away(database):
    async with Evening(database, validate=False, turn_seconds=60) as evening:
        group, [anna] = await evening.lobby("pearls", 1)
        for command in ("/addbot easy", "/begin"):
            await evening.say(anna, group, command)
        for _ in range(3):
            await evening.move([anna])
        assert rings(evening, anna.dm) == 1

        await evening.wait(65)
        assert rings(evening, anna.dm) == 3  # the reminder, and the turn after the missed one
        missed = evening.words("en", "hand-missed")
        assert missed in turn_message(anna).text
        await evening.move([anna])
        assert missed not in turn_message(anna).text
        assert rings(evening, anna.dm) == 3


async def test_ending_a_game_warns_of_the_loss_once_there_can_be_one(database):
    async with Evening(database, validate=False) as evening:
        _, people = await evening.game("pearls", 2)
        anna, table = people[0], await evening.table()
        for moves, warned in ((4, False), (2, True)):
            await evening.move(people, moves)
            await evening.press(anna, anna.dm, "button-more")
            await evening.press(anna, anna.dm, "button-end")
            question = with_button(anna.dm, f"ended:{table.id}")[-1]
            assert ("counts as a loss" in question.text) == warned
            await evening.press(anna, anna.dm, "button-close")


async def test_a_solo_game_speaks_of_no_host_and_its_end_is_at_the_bottom(database):
    async with Evening(database, validate=False) as evening:
        anna = evening.telegram.add_user("Anna")
        await evening.say(anna, anna.dm, "/newgame pearls")
        await evening.press(anna, anna.dm, "button-play-easy")
        await evening.wait(10)
        await evening.press(anna, anna.dm, "button-play-easy")
        assert "You already have a game against the computer." in anna.dm.last.text
        await evening.say(anna, anna.dm, "/endgame")
        assert last_line(anna.dm.last) == evening.words("en", "stopped-by", name="Anna")
        assert not turn_message(anna)


async def test_a_result_has_each_score_beside_its_name_and_the_ladder_apart(database):
    async with Evening(database, validate=False) as evening:
        group, _ = await evening.game("pearls", 2)
        group.forbid_photos()
        result = await evening.skip_to_result(group)
        for name in ("Anna", "Boris"):
            entry = rf"\d\. . {name} · −?\d+ points?\n\d+\sbanked.*\n✨ .*\n🏅 .* on the ladder"
            assert re.search(entry, result.text), result.text
