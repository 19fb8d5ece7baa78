"""Normal's judgement: the merit of each sensible move, in points, without looking ahead."""

from collections.abc import Sequence

from games.pearls.computer.features import (
    Banking,
    Surroundings,
    Taking,
    banking,
    reach_of,
    shape_of,
    stage_of,
    taking,
    weigh,
    within_reach,
)
from games.pearls.computer.model import Model
from games.pearls.computer.unseen import shares, unseen
from games.pearls.rules.cards import COLOURS, HAND_LIMIT, VALUES, Cards, Colour, minus, worth
from games.pearls.rules.moves import Bank, Move, Take
from games.pearls.rules.view import View, necklace_for

TIE_BREAK = 0.01  # a tied game goes to the bigger hand, so a card kept is a sliver of a point


def ranked(view: View, model: Model) -> list[tuple[float, Move]]:
    """The sensible moves with their merits, the best first."""
    moves = sensible(view)
    merits: list[float]
    if view.last_turns:
        merits = [
            last_turn_gain(view, move) - move.size * TIE_BREAK if isinstance(move, Bank) else 0
            for move in moves
        ]
    else:
        weights = model[stage_of(view.pile_size, len(view.players))]
        observer = Observer(view)
        merits = [weigh(weights, observer.features(move)) for move in moves]
    return sorted(zip(merits, moves, strict=True), key=lambda pair: -pair[0])


def sensible(view: View) -> list[Move]:
    """The legal moves, less the banks that split a colour or spend jokers for nothing."""
    hand = view.hand
    assert hand is not None

    def has_a_point(bank: Bank) -> bool:
        if bank.colour is Colour.JOKER:
            return bank.size in view.necklaces or bank.size == 1  # one joker is a waiting move
        whole = bank.count == hand[bank.colour]
        if bank.size in view.necklaces:
            return whole or not bank.jokers
        return whole and not bank.jokers

    return [move for move in view.legal if not isinstance(move, Bank) or has_a_point(move)]


def last_turn_gain(view: View, bank: Bank) -> int:
    """Banked cards count twice: they score, and they no longer count against the hand."""
    return 2 * bank.value + necklace_for(view, bank)


def longest_bank(hand: Cards) -> int:
    return hand[Colour.JOKER] + max(hand[1:])


def with_group(hand: Cards, colour: Colour, count: int) -> Cards:
    return (*hand[:colour], hand[colour] + count, *hand[colour + 1 :])


class Observer:
    """Reads the features of moves from one view, in the order of `features.FEATURES`."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None and view.hand is not None
        self._view, self._hand = view, view.hand
        self._chances = shares(unseen(view))
        self._best = within_reach(view.necklaces)
        rival = view.players[(view.seat + 1) % len(view.players)]
        self._rival, self._rival_room = rival.shown, HAND_LIMIT - rival.hand_size
        self._rival_reach = self._best[longest_bank(rival.shown)]

    def features(self, move: Move) -> Sequence[float]:
        view, take, bank = self._view, Taking(), Banking()
        if isinstance(move, Take):
            take = taking(view.row[move.colour], view.pile_size)
            hand = with_group(self._hand, move.colour, take.taken)
        else:
            assert isinstance(move, Bank)
            bank = banking(move.value, necklace_for(view, move))
            hand = minus(self._hand, move.cards)
        shape, span = shape_of(hand, self._chances)
        around = self._surroundings(hand, move.colour, take, bank.necklace)
        return (*shape, *reach_of(span, self._best), *take, *bank, *around)

    def _surroundings(self, hand: Cards, colour: Colour, take: Taking, won: int) -> Surroundings:
        view, rival, rival_room = self._view, self._rival, self._rival_room
        last_of_its_size = view.necklaces.count(won) == 1
        best = within_reach(set(view.necklaces) - {won}) if last_of_its_size else self._best
        denied = take.taken if take.taken <= rival_room else 0
        ends_game = take.ends_game or view.necklaces == (won,)

        room = HAND_LIMIT - sum(hand)
        for_rival = for_me = matches = 0
        for other, count in zip(COLOURS, view.row, strict=True):
            if count and not (take.taken and other is colour):
                appeal = count * (2 + (VALUES[other] or 1))
                if count <= rival_room:
                    for_rival = max(for_rival, appeal + rival[other])
                if count <= room:
                    for_me = max(for_me, appeal + hand[other])
                    matches += hand[other] > 0

        return Surroundings(
            last_turn_score=_last_turn_score(hand, best) if ends_game else 0,
            last_of_its_size=last_of_its_size,
            rival_reach_cut=self._rival_reach - best[longest_bank(rival)],
            denied_cards=denied,
            denied_value=denied * VALUES[colour],
            denied_match=rival[colour] if denied else 0,
            denied_reach=self._best[longest_bank(with_group(rival, colour, denied))]
            - self._rival_reach,
            rival_room=rival_room / 3 if take.taken else 0,
            fresh_for_rival=take.taken * rival_room / 3,
            left_for_rival=for_rival,
            left_for_me=for_me,
            matches_left=matches,
        )


def _last_turn_score(hand: Cards, best: Sequence[int]) -> int:
    jokers = hand[Colour.JOKER]
    return max(2 * hand[c] * VALUES[c] + best[hand[c] + jokers] for c in COLOURS[1:]) - worth(hand)
