"""Each stored update is handled once, whoever stored it and whatever it does."""

from bot.framework.routing import dispatcher
from bot.framework.routing.dispatcher import Dispatcher
from tests.support.evening import INTERVALS
from tests.support.scenes import Scene


def help_command(scene, person):
    chat = {"id": person.id, "type": "private"}
    message = {"chat": chat, "from": person.to_json(), "date": int(scene.now()), "text": "/help"}
    return {"update_id": 1, "message": {"message_id": 1, **message}}


async def test_an_update_that_a_dead_process_stored_is_taken_up(database):
    async with Scene(database) as scene:
        _, (anna,) = await scene.family(1)
        since = len(scene.calls)
        async with scene.store().writing() as tx:
            await tx.inbox.add([help_command(scene, anna)], scene.now())
        await scene.wait(2 * INTERVALS.sweep)
        assert len(scene.sent_to(anna.dm, since)) == 1


async def test_an_update_that_another_process_has_handled_is_left_alone(database, monkeypatch):
    receive = Dispatcher.receive

    async def beaten_to_it(self, update_id, *rest):
        async with scene.store().writing() as tx:
            assert await tx.inbox.claim(update_id)
        return await receive(self, update_id, *rest)

    async with Scene(database) as scene:
        _, (anna,) = await scene.family(1)
        monkeypatch.setattr(Dispatcher, "receive", beaten_to_it)
        await scene.say(anna, anna.dm, "/help")
        assert not anna.dm.last.from_bot


async def test_an_update_whose_apology_fails_too_is_set_aside(database, monkeypatch):
    async with Scene(database) as scene:
        _, (anna,) = await scene.family(1)
        with monkeypatch.context() as broken:
            broken.setattr(dispatcher, "Context", lambda *_: 1 / 0)
            await scene.say(anna, anna.dm, "/help")
        assert len(scene.errors) == dispatcher.ATTEMPTS + 1
        scene.errors.clear()
        assert await scene.rows("SELECT update_id FROM inbox WHERE body IS NOT NULL") == []
        await scene.say(anna, anna.dm, "/help")
        assert anna.dm.last.from_bot


async def test_commands_sent_during_a_short_restart_are_all_answered(database):
    async with Scene(database) as scene:
        _, (anna,) = await scene.family(1)
        await scene.crash()
        since = len(scene.calls)
        for command in ("/help", "/stats", "/privacy"):
            anna.say(anna.dm, command)
        await scene.restart(after=10)
        assert len(scene.sent_to(anna.dm, since)) == 3


async def test_an_offset_is_sent_once_since_ids_may_start_again(database):
    async with Scene(database) as scene:
        await scene.family(1)
        await scene.wait(2 * INTERVALS.poll)
        polls = []
        scene.telegram.faults.append(polls.append)
        await scene.wait(2 * INTERVALS.poll)
        assert {(poll.method, poll.params.get("offset")) for poll in polls} == {
            ("getUpdates", None)
        }
