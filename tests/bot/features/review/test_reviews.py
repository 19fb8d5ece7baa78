"""The review in the chat, and another try from one of its moments."""

import pytest

from bot.framework.table_references import reference_to
from bot.wording.verdicts import difference, percent, verdict
from dealer import coaching
from dealer.background import SAVED_EVERY
from games.kit.chat.text import plain
from games.kit.game import winners
from games.kit.review import Review, decisions, judge
from table.model import Phase
from tests.bot.features.privacy.test_privacy import where_stored
from tests.support.coaching import (
    button_for,
    player,
    quick_evening,
    set_pictures,
    solo_game,
    tomorrow,
)
from tests.support.evening import turn_message


async def barely_begun(evening, person):
    """The data of the button that reviews a game of one move."""
    await evening.wait(10)
    await evening.say(person, person.dm, "/newgame pearls")
    await evening.press(person, person.dm, "button-play-easy")
    await evening.move([person])
    await evening.insist(person, person.dm, "/endgame")
    return f"review:{reference_to(await evening.table())}"


@pytest.mark.parametrize(("game", "language"), [("pearls", "ru"), ("twelve-days", "en")])
@pytest.mark.usefixtures("short_games")
async def test_a_review_tells_the_best_move_and_then_the_costliest(database, game, language):
    async with quick_evening(database) as evening:
        anna = await player(evening, language=language)
        await solo_game(evening, anna, game)
        [(table, record)] = await evening.games()
        turns = {turn.at: turn for turn in decisions(record, table.options, table.seat_of(anna.id))}
        review = Review([judge(table.rules, turn) for turn in turns.values()])
        assert review.costliest
        won, last = table.seat_of(anna.id) in winners(table.rules, table.state), len(record.log) - 1
        words, screens = evening.environment.locales[language], evening.environment.screens[game]

        await set_pictures(evening, anna, True)
        await evening.press(anna, anna.dm, "button-go-over")
        page = anna.dm.last
        assert page.photo and verdict(review, won, words) in page.text
        button = button_for(page, "moment")
        for move in [*filter(None, [review.best_move]), *review.costliest]:
            await evening.tap(anna, page, button)
            view = turns[move.at].view
            better, worse = (
                (move.best, move.played) if move.is_mistake else (move.played, move.other)
            )
            step = words("history-step", step=move.at, last=last)
            assert step.lower() in page.text.lower()  # as the replay counts
            assert page.photo
            assert difference(table.rules, view, better, worse, words) in page.text
            for each, chance in ((move.played, move.chance), (move.other, move.other_chance)):
                label = screens.move_label(view, each, words)
                line = next(line for line in page.text.splitlines() if line.endswith(label))
                assert line.startswith(percent(round(chance, 4), words)) or (
                    move.declined and "%" not in page.text
                )
            onward = words("button-review-next")
            button = next((b for b in page.buttons if b.text == onward), None)
        assert button is None

        await set_pictures(evening, anna, False)
        await evening.tap(anna, page, button_for(page, "moment"))
        await evening.tap(anna, anna.dm.last, anna.dm.last.button("1️⃣"))
        worst = review.costliest[0]
        assert plain(screens.hand(turns[worst.at].view, words)) in anna.dm.last.text
        await evening.press(anna, anna.dm, "button-replay")
        assert plain(words("history-step", step=worst.at, last=last)) in anna.dm.last.text


@pytest.mark.usefixtures("short_games")
async def test_a_review_shows_its_progress_outlives_a_restart_and_is_done_once(
    database, background
):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        result = await solo_game(evening, anna)
        assert background.done == 0
        background.most = SAVED_EVERY
        await evening.tap(anna, result, button_for(result, "review"))
        page = anna.dm.last
        [(total,)] = await evening.rows("SELECT total FROM reviews")
        assert page.text.endswith(f"{SAVED_EVERY} of {total}")

        await evening.restart()
        background.most = total
        await evening.settle()
        assert anna.dm.last is page and button_for(page, "moment")
        await evening.say(anna, anna.dm, "/history")
        await evening.tap(anna, anna.dm.last, anna.dm.last.buttons[0])
        assert anna.dm.last.text == page.text
        assert background.done == total

        assert "reviews" in await where_stored(evening, anna.id)
        await evening.say(anna, anna.dm, "/forgetme")
        await evening.press(anna, anna.dm, "button-really-forget")
        assert await evening.rows("SELECT * FROM reviews") == []


async def test_reviews_are_rationed_and_one_that_fails_can_be_asked_for_again(
    database, background, monkeypatch
):
    monkeypatch.setattr(coaching, "REVIEWS_A_DAY", 1)
    async with quick_evening(database) as evening:
        anna = await player(evening)
        first, second = [await barely_begun(evening, anna) for _ in range(2)]
        background.broken = True
        await evening.tap(anna, anna.dm.last, first)
        assert anna.dm.last.text == evening.words("en", "review-failed")
        assert "a review failed" in evening.errors.pop()
        background.broken = False
        await evening.press(anna, anna.dm, "button-go-over")
        assert button_for(anna.dm.last, "history")

        await evening.tap(anna, anna.dm.last, second)
        assert anna.dm.last.text == evening.words("en", "refused-reviews-used-up", most=1)
        assert button_for(anna.dm.last, "past")
        await tomorrow(evening)
        await tomorrow(evening)
        await evening.tap(anna, anna.dm.last, second)
        assert button_for(anna.dm.last, "history")


