"""The hand as a picture: its caption, the text in its place, the moves so far, and the result."""

import pytest

from table.model import Phase
from tests.support.evening import (
    NO_LIMITS,
    Evening,
    result_messages,
    table_message,
    turn_message,
    with_button,
)


def quote(message):
    [entity] = [e for e in message.entities if e["type"].endswith("blockquote")]
    text = message.text.encode("utf-16-le")[2 * entity["offset"] :][: 2 * entity["length"]]
    return entity["type"], text.decode("utf-16-le").splitlines()


async def test_the_moves_since_mine_are_in_the_caption_and_fold_when_they_are_many(database):
    async with Evening(database, **NO_LIMITS) as evening:
        group, people = await evening.game("pearls", 6)
        movers, shapes = [], set()
        for moves in range(1, 7):
            movers.append(evening.mover(people).name)
            await evening.move(people)
            hand = turn_message(evening.mover(people))
            kind, told = quote(hand)
            newest = 1 if len(hand.keyboard) == 5 else 2
            if moves > 3:  # they stand below the quotation
                told += hand.text.partition("\n".join(told) + "\n")[2].splitlines()[:newest]
            shapes.add((kind, newest))
            assert [line.split()[0] for line in told] == movers
            assert (kind == "expandable_blockquote") == (moves - newest > 3)
            assert hand.photo and len(hand.keyboard) <= 5
        assert ("expandable_blockquote", 1) in shapes
        story = table_message(group).text.rpartition("👉")[0]
        assert all(name in story for name in movers)


@pytest.mark.parametrize(
    ("game", "compared"), [("pearls", "The row"), ("twelve-days", "This trick")]
)
async def test_with_pictures_off_the_text_has_everything_and_the_cards_together(
    database, game, compared
):
    async with Evening(database, validate=False, **NO_LIMITS) as evening:
        _, people = await evening.game(game, 3)
        for person in people:
            await evening.say(person, person.dm, "/settings")
            await evening.press(person, person.dm, "button-pictures", value="on")
        await evening.move(people)
        while compared not in (hand := turn_message(evening.mover(people))).text:
            await evening.move(people)
        assert not hand.photo and hand.text.startswith("▶️ Your turn")
        *_, table, cards, prompt = hand.text.split("\n\n")
        assert compared in table and cards.startswith("Your hand") and "Your turn" in prompt
        assert all(f"{person.name} · " in hand.text for person in people)


async def test_the_caption_explains_the_signs_of_names_that_cannot_be_drawn_apart(database):
    async with Evening(database, validate=False, **NO_LIMITS) as evening:
        names = ("李雷", "Маша 🌸", "Маша 🦄", "<b>Tom")
        people = [evening.telegram.add_user(name) for name in names]
        group = evening.telegram.add_group("Family", people)
        people[0].add_bot(group)
        for person in people:
            await evening.say(person, person.dm, "/start")
            await evening.say(person, group, "/join" if people.index(person) else "/newgame pearls")
        await evening.say(people[0], group, "/begin")
        players = (await evening.table()).players
        signs = [f"{sign} {p.name}" for sign, p in zip("🍎🐟🌙🌲", players, strict=True)]
        explained = " · ".join(sign for sign in signs if "Tom" not in sign)
        for message in (table_message(group), people[0].dm.last):
            assert message.text.splitlines()[1] == explained


async def test_a_button_gives_its_players_the_whole_game_so_far(database, monkeypatch):
    monkeypatch.setattr("bot.wording.transcript.PAGE_LENGTH", 120)
    async with Evening(database, validate=False, **NO_LIMITS) as evening:
        _, (*people, clara) = await evening.game("pearls", 2, bystanders=1)
        movers, anna = [], people[0]
        for _ in range(12):
            movers.append(evening.mover(people).name)
            await evening.move(people)
        hand = anna.dm.last
        await evening.press(anna, anna.dm, "button-moves")
        page = anna.dm.last
        told = page.text.splitlines()[2:]
        while any("Earlier" in button.text for button in page.buttons):
            await evening.tap(anna, page, page.button("Earlier"))
            told = page.text.splitlines()[2:] + told
        assert page.edits and [line.split()[0] for line in told] == movers
        await evening.press(anna, anna.dm, "button-back-to-the-game")
        assert anna.dm.last is hand

        moves, outsider = hand.button("Moves").data, evening.telegram.add_user("Zed")
        await evening.tap(clara, clara.dm.last, moves)
        assert told[-1] in clara.dm.last.text
        await evening.say(outsider, outsider.dm, "/start")
        since = len(evening.calls)
        assert (await evening.tap(outsider, outsider.dm.last, moves)).text
        assert not evening.sent_to(outsider.dm, since)


async def test_each_player_gets_the_result_and_can_call_the_rematch_from_it(database):
    async with Evening(database, validate=False, **NO_LIMITS) as evening:
        group, (anna, boris, clara, dima) = await evening.game("pearls", 3, bystanders=1)
        in_the_group = await evening.skip_to_result(group)
        for person in (anna, boris, clara):
            assert result_messages(person.dm) == [person.dm.last]
            assert person.dm.last.photo.content == in_the_group.photo.content
        assert not result_messages(dima.dm)

        clara.leave(group)
        await evening.settle()
        for outsider in (clara, dima):
            await evening.tap(outsider, outsider.dm.last, in_the_group.button("Rematch").data)
        assert not with_button(group, "join:")

        for person in (boris, anna):
            result = result_messages(person.dm)[-1]
            await evening.tap(person, result, result.button("Rematch"))
            assert result.photo and result in person.dm.messages
        played = await evening.table()
        async with evening.store().reading() as tx:
            rematch = await tx.tables.get(played.series.rematch_id)
        assert (rematch.phase, rematch.chat_id) == (Phase.LOBBY, group.id)
        assert {player.name for player in rematch.players} == {"Anna", "Boris"}


async def test_a_doubled_tap_on_hint_does_not_land_on_undo(database):
    async with Evening(database, validate=False, **NO_LIMITS) as evening:
        anna = evening.telegram.add_user("Anna")
        await evening.say(anna, anna.dm, "/newgame pearls")
        await evening.press(anna, anna.dm, "button-play-easy")
        await evening.move([anna])
        tools = turn_message(anna).keyboard[-1]
        assert [button.text for button in tools] == ["💡 Hint", "↩️ Undo", "More…"]
        await evening.press(anna, anna.dm, "button-hint")
        assert turn_message(anna).keyboard[-1] == tools
