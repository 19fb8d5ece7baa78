"""A record told move by move in plain text, in the words that the bot uses at the table."""

import html
import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from bot.wording.verdicts import difference, percent, verdict
from games.displays import SCREENS
from games.kit.game import Seat, winners
from games.kit.record import Record, RecordError, last_position, positions
from games.kit.review import Decision, Judgement, Review
from igroteka.commands import CommandError
from igroteka.records.files import read_file, record_of
from locales.loader import Locales, Words, system_language

LONGEST_NAME = 32
MARGIN = " " * 6  # as wide as an entry's index with its gap

Account = Callable[[Record, list[str], Words], Iterator[str]]  # with the players' names


def print_accounts(path: str, language: str | None, account: Account) -> int:
    """Tells each record in the file as it arrives, and gives the exit status."""
    locales = Locales()
    if language and not language.lower().startswith(locales.nearest(language)):
        raise CommandError(f"--language must be {' or '.join(locales.languages)}, not {language!r}")
    words = locales[language or system_language()]
    status = 0
    for found in read_file(path):
        try:
            record = record_of(found)
            names = _names(found.data.get("names"), record.players, words)
            for line in account(record, names, words):
                print(line)
        except RecordError as error:
            print(_refusal(error, found.line, words))
            status = 1
        print(flush=True)
    return status


def replay_account(record: Record, names: list[str], words: Words) -> Iterator[str]:
    """The lines, each entry under its index in the log. Raises `RecordError` at a faulty one."""
    game, screens = record.game, SCREENS[record.game.id]
    yield _heading(record, words)

    state, deals = record.start(), 0
    for at, (after, events) in enumerate(positions(record)):
        if game.to_move(state) is None:
            deals += 1
            told = [words("replay-deal", number=deals), *_hands(record, after, names, words)]
        else:
            told = [screens.event(event, names, words) for event in events]
        yield f"{at:>4}  " + _plain("\n".join(told)).replace("\n", "\n" + MARGIN)
        state = after
    yield ""
    yield _plain("\n".join(_closing(record, state, names, words)))


def review_account(
    record: Record,
    names: list[str],
    words: Words,
    judged: Sequence[tuple[Decision, Judgement[Any]]],
    only_seat: Seat | None,
) -> Iterator[str]:
    """For each seat its verdict, then its moves, each under its index in the log."""
    yield _heading(record, words)
    yield words("review-account-about")
    won = winners(record.game, last_position(record))
    for seat in range(record.players) if only_seat is None else [only_seat]:
        own = [(turn, move) for turn, move in judged if move.seat == seat]
        review = Review([move for _, move in own])
        yield _plain(f"\n{names[seat]}: {verdict(review, seat in won, words)}")
        for turn, move in own:
            yield from _judged_move(record, turn.view, move, move is review.best_move, words)


def _refusal(error: RecordError, line: int, words: Words) -> str:
    cause = html.escape(str(error))
    if error.at is None:
        return _plain(words("replay-refused", line=str(line), cause=cause))
    return _plain(words("replay-refused-at", line=str(line), at=str(error.at), cause=cause))


def _heading(record: Record, words: Words) -> str:
    options = ", ".join(f"{name}={json.dumps(value)}" for name, value in record.options.items())
    title = words(f"{record.game.id}-title")
    return _plain(words("replay-heading", game=title, players=record.players, options=options))


def _judged_move(
    record: Record, view: Any, move: Judgement[Any], best: bool, words: Words
) -> Iterator[str]:
    game, screens = record.game, SCREENS[record.game.id]
    label = screens.move_label(view, move.played, words)
    line = f"{move.at:>4}  {percent(move.chance, words):>4}  {label}"
    if not (best or move.is_mistake):
        yield line
        return
    yield f"{line}  ← {words('review-mark-best' if best else 'review-mark-mistake')}"
    better, worse = (move.played, move.other) if best else (move.other, move.played)
    yield (
        2 * MARGIN
        + words(
            "review-rather-than" if best else "review-instead",
            move=screens.move_label(view, move.other, words),
            chance=percent(move.other_chance, words),
            difference=difference(game, view, better, worse, words),
        ).strip()
    )


def _closing(record: Record, state: Any, names: list[str], words: Words) -> Iterator[str]:
    game, screens = record.game, SCREENS[record.game.id]
    view = game.view(state, None, {})
    if game.is_over(state):
        places = game.places(state)
        for seat in sorted(range(record.players), key=places.__getitem__):
            yield f"{places[seat]}. {names[seat]}: {screens.score(view, seat, words)}"
        if tie_break := screens.tie_break(view, words):
            yield tie_break
        won = [names[seat] for seat in winners(game, state)]
        yield words("replay-winners", count=len(won), names=", ".join(won))
        return
    seat_to_move = game.to_move(state)
    if seat_to_move is not None:
        yield screens.table(view, names, words) + "\n"
        yield from _hands(record, state, names, words)
    scores = zip(names, game.scores(state), strict=True)
    yield words("replay-scores", scores=", ".join(f"{name}: {score}" for name, score in scores))
    if seat_to_move is None:
        yield words("replay-deal-due")
    else:
        yield words("replay-to-move", name=names[seat_to_move])


def _hands(record: Record, state: Any, names: list[str], words: Words) -> Iterator[str]:
    for seat, name in enumerate(names):
        cards = SCREENS[record.game.id].cards(record.game.view(state, seat, {}), words)
        yield f"{name}: {cards}"


def _names(given: object, players: int, words: Words) -> list[str]:
    """Distinct names, escaped for the screens, with nothing in them that a terminal would obey."""
    listed = given if isinstance(given, list) and len(given) == players else [None] * players
    names = [_printable(name) if isinstance(name, str) else "" for name in listed]

    def distinct(seat: Seat, name: str) -> str:
        if not name:
            return words("replay-seat", seat=seat)
        return html.escape(name if names.count(name) == 1 else f"{name} ({seat})")

    return [distinct(seat, name) for seat, name in enumerate(names)]


def _printable(name: str) -> str:
    spaced = " ".join(name.split())
    return "".join(filter(str.isprintable, spaced))[:LONGEST_NAME].strip()


def _plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))
