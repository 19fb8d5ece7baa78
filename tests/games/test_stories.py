"""What the group is told of a game is true, in order, and known to everybody."""

from random import Random

import pytest

from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.chat.story import News, decided_at, steps_of
from games.kit.chat.text import length, plain
from games.kit.game import Level, defaults, move_entry, winners
from games.kit.record import Record
from locales.loader import Locales
from tests.support.games import ILLUSTRATED
from tests.support.menus import positions

LOCALES = Locales()
EN = LOCALES["en"]
NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]


def played(game, players, seed, **chosen):
    """The steps of a whole game, and its last state."""
    options, rng, log = {**defaults((*game.options, *game.customs)), **chosen}, Random(seed), []
    state = game.start(players, 0, options)
    while not game.is_over(state):
        if (seat := game.to_move(state)) is None:
            log.append(game.deal(state, rng))
        else:
            move = game.choose(game.view(state, seat, options), Level.EASY, rng)
            log.append(move_entry(game, state, move))
        state, _ = game.apply(state, log[-1])
    return steps_of(Record(game, players, 0, options, log), options), state


def story(game_id, view):
    return plain(SCREENS[game_id].story(view, NAMES[:4], EN))


@pytest.mark.parametrize("words", LOCALES.languages.values(), ids=LOCALES.languages)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_move_is_in_the_story_and_every_win_is_explained(game, words):
    screens = SCREENS[game.id]
    for seed, players in enumerate((game.players[0], game.players[-1])):
        names, (steps, end) = NAMES[:players], played(game, players, seed)
        for step in steps:
            told = plain(screens.story(step.view, names, words))
            assert names[step.seat] in told
            assert length(told) <= 350 and told.count("\n") <= 4
        scores = [screens.public_scores(step.view) for step in steps]
        if None not in scores:
            assert list(scores[-1]) == list(game.scores(end))
            winner = winners(game, end)[0]
            if (at := decided_at(scores, winner)) is not None:
                assert screens.deciding_move(steps[at], winner, names, words)
        for seat in range(players):
            best = screens.best_moment([step for step in steps if step.seat == seat], words)
            assert not any(name in best for name in names)


def test_the_newest_moves_are_never_folded_away():
    told = News([f"move {number}" for number in range(9)]).told()
    assert told.endswith("move 6</blockquote>\nmove 7\nmove 8")


@pytest.mark.parametrize(
    ("since", "crowded", "caption"),
    [
        (0, False, "<blockquote expandable>a b c d e</blockquote> f OUT"),
        (1, False, "<blockquote expandable>a b c d e</blockquote> OUT f"),
        (4, False, "<blockquote expandable>a b OUT c d</blockquote> e f"),
        (4, True, "<blockquote expandable>a b OUT c d e</blockquote> f"),
    ],
)
def test_a_caption_keeps_the_moment_in_its_place(since, crowded, caption):
    assert News("abcdef", "OUT", since).in_a_caption(crowded).replace("\n", " ") == caption


@pytest.mark.parametrize("words", LOCALES.languages.values(), ids=LOCALES.languages)
@pytest.mark.parametrize("game", ILLUSTRATED.values(), ids=ILLUSTRATED)
def test_a_caption_tells_all_the_news_with_one_list_and_the_newest_below_it(game, words):
    names, moments = NAMES[: game.players[-1]], 0
    for state in positions(game, len(names), seed=1, options={"gifts": 3}):
        view = game.view(state, game.to_move(state) or 0, defaults(game.customs))
        news = SCREENS[game.id].news(view, names, words)
        moments += bool(news.moment)
        for crowded in (False, True):
            caption = news.in_a_caption(crowded)
            assert plain(caption) == plain(news.told())
            assert caption.count("<blockquote") <= 1
            below = caption.rpartition("</blockquote>")[2].strip().splitlines()
            if "expandable" in caption:
                assert news.moves[-1] in below
            after_the_moves = [] if news.since else news.moment.splitlines()
            most = 1 if crowded or after_the_moves else 2
            assert len(below) <= most + len(after_the_moves)
    assert moments