async def test_a_review_is_for_its_own_player_once_the_game_is_over(database):
    async with quick_evening(database) as evening:
        group, (anna, boris, clara) = await evening.game("pearls", 2, bystanders=1)
        await evening.move([anna, boris], 2)
        table = await evening.table()
        name = reference_to(table)

        async def refusals(person, seat, at, skip=0):
            since = len(evening.calls)
            buttons = (f"review:{name}:{seat}", f"moment:{name}:{seat}", f"retry:{name}:{at}")
            taps = [await evening.tap(person, person.dm.last, data) for data in buttons[skip:]]
            assert not evening.sent_to(person.dm, since)
            return {tap.text for tap in taps}

        first = next(p for p in (anna, boris) if table.seat_of(p.id) == table.first)
        second = boris if first is anna else anna
        assert await refusals(first, table.first, 1) == {evening.words("en", "refused-not-over")}
        await evening.insist(anna, group, "/endgame")
        not_seated = {evening.words("en", "refused-not-seated")}
        assert await refusals(second, table.first, 1) == not_seated
        assert await refusals(clara, table.first, 1, skip=1) == not_seated
        # A bystander is shown the game as the table saw it instead.
        await evening.tap(clara, clara.dm.last, f"review:{name}:{table.first}")
        assert clara.dm.last.text.startswith("The deal")
        assert await evening.rows("SELECT * FROM reviews") == []


@pytest.mark.usefixtures("short_games")
async def test_another_try_plays_on_from_that_move_and_counts_for_nothing(database):
    async with quick_evening(database) as evening:
        anna = await player(evening)
        await solo_game(evening, anna)
        await evening.press(anna, anna.dm, "button-go-over")
        page = anna.dm.last
        await evening.tap(anna, page, page.button("1️⃣"))
        at = int(button_for(page, "retry").data.split(":")[-1])

        async def standings():
            tables = ("results", "tallies", "level_records", "ratings")
            return [await evening.rows(f"SELECT * FROM {table}") for table in tables]

        before = await standings()
        await evening.say(anna, anna.dm, "/newgame pearls")
        await evening.press(anna, anna.dm, "button-play-easy")
        for _ in range(2):
            await evening.press(anna, anna.dm, "button-try-again")
        (_, played), (solo, _), (dropped, _), (table, record) = await evening.games()
        assert (solo.phase, dropped.live) == (Phase.PLAYING, False)
        assert record.log == played.log[:at] and table.to_move == table.seat_of(anna.id)
        assert evening.words("en", "place-practice") in turn_message(anna).text

        await evening.tap(anna, page, f"ended:{reference_to(solo)}")
        result = await evening.skip_to_result(anna.dm, [anna])
        assert evening.words("en", "practice-uncounted") in result.text
        assert await standings() == before
        await evening.press(anna, anna.dm, "button-try-once-more")
        assert (await evening.games())[-1][1].log == played.log[:at]
        await evening.tap(anna, result, button_for(result, "review"))
        assert await evening.rows("SELECT table_id FROM reviews") == [(1,)]


async def test_a_stand_ins_moves_are_not_laid_at_the_players_door(database):
    async with quick_evening(database) as evening:
        group, (anna, boris) = await evening.game("pearls", 2)
        await evening.move([anna, boris], 2)
        sleeper = evening.mover([anna, boris])
        await evening.wait(330)
        await evening.move([anna, boris], 2)
        await evening.insist(anna, group, "/endgame")
        [(table, record)] = await evening.games()
        assert [entry.get("seat") for entry in record.log].count(table.seat_of(sleeper.id)) == 3
        await evening.tap(sleeper, sleeper.dm.last, f"review:{reference_to(table)}")
        async with evening.store().reading() as tx:
            stored = await tx.reviews.get(table.id, table.seat_of(sleeper.id))
        assert [move.at for move in stored.moves] == [1, 5]


async def test_a_guests_game_is_reviewed_on_the_phone_that_they_played_on(database):
    async with quick_evening(database) as evening:
        group, (anna, boris) = await evening.lobby("pearls", 2)
        for text in ("/addguest Masha", "/begin"):
            await evening.say(anna, group, text)
        await evening.move([anna, boris], 5)
        await evening.insist(anna, group, "/endgame")
        table = await evening.table()
        masha = next(seat for seat, player in enumerate(table.players) if player.guest)

        tap = await evening.tap(boris, boris.dm.last, f"review:{reference_to(table)}:{masha}")
        assert tap.text == evening.words("en", "refused-not-seated")
        await evening.tap(anna, anna.dm.last, f"review:{reference_to(table)}")
        await evening.tap(anna, anna.dm.last, anna.dm.last.button("Masha"))
        assert "Masha" in anna.dm.last.text.splitlines()[0]
        stored = await evening.rows("SELECT seat, person_id, total FROM reviews")
        assert (masha, anna.id, 1) in stored
