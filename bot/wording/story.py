"""How a game was won, told from what a bystander could see."""

from collections.abc import Sequence
from typing import Any

from bot.framework.screens.scene import Scene
from games.kit.chat.story import Step, decided_at, margin
from games.kit.chat.text import lines
from games.kit.game import Seat

Steps = Sequence[Step[Any]]


def how_it_was_won(scene: Scene, steps: Steps) -> str:
    """Empty for a shared win, a tie that was broken, or a win that was not on the cards."""
    game, words = scene.game, scene.words
    winners = [outcome.seat for outcome in scene.table_view.outcomes if outcome.won]
    scores = [known for step in steps if (known := game.public_scores(step.view))]
    if len(winners) != 1 or not scores or len(scores) != len(steps):
        return ""
    [winner] = winners
    if (at := decided_at(scores, winner)) is None:
        return ""
    by = margin(scores[-1], winner)
    return lines(
        words("story-margin", close="yes" if by == 1 else "no", amount=game.amount(by, words)),
        game.deciding_move(steps[at], winner, scene.names, words),
    )


def best_moment(scene: Scene, steps: Steps, seat: Seat) -> str:
    """Among the moves that the player made themselves."""
    stood_in = scene.table.players[seat].stand_in_turns
    own = [step for step in steps if step.seat == seat and step.at not in stood_in]
    best = scene.game.best_moment(own, scene.words)
    return best and scene.words("story-best", moment=best)
