"""What a page is told of a table (page/types.d.ts). Every field is put here by name, so no
Telegram id and no hidden card comes along with something else."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.framework.screens.names import COMPUTER_MARK, as_text, plain_names
from bot.framework.screens.scene import Scene
from bot.wording import costs
from bot.wording.advice import hint_line, seat_line, tip_line
from bot.wording.results import how_it_stopped, note, series_line, tie_break
from bot.wording.status import status
from bot.wording.transcript import entry_told
from games.displays import PAGES
from games.kit.chat.text import lines, plain
from games.kit.game import Json, Seat
from games.kit.page import AnyPage
from table import opening, undo
from table.lobby import free_seats
from table.model import Ending, Kind, Phase, Player, Presence
from table.steps import Step


def table_json(scene: Scene, now: float) -> Json:
    """`now` is on the table clock."""
    table, words = scene.table, scene.words
    page = page_of(scene)
    legal = _legal(scene)
    pointed = scene.table_view.pointed_move
    own_seat = scene.table_view.own_seat
    me = None if own_seat is None else table.players[own_seat]  # none for a watcher
    actions = _actions(scene, me, now) if me and (page or table.phase is Phase.LOBBY) else []
    return {
        **listing_json(scene),
        "language": words.language,
        "phase": table.phase.value,
        "turn": str(table.turn.id),
        "number": table.turn.number,
        "watching": me is None,
        "acts": undo.acts_so_far(me) if me else 0,
        "legal": [table.rules.move_to_json(move) for move in legal],
        "players": [
            {
                "name": name,
                "computer": player.level is not None,
                "away": table.phase is Phase.PLAYING and player.presence is not Presence.HERE,
            }
            for name, player in zip(_names(scene), table.players, strict=True)
        ],
        "home": home_seat(scene),
        "to_move": scene.table_view.to_move,
        "board": page.board(scene.view) if page else None,
        "choices": [_choice(scene, page, move) for move in legal] if page else [],
        "pointed": legal.index(pointed) if page and pointed in legal else None,
        "prompt": _prompt(scene, page),
        "advice": _advice(scene),
        "notes": _notes(scene),
        "why_not": _why_not(scene, page),
        "clock": _clock(scene, now),
        "actions": actions,
        "questions": _questions(scene, actions),
        "result": None if table.live else _result(scene),
    }


def listing_json(scene: Scene) -> Json:
    """A line in the list of my tables."""
    game = scene.table.game
    return {
        "id": scene.table.id,
        "game": game.id if game and game.id in PAGES else None,
        "title": scene.words(f"{game.id}-title" if game else "app-new-table"),
        "place": scene.place,
        "status": _status(scene),
        "awaited": scene.my_move,
    }


def steps_json(scene: Scene, steps: Iterable[Step]) -> list[Json]:
    page = page_of(scene)
    if page is None:
        return []
    return [
        {
            "number": step.number,
            "board": page.board(step.view),
            "to_move": step.to_move,
            "happenings": [page.happening(event) for event in step.events],
            "said": told(scene, step.number - 1, step.events),
        }
        for step in steps
    ]


def told(scene: Scene, at: int, events: Sequence[object]) -> list[str]:
    """An entry of the log in words. Only a deal has no events."""
    names = [as_text(name) for name in _names(scene)] if events else []
    said = [plain(line) for line in entry_told(scene, names, at, events)]
    return said or [scene.words("app-dealt")]


def page_of(scene: Scene) -> AnyPage | None:
    return None if scene.view is None else PAGES.get(scene.game_id)


def home_seat(scene: Scene) -> Seat:
    """The seat at the near side. On a shared device, the table turns to whoever has it now."""
    seen = scene.table_view
    return next(seat for seat in (seen.seat, seen.to_uncover, seen.own_seat, 0) if seat is not None)


def _names(scene: Scene) -> list[str]:
    """The page draws a computer's mark itself."""
    names = plain_names(scene.table, scene.words)
    return [name.removeprefix(f"{COMPUTER_MARK} ") for name in names]


def _legal(scene: Scene) -> Sequence[Any]:
    if not scene.my_turn:
        return ()
    return (scene.table_view.pointed_move,) if scene.table.kind is Kind.LESSON else scene.view.legal


def _choice(scene: Scene, page: AnyPage, move: Any) -> Json:
    touch = page.touch(scene.view, move, scene.words)
    return {
        "move": scene.table.rules.move_to_json(move),
        "cards": touch.cards,
        "verb": touch.verb,
        "label": scene.game.move_label(scene.view, move, scene.words),
        "gives": touch.gives,
    }


def _status(scene: Scene) -> str:
    table, words, to_move = scene.table, scene.words, scene.table_view.to_move
    if table.phase is Phase.LOBBY:
        return words("app-gathering")
    if to_move is None:
        return words("app-over")
    if scene.my_turn and not table.passes_the_phone(scene.viewer):
        return words("app-your-turn")
    if scene.my_move:
        return words("app-named-turn", name=_names(scene)[to_move])
    return words("app-turn-of", name=_names(scene)[to_move])


