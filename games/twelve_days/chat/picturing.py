"""What of a view of 12 Days goes into its picture."""

from collections.abc import Sequence
from dataclasses import replace

from games.kit.pictures.seats import Nameplate
from games.twelve_days.chat.news import deal_ends
from games.twelve_days.chat.signs import spelled
from games.twelve_days.pictures.seats import SeatLook
from games.twelve_days.pictures.table import DealEnd, TwelveDaysTable
from games.twelve_days.rules.events import Played, WentOut, winning
from games.twelve_days.rules.plays import Cards
from games.twelve_days.rules.view import View
from locales.loader import Words


def picture(
    view: View, plates: Sequence[Nameplate], words: Words, lifted: Cards | None = None
) -> TwelveDaysTable:
    """Between two tricks it shows the one just finished."""
    passed = words("twelve-days-picture-pass")
    events = view.history or view.previous_end
    plays = [event for event in events if isinstance(event, Played)]
    lead = max((n for n, played in enumerate(plays) if played.led), default=0)
    trick = {played.seat: played for played in plays[lead:]}
    earlier = {played.seat: spelled(played.cards, most=2) or passed for played in plays[:lead]}
    went_out = next((event for event in events if isinstance(event, WentOut)), None)
    finished = went_out is not None or len(trick) == len(view.gifts)
    # Going out wins whatever the cards are.
    best = went_out.seat if went_out else winning(plays[lead:]).seat if trick else None

    deal_end, gifts_won = None, {}
    for last_play, out in deal_ends(view.news)[-1:]:
        gifts_won = dict.fromkeys(out.givers, -1) | {out.seat: 1 + len(out.givers)}
        deal_end = DealEnd(plates[out.seat], last_play, gifts_won[out.seat])
    seats = tuple(
        SeatLook(
            plate=plates[seat],
            gifts=gifts,
            hand_size=view.hand_sizes[seat],
            play=trick[seat].cards if seat in trick else None,
            earlier="" if seat in trick else earlier.get(seat, ""),
            led=seat in trick and trick[seat].led and not finished,
            winning=seat == best,
            to_move=seat == view.to_move,
            gifts_won=gifts_won.get(seat, 0),
        )
        for seat, gifts in enumerate(view.gifts)
    )
    hand = view.hand or ()
    playable = {card for play in view.legal for card in play} if view.legal else set(hand)
    return TwelveDaysTable(
        seats=seats,
        supply=view.supply,
        trick_finished=finished,
        pass_word=passed,
        deal_end=deal_end,
        hand=hand,
        useless=tuple(sorted(set(hand) - playable)),
        lifted=lifted or (),
    )


def replay_picture(
    public: View, hands: Sequence[View], plates: Sequence[Nameplate], words: Words
) -> TwelveDaysTable:
    open_hands = tuple(view.hand or () for view in hands)
    return replace(picture(public, plates, words), open_hands=open_hands)
