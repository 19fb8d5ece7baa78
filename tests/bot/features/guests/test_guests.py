"""A child on a parent's phone."""

import asyncio

import pytest

from bot.framework.courier.painter import Painter
from bot.framework.rate_limits import GUESTS
from table.model import Phase, Presence
from tests.support.company import invited, live_tables, lobby_of, names_at, says, strangers, uncover
from tests.support.databases import QuickSqliteFile
from tests.support.evening import Evening, move_buttons, table_message, transcript, turn_message
from tests.support.restoring import backed_up, restore_from
from tests.whole_evenings.test_no_leak import SAME_TIME, content, stacked


@pytest.mark.parametrize(("game", "language"), [("pearls", "en"), ("twelve-days", "ru")])
@pytest.mark.usefixtures("short_games")
async def test_a_family_passes_one_tablet_round_for_two_messages_a_move(database, game, language):
    async with Evening(database, validate=False) as evening:
        [anna] = strangers(evening, 1, language)
        await evening.say(anna, anna.dm, "/start")
        await evening.press(anna, anna.dm, "button-one-phone")
        await evening.say(anna, anna.dm, "/addguest Маша")
        await evening.press(anna, anna.dm, "button-add-guest")
        await evening.tap(anna, lobby_of(anna), f"game:1:{game}")
        await evening.press(anna, anna.dm, "button-begin")
        since = len(evening.calls)
        result = await evening.play_out(anna.dm, [anna], wander=0)

        table = await evening.table()
        assert (table.phase, table.turn_seconds) == (Phase.FINISHED, 0)
        assert (
            "Маша" in result.text
            and evening.words(language, "guest-number", number=2) in result.text
        )
        *hands, _ = evening.sent_to(anna.dm, since)
        assert len(hands) == 2 * sum(player.own_moves for player in table.players)
        assert all(call.method.startswith("edit") for call in hands)

        await evening.press(anna, anna.dm, "button-rematch")
        [second] = await live_tables(evening)
        assert (second.phase, names_at(second)) == (Phase.PLAYING, names_at(table))


async def test_a_table_with_guests_is_friendly(database):
    async with Evening(database, validate=False) as evening:
        group, (anna, boris) = await evening.lobby("pearls", 2)
        await evening.press(boris, group, "button-add-guest")
        await evening.press(anna, group, "button-begin")
        await evening.skip_to_result(group)
        assert not await evening.rows("SELECT * FROM ratings")
        assert await evening.rows("SELECT COUNT(*) FROM results") == [(2,)]
        await evening.press(anna, group, "button-rematch")
        await evening.press(boris, boris.dm, "button-join")
        assert [p.guest_of for p in (await live_tables(evening))[0].players] == [
            None,
            None,
            boris.id,
        ]


async def test_a_guest_can_be_the_youngest_and_is_named_as_text(database):
    async with Evening(database) as evening:
        [anna] = await invited(evening, "pearls", 1)
        await says(evening, anna, anna.dm, "/addguest <b>Ma:sha", "/addbot")
        await evening.press(anna, anna.dm, "button-guest-youngest", name="&lt;b>Ma:sha")
        await evening.press(anna, anna.dm, "button-begin")
        assert turn_message(anna).text.startswith("📱 Pass the phone to <b>Ma:sha")


async def test_a_hand_is_covered_until_its_tap_and_again_after_the_move(database):
    async with Evening(database) as evening:
        group, [anna] = await evening.lobby("pearls", 1)
        await says(evening, anna, group, "/addguest Masha", "/begin")
        covered = evening.words("en", "peek-covered")
        for _ in range(2):
            table = await evening.table()
            code = table.rules.move_code(table.rules.legal(table.state)[0])
            blind = await evening.tap(anna, turn_message(anna), f"m:1:{table.turn.number}:{code}")
            assert blind.text == evening.words("en", "refused-covered")
            assert (await evening.tap(anna, table_message(group), "peek:1")).text == covered
            old = move_buttons(turn_message(anna))[0]
            await uncover(evening, anna)
            assert table.players[table.to_move].name in turn_message(anna).text.splitlines()[0]
            assert (await evening.tap(anna, table_message(group), "peek:1")).text != covered
            await evening.move([anna])
            stale = await evening.tap(anna, turn_message(anna), old)
            assert stale.text == evening.words("en", "refused-stale")


