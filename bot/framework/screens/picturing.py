"""What goes into a picture of a table, and what its caption must add."""

from typing import Any, cast

from bot.framework.screens.names import plain_names
from bot.framework.screens.scene import Scene
from bot.pictures.drawing.lettering import drawable
from bot.pictures.drawing.seats import SEAT_MARKS, Nameplate
from bot.pictures.picture import Picture
from bot.screens.game import Illustrated, TablePicture
from table.model import Phase, Presence


def illustrated(scene: Scene) -> Illustrated[Any, Any] | None:
    """The game's screens, if its pictures can stand in place of its text."""
    # Checking the whole protocol, as `isinstance` does, would cost more than a caption.
    return cast(Illustrated[Any, Any], scene.game) if hasattr(scene.game, "picture") else None


def table_picture(scene: Scene, view: Any, lifted: Any = None) -> Picture | None:
    """The table as `view` sees it. The cards of the move `lifted` stand out."""
    if game := illustrated(scene):
        return game.picture(view, nameplates(scene), scene.words, lifted)
    return scene.game.table_picture(view) if isinstance(scene.game, TablePicture) else None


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
