"""A player's private message: the whole table, their cards, and on their turn, their moves."""

from typing import Any

from bot.handlers import (
    joining,
    moves,
    seats,
    showing,
    solo,
)
from bot.screens.advice import hint_line, new_situation
from bot.screens.buttons import (
    new_game_button,
    pause_button,
)
from bot.screens.game import Narrowing, Offer
from bot.screens.group import status, whose_turn
from bot.screens.options import duration
from bot.screens.result import how_it_stopped, standings
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, lines, paragraphs, styled
from table import clock
from table.model import Ending, Kind, Phase, Presence


def hand_screen(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    if not table.live:
        return _after_the_end(scene)
    if scene.me.presence is Presence.REMOVED:
        return Screen(lines(scene.heading, words("hand-removed")))
    back = [styled(joining.join.button(words("button-back"), table), "success")]
    if not scene.me.stays:
        return Screen(lines(scene.heading, words("hand-left")), [back])

    prompt, rows = "", []
    if scene.me.presence is Presence.AWAY:
        prompt, rows = "" if table.resting else words("hand-away"), [back]
    elif scene.my_turn:
        prompt, rows = _lesson_step(scene) if table.kind is Kind.LESSON else _my_turn(scene)
    else:
        prompt = lines(words("hand-missed") if scene.me.misses else None, whose_turn(scene))
    notes = lines(status(scene), words("status-cut-off") if table.cut_off else None)
    cards = scene.game.hand(scene.view, words)
    text = paragraphs(_reminder(scene), _table(scene), cards, notes, prompt)
    return Screen(text, [*rows, _tools(scene)])


def _reminder(scene: Scene) -> str | None:
    """It comes first, since a phone's notification shows only the first lines."""
    if not scene.table.turn.reminded:
        return None
    left = clock.warning(scene.table.options["clock"])
    return scene.words("reminder", time=duration(left, scene.words))


def _table(scene: Scene) -> str:
    table = scene.game.table(scene.view, scene.names, scene.words)
    return lines(scene.heading, _call(scene), table)


def _call(scene: Scene) -> str | None:
    """A phone's notification shows only the first lines, and must say why it came."""
    called = scene.my_turn and scene.table.kind is Kind.GROUP
    return scene.words("your-turn") if called and not scene.table.turn.reminded else None


def _my_turn(scene: Scene) -> tuple[str, list[list[Button]]]:
    table, view, words = scene.table, scene.view, scene.words
    menu = scene.game.menu(view, table.turn.choice, words) or scene.game.menu(view, "", words)
    assert menu is not None
    rows = [[_button(scene, item) for item in row] for row in menu.rows]
    hinted = scene.table_view.pointed_move is not None
    if hinted and not table.turn.choice:
        rows.insert(0, [_pointed(scene, "💡 ")])
    situation = new_situation(scene)
    return lines(
        words("hand-missed") if scene.me.misses else None,
        words("tip", tip=words(f"{scene.game_id}-tip-{situation}")) if situation else None,
        hint_line(scene) if hinted else None,
        f"{words('your-turn')} {menu.prompt}",
    ), rows


def _lesson_step(scene: Scene) -> tuple[str, list[list[Button]]]:
    step = scene.words(f"{scene.game_id}-lesson-{scene.me.own_moves + 1}")
    return scene.words("tip", tip=step), [[_pointed(scene)]]


def _pointed(scene: Scene, mark: str = "") -> Button:
    move: Any = scene.table_view.pointed_move
    label = scene.game.move_label(scene.view, move, scene.words)
    return _button(scene, Offer(mark + label, move, "success"))


def _button(scene: Scene, item: Offer | Narrowing) -> Button:
    turn = scene.table.turn.id
    if isinstance(item, Narrowing):
        return moves.narrow.button(item.label, scene.table, turn, item.choice)
    code = scene.table.rules.move_code(item.move)
    return styled(moves.move.button(item.label, scene.table, turn, code), item.style)


def _tools(scene: Scene) -> list[Button]:
    table, words = scene.table, scene.words
    if table.kind is Kind.LESSON:
        return [seats.end_game.button(words("button-skip-lesson"), table)]
    may_ask = scene.my_turn and table.options["hints"] and table.turn.hint is None
    hint = [moves.hint.button(words("button-hint"), table, table.turn.id)] if may_ask else []
    return [*hint, *pause_button(scene), showing.menu.button(words("button-more"), table)]


def _after_the_end(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    if table.kind is Kind.LESSON:
        play = styled(solo.set_up.button(words("button-play-solo"), scene.table.rules), "primary")
        repeat = solo.lesson.button(words("button-repeat-lesson"), scene.table.rules)
        text = lines(scene.heading, words("lesson-skipped"))
        if table.ending is Ending.TAUGHT:
            last_word = words("tip", tip=words(f"{scene.game_id}-lesson-end"))
            text = paragraphs(_table(scene), last_word)
        return Screen(text, [[play], [repeat]])
    alone = table.kind is Kind.SOLO
    if table.phase is Phase.FINISHED:
        if alone:
            return Screen(_table(scene))  # the result follows as a message of its own
        again = None if table.cut_off else words("rematch-in-the-group")
        return Screen(paragraphs(_table(scene), standings(scene), again))
    rows = [[new_game_button(words)]] if alone else []
    return Screen(lines(scene.heading, how_it_stopped(scene)), rows)
