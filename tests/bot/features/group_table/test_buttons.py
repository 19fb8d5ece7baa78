"""Three buttons under the table, one more while it is needed, and the rest within reach."""

import pytest

from tests.support.evening import table_message, with_button
from tests.support.scenes import Scene


def labels(group):
    return [button.text for button in table_message(group).buttons]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_three_buttons_and_one_more_only_while_it_is_needed(database, language):
    async with Scene(database) as scene:
        group, (anna, boris, _) = await scene.game("pearls", 3, language)
        *three, resume, back = (
            scene.words(language, f"button-{key}")
            for key in ("my-hand", "watch", "more", "resume", "back")
        )
        assert labels(group) == three
        await scene.press(anna, group, "button-more")
        await scene.press(anna, anna.dm, "button-pause")
        assert labels(group) == [*three, resume]
        await scene.insist(boris, group, "/leave")
        assert labels(group) == [*three, back]
        await scene.press(boris, group, "button-back")
        await scene.press(boris, group, "button-resume")
        assert labels(group) == three


async def test_a_bystander_reaches_the_rules_and_the_next_game_from_more(database):
    async with Scene(database) as scene:
        group, (anna, _, clara) = await scene.game("pearls", 2, bystanders=1)
        group.hides_members = True
        for _ in range(2):
            await scene.press(clara, group, "button-more")
        assert len(with_button(group, "next:")) == 1
        tap = await scene.press(clara, group, "button-count-me-in")
        assert tap.text == scene.en("counted-in")
        await scene.press(clara, group, "button-rules")
        assert "Collect pearls" in clara.dm.last.text
        await scene.press(clara, group, "button-hide")
        assert not with_button(group, "next:")

        await scene.press(clara, group, "button-more")
        await scene.insist(anna, group, "/endgame")
        assert not with_button(group, "next:")
