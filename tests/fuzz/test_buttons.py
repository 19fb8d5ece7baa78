"""Any data in a button, a link or a command is answered, raises nothing and spoils no game."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from bot.framework.routing.catalogue import catalogue
from bot.framework.table_references import reference_to
from games.kit.record import last_position
from tests.fuzz.kit import EDGES, evening_of, evenings
from tests.support import virtual_time
from tests.support.databases import QuickSqliteFile
from tests.support.evening import NO_LIMITS
from tests.support.scenes import DAY, Scene

ENDED, GAME, LOBBY, SOLO, STRANGERS = range(1, 6)
WORDS = (
    *("", "pearls", "twelve-days", "easy", "hard", "ru", "clock", "hints", "friendly", "pictures"),
    *("page", "bank", "bank.1", "^", "t1", "p", "b1.9.9", "60", "9" * 18, "٣", "²", "<b>", "\0"),
    *("TURN", "TURN", "PERSON", *map(str, EDGES)),
)
ARGUMENTS = st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=3)
TRIES = st.tuples(
    st.sampled_from(("button", "button", "button", "link", "command")),
    st.sampled_from(sorted(catalogue().buttons)),
    st.integers(ENDED, STRANGERS),
    ARGUMENTS,
    st.booleans(),
)


async def set_up(scene):
    group, (anna, boris) = await scene.game("pearls", 2)
    await scene.move([anna, boris], 2)
    for person, command in ((anna, "/endgame"), (anna, "/newgame pearls"), (boris, "/join")):
        await scene.say(person, group, command)
    await scene.say(anna, group, "/begin")
    await scene.say(anna, anna.dm, "/invite pearls")
    stranger = scene.telegram.add_user("Stranger")
    await scene.say(stranger, stranger.dm, "/start")
    for person in (anna, stranger):
        await scene.tap(person, person.dm.last, "play:pearls:easy:1")
    return group, anna, boris


async def stored(scene, table_id):
    async with scene.store().reading() as tx:
        return await tx.tables.get(table_id)


async def try_all(path, tries):
    quiet = {"turn_seconds": DAY, "pace": 0, "environment": {"workers": 0}, **NO_LIMITS}
    async with Scene(QuickSqliteFile(path), **quiet) as scene:
        group, anna, boris = await set_up(scene)
        strangers, taps = await stored(scene, STRANGERS), []
        for way, verb, table_id, arguments, in_the_group in tries:
            action, table = catalogue().buttons[verb], await stored(scene, table_id)
            known = {"TURN": table.turn.id, "PERSON": boris.id}
            parts = [str(known.get(word, word)) for word in arguments[: len(action.arguments) + 1]]
            named = [verb, *[reference_to(table)] * action.at_table, *parts]
            chat = group if in_the_group else anna.dm
            if way == "button":
                data = ":".join(named).encode()[:64].decode(errors="ignore")
                taps.append(anna.tap(chat.last, data))
            elif way == "link":
                anna.say(anna.dm, f"/start {'_'.join(named)}")
            else:
                anna.say(chat, f"/{action.command or verb} {' '.join(parts)}")
            await asyncio.sleep(0.2)
        await scene.settle()
        assert [tap.data for tap in taps if not tap.answered] == []
        assert await stored(scene, STRANGERS) == strangers
        assert all(last_position(record) == table.state for table, record in await scene.games())
        scene.errors[:] = [error for error in scene.errors if "there are no workers" not in error]


@evenings()
@given(evening_of(TRIES))
def test_odd_buttons_links_and_commands(tries):
    with TemporaryDirectory() as folder:
        virtual_time.run(try_all(Path(folder, "igroteka.db"), tries))
