"""Lessons, and the tips of a first game."""

import re

import pytest

from tests.support.evening import Evening, move_buttons, turn_message
from tests.support.games import TAUGHT

LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])


@LANGUAGES
@pytest.mark.parametrize("game", TAUGHT)
async def test_a_lesson_is_one_step_at_a_time_and_is_no_game(database, game, language):
    async with Evening(database) as evening:
        anna = evening.telegram.add_user("Anna", language)
        await evening.say(anna, anna.dm, f"/newgame {game}")
        assert evening.words(language, "solo-newcomer") in anna.dm.last.text
        await evening.press(anna, anna.dm, "button-lesson")
        steps = 0
        while message := turn_message(anna):
            steps += 1
            assert evening.words(language, f"{game}-lesson-{steps}") in message.text
            assert len(move_buttons(message)) == 1
            await evening.move([anna])
        assert steps > 5
        assert evening.words(language, f"{game}-lesson-end") in anna.dm.last.text
        assert not await evening.games()

        assert anna.dm.last.photo
        assert [b.text for b in anna.dm.last.buttons] == [
            evening.words(language, "button-play-solo")
        ]

        await evening.say(anna, anna.dm, f"/start lesson_{game}")
        assert evening.words(language, f"{game}-lesson-1") in turn_message(anna).text
        await evening.press(anna, anna.dm, "button-skip-lesson")
        assert not turn_message(anna)
        await evening.press(anna, anna.dm, "button-play-solo")
        assert (await evening.table()).rules.id == game
        assert turn_message(anna) is anna.dm.last


async def test_a_lesson_takes_only_its_own_move(database):
    async with Evening(database) as evening:
        anna = evening.telegram.add_user("Anna")
        await evening.say(anna, anna.dm, "/start lesson_pearls")
        message = turn_message(anna)
        async with evening.store().reading() as tx:
            table = await tx.tables.get(1)
        prefix, _, taught = move_buttons(message)[0].data.rpartition(":")
        codes = map(table.rules.move_code, table.rules.legal(table.state))
        other = next(code for code in codes if code != taught)
        tap = await evening.tap(anna, message, f"{prefix}:{other}")
        assert tap.text == evening.words("en", "refused-illegal")


@LANGUAGES
async def test_each_situation_is_explained_once_and_only_in_a_first_game(database, language):
    def tips(since):
        turns = {}
        for call in evening.sent_to(boris.dm, since):
            turn = re.search(r"'m:([\w-]+:\d+)", repr(call.params.get("reply_markup")))
            if turn and (
                tip := re.search(
                    "🎓 .*", call.params.get("caption") or call.params["media"]["caption"]
                )
            ):
                turns[turn[1]] = tip[0]
        return list(turns.values())

    async with Evening(database, validate=False) as evening:
        group, (anna, boris) = await evening.lobby("pearls", 2, language)
        assert boris.dm.last.button(evening.words(language, "button-lesson"))
        group.forbid_photos()
        await evening.press(anna, group, "button-begin")
        await evening.play_out(group)
        assert len(tips(0)) == len(set(tips(0))) > 2

        since = len(evening.calls)
        await evening.press(anna, group, "button-rematch")
        await evening.press(boris, group, "button-rematch")
        await evening.press(anna, group, "button-begin")
        await evening.move([anna, boris], 4)
        assert tips(since) == []
