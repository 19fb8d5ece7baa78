from dataclasses import replace

from bot.features.questions.actions import close, close_button
from bot.features.result.announcements import GameResult
from bot.features.review.actions import review
from bot.features.tournament import actions
from bot.features.tournament.announcements import OwnPlace
from bot.features.tournament.board_screen import main_buttons
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, Screen, styled
from bot.wording.results import stored_result
from bot.wording.tournaments import (
    entrant_names,
    next_deal,
    podium_lines,
    points_text,
    standing_lines,
    tournament_title,
)
from games.kit.chat.text import lines, paragraphs
from locales.loader import Words
from table.model import PersonId
from table.tournaments.model import Stage, Tournament
from table.tournaments.standings import places_at, points_at, standings


@screen(OwnPlace)
async def own_place(reader: Reader, message: OwnPlace) -> Screen | None:
    words, person = reader.words, reader.chat_id
    if (tournament := await reader.tx.tournaments.get(message.tournament)) is None:
        return None
    title = tournament_title(tournament, words)
    if tournament.stage is Stage.CLOSED:
        return Screen(lines(title, words("tournament-closed")))
    if not tournament.household(person):
        return Screen(lines(title, words("tournament-you-are-out")), final=not tournament.live)
    places = lines(*_own_places(tournament, person, words))
    if not tournament.live:
        podium = lines(*podium_lines(tournament, words))
        text = paragraphs(lines(title, words("tournament-finished"), places), podium)
        return Screen(text, ring=True)
    what_next, rows = _what_next(tournament, person, words)
    if tournament.stage is Stage.BREAK and person in tournament.people_ready:
        what_next = lines(what_next, await next_deal(reader, tournament))
    if tournament.stage is Stage.BREAK and person == tournament.organiser:
        rows.append(main_buttons(tournament, words))
    text = paragraphs(lines(title, places), what_next)
    return Screen(text, rows, ring=tournament.stage is Stage.BREAK, final=False)


@screen(GameResult, after_the_end=True, when=lambda table: table.tournament)
async def result_of_a_round(reader: Reader, scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    gains = points_at(places_at(table.players, scene.table_view.outcomes))
    best_first = sorted(zip(gains, scene.names, strict=True), key=lambda pair: -pair[0])
    gained = " · ".join(f"{name} +{points_text(gain, words)}" for gain, name in best_first)
    result = await stored_result(reader, scene)
    text = paragraphs(result.text, words("tournament-gained", points=gained))
    return replace(result, text=text, rows=[[review.button(words("button-go-over"), table)]])


@screen(actions.AllStandings)
async def all_standings(reader: Reader, message: actions.AllStandings) -> Screen | None:
    words, tournament = reader.words, await reader.tx.tournaments.get(message.tournament)
    if tournament is None:
        return None
    scores = lines(*standing_lines(tournament, words))
    title = tournament_title(tournament, words)
    return Screen(paragraphs(title, scores, words("tournament-tie-break")))


@screen(actions.ConfirmEndingTournament)
async def confirm_ending(reader: Reader, message: actions.ConfirmEndingTournament) -> Screen | None:
    words, tournament = reader.words, await reader.tx.tournaments.get(message.tournament)
    if tournament is None or not tournament.live:
        return None
    key = "tournament-confirm-ending" if tournament.dealt else "tournament-confirm-calling-off"
    label = words("button-really-end-tournament" if tournament.dealt else "button-really-call-off")
    yes = actions.end.button(label, actions.reference(tournament), True)
    no = close.button(words("button-keep-tournament"))
    return Screen(words(key), [[styled(yes, "danger")], [no]], final=False)


@screen(actions.ConfirmRemovingEntrant)
async def confirm_removing(
    reader: Reader, message: actions.ConfirmRemovingEntrant
) -> Screen | None:
    words, tournament = reader.words, await reader.tx.tournaments.get(message.tournament)
    if tournament is None or not tournament.live:
        return None
    if (entrant := tournament.listed_as(message.person, message.guest)) is None:
        return None
    name, which = entrant_names(tournament, words)[entrant], actions.reference(tournament)
    yes = actions.remove.button(words("button-really-remove"), which, message.person, message.guest)
    rows = [[styled(yes, "danger")], [close_button(words)]]
    return Screen(words("tournament-confirm-removing", name=name), rows, final=False)


def _own_places(tournament: Tournament, person: PersonId, words: Words) -> list[str]:
    """The person's and their guests' places. None in a round, or each result would edit all."""
    if tournament.stage in (Stage.SIGN_UP, Stage.ROUND):
        return []
    names, everyone = entrant_names(tournament, words), standings(tournament)
    return [
        words(
            "tournament-own-place",
            name=names[standing.entrant],
            place=standing.place,
            players=len(everyone),
            points=points_text(standing.points, words),
        )
        for standing in everyone
        if standing.entrant in tournament.household(person)
    ]


def _what_next(
    tournament: Tournament, person: PersonId, words: Words
) -> tuple[str, list[list[Button]]]:
    which, me = actions.reference(tournament), tournament.entrant_of(person)
    if tournament.stage is Stage.SIGN_UP:
        organises = person == tournament.organiser
        return words("seated-host" if organises else "tournament-signed-up"), []
    playing = tournament.stage is Stage.ROUND
    matches = tournament.dealt[-1] if playing else tournament.coming
    found = ((number, m) for number, m in enumerate(matches, start=1) if me in m.entrants)
    number, match = next(found, (0, None))
    if person not in tournament.people_ready:
        back = styled(actions.join.button(words("button-back"), which), "success")
        if tournament.in_its_last_round:
            return words("tournament-you-are-out"), []
        return words("tournament-you-sit-out"), [[back]]
    sit_out = [actions.leave.button(words("button-sit-out"), which)]
    if match is None:
        return words("tournament-wait-here"), [sit_out]
    names = entrant_names(tournament, words)
    others = ("🤖" if at is None else names[at] for at in match.seats if at != me)
    text = words(
        "tournament-your-table",
        round=len(tournament.dealt) + (not playing),
        rounds=tournament.rounds,
        number=number,
        names=", ".join(others),
    )
    return text, [] if playing else [sit_out]