@pytest.mark.parametrize("cause", ["switched off", "not drawn in time"])
async def test_a_hand_that_loses_its_picture_comes_back_covered(database, monkeypatch, cause):
    """No edit can take a picture away, and a new message makes a notification."""
    async with Evening(database) as evening:
        [anna] = await invited(evening, "pearls", 1)
        await says(evening, anna, anna.dm, "/addguest Masha", "/begin", "/settings")
        settings, pictured, since = anna.dm.last, turn_message(anna), len(evening.calls)
        if cause == "not drawn in time":
            monkeypatch.setattr(Painter, "draw", lambda *_, **__: asyncio.sleep(0))
        await uncover(evening, anna)
        if cause == "switched off":
            await evening.tap(anna, settings, "set:pictures:0")

        sent = [c for c in evening.sent_to(anna.dm, since) if c.method.startswith("send")]
        assert pictured.photo and not turn_message(anna).photo
        assert [call.params["text"].count("Pass the phone") for call in sent] == [1]
        await uncover(evening, anna)
        assert "Pass the phone" not in turn_message(anna).text


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("where", ["group", "invited"])
async def test_nothing_tells_of_a_guests_cards_but_the_edit_that_uncovers_them(
    tmp_path, where, pictures
):
    """Two games differ only in the guest's hand. Every notification must read the same in both."""

    async def what_arrives(name, swapped):
        guest_seat = []

        def change(deal):
            if swapped is not None:
                deal["hands"][swapped], deal["pile"][-6:] = (
                    deal["pile"][-6:],
                    deal["hands"][swapped],
                )

        games = {"games": stacked("pearls", change)}
        async with Evening(
            QuickSqliteFile(tmp_path / name), environment=games, starts_at=SAME_TIME, validate=False
        ) as evening:
            if where == "group":
                _, people = await evening.lobby("pearls", 2)
            else:
                people = await invited(evening, "pearls", 2)
            anna = people[0]
            if not pictures:
                await evening.tap(anna, anna.dm.last, "set:pictures:0")
            await says(evening, anna, anna.dm, "/addguest Masha", "/begin")
            uncovering = set()
            while not guest_seat:
                table, mover = await evening.table(), evening.mover(people)
                if table.players[table.to_move].guest:
                    guest_seat.append(table.to_move)
                    continue
                if mover is anna:
                    await uncover(evening, anna)
                await evening.tap(mover, turn_message(mover), turn_message(mover).button("Take"))
            await evening.tap(anna, turn_message(anna), "moves:1")
            for sends_it_again in ("/hand", "deleted", "reminder"):
                if sends_it_again == "deleted":
                    message = turn_message(anna)
                    anna.delete(message)
                    await evening.tap(anna, message, move_buttons(message)[0])
                since = len(evening.calls)
                await uncover(evening, anna)
                uncovering.update(range(since, len(evening.calls)))
                if sends_it_again == "reminder":
                    await evening.wait(230)
                else:
                    await evening.say(anna, anna.dm, "/hand")
                assert turn_message(anna).button("Masha")
            told = [
                (at in uncovering, content(call.params))
                for at, call in enumerate(evening.calls)
                if call.carried_out and call.method.startswith(("send", "edit"))
            ]
            return guest_seat[0], told

    seat, one = await what_arrives("one", None)
    _, other = await what_arrives("other", seat)
    assert [a != b for a, b in zip(one, other, strict=True)] == [uncovers for uncovers, _ in one]
    assert sum(uncovers for uncovers, _ in one) == 3


