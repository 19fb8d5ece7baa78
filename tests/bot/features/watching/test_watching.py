"""A member with no seat follows a game from their private chat, and never sees a hand."""

import pytest

from bot.framework.table_references import reference_to
from tests.support.databases import QuickSqliteFile
from tests.support.evening import Evening, table_message
from tests.whole_evenings.test_no_leak import SAME_TIME, stacked, swap_hand_with_bottom_of_pile


async def follow_watch_link(evening, person):
    await evening.say(person, person.dm, f"/start watch_{reference_to(await evening.table())}")
    return person.dm.last


async def test_a_member_reads_the_moves_and_a_move_costs_them_no_message(database):
    async with Evening(database, validate=False) as evening:
        group, (*players, clara) = await evening.game("pearls", 2, bystanders=1)
        await evening.move(players, 2)
        clara.open_link((await evening.tap(clara, table_message(group), "watch:1")).url)
        await evening.settle()
        read, since = clara.dm.last.text, len(evening.calls)
        assert "Anna" in read and "Boris" in read

        await evening.move(players)
        assert not evening.sent_to(clara.dm, since)
        await evening.press(clara, clara.dm, "button-refresh")
        assert clara.dm.last.text.startswith(read + "\n")


async def test_the_results_link_leads_a_watcher_through_the_game(database):
    async with Evening(database, validate=False) as evening:
        group, (*players, clara) = await evening.game("pearls", 2, bystanders=1)
        await evening.skip_to_result(group, players)
        await evening.say(clara, clara.dm, f"/start review_{reference_to(await evening.table())}")
        assert clara.dm.last.photo and clara.dm.last.text.startswith("The deal")
        await evening.press(clara, clara.dm, "button-step-on")
        assert clara.dm.last.text.startswith("Step 1 of")
        await evening.tap(clara, clara.dm.last, clara.dm.last.button("⏭"))
        last = (await evening.table()).turn.number - 1
        assert clara.dm.last.text.startswith(f"Step {last} of {last}")


@pytest.mark.parametrize("telegram_says", [True, False])
async def test_only_members_watch(database, telegram_says):
    async with Evening(database, validate=False) as evening:
        group, (*_, clara) = await evening.game("pearls", 2, bystanders=1)
        group.hides_members = not telegram_says
        stranger, refusal = (
            evening.telegram.add_user("Zed"),
            evening.words("en", "watch-members-only"),
        )
        assert (await follow_watch_link(evening, stranger)).text == refusal
        assert (await evening.tap(stranger, stranger.dm.last, "look:step:1:0")).text == refusal
        assert ((await follow_watch_link(evening, clara)).text != refusal) == telegram_says

        await evening.tap(clara, table_message(group), "pause:1:1")  # even one that is refused
        await evening.restart()
        moves = await follow_watch_link(evening, clara)
        assert moves.buttons
        clara.leave(group)
        await evening.settle()
        assert (await evening.tap(clara, moves, moves.buttons[0])).text == refusal


async def test_a_table_with_no_group_has_no_watchers(database):
    async with Evening(database, validate=False) as evening:
        _, (anna, boris) = await evening.family(2)
        await evening.tap(anna, anna.dm.last, "play:pearls:easy:1")
        assert (await evening.table()).live
        for table in (1, 2):
            tap = await evening.tap(boris, boris.dm.last, f"look:moves:{table}:0")
            assert tap.text == evening.words("en", "watch-members-only")


async def what_is_shown(path, change):
    environment = {"games": stacked("pearls", change)}
    async with Evening(
        QuickSqliteFile(path), validate=False, environment=environment, starts_at=SAME_TIME
    ) as evening:
        group, (anna, *_) = await evening.lobby("pearls", 2, bystanders=1)
        await evening.say(anna, group, "/addguest Mia")
        await evening.say(anna, group, "/begin")
        shown = []
        for person in group.members:
            message = await follow_watch_link(evening, person)
            await evening.tap(person, message, "look:step:1:0")
            assert person.dm.last.photo
            await evening.restart()
            await evening.say(person, person.dm, "/settings")
            await evening.tap(person, person.dm.last, "set:pictures:0")
            await evening.tap(person, person.dm.last, "look:step:1:0")
            steps = [m for m in person.dm.messages if m.text.startswith("The deal")]
            assert len(steps) == 2
            shown += [(m.text, m.photo and m.photo.content) for m in steps]
        return shown


async def test_hidden_cards_change_nothing_that_is_shown_even_to_a_player(tmp_path):
    one = await what_is_shown(tmp_path / "one", lambda deal: None)
    assert one == await what_is_shown(tmp_path / "other", swap_hand_with_bottom_of_pile)
