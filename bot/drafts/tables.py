"""Drafts of the messages about one table."""

from contextlib import suppress
from dataclasses import replace

from bot.drafts.daily import daily_result
from bot.drafts.deadlines import with_deadline
from bot.drafts.draft import Draft, RenderContext, drafter, table_drafter
from bot.handlers.joining import Seated
from bot.handlers.solo import SoloSetup
from bot.routing.tables import WhichTable
from bot.screens import dialogs, group, welcome
from bot.screens.afterwards import what_became_of_the_lobby
from bot.screens.hand import hand_screen
from bot.screens.result import result_screen
from bot.screens.review import practice_result
from bot.screens.scene import Scene
from bot.table_messages import GameResult, GameStopped, GroupTable, Hand, group_key
from games.record import Record, RecordError, positions
from table.model import Kind, Phase

SUPERGROUP_IDS_FROM = -1_000_000_000_000


@table_drafter(GroupTable)
async def table(context: RenderContext, scene: Scene) -> Draft | None:
    unseen = context.pending.shown.message_id is None
    if unseen and scene.table.phase is Phase.CLOSED:
        return None
    asked_in_private = any(
        invitee.asked and not invitee.latecomer for invitee in scene.table.invitees
    )
    calling_players = unseen and scene.table.phase is Phase.LOBBY and not asked_in_private
    scene = await with_deadline(context, scene)
    return Draft(group.group_screen(scene), ring=calling_players, final=not scene.table.live)


@table_drafter(Hand)
async def hand(context: RenderContext, scene: Scene, message: Hand) -> Draft | None:
    if scene.table_view.own_seat is None or scene.view is None:
        return None
    draft = await _hand_draft(context, scene, message)
    if scene.table.turn.uncovered:
        covered = await _hand_draft(context, await _covered(context, scene), message)
        return replace(draft, if_sent_anew=covered)
    return draft


async def _hand_draft(context: RenderContext, scene: Scene, message: Hand) -> Draft:
    scene, my_turn = await with_deadline(context, scene), scene.my_move
    return Draft(
        hand_screen(scene),
        ring=not message.asked_for and (_needs_calling(scene) if my_turn else _cut_short(scene)),
        turn=scene.table.turn.number if my_turn else None,
        final=not scene.table.live,
    )


@table_drafter(GameResult)
async def result(context: RenderContext, scene: Scene) -> Draft:
    record = await context.tx.tables.record(scene.table)
    scores = []
    with suppress(RecordError):  # played under a rule since mended: the result goes without a chart
        scores = [record.game.scores(state) for state, _ in positions(record)]
    results = await context.tx.standings.results_of_table(scene.table.id)
    screen = result_screen(scene, scores, results)
    if scene.table.daily is not None:
        return await daily_result(context, scene, screen)
    if scene.table.practice:
        screen = practice_result(scene, screen)
    return Draft(screen, ring=not context.private or _ended_unseen(scene, record))


@table_drafter(GameStopped)
async def stopped(context: RenderContext, scene: Scene) -> Draft:
    results = await context.tx.standings.results_of_table(scene.table.id)
    return Draft(group.stopped_screen(scene, results), ring=bool(results))


@table_drafter(Seated, afterwards=what_became_of_the_lobby)
async def seated(context: RenderContext, scene: Scene) -> Draft | None:
    table = scene.table
    if table.phase is not Phase.LOBBY or scene.seat is None:
        return None
    person = context.pending.chat_id
    newcomer = table.game and await context.tx.people.newcomers([person], table.game.id)
    return Draft(dialogs.seated(scene, await _way_back(context, scene), bool(newcomer)))


@drafter(WhichTable)
async def which_table(context: RenderContext, message: WhichTable) -> Draft | None:
    tables = [await context.tx.tables.get(table_id) for table_id in message.tables]
    scenes = [await context.scene_of(table) for table in tables if table and table.live]
    if not scenes:
        return None
    return Draft(dialogs.which_table(scenes, context.words, message), final=False)


@drafter(SoloSetup)
async def solo_setup(context: RenderContext, message: SoloSetup) -> Draft:
    game, opponents = message.game, message.opponents
    newcomer = bool(await context.tx.people.newcomers([context.pending.chat_id], game))
    return Draft(welcome.solo_setup(context.bot_info, context.words, game, opponents, newcomer))


async def _covered(context: RenderContext, scene: Scene) -> Scene:
    """A new message makes a notification, which whoever holds the phone can read."""
    table = await context.tx.tables.get(scene.table.id)
    return await context.scene_of(table.with_turn(uncovered=False)) if table else scene


def _needs_calling(scene: Scene) -> bool:
    """Computers answer in seconds, so whoever plays only them is still looking at the chat."""
    table, me = scene.table, scene.me
    has_company = sum(player.person is not None for player in table.players) > 1
    if table.kind is not Kind.GROUP and not has_company:
        return table.turn.reminded
    return has_company or not me.own_moves or me.misses > 0 or table.turn.reminded


def _cut_short(scene: Scene) -> bool:
    """With no group to ring, nothing else would tell that a friend has ended the game."""
    table = scene.table
    stopped = table.kind is Kind.INVITED and table.phase is Phase.ABANDONED
    return stopped and table.ended_by not in (None, scene.viewer)


def _ended_unseen(scene: Scene, record: Record) -> bool:
    """The same, when the last move by a person was made on another phone."""
    players = scene.table.players
    movers = (players[entry["seat"]].holder for entry in reversed(record.log) if "seat" in entry)
    return scene.table.kind is Kind.INVITED and next(filter(None, movers), None) != scene.viewer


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
