"""What a player is told about their turn: a hint, a first game's tip, or who plays it."""

from bot.framework.screens.scene import Scene
from bot.wording.verdicts import difference, percent
from games.kit.chat.menus import Menu
from table.model import Presence

ROOMY_MENU = 3  # rows


def new_situation(scene: Scene) -> str:
    """What to explain on this turn, in somebody's first game. It may be nothing."""
    explained = scene.me.explained
    if explained is None:
        return ""
    return next((s for s in scene.game.situations(scene.view) if s not in explained), "")


def offers_confirmation(scene: Scene, menu: Menu | None = None) -> bool:
    """Once, early in a first game, on a turn whose screen has room for it. `menu` is the turn's
    first, if it is at hand."""
    if scene.confirm_moves is not None or scene.me.explained is None or not scene.me.own_moves:
        return False
    menu = menu or scene.game.menu(scene.view, "", scene.words)
    return menu is not None and len(menu.rows) <= ROOMY_MENU and not new_situation(scene)


def tip_line(scene: Scene) -> str:
    words, situation = scene.words, new_situation(scene)
    return words("tip", tip=words(f"{scene.game_id}-tip-{situation}")) if situation else ""


def seat_line(scene: Scene) -> str:
    """What the computer has done, or is doing, in the viewer's place or in their guests'."""
    table, words = scene.table, scene.words
    if not scene.me.held:
        return words("hand-left")
    if table.passes_the_phone(scene.me.holder) and not scene.my_turn:
        held = table.seats_held_by(scene.me.holder)
        away = [scene.names[s] for s in held if table.players[s].presence is Presence.AWAY]
        return words("guest-away", names=", ".join(away)) if away and not table.resting else ""
    if scene.me.presence is Presence.AWAY:
        return "" if table.resting else words("hand-away")
    return _missed_line(scene)


def _missed_line(scene: Scene) -> str:
    """Says that the viewer has missed a turn, or that the stand-in is about to make it."""
    table, to_move = scene.table, scene.table_view.to_move
    if not scene.me.misses:
        return ""
    waiting = table.turn.timed_out and to_move is not None and table.players[to_move] is scene.me
    return scene.words("hand-timed-out" if waiting else "hand-missed")


def hint_line(scene: Scene) -> str:
    view, move, words = scene.view, scene.table_view.pointed_move, scene.words
    game, turn = scene.table.rules, scene.table.turn
    label = scene.game.move_label(view, move, words)
    if not turn.hint_by_hard:
        return words("hint-by-normal", move=label)
    if turn.comparison is None:
        return words("hint-only-move" if len(view.legal) == 1 else "hint-alone", move=label)
    tempting = next(m for m in view.legal if game.move_code(m) == turn.comparison.tempting)
    other = scene.game.move_label(view, tempting, words)
    if turn.comparison.clear:
        compared = words(
            "hint-compared",
            chance=percent(turn.comparison.chance, words),
            other=other,
            other_chance=percent(turn.comparison.tempting_chance, words),
        )
    else:
        compared = words("hint-about-equal", other=other)
    why = difference(game, view, move, tempting, words)
    return " ".join(filter(None, (words("hint-alone", move=label), why, compared)))
