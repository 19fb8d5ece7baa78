"""Games played at random, for tests that hold for every game."""

import itertools
from collections import Counter
from importlib import import_module

from games.catalogue import GAMES
from games.kit.arena import Match, play
from games.kit.card_game import CardGame
from games.kit.record import positions


def every_choice(options):
    names = [option.name for option in options]
    values = itertools.product(*(option.values for option in options))
    return [dict(zip(names, chosen, strict=True)) for chosen in values]


SETUPS = [
    (game, players, options)
    for game in GAMES.values()
    for players in game.players
    for options in every_choice(game.options)
]


def setup_name(setup):
    game, players, options = setup
    return "-".join(map(str, (game.id, players, *options.values())))


def random_record(game, players, options=None, seed=1):
    return play(Match(game, ["random"] * players, seed, options or {}), 0, lambda: 0).record


def states_of(record):
    """The state after no entries, after one, and so on."""
    return [record.start(), *(state for state, _ in positions(record))]


class CardGameKit:
    def __init__(self, game):
        self.game = game

    def think_little(self, monkeypatch):
        """Its search is small already."""

    def conceivable_moves(self, state):
        return [{"move": move} for move in {*self.game.deck, *self.game.legal(state), "nonsense"}]

    def check_conserved(self, record, states):
        """Cards may leave the game, but none may come from nowhere."""
        for state in states:
            cards = Counter(itertools.chain(*state.hands, state.pile))
            assert cards <= Counter(self.game.deck)

    def with_hidden_cards_shuffled(self, log, state, viewer, rng):
        """Only before the first move can any game's hidden cards be told from its deal."""
        if len(log) > 1:
            return log
        deal = log[0]["deal"]
        hidden = [hand for seat, hand in enumerate(deal["hands"]) if seat != viewer]
        cards = [*itertools.chain(*hidden, deal["pile"])]
        rng.shuffle(cards)
        hands = [
            hand if seat == viewer else [cards.pop() for _ in hand]
            for seat, hand in enumerate(deal["hands"])
        ]
        return [{"deal": {"hands": hands, "pile": cards}}]


def kit(game):
    """What the suite must know of a game's cards. It lives in the game's own test folder."""
    if isinstance(game, CardGame):
        return CardGameKit(game)
    return import_module(f"tests.games.{game.folder.name}.kit")
