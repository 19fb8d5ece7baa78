"""Nothing grows without bound."""

from igroteka.service.app import App
from playground.faults import Fail, once
from tests.support.scenes import DAY, MINUTE, RARE_TIMERS, Scene

KEPT_A_WHILE = ("inbox", "messages", "pauses", "tables WHERE phase = 'closed'")


async def test_a_troubled_evening_leaves_nothing_behind_but_its_games(database, monkeypatch):
    hosts, run = [], App.run
    monkeypatch.setattr(App, "run", lambda host, *more: hosts.append(host) or run(host, *more))

    async def counts():
        stored = [(await scene.rows(f"SELECT COUNT(*) FROM {t}"))[0][0] for t in KEPT_A_WHILE]
        return dict(zip(KEPT_A_WHILE, stored, strict=True)) | {
            "queue": len(host.courier.queue),
            "allowances": len(host.rate_limits),
        }

    async with Scene(database, environment=RARE_TIMERS) as scene:
        [host] = hosts
        deserted, (anna,) = await scene.lobby("pearls", 1)
        await scene.say(anna, deserted, "/leave")

        group, (first, _, blocker) = await scene.pearls(3)
        blocker.block()
        await scene.move([first])
        first.remove_bot(group)
        await scene.settle()

        scene.telegram.faults.append(once(Fail(429, retry_after=MINUTE), chat_id=anna.id))
        await scene.say(anna, anna.dm, "/help")
        assert all((await counts()).values())

        owner = scene.telegram.users[(await scene.table()).host]
        await scene.insist(owner, owner.dm, "/endgame")
        await scene.wait_long(3 * DAY)
        assert await counts() == dict.fromkeys([*KEPT_A_WHILE, "queue", "allowances"], 0)
        assert len(host.intake.queues) == 0
        assert await scene.rows("SELECT table_id FROM table_people WHERE live = TRUE") == []
        assert len(await scene.games()) == 1
