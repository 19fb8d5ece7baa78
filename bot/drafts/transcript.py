"""The draft of a game's moves so far."""

from contextlib import suppress

from bot.drafts.draft import Draft, RenderContext, table_drafter
from bot.handlers.transcript import MovesSoFar
from bot.screens.scene import Scene
from bot.screens.transcript import transcript_screen
from games.record import RecordError, positions


@table_drafter(MovesSoFar)
async def moves_so_far(context: RenderContext, scene: Scene, message: MovesSoFar) -> Draft:
    record = await context.tx.tables.record(scene.table)
    entries = []
    with suppress(RecordError):  # played under a rule since mended: it goes as far as it can
        for _, events in positions(record):
            entries.append(events)
    return Draft(transcript_screen(scene, entries, message.page))
