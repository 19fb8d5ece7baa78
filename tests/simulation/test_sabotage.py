"""Each check of the simulation catches the product when it is broken on purpose."""

import asyncio
import re
from dataclasses import replace

import pytest

from bot.framework import announcing, errors
from bot.framework.api import Answer, Api
from bot.framework.courier.delivery import Delivery
from bot.framework.courier.group_minutes import GroupMinutes
from bot.framework.courier.limits import Rates
from bot.framework.courier.pace import OverallPace
from bot.framework.courier.shares import Shares
from bot.framework.events import Tap
from bot.framework.intake.intake import Intake
from bot.framework.routing import router
from bot.framework.routing.dispatcher import Dispatcher
from bot.framework.screens import reader
from bot.framework.table_references import reference_to
from bot.miniapp import api, snapshots, view
from bot.miniapp.presence import PagePresence
from dealer.waiting import retry_storage
from storage.deliveries import Deliveries
from storage.messages import MessageClass, Messages
from storage.standings import Standings
from storage.tables import Tables
from storage.uptime import UptimeRow
from table import clock, invitations, lobby, play
from table.model import Phase
from table.refusals import TableRefusal, Why
from tests.support.simulation import (
    group_players,
    machine_faults,
    mischief,
    people,
    simulation,
    visitors,
    whims,
)
from tests.support.simulation.simulation import Failure, simulate

# Any change to the product changes what a seed does. These begin with one whose runs are short.
SEEDS = range(7, 36)
TIGHT_LIMITS = range(3, 90, 3)
WITH_A_RESTORE = range(1, 60, 4)
WITH_PAGES = range(5, 150, 5)

pytestmark = pytest.mark.usefixtures("short_games")


@pytest.fixture
def wrap(monkeypatch):
    """Replace a function with one that is given the real one first."""

    def wrapping(owner, name):
        real = getattr(owner, name)
        return lambda broken: monkeypatch.setattr(
            owner, name, lambda *arguments, **named: broken(real, *arguments, **named)
        )

    return wrapping


@pytest.fixture
def short_run(monkeypatch):
    monkeypatch.setattr(simulation, "LONGEST_FAULTY_PLAY", 50)


@pytest.fixture
def no_faults(monkeypatch):
    """With no outage and no `retry_after` to wait out, the bot has less time to catch up."""
    monkeypatch.setattr(machine_faults.MachineFaults, "tasks", lambda _: [])
    monkeypatch.setattr(simulation, "LONGEST_CATCH_UP", 200)


@pytest.fixture
def shortest_run(monkeypatch):
    monkeypatch.setattr(simulation, "LONGEST_FAULTY_PLAY", 0)


@pytest.fixture
def everyone_on_a_page(monkeypatch):
    monkeypatch.setattr(visitors, "ON_THE_PAGE", 1)


def is_caught(words, groups=1, games=1, seeds=SEEDS, epilogue=False):
    for seed in seeds:
        try:
            simulate(seed, groups, games, epilogue)
        except Failure as failure:
            assert re.search(words, str(failure))
            assert f"--seed {seed} " in str(failure)
            return
    pytest.fail("the simulation noticed nothing")


def test_confirming_updates_before_the_commit(wrap):
    @wrap(Intake, "take")
    async def _(take, intake, *arguments):
        intake._tasks.start(retry_storage(lambda: take(intake, *arguments)))

    is_caught("confirmed before it was stored")


def test_answering_before_the_commit(wrap):
    @wrap(Dispatcher, "receive")
    async def _(receive, dispatcher, update_id, update, *more):
        if isinstance(update, Tap) and update.verb == "m":
            await dispatcher._services.api.answer(update.id, Answer())
        return await receive(dispatcher, update_id, update, *more)

    is_caught("answered as made before it was stored")


def test_answering_a_second_tap_as_made(wrap, monkeypatch, shortest_run):
    monkeypatch.setattr(people, "DOUBLE_TAPS", 1)

    @wrap(Dispatcher, "receive")
    async def _(receive, dispatcher, update_id, update, *more):
        answer = await receive(dispatcher, update_id, update, *more)
        if isinstance(update, Tap) and update.verb == "m":
            move = (dispatcher, update.table_id, update.arguments)
            if move in made or answer == Answer():
                made.add(move)
                return Answer()
        return answer

    made = set()
    is_caught("was answered as made 2 times", seeds=WITH_A_RESTORE)


