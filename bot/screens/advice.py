"""What a player is told about their turn: a hint, or a first game's tip."""

from bot.screens.scene import Scene


def new_situation(scene: Scene) -> str | None:
    """What to explain on this turn, in somebody's first game."""
    explained = scene.me.explained
    if explained is None:
        return None
    return next((s for s in scene.game.situations(scene.view) if s not in explained), None)


def hint_line(scene: Scene) -> str:
    view, move = scene.view, scene.table_view.pointed_move
    return scene.words(
        "hint",
        move=scene.game.move_label(view, move, scene.words),
        reason=scene.game.reason(scene.table.rules.explain(view, move), scene.words),
    )
