"""A slip of the thumb isn't final: a move can be confirmed first, or taken back."""

from dataclasses import replace

import pytest

from games.kit.record import last_position
from table.outcomes import winners
from tests.support.evening import NO_LIMITS, move_buttons, turn_message, with_button
from tests.support.scenes import Scene, a_move, hand


async def solo(scene, game="pearls", opponents=1, language="en"):
    anna = scene.telegram.add_user("Anna", language)
    await scene.say(anna, anna.dm, "/start")
    await scene.tap(anna, anna.dm.last, f"play:{game}:easy:{opponents}")
    return anna


async def move(scene, person):
    """Gives the button that made it."""
    while not (button := move_buttons(turn_message(person))[0]).data.startswith("m:"):
        await scene.tap(person, turn_message(person), button)
    await scene.tap(person, turn_message(person), button)
    return button


@pytest.mark.parametrize(("game", "opponents"), [("pearls", 1), ("twelve-days", 2)])
async def test_undo_takes_back_my_move_and_no_earlier_button_comes_alive(database, game, opponents):
    async with Scene(database, pace=0, **NO_LIMITS) as scene:
        anna = await solo(scene, game, opponents)
        assert not with_button(anna.dm, "undo:")
        await scene.insist(anna, anna.dm, "/undo")
        assert anna.dm.last.text == scene.en("refused-nothing-to-undo")

        before = await scene.table()
        old = [await move(scene, anna), *move_buttons(turn_message(anna))]
        undo = hand(anna).button("Undo")
        await scene.tap(anna, hand(anna), undo)
        question = anna.dm.last
        taps = [anna.tap(question, question.button("Yes")) for _ in range(2)]
        await scene.settle()
        assert [tap.text for tap in taps] == [scene.en("undone"), scene.en("refused-stale")]
        [(table, record)] = await scene.games()
        assert table.state == before.state == last_position(record)
        assert not with_button(anna.dm, "undo:")

        for again in (False, True):  # at the same turn's number, and at the next
            if again:
                await move(scene, anna)
            taps = [anna.tap(hand(anna), button) for button in (*old, undo)]
            await scene.settle()
            assert {tap.text for tap in taps} == {scene.en("refused-stale")}
        await scene.insist(anna, anna.dm, "/undo")
        assert anna.dm.last is turn_message(anna)


async def test_a_game_with_an_undo_has_no_best_score_and_cannot_be_undone_once_over(database):
    async with Scene(database, pace=0, **NO_LIMITS) as scene:
        anna = await solo(scene)
        await scene.tap(anna, anna.dm.last, "set:pictures:0")
        await move(scene, anna)
        await scene.insist(anna, anna.dm, "/undo")
        await scene.play_out(anna.dm, [anna])
        [(table, record)] = await scene.games()
        assert last_position(record) == table.state
        assert await scene.rows("SELECT games, best_score FROM tallies") == [(1, None)]
        lost = 0 not in winners(table)
        assert await scene.rows("SELECT games, wins FROM level_records") == [(1, 0)] * lost
        assert (await scene.tap(anna, anna.dm.last, "undo:1:")).text == scene.en("refused-over")


async def test_undo_never_crosses_a_deal(database):
    async with Scene(database, pace=0, **NO_LIMITS) as scene:
        anna = await solo(scene, "twelve-days", 2)
        await scene.tap(anna, anna.dm.last, "set:pictures:0")
        while (await scene.table()).deal.number == 1:
            await move(scene, anna)
        assert not with_button(anna.dm, "undo:")
        tap = await scene.tap(anna, hand(anna), "undo:1:")
        assert tap.text == scene.en("refused-nothing-to-undo")


async def test_a_stand_in_is_no_computer_to_undo_against(database):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        await scene.move([first])
        await scene.tap(second, hand(second), f"left:1:{(await scene.table()).seat_of(second.id)}")
        await scene.insist(first, group, "/undo")
        assert group.last.text == scene.en("refused-undo-with-people")
        assert not with_button(first.dm, "undo:")


async def test_released_buttons_work_only_at_an_old_table_until_its_first_undo(database):
    async with Scene(database, pace=0, **NO_LIMITS) as scene:
        anna = await solo(scene)
        table = await scene.table()
        released = f"m:1:{table.turn.number}:{a_move(anna)[1].data.split(':')[3]}"

        async def answer():
            tap = anna.tap(hand(anna), released)
            await scene.settle()
            return tap.text

        assert await answer() == scene.en("refused-out-of-date")
        async with scene.store().writing() as tx:
            await tx.tables.save(table, replace(table.with_turn(stamp=0), stamp=""), scene.now())
        assert await answer() == ""
        await scene.insist(anna, anna.dm, "/undo")
        assert (await scene.table()).turn.number == table.turn.number
        assert await answer() == scene.en("refused-out-of-date")


@pytest.mark.parametrize(
    ("game", "opponents", "language"), [("pearls", 1, "ru"), ("twelve-days", 2, "en")]
)
async def test_asking_first_shows_the_cards_and_moves_only_on_yes(
    database, game, opponents, language
):
    async with Scene(database, pace=0, **NO_LIMITS) as scene:
        anna = await solo(scene, game, opponents, language)
        await scene.say(anna, anna.dm, "/settings")
        await scene.press(anna, anna.dm, "button-confirming", value="off")
        turn, menu, picture = await scene.turn(), hand(anna).buttons, hand(anna).photo.content
        assert not with_button(anna.dm, "m:")
        assert not any(button.text.endswith("…") for button in move_buttons(hand(anna))[:1])

        await scene.tap(anna, hand(anna), menu[0])
        assert scene.words(language, "confirm-move") in hand(anna).text
        assert hand(anna).photo.content != picture
        await scene.press(anna, anna.dm, "button-other-move")
        assert (await scene.turn(), hand(anna).buttons) == (turn, menu)
        assert hand(anna).photo.content == picture

        await scene.tap(anna, hand(anna), menu[0])
        await scene.tap(anna, *a_move(anna))
        assert await scene.turn() > turn


async def test_asking_first_is_offered_on_one_turn_of_a_first_game(database):
    async with Scene(database, pace=0, **NO_LIMITS) as scene:
        anna = await solo(scene)
        await scene.tap(anna, anna.dm.last, "set:pictures:0")
        offers = 0
        while turn_message(anna):
            offers += bool(with_button(anna.dm, "ask"))
            assert len(turn_message(anna).keyboard) <= 5
            await move(scene, anna)
        assert offers == 1

        boris = await solo(scene)
        while not with_button(boris.dm, "ask"):
            await move(scene, boris)
        await scene.press(boris, boris.dm, "button-offer-confirming")
        assert turn_message(boris)
        assert not with_button(boris.dm, "ask", "m:")
