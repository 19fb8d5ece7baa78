from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.features.clock.actions import pause_button
from bot.features.daily import actions as daily
from bot.features.group_hand.actions import is_playing
from bot.features.group_table.actions import link_to_group
from bot.features.joining import actions as joining
from bot.features.questions.actions import question_screen
from bot.features.rematch.actions import after_a_stop
from bot.features.seats import actions as seats
from bot.features.settings import actions as settings
from bot.features.solo import actions as solo
from bot.features.table_menu import actions as table_menu
from bot.features.turn import actions
from bot.features.turn.announcements import Hand
from bot.features.undo import actions as undo
from bot.features.watching.actions import moves_so_far, page_button
from bot.framework.routing.actions import Action
from bot.framework.screens.deadlines import countdown, live_time
from bot.framework.screens.declaring import screen
from bot.framework.screens.drawing import LONGEST_CAPTION
from bot.framework.screens.names import plain_names
from bot.framework.screens.picturing import signs_explained, table_picture
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, Screen, styled
from bot.wording.advice import hint_line, offers_confirmation, seat_line, tip_line
from bot.wording.costs import before_a_hint
from bot.wording.options import duration
from bot.wording.results import how_it_stopped
from bot.wording.status import status, whose_turn, with_deadline
from games.kit.chat.menus import HINTED, MOST_ROWS, Menu, Narrowing, Offer
from games.kit.chat.text import length, lines, paragraphs, plain
from games.kit.game import Level
from table import clock
from table.model import Ending, Kind, Phase, Presence
from table.undo import acts_so_far, is_offered

ENOUGH_TOOLS = 3  # buttons in the row; with more, a phone cuts their labels short
LONGEST_IN_THE_GROUP = LONGEST_CAPTION - 40  # the name of its table may be added
CONFIRMED = "✅ "


@screen(Hand, after_the_end=True)
async def hand(reader: Reader, scene: Scene, message: Hand) -> Screen | None:
    if scene.table_view.own_seat is None or scene.view is None:
        return None
    if scene.personal and not is_playing(scene.table, scene.viewer):
        return None
    shown = await _timed_hand(reader, scene, message)
    if scene.table.turn.uncovered and (table := await reader.tx.tables.get(scene.table.id)):
        # A new message comes covered, since whoever holds the phone can read a notification.
        covered = await reader.scene_of(table.with_turn(uncovered=False))
        return replace(shown, if_sent_anew=await _timed_hand(reader, covered, message))
    return shown