def _prompt(scene: Scene, page: AnyPage | None) -> str:
    table, words = scene.table, scene.words
    if table.phase is Phase.LOBBY:
        asked = ", ".join(invitee.name for invitee in table.admission.invitees if invitee.asked)
        return words("app-asked" if asked and free_seats(table) else "app-lobby", names=asked)
    if not table.live:
        called = table.shared and table.series.rematch_id and scene.viewer
        return words("app-rematch-called") if called else ""
    if page is None:
        return words("app-no-page")
    return page.prompt(scene.view, words) if scene.my_turn else ""


def _notes(scene: Scene) -> str:
    """What the chat says of the viewer's seat and of the table's state, in the same words."""
    table, words = scene.table, scene.words
    if table.phase is not Phase.PLAYING:
        return ""
    notes = [status(scene) if table.paused or table.resting else None]
    if scene.viewer is not None:
        notes = [seat_line(scene), *notes, words("status-cut-off") if table.cut_off else None]
        notes.append(words("expiry-warning") if table.warned else None)
    return plain(lines(*notes))


def _why_not(scene: Scene, page: AnyPage | None) -> Json:
    """By zone: why a card there is in no move."""
    if page is None or not scene.my_turn:
        return {}
    if scene.table.kind is Kind.LESSON:
        return dict.fromkeys(page.why_not(scene.view, scene.words), scene.words("app-lesson-move"))
    return page.why_not(scene.view, scene.words)


def _advice(scene: Scene) -> str:
    if (seat := scene.table_view.to_uncover) is not None:
        return scene.words("app-pass-the-phone", name=_names(scene)[seat])
    if scene.table_view.pointed_move is None:
        return plain(tip_line(scene)) if scene.my_turn else ""
    if scene.table.kind is Kind.LESSON:
        return plain(scene.words(f"{scene.game_id}-lesson-{scene.me.own_moves + 1}"))
    return plain(hint_line(scene))


def _clock(scene: Scene, now: float) -> Json | None:
    table, to_move = scene.table, scene.table_view.to_move
    if to_move is None or not table.turn_seconds or table.paused or table.turn.timed_out:
        return None
    mover, seconds = table.players[to_move], table.turn_seconds
    if mover.holder is None or mover.presence is not Presence.HERE:
        return None
    return {"left": round(max(0, table.turn.clock_from + seconds - now), 1), "seconds": seconds}


def _actions(scene: Scene, me: Player, now: float) -> list[str]:
    table = scene.table
    if table.phase is Phase.LOBBY:
        enough = table.game is not None and len(table.players) in table.game.players
        return ["begin"] if enough and table.host == scene.viewer else []
    if not table.live:
        again = table.series.rematch_id is not None or opening.rematch_is_open(table, now)
        barred = table.cut_off or opening.was_removed(table, scene.viewer)
        return ["rematch"] if again and not barred else []
    held = [table.players[seat] for seat in table.seats_held_by(scene.viewer)]
    offered = {
        "uncover": scene.table_view.to_uncover is not None,
        "back": any(player.presence is not Presence.HERE for player in held),
        "undo": undo.is_offered(table, home_seat(scene)),
        "hint": scene.my_turn and table.allows_hints and table.kind is not Kind.LESSON,
        "pause": me.stays and table.turn_seconds and not (table.paused or table.tournament),
        "resume": me.stays and table.paused and not table.tournament,
    }
    return [action for action, possible in offered.items() if possible]


def _questions(scene: Scene, actions: Sequence[str]) -> Json:
    seat = home_seat(scene)
    asked = {
        "undo": "undo" in actions and costs.before_undoing(scene, seat),
        "hint": "hint" in actions and costs.before_a_hint(scene, seat),
        "begin": "begin" in actions and costs.before_beginning(scene),
    }
    return {action: {"text": plain(q.text), "yes": q.yes} for action, q in asked.items() if q}


def _result(scene: Scene) -> Json:
    table, words, outcomes = scene.table, scene.words, scene.table_view.outcomes
    held = table.seats_held_by(scene.viewer)
    result = {"headline": words("app-over"), "won": any(o.won and o.seat in held for o in outcomes)}
    if table.stop.ending is Ending.TAUGHT:
        result = {"headline": words("app-lesson-over"), "won": True}
    if table.phase is not Phase.FINISHED:
        return result | {"rows": [], "notes": [plain(_why_it_ended(scene))]}
    rows = []
    for outcome in sorted(outcomes, key=lambda outcome: outcome.place):
        score, _, sum_ = scene.game.score(scene.view, outcome.seat, words).partition(": ")
        detail = plain(lines(sum_, note(scene, outcome.seat)))
        rows.append(
            {"seat": outcome.seat, "place": outcome.place, "score": plain(score), "detail": detail}
        )
    winners = [_names(scene)[outcome.seat] for outcome in outcomes if outcome.won]
    notes = (
        tie_break(scene),
        series_line(scene) if table.series.games > 1 else None,
        words("app-daily-in-chat") if table.daily is not None else None,
    )
    if winners:
        result["headline"] = words("app-winners", names=", ".join(winners), count=len(winners))
    return result | {"rows": rows, "notes": [plain(text) for text in notes if text]}


def _why_it_ended(scene: Scene) -> str:
    if scene.table.stop.ending is Ending.TAUGHT:
        return scene.words(f"{scene.game_id}-lesson-end")
    if scene.table.kind is Kind.LESSON:
        return scene.words("lesson-skipped")
    return scene.words("lobby-closed") if scene.view is None else how_it_stopped(scene)