async def test_guests_come_and_go_with_their_person(database):
    async with Evening(database) as evening:
        group, (anna, boris, clara) = await evening.lobby("pearls", 1, bystanders=2)
        for person in (boris, clara):
            await evening.say(person, group, f"/addguest {person.name}kin")
        refused = await evening.press(clara, group, "button-remove-guest", name="Boriskin")
        assert refused.text == evening.words("en", "refused-not-in-charge")
        await evening.insist(clara, group, "/leave")
        assert "Clara" not in table_message(group).text
        await says(evening, anna, group, "/begin")

        async def presence():
            return {p.name: p.presence for p in (await evening.table()).players if p.name != "Anna"}

        await evening.say(boris, boris.dm, "/leave")
        await evening.press(boris, boris.dm, "button-really-leave")
        assert await presence() == {"Boris": Presence.LEFT, "Boriskin": Presence.LEFT}
        await evening.press(boris, boris.dm, "button-back")
        assert await presence() == {"Boris": Presence.HERE, "Boriskin": Presence.HERE}
        await evening.tap(boris, boris.dm.last, "unguest:1:1")
        await evening.press(boris, boris.dm, "button-really-remove")
        assert await presence() == {"Boris": Presence.HERE, "Boriskin": Presence.REMOVED}
        await evening.skip_to_result(group, [anna, boris])


async def test_a_guest_who_misses_two_turns_is_stood_in_for_until_called_back(database):
    async with Evening(database, validate=False, turn_seconds=60) as evening:
        [anna] = await invited(evening, "pearls", 1)
        await says(evening, anna, anna.dm, "/addguest Masha", "/begin")
        while (table := await evening.table()).players[table.seat_of_guest(1)].misses < 2:
            if table.players[table.to_move].guest:
                await evening.wait(62)
            else:
                await uncover(evening, anna)
                await evening.move([anna])
        assert evening.words("en", "guest-away", names="Masha 💤") in turn_message(anna).text
        await evening.press(anna, anna.dm, "button-back")
        assert {player.presence for player in (await evening.table()).players} == {Presence.HERE}


async def test_guests_are_rationed(database):
    async with Evening(database, validate=False) as evening:
        [anna] = await invited(evening, "pearls", 1)
        lobby, taps = lobby_of(anna), []
        for _ in range(GUESTS.at_once + 1):
            taps.append(anna.tap(lobby, await evening.data("guest:1")))
            anna.tap(lobby, await evening.data("unguest:1:1"))
        await evening.settle()
        added, slow = (evening.words("en", key) for key in ("guest-unnamed", "slow-down"))
        assert [tap.text for tap in taps] == [added] * GUESTS.at_once + [slow]


async def test_with_two_lobbies_it_asks_which_and_keeps_the_name(database):
    async with Evening(database) as evening:
        group, [anna] = await evening.lobby("pearls", 1)
        await says(evening, anna, anna.dm, "/invite pearls", "/addguest Мария Ивановна")
        assert evening.words("en", "which-table") in transcript(anna.dm, last=1)
        await evening.tap(anna, anna.dm.last, anna.dm.last.button(group.title))
        assert list(map(names_at, await live_tables(evening))) == [
            ["Anna", "Мария Ивановна"],
            ["Anna"],
        ]


async def test_a_list_too_long_for_a_button_is_seated_whole_at_the_chosen_table(database):
    async with Evening(database, validate=False) as evening:
        group, [anna] = await evening.lobby("pearls", 1)
        names = ["Мария Ивановна", "Пётр Сергеевич", "Анна Павловна"]
        await says(evening, anna, anna.dm, "/invite pearls", f"/addguest {', '.join(names)}")
        await evening.tap(anna, anna.dm.last, anna.dm.last.button(group.title))
        assert list(map(names_at, await live_tables(evening))) == [
            sorted(["Anna", *names]),
            ["Anna"],
        ]


async def test_a_restore_shows_no_cards_to_whoever_has_the_phone_by_then(
    database, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    async with Evening(database, validate=False) as evening:
        [anna] = strangers(evening, 1, "en")
        await says(evening, anna, anna.dm, "/addguest Masha")
        await evening.tap(anna, lobby_of(anna), "game:1:pearls")
        await evening.press(anna, anna.dm, "button-begin")
        covered = turn_message(anna).photo.content
        await uncover(evening, anna)
        backup = await backed_up(evening, tmp_path / "backup.db")
        await evening.move([anna])
        await restore_from(evening, backup)
        assert turn_message(anna).photo.content == covered
        await uncover(evening, anna)
