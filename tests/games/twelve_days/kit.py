"""What the shared tests must know of 12 Days."""

from itertools import combinations

from games.twelve_days.computer.hard import search, worlds
from games.twelve_days.rules.events import Played
from games.twelve_days.rules.plays import DECK, NUMBERS, without


def think_little(monkeypatch):
    monkeypatch.setattr(search, "BATCHES", 12)
    monkeypatch.setattr(search, "BUDGET", 0)
    monkeypatch.setattr(worlds, "FIRST_SWAPS", 3)


def conceivable_moves(state):
    yield {"pass": True}
    plays = {
        (),
        *combinations(state.hands[state.turn], 2),
        *combinations(state.hands[state.turn], 3),
    }
    plays |= {(number,) * size for number in NUMBERS for size in range(1, number + 1)}
    plays |= {tuple(range(low, high + 1)) for low, high in combinations(NUMBERS, 2)}
    for cards in plays:
        yield {"play": list(cards)}


def check_conserved(record, states):
    for entry, state in zip(record.log, states[1:], strict=True):
        if "deal" in entry:
            hands = [list(hand) for hand in entry["deal"]["hands"]]
        for card in entry.get("play", ()):
            hands[entry["seat"]].remove(card)
        assert list(map(list, state.hands)) == hands
        assert sum(state.gifts) + state.supply == record.options["gifts"]
        assert min(state.gifts) >= 0


def with_hidden_cards_shuffled(log, state, viewer, rng):
    """The same moves after another last deal, which the viewer cannot tell from the first."""
    dealt_at = max(at for at, entry in enumerate(log) if "deal" in entry)
    played = [card for event in state.history if isinstance(event, Played) for card in event.cards]
    unseen = list(without(DECK, [*played, *(() if viewer is None else state.hands[viewer])]))
    rng.shuffle(unseen)
    hands = [
        dealt if seat == viewer else [*without(dealt, left), *(unseen.pop() for _ in left)]
        for seat, (dealt, left) in enumerate(
            zip(log[dealt_at]["deal"]["hands"], state.hands, strict=True)
        )
    ]
    return [*log[:dealt_at], {"deal": {"hands": hands}}, *log[dealt_at + 1 :]]


def greed(state, move):
    """A fixed taste in moves, so that a change to the computers changes no playthrough."""
    return (len(move), sum(move))
