"""What of a view of Pearls goes into its picture."""

from collections.abc import Sequence
from dataclasses import replace

from games.kit.game import Seat
from games.kit.pictures.seats import Nameplate
from games.pearls.chat.menus import out_of_reach
from games.pearls.chat.scoring import own_hand, points
from games.pearls.pictures.layout import Stage
from games.pearls.pictures.seats import SeatLook
from games.pearls.pictures.table import PearlsTable
from games.pearls.rules.cards import NO_CARDS, counted
from games.pearls.rules.moves import Bank, Move, Take
from games.pearls.rules.view import View
from locales.loader import Words


def picture(
    view: View, plates: Sequence[Nameplate], words: Words, lifted: Move | None = None
) -> PearlsTable:
    def look(seat: Seat) -> SeatLook:
        player = view.players[seat]
        return SeatLook(
            plate=plates[seat],
            hand_size=player.hand_size,
            necklaces=tuple(sorted(player.necklaces)),
            points=points(player) if view.shows_score_of(seat) else None,
            last=view.last_move_of(seat),
            to_move=seat == view.to_move,
        )

    seats = list(range(len(view.players)))
    if view.seat is not None:  # the others, in the order in which they play after the viewer
        seats = seats[view.seat + 1 :] + seats[: view.seat]
    stage, stage_words = Stage.PLAYING, ""
    if view.last_turns:
        stage, stage_words = Stage.LAST_ROUND, words("pearls-picture-last-round")
    elif view.last_turns == 0:
        stage, stage_words = Stage.OVER, words("pearls-picture-over")
    taken = [lifted.colour] * view.row[lifted.colour] if isinstance(lifted, Take) else []
    return PearlsTable(
        seats=tuple(map(look, seats)),
        row=view.row,
        pile_size=view.pile_size,
        necklaces=view.necklaces,
        stage=stage,
        stage_words=stage_words,
        pass_word=words("pearls-picture-pass"),
        me=None if view.seat is None else look(view.seat),
        hand=own_hand(view),
        out_of_reach=tuple(out_of_reach(view)) if view.legal else (),
        lifted_from_row=counted(taken),
        lifted_from_hand=lifted.cards if isinstance(lifted, Bank) else NO_CARDS,
    )


def replay_picture(
    public: View, hands: Sequence[View], plates: Sequence[Nameplate], words: Words
) -> PearlsTable:
    open_hands = tuple(own_hand(view) for view in hands)
    return replace(picture(replace(public, open_scores=True), plates, words), open_hands=open_hands)
