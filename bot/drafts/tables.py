"""Drafts of the messages about one table."""

from contextlib import suppress

from bot.announcements import group_key
from bot.drafts.draft import Draft, RenderContext, about_a_table
from bot.screens import dialogs, group
from bot.screens.hand import hand_screen
from bot.screens.result import result_screen
from bot.screens.scene import Scene
from games.record import RecordError, positions
from table.model import Kind, Phase

SUPERGROUP_IDS_FROM = -1_000_000_000_000


@about_a_table
async def table(context: RenderContext, scene: Scene) -> Draft | None:
    unseen = context.pending.shown.message_id is None
    if unseen and scene.table.phase is Phase.CLOSED:
        return None
    asked_in_private = any(invitee.asked for invitee in scene.table.invitees)
    calling_players = unseen and scene.table.phase is Phase.LOBBY and not asked_in_private
    return Draft(group.group_screen(scene), ring=calling_players, final=not scene.table.live)


@about_a_table
async def hand(context: RenderContext, scene: Scene) -> Draft | None:
    if scene.table_view.seat is None or scene.table_view.view is None:
        return None
    my_turn = scene.table_view.my_turn
    return Draft(
        hand_screen(scene),
        ring=my_turn and not context.pending.facts.get("asked_for") and _needs_calling(scene),
        turn=scene.table.turn.number if my_turn else None,
        final=not scene.table.live,
    )


@about_a_table
async def result(context: RenderContext, scene: Scene) -> Draft:
    record = await context.tx.tables.record(scene.table)
    scores = []
    with suppress(RecordError):  # played under a rule since mended: the result goes without a chart
        scores = [record.game.scores(state) for state, _ in positions(record)]
    results = await context.tx.standings.results_of_table(scene.table.id)
    return Draft(result_screen(scene, scores, results), ring=not context.private)


@about_a_table
async def departure(context: RenderContext, scene: Scene) -> Draft | None:
    facts = context.pending.facts
    screen = group.departure_screen(scene, facts["seat"], facts.get("hosted", False))
    return Draft(screen) if screen else None


@about_a_table
async def confirm_leaving(context: RenderContext, scene: Scene) -> Draft | None:
    live = scene.table.live
    return Draft(dialogs.confirm_leaving(scene, context.pending.facts["seat"])) if live else None


@about_a_table
async def open_the_chat(context: RenderContext, scene: Scene) -> Draft | None:
    live = scene.table.live
    return Draft(dialogs.open_the_chat(scene, context.pending.facts["name"])) if live else None


@about_a_table
async def rematch(context: RenderContext, scene: Scene) -> Draft | None:
    asked = scene.table.invitee(context.pending.chat_id)
    return Draft(dialogs.rematch_question(scene), ring=True) if asked else None


@about_a_table
async def seated(context: RenderContext, scene: Scene) -> Draft | None:
    table = scene.table
    if table.phase is not Phase.LOBBY or scene.table_view.seat is None:
        return None
    person = context.pending.chat_id
    newcomer = table.game and await context.tx.people.newcomers([person], table.game.id)
    return Draft(dialogs.seated(scene, await _way_back(context, scene), bool(newcomer)))


async def which_table(context: RenderContext) -> Draft:
    tables = [await context.tx.tables.get(table_id) for table_id in context.pending.facts["tables"]]
    scenes = [await context.scene_of(table) for table in tables if table]
    return Draft(dialogs.which_table(scenes, context.words))


def _needs_calling(scene: Scene) -> bool:
    """Computers answer in seconds, so whoever plays only them is still looking at the chat."""
    table, me = scene.table, scene.me
    if table.kind is not Kind.GROUP:
        return False
    has_company = sum(not player.level for player in table.players) > 1
    return has_company or not me.own_moves or me.misses > 0 or table.turn.reminded


async def _way_back(context: RenderContext, scene: Scene) -> str | None:
    """A link to the table in its group. A basic group's messages have none."""
    table = scene.table
    chat = await context.tx.chats.get(table.chat_id)
    message_id = await context.tx.messages.message_id(
        table.chat_id, table.thread_id, group_key(table)
    )
    if chat and chat.username:
        return f"https://t.me/{chat.username}" + (f"/{message_id}" if message_id else "")
    if table.chat_id < SUPERGROUP_IDS_FROM and message_id:
        return f"https://t.me/c/{SUPERGROUP_IDS_FROM - table.chat_id}/{message_id}"
    return None
