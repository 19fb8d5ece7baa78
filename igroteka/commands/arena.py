"""Play the computer's levels against each other, and show who wins how often.

Name a contender for each seat. Every deal is played once for each seat, with the contenders
moved on by one, and shared wins are split. One seed gives the same games whatever --jobs is.

  igroteka arena pearls hard normal --games 400
  igroteka arena twelve-days hard normal normal normal --set gifts=12 --jobs 4
"""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from dataclasses import asdict
from functools import partial

from tqdm import tqdm

from dealer.worker_processes import WorkerProcesses
from games.catalogue import GAMES
from games.kit.arena import CONTENDERS, Match, Outcome, Tally, play
from games.kit.game import AnyGame, Json, Options
from games.kit.record import RecordError, read_options
from igroteka.commands import CommandError, whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument(
        "lineup", nargs="+", choices=CONTENDERS, metavar="CONTENDER", help=", ".join(CONTENDERS)
    )
    add_match_arguments(parser, games=100)
    names = [option.name for game in GAMES.values() for option in (*game.options, *game.customs)]
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        dest="settings",
        metavar="NAME=VALUE",
        help=f"a table's option, else as at a new table: {', '.join(names)}",
    )
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")


def add_match_arguments(parser: argparse.ArgumentParser, games: int) -> None:
    parser.add_argument(
        "--games",
        type=whole_number(1),
        default=games,
        metavar="N",
        help="rounded up to a whole rotation of the seats (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="(default: %(default)s)")
    parser.add_argument(
        "--jobs", type=whole_number(1), default=1, metavar="N", help="processes (default: 1)"
    )


def run(args: argparse.Namespace) -> int:
    game = GAMES[args.game]
    if len(args.lineup) not in game.players:
        raise CommandError(
            f"{game.id} is for {game.players[0]} to {game.players[-1]} players, "
            f"not {len(args.lineup)}: name a contender for each seat"
        )
    match = Match(game, args.lineup, args.seed, *_options_and_customs(game, args.settings))
    tally = play_match(match, args.games, args.jobs)
    print(json.dumps(_as_json(tally)) if args.json else report(tally))
    return 0


def play_match(match: Match, games: int, jobs: int) -> Tally:
    """Play it out, with a progress bar if standard error is a terminal."""
    games = match.whole_rotations(games)
    tally = Tally(match)
    with tqdm(total=games, unit="game", leave=False, disable=None) as bar:
        for outcome in _outcomes(match, games, jobs):
            tally.add(outcome)
            if not bar.disable and tally.games % len(match.lineup) == 0:
                first = tally.standings()[0]
                bar.set_postfix_str(f"{first.contender} {first.share:.0%}", refresh=False)
            bar.update()
    return tally


def report(tally: Tally) -> str:
    match = tally.match
    settings = [f"{k}={json.dumps(v)}" for k, v in {**match.options, **match.customs}.items()]
    row = "{:<10} {:>6} {:>15} {:>6} {:>7} {:>11} {:>9}".format
    lines = [
        ", ".join([f"{match.game.id}: {tally.games} games", f"seed {match.seed}", *settings]),
        row("", "wins", "95% interval", "even", "score", "median move", "slowest"),
    ]
    lines += [
        row(
            standing.contender + (f" x{standing.seats}" if standing.seats > 1 else ""),
            f"{standing.share:.1%}",
            "{:.1%} - {:.1%}".format(*standing.interval),
            f"{standing.seats / len(match.lineup):.0%}",
            f"{standing.mean_score:.1f}",
            f"{standing.median_seconds * 1000:.1f} ms",
            f"{standing.max_seconds * 1000:.1f} ms",
        )
        for standing in tally.standings()
    ]
    return "\n".join(lines)


def _as_json(tally: Tally) -> Json:
    return {
        "game": tally.match.game.id,
        "games": tally.games,
        "seed": tally.match.seed,
        "options": tally.match.options,
        "customs": tally.match.customs,
        "standings": [asdict(standing) for standing in tally.standings()],
    }


def _outcomes(match: Match, games: int, jobs: int) -> Iterator[Outcome]:
    # Processor time, so that other work on the machine does not count as thinking.
    play_one = partial(play, match, clock=time.process_time)
    if jobs == 1:
        yield from map(play_one, range(games))
        return
    try:
        with WorkerProcesses(min(jobs, games)) as pool:
            yield from pool.map(play_one, range(games))
    except BrokenProcessPool as error:
        raise CommandError("a worker process died; try fewer --jobs") from error


def _options_and_customs(game: AnyGame, settings: Sequence[str]) -> tuple[Options, Options]:
    known = {option.name: option for option in (*game.options, *game.customs)}
    chosen = {}
    for setting in settings:
        name, _, text = setting.partition("=")
        name = name.replace("-", "_")
        if name not in known:
            raise CommandError(f"{game.id} has no option {name!r}; it has {', '.join(known)}")
        spelled = {json.dumps(value): value for value in known[name].values}
        chosen[name] = spelled.get(text.lower(), text)
    try:
        return read_options(chosen, game)
    except RecordError as error:
        raise CommandError(str(error)) from error
