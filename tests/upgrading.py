"""Upgrades an installed release to this checkout in mid-game, as the manual says to.

python -m tests.upgrading VENV
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playground.server import serve
from playground.telegram import Limits, Telegram
from tests.support.buttons import table_named_by
from tests.support.evening import move_buttons, turn_message
from tests.support.pages import Page, page_session, with_app
from tests.support.postgres import PostgresServer
from tests.support.processes import AT_FULL_SPEED, BotProcess, Crowd, eventually

PATIENCE = 300


async def upgrade(release, folder, **database):
    telegram = Telegram(limits=Limits.off())
    crowd, settings = Crowd(telegram), {**AT_FULL_SPEED, **database}
    async with (
        serve(telegram) as url,
        BotProcess(telegram, url, folder, name="old", program=release, **settings) as old,
        BotProcess(telegram, url, folder, name="new", **settings) as new,
    ):
        await old.start()
        crowd.gather(groups=2)
        crowd.gather(groups=2, computers=("easy",))
        await crowd.until(lambda: len(crowd.finished) >= 3, PATIENCE)
        await crowd.until(lambda: len(crowd.begun - crowd.finished) == 4, PATIENCE)
        await crowd.rest()
        live = crowd.begun - crowd.finished

        await new.start(wait=False)
        assert await new.exited() == 2, "it started beside the older release"
        print(f"  beside the old process: {new.log.splitlines()[-1]}")
        assert await old.terminate() == 0
        exported = await old.output("export")
        await old.output("backup", "before.db")
        assert "brought up to date" in await new.output("doctor")

        await new.start()
        crowd.resume()
        await crowd.until(lambda: live <= crowd.finished, PATIENCE)
        await crowd.until(lambda: crowd.begun - crowd.finished, PATIENCE)
        await crowd.rest()
        await new.caught_up()
        assert set(exported.splitlines()) < set((await new.output("export")).splitlines())
        print(f"  {len(live)} games in progress were finished, with the buttons already sent")

        assert await new.terminate() == 0
        crowd.ledger.check(await new.games())
        await switch_on_the_mini_app(new, crowd)
        assert not old.errors + new.errors, old.errors + new.errors


async def switch_on_the_mini_app(bot, crowd):
    app = with_app()
    bot.settings.update(app_url=app["app_url"], listen="{}:{}".format(*app["listen"]))
    await bot.start()
    crowd.resume()

    def mover_with_the_button():
        turns = ((person, turn_message(person)) for person in bot.telegram.users.values())
        return next((p for p, turn in turns if turn and any(b.web_app for b in turn.buttons)), None)

    await eventually(mover_with_the_button, "a hand with the Mini App's button")
    while True:  # until the crowd stops with a person to move, and not between two games
        await crowd.rest()
        await bot.caught_up()
        if person := mover_with_the_button():
            break
        crowd.resume()
        await eventually(mover_with_the_button, "a person's turn")
    table_id = table_named_by(move_buttons(turn_message(person))[0].data)
    async with page_session(app["listen"]) as session:
        status, answer = await Page(session, bot.telegram, person, table_id).move()
    assert status == 200, answer
    print("  the Mini App was switched on, and took a move in a game under way")


if __name__ == "__main__":
    program = Path(sys.argv[1]).absolute() / "bin" / "igroteka"
    with TemporaryDirectory() as home:
        print("SQLite")
        asyncio.run(upgrade(program, home))
    with TemporaryDirectory() as home, PostgresServer() as server:
        print("PostgreSQL")
        asyncio.run(upgrade(program, home, database_url=server.url))
