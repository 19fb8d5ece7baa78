"""The table and the hand of Pearls, in words."""

from bot.framework.screens.folding import folded
from bot.screens.game import Names, News
from bot.screens.pearls import signs
from bot.screens.pearls.scoring import end_is_near, own_hand, own_points, points
from bot.screens.text import lines, paragraphs
from games.pearls.cards import HAND_LIMIT, NO_CARDS, VALUES, Cards, worth
from games.pearls.moves import Banked, Event, LastRoundBegan, Passed, Took
from games.pearls.view import View
from games.protocol import Seat
from locales.loader import Words


def table(view: View, names: Names, words: Words) -> str:
    """The row comes last, where a hand can follow it."""
    latest = news(view, names, words)
    return paragraphs(
        _heading(view, words),
        lines(*(_player(view, seat, name, words) for seat, name in enumerate(names))),
        lines(folded(latest.moves), latest.moment),
        lines(_necklaces(view, words), words("pearls-row"), *_colours(view.row, words)),
    )


def news(view: View, names: Names, words: Words) -> News:
    """Nobody's turn is ever skipped, so one round reaches back to the viewer's last move."""
    moves = [move for move in view.recent if not isinstance(move, LastRoundBegan)]
    moves = moves[-len(view.players) :]
    mine = next((n for n, move in enumerate(moves) if move.seat == view.seat), 0)
    return News([event(move, names, words) for move in moves[mine:]], _ending(view, names, words))


def hand(view: View, words: Words) -> str:
    cards = own_hand(view)
    return lines(
        words("pearls-hand", count=sum(cards), limit=HAND_LIMIT),
        *_colours(cards, words),
        words("pearls-own-points", points=signs.signed(own_points(view))),
    )


def peek(view: View, words: Words) -> str:
    cards = own_hand(view)
    return lines(
        words("pearls-peek", count=sum(cards), limit=HAND_LIMIT),
        *(
            words(
                "pearls-peek-colour", cards=signs.some(cards[c], c), count=cards[c], value=VALUES[c]
            )
            for c in signs.held(cards)
        ),
        words("pearls-own-points", points=signs.signed(own_points(view))),
    )


def cards(view: View, words: Words) -> str:
    return signs.listed(own_hand(view)) or words("pearls-no-cards")


def event(event: Event, names: Names, words: Words) -> str:
    name = names[event.seat]
    match event:
        case Took():
            return words("pearls-takes", name=name, cards=signs.some(event.count, event.colour))
        case Banked():
            return words("pearls-banks", name=name, cards=signs.banked(event.bank, event.necklace))
        case Passed():
            return words("pearls-passes", name=name)
        case LastRoundBegan():
            cause = "pile" if event.pile_ran_out else "necklaces"
            return words("pearls-last-round", name=name, cause=cause)


def score(view: View, seat: Seat, words: Words) -> str:
    player = view.players[seat]
    total, left = points(player), worth(player.final_hand or NO_CARDS)
    parts = (
        words("pearls-score-banked", points=worth(player.banked)),
        words("pearls-score-necklaces", points=sum(player.necklaces)) if player.necklaces else "",
        words("pearls-score-hand", points=left) if left else "",
    )
    # A narrow screen must not leave a minus at the end of one line and its number on the next.
    sum_ = " ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts if part)
    return words("pearls-score", total=signs.signed(total), count=abs(total), sum=sum_)


def tie_break(view: View, words: Words) -> str | None:
    best = max(map(points, view.players))
    sizes = {player.hand_size for player in view.players if points(player) == best}
    if len(sizes) > 1:
        return words("pearls-tie-break", count=max(sizes))
    ranks = {(points(player), player.hand_size) for player in view.players}
    return words("pearls-tie-order") if len(ranks) > len(set(map(points, view.players))) else None


def _heading(view: View, words: Words) -> str:
    title = f"{words('pearls-emblem')} <b>{words('pearls-title')}</b>"
    if view.last_turns == 0:
        return f"{title} · {words('pearls-over')}"
    return f"{title} · {words('pearls-pile', count=view.pile_size)}"


def _ending(view: View, names: Names, words: Words) -> str:
    if view.last_turns:
        return lines(
            *(event(e, names, words) for e in view.recent if isinstance(e, LastRoundBegan))
        )
    if view.last_turns is not None or not end_is_near(view):
        return ""
    if len(view.necklaces) == 1:
        return words("pearls-one-necklace-left")
    return words("pearls-pile-low", count=view.pile_size)


def _colours(cards: Cards, words: Words) -> list[str]:
    return [
        words(
            "pearls-colour",
            signs=signs.SIGNS[colour] * cards[colour],
            colour=colour.id,
            count=cards[colour],
            value=VALUES[colour],
        )
        for colour in signs.held(cards)
    ]


def _necklaces(view: View, words: Words) -> str:
    if not view.necklaces:
        return words("pearls-no-necklaces")
    return words("pearls-necklaces", numbers=" ".join(map(str, view.necklaces)))


def _player(view: View, seat: Seat, name: str, words: Words) -> str:
    player = view.players[seat]
    parts = [
        f"▶️ <b>{name}</b>" if seat == view.to_move else name,
        words("pearls-cards", count=player.hand_size),
    ]
    if player.necklaces:
        parts.append("📿" + " ".join(map(str, sorted(player.necklaces))))
    if view.open_scores or player.final_hand is not None:
        total = points(player)
        parts.append(words("pearls-points", points=signs.signed(total), count=abs(total)))
    return " · ".join(parts)
