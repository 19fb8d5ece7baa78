"""What goes into a picture of a table, and what its caption must add."""

from typing import Any

from bot.framework.screens.names import plain_names
from bot.framework.screens.scene import Scene
from games.kit.pictures.lettering import drawable
from games.kit.pictures.picture import Picture
from games.kit.pictures.seats import SEAT_MARKS, Nameplate
from table.model import Phase, Presence


def table_picture(scene: Scene, view: Any, lifted: Any = None) -> Picture | None:
    """The table as `view` sees it. The cards of the move `lifted` stand out."""
    game = scene.game
    return game.picture(view, nameplates(scene), scene.words, lifted) if game.illustrated else None


def nameplates(scene: Scene) -> tuple[Nameplate, ...]:
    table = scene.table
    playing = table.phase is Phase.PLAYING
    return tuple(
        Nameplate(seat, drawable(name), bool(p.level), playing and p.presence is not Presence.HERE)
        for seat, (name, p) in enumerate(
            zip(plain_names(table, scene.words), table.players, strict=True)
        )
    )


def signs_explained(scene: Scene) -> str:
    """Whose sign is whose, for the names that the font cannot draw, or would draw alike."""
    drawn = [plate.name.casefold() for plate in nameplates(scene)]
    return " · ".join(
        f"{SEAT_MARKS[seat]} {scene.names[seat]}"
        for seat, name in enumerate(drawn)
        if not scene.table.players[seat].level and (not name or drawn.count(name) > 1)
    )