def test_storing_another_move_than_the_one_tapped(wrap, short_run, no_faults):
    @wrap(play, "move_by_code")
    def _(move_by_code, table, code):
        move_by_code(table, code)
        return table.rules.legal(table.state)[0]

    is_caught("an answered move is lost")


def test_storing_a_state_that_the_log_does_not_lead_to(wrap, short_run, no_faults):
    @wrap(Tables, "save")
    async def _(save, tables, before, table, now):
        ended = before and before.state is not None and not table.live
        await save(tables, before, replace(table, first=1 - table.first) if ended else table, now)

    is_caught("does not replay")


def test_drawing_a_hand_for_the_wrong_viewer(wrap):
    @wrap(reader, "table_view")
    def _(table_view, table, viewer):
        seen = table_view(table, viewer)
        if seen.seat is None or seen.view is None or seen.my_turn:
            return seen
        neighbour = (seen.seat + 1) % len(table.players)
        return replace(seen, view=table.rules.view(table.state, neighbour, table.options))

    is_caught("a hand reached the wrong chat")


def test_drawing_a_hand_in_the_group_for_another_player(wrap, monkeypatch, no_faults):
    monkeypatch.setattr(group_players, "SERVERS", [("supports", 0)])

    @wrap(Api, "edit_personal")
    def _(edit, api, chat_id, to, *content):
        return edit(api, chat_id, replace(to, person=to.person + 1), *content)

    is_caught("a hand reached the wrong chat")


def test_ignoring_the_group_limit(wrap):
    wrap(Rates, "spacing")(lambda spacing, rates, chat_id, **_: spacing(rates, abs(chat_id)))
    wrap(GroupMinutes, "room_at")(lambda *_, **__: 0)
    is_caught("a flood limit was broken", seeds=TIGHT_LIMITS)


def test_ignoring_the_overall_limit(wrap):
    wrap(OverallPace, "_slot_at")(lambda *_: 0)
    is_caught("a flood limit was broken", groups=3, seeds=TIGHT_LIMITS)


def test_ignoring_a_retry_after(wrap):
    wrap(errors, "_seconds_to_wait")(lambda *_: 0)
    is_caught("retry_after", groups=2)


def test_forgetting_a_change_made_during_an_edit(wrap):
    @wrap(Deliveries, "mark_shown")
    async def _(mark_shown, messages, pending, *more):
        await mark_shown(messages, pending, *more)
        await messages._db.run("UPDATE messages SET due_at = NULL WHERE id = ?", pending.id)

    is_caught("a stale screen", groups=3, games=3)


def test_leaving_the_buttons_of_a_turn_that_has_passed(wrap, short_run, no_faults):
    @wrap(Delivery, "_remove_old")
    async def _(remove_old, delivery, pending):
        is_a_turn = pending.message_class is MessageClass.TURN
        return 0 if is_a_turn else await remove_old(delivery, pending)

    is_caught("still offers what has passed: [mc]:", groups=2)


def test_leaving_the_offer_of_a_seat_in_a_lobby_that_has_closed(wrap, short_run, no_faults):
    @wrap(announcing, "messages_for")
    def _(announce, change):
        return [want for want in announce(change) if change.table.phase is not Phase.CLOSED]

    @wrap(people.Town, "get_going")
    def _(get_going, town, host, lobby, table):
        town.tap(host, lobby, f"ended:{reference_to(table)}")

    @wrap(Tables, "last_finished_in")  # reading it would have the lobby redrawn all the same
    async def _(*_):
        return []

    is_caught("still offers what has passed: join:")


def test_sending_a_page_the_hand_of_another_seat(wrap, everyone_on_a_page):
    @wrap(snapshots, "table_view")
    def _(table_view, table, viewer):
        seen = table_view(table, viewer)
        if seen.seat is None or seen.view is None or seen.my_turn:
            return seen
        neighbour = (seen.seat + 1) % len(table.players)
        return replace(seen, view=table.rules.view(table.state, neighbour, table.options))

    is_caught("a hand reached the wrong chat", seeds=WITH_PAGES)