def hand_screen(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    if not table.live:
        return _after_the_end(scene)
    if scene.me.presence is Presence.REMOVED:
        return Screen(lines(scene.heading, words("hand-removed")))
    back = [styled(joining.join.button(words("button-back"), table), "success")]
    if not scene.me.held:
        return Screen(lines(scene.heading, seat_line(scene)), [back])

    rows: list[list[Button]] = []
    prompt = seat_line(scene)
    if table.passes_the_phone(scene.me.holder) and not scene.my_turn:
        rows = _covered(scene, back)
    elif scene.me.presence is Presence.AWAY:
        rows = [back]
    elif scene.my_turn and (lifted := _lifted(scene)):
        return _question(scene, lifted.move)
    elif scene.my_turn:
        prompt, rows = _lesson_step(scene) if table.kind is Kind.LESSON else _my_turn(scene)
    elif scene.way_back:
        rows = [[Button(words("button-to-group"), url=scene.way_back, style="primary")]]
    return hand_with(scene, prompt, [*rows, _tools(scene)], scene.table_view.pointed_move)


def hand_with(
    scene: Scene, prompt: str, rows: Sequence[Sequence[Button]], lifted: Any = None
) -> Screen:
    """The table and the hand above this prompt. The cards of the move `lifted` stand out."""
    if scene.personal and not scene.my_move:
        return _waiting_in_the_group(scene, prompt, rows)
    words, view, game = scene.words, scene.view, scene.game
    notes = lines(status(scene), words("status-cut-off") if scene.table.cut_off else None)

    def in_words(with_table: bool = True) -> str:
        # This is taller than a phone, so its foot says again whose turn it is.
        turn = f"{words('your-turn')} " if scene.my_turn else ""
        text = paragraphs(
            _headline(scene),
            game.table(view, scene.names, words) if with_table else None,
            None if scene.seat is None else game.hand(view, words),
            notes,
            lines(None if scene.my_move else whose_turn(scene), turn + prompt),
        )
        too_long = scene.personal and with_table and length(plain(text)) > LONGEST_IN_THE_GROUP
        return in_words(with_table=False) if too_long else text

    if not (game.illustrated and scene.pictures):
        return Screen(in_words(), rows)
    news = game.news(view, scene.names, words).in_a_caption(crowded=len(rows) > MOST_ROWS)
    caption = lines(_headline(scene), signs_explained(scene), news, notes, prompt)
    return Screen(caption, rows, table_picture(scene, view, lifted), in_words=in_words)


def _waiting_in_the_group(scene: Scene, prompt: str, rows: Sequence[Sequence[Button]]) -> Screen:
    """It is not redrawn until its turn, so it omits what may change."""
    words, view = scene.words, scene.view
    caption = lines(words("hand-waiting"), prompt)
    in_words = paragraphs(caption, None if scene.seat is None else scene.game.hand(view, words))
    if not (scene.game.illustrated and scene.pictures):
        return Screen(in_words, rows)
    return Screen(caption, rows, table_picture(scene, view), in_words=lambda: in_words)


async def _timed_hand(reader: Reader, scene: Scene, message: Hand) -> Screen:
    scene, my_turn = await with_deadline(reader, scene), scene.my_move
    if reader.private and scene.table.live:
        scene = replace(scene, way_back=await link_to_group(reader, scene.table))
    return replace(
        hand_screen(scene),
        ring=not message.asked_for
        and (_should_ring(scene) if my_turn else _ended_by_another(scene)),
        turn=scene.table.turn.number if my_turn else None,
        final=not scene.table.live,
    )


def _should_ring(scene: Scene) -> bool:
    """Computers answer in seconds, so whoever plays only them is still looking at the chat."""
    table, me = scene.table, scene.me
    has_company = sum(player.person is not None for player in table.players) > 1
    may_be_away = table.kind is Kind.GROUP and (not me.own_moves or me.misses > 0)
    return has_company or may_be_away or table.turn.reminded


def _ended_by_another(scene: Scene) -> bool:
    """Whether somebody else has ended an invited table's game, which only the hand can tell."""
    table = scene.table
    stopped = table.kind is Kind.INVITED and table.phase is Phase.ABANDONED
    return stopped and table.stop.by not in (None, scene.viewer)


@screen(actions.ConfirmHint)
def confirm_hint(scene: Scene, message: actions.ConfirmHint) -> Screen | None:
    table, seat = scene.table, scene.table_view.to_move
    if seat is None or not table.is_at(message.turn):
        return None
    if not (question := before_a_hint(scene, seat)):
        return None
    yes = actions.hint.button(question.yes, table, message.turn, True)
    return question_screen(scene, question.text, yes)


def _headline(scene: Scene) -> str:
    """It comes first, since a phone's notification shows only the first lines."""
    table, words, turn = scene.table, scene.words, _whose_move(scene)
    place = f'<a href="{scene.way_back}">{scene.heading}</a>' if scene.way_back else scene.heading
    line = " · ".join(filter(None, (turn, None if scene.personal else place)))
    if scene.deadline is None:
        return line
    seconds = table.turn_seconds
    if not table.turn.reminded:
        return lines(line, words("turn-ends", when=countdown(scene.deadline, seconds, words)))
    left = words("in-time", time=duration(clock.warning(seconds), words))
    return lines(words("reminder", when=live_time(scene.deadline, left)), line)


def _whose_move(scene: Scene) -> str:
    words, covered = scene.words, scene.table_view.to_uncover
    if covered is not None:
        return words("pass-the-phone", name=scene.names[covered])
    if scene.seat is not None and scene.table.turn.uncovered:
        return words("turn-on-this-phone", name=scene.names[scene.seat])
    return words("hand-your-turn") if scene.my_turn else whose_turn(scene)


def _covered(scene: Scene, back: list[Button]) -> list[list[Button]]:
    """On a phone that is passed round, all that anyone sees between turns."""
    table, words, seat = scene.table, scene.words, scene.table_view.to_uncover
    rows = []
    if seat is not None:
        label = words("button-uncover", name=plain_names(table, words)[seat])
        uncover = actions.narrow.button(label, table, table.turn.id, actions.UNCOVER)
        rows.append([styled(uncover, "primary")])
    held = table.seats_held_by(scene.me.holder)
    away = any(table.players[s].presence is Presence.AWAY for s in held)
    return [*rows, back] if away else rows


def _my_turn(scene: Scene) -> tuple[str, list[list[Button]]]:
    hinted, choice = scene.table_view.pointed_move, scene.table.turn.choice
    menu = _menu(scene, choice) or _menu(scene, "")
    assert menu is not None
    rows = [[_button(scene, _marked(item, hinted)) for item in row] for row in menu.rows]
    if hinted is not None:
        return lines(seat_line(scene), hint_line(scene), menu.prompt if choice else None), rows
    if not choice and offers_confirmation(scene, menu):
        rows.append([settings.confirm_moves.button(scene.words("button-offer-confirming"))])
    prompt, tip = menu.prompt, "" if choice else tip_line(scene)
    if tip:  # under a picture, a phone has no room for both
        prompt = "" if scene.pictures and scene.game.illustrated else prompt.partition("\n")[0]
    return lines(seat_line(scene), tip, prompt), rows


def _lifted(scene: Scene) -> Offer | None:
    turn, code = scene.table.turn, scene.table.rules.move_code
    menu = _menu(scene, turn.choice) if turn.lifted and scene.confirm_moves else None
    offers = (key for row in (menu.rows if menu else ()) for key in row if isinstance(key, Offer))
    return next((offer for offer in offers if code(offer.move) == turn.lifted), None)


def _question(scene: Scene, move: Any) -> Screen:
    table, turn, words = scene.table, scene.table.turn, scene.words
    label = CONFIRMED + scene.game.move_label(scene.view, move, words)
    yes = actions.move.button(label, table, turn.id, table.rules.move_code(move))
    no = actions.narrow.button(words("button-other-move"), table, turn.id, turn.choice)
    rows = [[styled(yes, "success")], [no], _tools(scene, undoing=False)]
    return hand_with(scene, words("confirm-move"), rows, move)


def _menu(scene: Scene, choice: str) -> Menu | None:
    """The menu for that choice. A turn's first menu always includes the hinted move."""
    return scene.game.menu(scene.view, choice, scene.words, scene.table_view.pointed_move)


def _marked(item: Offer | Narrowing, hinted: Any) -> Offer | Narrowing:
    """After a hint, its button alone is coloured."""
    if hinted is None or isinstance(item, Narrowing):
        return item
    if item.move == hinted:
        return Offer(HINTED + item.label.removeprefix(HINTED), item.move, "success")
    return replace(item, style=None)


def _lesson_step(scene: Scene) -> tuple[str, list[list[Button]]]:
    words, move = scene.words, scene.table_view.pointed_move
    step = words(f"{scene.game_id}-lesson-{scene.me.own_moves + 1}")
    offer = Offer(scene.game.move_label(scene.view, move, words), move, "success")
    return words("tip", tip=step), [[_button(scene, offer)]]


def _button(scene: Scene, item: Offer | Narrowing) -> Button:
    turn = scene.table.turn.id
    if isinstance(item, Narrowing):
        return actions.narrow.button(item.label, scene.table, turn, item.choice)
    code = scene.table.rules.move_code(item.move)
    if scene.confirm_moves and scene.table.kind is not Kind.LESSON:
        asking = actions.narrow.button(item.label, scene.table, turn, scene.table.turn.choice, code)
        return styled(asking, item.style)
    return styled(actions.move.button(item.label, scene.table, turn, code), item.style)


def _tools(scene: Scene, undoing: bool = True) -> list[Button]:
    """The row of Hint, Undo and the like. What does not fit is also under More.

    `undoing` is off under a question, where Undo could be mistaken for Cancel.
    """
    table, words = scene.table, scene.words
    tools = page_button(scene, words("button-open-app"))
    if table.kind is Kind.LESSON:
        return [*tools, seats.end_game.button(words("button-skip-lesson"), table)]
    hints = scene.my_turn and table.allows_hints
    undoable = undoing and scene.seat is not None and is_offered(table, scene.seat)
    crowded = bool(tools and hints and undoable)
    if hints:
        label = words("button-hint-short" if crowded else "button-hint")
        tools.append(actions.hint.button(label, table, table.turn.id))
    if undoable:
        label = words("button-undo-short" if crowded else "button-undo")
        tools.append(undo.undo.button(label, table, acts_so_far(scene.me)))
    so_far = _in_private(scene, moves_so_far, "button-moves")
    pause = pause_button(scene)
    extras = [*pause, so_far] if table.paused else [so_far, *pause]
    tools += extras[: max(0, ENOUGH_TOOLS - 1 - len(tools))]
    return [*tools, _in_private(scene, table_menu.menu, "button-more")]


def _in_private(scene: Scene, action: Action[...], label: str) -> Button:
    """A button whose reply comes in private: from a hand in the group, it is a link there."""
    if scene.personal:
        return Button(scene.words(label), url=scene.bot_info.link(action.payload(scene.table)))
    return action.button(scene.words(label), scene.table)


def _after_the_end(scene: Scene) -> Screen:
    """The hand's last version.

    Taking a picture away needs a new message, so the picture stays when another hand is to follow.
    """
    table, words = scene.table, scene.words
    if table.kind is Kind.LESSON:
        label, fewest = words("button-play-solo"), table.rules.players[0] - 1
        play = styled(solo.play.button(label, table.rules, Level.EASY, fewest), "primary")
        if table.stop.ending is not Ending.TAUGHT:
            return hand_with(scene, words("lesson-skipped"), [[play]])
        return hand_with(scene, words("tip", tip=words(f"{scene.game_id}-lesson-end")), [[play]])
    replaced = table.practice and table.stop.ending is Ending.STALLED
    if table.phase is Phase.FINISHED or replaced:  # the result follows, or the next try does
        return hand_with(scene, "", [])
    rows = [after_a_stop(scene)] if table.kind is not Kind.GROUP else []
    if table.daily is not None:
        rows.append([daily.today.button(words("button-daily"))])
    return Screen(lines(scene.heading, how_it_stopped(scene)), rows)
