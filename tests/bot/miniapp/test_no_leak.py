"""Two games that differ only in cards hidden from a person send their page the same bytes."""

import pytest

from tests.bot.miniapp.kit import AppEvening
from tests.support.databases import QuickSqliteFile
from tests.whole_evenings.test_no_leak import (
    SAME_TIME,
    dealt,
    stacked,
    swap_hand_with_bottom_of_pile,
)


async def what_pages_get(path, games, choose, switch=None):
    """Every byte, for each seat: the stream, a second one opened late, and every answer."""
    [game] = games
    async with AppEvening(
        QuickSqliteFile(path), environment={"games": games}, starts_at=SAME_TIME
    ) as evening:
        group, people = await evening.lobby(game, 3)
        if switch:
            await evening.press(people[0], group, f"{game}-option-{switch[0]}", value=switch[1])
        await evening.press(people[0], group, "button-begin")
        seated = [evening.telegram.users[p.person] for p in (await evening.table()).players]
        pages = [await (await evening.page(person)).open() for person in seated]
        for page in pages:
            page.frozen = True  # its beats would race with the requests below
        for _ in range(6):
            table = await evening.table()
            move = table.rules.move_to_json(choose(table))
            assert (await pages[table.to_move].move(move))[0] == 200
            await evening.settle()
            for page in pages:
                await page.move({"pass": "perhaps"})
                await page.ask("moves")
        for page in pages:
            await page.open()
        heard = [b"".join(page.heard) for page in pages]
        for secret in (*(person.id for person in people), abs(group.id)):
            assert not any(str(secret).encode() in sent for sent in heard)
        return heard


def take(table):
    return table.rules.legal(table.state)[0]


def lead_singles_and_pass(table):
    """The third seat passes throughout: by choice with one hand, by need with the other."""
    if table.to_move == 2:
        return () if table.state.trick else (12,)
    return () if table.state.trick and table.to_move else table.rules.legal(table.state)[0]


@pytest.mark.parametrize("switch", [None, ("open_scores", "off")])
async def test_pearls(tmp_path, switch):
    one, other = [
        await what_pages_get(tmp_path / name, stacked("pearls", change), take, switch)
        for name, change in (("one", lambda deal: None), ("other", swap_hand_with_bottom_of_pile))
    ]
    assert [a == b for a, b in zip(one, other, strict=True)] == [True, False, True]
    assert (b'"points":null,"last"' in one[0]) == (switch is None)


async def test_twelve_days_does_not_tell_a_forced_pass_from_a_chosen_one(tmp_path):
    low, high = [1, 2, 2, 3, 4, 10, 10, 11, 11, 12, 12, 12], [11] * 6 + [12] * 6
    one, other = [
        await what_pages_get(
            tmp_path / name,
            stacked("twelve-days", dealt(hand)),
            lead_singles_and_pass,
            ("quick_passes", "on"),
        )
        for name, hand in (("one", low), ("other", high))
    ]
    assert [a == b for a, b in zip(one, other, strict=True)] == [True, True, False]