def test_sending_a_page_a_telegram_id(wrap, everyone_on_a_page, short_run):
    wrap(api, "table_json")(lambda draw, scene, now: draw(scene, now) | {"me": scene.viewer})
    is_caught("got a Telegram id", seeds=WITH_PAGES)


def test_keeping_a_chat_quiet_for_a_page_that_has_gone(
    wrap, everyone_on_a_page, short_run, no_faults
):
    wrap(PagePresence, "_close_page")(lambda *_: asyncio.sleep(0))
    is_caught("still holds back the hand", seeds=WITH_PAGES)


def test_seating_a_stranger_whatever_the_secret(wrap, monkeypatch, short_run, no_faults):
    monkeypatch.setattr(people, "INVITES", 1)
    monkeypatch.setattr(mischief, "SECONDS_A_PRANK", 1)
    monkeypatch.setattr(mischief, "GATECRASHING", 10_000)
    wrap(invitations, "accept")(
        lambda _, table, player, secret, now: lobby.join(table, player, now)
    )
    is_caught("an invitation reached the wrong chat", groups=3, games=9)


def test_never_waking_the_computers(wrap, short_run, no_faults):
    wrap(Tables, "next_to_think")(lambda *_: asyncio.sleep(0, []))
    is_caught("a game is stuck")


def test_cutting_a_turn_short(wrap, short_run, no_faults):
    wrap(clock, "_next_deadline")(lambda _, table: table.turn.clock_from + 1)
    is_caught("was lost to the clock")


def test_leaving_the_computers_behind_a_clock_that_was_set_back(wrap, monkeypatch):
    monkeypatch.setattr(machine_faults, "CLOCK_CHANGES_EVERY", 1)
    monkeypatch.setattr(simulation, "PACES", [1.5])
    wrap(UptimeRow, "set_back")(lambda *_: asyncio.sleep(0))
    is_caught("a clock that was set back", groups=2, games=2)


def test_serving_a_crowd_by_age_alone(wrap, shortest_run):
    wrap(Shares, "next_class")(lambda _, shares, due_in: min(due_in, key=due_in.get))
    is_caught("a crowd held up the turn", seeds=TIGHT_LIMITS, epilogue=True)


def test_not_redrawing_after_a_restore(wrap, shortest_run):
    wrap(simulation, "meet_a_crowd")(lambda *_: asyncio.sleep(0))
    wrap(Messages, "redraw_all")(lambda *_: asyncio.sleep(0))
    is_caught("a stale screen", groups=2, epilogue=True)


def test_keeping_the_result_back(wrap, short_run, no_faults):
    @wrap(announcing, "messages_for")
    def _(announce, *arguments):
        return [want for want in announce(*arguments) if want.kind != "result"]

    is_caught("never came")


@pytest.fixture
def only_whim(monkeypatch, shortest_run):
    """People do this one thing, and often."""

    def choose(deed):
        monkeypatch.setattr(whims, "WHIMS", {deed: 1})
        monkeypatch.setattr(whims, "SECONDS_A_WHIM", 8)

    return choose


def test_not_noting_what_a_list_of_tables_reads(wrap, only_whim):
    only_whim("sit_at_another_table")
    wrap(Tables, "_noted_as_read")(lambda _, tables, found: found)
    is_caught("a kept message is stale: my-games", seeds=WITH_A_RESTORE)


def test_a_button_that_does_nothing(wrap, shortest_run):
    @wrap(router, "_press")
    async def _(*_):
        pass

    is_caught("a button does nothing")


def test_a_refusal_with_no_way_on(wrap, shortest_run):
    @wrap(router, "table_for_button")
    def _(*_):
        raise TableRefusal(Why.NOT_YOUR_TURN)

    is_caught("a button is a dead end")


def test_leaving_a_game_out_of_the_totals(wrap, shortest_run):
    wrap(Standings, "tally")(lambda *_: asyncio.sleep(0))
    is_caught("the counts disagree: /stats", seeds=WITH_A_RESTORE)


def test_telling_only_the_chat_of_a_pause(wrap, only_whim):
    only_whim("pause_and_resume")
    wrap(view, "status")(lambda *_: "")
    is_caught("does not tell", seeds=range(1, 100, 20))


def test_raising_in_a_handler(wrap):
    wrap(play, "make_move")(lambda *_: 1 / 0)
    is_caught("an error was logged")
