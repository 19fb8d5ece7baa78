"""Two games that differ only in cards hidden from a viewer look the same to that viewer."""

import re
from types import SimpleNamespace

import pytest

from bot.framework.screens.reader import Reader
from games.catalogue import GAMES
from playground.files import Upload
from tests.storage.kit import store_in
from tests.support.databases import SqliteFile
from tests.support.evening import CHRISTMAS_EVE, DRAWN, Evening, turn_message
from tests.table.test_table import ANNA, BORIS, begun

SAME_TIME = CHRISTMAS_EVE + 0.00123  # buttons carry the second, so no event may fall on its edge


def stacked(game_id, change):
    """The game, with each deal tampered with after the shuffle."""

    class Stacked(type(GAMES[game_id])):
        def deal(self, state, rng):
            entry = super().deal(state, rng)
            change(entry["deal"])
            return entry

    return {game_id: Stacked()}


def swap_hand_with_bottom_of_pile(deal):
    deal["hands"][1], deal["pile"][-6:] = deal["pile"][-6:], deal["hands"][1]


def dealt(last_hand):
    def change(deal):
        deal["hands"] = [
            [3, 4, 5, 5, 6, 7, 7, 8, 8, 9, 9, 9],
            [6, 6, 6, 7, 7, 8, 8, 9, 9, 9, 10, 10],
            last_hand,
        ]

    return change


def content(params):
    """Without the random name under which a picture is attached."""
    pictures = [value.content for value in params.values() if isinstance(value, Upload)]
    rest = {name: value for name, value in params.items() if not isinstance(value, Upload)}
    return re.sub(r"attach://\w+", "", repr(rest)), pictures


async def what_chats_get(path, games, play, switch=None):
    [game] = games
    async with Evening(
        SqliteFile(path), environment={"games": games, **DRAWN}, starts_at=SAME_TIME
    ) as evening:
        began = evening.now()
        group, people = await evening.lobby(game, 3)
        if switch:
            await evening.press(people[0], group, f"{game}-option-{switch[0]}", value=switch[1])
        await evening.press(people[0], group, "button-begin")
        await play(evening, people)

        assert all(person.dm.last.photo.width == 720 for person in people)

        def shown(chat):
            return [
                (round(call.at - began, 3), call.method, content(call.params))
                for call in evening.sent_to(chat)
            ]

        seated = [evening.telegram.users[p.person] for p in (await evening.table()).players]
        return [shown(chat) for chat in (group, *(person.dm for person in seated))]


async def take_once_each(evening, people):
    for _ in people:
        mover = evening.mover(people)
        await evening.tap(mover, turn_message(mover), turn_message(mover).button("Take"))


async def lead_singles_and_pass(evening, people):
    """The third player passes throughout: by choice with one hand, by need with the other."""
    for _ in range(8):
        table, mover = await evening.table(), evening.mover(people)
        view = table.rules.view(table.state, table.to_move, {})
        move = () if view.trick else (12,) if table.to_move == 2 else view.legal[0]
        if view.trick and table.to_move == 0 and len(view.legal) > 1:
            move = view.legal[0]
        await evening.tap(
            mover, turn_message(mover), f"m:1:{table.turn.number}:{table.rules.move_code(move)}"
        )
    assert (await evening.table()).turn.number > 8


@pytest.mark.parametrize("switch", [None, ("open_scores", "off")])
async def test_pearls(tmp_path, switch):
    one, other = [
        await what_chats_get(tmp_path / name, stacked("pearls", change), take_once_each, switch)
        for name, change in (("one", lambda deal: None), ("other", swap_hand_with_bottom_of_pile))
    ]
    assert [a == b for a, b in zip(one, other, strict=True)] == [True, True, False, True]


@pytest.mark.parametrize("quick_passes", [False, True])
async def test_twelve_days_gives_nothing_away_but_by_quick_passes(tmp_path, quick_passes):
    low, high = [1, 2, 2, 3, 4, 10, 10, 11, 11, 12, 12, 12], [11] * 6 + [12] * 6
    switch = None if quick_passes else ("quick_passes", "on")
    one, other = [
        await what_chats_get(
            tmp_path / name, stacked("twelve-days", dealt(hand)), lead_singles_and_pass, switch
        )
        for name, hand in (("one", low), ("other", high))
    ]
    same = [a == b for a, b in zip(one, other, strict=True)]
    assert same == [not quick_passes] * 3 + [False]


@pytest.mark.parametrize(("chat_id", "seat"), [(-1, None), (ANNA, 0), (BORIS, 1)])
async def test_a_reply_is_drawn_for_its_chat_and_not_for_whoever_asked(database, chat_id, seat):
    pending = SimpleNamespace(chat_id=chat_id, person_id=ANNA, personal=None)
    async with store_in(database) as store, store.writing() as tx:
        scene = await Reader(None, tx, pending, None).scene_of(begun())
    assert scene.table_view.view.seat == seat
