"""Going over a finished game."""

import json

import pytest

from bot.features.history.screens import PAGE
from games.catalogue import GAMES
from games.kit.chat.text import plain
from games.kit.evaluation import Evaluation
from games.kit.record import last_position, positions, read_record
from storage.standings import Result
from tests.support.evening import Evening


@pytest.fixture(autouse=True)
def every_move_is_as_good(monkeypatch):
    """The way to the replay starts a review, which is slow and has tests of its own."""

    def evaluate(view, moves, rng, effort=1):
        return Evaluation(dict.fromkeys(moves, (0.5, 0.5)))

    for game in GAMES.values():
        monkeypatch.setattr(type(game), "evaluate", staticmethod(evaluate))


@pytest.mark.parametrize(("game", "language"), [("pearls", "ru"), ("twelve-days", "en")])
async def test_a_player_steps_through_with_open_hands_and_takes_the_record(
    database, game, language
):
    async with Evening(database) as evening:
        group, (anna, boris, _) = await evening.lobby(game, 3, language)
        group.forbid_photos()
        await evening.press(anna, group, "button-begin")
        await evening.skip_to_result(group)
        [(table, record)] = await evening.games()
        states, last = [state for state, _ in positions(record)], len(record.log) - 1

        def check_shows(step):
            assert evening.words(language, "history-step", step=step, last=last) in page.text
            for seat, player in enumerate(table.players):
                view = table.rules.view(states[step], seat, {})
                cards = evening.environment.screens[game].cards(
                    view, evening.environment.locales[language]
                )
                assert f"{player.name}: {plain(cards)}" in page.text

        await evening.tap(boris, boris.dm.last, "set:pictures:0")
        await evening.say(boris, boris.dm, "/history")
        await evening.tap(boris, boris.dm.last, boris.dm.last.buttons[0])
        await evening.press(boris, boris.dm, "button-replay")
        page = boris.dm.last
        check_shows(0)
        for label, step in (("▶️", 1), ("+10", 11), ("⏭", last), ("◀️", last - 1), ("⏮", 0)):
            await evening.tap(boris, page, page.button(label))
            check_shows(step)
            assert any(b.data.startswith("record:") for b in page.buttons)

        await evening.tap(boris, page, page.button("⏭"))
        await evening.press(boris, boris.dm, "button-record")
        saved = json.loads(boris.dm.last.document.content)
        assert last_position(read_record(saved, GAMES)) == table.state
        assert (saved["names"], saved["status"]) == ([p.name for p in table.players], "finished")

        await evening.press(anna, group, "button-go-over")
        await evening.press(anna, anna.dm, "button-replay")
        page, pictures = anna.dm.last, set()
        for step in range(3):
            assert page.text.startswith(
                evening.words(language, "history-step", step=step, last=last)
            )
            assert len(page.text.splitlines()) <= 3
            pictures.add(page.photo.content)
            await evening.tap(anna, page, page.button("▶️"))
        assert len(pictures) == 3


async def test_only_its_players_open_a_game_and_only_once_it_is_over(database):
    async with Evening(database, validate=False) as evening:
        group, (anna, _, clara) = await evening.game("pearls", 2, bystanders=1)

        async def refusals(person, chat):
            since, message = len(evening.calls), chat.last
            taps = [await evening.tap(person, message, data) for data in ("past:1:0", "record:1")]
            assert not evening.sent_to(chat, since)
            return {tap.text for tap in taps}

        assert await refusals(anna, anna.dm) == {evening.words("en", "refused-not-over")}
        group.forbid_photos()
        await evening.skip_to_result(group)
        assert await refusals(clara, clara.dm) == {evening.words("en", "refused-not-seated")}
        assert await refusals(anna, group) == {evening.words("en", "unknown-button")}

        await evening.say(clara, group, "/history")
        await evening.press(clara, group, "button-open-chat")
        assert clara.dm.last.text == evening.words("en", "history-none")


async def test_a_long_history_has_pages_latest_first(database):
    async with Evening(database) as evening:
        _, (anna,) = await evening.family(1)
        for day in range(PAGE + 1):
            await evening.tap(anna, anna.dm.last, "play:pearls:easy:3")
            await evening.insist(anna, anna.dm, "/endgame")
            await evening.wait(120)
            result = Result(anna.id, day + 1, "pearls", 86_400.0 * day, 2, 4, None, None)
            async with evening.store().writing() as tx:
                await tx.standings.add_results([result])
        await evening.say(anna, anna.dm, "/history")
        page = anna.dm.last
        assert page.buttons[0].text.startswith(f"🐚 {PAGE + 1} Jan 1970 · place 2 of 4")
        await evening.press(anna, anna.dm, "button-older")
        oldest, newer = page.buttons
        assert oldest.text.startswith("🐚 1 Jan 1970 · place 2 of 4")
        assert newer.text == "← Newer"
