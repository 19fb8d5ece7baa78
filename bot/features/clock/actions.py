from collections.abc import Iterator

from bot.features.seats.actions import acts_as_admin_in_charge
from bot.framework.announcing import announcer, heard_in_its_group, notice, tell
from bot.framework.message_kinds import MessageKind, Urgency
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button
from bot.wording.options import clock_label
from dealer import turns
from dealer.clocks import EXPIRY_WARNING
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table import seats
from table.model import Phase, Table


class WhichClock(MessageKind, kind="which-clock"):
    pass


@table_action(verb="clock")
async def change_clock(context: Context, table: Table, seconds: int | None = None) -> None:
    admin = acts_as_admin_in_charge(context, table)
    if seconds is None:
        await context.reply(WhichClock(), table, in_place=True)
        return
    await context.change(table, seats.set_clock, context.by, admin, seconds, context.now)
    await context.remove_tapped_message()
    context.toast("option-set", value=clock_label(seconds, context.words))


@table_action(command="pause", verb="pause", phase=Phase.PLAYING)
async def pause(context: Context, table: Table, paused: bool = True) -> None:
    await turns.set_paused(context.dealer, context.tx, table, context.by, paused)
    await context.say("status-paused" if paused else "clock-runs")


@table_action(command="resume", verb="resume", phase=Phase.PLAYING)
async def resume(context: Context, table: Table) -> None:
    await pause(context, table, False)


def pause_button(scene: Scene) -> list[Button]:
    if not scene.table.turn_seconds or scene.table.resting or scene.table.tournament:
        return []
    paused = scene.table.paused
    label = scene.words("button-resume" if paused else "button-pause")
    return [pause.button(label, scene.table, not paused)]


class ClockChanged(MessageKind, kind="clock-changed"):
    pass


class ExpiryWarning(MessageKind, kind=EXPIRY_WARNING):
    pass


@announcer
def warnings(change: TableChange) -> Iterator[MessageRequest]:
    before, table = change.before, change.table
    if before is None or not table.live:
        return
    if table.warned and not before.warned:
        for person in (p.person for p in before.players if p.person and p.reachable and p.stays):
            yield tell(change, person, ExpiryWarning(), Urgency.MOVER, anew=True)
    playing = before.phase is Phase.PLAYING and heard_in_its_group(table)
    if playing and before.turn_seconds != table.turn_seconds:
        yield notice(change, ClockChanged())
