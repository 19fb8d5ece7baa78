"""What the shared tests must know of Pearls."""

from collections import Counter
from copy import deepcopy

from games.pearls.computer.hard import search
from games.pearls.rules.cards import COLOURS, NECKLACES, counted, minus
from games.pearls.rules.moves import Bank, Take


def think_little(monkeypatch):
    monkeypatch.setattr(search, "WORLDS", search.BATCHES)
    monkeypatch.setattr(search, "BUDGET", 0)


def conceivable_moves(state):
    yield {"pass": True}
    hand = state.players[state.turn].hand
    for colour in COLOURS:
        yield {"take": colour.id}
        for count in range(hand[colour] + 2):
            for jokers in range(hand[0] + 2):
                yield {"bank": colour.id, "count": count, "jokers": jokers}


def check_conserved(record, states):
    for state in states[1:]:
        places = [state.row, counted(state.pile)]
        places += [cards for player in state.players for cards in (player.hand, player.banked)]
        assert tuple(map(sum, zip(*places, strict=True))) == state.deck
        won = [necklace for player in state.players for necklace in player.necklaces]
        assert sorted([*state.necklaces, *won]) == list(NECKLACES)
        assert all(sum(player.hand) <= 10 for player in state.players)
        assert sum(state.row) == 6 or not state.pile


def with_hidden_cards_shuffled(log, state, viewer, rng):
    """The same moves after another deal, which the viewer cannot tell from the first."""
    deal = deepcopy(log[0]["deal"])
    pile = deal["pile"]
    hidden = [(pile, at) for at in range(len(pile) - len(state.pile), len(pile))]
    for seat, (hand, player) in enumerate(zip(deal["hands"], state.players, strict=True)):
        unseen = Counter({c.id: minus(player.hand, player.shown)[c] for c in COLOURS})
        for at, card in enumerate(hand):
            if seat != viewer and unseen[card]:
                unseen[card] -= 1
                hidden.append((hand, at))
    cards = [place[at] for place, at in hidden]
    rng.shuffle(cards)
    for (place, at), card in zip(hidden, cards, strict=True):
        place[at] = card
    return [{"deal": deal}, *log[1:]]


def greed(state, move):
    """A fixed taste in moves, so that a change to the computers changes no playthrough."""
    if isinstance(move, Take):
        return (1, state.row[move.colour])
    return (2 * (move.size in state.necklaces), move.value) if isinstance(move, Bank) else (0, 0)
