"""Whole games, by pressing only what the chats show."""

import re

import pytest

from games.catalogue import GAMES
from games.kit.game import winners
from games.kit.record import last_position
from table.model import Phase
from tests.support.evening import Evening, transcript, turn_message

TABLES = [(game.id, size) for game in GAMES.values() for size in game.players]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("game", "size"), TABLES)
async def test_from_newgame_to_the_winner(database, game, size, language):
    """Every move is made at the smallest table in English, and at the largest in Russian, whose
    screens are the longest. The others play their first and last few moves. The smallest tables
    play over real sockets."""
    sizes = GAMES[game].players
    smallest = size == sizes[0]
    # On a short quota the waiting players' hands skip moves, so a big table makes fewer calls.
    quota = 30 if smallest else 2
    evening = Evening(database, seed=size, sockets=smallest, validate=smallest, rate_overall=quota)
    async with evening:
        group, people = await evening.lobby(game, size, language)
        group.forbid_photos(not smallest)
        await evening.press(people[0], group, "button-begin")
        if (size, language) not in ((sizes[0], "en"), (sizes[-1], "ru")):
            await evening.move(people, 2)
            await evening.skip_ahead(people)
        result = await evening.play_out(group)

        [(table, record)] = await evening.games()
        assert table.phase is Phase.FINISHED
        assert last_position(record) == table.state
        names = [table.players[seat].name for seat in winners(table.rules, table.state)]
        listed = {"en": " and ", "ru": " и "}[language].join(", ".join(names).rsplit(", ", 1))
        verdict = evening.words(language, "result-winners", names=listed, count=len(names))
        assert verdict in result.text
        assert bool(result.photo) == smallest
        for person in people:
            assert verdict in person.dm.last.text
            assert not turn_message(person)

        # Hello, the table and the result: the game has left nothing else in the group.
        assert sum(message.from_bot for message in group.messages) == 3
        shown = transcript(group) + transcript(people[1].dm)
        russian = re.search("[а-я]", shown.replace("Русский", ""))
        assert bool(russian) == (language == "ru")
